"""What Living Stars records about a craft, its journey and the people aboard."""

from enum import StrEnum
from typing import Annotated

from shipboard.api import Amount, Between, Count, CrewSheet, Factory, ShipSheet, record
from shipboard_living_stars.catalogs import CRAFT, Harm, Trip

DAY = 24


@record
class Damage:
    crush: Count = 0
    pierce: Count = 0
    burn: Count = 0
    warp: Count = 0

    def __getitem__(self, harm: Harm) -> int:
        points: int = getattr(self, harm)
        return points

    def __setitem__(self, harm: Harm, points: int) -> None:
        setattr(self, harm, points)

    @property
    def total(self) -> int:
        return sum(self[harm] for harm in Harm)

    @property
    def words(self) -> str:
        """`7 burn, 2 warp`."""
        return ", ".join(f"{self[harm]} {harm}" for harm in Harm if self[harm])


class Incident(StrEnum):
    ENCOUNTER = "encounter"
    EVENT = "event"


class Landing(StrEnum):
    DOCK = "dock"
    GROUND = "ground"
    DANGEROUS = "dangerous"


@record
class Journey:
    """The latest journey. Its times are hours aboard, counted from the launch."""

    under_way: bool = False
    kind: Trip = Trip.SYSTEM
    origin: str = ""
    destination: str = ""
    length: Amount = 0
    done: Amount = 0
    hazard: str = ""
    landing: Landing = Landing.DOCK
    encounter: Amount | None = None
    event: Amount | None = None
    encounter_met: bool = False
    event_met: bool = False
    in_jump: bool = False

    def hour_of(self, incident: Incident) -> float | None:
        hour: float | None = getattr(self, incident)
        return None if hour is None else min(hour, self.length)

    def has_met(self, incident: Incident) -> bool:
        met: bool = getattr(self, f"{incident}_met")
        return met

    def ahead(self) -> dict[Incident, float]:
        """The incidents still to come, each with its hour."""
        hours = {incident: self.hour_of(incident) for incident in Incident}
        return {i: hour for i, hour in hours.items() if hour is not None and not self.has_met(i)}


@record
class Sheet(ShipSheet):
    class_: Annotated[str, CRAFT] = "boat"
    location: str = ""
    fuel_free: bool = False
    """Whether it runs on something other than frags, such as sails."""
    powered_down: bool = False
    hours_aboard: Amount = 0
    max_damage: Annotated[int, Between(1)] | None = None
    damage: Damage = Factory(Damage)
    fixtures: dict[str, Count] = Factory(dict)
    """Those beyond the standard ones, each with the spaces that it takes."""
    journey: Journey = Factory(Journey)

    @property
    def wrecked(self) -> bool:
        return self.max_damage is not None and self.damage.total >= self.max_damage


@record
class Person(CrewSheet):
    score: Annotated[int, Between(1, 20)] | None = None
    """What a d20 must not exceed when this person pilots."""
    damage: Damage = Factory(Damage)
