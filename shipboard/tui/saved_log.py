"""The dashboard's log, kept from one frame to the next."""

from collections.abc import Iterator
from typing import Generic, TypeVar

from shipboard.engine.game import Game
from shipboard.engine.history import History
from shipboard.engine.log import entry_lines, log
from shipboard.model.journal import Entry, Kind
from shipboard.views.log import Names, names_in
from shipboard.views.screens import LogLine

T = TypeVar("T")

_MOST_KEPT = 1000


class Replay(Generic[T]):
    """Reads an iterator only as far as anyone has asked, and can be gone through again."""

    def __init__(self, source: Iterator[T]) -> None:
        self._source = source
        self.seen: list[T] = []

    def __iter__(self) -> Iterator[T]:
        yield from self.seen[:]
        for item in self._source:
            self.seen.append(item)
            yield item


class SavedLog:
    """The log's latest lines. An action adds to them, and anything else has them read again."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._last: Entry | None = None
        self._names: Names = {}
        self._lines: Replay[LogLine] = Replay(iter(()))

    def lines(self, game: Game) -> Replay[LogLine]:
        history, last, names = self._history, self._history.last, names_in(game.campaign)
        # A journal that has been read again gives new entries, even where they are equal.
        kept = self._last and history.get(self._last.number) is self._last and names == self._names
        if not (kept and last is self._last):
            follows = kept and history.get(last.number - 1) is self._last
            # Lines that nobody has begun to read would start from the new entry by themselves.
            if follows and last.kind is Kind.ACTION and 0 < len(self._lines.seen) < _MOST_KEPT:
                self._lines.seen[:0] = reversed(entry_lines(last, history, game))
            else:
                self._lines = Replay(self._read(game))
        self._last, self._names = last, names
        return self._lines

    def _read(self, game: Game) -> Iterator[LogLine]:
        try:
            yield from log(game, self._history)
        except Exception:
            self._last = None
            raise
