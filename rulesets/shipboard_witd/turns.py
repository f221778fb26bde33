"""A duel's turns: range, lock, volleys, missiles, railguns, and who is out of it."""

from shipboard.api import Game, Ship, Table, Tone, finish, put_out
from shipboard_witd import locks, missiles, railguns
from shipboard_witd.duel_state import BREAK_OFF, RANGE, Duel, Phase, is_beaten, target_of
from shipboard_witd.ranges import Range, range_between, set_range
from shipboard_witd.sheet import Fate, Sheet

SHARED = (Phase.RANGE, Phase.VOLLEY)
"""These are one step for everybody. The other phases go ship by ship."""


def _has_step(game: Game, phase: Phase, ship: Ship) -> bool:
    if phase is Phase.LOCK:
        return locks.can_lock(game, ship, target_of(game, ship))
    if phase is Phase.VOLLEY:
        return missiles.can_fire(game, ship)
    if phase is Phase.MISSILES:
        return ship.id in Duel.of(game.fight).volleys
    if phase is Phase.RAILGUN:
        return railguns.can_shoot(game, ship)
    return True


def due(game: Game) -> list[Ship]:
    """Those with a step left in this phase. Whoever locked first fires first."""
    duel = Duel.of(game.fight)
    waiting = [ship for ship in game.fighters if ship.id not in duel.done and game.foes(ship)]
    ships = [ship for ship in waiting if _has_step(game, duel.phase, ship)]
    if duel.phase is Phase.MISSILES:
        ships.sort(key=lambda ship: not locks.locked_first(game, ship, target_of(game, ship)))
    return ships


def _take_turn(table: Table) -> list[Ship]:
    """Mark the present step as taken, and return the ships whose step it was."""
    duel = Duel.of(table.fight)
    ships = due(table) if duel.phase in SHARED else due(table)[:1]
    duel.done += [ship.id for ship in (table.fighters if duel.phase in SHARED else ships)]
    return ships


def _still_replies(game: Game, ship: Ship) -> bool:
    """Salvos cross in flight. Only a ship that was beaten to the lock can lose its reply."""
    outdrawn = any(locks.locked_first(game, foe, ship) for foe in game.foes(ship))
    return ship.id in Duel.of(game.fight).volleys and not outdrawn


def _why_out(ship: Ship) -> str:
    sheet = Sheet.of(ship)
    if sheet.fate is not Fate.NONE:
        return sheet.fate.value
    return "scuttled" if sheet.scuttled else "disabled"


def _retire_the_beaten(table: Table) -> None:
    missiles.stand_down(table)
    beaten = {
        ship.id: ship
        for ship in table.fighters
        if is_beaten(table, ship) and not _still_replies(table, ship)
    }
    # All are marked before any is put out, so that two who finish each other leave no winner.
    for fighter in table.fight.fighters:
        if ship := beaten.get(fighter.ship):
            fighter.out = _why_out(ship)
            table.announce("{ship} is out of action.", Tone.STRONG, ship=ship)
    for ship in beaten.values():
        put_out(table, ship, _why_out(ship))
    if beaten and table.fighting:
        _retire_the_beaten(table)


def _move_on(table: Table) -> None:
    """Put the beaten out of the fight, then find the next phase in which anyone has a step."""
    fight, duel = table.fight, Duel.of(table.fight)
    if table.fighting and not any(table.foes(ship) for ship in table.fighters):
        table.announce("There is nobody left to fight.")
        finish(table, next(iter(table.fighters), None))
    if table.fighting:
        _retire_the_beaten(table)
    while table.fighting and not due(table):
        if duel.phase is Phase.RAILGUN:
            fight.round += 1
        fight.step = (list(Phase).index(duel.phase) + 1) % len(Phase)
        duel.phase, duel.done = list(Phase)[fight.step], []


def _likely_range(game: Game, ship: Ship, other: Ship) -> Range:
    """Ships close to missile range, and on to railgun range if that is all they have left."""
    now = range_between(game, ship, other)
    if now.within(Range.RAILGUN):
        return now
    if locks.can_aim_missiles(ship) or locks.can_aim_missiles(other):
        return Range.MISSILE
    return Range.RAILGUN if locks.is_armed(ship) or locks.is_armed(other) else Range.MISSILE


def _play_range(table: Table) -> None:
    """The fiction sets the range between each ship and its target."""
    spent = table.fight.round > 1 and not any(map(locks.is_armed, table.fighters))
    if spent and table.ask(BREAK_OFF, tactic=lambda: True):
        table.announce("The ships break off, with nothing left to fire.", Tone.STRONG)
        finish(table)
        return
    settled = set()
    for ship in table.fighters:
        other = target_of(table, ship)
        if (other.id, ship.id) in settled:
            continue
        settled.add((ship.id, other.id))
        distance = table.ask(
            RANGE,
            default=_likely_range(table, ship, other),
            prompt=f"How close are {ship.name} and {other.name}?",
            ship=other if ship.ours else ship,
        )
        set_range(table, ship, other, distance)
        table.announce("{a} and {b} are at {range}.", a=ship, b=other, range=distance.words)


def play_step(table: Table) -> None:
    # Since the last step, the GM may have damaged, moved or removed any ship.
    number = table.fight.round
    _move_on(table)
    if not table.fighting:
        return
    if table.fight.round != number:
        table.announce("Nothing more happens this round.", Tone.DIM)
        return
    phase, ship = Duel.of(table.fight).phase, due(table)[0]
    _take_turn(table)
    if phase is Phase.RANGE:
        _play_range(table)
    elif phase is Phase.LOCK:
        locks.play_lock(table, ship)
    elif phase is Phase.VOLLEY:
        missiles.play_volleys(table)
    elif phase is Phase.MISSILES:
        missiles.play_missiles(table, ship)
    else:
        railguns.play_railgun(table, ship)
    _move_on(table)


def skip_step(table: Table) -> None:
    duel = Duel.of(table.fight)
    table.say("The {phase} step is skipped.", Tone.DIM, phase=duel.phase)
    for ship in _take_turn(table):
        duel.volleys.pop(ship.id, None)
        # A race for a lock is one step for both ships.
        rival = target_of(table, ship)
        if duel.phase is Phase.LOCK and target_of(table, rival) is ship:
            duel.done.append(rival.id)
    _move_on(table)
