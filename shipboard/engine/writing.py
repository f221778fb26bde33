"""Turns classes into TOML's plain values."""

from enum import Enum
from functools import cache
from typing import Any

from shipboard.engine.hints import default_of, has_fields, keys_of
from shipboard.model.records import is_record

_PLAIN = frozenset((str, int, bool, float))


@cache
def _plan(cls: type) -> dict[str, tuple[str, Any]]:
    """By each field's name: its key, and the value that is left unwritten.

    A record shows every value that is not blank; a fixed one, only what is not its default.
    """
    brief = not is_record(object.__new__(cls))
    plan = {}
    for key, field in keys_of(cls).items():
        default = default_of(field)
        plan[field.name] = key, default if brief or default in ("", [], {}) else None
    return plan


def unstructure(value: Any) -> Any:
    kind: Any = type(value)
    if kind in _PLAIN:
        return value
    if kind is list or kind is tuple:
        return [unstructure(item) for item in value]
    if kind is dict:
        return {unstructure(key): unstructure(item) for key, item in value.items()}
    if isinstance(value, str | Enum):
        return value.value if isinstance(value, Enum) else str(value)
    if not has_fields(kind):
        return value
    return {
        key: item if type(item) in _PLAIN else unstructure(item)
        for name, (key, unsaid) in _plan(kind).items()
        if (item := getattr(value, name)) is not None and item != unsaid
    }


def rewrite(value: Any, old: Any, written: Any) -> Any:
    """As `unstructure`, but whatever the value shares with `old` is taken from `written`."""
    if written is None or type(old) is not type(value):
        return unstructure(value)
    if value is not old and is_record(value):
        return _rewrite_record(value, old, written)
    if value is old or value == old:
        return written
    if type(value) is dict:
        return {unstructure(k): rewrite(v, old.get(k), written.get(k)) for k, v in value.items()}
    return unstructure(value)


def _rewrite_record(value: object, old: object, written: dict[str, Any]) -> dict[str, Any]:
    kind: type = type(value)
    plan, now, before, changes = _plan(kind), vars(value), vars(old), {}
    for name, (key, unsaid) in plan.items():
        if (item := now[name]) is not before[name] and item != before[name]:
            said = item is not None and item != unsaid
            changes[key] = rewrite(item, before[name], written.get(key)) if said else None
    if not changes:
        return written
    merged = written | changes
    if len(merged) == len(written) and None not in changes.values():
        return merged
    return {key: merged[key] for key, _ in plan.values() if merged.get(key) is not None}
