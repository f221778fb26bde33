"""The duel, as the core sees it."""

from shipboard.api import (
    Block,
    Combat,
    Game,
    Key,
    Panel,
    Ship,
    Step,
    Table,
    Topic,
    action,
    not_fighting,
    other_ship,
)
from shipboard_witd import locks, missiles, railguns
from shipboard_witd.damage import DAMAGE_ASKS, LEVEL, Level
from shipboard_witd.duel_state import BREAK_OFF, RANGE, RESULT, Duel, target_of
from shipboard_witd.factors import FACTORS
from shipboard_witd.ranges import Range, set_range
from shipboard_witd.rolls import POOL
from shipboard_witd.sheet import Sheet

TARGET = other_ship("target", "Which enemy?")


class DuelRules(Combat):
    """The steps and the screen are imported on first use, to keep them out of every start."""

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
        from shipboard_witd.turns import play_step

        play_step(table)

    def skip(self, table: Table) -> None:
        from shipboard_witd.turns import skip_step

        skip_step(table)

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
        from shipboard_witd.duel_panels import rail

        return rail(game)

    def card(self, game: Game, ship: Ship) -> list[Block]:
        from shipboard_witd.duel_panels import ship_card

        return ship_card(game, ship)

    def panels(self, game: Game) -> list[Panel]:
        from shipboard_witd.duel_panels import range_panel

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
