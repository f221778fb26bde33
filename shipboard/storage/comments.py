"""Carries the user's comments from the old text of a campaign file over to the new.

Each comment is tied to the line that it sits on or above. Editing with tomlkit would also keep the
user's spacing, but it parses the whole file at every save, and cannot put a ship back in its place.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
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


def _lines(text: str, document: Document) -> Iterator[_Line]:
    ids = {name: ship["id"] for name, ship in document["ships"].items()}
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
                anchor = ("ships", ids.get(anchor[1]), *anchor[2:])
            seen[anchor] += 1
            anchor = (*anchor, seen[anchor]) if seen[anchor] > 1 else anchor
        depth += bare.count("[") + bare.count("{") - bare.count("]") - bare.count("}")
        yield _Line(code, comment, anchor)


def _comments(text: str, document: Document) -> Iterator[tuple[Anchor, list[str], str]]:
    """Each place that has comments, with those above it and the one beside it."""
    above: list[str] = []
    first = True
    for line in _lines(text, document):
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


def keeping_comments(old: bytes, was: Document, new: bytes, now: Document) -> bytes:
    """The new text with the old text's comments.

    One whose line is gone moves up to the table that held it, or else to the end of the file.
    """
    if b"#" not in old:
        return new
    text = decode(old).replace("\r\n", "\n")
    if not any(token.startswith("#") for token in re.findall(STRING_OR_COMMENT, text)):
        return new
    fresh = new.decode().rstrip("\n")
    anchors = [line.anchor for line in _lines(fresh, now)]
    places = {_START, _END, *anchors}
    over: defaultdict[Anchor | None, list[str]] = defaultdict(list)
    beside: dict[Anchor | None, str] = {}
    for anchor, above, comment in _comments(text, was):
        if anchor in places and comment:
            beside[anchor], comment = "  " + comment, ""
        while anchor not in places:
            anchor = anchor[:-1]
        over[anchor] += [*above, comment] if comment else above
    lines = over[_START]
    for line, place in zip(fresh.split("\n"), anchors, strict=True):
        indent = line[: len(line) - len(line.lstrip())]
        lines += [indent + comment for comment in over.get(place, ())]
        lines.append(line + beside.get(place, ""))
    return "\n".join([*lines, *["", *over[_END]] * bool(over[_END]), ""]).encode()
