"""Builds classes from TOML's plain values, and is strict in all that it reads.

cattrs would take "false" for true and 2.9 for 2, and it and attrs would cost every start 25 ms.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import MISSING
from enum import Enum
from functools import cache
from typing import Any, TypeVar, cast

from shipboard.engine.hints import Hint, default_of, hint_of, keys_of
from shipboard.engine.registry import load_ruleset
from shipboard.engine.writing import unstructure
from shipboard.model import limits
from shipboard.model.errors import Misfit, Refusal
from shipboard.model.records import Ref, is_record
from shipboard.model.sheets import Sheet
from shipboard.model.words import plain, printable, slugify, suggest

T = TypeVar("T")
Hook = Callable[[Any], Any]

_NOUNS: dict[type, str] = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text in quotes",
    list: "a list",
    dict: "a table",
}


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return _NOUNS[type(value)]
    if isinstance(value, int | float) and abs(value) > limits.NUMBER**2:
        return "a huge number"
    return f'"{value[:40]}"' if isinstance(value, str) else plain(value)


def _expect(value: Any, kind: type, *also: type) -> None:
    if type(value) is not kind and type(value) not in also:
        raise Misfit(f"expected {_NOUNS[kind]}, found {_shown(value)}.")
    if kind in (list, dict) and len(value) > limits.ITEMS:
        raise Misfit(f"there can be at most {limits.ITEMS:,} entries.")


def _at(key: str | int, value: object, annotation: Any) -> Any:
    try:
        return _hook_for(annotation)(value)
    except Misfit as misfit:
        raise misfit.under(key) from None


def _number(hint: Hint) -> Hook:
    low, high = hint.bounds

    def read(value: Any) -> Any:
        _expect(value, hint.kind, int)
        if not low <= value <= high:
            raise Misfit(f"{_shown(value)} is out of range: {describe_range(low, high)}.")
        return value

    return read


def describe_range(low: float, high: float) -> str:
    if high >= limits.NUMBER and low > -limits.NUMBER:
        return f"it must be {plain(low)} or more, up to {high:,}"
    return f"it must be from {low:,} to {high:,}"


def _flag(value: object) -> object:
    _expect(value, bool)
    return value


def _text(hint: Hint) -> Hook:
    def read(value: Any) -> Any:
        _expect(value, str)
        if len(value) > limits.TEXT_LENGTH:
            raise Misfit(f"text can have at most {limits.TEXT_LENGTH:,} characters.")
        if not value.isprintable():
            # Text is data: it keeps its lines and tabs, and nothing else that a terminal acts on.
            value = "".join(p if p in "\n\t" else printable(p) for p in re.split("([\n\t])", value))
        return hint.kind(value)

    return read


def _choice(hint: Hint) -> Hook:
    exact = {member.value: member for member in hint.kind}
    kind = type(next(iter(exact)))

    def read(value: Any) -> Any:
        _expect(value, kind)
        if value in exact:
            return exact[value]
        typed = value[:100] if isinstance(value, str) else _shown(value)
        if (member := {slugify(plain(m)): m for m in hint.kind}.get(slugify(typed))) is None:
            raise Misfit(f"{_shown(value)} is not a choice.{suggest(typed, map(plain, exact))}")
        return member

    return read


def _sequence(hint: Hint) -> Hook:
    def read(value: Any) -> Any:
        _expect(value, list)
        return hint.kind(_at(index, item, hint.args[0]) for index, item in enumerate(value))

    return read


def _sheet_class(ruleset_id: str, base: type[Sheet]) -> type[Sheet]:
    try:
        return load_ruleset(ruleset_id).sheet_classes[base]
    except Refusal as refusal:
        raise Misfit(str(refusal), ruleset_id) from None
    except KeyError:
        raise Misfit("that ruleset keeps no sheet here.", ruleset_id) from None


def _table(hint: Hint) -> Hook:
    key_type, item_type = hint.args
    of_sheets = isinstance(item_type, type) and issubclass(item_type, Sheet)

    def read(value: Any) -> Any:
        _expect(value, dict)
        made = {}
        for key, item in value.items():
            if of_sheets:
                cls = _sheet_class(key, item_type)
                made[cls.ruleset] = _at(key, item, cls)
            else:
                made[_at(key, key, key_type)] = _at(key, item, item_type)
        if len(made) < len(value):
            raise Misfit("one key is there twice, spelt two ways.")
        return made

    return read


def _instance(hint: Hint) -> Hook:
    fields = keys_of(hint.kind)
    required = [key for key, field in fields.items() if default_of(field) is MISSING]

    hooks: dict[str, tuple[str, Hook]] = {}

    def read(value: Any) -> Any:
        _expect(value, dict)
        given = {}
        for key, item in value.items():
            if key not in hooks:
                if key not in fields:
                    raise Misfit(f"unknown key.{suggest(key, fields)}", key)
                hooks[key] = fields[key].name, _hook_for(cast(Any, fields[key].type))
            name, hook = hooks[key]
            try:
                given[name] = hook(item)
            except Misfit as misfit:
                raise misfit.under(key) from None
        for key in required:
            if key not in value:
                raise Misfit("this key is missing.", key)
        return hint.kind(**given)

    return read


@cache
def _hook_for(annotation: Any) -> Hook:
    hint = hint_of(annotation)
    if hint.kind is Any:
        return lambda value: value
    if hint.kind is bool:
        return _flag
    if hint.kind in (int, float):
        return _number(hint)
    if hint.kind in (str, Ref):
        return _text(hint)
    if hint.kind in (list, tuple):
        return _sequence(hint)
    if hint.kind is dict:
        return _table(hint)
    return _choice(hint) if issubclass(hint.kind, Enum) else _instance(hint)


def structure(value: object, cls: type[T]) -> T:
    """Build `cls` from plain values, or raise a Misfit that names the key."""
    built: T = _hook_for(cast(Any, cls))(value)
    return built


def restructure(value: Any, cls: Any, old: Any, written: Any) -> Any:
    """As `structure`, but whatever the value shares with `written` is taken from `old`."""
    if value is written:
        return old
    if not (type(value) is type(written) is dict and list(value) == list(written)):
        return structure(value, cls)

    def again(key: str, kind: Any, held: Any) -> Any:
        try:
            return restructure(value[key], kind, held, written[key])
        except Misfit as misfit:
            raise misfit.under(key) from None

    if is_record(old):
        fields, twin = keys_of(type(old)), object.__new__(type(old))
        held = twin.__dict__ = vars(old).copy()
        for key, item in value.items():
            if item is not written[key]:
                held[fields[key].name] = again(key, fields[key].type, held[fields[key].name])
        if hasattr(twin, "__post_init__"):
            twin.__post_init__()
        return twin
    if type(old) is dict and all(map(is_record, old.values())):
        return {key: again(unstructure(key), type(item), item) for key, item in old.items()}
    return structure(value, cls)
