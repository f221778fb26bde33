"""The game's tables. Their entries are in `tables/`."""

from enum import StrEnum
from typing import Annotated

from shipboard.api import Between, Catalog, Count, Item, Ship, Table, Tone, fixed

MAX_QUALITY = 6


@fixed
class ShipClass(Item):
    scale: Count = 1
    clock: Count = 6
    step: Count | None = None
    restock: Count | None = None
    ownable: bool = True
    atmosphere: str = ""
    brig: str = ""
    hangars: str = ""


class Rarity(StrEnum):
    COMMON = "common"
    RARE = "rare"
    RESTRICTED = "restricted"


@fixed
class Upgrade(Item):
    """A `labelled` upgrade is of a kind that the crew names, so a ship can have several."""

    rarity: Rarity = Rarity.COMMON
    labelled: bool = False


CLASSES = Catalog("classes", ShipClass, __file__)
UPGRADES = Catalog("upgrades", Upgrade, __file__)


@fixed
class Pick(Item):
    """An option at creation, with the faces of the d6 that choose it."""

    faces: tuple[int, ...] = ()


@fixed
class Origin(Pick):
    """What a ship was built as. An `enemy` is offered by `ship add`, and never at creation."""

    class_: Annotated[str, CLASSES] = "scout"
    quality: Annotated[int, Between(0, MAX_QUALITY)] = 1
    upgrades: Annotated[tuple[str, ...], UPGRADES] = ()
    enemy: bool = False


@fixed
class Owner(Pick):
    upgrades: Annotated[tuple[str, ...], UPGRADES] = ()


@fixed
class Relations(Pick):
    cash_each: Count = 0
    grudges: Count = 0
    serves: bool = False


@fixed
class Trouble:
    name: str
    effect: str = ""
    needs: str = ""


@fixed
class Crisis(Item):
    minor: Trouble = Trouble("Minor crisis")
    major: Trouble = Trouble("Major crisis")


ORIGINS = Catalog("origins", Origin, __file__)
OWNERS = Catalog("owners", Owner, __file__)
RELATIONS = Catalog("relations", Relations, __file__)
FLAWS = Catalog("flaws", Pick, __file__)
EDGES = Catalog("edges", Pick, __file__)
CRISES = Catalog("crises", Crisis, __file__, closed=True)
BANDS = Catalog("bands", Item, __file__, closed=True)
LORE = Catalog("lore", Item, __file__)


def remind(table: Table, ship: Ship, lore: str) -> None:
    """Give a rule that has no number in it, where it applies."""
    table.say("{text}", Tone.DIM, text=LORE.get(table, lore).text, ship=ship)
