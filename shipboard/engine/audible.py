"""The entries that can bear on the players' log, remembered from one view to the next.

Without this, each change would read through the same run of secret entries again.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, count

from shipboard.engine.history import History
from shipboard.model.journal import Audience, Entry, Kind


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
        self._source = filter(_matters, history.skim(_worth_parsing))

    def catch_up(self, history: History) -> bool:
        """False if the journal is no longer the one remembered, as after a restore."""
        then = history.get(self.head.number) or Entry(self.head.number)
        if (then.time, then.digest) != (self.head.time, self.head.digest):
            return False
        fresh = []
        for entry in history.skim() if history.last.number > self.head.number else ():
            if entry.number <= self.head.number:
                break
            fresh.append(entry)
        self.newer += filter(_matters, reversed(fresh))
        self.head = history.last
        return True

    def older(self) -> Iterator[Entry]:
        for place in count():
            if place == len(self._older):
                if (entry := next(self._source, None)) is None:
                    return
                self._older.append(entry)
            yield self._older[place]


@lru_cache(maxsize=2)
def _memory_of(history: History) -> list[_Memory]:
    return []


def audible(history: History) -> Iterator[Entry]:
    """Those that stand and might be heard, or that record what was known. Newest first."""
    held = _memory_of(history)
    if not (held and held[0].catch_up(history)):
        held[:] = [_Memory(history)]
    standing: dict[int, bool] = {}
    for entry in chain(held[0].newer[::-1], held[0].older()):
        if entry.target:
            standing.setdefault(entry.target, entry.kind is Kind.REDO)
        elif standing.get(entry.number, True):
            yield entry
