"""Lists a campaign's backups and puts one back, even if the campaign file is broken or gone."""

import os
import stat
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from shipboard.engine.reading import read_bytes
from shipboard.model.errors import Refusal
from shipboard.model.words import quote
from shipboard.storage.backups import Backups, beside, read_copy
from shipboard.storage.campaign_text import (
    CampaignWriter,
    Saved,
    TooNew,
    read_campaign,
    try_campaign,
)
from shipboard.storage.files import replace
from shipboard.storage.journal import Journal
from shipboard.storage.reconcile import replayed
from shipboard.storage.savefile import JOURNAL, SaveFile


class Copy(NamedTuple):
    path: Path
    when: str
    data: bytes
    saved: Saved


def command_for(campaign: Path) -> str:
    return f"shipboard restore {quote(str(campaign))}"


def good_copies(campaign: Path) -> Iterator[Copy]:
    """Each different state that can be restored, starting with the last one written."""
    backups, seen = Backups(Path(os.path.realpath(campaign))), set()
    for path in (backups.last_written, *backups.all()):
        data = read_copy(path)
        if data not in seen and (saved := try_campaign(data)):
            seen.add(data)
            yield Copy(path, _when(path), data, saved)


def _when(path: Path) -> str:
    """A backup's name outlasts the copying of its folder, which its file's time does not."""
    try:
        moment = time.strptime(path.name[:15], "%Y-%m-%d_%H%M")
    except ValueError:
        moment = time.localtime(path.stat().st_mtime)
    return time.strftime("%Y-%m-%d %H:%M", moment)


def _present(path: Path) -> bytes:
    try:
        return read_bytes(path)
    except Refusal as refusal:
        raise Refusal(f"{refusal} Move it away, then restore.") from None


def _caught_up(path: Path, copy: Copy) -> bytes:
    """The latest state, worked out from a backup and the journal since, if that is whole."""
    journal = Journal(beside(path, JOURNAL))
    last = max(journal.last_whole(), copy.saved.entry)
    document = replayed(journal, copy.saved.snapshot.document, copy.saved.entry, last)
    return CampaignWriter().dump(document, last) if document else b""


def restore(campaign: Path, copy: Copy) -> Path | None:
    """Put a backup in place, as one entry that can be undone.

    What it replaces is backed up first. A broken file is kept as it is, at the path returned.
    """
    path = Path(os.path.realpath(campaign))
    backups, kept = Backups(path), None
    with backups.locked():
        mode = stat.S_IMODE((path if path.exists() else copy.path).stat().st_mode)
        if path.exists():
            data = _present(path)
            try:
                read_campaign(data)
            except TooNew as refusal:
                raise Refusal(f"{path.name}: {refusal}") from None
            except Refusal:
                kept = backups.set_aside("broken", data, mode)
            else:
                SaveFile(path).settle()
        latest = read_copy(backups.last_written)
        if not try_campaign(latest) and (latest := _caught_up(path, copy)):
            replace(backups.last_written, latest, mode)
        if latest:
            backups.take(latest, mode)
        replace(path, copy.data, mode)
        # The campaign is back. If the entry cannot be written now, the next action writes it.
        with suppress(OSError, Refusal):
            SaveFile(path).settle(f"Restored the backup of {copy.when}.")
    return kept
