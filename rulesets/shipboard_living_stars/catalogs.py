"""The game's tables. Their entries are in `tables/`."""

import re
from enum import StrEnum
from typing import Annotated

from shipboard.api import (
    Between,
    Catalog,
    Count,
    Item,
    Misfit,
    Pool,
    Refusal,
    fixed,
    limits,
    notation,
)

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


CRAFT = Catalog("craft", Craft, __file__)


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


def read_time(text: str) -> Pool | int:
    """Dice, or a time that never varies."""
    return int(text) if re.fullmatch("0*[1-9][0-9]{0,8}", text.strip()) else notation(text)


@fixed
class Route(Item):
    """`time` is dice or a plain number. `barred` lists the craft that cannot fly it."""

    kind: Trip = Trip.SYSTEM
    time: str = "2d6"
    unit: Unit = Unit.DAYS
    cost: Count = 0
    barred: Annotated[tuple[str, ...], CRAFT] = ()
    hidden: bool = False

    def __post_init__(self) -> None:
        try:
            read_time(self.time)
        except Refusal as refusal:
            raise Misfit(str(refusal), "time") from None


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


ROUTES = Catalog("routes", Route, __file__)
HAZARDS = Catalog("hazards", Hazard, __file__)
ENCOUNTERS = Catalog("encounters", Item, __file__)
EVENTS = Catalog("events", Item, __file__)
