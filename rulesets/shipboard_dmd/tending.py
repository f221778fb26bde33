"""Wounds between fights: how people are, who is dying, and tending them."""

from shipboard.api import (
    Choice,
    Crew,
    Game,
    Number,
    Option,
    Ship,
    Table,
    Tone,
    Topic,
    action,
    duration,
    or_else,
    when_time_passes,
)
from shipboard_dmd.sheet import OUT_AT, Person
from shipboard_dmd.wounds import LUCK, Body, die, wound

WHO: Choice[Crew] = Choice("name", "Who?", lambda game, ship: ship.crew)
AMOUNT = Number("amount", "How much damage?", 1, 100, default=1)
WHERE: Choice[Body | None] = Choice(
    "where",
    "Where?",
    [*Body, None],
    default=None,
    show=or_else(Option("roll", "Roll a d6")),
)


@when_time_passes(Topic.HULL)
def bleed(table: Table, before: float, after: float) -> None:
    for ship in table.ships:
        for one in ship.crew:
            person = Person.of(one)
            if person.hours_left is not None and person.aboard:
                person.hours_left = max(0, round(person.hours_left - (after - before), 4))
                if not person.hours_left:
                    die(table, ship, one)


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


def warn_of_dying(table: Table, ship: Ship) -> None:
    """Said before the question that lets time pass, while it can still be cancelled."""
    for one in _dying(ship):
        text = "{who} of {ship} is dying. To save them, first: crew stabilise"
        table.warn(text, who=one, ship=ship)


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
