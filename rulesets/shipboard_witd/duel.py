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
    YesNo,
    action,
    finish,
    not_fighting,
    other_ship,
)
from shipboard_witd import locks, missiles, railguns
from shipboard_witd.damage import DAMAGE_ASKS, LEVEL, Level
from shipboard_witd.duel_panels import range_panel, ship_card
from shipboard_witd.duel_state import RESULT, Duel, Phase, target_of
from shipboard_witd.factors import FACTORS
from shipboard_witd.ranges import Range, RangeQuestion, range_between, set_range
from shipboard_witd.rolls import POOL
from shipboard_witd.sheet import Sheet
from shipboard_witd.turns import SHARED, due, move_on, take_turn

RANGE = RangeQuestion("range", "At what range?", Range)
BREAK_OFF = YesNo("break_off", "No ship has a shot left. Is the fight over?")
TARGET = other_ship("target", "Which enemy?")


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


class DuelRules(Combat):
    asks = (
        RANGE, BREAK_OFF, locks.INTENT, POOL, RESULT, missiles.VOLLEY, *FACTORS,
        missiles.OVERMATCH, missiles.FATE, missiles.RUSE, LEVEL, railguns.FIRE,
        railguns.RECHARGED, railguns.DODGE, railguns.OPENS, *DAMAGE_ASKS,
    )  # fmt: skip
    overrule = RESULT

    def join(self, table: Table, ship: Ship) -> None:
        duel, sheet = Duel.of(table.fight), Sheet.of(ship)
        if sheet.disabled and ship.id not in duel.limping:
            duel.limping.append(ship.id)
        for foe in table.foes(ship):
            watched = ship.ours or foe.ours or foe is target_of(table, ship)
            if watched and not table.contact(ship, foe):
                set_range(table, ship, foe, Range.FULL)
        if sheet.owns("missile-bays") and not sheet.salvos:
            table.warn("The Missile Bays of {ship} are empty.", ship=ship)

    def step(self, table: Table) -> None:
        # Since the last step, the GM may have damaged, moved or removed any ship.
        number = table.fight.round
        move_on(table)
        if not table.fighting:
            return
        if table.fight.round != number:
            table.announce("Nothing more happens this round.", Tone.DIM)
            return
        phase, ship = Duel.of(table.fight).phase, due(table)[0]
        take_turn(table)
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
        move_on(table)

    def skip(self, table: Table) -> None:
        duel = Duel.of(table.fight)
        table.say("The {phase} step is skipped.", Tone.DIM, phase=duel.phase)
        for ship in take_turn(table):
            duel.volleys.pop(ship.id, None)
            # A race for a lock is one step for both ships.
            rival = target_of(table, ship)
            if duel.phase is Phase.LOCK and target_of(table, rival) is ship:
                duel.done.append(rival.id)
        move_on(table)

    def leave(self, table: Table, ship: Ship) -> None:
        Duel.of(table.fight).volleys.pop(ship.id, None)
        Sheet.of(ship).locks.clear()
        for other in table.fighters:
            Sheet.of(other).locks.pop(ship.id, None)

    def end(self, table: Table) -> None:
        Duel.of(table.fight).volleys.clear()
        for ship in table.ships:
            Sheet.of(ship).locks.clear()
            Sheet.of(ship).railgun_charged = True

    def rail(self, game: Game) -> list[Step]:
        now = Duel.of(game.fight).phase
        # The players see no enemy's sheet, so their rail cannot tell whose step it is.
        waiting = [] if any(map(game.glimpsed, game.fighters)) else due(game)
        steps = []
        for place, phase in enumerate(Phase):
            short = label = "Salvo" if phase is Phase.MISSILES else phase.capitalize()
            if phase is now and waiting and phase not in SHARED:
                target = target_of(game, waiting[0])
                short = "Defence" if phase is Phase.MISSILES and target.ours else short
                label = f"{short}: {waiting[0].name} → {target.name}"
            steps.append(Step(label, short, place < list(Phase).index(now), phase is now))
        return steps

    def card(self, game: Game, ship: Ship) -> list[Block]:
        return ship_card(game, ship)

    def panels(self, game: Game) -> list[Panel]:
        return [range_panel(game)]

    def harm(self, game: Game, ship: Ship) -> tuple[float, str]:
        sheet = Sheet.of(ship)
        marked = {
            Level.IMPAIRED: sheet.impaired,
            Level.DISABLED: sheet.disabled,
            Level.SCUTTLED: sheet.wrecked,
        }
        return max((level.value for level in marked if marked[level]), default=0), "damage level"


@action("target", Topic.COMBAT, asks=[TARGET], key=Key.GOAL, impossible=not_fighting)
def choose_target(table: Table, ship: Ship) -> None:
    """Choose which enemy a ship fights."""
    target = table.ask(TARGET, among=table.foes(ship))
    Duel.of(table.fight).targets[ship.id] = target.id
    table.say("{ship} turns on {target}.", ship=ship, target=target)
