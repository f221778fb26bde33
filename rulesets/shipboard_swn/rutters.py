"""Rutters: the records of routes between stars, which go stale as time passes."""

from collections.abc import Sequence
from enum import StrEnum

from shipboard.api import (
    Choice,
    Duration,
    Game,
    Option,
    Refusal,
    Ship,
    Table,
    Topic,
    action,
    evolve,
    fold,
)
from shipboard_swn.sector import STAR, ask_star, no_stars
from shipboard_swn.sheet import MONTH, YEAR, Sheet
from shipboard_swn.stars import Sector, Star
from shipboard_swn.words import signed


class Rutter(StrEnum):
    MONTH = "month"
    YEAR = "year"
    OLD = "old"
    ANCIENT = "ancient"
    NONE = "none"

    @property
    def modifier(self) -> int:
        return _ROWS[self][0]

    @property
    def words(self) -> str:
        return _ROWS[self][1]

    @property
    def terse(self) -> str:
        return self.words if self is Rutter.NONE else f"rutter {signed(self.modifier)}"


_ROWS = {
    Rutter.MONTH: (-2, "rutter under a month old"),
    Rutter.YEAR: (0, "rutter under a year old"),
    Rutter.OLD: (1, "rutter 1 to 5 years old"),
    Rutter.ANCIENT: (2, "rutter over 5 years old"),
    Rutter.NONE: (6, "no rutter"),
}
_YOUNGEST = {"month": 0, "year": MONTH, "old": YEAR, "ancient": 5 * YEAR + 1}


def _offer(rutter: Rutter) -> Option:
    aliases = {Rutter.NONE: ("no", "uncharted"), Rutter.MONTH: ("new",)}.get(rutter, ())
    return Option(rutter, rutter.words.capitalize(), signed(rutter.modifier), "", aliases)


class _Age(Duration):
    """A stretch of time, or the name of a row, which stands for the least age that it covers."""

    def values(self, game: Game, ship: Ship | None) -> Sequence[float]:
        return list(_YOUNGEST.values())

    def parse(self, text: str, among: Sequence[float]) -> float:
        return _YOUNGEST[fold(text)] if fold(text) in _YOUNGEST else super().parse(text, among)

    def option(self, value: float) -> Option:
        rutter = by_age(value)
        return Option(rutter, rutter.words) if _YOUNGEST[rutter] == value else super().option(value)


RUTTER = Choice("rutter", "How old is the rutter?", Rutter, show=_offer)
OTHER_END: Choice[str] = Choice("from", "From which star?", lambda game, _: Sector.of(game).stars)
AGE = _Age("age", "How old is it? month, year, old, ancient, or a time.", default=0, rest=True)


def by_age(hours: float) -> Rutter:
    """One row applies. Exactly one year, and exactly five, are both `old`."""
    if hours < YEAR:
        return Rutter.MONTH if hours < MONTH else Rutter.YEAR
    return Rutter.OLD if hours <= 5 * YEAR else Rutter.ANCIENT


def route(one: Star, other: Star) -> str:
    """A rutter serves in both directions."""
    return "-".join(sorted((one.label, other.label)))


def rutter_for(game: Game, ship: Ship, one: Star, other: Star) -> Rutter:
    charted = Sheet.of(ship).rutters.get(route(one, other))
    return Rutter.NONE if charted is None else by_age(game.campaign.hours - charted)


def known_routes(game: Game, ship: Ship) -> list[tuple[Star, Star, Rutter]]:
    stars = {star.label: star for star in Sector.of(game).stars.values()}
    ends = (key.partition("-")[::2] for key in Sheet.of(ship).rutters)
    pairs = ((stars[a], stars[b]) for a, b in ends if a in stars and b in stars and a < b)
    return [(one, other, rutter_for(game, ship, one, other)) for one, other in pairs]


def _ask_ends(table: Table) -> dict[str, Star]:
    ends = dict([ask_star(table), ask_star(table, OTHER_END, here=True)])
    if len(ends) < 2:
        raise Refusal("A route joins two different stars.")
    return ends


@action("rutter add", Topic.TRAVEL, asks=[STAR, OTHER_END, AGE], impossible=no_stars)
def add_rutter(table: Table, ship: Ship) -> None:
    """Record a rutter between two stars. Unless it is secret, it shows the crew both of them."""
    ends, age = _ask_ends(table), table.ask(AGE)
    Sheet.of(ship).rutters[route(*ends.values())] = round(table.campaign.hours - age, 4)
    for name, star in ends.items():
        if ship.ours and star.hidden and not table.secret:
            Sector.of(table).stars[name] = evolve(star, hidden=False)
    one, other = ends
    text = "Between {one} and {other}, {ship} has a {rutter}."
    table.say(text, ship=ship, one=one, other=other, rutter=by_age(age).words)


@action("rutter remove", Topic.TRAVEL, asks=[STAR, OTHER_END], impossible=no_stars)
def remove_rutter(table: Table, ship: Ship) -> None:
    """Throw a rutter away."""
    ends = _ask_ends(table)
    one, other = ends
    if Sheet.of(ship).rutters.pop(route(*ends.values()), None) is None:
        raise Refusal(f"{ship.name} has no rutter between {one} and {other}.")
    table.confide("{ship} loses its rutter from {one} to {other}.", ship=ship, one=one, other=other)
