"""Keeps a campaign file and its journal in agreement, whoever else writes to them."""

import os
import stat
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from shipboard.engine.changes import Document, apply, differences
from shipboard.engine.history import follow
from shipboard.engine.reading import read_bytes
from shipboard.engine.snapshot import Snapshot, read_snapshot
from shipboard.model import limits
from shipboard.model.errors import Refusal
from shipboard.model.journal import Audience, Entry, Kind, Line, Tone
from shipboard.model.records import evolve
from shipboard.storage.backups import Backups
from shipboard.storage.campaign_text import CampaignWriter, parse_campaign
from shipboard.storage.comments import keeping_comments
from shipboard.storage.files import replace, replacing
from shipboard.storage.journal import Journal

LOCK_SECONDS = 10


class Overtaken(Exception):
    """The file changed between being read and being replaced."""


class SaveFile:
    """Opening one writes nothing. `settle` and `commit` do, and need the lock."""

    snapshot: Snapshot

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))
        stem = self.path.name.removesuffix(".toml")
        self.journal = Journal(self.path.with_name(stem + ".journal.toml"))
        self.backups = Backups(self.path)
        self.data = b""
        self._writer = CampaignWriter()
        self._journal_size = -1
        self._entry = 0
        self._base: Document | None = None
        self._settled = False
        self.reload()

    @property
    def mode(self) -> int:
        return stat.S_IMODE(self.path.stat().st_mode)

    @property
    def edited(self) -> bool:
        """Whether the file holds a change that the journal does not know of yet."""
        return self._base is not None

    def reload(self) -> bool:
        """Take in what is on disk, and say whether it was new. A broken file changes nothing."""
        data = read_bytes(self.path)
        try:
            size = self.journal.size()
            if data == self.data and size == self._journal_size:
                return False
            if data != self.data or not data:
                self._read(data)
            self._find_head()
        except OSError as error:
            raise Refusal(f"Cannot read {error.filename}: {error.strerror}.") from None
        self._journal_size, self._settled = size, False
        return True

    def _read(self, data: bytes) -> None:
        try:
            document, entry = parse_campaign(data)
            self.snapshot = read_snapshot(document)
        except Refusal as refusal:
            backed_up = self.backups.last_written.exists() or self.backups.all()
            offer = f"\nMend it, or go back with: shipboard restore {self.path}"
            raise Refusal(f"{self.path.name}: {refusal}{offer if backed_up else ''}") from None
        self.data, self._entry = data, entry

    def _find_head(self) -> None:
        """Work out which entry the campaign has reached, and what state that entry left.

        A file that is behind the journal was either cut off before its rename, or put back by
        hand. The copy of the last state written tells the two apart.
        """
        journal, named = self.journal, self._entry
        journal.move_head(named)
        self._base = None
        latest = journal.last_whole()
        if latest == named and journal.last.digest == zlib.crc32(self.data):
            return
        with suppress(Refusal):
            document, written = parse_campaign(read_bytes(self.backups.last_written))
            if written > latest:
                if written == named:
                    self._note_base(read_snapshot(document).document)
                return
            base = read_snapshot(document).document
            head = named if written < named <= latest else written
            journal.move_head(head)
            for number in range(written + 1, head + 1):
                base = apply(base, (journal.get(number) or Entry(0)).changes)
            self._note_base(base)

    def _note_base(self, base: Document) -> None:
        self._base = base if base != self.snapshot.document else None

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Hold the campaign's lock, and turn a failure to write into a clear refusal."""
        from filelock import FileLock, Timeout

        try:
            self.backups.folder.mkdir(exist_ok=True)
            with FileLock(self.backups.lock).acquire(LOCK_SECONDS, poll_interval=0.005):
                yield
        except Timeout:
            raise Refusal(f"Another program is holding {self.path.name}. Try again.") from None
        except OSError as error:
            where = self.path.parent
            raise Refusal(f"Not saved: {error.strerror} in {where}. Nothing has changed.") from None

    def settle(self) -> None:
        """Set aside any part of the journal that was never borne out, and record a hand edit."""
        if self._settled:
            return
        end, tail = self.journal.tail()
        if tail.strip():
            self.backups.set_aside("journal-tail", tail, self.mode)
            self.journal.cut(end)
        if self._base is not None:
            changes = list(differences(self._base, self.snapshot.document))
            where = ", ".join(".".join(map(str, change.path)) for change in changes[:3])
            values = {"where": where[:200] + ", and more" * (len(changes) > 3)}
            line = Line("The file was changed: {where}.", values, {}, Tone.ACCENT, Audience.GM)
            entry = follow(
                self.journal.last, Entry(0, kind=Kind.EDIT, lines=[line], changes=changes)
            )
            # The user's editor may still have the file open, so it is left as it is.
            with self._appending([entry]):
                written = self._writer.dump(self.snapshot.document, entry.number)
                replace(self.backups.last_written, written, self.mode)
        else:
            same = self.journal.head == self._entry
            self._remember(
                self.data if same else self._writer.dump(self.snapshot.document, self.journal.head)
            )
        self._base, self._settled, self._journal_size = None, True, self.journal.size()

    def commit(self, snapshot: Snapshot, entries: Sequence[Entry]) -> None:
        """Append the entries, then swap in the campaign file that names the last of them."""
        if not os.access(self.path, os.W_OK):
            raise Refusal(f"Not saved: {self.path.name} is read-only. Nothing has changed.")
        mode, number = self.mode, entries[-1].number
        data = keeping_comments(self.data, self._writer.dump(snapshot.document, number))
        if len(data) > limits.FILE_BYTES:
            raise Refusal(f"Not saved: the campaign would pass {limits.FILE_BYTES:,} bytes.")
        self.backups.take_daily(self.data, mode)
        entries = [*entries[:-1], evolve(entries[-1], digest=zlib.crc32(data))]
        with self._appending(entries), replacing(self.path, data, mode):
            if read_bytes(self.path) != self.data:
                raise Overtaken
        self.snapshot, self.data, self._entry = snapshot, data, number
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
