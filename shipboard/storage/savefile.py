"""Keeps a campaign file and its journal in agreement, whoever else writes to them."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from shipboard.engine.changes import Document
from shipboard.engine.history import follow
from shipboard.engine.reading import check_size, read_bytes
from shipboard.engine.snapshot import Snapshot
from shipboard.model.errors import Refusal
from shipboard.model.journal import Entry
from shipboard.model.records import evolve
from shipboard.storage.backups import Backups, beside, read_copy
from shipboard.storage.campaign_text import CampaignWriter, Saved, TooNew, read_campaign
from shipboard.storage.files import replace, staging
from shipboard.storage.journal import Journal
from shipboard.storage.reconcile import digest, reconcile

if TYPE_CHECKING:
    from shipboard.storage.comments import Comments

JOURNAL = ".journal.toml"


class Overtaken(Exception):
    """The file changed between being read and being replaced."""


class SaveFile:
    """Opening one writes nothing. `settle` and `commit` do, and need the lock."""

    _saved: Saved

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))
        self.journal = Journal(beside(self.path, JOURNAL))
        self.backups = Backups(self.path)
        self.data = b""
        self._writer = CampaignWriter()
        self._comments: Comments | None = None
        self._journal_size = -1
        self._base: Document | None = None
        self._settled = self._learnt = False
        self._broken: tuple[bytes, str] | None = None
        self.reload()

    @property
    def snapshot(self) -> Snapshot:
        return self._saved.snapshot

    @property
    def mode(self) -> int:
        """For the journal and the backups: as private as the campaign, but never read-only."""
        return stat.S_IMODE(self.path.stat().st_mode) | stat.S_IWUSR

    @property
    def edited(self) -> bool:
        """Whether the file holds a change that the journal does not know of yet."""
        return self._base is not None

    def edit(self, cause: str = "") -> tuple[Entry | None, Snapshot]:
        """The entry for that change, if there is one, and the state that it would leave."""
        if self._base is None:
            return None, self.snapshot
        from shipboard.engine.edits import edit_between

        return edit_between(self._base, self.snapshot, cause)

    def reload(self) -> bool:
        """Take in what is on disk, and say whether it was new. A broken file changes nothing."""
        data = read_bytes(self.path)
        try:
            size = self.journal.size()
        except OSError as error:
            raise Refusal(f"Cannot read {self.journal.path}: {error.strerror}.") from None
        if data == self.data and size == self._journal_size:
            return False
        saved = self._saved if data and data == self.data else self._read(data)
        self.journal.forget()
        remembered = self.data if self._settled and self.journal.head == self._saved.entry else b""
        copy = read_copy(self.backups.last_written) or remembered
        head, base = reconcile(self.journal, data, saved, copy)
        self.data, self._saved, self.journal.head = data, saved, head
        self._base = base if base and base != self.snapshot.document else None
        self._journal_size, self._settled, self._learnt = size, False, False
        return True

    def _read(self, data: bytes) -> Saved:
        """The verdict on a broken file is kept, since a dashboard asks again until it is mended."""
        if not self._broken or self._broken[0] != data:
            try:
                return read_campaign(data)
            except Refusal as refusal:
                offer = "" if isinstance(refusal, TooNew) else self._offer()
                self._broken = data, f"{self.path.name}: {str(refusal)[:500]}{offer}"
        raise Refusal(self._broken[1])

    def _offer(self) -> str:
        from shipboard.storage.restoring import command_for, good_copies

        best = next(good_copies(self.path), None)
        if best is None:
            return " Mend it in a text editor. There is no backup of it here."
        return f"\nMend it, or go back to {best.when} with: {command_for(self.path)} 1"

    def locked(self) -> AbstractContextManager[None]:
        return self.backups.locked()

    def settle(self, cause: str = "") -> bool:
        """Catch up with the disk, and say whether that moved the campaign or its history on."""
        before = self.data, self.journal.head
        if not self._settled:
            # What was read without the lock may have been caught between two writes.
            self._journal_size = -1
        if self.reload():
            self._mend(cause)
        return before != (self.data, self.journal.head)

    def _mend(self, cause: str) -> None:
        """Set aside any part of the journal that was never borne out, and record a hand edit."""
        end, tail = self.journal.tail()
        if tail.strip():
            self.backups.set_aside("journal-tail", tail, self.mode)
            self.journal.cut(end)
        entry, after = self.edit(cause)
        if entry:
            self._record_edit(entry, after)
        elif self.journal.head != self._saved.entry:
            self._remember(self._text(self.snapshot, self.journal.head)[0])
        elif read_copy(self.backups.last_written) != self.data:
            self._remember(self.data)
        self._base, self._settled, self._journal_size = None, True, self.journal.size()

    def _record_edit(self, entry: Entry, after: Snapshot) -> None:
        last = self.journal.last
        if not self.journal.get(last.number) and (earlier := self.journal.before(last.number)):
            last = evolve(last, paid=earlier.paid)
        entry = follow(last, entry)
        if after is not self.snapshot:
            # If it has been edited again meanwhile, the next look takes in both edits.
            with suppress(Overtaken):
                self.commit(after, [entry])
            return
        data, mark = self._text(after, entry.number)
        # The user's editor may still have the file open, so it is left as it is.
        with self._appending([evolve(entry, digest=mark)]):
            replace(self.backups.last_written, data, self.mode)

    def prepare(self) -> None:
        """Do ahead of time what would otherwise slow the first commit."""
        self._learn()
        if self._comments:
            self._text(self.snapshot, self._saved.entry)

    def expect(self, snapshot: Snapshot, entries: Sequence[Entry]) -> None:
        """Work out the text of what may be committed next."""
        self.journal.expect(entries[-1])
        self._writer.expect(snapshot.document)

    def _learn(self) -> None:
        """Take in the file's comments, or else its text, to be patched rather than written anew."""
        if self._learnt:
            return
        self._comments = None
        if not self.edited and self.journal.last.digest == digest(self.data):
            self._writer.learn(self._saved, self.data)
        elif b"#" in self.data:
            from shipboard.storage.comments import Comments

            self._comments = Comments(self.data, self.snapshot.document)
        self._learnt = True

    def _text(self, snapshot: Snapshot, number: int) -> tuple[bytes, int]:
        """What the file should hold, and its digest."""
        self._learn()
        data = plain = self._writer.dump(snapshot.document, number)
        if self._comments:
            data = self._comments.laid_over(self._writer.parts, snapshot.document)
        return data, digest(plain)

    def commit(self, snapshot: Snapshot, entries: Sequence[Entry]) -> None:
        """Append the entries, then swap in the campaign file that names the last of them."""
        mode, number = stat.S_IMODE(self.path.stat().st_mode), entries[-1].number
        # A rename would replace a read-only file, and root may write to any.
        if not (mode & 0o222 and os.access(self.path, os.W_OK)):
            raise Refusal(f"Not saved: {self.path.name} is read-only. Nothing has changed.")
        data, mark = self._text(snapshot, number)
        try:
            check_size(data)
        except Refusal as refusal:
            raise Refusal(f"Not saved: the campaign would not reopen, as {refusal}") from None
        self.backups.take_daily(self.data, self.mode)
        entries = [*entries[:-1], evolve(entries[-1], digest=mark)]
        with staging(self.path, data, mode) as swap, self._appending(entries):
            if read_bytes(self.path) != self.data:
                raise Overtaken
            swap()
        self._saved, self.data = Saved(snapshot, number), data
        self._journal_size = self.journal.size()
        self._remember(data)

    @contextmanager
    def _appending(self, entries: Sequence[Entry]) -> Iterator[None]:
        """Append, and take the entries out again if the body fails to bear them out."""
        size = self.journal.size()
        try:
            self.journal.append(entries, self.mode)
            yield
        except Exception:
            with suppress(OSError):
                self.journal.cut(size)
            raise
        self.journal.adopt(entries)

    def _remember(self, data: bytes) -> None:
        """The action is already safe, and a stale copy can be rolled forward from the journal."""
        with suppress(OSError):
            replace(self.backups.last_written, data, self.mode, sync=False)
