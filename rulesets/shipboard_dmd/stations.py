"""Who works each station, and the dice that it rolls."""

from functools import lru_cache
from typing import NamedTuple

from shipboard.api import Crew, Pool, Ship, Table, Throw, dice
from shipboard_dmd.sheet import Person, Sheet
from shipboard_dmd.terms import DESTROYED, INTACT, Area, Boost, Station


class Duty(NamedTuple):
    """One of the 2d6 rolls that a station makes."""

    label: str
    station: Station
    skill: str
    part: Area
    boost: Boost


INITIATIVE = Duty("initiative", Station.COMPUTERS, "computer", Area.ELECTRONICS, Boost.INITIATIVE)
DEFENCE = Duty("defence", Station.COMPUTERS, "computer", Area.ELECTRONICS, Boost.COMPUTERS)
HELM = Duty("helm", Station.HELM, "piloting", Area.THRUSTERS, Boost.HELM)
GUNS = Duty("guns", Station.GUNS, "gunnery", Area.GUNS, Boost.GUNS)
ORDNANCE = Duty("ordnance", Station.ORDNANCE, "gunnery", Area.ORDNANCE, Boost.ORDNANCE)
DUTIES = (HELM, GUNS, ORDNANCE, DEFENCE, INITIATIVE)
WEAPONS = (GUNS, ORDNANCE)


class Score(NamedTuple):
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


def manning(ship: Ship, station: Station, skill: str) -> tuple[int, bool] | None:
    """The best skill at a station and whether a team works it, or None if nobody does."""
    if not ship.crew:
        return ship.skill, False
    skills = [getattr(Person.of(one), skill) for one in hands(ship, station)]
    return (max(skills), len(skills) > 1) if skills else None


def pool_for(ship: Ship, duty: Duty) -> Pool | None:
    """The station's dice, or None if it is unmanned or its component is absent or destroyed."""
    sheet, part = Sheet.of(ship), duty.part
    rating, state = getattr(sheet, part), getattr(sheet.damage, part)
    if not rating or state is DESTROYED or not (crew := manning(ship, duty.station, duty.skill)):
        return None
    faulty = state is not INTACT and sheet.rigged is not part
    return _pool(duty, rating, crew, sheet.boost is duty.boost, faulty)


@lru_cache(maxsize=4096)
def _pool(duty: Duty, rating: int, crew: tuple[int, bool], boosted: bool, faulty: bool) -> Pool:
    skill, team = crew
    helped = "boost" if boosted else "team" if team and duty is not HELM else ""
    edge = bool(helped) - faulty
    if edge:
        note = f"Advantage: {helped}" if helped else "Disadvantage: damage"
    else:
        note = f"{helped} cancels damage" if helped else ""
    bonuses = (duty.skill.title(), skill), (str(duty.part), rating)
    return dice(2 + abs(edge), 6, *bonuses, keep=2 * edge, note=note)


def roll_station(table: Table, ship: Ship, duty: Duty, pool: Pool) -> Score:
    """A boost serves for one roll."""
    sheet = Sheet.of(ship)
    if sheet.boost is duty.boost:
        sheet.boost = None
    return table.roll(duty.label, pool, score, ship=ship, station=duty.station)


def is_armed(ship: Ship) -> bool:
    return bool(pool_for(ship, GUNS) or pool_for(ship, ORDNANCE))
