"""The text of a campaign file."""

import re
from itertools import pairwise
from typing import NamedTuple

import tomli_w

from shipboard.engine.changes import Document
from shipboard.engine.reading import parse_toml
from shipboard.engine.snapshot import APART, Snapshot, head_of, read_snapshot
from shipboard.model.errors import Misfit, Refusal

FORMAT = 1

_HEADING = re.compile(rf'\n\[\[?((?:{"|".join(APART)})\.(?:[\w-]+|"(?:[^"\\]|\\.)*"))')

_Texts = dict[tuple[str, ...], tuple[Document, str]]


class TooNew(Refusal):
    """The file is from a newer release, so nothing may be written over it."""


class Saved(NamedTuple):
    """A campaign, the number of the entry that it was written with, and the file's own values."""

    snapshot: Snapshot
    entry: int
    found: Document | None = None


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
    return Saved(read_snapshot(document), entry, document)


def try_campaign(data: bytes) -> Saved | None:
    try:
        return read_campaign(data)
    except Refusal:
        return None


def _table_text(path: tuple[str, ...], table: Document) -> str:
    for key in reversed(path):
        table = {key: table}
    return tomli_w.dumps(table)


def _patched(text: str, path: tuple[str, ...], old: Document, new: Document) -> str:
    """The text with one table changed: line by line if each is unmistakable, or else as a whole.

    When time passes, every ship may change by one number, and writing them all would miss a frame.
    """
    patched = text if list(old) == list(new) else None
    for key, value in new.items():
        if patched and value is not old[key]:
            if type(value) is type(old[key]) is dict:
                patched = _patched(patched, (*path, key), old[key], value)
            else:
                patched = _replaced(patched, key, old[key], value)
    return patched or _rewritten(text, path, new)


def _rewritten(text: str, path: tuple[str, ...], table: Document) -> str:
    """tomli-w keeps a table with those inside it, and puts a blank line only before a heading."""
    if not path:
        return _table_text(path, table)
    name, blocks = _table_text(path, {})[1:-2], text[:-1].split("\n\n")
    own = [n for n, b in enumerate(blocks) if b.lstrip("[").startswith((name + "]", name + "."))]
    blocks[own[0] : own[-1] + 1] = [_table_text(path, table)[:-1]]
    return "\n\n".join(blocks) + "\n"


def _replaced(text: str, key: str, old: object, new: object) -> str | None:
    before = "\n" + tomli_w.dumps({key: old})
    if before.startswith("\n[") or text.count(before) != 1:
        return None
    after = "\n" + tomli_w.dumps({key: new})
    return None if after.startswith("\n[") else text.replace(before, after)


def _parts(document: Document, entry: int) -> list[tuple[tuple[str, ...], Document]]:
    """The head of the file, then each ship, sheet and homebrew, with its heading."""
    head = {"format": FORMAT, "entry": entry, **head_of(document)}
    apart = (((g, name), part) for g in APART for name, part in document.get(g, {}).items())
    return [((), head), *apart]


class CampaignWriter:
    """Keeps the TOML of each part of a file, and writes again only what changed."""

    def __init__(self) -> None:
        self._texts: _Texts = {}
        self._expected: _Texts = {}

    @property
    def parts(self) -> dict[tuple[str, ...], str]:
        """The latest text, by heading. A blank line goes between one part and the next."""
        return {path: text for path, (_, text) in self._texts.items()}

    def learn(self, saved: Saved, data: bytes) -> None:
        """Take each part's text from `data`, which must be a file as `dump` made it."""
        document = saved.snapshot.document
        # A newer ruleset may have fields that the file lacks.
        if saved.found is None or {"sheets": {}, "ships": {}} | saved.found != document:
            return
        text = data.decode()
        starts = {"": 0}
        for heading in _HEADING.finditer(text):
            starts.setdefault(heading[1], heading.start() + 1)
        parts = _parts(document, saved.entry)
        if len(parts) == len(starts):
            spans = pairwise([*starts.values(), len(text) + 1])
            for (path, part), (start, end) in zip(parts, spans, strict=True):
                self._texts[path] = part, text[start : end - 1]

    def expect(self, document: Document) -> None:
        """Have its parts ready, without making any other document slower to write."""
        self._expected = self._written(document, 0)

    def _written(self, document: Document, entry: int) -> _Texts:
        texts = {}
        for path, part in _parts(document, entry):
            old, text = self._expected.get(path, (None, ""))
            if old is not part:
                old, text = self._texts.get(path, (None, ""))
            if old is not part:
                text = _patched(text, path, old, part) if old else _table_text(path, part)
            texts[path] = part, text
        return texts

    def dump(self, document: Document, entry: int) -> bytes:
        self._texts = self._written(document, entry)
        return "\n".join(self.parts.values()).encode()
