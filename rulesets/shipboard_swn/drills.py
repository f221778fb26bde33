"""Spike drills: the course, the check and the landing."""

from shipboard.api import (
    Choice,
    Game,
    Key,
    Number,
    Option,
    Refusal,
    Ship,
    Table,
    Tone,
    Topic,
    YesNo,
    action,
    count,
    duration,
    put_out,
)
from shipboard_swn.berths import stow
from shipboard_swn.checks import CHECK_ASKS, check, stated
from shipboard_swn.courses import Course, Helm, drill_range, plan, stranded, usual_helm
from shipboard_swn.crew import hired, living, on_duty
from shipboard_swn.mishaps import Landing, play_mishap, stray_star
from shipboard_swn.ratings import drive_of
from shipboard_swn.rutters import Rutter, route, rutter_for
from shipboard_swn.sector import discover, distance, offer_star, position, region_of, same_system
from shipboard_swn.sensors import vanish
from shipboard_swn.sheet import RIM, WEEK, Battle, Sheet
from shipboard_swn.stars import Sector, Star
from shipboard_swn.systems import SYSTEM
from shipboard_swn.words import Worded, brief, if_given, signed

ASTERN = "an earlier system"
"""Where ships are left when the crew drill away from a star that has no name."""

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
RUTTER = Worded(
    "rutter", "How old is the rutter?", Rutter, {"uncharted": "none", "no": "none", "new": "month"}
)
STYLE: Choice[str] = Choice("course", "Which course?", _STYLES, default="plain")
TRIM = YesNo("trim", "Trim the course?", quiet=True)
RUSH = YesNo("rush", "Rush the entry?", quiet=True)
PRECOG = YesNo("precog", "Does a precog use the nav chamber?", quiet=True)
REGULATOR = YesNo("regulator", "Does the course regulator apply?", default=True, quiet=True)
EMERGE: Choice[str] = Choice("emerge", "After a mishap, where does it come out?", quiet=True)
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
    for other in [s for s in table.ships if same_system(ship, s)]:
        Sheet.of(other).star = name
    discover(table, ship)
    return stars[name]


def ask_rutter(table: Table, likely: Rutter, prompt: str = "") -> Rutter:
    def show(rutter: Rutter) -> Option:
        return Option(rutter, rutter.words.capitalize(), signed(rutter.modifier))

    return table.ask(RUTTER, default=likely, show=show, prompt=prompt)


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
        return hexes, ask_rutter(table, Rutter.YEAR)
    if (known := rutter_for(table, ship, origin, target)) is Rutter.NONE:
        return hexes, ask_rutter(table, known, "No rutter is on record. Have the crew found one?")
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


def _break_off(table: Table, ship: Ship, course: Course) -> bool:
    """In a fight the entry is counted in rounds: one if rushed, else two. True once it is over."""
    drilling, now = Battle.of(table.fight).drilling, table.fight.round
    ready = drilling.get(ship.id, now) + round(course.entry * 4)
    if ship.id not in drilling:
        drilling[ship.id] = now
        text = "{ship} begins to enter a drill. Give the order again in round {n}."
        table.announce(text, Tone.ACCENT, ship=ship, n=ready)
        return False
    if now < ready:
        table.forbid(f"{ship.name} cannot be ready for that drill until round {ready}.")
    table.announce("{ship} drills out of the fight.", Tone.STRONG, ship=ship)
    put_out(table, ship, "drilled")
    return True


def _fly(table: Table, ship: Ship, helm: Helm, course: Course) -> tuple[Landing, float]:
    """Check until the ship comes out somewhere. A repeat costs no fuel, and is no harder."""

    def passes() -> bool:
        return check(table, ship, "drill", helm.hand, course.difficulty, helm.doubling)

    if course.certain:
        table.say("No roll is needed: {why}.", Tone.DIM, why=course.certain)
    hours, passed = 0.0, bool(course.certain) or passes()
    table.outcome("drill", "no mishap" if passed else "mishap")
    while not passed:
        upshot = play_mishap(table, ship, helm)
        hours += upshot.times * course.hours
        if upshot.landing:
            return upshot.landing, hours
        passed = passes()
    return Landing.TARGET, hours + course.hours


def _cast_off(table: Table, ship: Ship) -> list[Ship]:
    """Leave the system behind. Returns the ship and those that it carries."""
    berthed, towed, spare = stow(table, ship)
    party = [ship, *berthed]
    for loose in (ship, *towed, *spare):
        Sheet.of(loose).carrier = None
    if not Sheet.of(ship).star:
        for other in [s for s in table.ships if same_system(ship, s) and s not in party]:
            Sheet.of(other).star = ASTERN if ship.ours else ""
    for leaving in party:
        vanish(table, leaving)
    return party


def _warn_of_watches(table: Table, ship: Ship, course: Course) -> None:
    if (people := on_duty(ship)) < 2 and course.hours > WEEK:
        table.warn("A lone pilot lasts only a week, even on drugs.")
    elif people < 3:
        table.say("With fewer than three to stand watches, it is a hard passage.", Tone.DIM)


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
    sheet, stars, here = Sheet.of(ship), Sector.of(table).stars, position(table, ship)
    origin = here[1] if here else None
    name = _ask_target(table, ship, origin)
    target = stars[name] if name else None
    if name and not origin and (table.given(ORIGIN) or not table.given(HEXES)):
        origin = _ask_origin(table, ship, name)
    hexes, rutter = _ask_way(table, ship, origin, target)
    helm = ask_helm(table, ship)
    course = _ask_course(table, ship, helm, hexes, rutter)
    fighting = table.in_fight(ship)
    if fighting and not _break_off(table, ship, course):
        return
    text = "{ship} drills {hexes}. {working}."
    table.say(text, ship=ship, hexes=count(hexes, "hex", "hexes"), working=course.working)
    _warn_of_watches(table, ship, course)
    if helm.precog:
        table.say("The precog spends all their Effort.", Tone.DIM)
    sheet.fuel = max(0, sheet.fuel - 1)
    start, party = sheet.star, _cast_off(table, ship)
    landing, hours = _fly(table, ship, helm, course)
    table.outcome("landing", landing.value)
    hours += 0 if fighting else course.entry
    if landing is not Landing.TARGET and stars and table.given(EMERGE):
        name = table.ask(EMERGE, among=list(stars))
    elif landing is Landing.ASTRAY:
        name = stray_star(table, ship, target)
    elif landing is Landing.ORIGIN:
        name = start or (ASTERN if ship.ours else "")
    for arriving in map(Sheet.of, party):
        arriving.star, arriving.region = name or ("" if ship.ours else "another system"), RIM
    discover(table, ship)
    text = "After {time}, {ship} is on the rim" + " of {star}" * bool(name) + "."
    tone = Tone.GOOD if landing is Landing.TARGET else Tone.BAD
    table.say(text, tone, time=duration(hours), ship=ship, star=name or "")
    table.pass_time(hours)
    if origin and target and landing is Landing.TARGET:
        sheet.rutters[route(origin, target)] = table.campaign.hours
