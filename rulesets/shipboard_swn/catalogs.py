"""The game's tables. Their entries are in `tables/`."""

from enum import StrEnum
from typing import Annotated

from shipboard.api import Between, Catalog, Count, Factory, Item, fixed

BEST_DRIVE = 6


class Size(StrEnum):
    """A hull's class."""

    FIGHTER = "fighter"
    FRIGATE = "frigate"
    CRUISER = "cruiser"
    CAPITAL = "capital"

    @property
    def rank(self) -> int:
        return _RANKS[self]


_RANKS = {size: rank for rank, size in enumerate(Size)}


@fixed
class Hull(Item):
    class_: Size = Size.FRIGATE
    cost: Count = 0
    speed: int | None = None
    armor: Count = 0
    hp: Count = 1
    min_crew: Count = 1
    max_crew: Count = 1
    ac: Count = 10
    power: Count = 0
    mass: Count = 0
    hardpoints: Count = 0

    @property
    def station(self) -> bool:
        return self.speed is None


@fixed
class Gear(Item):
    """A weapon, defense, drive or fitting. `ac`, `hp` and `speed` add to the hull's."""

    cost: Count = 0
    power: float = 0
    mass: float = 0
    hardpoints: Count = 0
    scales: tuple[str, ...] = ()
    min_class: Size = Size.FIGHTER
    max_class: Size = Size.CAPITAL
    tech_level: Count = 4
    repeats: bool = False
    built_in: bool = False
    sold: bool = True

    ac: int = 0
    hp: int = 0
    speed: int = 0

    rating: Annotated[int, Between(0, BEST_DRIVE)] = 0
    drills: bool = True

    damage: str = ""
    ap: Count = 0
    clumsy: bool = False
    flak: bool = False
    cloud: bool = False
    ammo: Count = 0
    round_cost: Count = 0


@fixed
class Order(Item):
    """A combat action."""

    department: str = "general"
    cp: Count = 0
    difficulty: Count = 0
    once: bool = False


@fixed
class CrisisKind(Item):
    face: Count = 0
    acute: bool = False


HULLS = Catalog("hulls", Hull, __file__)
WEAPONS = Catalog("weapons", Gear, __file__)
DEFENSES = Catalog("defenses", Gear, __file__)
DRIVES = Catalog("drives", Gear, __file__)
FITTINGS = Catalog("fittings", Gear, __file__)
ORDERS = Catalog("orders", Order, __file__)
CRISES = Catalog("crises", CrisisKind, __file__)


@fixed
class Stock(Item):
    hull: Annotated[str, HULLS] = "free-merchant"
    drive: Annotated[str, DRIVES] = "drive-1"
    crew: Count = 1
    skill: int = 0
    to_hit: int | None = None
    cp: Count = 4
    weapons: Annotated[tuple[str, ...], WEAPONS] = ()
    defenses: Annotated[tuple[str, ...], DEFENSES] = ()
    fittings: dict[str, Annotated[int, Between(1, 1000)]] = Factory(dict)
    magazines: dict[str, Count] = Factory(dict)


SHIPS = Catalog("ships", Stock, __file__)
