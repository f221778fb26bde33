"""What a hit does to the people aboard, and tending them afterwards."""

from enum import StrEnum
from functools import cache

from shipboard.api import (
    Choice,
    Crew,
    Game,
    Number,
    Option,
    Pool,
    Ship,
    Table,
    Throw,
    Tone,
    Topic,
    action,
    at_least,
    count,
    dice,
    duration,
    or_else,
    total,
    when_time_passes,
)
from shipboard_dmd.catalogs import STATIONS
from shipboard_dmd.locations import D6, face
from shipboard_dmd.sheet import OUT_AT, Fate, Person
from shipboard_dmd.terms import BREACHED, BRIDGE, DAMAGED, Area, State

HOLD_ON = 12


class Body(StrEnum):
    HEAD = "head"
    TORSO = "torso"
    ARM = "arm"
    LEG = "leg"


IMPACT = Number("impact", "What is the hit's Impact?", 1, 6, default=4)
LUCK = Number("luck", "Spend how much Luck?", default=0)
WHO: Choice[Crew] = Choice("name", "Who?", lambda game, ship: ship.crew)
AMOUNT = Number("amount", "How much damage?", 1, 100, default=1)
WHERE: Choice[Body | None] = Choice(
    "where",
    "Where?",
    [*Body, None],
    default=None,
    show=or_else(Option("roll", "Roll a d6")),
)


def body_part(throw: Throw) -> Body:
    faces = (Body.LEG, Body.LEG, Body.ARM, Body.TORSO, Body.TORSO, Body.HEAD)
    return faces[face(throw) - 1]


def people_at(game: Game, ship: Ship, area: Area) -> list[Crew]:
    """Those who are out of the fight still lie where they fell."""
    posts = [slug for slug, post in STATIONS.entries(game).items() if post.place is area]
    return [one for one in ship.crew if one.station in posts and Person.of(one).aboard]


def check_crew(
    table: Table, ship: Ship, hits: list[tuple[Area, State | None]], impact: int | None
) -> bool:
    """Play out breaches, destroyed components and bridge hits. True if anybody was there."""
    reached = False
    for area, state in hits:
        if state is DAMAGED:
            continue
        for one in people_at(table, ship, area):
            reached = True
            if state is BREACHED:
                _hold_on(table, ship, one)
                continue
            amount = impact = impact or table.ask(IMPACT)
            if area is not BRIDGE:
                blast = dice(1, 6, ("Impact", impact))
                label = f"damage to {one.name}"
                amount = table.roll(label, blast, total, ship=ship, station=one.station)
            wound(table, ship, one, amount)
    return reached


@cache
def _grip(athletics: int) -> Pool:
    return dice(1, 20, ("Athletics", athletics), note=f"needs {HOLD_ON}")


def _hold_on(table: Table, ship: Ship, one: Crew) -> None:
    person, label = Person.of(one), f"{one.name} holds on"
    if table.roll(
        label, _grip(person.athletics), at_least(HOLD_ON), ship=ship, station=one.station
    ):
        table.say("{who} holds on as {ship} vents.", Tone.GOOD, who=one, ship=ship)
    else:
        person.fate, person.hours_left = Fate.LOST, None
        table.say("{who} is pulled from {ship} into vacuum.", Tone.ALARM, who=one, ship=ship)


def _after_luck(table: Table, ship: Ship, one: Crew, amount: int) -> int:
    person = Person.of(one)
    most = min(person.luck, amount)
    needed = max(0, person.damage + amount - OUT_AT + 1)
    spent = most and table.ask(
        LUCK,
        among=range(most + 1),
        prompt=f"{one.name} faces {amount} damage, on top of {person.damage}. Spend how much Luck?",
        ship=ship,
        station=one.station,
        tactic=lambda: needed if needed <= most else 0,
    )
    if spent:
        person.luck -= spent
        table.say("{who} of {ship} spends {n} Luck.", who=one, ship=ship, n=spent)
    return amount - spent


def wound(table: Table, ship: Ship, one: Crew, amount: int, body: Body | None = None) -> None:
    person, label = Person.of(one), f"where {one.name} is hit"
    body = body or table.roll(label, D6, body_part, ship=ship, station=one.station)
    amount = _after_luck(table, ship, one, amount)
    if amount <= 0:
        return
    before = getattr(person.wounds, body)
    setattr(person.wounds, body, before + amount)
    person.damage += amount
    text = "{who} of {ship} takes {n} to the {body}" + ("." if person.able else ", and is out.")
    table.say(text, Tone.BAD, who=one, ship=ship, n=amount, body=body)
    if before + amount < OUT_AT:
        return
    if body is Body.HEAD:
        _die(table, ship, one)
    elif body is Body.TORSO and person.hours_left is None:
        label = f"hours left to {one.name}"
        hours = person.hours_left = table.roll(label, dice(1, 4), face, ship=ship, follows=True)
        text = "{who} dies in {time} unless stabilised."
        table.say(text, Tone.ALARM, who=one, time=count(hours, "hour"))
    elif body is not Body.TORSO and before < OUT_AT:
        person.limbs_lost.append(body.value)
        table.say("{who} loses the {body}.", Tone.ALARM, who=one, body=body)


def _die(table: Table, ship: Ship, one: Crew) -> None:
    person = Person.of(one)
    person.fate, person.hours_left = Fate.DEAD, None
    table.say("{who} of {ship} dies.", Tone.ALARM, who=one, ship=ship)


@when_time_passes(Topic.HULL)
def bleed(table: Table, before: float, after: float) -> None:
    for ship in table.ships:
        for one in ship.crew:
            person = Person.of(one)
            if person.hours_left is not None and person.aboard:
                person.hours_left = max(0, round(person.hours_left - (after - before), 4))
                if not person.hours_left:
                    _die(table, ship, one)


def condition(person: Person) -> str:
    """How someone is, or nothing if they are unhurt."""
    if not person.aboard:
        return person.fate.value
    if person.hours_left is not None:
        return f"dying, {duration(person.hours_left)}"
    return "out" if not person.able else f"hurt {person.damage}/{OUT_AT}" * bool(person.damage)


def aboard(ship: Ship) -> list[Crew]:
    return [one for one in ship.crew if Person.of(one).aboard]


def _nobody(game: Game, ship: Ship) -> str | None:
    return None if aboard(ship) else f"{ship.name} has no named crew aboard."


@action("crew hurt", Topic.HULL, asks=[WHO, AMOUNT, WHERE], also=[LUCK], impossible=_nobody)
def hurt(table: Table, ship: Ship) -> None:
    """Wound a crew member."""
    one = table.ask(WHO, among=aboard(ship))
    wound(table, ship, one, table.ask(AMOUNT), table.ask(WHERE))


def _dying(ship: Ship) -> list[Crew]:
    return [one for one in aboard(ship) if Person.of(one).hours_left is not None]


def _nobody_dying(game: Game, ship: Ship) -> str | None:
    return None if _dying(ship) else f"Nobody on {ship.name} is dying."


@action("crew stabilise", Topic.HULL, asks=[WHO], impossible=_nobody_dying)
def stabilise(table: Table, ship: Ship) -> None:
    """Stop a torso wound from killing."""
    one = table.ask(WHO, among=_dying(ship))
    Person.of(one).hours_left = None
    table.say("{who} of {ship} is stable.", Tone.GOOD, who=one, ship=ship)


@action("crew heal", Topic.HULL, asks=[WHO, AMOUNT], impossible=_nobody)
def heal(table: Table, ship: Ship) -> None:
    """Heal a crew member, worst wound first. A lost limb stays lost."""
    one = table.ask(WHO, among=aboard(ship))
    person = Person.of(one)
    amount = min(person.damage, table.ask(AMOUNT, default=max(1, min(person.damage, 100))))
    person.damage -= amount
    for _ in range(amount):
        worst = max(Body, key=lambda body: getattr(person.wounds, body))
        setattr(person.wounds, worst, max(0, getattr(person.wounds, worst) - 1))
    if person.wounds.torso < OUT_AT:
        person.hours_left = None
    text = "{who} of {ship} heals {n}, which leaves {left}."
    table.say(text, Tone.GOOD, who=one, ship=ship, n=amount, left=person.damage)
