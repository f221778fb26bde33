"""The journal as it is read: the GM's log, a search of it, and its game nights."""

from collections import deque
from collections.abc import Iterable, Iterator
from datetime import timedelta
from itertools import islice, tee

from shipboard.engine.game import Game
from shipboard.engine.history import History, newest_first
from shipboard.model.journal import Entry, Kind
from shipboard.model.words import fold
from shipboard.views.log import Names, Passage, names_in, rewound, told
from shipboard.views.screens import LogLine

NIGHT_GAP = timedelta(hours=6)
"""A break this long ends a game night."""
_NEARBY = 16
"""An undo's target this close behind it is quicker to read on to than to look up."""


def _lines(
    entry: Entry, history: History, names: Names, target: Entry | None = None
) -> list[LogLine]:
    if entry.kind in (Kind.UNDO, Kind.REDO):
        return [rewound(entry, target or history.get(entry.target), names)]
    lines = list(told(entry, names))
    if entry.secret and lines:
        lines[0] = lines[0]._replace(text=f"(secret) {lines[0].text}")
    return lines


def entry_lines(entry: Entry, history: History, game: Game) -> list[LogLine]:
    return _lines(entry, history, names_in(game.campaign))


def log(game: Game, history: History) -> Iterator[LogLine]:
    """The GM's log, last line first. It reads only as many entries as are asked for."""
    for passage in passages(game, history):
        for line in reversed(passage.lines):
            yield line._replace(undone=True) if passage.undone else line


def search(game: Game, history: History, wanted: str) -> Iterator[LogLine | None]:
    """The part of `log` that might match, with None wherever a reader may pause."""
    from shipboard.engine.sieve import Sieve, number_of, paced, rewinds

    names = names_in(game.campaign)
    sieve = Sieve(wanted, names)
    undone: dict[int, bool] = {}
    missed: set[int] = set()

    def holding(data: bytes) -> bool:
        number = number_of(data)
        added = "secret " * (b"\nsecret = " in data) + "undid redid" * (number in undone)
        if rewinds(data) or sieve.passes(data, added):
            return True
        missed.add(number)
        return False

    # An undo is worded after its target, so it waits here until the sieve has seen that.
    queue: deque[Entry] = deque()

    def released(reached: int) -> Iterator[LogLine | None]:
        while queue and not 0 < queue[0].target < reached:
            entry = queue.popleft()
            if (entry.target or entry.number) not in missed:
                for line in reversed(_lines(entry, history, names)):
                    yield line._replace(undone=undone.get(entry.number, False))
            yield None

    for entry in history.skim(paced(holding, 64)):
        if entry.target:
            undone.setdefault(entry.target, entry.kind is Kind.UNDO)
        queue.append(entry)
        yield from released(entry.number)
        yield None
    yield from released(0)


def passages(game: Game, history: History) -> Iterator[Passage]:
    """The GM's log an entry at a time, newest first."""
    names, entries = names_in(game.campaign), newest_first(history)
    while found := next(entries, None):
        (entry, undone), target = found, None
        if entry.target and 0 < (behind := entry.number - entry.target) <= _NEARBY:
            entries, ahead = tee(entries)
            target = next((e for e, _ in islice(ahead, behind) if e.number == entry.target), None)
        yield Passage(entry, _lines(entry, history, names, target), names, undone)


def matches(text: str, wanted: str) -> bool:
    """Whether the text holds each of the wanted words, in any order and letter case."""
    folded = fold(text)
    return all(word in folded for word in fold(wanted).split())


def nights(latest_first: Iterable[Passage]) -> Iterator[list[Passage]]:
    """Game nights, the latest first, each in the order that it was played."""
    night: list[Passage] = []
    later = None
    for passage in latest_first:
        time = passage.moment
        if time and later and later - time >= NIGHT_GAP:
            yield night[::-1]
            night = []
        night.append(passage)
        later = time or later
    if night:
        yield night[::-1]
