"""The text of a campaign file."""

import re
from itertools import pairwise
from typing import Any, NamedTuple

import tomli_w

from shipboard.engine.changes import Document, differences
from shipboard.engine.reading import parse_toml
from shipboard.engine.snapshot import APART, Snapshot, read_snapshot
from shipboard.model.errors import Misfit, Refusal

FORMAT = 1

_HEADING = re.compile(rf'\n\[\[?((?:{"|".join(APART)})\.(?:[\w-]+|"(?:[^"\\]|\\.)*"))')


class TooNew(Refusal):
    """The file is from a newer release, so nothing may be written over it."""


class Saved(NamedTuple):
    """A campaign, and the number of the journal entry that it was written with."""

    snapshot: Snapshot
    entry: int


def read_campaign(data: bytes) -> Saved:
    document = parse_toml(data)
    if "format" not in document:
        raise Refusal(f"it has no line `format = {FORMAT}`, so it is not a shipboard campaign.")
    version, entry = document.pop("format"), document.pop("entry", 0)
    if type(version) is not int or not 0 < version < 10**6:
        raise Misfit(f"expected the number {FORMAT}, with no quotes.", "format")
    if version > FORMAT:
        raise TooNew(f"it has format {version}, from a newer shipboard. Upgrade to open it.")
    if type(entry) is not int or not 0 <= entry < 10**12:
        raise Misfit("expected the number of a journal entry.", "entry")
    return Saved(read_snapshot(document), entry)


def try_campaign(data: bytes) -> Saved | None:
    try:
        return read_campaign(data)
    except Refusal:
        return None


def _patched(old: Any, text: str, new: Any) -> str | None:
    """The text with a few plain values changed in place, if each has one unmistakable line.

    When time passes, every ship may change by one number, and writing them all would miss a frame.
    """
    for number, change in enumerate(differences(old, new)):
        values = change.before, change.after
        simple = all(type(value) in (int, float, bool, str) for value in values)
        if number > 3 or not simple or not all(type(key) is str for key in change.path):
            return None
        before, after = ("\n" + tomli_w.dumps({change.path[-1]: value}) for value in values)
        if not 0 <= text.find(before) == text.rfind(before):
            return None
        text = text.replace(before, after)
    return text if _same_order(old, new) else None


def _same_order(old: Any, new: Any) -> bool:
    if old is new or not isinstance(old, dict):
        return True
    return list(old) == list(new) and all(map(_same_order, old.values(), new.values()))


class CampaignWriter:
    """Keeps the TOML of each ship, sheet and homebrew, and writes again only those that changed."""

    def __init__(self) -> None:
        self._texts: dict[tuple[str, str], tuple[Any, str]] = {}

    def learn(self, document: Document, data: bytes) -> None:
        """Take each part's text from `data`, which must be what `dump` made of the document."""
        text = data.decode()
        starts: dict[str, int] = {}
        for heading in _HEADING.finditer(text):
            starts.setdefault(heading[1], heading.start() + 1)
        parts = [(group, *part) for group in APART for part in document.get(group, {}).items()]
        if len(parts) == len(starts):
            spans = pairwise([*starts.values(), len(text) + 1])
            for (group, name, part), (start, end) in zip(parts, spans, strict=True):
                self._texts[group, name] = part, text[start : end - 1]

    def dump(self, document: Document, entry: int) -> bytes:
        head = {key: value for key, value in document.items() if key not in APART}
        texts = {}
        for group in APART:
            for name, part in document.get(group, {}).items():
                known = self._texts.get((group, name))
                if known is None or known[0] is not part:
                    patched = known and _patched(*known, part)
                    known = part, patched or tomli_w.dumps({group: {name: part}})
                texts[group, name] = known
        self._texts = texts
        first = tomli_w.dumps({"format": FORMAT, "entry": entry, **head})
        return "\n".join([first, *(text for _, text in texts.values())]).encode()
