"""The text of one journal entry."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import Any

import tomli
import tomli_w

from shipboard.engine.changes import NUMBERS
from shipboard.engine.convert import structure
from shipboard.engine.history import UNTOLD
from shipboard.engine.writing import unstructure
from shipboard.model.errors import Refusal
from shipboard.model.journal import Answer, Change, Entry, Line, Rolled
from shipboard.model.records import evolve

_LISTS = {"lines": Line, "rolls": Rolled, "answers": Answer, "changes": Change}
_LINE = re.compile(
    r'(\w+) = (?:"([^"\\\n]*)"|([^\[\n]+|".*")|\[([0-9,\s]*)\])\n'
    r"|\[\[entry\.(\w+)\]\]\n|\[entry\.(?:\w+\.)?(\w+)\]\n|\[\[entry\]\]\n|(?:# end [0-9]+)?\n|(.)"
)


@lru_cache(maxsize=4096, typed=True)
def _literal(value: str | float) -> str:
    return tomli_w.dumps({"key": value}).removeprefix("key = ").rstrip()


def _item_text(key: str, item: dict[str, Any]) -> str:
    """A change's path goes on one line, where tomli-w would give each step its own."""
    text = f"[[entry.{key}]]\n"
    if "path" in item:
        text += f"path = [{', '.join(map(_literal, item.pop('path')))}]\n"
    if not any(isinstance(value, dict | list) for value in item.values()):
        return text + "".join(
            f"{name} = {value if type(value) in NUMBERS else _literal(value)}\n"
            for name, value in item.items()
        )
    return text + tomli_w.dumps({"entry": {key: item}}).removeprefix(f"[entry.{key}]\n")


def lists_text(entry: Entry) -> str:
    items = ((key, item) for key in _LISTS for item in getattr(entry, key))
    return "".join(_item_text(key, unstructure(item)) for key, item in items)


def entry_bytes(entry: Entry, lists: str = "") -> bytes:
    """The header and end marker are ours: a torn `1500` would still parse, as 15.

    `lists` is its `lists_text`, if that is already at hand.
    """
    fields = unstructure(evolve(entry, **{key: [] for key in _LISTS}))
    head = "[[entry]]\n" + tomli_w.dumps({"entry": fields}).removeprefix("[entry]\n")
    text = (head + (lists or lists_text(entry))).replace("\n\n", "\n")
    return f"\n{text}# end {entry.number}\n".encode(errors="replace")


def parse_entry(data: bytes) -> Entry | None:
    """A damaged entry counts as lost: undo stops there, and the log passes over it."""
    with suppress(ValueError, LookupError, TypeError, RecursionError, Refusal):
        return _built(tomli.loads(data.decode())["entry"][0])
    return None


def skim_entry(data: bytes) -> Entry | None:
    """An entry as the log needs it, without its answers and changes."""
    untold = UNTOLD.search(data)
    return _skimmed(data[: untold.start() + 1] if untold else data)


@lru_cache(maxsize=2048)
def _skimmed(data: bytes) -> Entry | None:
    try:
        return _built(_as_we_write(data.decode().replace("\r\n", "\n")))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, Refusal):
        return parse_entry(data)


@lru_cache(maxsize=256)
def _value(literal: str) -> Any:
    return tomli.loads(f"value = {literal}")["value"]


def _as_we_write(text: str) -> dict[str, Any]:
    """Read our own layout at several times tomli's speed, for logs of many thousand entries."""
    fields: dict[str, Any] = {}
    item = holder = fields
    for key, words, value, faces, group, table, unusual in _LINE.findall(text):
        if value:
            holder[key] = int(value) if value.isdigit() else _value(value)
        elif faces:
            holder[key] = list(map(int, faces.replace(",", " ").split()))
        elif key:
            holder[key] = words
        elif group:
            item = holder = {}
            fields.setdefault(group, []).append(item)
        elif table:
            holder = item[table] = {}
        elif unusual:
            raise ValueError(unusual)
    return fields


def _built(fields: dict[str, Any]) -> Entry:
    """A line or answer that is past a limit is let go, since undo needs only the changes."""
    lists = {key: fields.pop(key) for key in _LISTS if key in fields}
    entry = structure(fields, Entry)
    for key, items in lists.items():
        for item in items:
            try:
                getattr(entry, key).append(structure(item, _LISTS[key]))
            except Refusal:
                if key == "changes":
                    raise
    return entry
