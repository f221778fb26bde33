"""The ship's record sheet. Positions stay on the table, with the miniatures."""

from enum import StrEnum
from itertools import accumulate
from typing import Annotated

from shipboard.api import Amount, Count, Factory, Ref, ShipSheet, record
from shipboard_ftl.catalogs import (
    BATTERIES,
    FIRE_CONTROL,
    FTL_DRIVE,
    MAIN_DRIVE,
    SCREEN,
    SYSTEMS,
    BatteryClass,
    Few,
    Mass,
    Role,
    Thrust,
)

ROWS = 4


class Status(StrEnum):
    PRESENT = "present"
    WARMING = "warming"
    JUMPED = "jumped"
    DESTROYED = "destroyed"


@record
class Turn:
    """What a ship has used up since the turn began."""

    thrust: Count = 0
    fired: list[BatteryClass] = Factory(list)
    targets: list[Ref] = Factory(list)
    parties: Count = 0
    tried: list[str] = Factory(list)
    """Systems that damage control has failed to restore."""
    declared: bool = False
    moved: bool = False
    """Whether a failed jump or an arrival was its whole move."""
    wasted: bool = False
    excused: bool = False
    """Whether the GM let it declare a jump despite the ban. That lasts until it jumps."""


@record
class Sheet(ShipSheet):
    role: Role = Role.WARSHIP
    mass: Mass = 40
    hull: Mass = 20
    damage: Count = 0
    status: Status = Status.PRESENT
    velocity: Amount = 0

    thrust: Thrust = 4
    ftl: bool = True
    advanced_ftl: bool = False
    screens: Few = 0
    fire_controls: Few = 1
    batteries: list[BatteryClass] = Factory(list)
    gear: Annotated[list[str], SYSTEMS] = Factory(list)
    """Systems that the campaign has added to the table."""
    other_mass: Count = 0
    """Extra arcs, and anything else that counts against the allowance."""
    hangars: Count = 0

    lost: Annotated[list[str], SYSTEMS] = Factory(list)
    """One entry for each loss, so the main drive can be here twice."""
    turn: Turn = Factory(Turn)

    def carries(self, system: str) -> int:
        """How many of a system are fitted, lost or not."""
        if system in BATTERIES:
            return self.batteries.count(BATTERIES[system])
        if system == FIRE_CONTROL:
            return self.fire_controls
        if system == SCREEN:
            return self.screens
        if system == MAIN_DRIVE:
            return min(self.thrust, 1)
        return int(self.ftl) if system == FTL_DRIVE else self.gear.count(system)

    @property
    def fitted(self) -> dict[str, int]:
        """Each system and its number, in the order that threshold checks roll for them."""
        systems = (MAIN_DRIVE, FTL_DRIVE, FIRE_CONTROL, SCREEN, *BATTERIES, *self.gear)
        return {system: number for system in systems if (number := self.carries(system))}

    def losses(self, system: str) -> int:
        return min(self.lost.count(system), self.carries(system) * (1 + (system == MAIN_DRIVE)))

    def working(self, system: str) -> int:
        """A main drive at half thrust still works."""
        losses = self.lost.count(system)
        return max(0, self.carries(system) - (losses // 2 if system == MAIN_DRIVE else losses))

    @property
    def guns(self) -> list[int]:
        """The classes of the working batteries, heaviest first."""
        guns = sorted(self.batteries, reverse=True)
        for slug in self.lost:
            if (size := BATTERIES.get(slug, 0)) in guns:
                guns.remove(size)
        return guns

    @property
    def broken(self) -> list[str]:
        return [system for system in dict.fromkeys(self.lost) if self.losses(system)]

    @property
    def rows(self) -> list[int]:
        """The boxes in each row. Spare ones go in the later rows."""
        each, spare = divmod(self.hull, ROWS)
        return [each + (row >= ROWS - spare) for row in range(ROWS)]

    @property
    def marked(self) -> list[int]:
        """The boxes crossed off in each row."""
        ends = zip(self.rows, accumulate(self.rows), strict=True)
        return [max(0, min(size, self.damage - end + size)) for size, end in ends]

    @property
    def on_table(self) -> bool:
        return self.status in (Status.PRESENT, Status.WARMING)

    @property
    def ready_to_jump(self) -> bool:
        return self.status is Status.WARMING and not self.turn.declared

    @property
    def excused(self) -> bool:
        return self.status is Status.WARMING and self.turn.excused
