"""A page: one whole screen, which draws itself as lines and takes keys one at a time.

Pages are plain objects on one Textual widget. A key is dealt with in full before the next is
read, so typing ahead can never land in a prompt that has not yet taken the focus.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from shipboard.drawing.text import Line
from shipboard.views.panels import Cell

if TYPE_CHECKING:
    from shipboard.tui.app import ShipboardApp


class Click(NamedTuple):
    x: int
    y: int
    target: Cell | str | int | None


class Page:
    """A key is its character if it has one (`d`, `:`), and else its name (`enter`, `space`)."""

    def __init__(self, app: ShipboardApp) -> None:
        self.app = app

    def draw(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def press(self, key: str) -> None:
        raise NotImplementedError

    def paste(self, text: str) -> None:
        """Pasted text is never taken for hotkeys."""

    def click(self, click: Click) -> None:
        if isinstance(click.target, str):
            self.press({"esc": "escape"}.get(click.target, click.target))

    def wheel(self, click: Click, lines: int) -> None:
        self.press("down" if lines > 0 else "up")

    def opened(self) -> None:
        """Called once the page's first frame is on screen."""

    def get_ready(self) -> Iterator[None]:
        """Nobody is pressing keys, so do ahead what the next one may need.

        It yields wherever a key may come first, and is then abandoned.
        """
        return iter(())

    def poll(self) -> bool:
        """Look for outside changes, twice a second. True if there is something new to draw."""
        return False

    def closed(self) -> None:
        """Called when the page leaves the stack, or the program ends."""
