"""What every mode has in common."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from shipboard.drawing.text import Line
from shipboard.tui.editor import Editor

if TYPE_CHECKING:
    from shipboard.engine.pending import Pending
    from shipboard.tui.modes.conversation import Conversation
    from shipboard.tui.pages.table import TablePage


class Foot(NamedTuple):
    """What a mode shows: a list under the log, the prompt's lines, and the key bar."""

    menu: list[Line]
    lines: list[Line]
    hints: list[tuple[str, str]]


class Mode:
    """While a mode is open it takes every key, so typing never fires a hotkey."""

    def __init__(self, page: TablePage) -> None:
        self.page = page
        self.editor = Editor()

    @property
    def conversation(self) -> Conversation | None:
        """The mode itself, if it is an action asking its questions."""
        return None

    def draw(self, width: int, menu_width: int, menu_height: int) -> Foot:
        raise NotImplementedError

    def press(self, key: str) -> None:
        raise NotImplementedError

    def on_enter(self) -> Pending | str | None:
        """What Enter would play just now: a command, or a copy of the action in progress."""
        return None

    def pass_on(self, key: str) -> None:
        """Give a key to the prompt that has just opened, if it could be part of an answer."""
        if (asking := self.page.asking) and not asking.error and asking.takes(key):
            asking.press(key)

    def choose(self, index: int) -> None:
        """An option was clicked."""

    def typed(self) -> None:
        """The editor's text has changed."""

    def paste(self, text: str) -> None:
        self.editor.insert(text.strip())
        self.typed()

    def closed(self) -> None:
        """The mode has given way to another, or to none."""
