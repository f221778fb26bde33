"""What Stars Without Number records about a ship, its crew and a fight."""

from enum import StrEnum
from typing import Annotated

from shipboard.api import (
    Amount,
    Between,
    Component,
    Count,
    CrewSheet,
    Factory,
    FightSheet,
    Ref,
    ShipSheet,
    fixed,
    record,
)
from shipboard_swn.catalogs import BEST_DRIVE, DEFENSES, DRIVES, FITTINGS, HULLS, WEAPONS

DAY = 24
WEEK = 7 * DAY
MONTH = 30 * DAY
YEAR = 365 * DAY

RIM = "rim"
DRIVE = "drive"

Level = Annotated[int, Between(-1, 4)]
"""A skill's level. Someone who lacks the skill has -1."""
Modifier = Annotated[int, Between(-5, 5)]
Focus = Annotated[int, Between(0, 2)]


class Fate(StrEnum):
    NONE = "none"
    HULK = "hulk"
    DESTROYED = "destroyed"


class Goal(StrEnum):
    FIGHT = "fight"
    DISABLE = "disable"
    ESCAPE = "escape"


class Observer(StrEnum):
    """What a ship's sensors count as. `ship` goes by its hull."""

    SHIP = "ship"
    OUTPOST = "outpost"
    STATION = "station"
    PLANET = "planet"


@fixed
class Crisis:
    """`due` is the round at whose end it strikes, and `about` the system or person at stake."""

    kind: str
    due: Count = 0
    about: str = ""


@record
class Job:
    """A repair that has been paid for: so many `hp` at a daily `rate`, or else a system."""

    hours: Amount = 0
    done: Amount = 0
    hp: Count = 0
    rate: Amount = 0
    system: str = ""
    jury_rig: bool = False

    @property
    def hp_left(self) -> int:
        return 0 if self.done >= self.hours else max(0, self.hp - int(self.done // DAY * self.rate))


@record
class Stance:
    """What a ship has done in this fight. The first group lapses when its turn comes round."""

    evasion: int = 0
    boost: int = 0
    aims: Count = 0
    aided: bool = False
    support: str = ""
    acted: dict[str, str] = Factory(dict)
    """The department in which each of the crew has acted, or `general`."""
    manned: list[str] = Factory(list)
    """The guns that have a gunner, in the order that they got one."""
    solutions: dict[Ref, int] = Factory(dict)

    initiative: int = 0
    crashed: Count = 0
    temporary_hp: Count = 0
    patches: Count = 0
    attackers: list[Ref] = Factory(list)
    used: dict[str, int] = Factory(dict)
    """The round in which each limited thing was last done."""
    deeds: dict[str, str] = Factory(dict)


@record
class Sheet(ShipSheet):
    hull: Annotated[str, HULLS] = "free-merchant"
    hp: Count = 20
    fate: Fate = Fate.NONE
    spike_drive: Annotated[str, DRIVES] = "drive-1"
    drive: Annotated[int, Between(-1, BEST_DRIVE)] = 1
    """The rating as it is now. Below 0 the drive is destroyed."""
    fuel: Count = 1

    star: str = ""
    region: str = RIM
    heading: str = ""
    arrives_in: Amount = 0
    carrier: Ref | None = None

    crew: Count = 1
    """Everyone who works the ship, the named crew included."""
    passengers: Count = 0
    sleepers: Count = 0
    bots: Count = 0
    injured: Count = 0
    recovery: Amount = 0

    consumed: Amount = 0
    """Person-days of stores used since the last resupply."""
    wages_due: Amount = 0
    since_maintenance: Amount = 0
    skipped: Annotated[int, Between(0, 1000)] = 0
    broken_down: bool = False

    dampers: bool = False
    avoiding: bool = False
    observer: Observer = Observer.SHIP
    mask: str = ""
    quarry: Ref | None = None
    behind: Amount = 0
    """The quarry's lead. The pursuer keeps it, as the quarry may not know of the chase."""
    scan_day: Count = 0

    to_hit: Annotated[int, Between(-100, 100)] | None = None
    cp_budget: Annotated[int, Between(0, 20)] = 4
    cp: Annotated[int, Between(-1000, 1000)] = 0
    goal: Goal = Goal.FIGHT
    target: Ref | None = None

    weapons: Annotated[list[Component], WEAPONS] = Factory(list)
    defenses: Annotated[list[Component], DEFENSES] = Factory(list)
    fittings: Annotated[list[Component], FITTINGS] = Factory(list)
    ammo: dict[str, Count] = Factory(dict)
    magazines: dict[str, Count] = Factory(dict)
    """Stores of ammunition beyond the one in each mount."""
    rigged: list[str] = Factory(list)
    crises: list[Crisis] = Factory(list)
    jobs: list[Job] = Factory(list)
    rutters: dict[str, float] = Factory(dict)
    """The hour at which each route was last charted, by the labels of its two hexes."""
    locks: dict[Ref, bool] = Factory(dict)
    passive: dict[Ref, bool] = Factory(dict)
    retry: dict[Ref, Amount] = Factory(dict)
    unmasked: list[Ref] = Factory(list)
    """The ships whose Sensor masks it has seen through."""
    scans: dict[str, int] = Factory(dict)
    """Questions answered on `scan_day` about each subject, or -1 after a failure."""
    escape: dict[Ref, Count] = Factory(dict)
    stance: Stance | None = None

    def owns(self, kind: str) -> int:
        return sum(part.count for part in self.defenses + self.fittings if part.kind == kind)

    def has(self, kind: str) -> int:
        """How many copies of a defense or fitting are working."""
        copies = 0
        for part in self.defenses + self.fittings:
            if part.kind == kind and part.working:
                copies += part.count
        return copies

    def suffers(self, kind: str) -> int:
        return sum(crisis.kind == kind for crisis in self.crises) if self.crises else 0

    @property
    def posture(self) -> Stance:
        """The stance, or outside a fight a blank one that is not kept."""
        return self.stance or Stance()

    @property
    def wrecked(self) -> bool:
        return self.fate is not Fate.NONE or self.hp == 0

    @property
    def damped(self) -> bool:
        return self.dampers and bool(self.has("emissions-dampers"))


@record
class Person(CrewSheet):
    pilot: Level = -1
    program: Level = -1
    fix: Level = -1
    shoot: Level = -1
    lead: Level = -1
    precognition: Level = -1
    int_: Modifier = 0
    dex: Modifier = 0
    wis: Modifier = 0
    attack: Annotated[int, Between(0, 20)] = 0
    save: Annotated[int, Between(1, 20)] = 15
    starfarer: Focus = 0
    star_captain: Focus = 0
    expert: bool = False
    warrior: bool = False
    dead: bool = False

    @property
    def described(self) -> bool:
        """Whether any of the numbers that a check uses has been filled in."""
        best = max(self.pilot, self.program, self.fix, self.shoot, self.lead)
        return best >= 0 or any((self.int_, self.dex, self.wis, self.attack))


@record
class Battle(FightSheet):
    order: list[Ref] = Factory(list)
    done: list[Ref] = Factory(list)
    acting: Ref | None = None
    drilling: dict[Ref, Count] = Factory(dict)
    """The round in which each ship began to enter a drill."""

    def for_players(self) -> "Battle":
        return Battle(list(self.order), list(self.done), self.acting)
