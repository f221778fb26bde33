"""An open campaign: the one door through which every interface reads and changes it."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from shipboard.engine.game import Game
from shipboard.engine.history import History
from shipboard.engine.pending import Pending
from shipboard.engine.play import Asked, Done, advance, begin
from shipboard.engine.registry import load_ruleset
from shipboard.engine.snapshot import read_snapshot
from shipboard.model.errors import Refusal
from shipboard.model.records import Ref
from shipboard.model.words import printable
from shipboard.storage.backups import Backups, beside
from shipboard.storage.campaign_text import CampaignWriter
from shipboard.storage.files import replace
from shipboard.storage.savefile import JOURNAL, Overtaken, SaveFile

if TYPE_CHECKING:
    from shipboard.engine.foresight import Foresight
    from shipboard.engine.players import PlayersView


class Session:
    def __init__(self, path: Path, rng: Random | None = None) -> None:
        self.save = SaveFile(path)
        self._rng = rng or Random()
        self._foresight: Foresight | None = None

    @property
    def game(self) -> Game:
        return self.save.snapshot.game

    @property
    def history(self) -> History:
        return self.save.journal

    def players_view(self) -> PlayersView:
        """A hand edit gives no secret away, even where it cannot be recorded."""
        from shipboard.engine.players import PlayersView

        entry, snapshot = self.save.edit()
        return PlayersView(snapshot.game, self.history, entry)

    def refresh(self) -> bool:
        """Pick up another program's action or a hand edit, and say whether there was one."""
        changed = self.save.reload()
        if self.save.edited:
            # In a read-only folder the edit can still be shown. Any action will say what is wrong.
            with suppress(Refusal), self.save.locked():
                self.save.settle()
                changed = True
        return changed

    def back_up(self) -> None:
        """Take the backup that is due on opening, if the folder allows."""
        with suppress(Refusal), self.save.locked():
            self.save.settle()
            self.save.backups.take(self.save.data, self.save.mode)
            self.save.prepare()

    def begin(self, line: str, *, prompting: bool, ship: Ref | None = None) -> Pending:
        self.refresh()
        return begin(line, self.save.snapshot, self.history, prompting=prompting, ship=ship)

    def preview(self, pending: Pending) -> Asked | Done:
        """What the action would do or ask, with nothing saved."""
        foresight, self._foresight = self._foresight, None
        if foresight and foresight.fits(pending, self.save.snapshot, self.history):
            return foresight.take(pending, self._rng)
        return advance(pending, self.save.snapshot, self.history, self._rng)

    def foresee(self, pending: Pending) -> Asked | Done:
        """Play an action ahead, in case it is the next to be played. It must touch no file."""
        from shipboard.engine.foresight import Foresight

        given = pending, self.save.snapshot, self.history
        if not (self._foresight and self._foresight.fits(*given)):
            self._foresight = Foresight(*given, self._rng)
        return self._foresight.result

    def advance(self, pending: Pending) -> Asked | Done:
        """Play the action as far as it goes. If that is to its end, it is on disk on return."""
        self.refresh()
        result = self.preview(pending)
        if isinstance(result, Asked) or not result.entries:
            return result
        with self.save.locked():
            for _ in range(5):
                if self.save.settle():
                    result = self.preview(pending)
                    if isinstance(result, Asked):
                        return result
                with suppress(Overtaken):
                    self.save.commit(result.snapshot, result.entries)
                    return result
        raise Refusal(f"Not saved: something keeps rewriting {self.save.path.name}.")

    def run(self, line: str) -> Done:
        """Play a command with no prompts: defaults answer, and missing dice are rolled."""
        result = self.advance(self.begin(line, prompting=False))
        assert isinstance(result, Done)
        return result


def create(path: Path, ruleset: str, title: str = "") -> None:
    """Write an empty campaign. It never overwrites."""
    document = {"ruleset": load_ruleset(ruleset).id, "title": printable(title or path.stem)}
    data = CampaignWriter().dump(read_snapshot(document).document, 0)
    if path.name.lower().endswith(JOURNAL):
        raise Refusal("A name that ends in .journal is kept for journals. Choose another.")
    backups = Backups(path)
    try:
        _check_free(path, backups)
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"Cannot create {path}: {error.strerror}.") from None
    with backups.locked():
        _check_free(path, backups)
        replace(path, data, None)
    Session(path).back_up()


def _check_free(path: Path, backups: Backups) -> None:
    if os.path.lexists(path):
        raise Refusal(f"{path} already exists. Choose another name.")
    for leftover in (beside(path, JOURNAL), backups.last_written, *backups.all()[:1]):
        if leftover.exists():
            from shipboard.storage.restoring import command_for

            raise Refusal(
                f"{leftover} is left from a campaign of that name. "
                f"Choose another name, or bring it back with: {command_for(path)}"
            )
