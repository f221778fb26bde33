"""Whole screens as plain data: all that any renderer is given."""

from typing import NamedTuple

from shipboard.model.journal import Tone
from shipboard.views.panels import Cell, Panel, Place, Step


class Cast(NamedTuple):
    """A roll, for screens that draw the dice themselves."""

    label: str
    faces: tuple[int, ...]
    dice: str
    result: str
    working: str


class LogLine(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN
    entry: int = 0
    undone: bool = False
    roll: Cast | None = None


class Masthead(NamedTuple):
    """The top line: whose console this is, the other ships, the date and the purse."""

    name: Cell
    summary: str
    others: tuple[Cell, ...]
    date: Cell
    purse: Cell


class Dashboard(NamedTuple):
    masthead: Masthead
    panels: tuple[tuple[Place, Panel], ...]


class Card(NamedTuple):
    """One ship on the combat screen."""

    panel: Panel
    side: int
    ship: str


class Battle(NamedTuple):
    masthead: Masthead
    heading: Cell
    rail: tuple[Step, ...]
    cards: tuple[Card, ...]
    panels: tuple[Panel, ...]
