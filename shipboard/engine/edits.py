"""A change that was made to the file from outside, as an entry that can be undone."""

from shipboard.engine.changes import Document, differences
from shipboard.engine.known import lost_secrets
from shipboard.engine.snapshot import Snapshot, document_of, read_snapshot
from shipboard.engine.telltales import STAYS_HIDDEN, hide_outlived
from shipboard.model.journal import Audience, Entry, Kind, Line, Tone


def edit_between(base: Document, found: Snapshot, cause: str) -> tuple[Entry, Snapshot]:
    """The entry, and the state that it leaves: `found`, unless that would give a secret away."""
    before, draft = read_snapshot(base).game, Snapshot(found.draft())
    hidden = hide_outlived(before, draft.game)
    after = read_snapshot(document_of(draft.campaign, found), found) if hidden else found
    changes = list(differences(base, after.document))
    where = ", ".join(".".join(map(str, change.path)) for change in changes[:3])
    values = {"where": where[:200] + ", and more" * (len(changes) > 3)}
    text, money = cause or "The file was changed: {where}.", after.campaign.money - base["money"]
    lines = [Line(text, values, {}, Tone.ACCENT, Audience.GM, money)]
    lines += [Line(STAYS_HIDDEN, {"it": name}, {}, Tone.ACCENT, Audience.GM) for name in hidden]
    known = lost_secrets(before, after.game)
    return Entry(0, kind=Kind.EDIT, known=known, lines=lines, changes=changes), after
