"""The game's tables. Their entries are in `tables/`."""

from typing import Annotated

from shipboard.api import Between, Catalog, Game, Item, fixed
from shipboard_dmd.terms import BRIDGE, Area

Rating = Annotated[int, Between(0, 6)]


@fixed
class Preset(Item):
    gate_core: Rating = 1
    armor: Rating = 1
    electronics: Rating = 1
    thrusters: Rating = 1
    guns: Rating = 0
    ordnance: Rating = 0
    quarters: Rating = 1
    hold: Rating = 1
    shields: bool = False
    price: Annotated[int, Between(0, 10**12)] = 0


@fixed
class Price(Item):
    amount: Annotated[int, Between(0, 10**9)] = 0


@fixed
class Time(Item):
    weeks: Annotated[int, Between(1, 10)] = 1


@fixed
class Post(Item):
    place: Area = BRIDGE


SHIPS = Catalog("ships", Preset, __file__)
PRICES = Catalog("prices", Price, __file__, closed=True)
TIMES = Catalog("times", Time, __file__, closed=True)
STATIONS = Catalog("stations", Post, __file__, closed=True)


def price(game: Game, slug: str) -> int:
    return PRICES.get(game, slug).amount


def nucs(amount: int) -> str:
    """A sum in this game's money, whatever the campaign's own."""
    return f"{amount:,} nucs"
