"""Undo, redo and the ledger, as walks along the pointers that entries carry.

Reverting entry N restores the pointers of entry N - 1, so only the journal's tail is ever read.
History is never recomputed from rules: a later release cannot change what happened.
"""

import re
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Protocol

from shipboard.engine.changes import apply, reverse
from shipboard.engine.snapshot import Snapshot, read_snapshot
from shipboard.model.errors import Refusal
from shipboard.model.journal import Entry, Kind, Line
from shipboard.model.records import evolve
from shipboard.model.words import count

PAYMENTS = 8
"""How much of the ledger a screen reads."""
UNTOLD = re.compile(rb"\n\[\[entry\.(?:answers|changes)\]\]")
"""Where a skim of an entry's text stops."""


class History(Protocol):
    @property
    def last(self) -> Entry:
        """The latest entry. One that is lost reads as blank, with nothing to undo."""

    def get(self, number: int) -> Entry | None: ...

    def skim(self, holding: Callable[[bytes], bool] | None = None) -> Iterator[Entry]:
        """Every entry, newest first, without its answers and changes.

        `holding` tests an entry's text, so that those it rejects are never parsed.
        """


def follow(last: Entry, entry: Entry) -> Entry:
    """Number, date and link an action or edit as the one that comes after `last`."""
    number = last.number + 1
    paid = number if any(line.money for line in entry.lines) else last.paid
    return evolve(entry, number=number, time=_now(), undo=number, paid=paid)


def dated(entry: Entry) -> Entry:
    """The entry as made just now."""
    return evolve(entry, time=_now())


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def rewind(
    snapshot: Snapshot, history: History, kind: Kind, times: int
) -> tuple[Snapshot, list[Entry]]:
    """Undo or redo some entries. Each step is an entry too."""
    last, document = history.last, snapshot.document
    made: list[Entry] = []
    for _ in range(times):
        source = history.get(last.undo if kind is Kind.UNDO else last.redo)
        if source is None:
            only = f"only {count(len(made), 'action')}" if made else "nothing"
            raise Refusal(f"There is {only} to {kind}.")
        earlier = history.get(source.number - 1) or Entry(0)
        number = last.number + 1
        last = Entry(
            number=number,
            time=_now(),
            kind=kind,
            command=kind.value,
            target=source.number if kind is Kind.UNDO else source.target,
            undo=earlier.undo,
            redo=number if kind is Kind.UNDO else earlier.redo,
            paid=earlier.paid,
            changes=reverse(source.changes),
        )
        document = apply(document, last.changes)
        made.append(last)
    return read_snapshot(document, snapshot), made


def newest_first(history: History) -> Iterator[tuple[Entry, bool]]:
    """Each entry as skimmed, and whether it stands undone."""
    undone: dict[int, bool] = {}
    for entry in history.skim():
        if entry.target:
            undone.setdefault(entry.target, entry.kind is Kind.UNDO)
        yield entry, undone.pop(entry.number, False)


def ledger(history: History) -> Iterator[Line]:
    """Each payment that stands, newest first."""
    number = history.last.paid
    while entry := history.get(number):
        yield from (line for line in reversed(entry.lines) if line.money)
        number = min((history.get(number - 1) or Entry(0)).paid, number - 1)
