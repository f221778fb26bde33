"""The text of a campaign file."""

from typing import Any, NamedTuple

import tomli_w

from shipboard.engine.changes import Document
from shipboard.engine.reading import parse_toml
from shipboard.model.errors import Misfit, Refusal

FORMAT = 1


class Parsed(NamedTuple):
    """A file's document, and the number of the journal entry that it was written with."""

    document: Document
    entry: int


def parse_campaign(data: bytes) -> Parsed:
    document = parse_toml(data)
    if "format" not in document:
        raise Refusal("it has no format key, so it is not a shipboard campaign.")
    version, entry = document.pop("format"), document.pop("entry", 0)
    if type(version) is not int or version < 1:
        raise Misfit(f"expected {FORMAT}.", "format")
    if version > FORMAT:
        raise Refusal(f"it has format {version}, from a newer shipboard. Upgrade to open it.")
    if type(entry) is not int or not 0 <= entry < 10**12:
        raise Misfit("expected the number of a journal entry.", "entry")
    return Parsed(document, entry)


class CampaignWriter:
    """Keeps the TOML of each ship and sheet, and writes again only those that changed."""

    def __init__(self) -> None:
        self._texts: dict[tuple[str, str], tuple[Any, str]] = {}

    def dump(self, document: Document, entry: int) -> bytes:
        head = {key: value for key, value in document.items() if key not in ("ships", "sheets")}
        texts = {}
        for group in ("ships", "sheets"):
            for name, part in document[group].items():
                known = self._texts.get((group, name))
                if known is None or known[0] is not part:
                    known = part, tomli_w.dumps({group: {name: part}})
                texts[group, name] = known
        self._texts = texts
        first = tomli_w.dumps({"format": FORMAT, "entry": entry, **head})
        return "\n".join([first, *(text for _, text in texts.values())]).encode()
