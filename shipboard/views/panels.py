"""Panels as plain data. A ruleset says what to show; renderers decide how much room it gets."""

from enum import StrEnum
from typing import NamedTuple

from shipboard.model.journal import Tone
from shipboard.model.words import quote


class Cell(NamedTuple):
    """A few words. One with a `field`, `actions` or a `hint` can be selected.

    `+` and `-` nudge the field, or run `more` and `less` where those are given. Enter shows the
    hint and offers the actions, which are command lines. `ship` names whose cell it is, if that
    is not the panel's own ship.
    """

    text: str
    tone: Tone = Tone.PLAIN
    field: str = ""
    actions: tuple[str, ...] = ()
    hint: str = ""
    more: str = ""
    less: str = ""
    ship: str = ""

    @property
    def selectable(self) -> bool:
        return bool(self.field or self.actions or self.hint or self.more)

    def nudge(self, *, up: bool) -> str:
        """The command for `+` or `-`, if there is one."""
        added = self.field and f"add {quote(self.field)} {1 if up else -1}"
        return (self.more if up else self.less) or added


class Row(NamedTuple):
    """Cells side by side, wrapped if need be. An `extra` row appears only where there is room."""

    cells: tuple[Cell, ...]
    right: Cell | None = None
    extra: bool = False
    gm: bool = False


class Track(NamedTuple):
    """A few pips, counted one by one: upkeep, fuel, a row of hull boxes."""

    cell: Cell
    filled: int
    size: int
    tone: Tone = Tone.ACCENT
    large: bool = False


class Gauge(NamedTuple):
    """A bar, for amounts too many to count."""

    cell: Cell
    value: float
    size: float
    tone: Tone = Tone.ACCENT
    extra: bool = False


class Dial(NamedTuple):
    """A clock: a round face where there is room, else a bar."""

    cell: Cell
    ticks: int
    size: int


class Mark(NamedTuple):
    """Something at a place on a scale: a band of range, a day of a journey."""

    cell: Cell
    at: int
    glyph: str = "◆"


class Bands(NamedTuple):
    """Ranges, nearest first: a scope where there is room, else a strip."""

    bands: tuple[Cell, ...]
    marks: tuple[Mark, ...] = ()


class Timeline(NamedTuple):
    """A journey of `length` steps, of which `done` have gone by."""

    start: Cell
    end: Cell
    length: int
    done: int
    marks: tuple[Mark, ...] = ()


class Zone(StrEnum):
    """The piece of the ship's picture that a part colours."""

    ENGINES = "engines"
    CORE = "core"
    HOLD = "hold"
    GUNS = "guns"
    TUBES = "tubes"
    QUARTERS = "quarters"
    SENSORS = "sensors"
    HULL = "hull"


class Part(NamedTuple):
    """`harm` runs from 0 (sound) to 3 (destroyed). `state` is the game's word for it."""

    cell: Cell
    zone: Zone
    harm: int = 0
    state: str = ""
    full: str = ""
    """The label to use in place of the cell's text where there is room."""


class Schematic(NamedTuple):
    """A ship coloured by damage. An `extra` one appears only where its picture fits."""

    parts: tuple[Part, ...]
    extra: bool = False


class Pull(NamedTuple):
    cell: Cell
    value: int
    banked: int = 0
    side: int = 1


class Tug(NamedTuple):
    """A tug-of-war between two ships, or a race of bars among more."""

    pulls: tuple[Pull, ...]


class Hex(NamedTuple):
    """A place on the map, counted from 0. Hexes are flat-topped; odd columns sit lower."""

    column: int
    row: int
    cell: Cell
    glyph: str = "○"


class HexMap(NamedTuple):
    """Drawn around `centre` when it does not all fit. `reach` lists the hexes to light."""

    columns: int
    rows: int
    places: tuple[Hex, ...]
    centre: tuple[int, int] = (0, 0)
    routes: tuple[tuple[tuple[int, int], tuple[int, int]], ...] = ()
    reach: frozenset[tuple[int, int]] = frozenset()


Block = Row | Track | Gauge | Dial | Bands | Timeline | Schematic | Tug | HexMap


class Place(StrEnum):
    """Where a panel goes. Small screens page through the last three in one spot."""

    HULL = "hull"
    UPKEEP = "upkeep"
    REPAIR = "repair"
    SENSORS = "sensors"
    MAP = "map"
    SIDE = "side"


class Panel(NamedTuple):
    """Put the vital rows first: a panel that runs out of room scrolls."""

    title: str
    blocks: tuple[Block, ...]
    note: Cell | None = None
    tone: Tone = Tone.PLAIN


class Step(NamedTuple):
    """One stop on the combat screen's rail. `short` serves on a narrow screen."""

    label: str
    short: str
    done: bool = False
    current: bool = False


def row(*cells: Cell | str | None, right: Cell | str | None = None, extra: bool = False) -> Row:
    """A row of the cells that are not None or empty."""
    kept = tuple(Cell(cell) if isinstance(cell, str) else cell for cell in cells if cell)
    return Row(kept, Cell(right) if isinstance(right, str) else right, extra)


def invitation(text: str, *actions: str, right: str = "", extra: bool = False) -> Row:
    """A way to add something. It says nothing of the ship, so players are not shown it."""
    price = Cell(right, Tone.DIM) if right else None
    return Row((Cell(text, Tone.DIM, actions=actions),), price, extra, gm=True)


def aside(text: str) -> Row:
    """A quiet remark, shown where there is room."""
    return Row((Cell(text, Tone.DIM),), extra=True)


def box(marked: bool, label: str) -> str:
    return f"{'■' if marked else '□'} {label}"


def check(met: bool, label: str) -> Cell:
    """An item of a checklist."""
    return Cell(f"{'✓' if met else '·'} {label}", Tone.GOOD if met else Tone.DIM)


def pips(filled: int, size: int) -> str:
    """`●●○○`, or plain figures when there are too many to count by eye."""
    if max(filled, size) > 10 or filled < 0:
        return f"{filled}/{size}"
    return "●" * filled + "○" * (size - filled) or "–"
