"""A question or a roll that waits for the table, as plain data."""

from enum import Enum, auto
from typing import NamedTuple

from shipboard.model.records import Ref


class Asking(Enum):
    TEXT = auto()
    NUMBER = auto()
    CHOICE = auto()
    YES_NO = auto()
    ROLL = auto()


class Option(NamedTuple):
    """`key` is what a command would say. `text` explains the option while it is selected."""

    key: str
    label: str
    detail: str = ""
    text: str = ""
    aliases: tuple[str, ...] = ()


class Prompt(NamedTuple):
    """`default` is what a bare Enter answers: None if nothing, and on a roll the kept faces.

    The options of a TEXT prompt are only suggestions. One that takes `several` is answered with
    any number of them, with commas between.
    """

    asking: Asking
    name: str
    text: str
    default: str | None = None
    options: tuple[Option, ...] = ()
    hint: str = ""
    ship: Ref | None = None
    station: str = ""
    several: bool = False
