"""What a duel remembers between its steps, and the rolls that its steps share."""

from enum import StrEnum

from shipboard.api import (
    Choice,
    Factory,
    FightSheet,
    Game,
    Option,
    Ref,
    Ship,
    Table,
    YesNo,
    or_else,
    record,
)
from shipboard_witd.ranges import Range, RangeQuestion
from shipboard_witd.rolls import Result, action_roll
from shipboard_witd.sheet import Sheet


class Phase(StrEnum):
    RANGE = "range"
    LOCK = "lock"
    VOLLEY = "volley"
    MISSILES = "missiles"
    RAILGUN = "railgun"


class Volley(StrEnum):
    HOLD = "hold"
    FEW = "few"
    HALF = "half"
    ALL = "all"


class Call(StrEnum):
    """What the GM may say of a salvo in place of a roll's result."""

    OVERMATCH = "overmatch"


@record
class Duel(FightSheet):
    phase: Phase = Phase.RANGE
    done: list[Ref] = Factory(list)
    """The ships that have had their step in this phase."""
    targets: dict[Ref, Ref] = Factory(dict)
    first: dict[Ref, Ref] = Factory(dict)
    """Who locked first, and on whom. It counts for as long as that lock holds."""
    volleys: dict[Ref, Volley] = Factory(dict)
    limping: list[Ref] = Factory(list)
    """The ships that came into the fight already Disabled."""

    def for_players(self) -> "Duel":
        return Duel(self.phase)


RANGE = RangeQuestion("range", "At what range?", Range)
BREAK_OFF = YesNo("break_off", "No ship has a shot left. Is the fight over?")
RESULT: Choice[Result | Call | None] = Choice(
    "result",
    "What is the result?",
    [*Result, *Call, None],
    default=None,
    quiet=True,
    show=or_else(Option("rolled", "As rolled")),
)


def target_of(game: Game, ship: Ship) -> Ship:
    """The enemy that it has turned on, or else the first one."""
    foes = game.foes(ship)
    chosen = Duel.of(game.fight).targets.get(ship.id)
    return next((foe for foe in foes if foe.id == chosen), foes[0])


def is_beaten(game: Game, ship: Ship) -> bool:
    """Disabled puts a ship out of action, unless it is the crew's or it came in that way."""
    sheet = Sheet.of(ship)
    fights_on = ship.ours or ship.id in Duel.of(game.fight).limping
    return sheet.wrecked or (sheet.disabled and not fights_on)


def entered_result(table: Table, ship: Ship) -> Result | None:
    """The result that the GM gives in place of a ship's roll, if any."""
    entered = table.ask(RESULT, among=[*Result, None], ship=ship)
    return entered if isinstance(entered, Result) else None


def crew_roll(table: Table, ship: Ship, label: str, entered: Result | None) -> Result:
    """An action roll, unless its result has been entered."""
    result = entered or action_roll(table, ship, label)
    table.outcome("result", result)
    return result
