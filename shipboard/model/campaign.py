"""A campaign as it stands."""

from dataclasses import field
from enum import StrEnum
from typing import Annotated, Any

from shipboard.model import limits
from shipboard.model.records import Amount, Between, Count, Factory, Ref, record
from shipboard.model.sheets import CampaignSheet, FightSheet
from shipboard.model.ship import Ship


class Topic(StrEnum):
    """What an action or panel is about. The first seven can be borrowed from another game."""

    HULL = "hull"
    UPKEEP = "upkeep"
    REPAIR = "repair"
    SENSORS = "sensors"
    TRAVEL = "travel"
    COMBAT = "combat"
    YARD = "yard"
    SHIPS = "ships"
    CREW = "crew"
    CLOCKS = "clocks"
    PURSE = "purse"
    TABLE = "table"


BORROWABLE = tuple(Topic)[:7]


@record
class Clock:
    id: Ref
    name: str
    size: Annotated[int, Between(1, limits.CLOCK_SIZE)] = 4
    ticks: Annotated[int, Between(0, limits.CLOCK_SIZE)] = 0
    hidden: bool = False


@record
class Contact:
    """Something on a ship's sensors: another ship, or just a name. The ruleset names the bands."""

    id: Ref
    seen_from: Ref
    name: str = ""
    ship: Ref | None = field(default=None, metadata={"vital": True})
    band: str = ""
    distance: Amount | None = None
    note: str = ""
    hidden: bool = False


@record
class Fighter:
    """A ship's place in a fight. `out` is empty while it fights, then says why it stopped."""

    ship: Ref
    side: Annotated[int, Between(1, limits.SHIPS)] = 1
    out: str = ""


@record
class Fight:
    """The latest fight, kept once it is over so that its result can be read."""

    fighters: list[Fighter] = Factory(list)
    round: Annotated[int, Between(1)] = 1
    step: Count = 0
    over: bool = False
    winner: Ref | None = None
    sheets: dict[str, FightSheet] = Factory(dict)


@record
class Campaign:
    ruleset: str
    title: str = ""
    money: int = 0
    hours: Amount = 0
    active: Ref | None = None
    borrowed: dict[Topic, str] = Factory(dict)
    rules: dict[str, Any] = Factory(dict)
    clocks: list[Clock] = Factory(list)
    contacts: list[Contact] = Factory(list)
    fight: Fight | None = None
    homebrew: dict[str, dict[str, dict[str, dict[str, Any]]]] = Factory(dict)
    """Table entries that this campaign adds or alters: by ruleset, table and slug."""
    sheets: dict[str, CampaignSheet] = Factory(dict)
    ships: dict[Ref, Ship] = Factory(dict)
