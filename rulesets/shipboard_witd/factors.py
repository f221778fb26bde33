"""Comparing two ships: quality, scale and potency."""

from typing import NamedTuple

from shipboard.api import Number, Ship, Table, Tone, Topic, action, other_ship
from shipboard_witd.catalogs import LORE
from shipboard_witd.locks import locked_first
from shipboard_witd.ranges import is_jamming
from shipboard_witd.ratings import class_of, effective_quality, manoeuvre_quality, sensor_quality
from shipboard_witd.sheet import Sheet


class Factors(NamedTuple):
    """The dice that each factor gives an attacker, from -2 to 2."""

    quality: int
    scale: int
    potency: int

    @property
    def lead(self) -> int:
        return sum(self)

    @property
    def terms(self) -> list[tuple[str, int]]:
        return list(self._asdict().items())


FACTORS = [Number(name, f"Dice for {name}?", -2, 2, quiet=True) for name in Factors._fields]
OTHER = other_ship("with", "With which ship?")


def missile_factors(table: Table, ship: Ship, target: Ship, *, everything: bool) -> Factors:
    """A gap of two or more counts as large. The GM may give any factor in place of ours."""
    quality = sensor_quality(table, ship) - effective_quality(table, target)
    scale = class_of(table, ship).scale - class_of(table, target).scale
    if everything:
        scale += 1
    potency = 0
    if locked_first(table, ship, target):
        potency += 1
    if locked_first(table, target, ship):
        potency -= 1
    if is_jamming(Sheet.of(target)):
        potency -= 1
    gaps = zip(FACTORS, (quality, scale, potency), strict=True)
    return Factors(*(table.ask(ask, default=max(-2, min(2, gap)), ship=ship) for ask, gap in gaps))


@action("compare", Topic.COMBAT, asks=[OTHER])
def compare(table: Table, ship: Ship) -> None:
    """Set two ships' quality, scale and potency side by side."""
    for each in (ship, table.ask(OTHER)):
        sheet = Sheet.of(each)
        potency = {
            "Afterburners": sheet.has("afterburners"),
            "jamming": is_jamming(sheet),
            "damaged": sheet.threat,
            "in crisis": sheet.crises.active(),
        }
        table.confide(
            "{ship}: {kind}, quality {quality} ({move} to manoeuvre, {scan} to target){potency}.",
            ship=each,
            kind=sheet.class_,
            quality=effective_quality(table, each),
            move=manoeuvre_quality(table, each),
            scan=sensor_quality(table, each),
            potency="".join(f", {word}" for word, applies in potency.items() if applies),
        )
    table.confide("{text}", Tone.DIM, text=LORE.get(table, "factors").text)
