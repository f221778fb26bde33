"""Comparing two ships: quality, scale and potency."""

from typing import NamedTuple

from shipboard.api import Game, Number, Ship, Table, Tone, Topic, action, other_ship
from shipboard_witd.catalogs import LORE
from shipboard_witd.duel_state import Volley
from shipboard_witd.locks import locked_first
from shipboard_witd.ranges import is_jamming
from shipboard_witd.ratings import class_of, effective_quality, manoeuvre_quality, sensor_quality
from shipboard_witd.sheet import FULL_LOAD, Sheet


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

    def words(self, sign: int = 1) -> str:
        """`scale -2, potency +1`, or the same as the target sees it."""
        named = (f"{name} {sign * dice:+}" for name, dice in self.terms if dice)
        return ", ".join(named) or "all even"


FACTORS = [Number(name, f"Dice for {name}?", -2, 2, quiet=True) for name in Factors._fields]
OTHER = other_ship("with", "With which ship?")


def weigh(game: Game, ship: Ship, target: Ship, volley: Volley | None) -> Factors:
    """A salvo's factors. A gap of two or more counts as large."""
    quality = sensor_quality(game, ship) - effective_quality(game, target)
    scale = class_of(game, ship).scale - class_of(game, target).scale
    if volley is Volley.ALL and Sheet.of(ship).salvos == FULL_LOAD:
        scale += 1
    potency = 0
    if locked_first(game, ship, target):
        potency += 1
    if locked_first(game, target, ship):
        potency -= 1
    if is_jamming(Sheet.of(target)):
        potency -= 1
    return Factors(*(max(-2, min(2, gap)) for gap in (quality, scale, potency)))


def missile_factors(table: Table, ship: Ship, target: Ship, volley: Volley) -> Factors:
    """The GM may give any factor in place of ours."""
    ours = zip(FACTORS, weigh(table, ship, target, volley), strict=True)
    return Factors(*(table.ask(question, default=dice, ship=ship) for question, dice in ours))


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
