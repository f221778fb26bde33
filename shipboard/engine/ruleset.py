"""A game, as it presents itself to the core."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar

from shipboard.engine.actions import Action
from shipboard.engine.catalog import Catalog
from shipboard.engine.declarations import Derived, PanelSource, Switch, Timer
from shipboard.model.campaign import Topic
from shipboard.model.sheets import CampaignSheet, CrewSheet, FightSheet, Sheet, ShipSheet

if TYPE_CHECKING:
    from shipboard.engine.combat import Combat
    from shipboard.engine.game import Game
    from shipboard.engine.table import Table
    from shipboard.model.ship import Crew, Ship

T = TypeVar("T")


class Glimpse(NamedTuple):
    """What the rules let players know of a ship that is not theirs.

    `name` is what they would call it, and `fields` are the attributes of its sheet that they see.
    """

    name: str
    facts: tuple[str, ...] = ()
    fields: tuple[str, ...] = ()


class Ruleset:
    """Subclass this, fill in what your game has, and put an instance on the entry point.

    The actions, panels, tables, switches, timers and derived values are gathered from the modules
    in `chapters`.
    """

    id: ClassVar[str]
    name: ClassVar[str]
    credit: ClassVar[str]
    currency: ClassVar[str]
    coin: ClassVar[str] = ""
    """One of the currency, where that is another word."""
    chapters: ClassVar[Sequence[ModuleType]]
    sheets: ClassVar[Sequence[type[Sheet]]]
    """A ShipSheet, and at most one each of CrewSheet, FightSheet and CampaignSheet."""

    combat: ClassVar[Combat | None] = None
    presets: ClassVar[Catalog[Any] | None] = None
    essentials: ClassVar[Sequence[str]] = ()
    """The fields asked of a ship that has no preset, or that borrows these rules."""

    stations: ClassVar[Sequence[str]] = ()
    station_synonyms: ClassVar[Mapping[str, Sequence[str]]] = {}
    """Other words for each station: `{"bridge": ("pilot", "helm")}`."""

    crew_essentials: ClassVar[Sequence[str]] = ()
    needs: ClassVar[Mapping[Topic, Sequence[Topic]]] = {}
    """The topics that each topic brings along when it is borrowed."""

    brings: ClassVar[Mapping[Topic, Sequence[str]]] = {}
    """Verbs, filed under other topics, that come along when a topic is borrowed."""

    synonyms: ClassVar[Mapping[str, str]] = {}
    """Other words for the game's verbs, taken but not listed: `{"sell": "fleet sell"}`."""

    aliases: ClassVar[Mapping[str, str]] = {}
    """The game's own names for core fields, such as `{"frags": "money"}`."""

    def __init__(self) -> None:
        self.actions = self._gather(Action)
        self.panels = self._gather(PanelSource)
        self.timers = self._gather(Timer)
        self.switches: list[Switch[Any]] = self._gather(Switch)
        self.derived: list[Derived[Any]] = self._gather(Derived)
        self.catalogs: list[Catalog[Any]] = self._gather(Catalog)
        self.sheet_classes: dict[type[Sheet], type[Sheet]] = {
            base: cls
            for base in (ShipSheet, CrewSheet, FightSheet, CampaignSheet)
            for cls in self.sheets
            if issubclass(cls, base)
        }
        owned: list[Any] = [*self.derived, *self.catalogs, *self.sheets]
        for part in owned:
            part.ruleset = self.id

    def _gather(self, kind: type[T]) -> list[T]:
        return gather(self.chapters, kind)

    @property
    def topics(self) -> set[Topic]:
        topics = {action.topic for action in self.actions} | {p.topic for p in self.panels}
        return topics | ({Topic.COMBAT} if self.combat else set())

    def outfit(self, table: Table, ship: Ship, preset: Any) -> None:
        """Copy a preset, an entry of `presets`, onto a new ship's blank sheet."""

    def launch(self, table: Table, ship: Ship, given: set[str]) -> None:
        """Finish a new ship, once the fields in `given` have been set on it."""

    def muster(self, table: Table, ship: Ship, person: Crew, *, joined: bool) -> None:
        """Keep a head count right, once a named person has joined the crew or left it."""

    def check(self, game: Game, ship: Ship) -> None:
        """Raise a Misfit if the sheet's values, each valid alone, cannot stand together."""

    def summary(self, game: Game, ship: Ship) -> str:
        """A few words to follow the ship's name."""
        return ""

    def crew_summary(self, game: Game, person: Crew) -> str:
        """A few words to follow a crew member's name."""
        return ""

    def hold(self, game: Game, ship: Ship) -> tuple[float, str] | None:
        """The ship's room for cargo and its unit, where the game counts it."""
        return None

    def glimpse(self, game: Game, observer: Ship, other: Ship) -> Glimpse | None:
        """What one of the players' ships knows of another ship. None if it is unaware of it."""
        return None


def gather(modules: Sequence[ModuleType], kind: type[T]) -> list[T]:
    """Each instance of `kind` that the modules hold, once, in the order written."""
    return [value for value in _held(tuple(modules)) if isinstance(value, kind)]


@cache
def _held(modules: tuple[ModuleType, ...]) -> list[object]:
    """Chapters import much the same names, so this is a fraction of their sum."""
    return list({id(v): v for module in modules for v in vars(module).values()}.values())
