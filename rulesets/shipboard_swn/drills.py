"""Spike drills: choosing the star and the course."""

from shipboard.api import (
    Choice,
    Game,
    Key,
    Number,
    Option,
    Refusal,
    Ship,
    Table,
    Topic,
    YesNo,
    action,
    count,
)
from shipboard_swn.checks import CHECK_ASKS, stated
from shipboard_swn.courses import EMERGE, Course, Helm, drill_range, plan, stranded, usual_helm
from shipboard_swn.crew import hired, living
from shipboard_swn.ratings import drive_of
from shipboard_swn.rutters import RUTTER, Rutter, rutter_for
from shipboard_swn.sector import discover, distance, neighbours, offer_star, position, region_of
from shipboard_swn.sheet import RIM, Sheet
from shipboard_swn.stars import Sector, Star
from shipboard_swn.systems import SYSTEM
from shipboard_swn.words import brief, if_given, signed

_STYLES = {
    "plain": (False, False),
    "trimmed": (True, False),
    "rushed": (False, True),
    "both": (True, True),
}
_ELSEWHERE = Option("elsewhere", "Off the map", text="Give the distance yourself.")

TARGET: Choice[str | None] = Choice(
    "star", "Drill to which star?", lambda game, _: Sector.of(game).stars, rest=True
)
ORIGIN: Choice[str | None] = Choice("from", "The ship is not on the map. Where is it now?")
HEXES = Number("hexes", "How many hexes?", 1, 100, default=1)
STYLE: Choice[str] = Choice("course", "Which course?", _STYLES, default="plain")
TRIM = YesNo("trim", "Trim the course?", quiet=True)
RUSH = YesNo("rush", "Rush the entry?", quiet=True)
PRECOG = YesNo("precog", "Does a precog use the nav chamber?", quiet=True)
REGULATOR = YesNo("regulator", "Does the course regulator apply?", default=True, quiet=True)
HELM_ASKS = (PRECOG, REGULATOR, *CHECK_ASKS)


def cannot_drill(game: Game, ship: Ship) -> str | None:
    stuck = None if drive_of(game, ship).drills else f"{ship.name} has no spike drive."
    return stranded(game, ship) or stuck


def _not_ready(game: Game, ship: Ship) -> str | None:
    if reason := cannot_drill(game, ship):
        return reason
    if not (living(ship) or hired(ship)):
        return f"{ship.name} has no living pilot."
    if not Sheet.of(ship).fuel:
        return f"{ship.name} has no fuel."
    at_rim = region_of(ship).casefold() == RIM
    return None if at_rim else f"A drill starts from the rim, and {ship.name} is not there."


def ask_helm(table: Table, ship: Ship) -> Helm:
    usual = usual_helm(ship)
    precog = if_given(table, PRECOG, usual.precog)
    if precog and not Sheet.of(ship).has("precognitive-nav-chamber"):
        table.forbid(f"{ship.name} has no working Precognitive nav chamber.")
    return Helm(stated(table, ship, usual.hand), precog, table.ask(REGULATOR))


def _ask_target(table: Table, ship: Ship, origin: Star | None) -> str | None:
    stars = Sector.of(table).stars
    if not table.given(TARGET) and (not stars or table.given(HEXES)):
        return None
    if not stars:
        raise Refusal("The map has no stars. Add them, or give the distance: drill hexes=2")
    away = {name: distance(origin.at, star.at) if origin else 1 for name, star in stars.items()}

    def show(name: str | None) -> Option:
        if name is None:
            return _ELSEWHERE
        option = offer_star(table, name, origin)
        if not origin:
            return option
        rutter = rutter_for(table, ship, origin, stars[name])
        words = rutter.words if rutter is Rutter.NONE else f"rutter {signed(rutter.modifier)}"
        words = words if away[name] <= reach else "out of range"
        return option._replace(detail=f"{option.detail}  {words:<12}")

    reach = drill_range(table, ship)
    target = table.ask(
        TARGET, among=[*sorted(stars, key=lambda n: away[n] or 999), None], show=show
    )
    if target and not away[target]:
        raise Refusal(f"{ship.name} is already at {target}.")
    return target


def _ask_origin(table: Table, ship: Ship, target: str) -> Star | None:
    """Put a ship on the map, along with whoever shares its system."""
    stars = Sector.of(table).stars
    among = [*(name for name in stars if name != target), None]
    name = table.ask(ORIGIN, among=among, show=lambda n: offer_star(table, n) if n else _ELSEWHERE)
    if name is None:
        return None
    for other in (ship, *neighbours(table, ship)):
        Sheet.of(other).star = name
    discover(table, ship)
    return stars[name]


def _ask_way(
    table: Table, ship: Ship, origin: Star | None, target: Star | None
) -> tuple[int, Rutter]:
    if origin and target:
        hexes = if_given(table, HEXES, distance(origin.at, target.at))
    else:
        hexes = table.ask(HEXES)
    if hexes > (reach := drill_range(table, ship)):
        table.forbid(f"That is {count(hexes, 'hex', 'hexes')}, and the drive reaches {reach}.")
    if not (origin and target):
        return hexes, table.ask(RUTTER, default=Rutter.YEAR)
    if (known := rutter_for(table, ship, origin, target)) is Rutter.NONE:
        prompt = "No rutter is on record. Have the crew found one?"
        return hexes, table.ask(RUTTER, default=known, prompt=prompt)
    return hexes, if_given(table, RUTTER, known)


def _ask_course(table: Table, ship: Ship, helm: Helm, hexes: int, rutter: Rutter) -> Course:
    """Every way to fly it, itemised, before anything is committed."""
    courses = {
        style: plan(table, ship, helm, hexes, rutter, trim=trim, rush=rush)
        for style, (trim, rush) in _STYLES.items()
    }
    if table.given(TRIM) or table.given(RUSH):
        chosen = table.ask(TRIM), table.ask(RUSH)
        return next(courses[style] for style, flags in _STYLES.items() if flags == chosen)

    def show(style: str) -> Option:
        course = courses[style]
        detail = f"difficulty {course.difficulty:>2}  {brief(course.hours):>5}  "
        label = "Trimmed and rushed" if style == "both" else style.capitalize()
        return Option(style, label, detail + course.outlook(table), course.working + ".")

    prompt = f"{courses['plain'].working}. {STYLE.prompt}"
    return courses[table.ask(STYLE, show=show, prompt=prompt, station=helm.hand.station)]


@action(
    "drill",
    Topic.TRAVEL,
    asks=[TARGET],
    also=[ORIGIN, HEXES, RUTTER, STYLE, TRIM, RUSH, *HELM_ASKS, SYSTEM, EMERGE],
    key=Key.JUMP,
    forbidden=_not_ready,
)
def drill(table: Table, ship: Ship) -> None:
    """Drill from the rim to another star, for one load of fuel."""
    from shipboard_swn.passage import make_passage

    stars, here = Sector.of(table).stars, position(table, ship)
    origin = here[1] if here else None
    name = _ask_target(table, ship, origin)
    target = stars[name] if name else None
    if name and not origin and (table.given(ORIGIN) or not table.given(HEXES)):
        origin = _ask_origin(table, ship, name)
    hexes, rutter = _ask_way(table, ship, origin, target)
    helm = ask_helm(table, ship)
    course = _ask_course(table, ship, helm, hexes, rutter)
    make_passage(table, ship, helm, course, origin, name)
