"""The stuff that saved things are made of, and the two things done to all of them."""

from collections.abc import Callable, Container
from dataclasses import FrozenInstanceError, dataclass, field, fields, replace
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    NamedTuple,
    TypeVar,
    Union,
    dataclass_transform,
    get_args,
    get_origin,
)

from shipboard.model import limits

T = TypeVar("T")

_MUTABLE: set[type] = {list, dict}
_SCALARS = (str, int, float, NoneType, Enum)


class Ref(str):
    """The permanent id of a ship, clock or contact. People see the thing's name instead."""

    __slots__ = ()


class Between(NamedTuple):
    """Bounds a number, as in `Annotated[int, Between(0, 4)]`."""

    low: float = -limits.NUMBER
    high: float = limits.NUMBER


Count = Annotated[int, Between(0)]
Amount = Annotated[float, Between(0)]


def _equal(one: object, other: object) -> bool:
    return one.__dict__ == other.__dict__ if type(one) is type(other) else NotImplemented


def _shown(instance: object) -> str:
    return f"{type(instance).__name__}({instance.__dict__})"


def _hashed(instance: object) -> int:
    return hash(tuple(instance.__dict__.values()))


def _refuse_change(instance: object, name: str) -> None:
    raise FrozenInstanceError(f"{type(instance).__name__} is fixed. Use evolve to change {name}.")


def _set_once(instance: Any, name: str, value: object) -> None:
    if name in instance.__dict__ or name not in instance.__dataclass_fields__:
        _refuse_change(instance, name)
    instance.__dict__[name] = value


def _declared(cls: Any, *, frozen: bool) -> Any:
    """Every start would compile these for each class, and work out a docstring if it had none."""
    cls.__eq__, cls.__repr__, cls.__hash__ = _equal, _shown, _hashed if frozen else None
    cls.__doc__ = cls.__doc__ or cls.__name__
    if frozen:
        cls.__setattr__, cls.__delattr__ = _set_once, _refuse_change
    return dataclass(cls, eq=False, repr=False, match_args=False)


def Factory(make: Callable[[], T]) -> T:
    """A field's default that is made afresh for each record, as in `Factory(list)`."""
    return field(default_factory=make)


@dataclass_transform(field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    """Make a class that is saved, and that rules change in place."""
    made: type[T] = _declared(cls, frozen=False)
    _MUTABLE.add(made)
    return made


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def fixed(cls: type[T]) -> type[T]:
    """Make a class that is saved but never changed, so that drafts can share it."""
    made: type[T] = _declared(cls, frozen=True)
    return made


def evolve(value: T, /, **changes: object) -> T:
    """A copy of a saved thing with some fields changed."""
    return replace(value, **changes)  # type: ignore[type-var]


def is_record(value: object) -> bool:
    return type(value) in _MUTABLE and not isinstance(value, list | dict)


def _may_change(annotation: Any) -> bool:
    """Whether a value of this type could be a list, a table or a record."""
    origin, args = get_origin(annotation), get_args(annotation)
    if origin in (Annotated, Union, UnionType):
        return any(map(_may_change, args[:1] if origin is Annotated else args))
    return not (isinstance(annotation, type) and issubclass(annotation, _SCALARS))


@cache
def _inner_fields(cls: Any) -> tuple[str, ...]:
    return tuple(inner.name for inner in fields(cls) if _may_change(inner.type))


def clone(value: T) -> T:
    """A copy that shares nothing mutable: many times quicker than `copy.deepcopy`."""
    kind: Any = type(value)
    if kind not in _MUTABLE:
        return value
    original: Any = value
    twin: Any
    if kind is list:
        twin = [clone(item) for item in original] if original else []
    elif kind is dict:
        twin = {key: clone(item) for key, item in original.items()} if original else {}
    else:
        twin = object.__new__(kind)
        values = twin.__dict__ = original.__dict__.copy()
        for name in _inner_fields(kind):
            if type(held := values[name]) in _MUTABLE:
                values[name] = clone(held)
    copied: T = twin
    return copied


def forget(value: object, gone: Container[Ref]) -> bool:
    """Strip every reference to what is gone. True if `value` cannot stand without one.

    An optional reference becomes None, unless its field is marked vital. A list or table drops an
    entry that cannot stand.
    """
    if isinstance(value, Ref):
        return value in gone
    if isinstance(value, list):
        value[:] = [item for item in value if not forget(item, gone)]
    elif isinstance(value, dict):
        for key in [key for key, item in value.items() if forget(key, gone) or forget(item, gone)]:
            del value[key]
    elif is_record(value):
        for part in fields(value):  # type: ignore[arg-type]
            if forget(getattr(value, part.name), gone):
                if part.default is not None or part.metadata.get("vital"):
                    return True
                setattr(value, part.name, None)
    return False
