"""The game's tables. Their entries are in `tables/`."""

from enum import StrEnum
from typing import Annotated

from shipboard.api import Between, Catalog, Count, Item, fixed

ID = "ftl"

MAIN_DRIVE = "drive"
FTL_DRIVE = "ftl"
FIRE_CONTROL = "fire-control"
SCREEN = "screen"
BATTERIES = {f"battery-{size}": size for size in (4, 3, 2, 1)}

MAX_THRUST = 8
MOST_OF_A_KIND = 100
MOST_MASS = 100_000

Mass = Annotated[int, Between(1, MOST_MASS)]
Thrust = Annotated[int, Between(0, MAX_THRUST)]
Few = Annotated[int, Between(0, MOST_OF_A_KIND)]
BatteryClass = Annotated[int, Between(1, 4)]


class Role(StrEnum):
    """Which of the two allowances of mass a ship is built to."""

    WARSHIP = "warship"
    MERCHANT = "merchant"


@fixed
class System(Item):
    mass: Count = 0


@fixed
class Design(Item):
    role: Role = Role.WARSHIP
    mass: Mass = 40
    hull: Mass = 20
    thrust: Thrust = 4
    ftl: bool = True
    screens: Few = 0
    fire_controls: Few = 1
    batteries: tuple[BatteryClass, ...] = ()


SYSTEMS = Catalog("systems", System, __file__)
DESIGNS = Catalog("designs", Design, __file__)
