"""Reads the type annotations of saved classes."""

from collections.abc import Callable
from dataclasses import MISSING, Field, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin, get_type_hints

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


def _keys_of(cls: type) -> dict[str, Field[Any]]:
    """A class's fields by the name that files and commands use: `class_` is `class`."""
    if any(isinstance(field.type, str) for field in fields(cls)):
        resolved = get_type_hints(cls, include_extras=True)
        for field in fields(cls):
            field.type = resolved[field.name]
    return {field.name.rstrip("_"): field for field in fields(cls)}


def has_fields(kind: object) -> bool:
    """Whether this is a saved class, fixed or not."""
    return is_dataclass(kind)


def default_of(field: Field[Any]) -> Any:
    """MISSING if the field must be given."""
    return field.default if field.default_factory is MISSING else field.default_factory()


hint_of: Callable[[Any], Hint] = cache(_hint_of)
keys_of: Callable[[type], dict[str, Field[Any]]] = cache(_keys_of)
