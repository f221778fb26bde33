"""The game's words: components and their states, stations and goals."""

from collections.abc import Sequence
from enum import StrEnum
from typing import TypeVar

from shipboard.api import Choice, Tone, slugify

T = TypeVar("T")

PLAIN, STRONG, ACCENT, GOOD = Tone.PLAIN, Tone.STRONG, Tone.ACCENT, Tone.GOOD

WEEK = 7 * 24
MONTH = 4 * WEEK
QUARTER = 3 * MONTH


class _Titled(StrEnum):
    def __str__(self) -> str:
        return self.value.replace("_", " ").title()


class Area(_Titled):
    """The eight components, and the bridge, which can be hit but is not one."""

    GATE_CORE = "gate_core"
    ARMOR = "armor"
    ELECTRONICS = "electronics"
    THRUSTERS = "thrusters"
    GUNS = "guns"
    ORDNANCE = "ordnance"
    QUARTERS = "quarters"
    HOLD = "hold"
    BRIDGE = "bridge"


# Members are named here too, since a forecast cannot afford to look them up on their enum.
GATE_CORE, ARMOR, ELECTRONICS, THRUSTERS, GUNS, ORDNANCE, QUARTERS, HOLD, BRIDGE = Area
COMPONENTS = tuple(area for area in Area if area is not BRIDGE)
TARGETS = tuple(part for part in COMPONENTS if part is not ARMOR)


class State(StrEnum):
    INTACT = "intact"
    DAMAGED = "damaged"
    BREACHED = "breached"
    DESTROYED = "destroyed"


INTACT, DAMAGED, BREACHED, DESTROYED = State
HITS = {state: hits for hits, state in enumerate(State)}


class Station(_Titled):
    COMPUTERS = "computers"
    HELM = "helm"
    GUNS = "guns"
    ORDNANCE = "ordnance"
    ENGINEERING = "engineering"


class Boost(_Titled):
    """The rolls that an engineer can boost. Computers has two: its defence, and initiative."""

    HELM = "helm"
    GUNS = "guns"
    ORDNANCE = "ordnance"
    COMPUTERS = "computers"
    INITIATIVE = "initiative"


class Goal(_Titled):
    ESCAPE = "escape"
    BOARD = "board"
    SCUTTLE = "scuttle"
    CUSTOM = "custom"


ESCAPE, BOARD, SCUTTLE, CUSTOM = Goal


_SYNONYMS = (
    {"gate-core", "core", "gatecore"},
    {"bridge", "helm"},
    {"helm", "thrusters", "piloting", "pilot"},
    {"guns", "gunnery", "gunner"},
    {"computers", "computer", "electronics", "defence", "defense"},
    {"armor", "armour"},
    {"ordnance", "missiles", "magazine"},
    {"escape", "flee", "jump"},
    {"hit", "attacker"},
    {"miss", "defender", "dodge", "stopped"},
)


class Term(Choice[T]):
    """A choice that also knows the table's other words: `core` for the gate core."""

    def parse(self, text: str, among: Sequence[T]) -> T:
        word = slugify(text)
        keys = {slugify(option.key) for option in self.options(among)}
        meant = [key for group in _SYNONYMS if word in group for key in sorted(group & keys)]
        return super().parse(meant[0] if meant and word not in keys else text, among)
