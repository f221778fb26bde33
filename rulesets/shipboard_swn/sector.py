"""The sector map: hexes, stars and their regions."""

import re
from functools import cache

from shipboard.api import (
    Choice,
    Game,
    Name,
    Number,
    Option,
    Refusal,
    Ship,
    Table,
    Text,
    Topic,
    campaign_action,
    count,
    evolve,
    fold,
)
from shipboard_swn.sheet import RIM, Sheet
from shipboard_swn.stars import MAP_SIZE, Sector, Star
from shipboard_swn.words import named

At = tuple[int, int]

LOCAL = "local"

STAR: Choice[str] = Choice("star", "Which star?", lambda game, _: Sector.of(game).stars)
NEW_STAR = Name("name", "What is the star called?")
HEX = Text("hex", "In which hex? Column then row, as in 0104.")
X = Number("x", "In which column, counting from 1?", 1, MAP_SIZE, quiet=True)
Y = Number("y", "In which row, counting from 1?", 1, MAP_SIZE, quiet=True)
NEW_REGION = Name("name", "What is the region called?")
REGION: Choice[str] = Choice("name", "Which region?")
KIND = Text("kind", "What kind of place is it?", quiet=True)


def distance(one: At, other: At) -> int:
    """In hexes. They are flat-topped, and odd columns sit half a hex lower."""
    across = one[0] - other[0]
    down = one[1] - one[0] // 2 - (other[1] - other[0] // 2)
    return max(abs(across), abs(down), abs(across + down))


@cache
def _steps(odd: int, reach: int) -> list[tuple[int, int, int]]:
    span = range(-reach, reach + 1)
    steps = ((x, y, distance((odd, 0), (odd + x, y))) for x in span for y in span)
    return [step for step in steps if 0 < step[2] <= reach]


def around(at: At, reach: int) -> list[tuple[At, int]]:
    """Every other hex within reach, with its distance. Some may be off the map."""
    column, row = at
    return [((column + x, row + y), hexes) for x, y, hexes in _steps(column % 2, reach)]


def star_named(game: Game, name: str) -> tuple[str, Star] | None:
    stars = Sector.of(game).stars
    if name in stars:
        return name, stars[name]
    wanted = fold(name)
    return next((pair for pair in stars.items() if wanted and fold(pair[0]) == wanted), None)


def position(game: Game, ship: Ship) -> tuple[str, Star] | None:
    """The ship's star, if that is on the map."""
    return star_named(game, Sheet.of(ship).star)


def same_system(ship: Ship, other: Ship) -> bool:
    return fold(Sheet.of(ship).star) == fold(Sheet.of(other).star)


def neighbours(game: Game, ship: Ship) -> list[Ship]:
    """The other ships in the system."""
    star = fold(Sheet.of(ship).star)
    return [s for s in game.ships if fold(Sheet.of(s).star) == star and s is not ship]


def region_of(ship: Ship) -> str:
    return Sheet.of(ship).region or RIM


def same_region(ship: Ship, other: Ship) -> bool:
    return same_system(ship, other) and fold(region_of(ship)) == fold(region_of(other))


def discover(table: Table, ship: Ship, region: str = "") -> None:
    """Wherever the crew go is no longer hidden from them."""
    if ship.ours and (here := position(table, ship)):
        name, star = here
        found = fold(region or region_of(ship))
        secrets = tuple(place for place in star.secrets if fold(place) != found)
        if star.hidden or secrets != star.secrets:
            Sector.of(table).stars[name] = evolve(star, hidden=False, secrets=secrets)


def no_stars(game: Game, ship: Ship | None = None) -> str | None:
    return None if Sector.of(game).stars else "The map is empty. Try: star add, or import FILE"


def offer_star(game: Game, name: str, origin: Star | None = None) -> Option:
    star = Sector.of(game).stars[name]
    away = f"  {count(distance(origin.at, star.at), 'hex', 'hexes'):<7}" if origin else ""
    return named(name, star.label + away + "  hidden" * star.hidden, ", ".join(star.regions))


def ask_star(table: Table, question: Choice[str] = STAR, *, here: bool = False) -> tuple[str, Star]:
    """With `here`, the active ship's star is the likely answer."""
    now = position(table, table.subject) if table.subject and here else None
    likely = now[0] if now else question.default
    name = table.ask(question, default=likely, show=lambda name: offer_star(table, name))
    return name, Sector.of(table).stars[name]


def _ask_hex(table: Table) -> At:
    if table.given(X) or table.given(Y):
        return table.ask(X) - 1, table.ask(Y) - 1
    label = table.ask(HEX)
    if not re.fullmatch("[0-9]{4}", label):
        raise Refusal(f'A hex is four digits, column then row, as in 0104, and not "{label}".')
    return int(label[:2]), int(label[2:])


@campaign_action("star add", Topic.TRAVEL, asks=[NEW_STAR, HEX], also=[X, Y])
def add_star(table: Table) -> None:
    """Put a star on the map. Ships that are nowhere yet start at the first one."""
    sector, name = Sector.of(table), table.ask(NEW_STAR)
    if star_named(table, name):
        raise Refusal(f"There is already a star called {name}.")
    star = Star(*_ask_hex(table), hidden=table.secret)
    for other, there in sector.stars.items():
        if there.at == star.at:
            raise Refusal(f"{other} is already in hex {star.label}.")
    for ship in () if sector.stars or star.hidden else table.ships:
        Sheet.of(ship).star = Sheet.of(ship).star or name
    sector.stars[name] = star
    table.say("{star} goes on the map at {hex}.", star=name, hex=star.label)


@campaign_action("star remove", Topic.TRAVEL, asks=[STAR], impossible=no_stars)
def remove_star(table: Table) -> None:
    """Take a star off the map, with every rutter that leads to it."""
    name, star = ask_star(table)
    del Sector.of(table).stars[name]
    for sheet in map(Sheet.of, table.ships):
        sheet.rutters = {k: v for k, v in sheet.rutters.items() if star.label not in k.split("-")}
    table.confide("{star} is off the map.", star=name)


def _tell_of(table: Table, name: str, *, hidden: bool) -> None:
    if hidden:
        table.confide("{place} is hidden from the players.", place=name)
    else:
        table.say("{place} is on the crew's charts.", place=name)


def _veil_star(table: Table, *, hidden: bool) -> None:
    name, star = ask_star(table)
    Sector.of(table).stars[name] = evolve(star, hidden=hidden)
    _tell_of(table, name, hidden=hidden)


@campaign_action("star hide", Topic.TRAVEL, asks=[STAR], impossible=no_stars)
def hide_star(table: Table) -> None:
    """Keep a star off the players' map."""
    _veil_star(table, hidden=True)


@campaign_action("star reveal", Topic.TRAVEL, asks=[STAR], impossible=no_stars)
def reveal_star(table: Table) -> None:
    """Show a hidden star to the players."""
    _veil_star(table, hidden=False)


@campaign_action(
    "region add", Topic.TRAVEL, asks=[NEW_REGION, STAR], also=[KIND], impossible=no_stars
)
def add_region(table: Table) -> None:
    """Give a star a planet, a belt, a base or any other place to go."""
    region, (name, star) = table.ask(NEW_REGION), ask_star(table, here=True)
    if fold(region) in map(fold, (RIM, LOCAL, *star.regions, *star.sites)):
        raise Refusal(f"{name} already has a place called {region}.")
    regions, secrets = star.regions | {region: table.ask(KIND)}, (region,) * table.secret
    Sector.of(table).stars[name] = evolve(star, regions=regions, secrets=star.secrets + secrets)
    _tell_of(table, region, hidden=table.secret or star.hidden)


def _ask_place(table: Table) -> tuple[str, Star, str]:
    name, star = ask_star(table, here=True)
    if not star.regions:
        raise Refusal(f"{name} has no regions.")
    return name, star, table.ask(REGION, among=[*star.regions, *star.sites])


@campaign_action("region remove", Topic.TRAVEL, asks=[REGION, STAR], impossible=no_stars)
def remove_region(table: Table) -> None:
    """Take a region, or one of its satellites, off the map."""
    name, star, place = _ask_place(table)
    Sector.of(table).stars[name] = star.without((place,))
    table.confide("{place} is off the map.", place=place)


def _veil_region(table: Table, *, hidden: bool) -> None:
    name, star, place = _ask_place(table)
    secrets = (*(other for other in star.secrets if other != place), *[place] * hidden)
    Sector.of(table).stars[name] = evolve(star, secrets=secrets)
    _tell_of(table, place, hidden=hidden or star.hidden or star.sites.get(place) in secrets)


@campaign_action("region hide", Topic.TRAVEL, asks=[REGION, STAR], impossible=no_stars)
def hide_region(table: Table) -> None:
    """Keep a region, or one of its satellites, from the players."""
    _veil_region(table, hidden=True)


@campaign_action("region reveal", Topic.TRAVEL, asks=[REGION, STAR], impossible=no_stars)
def reveal_region(table: Table) -> None:
    """Show a hidden region or satellite to the players."""
    _veil_region(table, hidden=False)
