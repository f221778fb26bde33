"""Carries the user's comments from the old text of a campaign file over to the new.

Each comment is tied to the line that it sits on or above. Editing with tomlkit would also keep the
user's spacing, but it parses the whole file at every save, and cannot put a ship back in its place.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

import tomli

from shipboard.engine.changes import Document
from shipboard.engine.reading import STRING_OR_COMMENT, decode

Anchor = tuple[object, ...]
"""The path of a table or key, with ships known by id and the items of a list by name."""

_START: Anchor = ("",)
_END: Anchor = ()


class _Line(NamedTuple):
    code: str
    comment: str
    anchor: Anchor | None


def _split(text: str) -> Iterator[tuple[str, str, str]]:
    """Each line's code, the same without its strings, and its comment."""
    for line in re.findall(rf"(?:[^\n\"'#]++|{STRING_OR_COMMENT})*+\n", text + "\n"):
        code = bare = line[:-1]
        comment = ""
        if '"' in code or "'" in code or "#" in code:
            last = ["", *re.findall(STRING_OR_COMMENT, code)][-1]
            comment = last if last.startswith("#") else ""
            code, bare = code.removesuffix(comment), re.sub(STRING_OR_COMMENT, "", code)
        yield code.strip(), bare, comment.rstrip()


@lru_cache(maxsize=8192)
def _keys(dotted: str) -> tuple[str, ...]:
    keys: list[str] = []
    found = tomli.loads(f"{dotted} = 0")
    while isinstance(found, dict):
        ((key, found),) = found.items()
        keys.append(key)
    return tuple(keys)


def _lines(text: str, ids: Mapping[str, str]) -> Iterator[_Line]:
    seen: Counter[Anchor] = Counter()
    table: Anchor = ()
    key: Anchor = ()
    depth = 0
    for code, bare, comment in _split(text):
        anchor: Anchor | None = None
        if code and depth:
            name = re.search(r'\b(?:id|name|kind) = ("[^"]*")', code)
            anchor = (*key, name[1] if name else code.rstrip(", "))
        elif code.startswith("["):
            anchor = table = _keys(code.strip("[]"))
        elif dotted := re.match(rf"(?:[^=\"']++|{STRING_OR_COMMENT})++", code):
            anchor = key = (*table, *_keys(dotted[0]))
        if anchor:
            if anchor[0] == "ships" and len(anchor) > 1:
                anchor = ("ships", ids.get(str(anchor[1])), *anchor[2:])
            seen[anchor] += 1
            anchor = (*anchor, seen[anchor]) if seen[anchor] > 1 else anchor
        depth += bare.count("[") + bare.count("{") - bare.count("]") - bare.count("}")
        yield _Line(code, comment, anchor)


def _comments(text: str, ids: Mapping[str, str]) -> Iterator[tuple[Anchor, list[str], str]]:
    """Each place that has comments, with those above it and the one beside it."""
    above: list[str] = []
    first = True
    for line in _lines(text, ids):
        if line.anchor is None:
            above += [line.comment] if line.comment else []
            continue
        if first:
            yield _START, above, ""
            above, first = [], False
        if above or line.comment:
            yield line.anchor, above, line.comment
            above = []
    yield _END, above, ""


@lru_cache(maxsize=512)
def _anchored(part: str, *ids: tuple[str, str]) -> list[tuple[str, Anchor | None]]:
    text = part.removesuffix("\n")
    anchors = (line.anchor for line in _lines(text, dict(ids)))
    return list(zip(text.split("\n"), anchors, strict=True))


def _ids(document: Document) -> dict[str, str]:
    return {name: ship["id"] for name, ship in document["ships"].items()}


class Comments:
    """Those of one file. They are read once, and each save looks only at the parts that had any."""

    def __init__(self, data: bytes, document: Document) -> None:
        text = decode(data).replace("\r\n", "\n")
        real = any(token.startswith("#") for token in re.findall(STRING_OR_COMMENT, text))
        self._found = list(_comments(text, _ids(document))) if real else []
        self._noted = {anchor[:2] for anchor, _, _ in self._found}

    def laid_over(self, parts: Mapping[tuple[str, ...], str], document: Document) -> bytes:
        """A writer's text with the comments in it.

        One whose line is gone moves up to the table that held it, or else to the end of the file.
        """
        ids, noted = _ids(document), {}
        for path, text in parts.items():
            ship = [(path[1], ids[path[1]])] if path[:1] == ("ships",) else []
            if not path or (("ships", ship[0][1]) if ship else path) in self._noted:
                noted[path] = _anchored(text, *ship)
        places = {_START, _END, *(anchor for lines in noted.values() for _, anchor in lines)}
        over: defaultdict[Anchor | None, list[str]] = defaultdict(list)
        beside: dict[Anchor | None, str] = {}
        for anchor, above, comment in self._found:
            if anchor in places and comment:
                beside[anchor], comment = "  " + comment, ""
            while anchor not in places:
                anchor = anchor[:-1]
            over[anchor] += [*above, comment] if comment else above
        lines = over[_START]
        for path, text in parts.items():
            for line, place in noted.get(path, [(text.removesuffix("\n"), None)]):
                if place in over:
                    indent = line[: len(line) - len(line.lstrip())]
                    lines += [indent + comment for comment in over[place]]
                lines.append(line + beside.get(place, ""))
            lines.append("")
        return "\n".join([*lines, *[*over[_END], ""] * bool(over[_END])]).encode()
