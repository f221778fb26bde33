"""The game's tables. Their entries are in `tables/`."""

from enum import StrEnum
from typing import Annotated

from shipboard.api import Between, Catalog, Count, Item, fixed, limits

ID = "living-stars"


class Harm(StrEnum):
    """The types of damage. They are labels, with no effects of their own."""

    CRUSH = "crush"
    PIERCE = "pierce"
    BURN = "burn"
    WARP = "warp"


class Jumps(StrEnum):
    NEVER = "never"
    GATE = "gate"
    DRIVE = "drive"


class Atmosphere(StrEnum):
    SAFE = "safe"
    DANGEROUS = "dangerous"
    BARRED = "barred"


@fixed
class Craft(Item):
    crew: str = ""
    spaces: Count = 5
    jumps: Jumps = Jumps.NEVER
    atmosphere: Atmosphere = Atmosphere.SAFE
    needs_dock: bool = False


class Trip(StrEnum):
    ORBIT = "orbit"
    SYSTEM = "system"
    JUMP = "jump"


class Unit(StrEnum):
    HOURS = "hours"
    DAYS = "days"
    WEEKS = "weeks"

    @property
    def hours(self) -> int:
        return {Unit.HOURS: 1, Unit.DAYS: 24, Unit.WEEKS: 168}[self]


@fixed
class Route(Item):
    """`time` is dice or a plain number. `barred` lists the craft that cannot fly it."""

    kind: Trip = Trip.SYSTEM
    time: str = "2d6"
    unit: Unit = Unit.DAYS
    cost: Count = 0
    barred: tuple[str, ...] = ()


class Strikes(StrEnum):
    CRAFT = "craft"
    EVERYONE = "everyone"
    EACH = "each"
    TIME = "time"


@fixed
class Hazard(Item):
    face: Annotated[int, Between(1, limits.SIDES)] = 6
    strikes: Strikes = Strikes.CRAFT
    die: Annotated[int, Between(1, limits.SIDES)] = 6
    damage: Harm = Harm.CRUSH


CRAFT = Catalog("craft", Craft, __file__)
ROUTES = Catalog("routes", Route, __file__)
HAZARDS = Catalog("hazards", Hazard, __file__)
ENCOUNTERS = Catalog("encounters", Item, __file__)
EVENTS = Catalog("events", Item, __file__)
