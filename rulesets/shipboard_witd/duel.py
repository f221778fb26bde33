"""The duel, step by step: range, lock, volleys, missiles, railguns, and round again."""

from shipboard.api import (
    Block,
    Combat,
    Game,
    Key,
    Panel,
    Ship,
    Step,
    Table,
    Tone,
    Topic,
    action,
    no_fight,
    other_ship,
    put_out,
)
from shipboard_witd import locks, missiles, railguns
from shipboard_witd.damage import DAMAGE_ASKS, LEVEL
from shipboard_witd.duel_panels import range_panel, ship_card
from shipboard_witd.duel_state import RESULT, Duel, Phase, is_beaten, target_of
from shipboard_witd.factors import FACTORS
from shipboard_witd.ranges import Range, RangeQuestion, range_between, set_range
from shipboard_witd.rolls import POOL
from shipboard_witd.sheet import Fate, Sheet

RANGE = RangeQuestion("range", "At what range?", Range)
TARGET = other_ship("target", "Which enemy?")


def _is_due(game: Game, phase: Phase, ship: Ship) -> bool:
    duel = Duel.of(game.fight)
    if phase is Phase.RANGE:
        return True
    if phase is Phase.LOCK:
        return locks.can_lock(game, ship, target_of(game, ship))
    if phase is Phase.VOLLEY:
        return missiles.can_fire(game, ship)
    return ship.id in duel.volleys if phase is Phase.MISSILES else railguns.can_shoot(game, ship)


def _due(game: Game) -> list[Ship]:
    """Those with a step left in this phase. Whoever locked first fires first."""
    duel = Duel.of(game.fight)
    ships = (ship for ship in game.fighters if ship.id not in duel.done and game.foes(ship))
    due = [ship for ship in ships if _is_due(game, duel.phase, ship)]
    return sorted(due, key=lambda ship: ship.id not in duel.first)


def _move_on(table: Table) -> None:
    """Put the beaten out of the fight, then find the next phase in which anyone has a step."""
    fight, duel = table.fight, Duel.of(table.fight)
    for ship in table.fighters:
        # Only a ship that was beaten to the lock loses its reply.
        replying = ship.id in duel.volleys and ship.id not in duel.first.values()
        if table.fighting and is_beaten(ship) and not replying:
            sheet = Sheet.of(ship)
            box = "scuttled" if sheet.scuttled else "disabled"
            table.announce("{ship} is out of action.", Tone.STRONG, ship=ship)
            put_out(table, ship, box if sheet.fate is Fate.NONE else sheet.fate.value)
    while table.fighting and not _due(table):
        if duel.phase is Phase.MISSILES:
            duel.first.clear()
            duel.volleys.clear()
        if duel.phase is Phase.RAILGUN:
            fight.round += 1
        fight.step = (list(Phase).index(duel.phase) + 1) % len(Phase)
        duel.phase, duel.done = list(Phase)[fight.step], []


def _play_range(table: Table) -> None:
    """The fiction sets the range. Ships that have only railguns left are likely to close."""
    pairs = {frozenset((s.id, target_of(table, s).id)): s for s in reversed(table.fighters)}
    for ship in reversed(pairs.values()):
        other = target_of(table, ship)
        now = range_between(table, ship, other)
        likely = now if now.within(Range.MISSILE) else Range.MISSILE
        spent = not any(locks.has_missiles(s) and not Sheet.of(s).blind for s in (ship, other))
        if (
            spent
            and likely is Range.MISSILE
            and any(Sheet.of(s).has("railgun") for s in (ship, other))
        ):
            likely = Range.RAILGUN
        prompt = f"How close are {ship.name} and {other.name}?"
        distance = table.ask(RANGE, default=likely, prompt=prompt)
        set_range(table, ship, other, distance)
        table.announce("{a} and {b} are at {range}.", a=ship, b=other, range=distance.words)


class DuelRules(Combat):
    asks = (
        RANGE, locks.INTENT, POOL, RESULT, missiles.VOLLEY, *FACTORS, missiles.OVERMATCH,
        missiles.FATE, missiles.RUSE, LEVEL, railguns.FIRE, railguns.RECHARGED, railguns.DODGE,
        railguns.OPENS, *DAMAGE_ASKS,
    )  # fmt: skip
    overrule = RESULT

    def join(self, table: Table, ship: Ship) -> None:
        for foe in table.foes(ship):
            if not table.contact(ship, foe):
                set_range(table, ship, foe, Range.FULL)

    def step(self, table: Table) -> None:
        phase, due = self._take_turn(table)
        if phase is Phase.RANGE:
            _play_range(table)
        elif phase is Phase.VOLLEY:
            missiles.play_volleys(table)
        elif not due:
            table.say("Nobody has anything to do in this step.", Tone.DIM)
        elif phase is Phase.LOCK:
            locks.play_lock(table, due)
        elif phase is Phase.MISSILES:
            missiles.play_missiles(table, due)
        else:
            railguns.play_railgun(table, due)
        _move_on(table)

    def skip(self, table: Table) -> None:
        phase, due = self._take_turn(table)
        if due:
            Duel.of(table.fight).volleys.pop(due.id, None)
        table.say("The {phase} step is skipped.", Tone.DIM, phase=phase)
        _move_on(table)

    def _take_turn(self, table: Table) -> tuple[Phase, Ship | None]:
        """Range and volleys are one step for everybody. The rest go ship by ship."""
        duel, due = Duel.of(table.fight), _due(table)
        together = duel.phase in (Phase.RANGE, Phase.VOLLEY)
        duel.done += [ship.id for ship in (table.fighters if together else due[:1])]
        return duel.phase, due[0] if due else None

    def end(self, table: Table) -> None:
        for ship in table.ships:
            Sheet.of(ship).locks.clear()

    def rail(self, game: Game) -> list[Step]:
        now, due = Duel.of(game.fight).phase, _due(game)
        steps = []
        for place, phase in enumerate(Phase):
            short = label = "Salvo" if phase is Phase.MISSILES else phase.capitalize()
            if phase is now and due and phase not in (Phase.RANGE, Phase.VOLLEY):
                target = target_of(game, due[0])
                short = "Defence" if phase is Phase.MISSILES and target.ours else short
                label = f"{short}: {due[0].name} → {target.name}"
            steps.append(Step(label, short, place < list(Phase).index(now), phase is now))
        return steps

    def card(self, game: Game, ship: Ship) -> list[Block]:
        return ship_card(game, ship)

    def panels(self, game: Game) -> list[Panel]:
        return [range_panel(game)]

    def harm(self, game: Game, ship: Ship) -> tuple[float, str]:
        sheet = Sheet.of(ship)
        return 4 if sheet.wrecked else 3 if sheet.disabled else 2 * sheet.impaired, "damage level"


@action("target", Topic.COMBAT, asks=[TARGET], key=Key.GOAL, impossible=no_fight)
def choose_target(table: Table, ship: Ship) -> None:
    """Choose which enemy a ship fights."""
    target = table.ask(TARGET, among=table.foes(ship))
    Duel.of(table.fight).targets[ship.id] = target.id
    table.say("{ship} turns on {target}.", ship=ship, target=target)
