"""The difference between two campaign documents, and how to apply or reverse it."""

from collections.abc import Iterator, Sequence
from typing import Any

from shipboard.model.errors import Refusal
from shipboard.model.journal import Change

Document = dict[str, Any]
"""A campaign as plain values, shaped like its file. Never changed in place."""

NUMBERS = (int, float)


def differences(old: Any, new: Any, *path: str | int) -> Iterator[Change]:
    if old is new or (old == new and isinstance(old, bool) == isinstance(new, bool)):
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for place, key in enumerate(old):
            if key not in new:
                yield Change([*path, key], before=old[key], place=place)
            elif old[key] is not new[key]:
                yield from differences(old[key], new[key], *path, key)
        for place, key in enumerate(new):
            if key not in old:
                yield Change([*path, key], after=new[key], place=place)
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, *path, index)
    else:
        yield Change(list(path), old, new)


def only_numbers(changes: Sequence[Change]) -> bool:
    return all(type(c.before) in NUMBERS and type(c.after) in NUMBERS for c in changes)


def reverse(changes: Sequence[Change]) -> list[Change]:
    return [Change(change.path, change.after, change.before, change.place) for change in changes]


def apply(document: Document, changes: Sequence[Change]) -> Document:
    """A new document that shares all that did not change with the old one."""
    # Removals go first, so that each key that is put back finds its old place.
    for change in sorted(changes, key=lambda change: (change.after is not None, change.place)):
        try:
            document = _with(document, change.path, change)
        except (LookupError, TypeError, ValueError):
            where = ".".join(map(str, change.path))
            raise Refusal(f"The history no longer fits the campaign at {where}.") from None
    return document


def _with(holder: Any, path: Sequence[Any], change: Change) -> Any:
    key, *rest = path
    if (type(holder), type(key)) not in ((dict, str), (list, int)):
        raise TypeError(key)
    if not rest and isinstance(holder, dict) and (change.after is None or key not in holder):
        items = [(other, value) for other, value in holder.items() if other != key]
        if change.after is not None:
            items.insert(change.place, (key, change.after))
        return dict(items)
    copy = holder.copy()
    copy[key] = _with(holder[key], rest, change) if rest else change.after
    return copy
