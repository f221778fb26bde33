"""What a duel remembers between its steps."""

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
    option_for,
    record,
)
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


@record
class Duel(FightSheet):
    phase: Phase = Phase.RANGE
    done: list[Ref] = Factory(list)
    """The ships that have had their step in this phase."""
    targets: dict[Ref, Ref] = Factory(dict)
    first: dict[Ref, Ref] = Factory(dict)
    """Who locked first, and on whom, until it has fired."""
    volleys: dict[Ref, Volley] = Factory(dict)

    def for_players(self) -> "Duel":
        return Duel(self.phase)


RESULT: Choice[Result | None] = Choice(
    "result",
    "What is the roll's result?",
    [*Result, None],
    default=None,
    quiet=True,
    show=lambda result: option_for(result) if result else Option("rolled", "As rolled"),
)


def target_of(game: Game, ship: Ship) -> Ship:
    foes = game.foes(ship)
    chosen = Duel.of(game.fight).targets.get(ship.id)
    return next((foe for foe in foes if foe.id == chosen), foes[0])


def is_beaten(ship: Ship) -> bool:
    """The crew fights on in a Disabled ship. Anyone else is out of action."""
    sheet = Sheet.of(ship)
    return sheet.wrecked or (sheet.disabled and not ship.ours)


def crew_roll(table: Table, ship: Ship, label: str) -> Result:
    """An action roll, unless the GM enters its outcome."""
    result = table.ask(RESULT) or action_roll(table, ship, label)
    table.outcome("result", result)
    return result
