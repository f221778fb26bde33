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
from shipboard_swn.sector import at_rim, discover, distance, neighbours, offer_star, position
from shipboard_swn.sheet import Sheet
from shipboard_swn.stars import MAP_SIZE, Sector, Star
from shipboard_swn.systems import SYSTEM
from shipboard_swn.words import brief, if_given

_STYLES = {
    "plain": (False, False),
    "trimmed": (True, False),
    "rushed": (False, True),
    "both": (True, True),
}
_USUAL = Rutter.YEAR
_ELSEWHERE = Option("elsewhere", "Off the map", text="Give the distance yourself.")

TARGET: Choice[str | None] = Choice(
    "star", "Drill to which star?", lambda game, _: Sector.of(game).stars, rest=True
)
ORIGIN: Choice[str | None] = Choice("from", "The ship is not on the map. Where is it now?")
HEXES = Number("hexes", "How many hexes?", 1, 2 * MAP_SIZE, default=1)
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
    return None if at_rim(ship) else f"A drill starts from the rim, and {ship.name} is not there."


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
        words = rutter.terse if away[name] <= reach else "out of range"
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


def _ask_hexes(table: Table, ship: Ship, charted: int | None) -> int:
    reach = drill_range(table, ship)
    if charted:
        hexes = if_given(table, HEXES, charted)
    else:
        hexes = table.ask(HEXES, prompt=f"{HEXES.prompt} The drive reaches {reach}.")
    if hexes > reach:
        advice = " To find a way by stages, use plot." * bool(charted and reach)
        table.forbid(
            f"That is {count(hexes, 'hex', 'hexes')}, and the drive reaches {reach}.{advice}"
        )
    return hexes


def _ask_rutter(table: Table, recorded: Rutter | None) -> tuple[Rutter, bool]:
    """The rutter, and whether that is settled. If not, the choice of course can still change it."""
    if recorded and recorded is not Rutter.NONE:
        return if_given(table, RUTTER, recorded), True
    likely = recorded or _USUAL
    if table.given(RUTTER) or table.given(TRIM) or table.given(RUSH):
        return table.ask(RUTTER, default=likely), True
    return likely, False


def _ask_course(
    table: Table, ship: Ship, helm: Helm, hexes: int, rutter: Rutter, *, settled: bool
) -> Course:
    """Every way to fly it, itemised, and then the other rutters unless this one is `settled`."""

    def course_for(way: str) -> Course:
        trim, rush = _STYLES.get(way, _STYLES["plain"])
        guide = way if isinstance(way, Rutter) else rutter
        return plan(table, ship, helm, hexes, guide, trim=trim, rush=rush)

    if table.given(TRIM) or table.given(RUSH):
        chosen = table.ask(TRIM), table.ask(RUSH)
        return course_for(next(style for style, flags in _STYLES.items() if flags == chosen))

    def show(way: str) -> Option:
        course = course_for(way)
        detail = f"difficulty {course.difficulty:>2}  {brief(course.hours):>5}  "
        label = way.words if isinstance(way, Rutter) else way.replace("both", "trimmed and rushed")
        return Option(way, label.capitalize(), detail + course.outlook(table), course.working + ".")

    others = [] if settled else [other for other in Rutter if other is not rutter]
    if settled:
        prompt = f"{course_for('plain').working}. {STYLE.prompt}"
    elif rutter is Rutter.NONE:
        prompt = "Which course, with no rutter on record? Or have the crew found one?"
    else:
        prompt = f"Which course, with a {rutter.words}? Or which other rutter?"
    way = table.ask(
        STYLE, among=[*_STYLES, *others], show=show, prompt=prompt, station=helm.hand.station
    )
    if isinstance(way, Rutter):
        return _ask_course(table, ship, helm, hexes, way, settled=True)
    return course_for(way)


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
    hexes = _ask_hexes(table, ship, distance(origin.at, target.at) if origin and target else None)
    rutter, settled = _ask_rutter(
        table, rutter_for(table, ship, origin, target) if origin and target else None
    )
    helm = ask_helm(table, ship)
    course = _ask_course(table, ship, helm, hexes, rutter, settled=settled)
    make_passage(table, ship, helm, course, origin, name)
