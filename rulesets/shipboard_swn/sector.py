"""Where things are on the sector map, and how far apart."""

from functools import cache

from shipboard.api import Choice, Game, Option, Ship, Table, count, evolve, fold
from shipboard_swn.sheet import RIM, Sheet
from shipboard_swn.stars import Sector, Star

At = tuple[int, int]

LOCAL = "local"

STAR: Choice[str] = Choice("star", "Which star?", lambda game, _: Sector.of(game).stars)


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


def at_rim(ship: Ship) -> bool:
    return fold(region_of(ship)) == RIM


def spoken(region: str) -> str:
    return "the rim" if fold(region) == RIM else region


def titled(region: str) -> str:
    return "Rim" if fold(region) == RIM else region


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
    return Option(name, name, star.label + away + "  hidden" * star.hidden, ", ".join(star.regions))


def ask_star(table: Table, question: Choice[str] = STAR, *, here: bool = False) -> tuple[str, Star]:
    """With `here`, the active ship's star is the likely answer."""
    now = position(table, table.subject) if table.subject and here else None
    likely = now[0] if now else question.default
    name = table.ask(question, default=likely, show=lambda name: offer_star(table, name))
    return name, Sector.of(table).stars[name]
