"""What Worlds in the Dark records about a ship, its crew and the campaign."""

from enum import StrEnum
from typing import Annotated

from shipboard.api import (
    Amount,
    Between,
    CampaignSheet,
    Component,
    Condition,
    Count,
    CrewSheet,
    Factory,
    Ref,
    ShipSheet,
    record,
)
from shipboard_witd.catalogs import CLASSES, EDGES, FLAWS, MAX_QUALITY, ORIGINS, RELATIONS, UPGRADES

MAX_UPKEEP = 4
FULL_LOAD = 2
BOXES = ("impaired", "disabled", "scuttled")


class Kind(StrEnum):
    """The rows of the crisis table, in order."""

    UPGRADE = "upgrade"
    ENGINES = "engines"
    LIFE_SUPPORT = "life_support"
    SENSORS = "sensors"
    HULL = "hull"
    SYSTEMS = "systems"

    @property
    def words(self) -> str:
        return self.replace("_", " ")


class Severity(StrEnum):
    NONE = "none"
    MINOR = "minor"
    MAJOR = "major"
    CATASTROPHIC = "catastrophic"

    @property
    def rank(self) -> int:
        return _SEVERITIES.index(self)


_SEVERITIES = list(Severity)


class Fate(StrEnum):
    NONE = "none"
    INOPERABLE = "inoperable"
    DESTROYED = "destroyed"


class Transponder(StrEnum):
    OFF = "off"
    ON = "on"
    FALSE = "false"


@record
class Crises:
    upgrade: Severity = Severity.NONE
    engines: Severity = Severity.NONE
    life_support: Severity = Severity.NONE
    sensors: Severity = Severity.NONE
    hull: Severity = Severity.NONE
    systems: Severity = Severity.NONE

    def __getitem__(self, kind: Kind) -> Severity:
        severity: Severity = getattr(self, kind)
        return severity

    def __setitem__(self, kind: Kind, severity: Severity) -> None:
        setattr(self, kind, severity)

    def active(self) -> list[Kind]:
        """Worst first."""
        kinds = (kind for kind in Kind if self[kind] is not Severity.NONE)
        return sorted(kinds, key=lambda kind: -self[kind].rank)


@record
class Repair:
    ticks: Count = 0


@record
class Sheet(ShipSheet):
    class_: Annotated[str, CLASSES] = "scout"
    quality: Annotated[int, Between(0, MAX_QUALITY)] = 1
    upkeep: Annotated[int, Between(0, MAX_UPKEEP)] = 0

    origin: Annotated[str | None, ORIGINS] = None
    former_owner: str = ""
    relations: Annotated[str | None, RELATIONS] = None
    flaw: Annotated[str | None, FLAWS] = None
    edge: Annotated[str | None, EDGES] = None
    creditor: str = ""
    keeper: str = ""
    """The one person whom a Finicky ship obeys."""
    keeper_ashore: bool = False
    setup_used: bool = False

    impaired: bool = False
    disabled: bool = False
    scuttled: bool = False
    hours_left: Amount | None = None
    fate: Fate = Fate.NONE
    armor_marked: bool = False
    troubled: str = ""
    """The upgrade that the present upgrade crisis is about."""

    warp_fuel: Count = 0
    out_of_fuel: bool = False
    salvos: Annotated[int, Between(0, FULL_LOAD)] = 0
    railgun_charged: bool = True

    passive: bool = False
    transponder: Transponder = Transponder.ON
    false_name: str = ""
    coasting: bool = False
    stealth: bool = False
    jamming: bool = False

    upgrades: Annotated[list[Component], UPGRADES] = Factory(list)
    crises: Crises = Factory(Crises)
    repair: Repair = Factory(Repair)
    patches: dict[str, str] = Factory(dict)
    """Emergency repairs, each with its note: by crisis kind, damage box or upgrade."""
    locks: dict[Ref, bool] = Factory(dict)

    def owns(self, upgrade: str) -> bool:
        return any(part.kind == upgrade for part in self.upgrades)

    def works(self, part: Component) -> bool:
        return part.working or key_of(part) in self.patches

    def has(self, upgrade: str) -> bool:
        """A broken upgrade gives no benefit."""
        return any(part.kind == upgrade and self.works(part) for part in self.upgrades)

    def set_condition(self, part: Component, condition: Condition) -> None:
        """Whatever happens to an upgrade undoes its patch."""
        part.condition = condition
        self.patches.pop(key_of(part), None)

    def set_box(self, box: str, *, marked: bool) -> None:
        setattr(self, box, marked)
        self.patches.pop(box, None)

    @property
    def marked(self) -> list[str]:
        """The damage boxes, least first."""
        return [box for box in BOXES if getattr(self, box)]

    @property
    def broken(self) -> list[Component]:
        return [part for part in self.upgrades if not part.working]

    def feels(self, kind: Kind) -> Severity:
        """A crisis's effects: none while it is patched, and a catastrophe has a major's."""
        if kind in self.patches:
            return Severity.NONE
        return Severity.MAJOR if self.crises[kind] is Severity.CATASTROPHIC else self.crises[kind]

    @property
    def wrecked(self) -> bool:
        return self.scuttled or self.fate is not Fate.NONE

    @property
    def adrift(self) -> bool:
        return self.feels(Kind.ENGINES) is Severity.MAJOR

    @property
    def blind(self) -> bool:
        return self.feels(Kind.SENSORS) is Severity.MAJOR

    @property
    def crashed(self) -> bool:
        """All Systems Red."""
        return self.feels(Kind.SYSTEMS) is Severity.MAJOR

    @property
    def armor_ready(self) -> bool:
        return self.has("armor") and not self.armor_marked

    @property
    def threat(self) -> str:
        """What every roll that relies on the ship risks. Only the worse box counts."""
        if self.disabled and "disabled" not in self.patches:
            return "a catastrophe"
        return "a major crisis" if self.impaired and "impaired" not in self.patches else ""


def key_of(part: Component) -> str:
    return f"{part.kind}:{part.label}" if part.label else part.kind


@record
class Person(CrewSheet):
    stress: Count = 0
    conditions: list[str] = Factory(list)


@record
class Setting(CampaignSheet):
    players: Annotated[int, Between(1, 20)] = 4
    grudges: dict[str, Count] = Factory(dict)
    known_grudges: dict[str, Count] = Factory(dict)
    """What the crew still take a faction's grudges to be, after a secret change."""

    def for_players(self) -> "Setting":
        known = self.grudges | self.known_grudges
        return Setting(self.players, {faction: n for faction, n in known.items() if n})
