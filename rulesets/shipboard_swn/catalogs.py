"""The game's tables. Their entries are in `tables/`."""

from enum import StrEnum
from typing import Annotated

from shipboard.api import Between, Catalog, Count, Factory, Item, Misfit, Refusal, fixed, notation

BEST_DRIVE = 6

Price = Annotated[int, Between(0, 10**10)]
Bonus = Annotated[int, Between(-100, 100)]
Load = Annotated[float, Between(-1000, 1000)]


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


class Department(StrEnum):
    BRIDGE = "bridge"
    GUNNERY = "gunnery"
    ENGINEERING = "engineering"
    COMMS = "comms"
    CAPTAIN = "captain"
    GENERAL = "general"


@fixed
class Hull(Item):
    class_: Size = Size.FRIGATE
    cost: Price = 0
    speed: Bonus | None = None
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

    cost: Price = 0
    power: Load = 0
    mass: Load = 0
    hardpoints: Count = 0
    scales: tuple[str, ...] = ()
    min_class: Size = Size.FIGHTER
    max_class: Size = Size.CAPITAL
    tech_level: Count = 4
    repeats: bool = False
    built_in: bool = False
    sold: bool = True

    ac: Bonus = 0
    hp: Bonus = 0
    speed: Bonus = 0

    rating: Annotated[int, Between(0, BEST_DRIVE)] = 0
    drills: bool = True

    damage: str = ""
    ap: Count = 0
    clumsy: bool = False
    flak: bool = False
    cloud: bool = False
    ammo: Annotated[int, Between(0, 1000)] = 0
    round_cost: Price = 0

    def __post_init__(self) -> None:
        try:
            if self.damage:
                notation(self.damage)
        except Refusal as refusal:
            raise Misfit(str(refusal), "damage") from None


@fixed
class Order(Item):
    """A combat action."""

    department: Department = Department.GENERAL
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
ORDERS = Catalog("orders", Order, __file__, closed=True)
CRISES = Catalog("crises", CrisisKind, __file__, closed=True)


@fixed
class Stock(Item):
    hull: Annotated[str, HULLS] = "free-merchant"
    drive: Annotated[str, DRIVES] = "drive-1"
    crew: Count = 1
    skill: Bonus = 0
    to_hit: Bonus | None = None
    cp: Annotated[int, Between(0, 20)] = 4
    weapons: Annotated[tuple[str, ...], WEAPONS] = ()
    defenses: Annotated[tuple[str, ...], DEFENSES] = ()
    fittings: dict[Annotated[str, FITTINGS], Annotated[int, Between(1, 1000)]] = Factory(dict)
    magazines: dict[str, Count] = Factory(dict)


SHIPS = Catalog("ships", Stock, __file__)
