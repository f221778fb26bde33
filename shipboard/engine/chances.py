"""The exact odds of one roll, from the same function that reads its faces."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Any, TypeVar

from shipboard.engine.declarations import toggle
from shipboard.engine.dice import Pool, Throw

T = TypeVar("T")

SHOW_ODDS = toggle("odds", "Show the odds on prompts and panels?", default=True)


@lru_cache(maxsize=4096)
def _ways(pool: Pool, read: Callable[[Throw], Any]) -> dict[Any, int]:
    ways: Counter[Any] = Counter()
    orders = factorial(pool.thrown)
    for faces in combinations_with_replacement(range(1, pool.sides + 1), pool.thrown):
        ways[read(pool.throw(faces))] += orders // prod(map(factorial, Counter(faces).values()))
    return ways


def chances(pool: Pool, read: Callable[[Throw], T]) -> dict[T, float]:
    """Each result that the reader can give, with its share of 1."""
    ways = _ways(pool._replace(terms=(), note=""), read)
    return {result: number / pool.sides**pool.thrown for result, number in ways.items()}


def percent(share: float) -> str:
    """Never rounds a possibility to 0% or an uncertainty to 100%."""
    if 0 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 - 1e-12 else f"{int(share * 100 + 0.5)}%"
