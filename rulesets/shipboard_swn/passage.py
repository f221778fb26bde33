"""A drill once its course is set: the entry, the check and the landing."""

from shipboard.api import Ship, Table, Tone, Topic, count, duration, put_out
from shipboard_swn.berths import stow
from shipboard_swn.checks import check
from shipboard_swn.courses import EMERGE, Course, Helm
from shipboard_swn.crew import on_duty
from shipboard_swn.mishaps import Landing, play_mishap, stray_star
from shipboard_swn.rutters import route
from shipboard_swn.sector import discover, neighbours
from shipboard_swn.sensors import vanish
from shipboard_swn.sheet import RIM, WEEK, Battle, Sheet
from shipboard_swn.stars import Sector, Star
from shipboard_swn.words import in_force

ASTERN = "an earlier system"
"""Where ships are left when the crew drill away from a star that has no name."""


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
        for other in [s for s in neighbours(table, ship) if s not in party]:
            Sheet.of(other).star = ASTERN if ship.ours else ""
    for leaving in party:
        vanish(table, leaving)
    return party


def _warn_of_watches(table: Table, ship: Ship, course: Course) -> None:
    if (people := on_duty(ship)) < 2 and course.hours > WEEK:
        table.warn("A lone pilot lasts only a week, even on drugs.")
    elif people < 3:
        table.say("With fewer than three to stand watches, it is a hard passage.", Tone.DIM)


def make_passage(
    table: Table, ship: Ship, helm: Helm, course: Course, origin: Star | None, name: str | None
) -> None:
    """`name` is the star to make for. It and `origin` are None for a place off the map."""
    sheet, stars, fighting = Sheet.of(ship), Sector.of(table).stars, table.in_fight(ship)
    target = stars[name] if name else None
    if fighting and not _break_off(table, ship, course):
        return
    text = "{ship} drills {hexes}. {working}."
    table.say(text, ship=ship, hexes=count(course.hexes, "hex", "hexes"), working=course.working)
    if in_force(table, Topic.UPKEEP):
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
