"""Rolling a journey's time, and the six hazards of cutting it short."""

from math import ceil

from shipboard.api import Game, Number, Ship, Table, Tone, YesNo, dice, toggle, total, whole
from shipboard_living_stars.catalogs import HAZARDS, Hazard, Route, Strikes, read_time
from shipboard_living_stars.craft import helm
from shipboard_living_stars.damage import hit_craft, hit_person
from shipboard_living_stars.sheet import Person

AFTER_ROLL = toggle("shortcut_after_roll", "Choose a shortcut after seeing the time dice?")

SHORTCUT = YesNo("shortcut", "Take a shortcut? Half the time, but a hazard.")
PASSENGERS = Number("passengers", "How many unnamed people need a roll?", 0, 100)


def hazard_for(game: Game, low: int) -> Hazard:
    """A die larger than a d6 can pass the table's end, and then meets its last hazard."""
    by_face = {hazard.face: hazard for hazard in HAZARDS.all(game)}
    return by_face[min((face for face in by_face if face >= low), default=max(by_face))]


def _hit_each(table: Table, ship: Ship, hazard: Hazard) -> None:
    die = dice(1, hazard.die)
    for person in ship.crew:
        points = table.roll(f"{hazard.damage} to {person.name}", die, total, follows=True)
        hit_person(table, ship, person, points, hazard.damage)
    asked = table.given(PASSENGERS) or not ship.crew
    for number in range(1, 1 + (table.ask(PASSENGERS, default=1) if asked else 0)):
        points = table.roll(f"{hazard.damage} to passenger {number}", die, total, follows=True)
        text = "Passenger {number} takes {points} {harm}."
        table.say(text, Tone.BAD, number=number, points=max(0, points), harm=hazard.damage)


def _suffer(table: Table, ship: Ship, hazard: Hazard, time: int) -> int:
    """Play out a hazard, and return the journey's final time."""
    table.say("The shortcut's hazard for {ship}: {hazard}.", Tone.WARN, ship=ship, hazard=hazard)
    die = dice(1, hazard.die)
    if hazard.strikes is Strikes.TIME:
        return max(1, table.roll("time through the rift", die, total, follows=True))
    if hazard.strikes is Strikes.EACH:
        _hit_each(table, ship, hazard)
        return ceil(time / 2)
    points = max(0, table.roll(f"{hazard.damage} damage", die, total, follows=True))
    if hazard.strikes is Strikes.CRAFT:
        hit_craft(table, ship, points, hazard.damage)
    else:
        text = "Everyone aboard takes {points} {harm}."
        table.say(text, Tone.BAD, points=points, harm=hazard.damage)
        for person in ship.crew:
            Person.of(person).damage[hazard.damage] += points
    return ceil(time / 2)


def roll_time(table: Table, ship: Ship, route: Route) -> tuple[int, Hazard | None]:
    """The journey's time in the route's unit, and the hazard if it took a shortcut."""
    pool, late = read_time(route.time), AFTER_ROLL(table)
    shortcut = not late and table.ask(SHORTCUT, station=helm(ship))
    if isinstance(pool, int):
        time, hazard = pool, None
    else:
        throw = table.roll(f"journey time in {route.unit}", pool, whole, station=helm(ship))
        time, hazard = max(1, throw.total), hazard_for(table, throw.low)
    if late:
        risk = hazard.name if hazard else "a hazard"
        prompt = f"It will take {time} {route.unit}. Take the shortcut, and meet {risk}?"
        shortcut = table.ask(SHORTCUT, prompt=prompt, station=helm(ship))
    if not shortcut:
        return time, None
    # A time that never varies has no lowest die, so a d6 picks the hazard.
    hazard = hazard or hazard_for(table, table.roll("hazard", dice(1, 6), total))
    table.outcome("hazard", hazard.name)
    return _suffer(table, ship, hazard, time), hazard
