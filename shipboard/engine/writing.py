"""Turns classes into TOML's plain values."""

from enum import Enum
from functools import cache
from typing import Any

from shipboard.engine.hints import keys_of
from shipboard.model.records import is_record

_PLAIN = frozenset((str, int, bool, float))


@cache
def _plan(cls: type) -> list[tuple[str, str, Any]]:
    """Each field's key, its name, and the value that is left unwritten.

    A record shows every value that is not blank; a fixed one, only what is not its default.
    """
    brief = not is_record(object.__new__(cls))
    plan = []
    for key, field in keys_of(cls).items():
        default: Any = field.default
        default = default.factory() if hasattr(default, "factory") else default
        plan.append((key, field.name, default if brief or default in ("", [], {}) else None))
    return plan


def unstructure(value: Any, old: Any = None, written: Any = None) -> Any:
    """Given an `old` value and how it was `written`, the result shares all that has not changed."""
    kind: Any = type(value)
    if written is None or type(old) is not kind:
        old, written = None, {}
    elif value is old or value == old:
        return written
    if kind in _PLAIN or value is None:
        return value
    if kind is list or kind is tuple:
        return [unstructure(item) for item in value]
    if kind is dict:
        return {
            unstructure(key): unstructure(item, old and old.get(key), written.get(key))
            for key, item in value.items()
        }
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, str):
        return str(value)
    if not hasattr(kind, "__attrs_attrs__"):
        return value
    before = vars(old) if old is not None else {}
    return {
        key: item if type(item) in _PLAIN else unstructure(item, before.get(name), written.get(key))
        for key, name, unsaid in _plan(kind)
        if (item := getattr(value, name)) is not None and item != unsaid
    }
