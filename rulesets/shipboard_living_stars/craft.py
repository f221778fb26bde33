"""Boats, ships and arks: their room, their fixtures and their pilots."""

from shipboard.api import (
    Choice,
    Crew,
    Game,
    Key,
    Name,
    Number,
    Ship,
    Table,
    Topic,
    action,
    count,
    derived,
    fold,
    plain,
)
from shipboard_living_stars.catalogs import CRAFT, ID, Craft, Jumps, Route, Trip
from shipboard_living_stars.sheet import Person, Sheet

AVERAGE_SCORE = 10
"""A house value: the pilot's score until the GM gives one."""

FIXTURE = Name("name", "What is fitted?")
FITTED: Choice[str] = Choice(
    "name", "Which fixture?", lambda game, ship: Sheet.of(ship).fixtures, rest=True
)
SPACES = Number("spaces", "How many spaces does it take?", 1, default=1)


def craft_of(game: Game, ship: Ship) -> Craft:
    return CRAFT.get(game, Sheet.of(ship).class_)


def can_fly(game: Game, ship: Ship, route: Route) -> bool:
    """Whether it can make the trip without being carried."""
    craft = craft_of(game, ship)
    stays = route.kind is Trip.JUMP and craft.jumps is Jumps.NEVER
    return not stays and craft.slug not in route.barred


@derived("spaces")
def spaces(game: Game, ship: Ship) -> int:
    """Fixture spaces left over once the standard fixtures are in."""
    return craft_of(game, ship).spaces


@derived("containers")
def containers(game: Game, ship: Ship) -> int:
    """Containers that the craft can hold: one for each space without a fixture."""
    return max(0, spaces(game, ship) - sum(Sheet.of(ship).fixtures.values()))


@derived("free_containers")
def free_containers(game: Game, ship: Ship) -> float:
    """Room for more containers. Frags take none."""
    return containers(game, ship) - sum(cargo.amount for cargo in ship.cargo)


def pilot_of(ship: Ship) -> Crew | None:
    """Whoever is stationed or known as the pilot, or else the first with a score."""
    titled = (p for p in ship.crew if {fold(p.station), fold(p.name)} & {"pilot", "helm"})
    return next(titled, None) or next((p for p in ship.crew if Person.of(p).score), None)


def helm(ship: Ship) -> str:
    """The station whose player makes the pilot's choices and rolls."""
    return pilot.station if (pilot := pilot_of(ship)) else ""


@derived("pilot_score")
def pilot_score(game: Game, ship: Ship) -> int:
    """What the pilot's d20 must not exceed: their `score`, or else the ship's `skill`, or 10."""
    if (pilot := pilot_of(ship)) and (score := Person.of(pilot).score):
        return score
    # Other games' fights read `skill` as a small bonus, which would be no score at all.
    skill_is_ours = game.rulebook.main.id == ID and game.rulebook.combat is None
    return ship.skill if skill_is_ours and ship.skill > 0 else AVERAGE_SCORE


@action("fixture add", Topic.YARD, asks=[FIXTURE, SPACES], key=Key.YARD)
def add_fixture(table: Table, ship: Ship) -> None:
    """Fit something, at the cost of room for containers."""
    fixtures = Sheet.of(ship).fixtures
    name, taken = table.ask(FIXTURE, among=list(fixtures)), table.ask(SPACES)
    if taken > (free := free_containers(table, ship)):
        table.forbid(f"That takes {count(taken, 'space')}, and {ship.name} has {plain(free)} free.")
    fixtures[name] = fixtures.get(name, 0) + taken
    room = count(containers(table, ship), "container")
    table.say("{ship} is fitted with {name}, and holds {room}.", ship=ship, name=name, room=room)


def _no_fixtures(game: Game, ship: Ship) -> str | None:
    return None if Sheet.of(ship).fixtures else f"{ship.name} has only its standard fixtures."


@action("fixture remove", Topic.YARD, asks=[FITTED], key=Key.YARD, impossible=_no_fixtures)
def remove_fixture(table: Table, ship: Ship) -> None:
    """Take a fixture out, which frees its spaces."""
    name = table.ask(FITTED)
    del Sheet.of(ship).fixtures[name]
    room = count(containers(table, ship), "container")
    table.say("{ship} is rid of {name}, and holds {room}.", ship=ship, name=name, room=room)
