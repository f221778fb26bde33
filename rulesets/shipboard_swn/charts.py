"""The panels for getting about: the sector map, the drills in range and the system's regions."""

from shipboard.api import (
    Block,
    Cell,
    Game,
    Hex,
    HexMap,
    Panel,
    Place,
    Ship,
    Tone,
    Topic,
    aside,
    count,
    fold,
    invitation,
    panel,
    quote,
    row,
)
from shipboard_swn.courses import drill_range, plan, stranded, usual_helm
from shipboard_swn.ratings import hull_of
from shipboard_swn.rutters import Rutter, known_routes, rutter_for
from shipboard_swn.sector import around, distance, position, titled
from shipboard_swn.sheet import Sheet
from shipboard_swn.stars import Sector, Star
from shipboard_swn.travel import regions, trip_hours
from shipboard_swn.upkeep_panels import fuel_cell
from shipboard_swn.words import brief

_MOST_DRILLS = 8
_LINE = 30
"""The letters that a side panel's row can be trusted to hold."""


def _star_hex(name: str, star: Star, origin: Star | None, reach: int) -> Hex:
    hexes, word = distance(origin.at, star.at) if origin else None, quote(name)
    veil = f"star {'reveal' if star.hidden else 'hide'} {word}"
    verbs = (f"drill {word}", f"plot {word}", f"rutter add {word}") * bool(hexes)
    away = f", {count(hexes, 'hex', 'hexes')} away" if hexes else ""
    hint = f"{name}, {star.label}{away}" + ", hidden" * star.hidden + ". " + ", ".join(star.regions)
    tone = Tone.ACCENT if hexes == 0 else Tone.STRONG if hexes and hexes <= reach else Tone.PLAIN
    glyph = "◉" if hexes == 0 else "◌" if star.hidden else "●" if star.black_hole else "○"
    cell = Cell(name, Tone.DIM if star.hidden else tone, "", (*verbs, f"place {word}", veil), hint)
    return Hex(star.column, star.row, cell, glyph)


_latest: list[tuple[object, tuple[Hex, ...]]] = []


def _hexes(stars: dict[str, Star], origin: Star | None, reach: int) -> tuple[Hex, ...]:
    """The latest are kept, since few actions change the map and it may hold hundreds of stars."""
    source = list(stars.items()), origin, reach
    if not _latest or _latest[0][0] != source:
        _latest[:] = [(source, tuple(_star_hex(*pair, origin, reach) for pair in source[0]))]
    return _latest[0][1]


@panel(Topic.TRAVEL, Place.MAP)
def sector_map(game: Game, ship: Ship) -> Panel | None:
    sector, here, reach = Sector.of(game), position(game, ship), drill_range(game, ship)
    if not sector.stars:
        return None
    stars, origin = sector.stars.values(), here[1] if here else None
    chart = HexMap(
        max(sector.columns, *(star.column + 1 for star in stars)),
        max(sector.rows, *(star.row + 1 for star in stars)),
        _hexes(sector.stars, origin, reach),
        (origin or next(iter(stars))).at,
        tuple((one.at, other.at) for one, other, _ in known_routes(game, ship)),
        frozenset(at for at, _ in around(origin.at, reach)) if origin else frozenset(),
    )
    where = f"{here[0]} {here[1].label} · range {reach}" if here else "not on the map"
    note = Cell(where, Tone.DIM, actions=("place", "star add", "region add", "rutter add"))
    return Panel(sector.sector or "Sector", (chart,), note)


@panel(Topic.TRAVEL)
def drills(game: Game, ship: Ship) -> Panel | None:
    """Where one drill could go, and how hard it would be."""
    if hull_of(game, ship).station:
        return None
    stars, here, reach = Sector.of(game).stars, position(game, ship), drill_range(game, ship)
    span = Cell(f"Range {reach}", field="drive", actions=("drill",))
    blocks: list[Block] = [row(span, right=fuel_cell(game, ship))]
    if here is None:
        verbs = ("place",) if stars else ("star add", "import")
        text = "Put the ship on the map" if stars else "Add stars, or import a sector"
        blocks.append(row(Cell(text, Tone.DIM, actions=verbs)))
        return Panel("Drills", tuple(blocks))
    origin, helm = here[1], usual_helm(ship)
    away = sorted((distance(origin.at, star.at), name) for name, star in stars.items())
    near = [(hexes, name) for hexes, name in away if 0 < hexes <= reach]
    for hexes, name in near[:_MOST_DRILLS]:
        rutter, word = rutter_for(game, ship, origin, stars[name]), quote(name)
        course = plan(game, ship, helm, hexes, rutter)
        outlook = course.outlook(game) or f"difficulty {course.difficulty}"
        cell = Cell(
            name, actions=(f"drill {word}", f"rutter add {word}"), hint=course.working + "."
        )
        text = f"{rutter.words if rutter is Rutter.NONE else outlook} {brief(course.hours):>4}"
        blocks.append(row(cell, right=Cell(text, Tone.GOOD if course.certain else Tone.DIM)))
    if not near:
        blocks.append(row(Cell("No star is in range", Tone.WARN)))
    blocks.append(invitation("Plot a longer route", "plot", extra=True))
    return Panel("Drills", tuple(blocks))


@panel(Topic.TRAVEL)
def system_regions(game: Game, ship: Ship) -> Panel:
    sheet, here = Sheet.of(ship), position(game, ship)
    star = here[1] if here else Star()
    near, far = (brief(trip_hours(game, ship, local=local)) for local in (True, False))
    moves = not stranded(game, ship)
    blocks: list[Block] = []
    for place, name in enumerate(regions(game, ship)):
        kind = star.regions.get(name, "")
        sites = ", ".join(site for site, at in star.sites.items() if at == name)
        label = "▶ " * (not place) + titled(name) + " (hidden)" * (name in star.secrets)
        verbs = (f"travel {quote(name)}" if place else "travel local",)
        sites = sites and f"with {sites}"
        hint = ", ".join(filter(None, (kind, sites)))
        cell = Cell(label, Tone.PLAIN if place else Tone.ACCENT, "", verbs, hint)
        time = (far if place else near) * moves
        if fold(name) == fold(sheet.heading):
            time = f"arrives in {brief(sheet.arrives_in)}"
        beside = Cell(kind, Tone.DIM) if 0 < len(kind) <= _LINE - len(label + time) else None
        blocks.append(row(cell, beside, right=Cell(time, Tone.DIM)))
        if below := sites if beside else hint:
            blocks.append(aside(below))
    return Panel(f"{here[0]} system" if here else "Regions", tuple(blocks))
