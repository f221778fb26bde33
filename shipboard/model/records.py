"""The stuff that saved things are made of, and the two things done to all of them."""

from collections.abc import Container
from typing import Annotated, Any, NamedTuple, TypeVar, dataclass_transform

import attrs

from shipboard.model import limits

T = TypeVar("T")

_MUTABLE: set[type] = {list, dict}


class Ref(str):
    """The permanent id of a ship, clock or contact. People see the thing's name instead."""

    __slots__ = ()


class Between(NamedTuple):
    """Bounds a number, as in `Annotated[int, Between(0, 4)]`."""

    low: float = -limits.NUMBER
    high: float = limits.NUMBER


Count = Annotated[int, Between(0)]
Amount = Annotated[float, Between(0)]


@dataclass_transform(field_specifiers=(attrs.field,))
def record(cls: type[T]) -> type[T]:
    """Make a class that is saved, and that rules change in place."""
    made = attrs.define(cls, slots=False, on_setattr=attrs.setters.NO_OP, match_args=False)
    _MUTABLE.add(made)
    return made


@dataclass_transform(frozen_default=True, field_specifiers=(attrs.field,))
def fixed(cls: type[T]) -> type[T]:
    """Make a class that is saved but never changed, so that drafts can share it."""
    return attrs.frozen(cls, slots=False, match_args=False)


def evolve(value: T, **changes: object) -> T:
    """A copy of a saved thing with some fields changed."""
    return attrs.evolve(value, **changes)  # type: ignore[misc]


def is_record(value: object) -> bool:
    return type(value) in _MUTABLE and not isinstance(value, list | dict)


def clone(value: T) -> T:
    """A copy that shares nothing mutable: many times quicker than `copy.deepcopy`."""
    kind = type(value)
    if kind not in _MUTABLE:
        return value
    original: Any = value
    twin: Any
    if kind is list:
        twin = [clone(item) if type(item) in _MUTABLE else item for item in original]
    elif kind is dict:
        twin = original.copy()
        for key, item in original.items():
            if type(item) in _MUTABLE:
                twin[key] = clone(item)
    else:
        twin = object.__new__(kind)
        twin.__dict__ = clone(original.__dict__)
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
        for field in attrs.fields(type(value)):  # type: ignore[arg-type]
            if forget(getattr(value, field.name), gone):
                if field.default is not None or field.metadata.get("vital"):
                    return True
                setattr(value, field.name, None)
    return False
