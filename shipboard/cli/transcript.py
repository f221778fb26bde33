"""A part of the log, in each of the forms that `shipboard log` prints."""

import json
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import islice, takewhile
from typing import NamedTuple

from shipboard.engine import console
from shipboard.engine.log import matches, nights, passages
from shipboard.engine.recap import date_and_purse, standing
from shipboard.model.errors import Refusal
from shipboard.model.words import count
from shipboard.storage.session import Session
from shipboard.views.log import Passage
from shipboard.views.story import night_story, section


class Selection(NamedTuple):
    night: int | None
    since: datetime | None
    search: str
    last: int | None

    def of(self, latest_first: Iterable[Passage]) -> list[Passage]:
        """Newest first. Only a search has to read further back than what it prints."""
        chosen, since = latest_first, self.since
        if since:
            chosen = takewhile(lambda passage: (passage.moment or since) >= since, chosen)
        if self.night:
            found = list(islice(nights(chosen), self.night))
            if self.night > max(len(found), 1):
                raise Refusal(f"The log has only {count(len(found), 'game night')}.")
            chosen = found[-1][::-1] if found else []
        if self.search:
            chosen = (p for p in chosen if matches(" ".join(n.text for n in p.lines), self.search))
        return list(islice(chosen, self.last))


class Transcript:
    def __init__(self, session: Session, selection: Selection, for_players: bool) -> None:
        self._view = session.players_view() if for_players else None
        self._game = self._view.game if self._view else session.game
        source = self._view.passages() if self._view else passages(session.game, session.history)
        self._passages = selection.of(source)
        self._up_to_now = (selection.night or 1) == 1

    def text(self) -> Iterator[str]:
        for passage in reversed(self._passages):
            stamp = f"{passage.entry.time[:16].replace('T', ' '):<18}"
            for line in passage.lines:
                yield stamp + "(undone) " * passage.undone + line.text
                stamp = " " * len(stamp)

    def json(self) -> Iterator[str]:
        """An array with an entry to a line."""
        items = [json.dumps(self._values(passage)) for passage in reversed(self._passages)]
        yield "["
        yield from (item + "," for item in items[:-1])
        yield from (*items[-1:], "]")

    def _values(self, passage: Passage) -> dict[str, object]:
        entry = passage.entry
        values: dict[str, object] = {
            "time": entry.time,
            "lines": [{"text": line.text, "tone": line.tone} for line in passage.lines],
            "rolls": [
                {"label": r.label, "dice": r.dice, "faces": r.faces, "result": r.result}
                for r in entry.rolls
            ],
            "money": sum(line.money for line in entry.lines),
        }
        if self._view:
            return values
        marks = {"secret": entry.secret, "override": entry.override, "undone": passage.undone}
        return (
            {"number": entry.number, "kind": entry.kind, "command": entry.command} | values | marks
        )

    def markdown(self) -> Iterator[str]:
        game, lines = self._game, []
        for night in reversed(list(nights(self._passages))):
            lines += ["", *night_story(game.campaign.title, night, game.rulebook.main.currency)]
        if self._up_to_now:
            boards = [console.dashboard(game, ship) for ship in game.ships if ship.ours]
            now = [date_and_purse(board) + "." for board in boards[:1]]
            lines += section("Where things stand", now + [n.text for n in standing(game, boards)])
        return iter(lines[1:])
