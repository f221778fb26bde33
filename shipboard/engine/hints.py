"""Reads the type annotations of saved classes."""

from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

import attrs

from shipboard.model.records import Between


class Hint(NamedTuple):
    """An annotation taken apart: `Annotated[int, Between(0, 4)] | None` is an optional int."""

    kind: Any
    args: tuple[Any, ...]
    marks: tuple[object, ...]
    optional: bool

    @property
    def bounds(self) -> Between:
        return next((mark for mark in self.marks if isinstance(mark, Between)), Between())


def _hint_of(annotation: Any) -> Hint:
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        inner = hint_of(args[0])
        return inner._replace(marks=(*args[1:], *inner.marks))
    if origin in (Union, UnionType):
        (present,) = (arg for arg in args if arg is not NoneType)
        return hint_of(present)._replace(optional=True)
    return Hint(origin or annotation, args, (), False)


def _keys_of(cls: type) -> dict[str, "attrs.Attribute[Any]"]:
    """A class's fields by the name that files and commands use: `class_` is `class`."""
    if any(isinstance(field.type, str) for field in attrs.fields(cls)):
        attrs.resolve_types(cls)
    return {field.name.rstrip("_"): field for field in attrs.fields(cls)}


hint_of: Callable[[Any], Hint] = cache(_hint_of)
keys_of: Callable[[type], dict[str, "attrs.Attribute[Any]"]] = cache(_keys_of)
