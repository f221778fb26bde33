"""The sector map, and the sensor panel."""

from shipboard.api import (
    Bands,
    Block,
    Cell,
    Game,
    Gauge,
    Hex,
    HexMap,
    Mark,
    Panel,
    Place,
    Ship,
    Tone,
    Topic,
    aside,
    count,
    fold,
    panel,
    quote,
    row,
)
from shipboard_swn.courses import drill_range, plan, stranded, usual_helm
from shipboard_swn.pursuit import lead_won
from shipboard_swn.ratings import hull_of
from shipboard_swn.rutters import known_routes, rutter_for
from shipboard_swn.sector import around, distance, position, region_of, same_region, same_system
from shipboard_swn.sensors import feels_lock, has_lock, wait_left
from shipboard_swn.sheet import RIM, Sheet
from shipboard_swn.stars import Sector, Star
from shipboard_swn.travel import regions, spoken, trip_hours
from shipboard_swn.upkeep_panels import fuel_cell
from shipboard_swn.words import brief

_MOST_BANDS = 5
_MOST_REPORTS = 12
_MOST_DRILLS = 8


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


@panel(Topic.TRAVEL, Place.MAP)
def sector_map(game: Game, ship: Ship) -> Panel | None:
    sector, here, reach = Sector.of(game), position(game, ship), drill_range(game, ship)
    if not sector.stars:
        return None
    stars, origin = sector.stars.values(), here[1] if here else None
    chart = HexMap(
        max(sector.columns, *(star.column + 1 for star in stars)),
        max(sector.rows, *(star.row + 1 for star in stars)),
        tuple(_star_hex(name, star, origin, reach) for name, star in sector.stars.items()),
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
        course = plan(game, ship, helm, hexes, rutter_for(game, ship, origin, stars[name]))
        cell = Cell(name, actions=(f"drill {quote(name)}",), hint=course.working + ".")
        outlook = course.outlook(game) or f"difficulty {course.difficulty}"
        tone = Tone.GOOD if course.certain else Tone.DIM
        blocks.append(row(cell, Cell(brief(course.hours), Tone.DIM), right=Cell(outlook, tone)))
    if not near:
        blocks.append(row(Cell("No star is in range", Tone.WARN)))
    return Panel("Drills", tuple(blocks))


@panel(Topic.TRAVEL)
def system_regions(game: Game, ship: Ship) -> Panel:
    sheet, here = Sheet.of(ship), position(game, ship)
    star = here[1] if here else Star()
    blocks: list[Block] = []
    for place, name in enumerate(regions(game, ship)):
        sites = ", ".join(site for site, at in star.sites.items() if at == name)
        hint = ". ".join(filter(None, (star.regions.get(name), sites)))
        label = ("Rim" if fold(name) == RIM else name) + " (hidden)" * (name in star.secrets)
        verbs = (f"travel {quote(name)}" if place else "travel local",)
        cell = Cell(
            "▶ " * (not place) + label, Tone.PLAIN if place else Tone.ACCENT, "", verbs, hint
        )
        time = "" if stranded(game, ship) else brief(trip_hours(game, ship, local=not place))
        if fold(name) == fold(sheet.heading):
            time = f"arrives in {brief(sheet.arrives_in)}"
        blocks += [row(cell, right=Cell(time, Tone.DIM)), *[aside(hint)] * bool(hint)]
    return Panel(f"{here[0]} system" if here else "Regions", tuple(blocks))


def _report(game: Game, ship: Ship, other: Ship) -> str:
    sheet, theirs, seen = Sheet.of(ship), Sheet.of(other), game.glimpsed(other)
    facts = [*seen.facts[:2]] if seen else [hull_of(game, other).name]
    facts = [fact for fact in facts if fact != other.name]
    if has_lock(ship, other):
        facts.append("passive lock" if sheet.passive.get(other.id) else "locked")
    elif left := wait_left(game, ship, other):
        facts.append(f"not found, next try in {brief(left)}")
    else:
        facts.append("no lock")
    if has_lock(other, ship):
        facts.append(
            "has " + ("a lock" if feels_lock(ship, other) else "a passive lock") + " on us"
        )
    elif not seen and (left := wait_left(game, other, ship)):
        facts.append(f"searches again in {brief(left)}")
    facts += [f"reaches {spoken(theirs.heading)} in {brief(theirs.arrives_in)}"] * bool(
        theirs.heading
    )
    return ", ".join(facts + ["dampers on"] * theirs.damped + ["wrecked"] * theirs.wrecked)


def _contact(game: Game, ship: Ship, other: Ship) -> Cell:
    word, us = quote(other.name), quote(ship.name)
    ours = f"chase {word}" if has_lock(ship, other) else f"lock {word}"
    theirs = f"{'chase' if has_lock(other, ship) else 'lock'} {us} ship={word}"
    tone = Tone.BAD if has_lock(other, ship) else Tone.STRONG if has_lock(ship, other) else Tone.DIM
    return Cell(other.name, tone, "", (ours, f"scan {word}", theirs), _report(game, ship, other))


def _leads(game: Game, ship: Ship, others: list[Ship]) -> list[Block]:
    """Each chase that the ship is part of, as a clock that runs down."""
    pairs = [(other, ship) for other in others if Sheet.of(other).quarry == ship.id]
    pairs += [(ship, other) for other in others if Sheet.of(ship).quarry == other.id]
    blocks: list[Block] = []
    for pursuer, quarry in pairs:
        lead, again = (
            Sheet.of(quarry).overrides.get("lead", Sheet.of(pursuer).behind),
            f"chase {quote(quarry.name)} ship={quote(pursuer.name)}",
        )
        text = f"{quarry.name} leads {pursuer.name} by {brief(lead)}"
        cell = Cell(text, Tone.WARN, "behind", (again, "wait"), ship=pursuer.id)
        known = not (game.glimpsed(pursuer) or game.glimpsed(quarry))
        full = max(lead, lead_won(game, pursuer, quarry) if known else 6)
        blocks.append(Gauge(cell, lead, full, Tone.WARN))
    return blocks


@panel(Topic.SENSORS, Place.SENSORS)
def sensors(game: Game, ship: Ship) -> Panel:
    sheet = Sheet.of(ship)
    others = [other for other in game.ships if other is not ship and same_system(ship, other)]
    others.sort(
        key=lambda s: (not has_lock(s, ship), not same_region(ship, s), not has_lock(ship, s))
    )
    spelt = {fold(name): name for name in (*map(region_of, others), *regions(game, ship))}
    here = position(game, ship)
    known = (name for name in regions(game, ship) if not here or name not in here[1].secrets)
    wanted = map(fold, (region_of(ship), *map(region_of, others), *known))
    shown = list(dict.fromkeys(wanted))
    bands = [
        Cell("Rim" if key == RIM else spelt[key], actions=(f"travel {quote(spelt[key])}",))
        for key in shown
    ]
    if len(bands) > _MOST_BANDS:
        bands[_MOST_BANDS - 1 :] = [Cell("Elsewhere", actions=("travel",))]
    marks = tuple(
        Mark(
            _contact(game, ship, other),
            min(shown.index(fold(region_of(other))), len(bands) - 1),
            "◆" if has_lock(ship, other) else "◇",
        )
        for other in others
    )
    leads = _leads(game, ship, [other for other in others if same_region(ship, other)])
    blocks: list[Block] = [Bands(tuple(bands), marks), *leads]
    for place, other in enumerate(others[:_MOST_REPORTS]):
        name = Cell(other.name + ":", Tone.STRONG)
        blocks.append(row(name, _report(game, ship, other), extra=bool(place or leads)))
    if not others:
        blocks.append(row(Cell("No ships known in the system.", Tone.DIM, actions=("ship add",))))
    facts = ["avoiding towns"] * sheet.avoiding + [f"masked as {sheet.mask}"] * bool(sheet.mask)
    if sheet.has("emissions-dampers"):
        facts.append(f"dampers {'on' if sheet.dampers else 'off'}")
    text = " · ".join([f"at {spoken(region_of(ship))}", *facts])
    return Panel(
        "Sensors", tuple(blocks), Cell(text, Tone.DIM, actions=("lock", "dampers", "mask"))
    )
