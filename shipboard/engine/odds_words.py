"""Odds as people read them: `no crisis 25% · minor 44%`."""

from __future__ import annotations

from enum import Enum
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from shipboard.engine.chances import percent
from shipboard.model.words import plain

if TYPE_CHECKING:
    from collections.abc import Mapping

    from shipboard.engine.odds import Spread

_NOTHING = "none"


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool | Enum)


def _label(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Enum):
        return (str(value) if isinstance(value, str) else value.name.lower()).replace("_", " ")
    return plain(value)


def _rank(value: Any, shares: Mapping[Any, float]) -> tuple[int, float, str]:
    """Numbers rise and a scale keeps its order. A few words keep theirs, to be compared by eye."""
    if isinstance(value, Enum):
        return 0, list(type(value)).index(value), ""
    if isinstance(value, bool) or value in ("pass", "fail"):
        return 0, value in (False, "fail"), ""
    if is_number(value):
        return 0, value, ""
    return 1 + (value in (None, _NOTHING)), -shares[value] * (len(shares) > 3), str(value)


def mean(shares: Mapping[Any, float]) -> float:
    return float(sum(value * share for value, share in shares.items()) / sum(shares.values()))


def usual(shares: Mapping[Any, float]) -> tuple[Any, Any]:
    """The bounds that leave out at most a tenth at each end."""
    values = sorted(shares)
    running = list(accumulate(shares[value] for value in values))
    low, high = (
        next(v for v, upto in zip(values, running, strict=True) if upto > cut * running[-1])
        for cut in (0.1, 0.9 - 1e-9)
    )
    return low, high


def mostly(shares: Mapping[Any, float]) -> str:
    low, high = (plain(round(bound, 1)) for bound in usual(shares))
    return f"mostly {low}" + f" to {high}" * (low != high)


def average(shares: Mapping[Any, float]) -> str:
    """`average 7, mostly 4 to 10`."""
    return f"average {plain(round(mean(shares), 1))}, {mostly(shares)}"


def _missing(spread: Spread) -> float:
    """The chance that the result never comes up."""
    missing = 1 - sum(spread.shares.values())
    return missing if missing > (1e-9 if spread.exact else 0.002) else 0


def in_words(spread: Spread, most_numbers: int = 4) -> str:
    """Each result with its chance. More numbers than `most_numbers` are summed up instead."""
    shares = dict(spread.shares)
    parts = []
    if len(numbers := {v: s for v, s in shares.items() if is_number(v)}) > most_numbers:
        shares = {value: share for value, share in shares.items() if value not in numbers}
        parts.append(average(numbers))
    labelled: dict[str, float] = {}
    for value in sorted(shares, key=lambda value: _rank(value, shares)):
        label = _label(value) + ":" * is_number(value)
        labelled[label] = labelled.get(label, 0) + shares[value]
    if missing := _missing(spread):
        labelled[_NOTHING] = labelled.get(_NOTHING, 0) + missing
    parts += [f"{label} {percent(share)}" for label, share in labelled.items()]
    return " · ".join(parts) + " (sampled)" * (not spread.exact)


def in_columns(spreads: Mapping[str, Spread]) -> tuple[str, dict[str, str]] | None:
    """One heading, `hit / miss`, and each spread's figures, `60 / 40%`. Not for numbers."""
    values = dict.fromkeys((value for each in spreads.values() for value in each.shares), 0)
    if any(map(is_number, values)):
        return None
    labels = [_label(value) for value in sorted(values, key=lambda value: _rank(value, values))]
    labels = list(dict.fromkeys(labels + [_NOTHING] * any(map(_missing, spreads.values()))))
    figures = {}
    for key, spread in spreads.items():
        shares = dict.fromkeys(labels, 0.0) | {_NOTHING: _missing(spread)}
        for value, share in spread.shares.items():
            shares[_label(value)] += share
        row = " / ".join(percent(shares[label]).removesuffix("%") for label in labels)
        figures[key] = "about " * (not spread.exact) + row + "%"
    return " / ".join(labels), figures


def likeliest(spread: Spread) -> str:
    """The results from the likeliest down, for a line that may be cut short."""
    if all(map(is_number, spread.shares)):
        return in_words(spread)
    ranked = sorted(spread.shares.items(), key=lambda pair: -pair[1])
    parts = (f"{_label(value)} {percent(share)}" for value, share in ranked)
    return "about " * (not spread.exact) + " · ".join(parts)
