"""Comparing two ships: quality, scale and potency."""

from shipboard.api import Game, Number, Ship, Table, Tone, Topic, action, other_ship
from shipboard_witd.catalogs import LORE
from shipboard_witd.ranges import is_jamming
from shipboard_witd.ratings import class_of, effective_quality, manoeuvre_quality, sensor_quality
from shipboard_witd.sheet import Sheet

FACTORS = tuple(
    Number(name, f"Dice for {name}?", -2, 2, quiet=True) for name in ("quality", "scale", "potency")
)
OTHER = other_ship("with", "With which ship?")


def _dice(gap: int) -> int:
    """A gap of two or more counts as large."""
    return max(-2, min(2, gap))


def missile_factors(
    game: Game, ship: Ship, target: Ship, *, everything: bool, first: int
) -> tuple[int, int, int]:
    """The attacker's dice for each factor. `first` is 1 if it locked first, -1 if second."""
    quality = sensor_quality(game, ship) - effective_quality(game, target)
    scale = class_of(game, ship).scale + everything - class_of(game, target).scale
    return _dice(quality), _dice(scale), _dice(first - is_jamming(Sheet.of(target)))


def weigh(table: Table, suggested: tuple[int, int, int]) -> list[tuple[str, int]]:
    """The factors, after any that the GM has given in their place."""
    pairs = zip(FACTORS, suggested, strict=True)
    return [(factor.name, table.ask(factor, default=dice)) for factor, dice in pairs]


@action("compare", Topic.COMBAT, asks=[OTHER])
def compare(table: Table, ship: Ship) -> None:
    """Set two ships' quality, scale and potency side by side."""
    other = table.ask(OTHER)
    for each in (ship, other):
        sheet = Sheet.of(each)
        edges = ["Afterburners"] * sheet.has("afterburners") + ["jamming"] * is_jamming(sheet)
        faults = ["damaged"] * bool(sheet.threat) + ["in crisis"] * bool(sheet.crises.active())
        table.confide(
            "{ship}: {kind}, quality {quality} ({move} to manoeuvre, {scan} to target){potency}.",
            ship=each,
            kind=sheet.class_,
            quality=effective_quality(table, each),
            move=manoeuvre_quality(table, each),
            scan=sensor_quality(table, each),
            potency="".join(f", {word}" for word in edges + faults),
        )
    table.confide("{text}", Tone.DIM, text=LORE.get(table, "factors").text)
