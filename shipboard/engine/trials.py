"""What odds and forecasts share: drafts to play on again and again, and work done in slices."""

from collections.abc import Iterator
from time import perf_counter
from typing import Any

from shipboard.model.campaign import Campaign
from shipboard.model.records import clone, is_record

SLICE = 0.002
"""Seconds of work between two chances for the screen to answer a key."""


def work_on(job: Iterator[object], seconds: float = SLICE) -> bool:
    """Carry a job forward for about that long, and say whether any of it may be left."""
    deadline = perf_counter() + seconds
    return any(perf_counter() >= deadline for _ in job)


def see_through(job: Iterator[object]) -> None:
    for _ in job:
        pass


class Draft:
    """A copy of a campaign to play on, which can be wiped clean far faster than it was made."""

    def __init__(self, original: Campaign) -> None:
        self.campaign = clone(original)
        self._tables: list[tuple[dict[Any, Any], dict[Any, Any]]] = []
        self._lists: list[tuple[list[Any], list[Any]]] = []
        self._remember(self.campaign)

    def _remember(self, value: object) -> None:
        part = vars(value) if is_record(value) else value
        if type(part) is dict:
            self._tables.append((part, dict(part.items())))
            items = list(part.values())
        elif type(part) is list:
            items = part[:]
            self._lists.append((part, items))
        else:
            return
        for item in items:
            if not isinstance(item, str | int | None):
                self._remember(item)

    def wipe(self) -> None:
        """Put every record, table and list back as it was. Whatever play added is let go."""
        for table, entries in self._tables:
            table.clear()
            table |= entries
        for listed, items in self._lists:
            listed[:] = items
