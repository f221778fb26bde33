"""Who works each station, and the dice that it rolls."""

from functools import cache

from attrs import frozen

from shipboard.api import Crew, Pool, Ship, Table, Throw, dice
from shipboard_dmd.sheet import Person, Sheet
from shipboard_dmd.terms import (
    DESTROYED,
    ELECTRONICS,
    GUNS,
    INTACT,
    ORDNANCE,
    THRUSTERS,
    Area,
    Boost,
    Station,
)


class Duty:
    """One of the 2d6 rolls that a station makes."""

    def __init__(self, label: str, station: Station, skill: str, part: Area, boost: Boost) -> None:
        self.label, self.station, self.skill = label, station, skill
        self.part, self.boost = part, boost
        self.field = part.value
        """Where a sheet keeps the component's rating, and its damage the state."""
        self.post = station.value
        self.pool = cache(self._pool)

    def _pool(self, rating: int, skill: int, team: bool, boosted: bool, faulty: bool) -> Pool:
        helped = "boosted" if boosted else "teamwork" if team and self is not HELM else ""
        edge = bool(helped) - faulty
        note = " but ".join(filter(None, [helped, "damaged" * faulty]))
        bonuses = (self.skill.title(), skill), (str(self.part), rating)
        return dice(2 + abs(edge), 6, *bonuses, keep=2 * edge, note=note)


INITIATIVE = Duty("initiative", Station.COMPUTERS, "computer", ELECTRONICS, Boost.INITIATIVE)
DEFENCE = Duty("defence", Station.COMPUTERS, "computer", ELECTRONICS, Boost.COMPUTERS)
HELM = Duty("helm", Station.HELM, "piloting", THRUSTERS, Boost.HELM)
FIRE_GUNS = Duty("guns", Station.GUNS, "gunnery", GUNS, Boost.GUNS)
FIRE_ORDNANCE = Duty("ordnance", Station.ORDNANCE, "gunnery", ORDNANCE, Boost.ORDNANCE)
DUTIES = (HELM, FIRE_GUNS, FIRE_ORDNANCE, DEFENCE, INITIATIVE)


@frozen
class Score:
    """Impact is the higher of the two dice that are kept, and location the lower."""

    total: int
    impact: int
    location: int

    def __str__(self) -> str:
        return f"{self.total}, Impact {self.impact}"


def score(throw: Throw) -> Score:
    return Score(throw.total, throw.high, throw.low)


def hands(ship: Ship, station: Station) -> list[Crew]:
    """The named crew who are at a station and fit to work it."""
    return [one for one in ship.crew if one.station == station and Person.of(one).able]


def manning(ship: Ship, post: str, skill: str) -> tuple[int, bool] | None:
    """The best skill at a station and whether a team works it, or None if nobody does."""
    if not ship.crew:
        return ship.skill, False
    found = None
    for one in ship.crew:
        if one.station == post and (person := Person.of(one)).able:
            level = getattr(person, skill)
            found = (max(level, found[0]), True) if found else (level, False)
    return found


def pool_for(ship: Ship, sheet: Sheet, duty: Duty) -> Pool | None:
    """The station's dice, or None if it is unmanned or its component is absent or destroyed."""
    rating, state = getattr(sheet, duty.field), getattr(sheet.damage, duty.field)
    if not rating or state is DESTROYED:
        return None
    skill, team = ship.skill, False
    if ship.crew:
        if not (crew := manning(ship, duty.post, duty.skill)):
            return None
        skill, team = crew
    faulty = state is not INTACT and sheet.rigged is not duty.part
    return duty.pool(rating, skill, team, sheet.boost is duty.boost, faulty)


def roll_station(table: Table, ship: Ship, sheet: Sheet, duty: Duty, pool: Pool) -> Score:
    """A boost serves for one roll."""
    if sheet.boost is duty.boost:
        sheet.boost = None
    return table.roll(duty.label, pool, score, ship=ship, station=duty.station)


def is_armed(ship: Ship, sheet: Sheet) -> bool:
    return bool(pool_for(ship, sheet, FIRE_GUNS) or pool_for(ship, sheet, FIRE_ORDNANCE))
