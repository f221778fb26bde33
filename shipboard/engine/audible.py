"""The entries that can bear on the players' log, remembered from one view to the next.

Without this, each change would read through the same run of secret entries again.
"""

from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import cast

from shipboard.engine.history import History
from shipboard.engine.sieve import paced
from shipboard.model.journal import Audience, Entry, Kind

_CATCH_UP = 200
"""With more new entries than this, the memory starts again, which can be done in steps."""


def _worth_parsing(data: bytes) -> bool:
    return b"\nsecret = true" not in data or b"known" in data


def _matters(entry: Entry) -> bool:
    spoken = not entry.secret and any(line.audience is not Audience.GM for line in entry.lines)
    return bool(spoken or entry.known or entry.target)


class _Memory:
    """Both lists only grow, so a reading that is under way outlasts a new entry."""

    def __init__(self, history: History) -> None:
        self.head = history.last
        self.newer: list[Entry] = []
        """Since the memory began, oldest first."""
        self._older: list[Entry] = []
        self._source = history.skim(paced(_worth_parsing, 8))

    def catch_up(self, history: History) -> bool:
        """False if the journal is no longer the one remembered, as after a restore."""
        then = history.get(self.head.number) or Entry(self.head.number)
        if (then.time, then.digest) != (self.head.time, self.head.digest):
            return False
        if history.last.number - self.head.number > _CATCH_UP:
            return False
        fresh = []
        for entry in history.skim() if history.last.number > self.head.number else ():
            if entry.number <= self.head.number:
                break
            fresh.append(entry)
        self.newer += filter(_matters, reversed(fresh))
        self.head = history.last
        return True

    def older(self) -> Iterator[Entry | None]:
        place = 0
        while True:
            if place < len(self._older):
                yield self._older[place]
                place += 1
            elif (entry := next(self._source, None)) is None:
                return
            elif _matters(entry):
                self._older.append(entry)
            else:
                yield None


@lru_cache(maxsize=2)
def _memory_of(history: Hashable) -> list[_Memory]:
    return []


def audible(history: History) -> Iterator[Entry | None]:
    """Those that stand and might be heard, or that record what was known. Newest first.

    None is a pause, and there is never much work between one item and the next.
    """
    held = _memory_of(cast(Hashable, history))
    if not (held and held[0].catch_up(history)):
        held[:] = [_Memory(history)]
    yield from standing(chain(held[0].newer[::-1], held[0].older()))


def standing(latest_first: Iterable[Entry | None]) -> Iterator[Entry | None]:
    """The entries, with a pause in place of each undo, redo and undone action."""
    stands: dict[int, bool] = {}
    for entry in latest_first:
        if entry and entry.target:
            stands.setdefault(entry.target, entry.kind is Kind.REDO)
        yield entry if entry and not entry.target and stands.get(entry.number, True) else None
