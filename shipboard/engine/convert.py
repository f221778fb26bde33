"""The one converter between classes and TOML's plain values, strict in all that it reads.

cattrs picks a hook for each type. The hooks are closures, not its generated functions, which
would cost a millisecond and a half per class at every start.
"""

import re
from collections.abc import Callable
from enum import Enum
from functools import cache
from typing import Any, TypeVar

import attrs
from cattrs import BaseConverter

from shipboard.engine.hints import Hint, hint_of, keys_of
from shipboard.engine.registry import load_ruleset
from shipboard.model import limits
from shipboard.model.errors import Misfit, Refusal
from shipboard.model.records import Ref, is_record
from shipboard.model.sheets import Sheet
from shipboard.model.words import plain, printable, slugify, suggest

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]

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
        return _hook_for(annotation)(value, annotation)
    except Misfit as misfit:
        raise misfit.under(key) from None


def _number(hint: Hint) -> Hook:
    low, high = hint.bounds

    def read(value: Any, _: Any) -> Any:
        _expect(value, hint.kind, int)
        if not low <= value <= high:
            raise Misfit(f"{_shown(value)} is out of range: {describe_range(low, high)}.")
        return value

    return read


def describe_range(low: float, high: float) -> str:
    if high >= limits.NUMBER and low > -limits.NUMBER:
        return f"it must be {plain(low)} or more, up to {high:,}"
    return f"it must be from {low:,} to {high:,}"


def _flag(value: object, _: Any) -> object:
    _expect(value, bool)
    return value


def _text(hint: Hint) -> Hook:
    def read(value: Any, _: Any) -> Any:
        _expect(value, str)
        if len(value) > limits.TEXT_LENGTH:
            raise Misfit(f"text can have at most {limits.TEXT_LENGTH:,} characters.")
        if not value.isprintable():
            # Text is data: it keeps its lines and tabs, and nothing else that a terminal acts on.
            value = "".join(p if p in "\n\t" else printable(p) for p in re.split("([\n\t])", value))
        return hint.kind(value)

    return read


def _choice(hint: Hint) -> Hook:
    members = {slugify(plain(member)): member for member in hint.kind}
    exact = {member.value: member for member in hint.kind}
    kind = type(next(iter(exact)))

    def read(value: Any, _: Any) -> Any:
        _expect(value, kind)
        member = exact.get(value)
        typed = value[:100] if isinstance(value, str) else _shown(value)
        if member is None and (member := members.get(slugify(typed))) is None:
            raise Misfit(f"{_shown(value)} is not a choice.{suggest(typed, map(plain, exact))}")
        return member

    return read


def _sequence(hint: Hint) -> Hook:
    def read(value: Any, _: Any) -> Any:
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

    def read(value: Any, _: Any) -> Any:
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
    required = [key for key, field in fields.items() if field.default is attrs.NOTHING]

    def read(value: Any, _: Any) -> Any:
        _expect(value, dict)
        given = {}
        for key, item in value.items():
            if key not in fields:
                raise Misfit(f"unknown key.{suggest(key, fields)}", key)
            given[fields[key].alias] = _at(key, item, fields[key].type)
        for key in required:
            if key not in value:
                raise Misfit("this key is missing.", key)
        return hint.kind(**given)

    return read


@cache
def _hook_for(annotation: Any) -> Hook:
    hint = hint_of(annotation)
    if hint.kind is Any:
        return lambda value, _: value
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


def _writer_for(cls: type) -> Callable[[Any], dict[str, Any]]:
    """A record shows every value that is not blank; a fixed one, only what is not its default."""
    brief = not is_record(object.__new__(cls))
    plan = []
    for key, field in keys_of(cls).items():
        default: Any = field.default
        default = default.factory() if hasattr(default, "factory") else default
        plan.append((key, field.name, default if brief or default in ("", [], {}) else None))

    def write(instance: Any) -> dict[str, Any]:
        return {
            key: _converter.unstructure(value)
            for key, name, unsaid in plan
            if (value := getattr(instance, name)) is not None and value != unsaid
        }

    return write


_converter = BaseConverter()
_converter.register_structure_hook_factory(lambda _: True, _hook_for)
for _scalar in (str, int, float):
    # cattrs would coerce these and their subclasses: "false" to true, 2.9 to 2.
    _converter.register_structure_hook(_scalar, lambda value, kind: _hook_for(kind)(value, kind))
_converter.register_unstructure_hook(
    str, lambda text: text.value if isinstance(text, Enum) else str(text)
)
_converter.register_unstructure_hook(tuple, lambda items: _converter.unstructure(list(items)))
_converter.register_unstructure_hook_factory(attrs.has, _writer_for)


def structure(value: object, cls: type[T]) -> T:
    """Build `cls` from plain values, or raise a Misfit that names the key."""
    return _converter.structure(value, cls)


def unstructure(value: object) -> Any:
    return _converter.unstructure(value)
