"""What happened: one entry for each action, undo, redo or hand edit."""

from enum import StrEnum
from typing import Any

from shipboard.model.records import Factory, Ref, fixed

OVERRIDE = "Override: {reason}"
"""The line that marks a rule which the GM set aside."""


class Tone(StrEnum):
    """How a piece of text should feel. Themes choose the colours."""

    PLAIN = "plain"
    DIM = "dim"
    STRONG = "strong"
    ACCENT = "accent"
    GOOD = "good"
    WARN = "warn"
    BAD = "bad"
    ALARM = "alarm"


class Audience(StrEnum):
    ABOARD = "aboard"
    """Players hear it only if every ship that it concerns is theirs."""
    ALL = "all"
    GM = "gm"


@fixed
class Line:
    """Something said. It stays a template, so that names can be changed or withheld later."""

    text: str
    values: dict[str, str] = Factory(dict)
    refs: dict[str, Ref] = Factory(dict)
    tone: Tone = Tone.PLAIN
    audience: Audience = Audience.ABOARD
    money: int = 0


@fixed
class Rolled:
    """A roll, made before the line numbered `at`."""

    label: str
    dice: str
    faces: list[int]
    working: str = ""
    result: str = ""
    ship: Ref | None = None
    typed: bool = False
    nudge: int = 0
    at: int = 0


@fixed
class Answer:
    name: str
    text: str
    ship: Ref | None = None


@fixed
class Change:
    """One value of the campaign file, before and after. None means that the key is absent.

    `place` is where the key stands among its neighbours, on the side that has it.
    """

    path: list[Any]
    before: Any = None
    after: Any = None
    place: int = 0


class Kind(StrEnum):
    ACTION = "action"
    EDIT = "edit"
    UNDO = "undo"
    REDO = "redo"


@fixed
class Entry:
    """`undo`, `redo` and `paid` number the entries that are next in line once this one is made.

    An undo or redo names the action that it concerns in `target`. `digest` is the CRC-32 of the
    campaign file that was written with the entry. `known` has the players' name for each thing in
    the lines that is not their ship, or "" if it was hidden.
    """

    number: int
    time: str = ""
    kind: Kind = Kind.ACTION
    command: str = ""
    ship: Ref | None = None
    secret: bool = False
    override: bool = False
    target: int = 0
    undo: int = 0
    redo: int = 0
    paid: int = 0
    digest: int = 0
    known: dict[Ref, str] = Factory(dict)
    lines: list[Line] = Factory(list)
    rolls: list[Rolled] = Factory(list)
    answers: list[Answer] = Factory(list)
    changes: list[Change] = Factory(list)
