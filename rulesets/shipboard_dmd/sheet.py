"""What Dark Matter Drifter records about a ship, its crew, a fight and the campaign."""

from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Any

from shipboard.api import (
    Amount,
    Between,
    CampaignSheet,
    Count,
    CrewSheet,
    Factory,
    FightSheet,
    Ref,
    ShipSheet,
    record,
)
from shipboard_dmd.catalogs import SHIPS, Rating
from shipboard_dmd.terms import COMPONENTS, DESTROYED, HITS, INTACT, Area, Boost, Goal, State

OUT_AT = 6

Skill = Annotated[int, Between(0, 4)]


class Service(StrEnum):
    """What a spare ship is doing."""

    NONE = "none"
    FLEET = "fleet"
    STORED = "stored"


@record
class Damage:
    gate_core: State = INTACT
    armor: State = INTACT
    electronics: State = INTACT
    thrusters: State = INTACT
    guns: State = INTACT
    ordnance: State = INTACT
    quarters: State = INTACT
    hold: State = INTACT


class Condition:
    """A ship's fitted components, sorted by their damage. Ships in the same state share one."""

    def __init__(self, states: dict[Area, State]) -> None:
        self.intact, self.damaged, self.breached, self.destroyed = (
            frozenset(part for part in states if states[part] is state) for state in State
        )
        self.harmed = tuple(part for part in states if states[part] is not INTACT)
        self.hits = sum(map(HITS.__getitem__, states.values()))
        self.standing = self.intact | self.damaged | self.breached
        """What a hit can still harm."""


@lru_cache(maxsize=1 << 14)
def _condition(*pairs: Any) -> Condition:
    """Takes each component's rating and then its state, in the order of `COMPONENTS`."""
    each = zip(COMPONENTS, pairs[::2], pairs[1::2], strict=True)
    return Condition({part: state for part, rating, state in each if rating})


@record
class Repair:
    ticks: Annotated[int, Between(0, 100)] = 0
    """Weeks of work done on the present job."""
    hours: Amount = 0
    """Work done towards the next tick."""
    booked: list[Area] = Factory(list)


@record
class Sheet(ShipSheet):
    class_: Annotated[str | None, SHIPS] = None
    gate_core: Rating = 1
    armor: Rating = 1
    electronics: Rating = 1
    thrusters: Rating = 1
    guns: Rating = 1
    ordnance: Rating = 1
    quarters: Rating = 1
    hold: Rating = 1
    shields: bool = False
    capital: bool = False

    position: Count = 0
    banked: Count = 0
    """Position won this round, which is added when it ends."""
    goal: Goal | None = None
    custom_goal: str = ""
    quarry: Ref | None = None
    """The one enemy that it means to board or scuttle, if not just any."""
    rigged: Area | None = None
    boost: Boost | None = None

    officers: Count = 0
    passengers: Count = 0
    troops: Count = 0
    min_crew: Count = 0
    docked: bool = False
    near_planet: bool = False

    price: Count = 0
    debt: Count = 0
    instalment: Count = 0
    debt_since: Amount = 0
    service: Service = Service.NONE
    service_since: Amount = 0

    damage: Damage = Factory(Damage)
    repair: Repair = Factory(Repair)
    targets: dict[Area, Ref] = Factory(dict)
    """The enemy at which each weapon last fired."""

    def state(self, part: Area) -> State:
        state: State = self.damage.__dict__[part]
        return state

    def rating(self, part: Area) -> int:
        """Damage lowers no rating, but a destroyed component counts as 0, like an absent one."""
        return 0 if self.damage.__dict__[part] is DESTROYED else self.__dict__[part]

    def works(self, part: Area) -> bool:
        """Whether it is fully working: intact, or jury-rigged for this round."""
        return self.rating(part) > 0 and (self.state(part) is INTACT or self.rigged is part)

    def condition(self) -> Condition:
        damage = self.damage
        return _condition(
            self.gate_core, damage.gate_core,
            self.armor, damage.armor,
            self.electronics, damage.electronics,
            self.thrusters, damage.thrusters,
            self.guns, damage.guns,
            self.ordnance, damage.ordnance,
            self.quarters, damage.quarters,
            self.hold, damage.hold,
        )  # fmt: skip

    def harmed(self) -> tuple[Area, ...]:
        return self.condition().harmed


class Fate(StrEnum):
    NONE = "none"
    LOST = "lost"
    DEAD = "dead"


_PRESENT = Fate.NONE


@record
class Wounds:
    head: Count = 0
    torso: Count = 0
    arm: Count = 0
    leg: Count = 0


@record
class Person(CrewSheet):
    piloting: Skill = 0
    gunnery: Skill = 0
    computer: Skill = 0
    engineering: Skill = 0
    athletics: Skill = 0
    luck: Count = 0
    damage: Count = 0
    fate: Fate = Fate.NONE
    hours_left: Amount | None = None
    """Until a torso wound kills, unless it is stabilised."""
    limbs_lost: list[str] = Factory(list)
    wounds: Wounds = Factory(Wounds)

    @property
    def aboard(self) -> bool:
        return self.fate is _PRESENT

    @property
    def able(self) -> bool:
        return self.damage < OUT_AT and self.fate is _PRESENT


@record
class Engagement(FightSheet):
    """`fight.step` counts Computer as 0, then two attacks for each ship in `order`."""

    order: list[Ref] = Factory(list)

    def for_players(self) -> "Engagement":
        return Engagement(list(self.order))


@record
class Accounts(CampaignSheet):
    owed: Count = 0
    """Bills that the purse could not meet, and debt left over from a sale."""

    def for_players(self) -> "Accounts":
        return Accounts(self.owed)
