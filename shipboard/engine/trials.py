"""What odds and forecasts share: drafts to play on again and again, and work done in slices."""

from collections.abc import Iterator
from time import perf_counter
from typing import Any

from shipboard.model.campaign import Campaign
from shipboard.model.records import clone

SLICE = 0.002
"""Seconds of work between two chances for the screen to answer a key."""


def work_on(job: Iterator[object], seconds: float = SLICE) -> bool:
    """Carry a job forward for about that long, and say whether any of it may be left."""
    deadline = perf_counter() + seconds
    return any(perf_counter() >= deadline for _ in job)


def see_through(job: Iterator[object]) -> None:
    for _ in job:
        pass


def redraft(original: Campaign, used: Campaign | None) -> Campaign:
    """A fresh draft, which takes over every part of a used one that play has left alone."""
    if used is None:
        return clone(original)
    parts = vars(used)
    for name, part in vars(original).items():
        if name in ("ships", "sheets"):
            parts[name] = {key: _restored(one, parts[name].get(key)) for key, one in part.items()}
        elif parts[name] is not part:
            parts[name] = _restored(part, parts[name])
    return used


def _restored(original: Any, used: Any) -> Any:
    return used if used == original else clone(original)
