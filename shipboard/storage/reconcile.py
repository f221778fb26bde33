"""Works out how a campaign file stands to its journal, after a kill, a hand edit or a checkout.

There are three witnesses: the file, the journal, and the copy of the last state written. A file
that is behind its journal was either cut off before its rename or put back by hand, and only the
copy tells the two apart.
"""

import zlib
from typing import NamedTuple

from shipboard.engine.changes import Document, apply
from shipboard.engine.snapshot import read_snapshot
from shipboard.model.errors import Refusal
from shipboard.storage.campaign_text import CampaignWriter, Saved, try_campaign
from shipboard.storage.journal import Journal

REPLAYED = 2_000
"""The longest journal that is replayed from its start to stand in for a missing copy."""


class Standing(NamedTuple):
    """The entry that the campaign has reached, and the state that it left, if that is known."""

    head: int
    base: Document | None = None


def digest(plain: bytes) -> int:
    """An entry's mark of the file that was written with it, taken without the user's comments."""
    return zlib.crc32(plain)


def _vouched(journal: Journal, document: Document, number: int) -> bool:
    entry = journal.written(number)
    return entry is not None and entry.digest == digest(CampaignWriter().dump(document, number))


def replayed(journal: Journal, document: Document, after: int, last: int) -> Document | None:
    """The state that entry `last` left, given the one that entry `after` did."""
    try:
        for number in range(after + 1, last + 1):
            if (entry := journal.written(number)) is None:
                return None
            document = apply(document, entry.changes)
        return read_snapshot(document).document
    except Refusal:
        return None


def reconcile(journal: Journal, data: bytes, saved: Saved, copy: bytes) -> Standing:
    named, latest = saved.entry, journal.last_whole()
    entry = journal.written(named)
    as_written = entry is not None and entry.digest == digest(data)
    if copy == data or (as_written and not copy and named == latest):
        return Standing(named)
    document = saved.snapshot.document
    untouched = as_written or _vouched(journal, document, named)
    kept = try_campaign(copy)
    if kept is None:
        return _without_copy(journal, saved, latest, untouched)
    written, base = kept.entry, kept.snapshot.document
    if written > latest:
        return Standing(max(written, named), base)
    head = named if written < named <= latest else written
    if untouched and written and journal.written(written) and not _vouched(journal, base, written):
        # Both files come from another branch of play. A skipped number stops undo at the join.
        same = document in (base, replayed(journal, base, written, head))
        return Standing(head) if same else Standing(latest + 1, base)
    if untouched and head == named:
        return Standing(head)
    return Standing(head, replayed(journal, base, written, head) or base)


def _without_copy(journal: Journal, saved: Saved, latest: int, untouched: bool) -> Standing:
    named, document = saved.entry, saved.snapshot.document
    # A kill leaves at most one commit unmatched, and only a commit's last entry has a digest.
    between = (journal.written(number) for number in range(named + 1, latest)[:REPLAYED])
    if any(entry and entry.digest for entry in between):
        base = replayed(journal, document, named, latest)
        return Standing(latest if base else latest + 1, base)
    if untouched or not 0 < named <= min(latest, REPLAYED):
        return Standing(named)
    empty = read_snapshot({key: document[key] for key in ("ruleset", "title") if key in document})
    base = replayed(journal, empty.document, 0, named)
    return Standing(named, base if base and _vouched(journal, base, named) else None)
