"""The journal as the GM reads it."""

from collections.abc import Iterator

from shipboard.engine.game import Game
from shipboard.engine.history import History, newest_first
from shipboard.model.journal import Entry, Kind
from shipboard.views.log import names_in, rewound, told
from shipboard.views.screens import LogLine


def entry_lines(entry: Entry, history: History, game: Game) -> list[LogLine]:
    names = names_in(game.campaign)
    if entry.kind in (Kind.UNDO, Kind.REDO):
        return [rewound(entry, history.get(entry.target), names)]
    lines = list(told(entry, names))
    if entry.secret and lines:
        lines[0] = lines[0]._replace(text=f"(secret) {lines[0].text}")
    return lines


def log(game: Game, history: History) -> Iterator[LogLine]:
    """The GM's log, last line first. It reads only as many entries as are asked for."""
    for entry, undone in newest_first(history):
        for line in reversed(entry_lines(entry, history, game)):
            yield line._replace(undone=undone)
