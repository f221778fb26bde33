"""What a drill would take: its difficulty, its time and its chance. Nothing here is rolled."""

from typing import NamedTuple

from shipboard.api import SHOW_ODDS, Choice, Game, Ship, at_least, chances, derived, percent
from shipboard_swn.checks import check_pool
from shipboard_swn.crew import Hand, Term, hand_for, living
from shipboard_swn.ratings import drive_of, hull_of
from shipboard_swn.rutters import Rutter
from shipboard_swn.sheet import DAY, Person, Sheet
from shipboard_swn.words import signed

BASE_DIFFICULTY = 7
ENTRY_HOURS = 0.5
ROUND_HOURS = 0.25

EMERGE: Choice[str] = Choice("emerge", "After a mishap, where does it come out?", quiet=True)


class Helm(NamedTuple):
    """Who and what takes the ship through."""

    hand: Hand
    precog: bool = False
    regulator: bool = True

    @property
    def doubling(self) -> Term:
        return "Starfarer", max(self.hand.level, 0) * (self.hand.traits.starfarer == 2)


class Course(NamedTuple):
    """`certain` says why no roll is needed, if none is. `hours` leaves out the entry."""

    hexes: int
    rutter: Rutter
    terms: tuple[Term, ...]
    hours: float
    entry: float
    certain: str
    risk: float

    @property
    def difficulty(self) -> int:
        return BASE_DIFFICULTY + sum(value for _, value in self.terms)

    @property
    def working(self) -> str:
        """`Difficulty 10: base 7, distance +1, trimmed +2`."""
        terms = "".join(f", {name} {signed(value)}" for name, value in self.terms if value)
        return f"Difficulty {self.difficulty}: base {BASE_DIFFICULTY}{terms or ', no modifiers'}"

    def outlook(self, game: Game) -> str:
        if self.certain:
            return "no roll"
        return f"mishap {percent(self.risk)}" if SHOW_ODDS(game) else ""


@derived("effective_drive")
def effective_drive(game: Game, ship: Ship) -> int:
    """The drive's rating, and 1 more in the hands of a Starfarer of level 2."""
    sheet = Sheet.of(ship)
    if sheet.drive < 1 or hull_of(game, ship).station:
        return 0
    return sheet.drive + (bool(ship.crew) and hand_for(ship, "pilot").traits.starfarer == 2)


def drill_range(game: Game, ship: Ship) -> int:
    """In hexes. No override takes it past the size of any map."""
    return max(0, min(effective_drive(game, ship), 20)) if drive_of(game, ship).drills else 0


def stranded(game: Game, ship: Ship) -> str | None:
    """Why a ship cannot move at all, if it cannot."""
    sheet = Sheet.of(ship)
    if hull_of(game, ship).station:
        return f"{ship.name} is a station, and has no drive."
    if sheet.wrecked:
        return f"{ship.name} is a wreck."
    if sheet.broken_down:
        return f"{ship.name} has broken down for want of maintenance."
    return None if effective_drive(game, ship) > 0 else f"The drive of {ship.name} is out."


def usual_helm(ship: Ship) -> Helm:
    """The chamber is used if there is a psychic aboard who can."""
    gifted = any(Person.of(person).precognition >= 2 for person in living(ship))
    chamber = bool(Sheet.of(ship).has("precognitive-nav-chamber"))
    return Helm(hand_for(ship, "pilot"), gifted and chamber)


def plan(
    game: Game,
    ship: Ship,
    helm: Helm,
    hexes: int,
    rutter: Rutter,
    *,
    trim: bool = False,
    rush: bool = False,
) -> Course:
    sheet, focus = Sheet.of(ship), helm.hand.traits.starfarer
    computed = rutter in (Rutter.MONTH, Rutter.YEAR) and bool(sheet.has("advanced-nav-computer"))
    terms = (
        (rutter.words, rutter.modifier),
        ("distance", hexes // 2),
        ("trimmed", 2 * trim),
        ("rushed", 2 * rush),
        ("nav computer", -2 * computed),
    )
    hours = 6 * DAY * hexes / (max(1, effective_drive(game, ship)) + trim) / (1 + (focus == 2))
    course = Course(hexes, rutter, terms, hours, ROUND_HOURS if rush else ENTRY_HOURS, "", 0)
    regulated = helm.regulator and not trim and rutter is not Rutter.NONE
    if course.difficulty <= 6:
        return course._replace(certain="it is routine")
    if regulated and sheet.has("drill-course-regulator") and hexes <= 2 * helm.hand.level:
        return course._replace(certain="the course regulator holds it")
    if focus and course.difficulty <= 10:
        return course._replace(certain="a Starfarer has the helm")
    if helm.precog and course.difficulty <= 9:
        return course._replace(certain="the precog sees the way")
    odds = chances(check_pool(ship, helm.hand, helm.doubling), at_least(course.difficulty))
    return course._replace(risk=odds.get(False, 0))
