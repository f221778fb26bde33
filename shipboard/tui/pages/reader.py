"""Long text to scroll and search: help, a command's answer, or the whole log."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING

from shipboard.drawing import bars
from shipboard.drawing.frames import MARGIN, NO_LOG, frame, log_line
from shipboard.drawing.text import Line, Shade, beside, span, wrap
from shipboard.model.journal import Tone
from shipboard.model.words import count, fold
from shipboard.tui.editor import Editor
from shipboard.tui.page import Click, Page
from shipboard.views.screens import LogLine

if TYPE_CHECKING:
    from shipboard.storage.session import Session
    from shipboard.tui.app import ShipboardApp

_HINTS = [("↑↓", "Scroll"), ("pagedown", "Next page"), ("pageup", "Previous")]
_NO_MATCH = "Nothing matches."
_COLUMN = 76
_TERM = re.compile(r"\s*\S.{0,24}?\s{2,}|\s*")


@lru_cache(maxsize=512)
def _paragraph(line: LogLine, width: int) -> list[Line]:
    """A line laid out in columns has its first one lit, and wraps under the next."""
    term = found[0] if (found := _TERM.match(line.text)) else ""
    lead = span(term, Shade.TITLE if line.tone is Tone.PLAIN else line.tone)
    rest = span(line.text[len(term) :], line.tone)
    room = max(width - lead.width, 2)
    return beside([([[lead]], lead.width), (wrap([rest], room), room)])


class Reader(Page):
    """Typing narrows the text to the lines that hold every word typed."""

    forward = 1
    """Which way along the lines the down arrow goes."""

    def __init__(self, app: ShipboardApp, title: str, lines: list[LogLine]) -> None:
        super().__init__(app)
        self.title = title
        self.all = self.shown = lines
        self.search = Editor()
        self.offset = 0
        self.note = ""
        self._rows = 1

    def matching(self, lines: Iterable[LogLine]) -> Iterator[LogLine | None]:
        """Each line that matches, and None for each that does not."""
        words = fold(self.search.text).split()
        for line in lines:
            text = fold(line.text)
            yield line if all(word in text for word in words) else None

    def searched(self) -> None:
        self.shown = list(filter(None, self.matching(self.all)))

    def body(self, width: int, height: int) -> list[Line]:
        across = max(1, width // _COLUMN) if len(self.shown) > height else 1
        each = (width + 3) // across - 3
        shown = self.shown or [LogLine(_NO_MATCH, Tone.DIM)]
        body = [part for line in shown for part in _paragraph(line, each)]
        self._rows = height * across
        self.offset = max(0, min(self.offset, len(body) - self._rows))
        below = len(body) - self._rows - self.offset
        self.note = f"▼ {below} more" if below > 0 else ""
        tops = range(self.offset, self.offset + self._rows, height)
        return beside([(body[top : top + height], each) for top in tops], 3)

    def draw(self, width: int, height: int) -> list[Line]:
        self._rows = height - 4
        body = self.body(width - MARGIN, self._rows)
        title, more = [span(self.title, Shade.TITLE)], [span(self.note, Tone.WARN)]
        ghost = "" if self.search.text else " Type to search"
        sharing = getattr(self.app.pages[0], "sharing", None)
        badge = [span(f" {sharing.badge} ", Tone.ALARM)] if sharing and sharing.badge else None
        return [
            *frame(
                body, width, height - 2, title=title, note=badge, more=more if self.note else None
            ),
            [span(" / ", Tone.ACCENT), *self.search.draw(width - 4, ghost)],
            bars.key_bar(_HINTS, [("esc", "Close")], width),
        ]

    def press(self, key: str) -> None:
        steps = {"up": -1, "down": 1, "pageup": 1 - self._rows, "pagedown": self._rows - 1}
        if key in ("escape", "enter"):
            self.app.close()
        elif key in steps:
            self.offset = max(0, self.offset + steps[key] * self.forward)
        elif (self.search.text or key not in ("/", "?")) and self.search.press(key):
            self.offset = 0
            self.searched()

    def paste(self, text: str) -> None:
        self.search.insert(text)
        self.searched()

    def wheel(self, click: Click, lines: int) -> None:
        self.offset = max(0, self.offset + 3 * lines * self.forward)


class LogReader(Reader):
    """Newest at the bottom. It reads back through the journal only as far as the screen needs."""

    forward = -1

    def __init__(
        self, app: ShipboardApp, session: Session, source: Callable[[str], Iterator[LogLine | None]]
    ) -> None:
        """`source` gives the lines that might match a search, newest first. None is a pause."""
        super().__init__(app, "Log", [])
        self._source = source
        self._save = session.save
        self._job: asyncio.Task[None] | None = None
        self.searched()

    def searched(self) -> None:
        self.closed()
        self.shown, self._ended, self._snapshot = [], False, self._save.snapshot
        lines = self._source(self.search.text)
        self._lines = (
            found for line in lines for found in (self.matching([line]) if line else [None])
        )

    def poll(self) -> bool:
        """An open log gains new entries, and the players' loses what has just been hidden."""
        if moved := self._save.snapshot is not self._snapshot:
            self.searched()
        return moved

    def _read_on(self) -> Iterator[None]:
        while not self._ended and len(self.shown) < self.offset + self._rows:
            line = next(self._lines, False)
            self._ended = line is False
            if isinstance(line, LogLine):
                self.shown.append(line)
            yield

    def body(self, width: int, height: int) -> list[Line]:
        list(islice(self._read_on(), 4 * height if not self.search.text else 24))
        reading = not self._ended and len(self.shown) < self.offset + height
        if reading and (self._job is None or self._job.done()):
            self._job = self.app.in_slices(self._read_on())
        if self._ended:
            self.offset = max(0, min(self.offset, len(self.shown) - height // 2))
        found = count(len(self.shown), "line") if self._ended and self.search.text else ""
        self.note = "searching…" if reading else f"▼ {self.offset} newer" if self.offset else found
        body: list[Line] = []
        for line in self.shown[self.offset : self.offset + height]:
            body[:0] = log_line(line, width)
        if self._ended and not body:
            return [[span(_NO_MATCH if self.search.text else NO_LOG, Tone.DIM)]]
        return body[-height:]

    def closed(self) -> None:
        if self._job:
            self._job.cancel()
            self._job = None
