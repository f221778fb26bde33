"""The stations, their skills, and the dice that they roll."""

from functools import cache
from typing import NamedTuple

from shipboard.api import Crew, Pool, Ship, Throw, dice
from shipboard_dmd.sheet import Person
from shipboard_dmd.terms import ELECTRONICS, GUNS, ORDNANCE, THRUSTERS, Area, Boost, Station

SKILL_AT = {
    Station.COMPUTERS.value: "computer",
    Station.HELM.value: "piloting",
    Station.GUNS.value: "gunnery",
    Station.ORDNANCE.value: "gunnery",
    Station.ENGINEERING.value: "engineering",
}


class Duty:
    """One of the 2d6 rolls that a station makes."""

    def __init__(self, label: str, station: Station, part: Area, boost: Boost) -> None:
        self.label, self.station, self.part, self.boost = label, station, part, boost
        self.field = part.value
        """Where a sheet keeps the component's rating, and its damage the state."""
        self.post = station.value
        self.pool = cache(self._pool)

    def _pool(self, rating: int, skill: int, team: bool, boosted: bool, faulty: bool) -> Pool:
        helped = "boosted" if boosted else "teamwork" if team and self is not HELM else ""
        edge = bool(helped) - faulty
        note = " but ".join(filter(None, [helped, "damaged" * faulty]))
        bonuses = (SKILL_AT[self.post].title(), skill), (str(self.part), rating)
        return dice(2 + abs(edge), 6, *bonuses, keep=2 * edge, note=note)


INITIATIVE = Duty("initiative", Station.COMPUTERS, ELECTRONICS, Boost.INITIATIVE)
DEFENCE = Duty("defence", Station.COMPUTERS, ELECTRONICS, Boost.COMPUTERS)
HELM = Duty("helm", Station.HELM, THRUSTERS, Boost.HELM)
FIRE_GUNS = Duty("guns", Station.GUNS, GUNS, Boost.GUNS)
FIRE_ORDNANCE = Duty("ordnance", Station.ORDNANCE, ORDNANCE, Boost.ORDNANCE)
DUTIES = (HELM, FIRE_GUNS, FIRE_ORDNANCE, DEFENCE, INITIATIVE)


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
