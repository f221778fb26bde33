"""Who is aboard, and whose skill a check uses."""

from typing import NamedTuple

from shipboard.api import Crew, Ship
from shipboard_swn.sheet import Person, Sheet

Term = tuple[str, int]

DEPARTMENTS = ("bridge", "gunnery", "engineering", "comms", "captain")
SKILLS = dict(zip(DEPARTMENTS, ("pilot", "shoot", "fix", "program", "lead"), strict=True))
POSTS = {skill: department for department, skill in SKILLS.items()}
CALLINGS = {
    "bridge": ("pilot", "helm", "navigator"),
    "gunnery": ("gunner", "guns", "weapons"),
    "engineering": ("engineer", "mechanic"),
    "comms": ("communications", "sensors"),
    "captain": ("commander", "skipper"),
}


class Hand(NamedTuple):
    """Whoever makes a check: their level in the skill, and all that they add to the dice."""

    level: int
    terms: tuple[Term, ...]
    station: str = ""
    person: Crew | None = None

    @property
    def bonus(self) -> int:
        return sum(value for _, value in self.terms)

    @property
    def traits(self) -> Person:
        return Person.of(self.person) if self.person else _NOBODY


_NOBODY = Person()


def living(ship: Ship) -> list[Crew]:
    return [person for person in ship.crew if not Person.of(person).dead]


def hired(ship: Ship) -> int:
    """The crew who have no names, and draw wages."""
    return max(0, Sheet.of(ship).crew - len(living(ship)))


def fit_hands(ship: Ship) -> int:
    return max(0, hired(ship) - Sheet.of(ship).injured)


def working_bots(ship: Ship) -> int:
    sheet = Sheet.of(ship)
    return sheet.bots if sheet.bots and sheet.has("automation-support") else 0


def on_duty(ship: Ship) -> int:
    return len(living(ship)) + fit_hands(ship) + working_bots(ship)


def breathing(ship: Ship) -> int:
    """Everyone who uses up stores."""
    return len(living(ship)) + hired(ship) + Sheet.of(ship).passengers


def hand_of(ship: Ship, person: Crew | None, skill: str, attributes: str = "int") -> Hand:
    """A person with no numbers filled in uses the ship's flat skill, as the unnamed crew do."""
    station = person.station if person and person.station else POSTS[skill]
    if person is None or not (traits := Person.of(person)).described:
        return Hand(ship.skill, (("crew", ship.skill),), station, person)
    level: int = getattr(traits, skill)
    scores = {"int": traits.int_, "dex": traits.dex, "wis": traits.wis}
    best = max(attributes.split(), key=scores.__getitem__)
    terms = (skill.capitalize(), level), (best.capitalize(), scores[best])
    return Hand(level, terms, station, person)


def hand_for(ship: Ship, skill: str, attributes: str = "int") -> Hand:
    """Whoever holds the skill's station, or else the best aboard."""
    people = living(ship)
    for person in people:
        if person.station == POSTS[skill]:
            return hand_of(ship, person, skill, attributes)
    candidates: list[Crew | None] = [*people, *[None] * (not people or fit_hands(ship) > 0)]
    hands = (hand_of(ship, person, skill, attributes) for person in candidates)
    return max(hands, key=lambda hand: hand.bonus)


def quicker(traits: Person) -> Term:
    """The better of Int and Dex."""
    return ("Int", traits.int_) if traits.int_ >= traits.dex else ("Dex", traits.dex)


def best_skill(ship: Ship, person: Crew | None) -> Hand:
    """For a check that can use any fitting skill."""
    hands = (hand_of(ship, person, skill) for skill in POSTS)
    return max(hands, key=lambda hand: hand.level)


def summary(person: Crew) -> str:
    traits = Person.of(person)
    if traits.dead:
        return "dead"
    levels = {name: getattr(traits, name) for name in (*POSTS, "precognition")}
    facts = [f"{name.capitalize()}-{level}" for name, level in levels.items() if level >= 0]
    facts += ["Starfarer"] * bool(traits.starfarer) + ["Star Captain"] * bool(traits.star_captain)
    return " ".join(facts)
