"""The odds of one roll, from the same function that reads its faces."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import accumulate, combinations_with_replacement
from math import comb, factorial, prod
from operator import sub
from random import Random
from typing import Any, TypeVar

from shipboard.engine.declarations import toggle
from shipboard.engine.dice import Pool, Throw, total

T = TypeVar("T")

SHOW_ODDS = toggle("odds", "Show the odds on prompts and panels?", default=True)

MOST_THROWS = 21_000
"""The most distinct throws that are read one by one, enough for 16d6. Larger pools are sampled."""
MOST_TOTALS = 2_000
"""A plain sum is exact however its dice fall, up to this many totals."""
SAMPLES = 4_000

_REMEMBERED = 4_096
_counted: dict[tuple[object, ...], dict[Any, float]] = {}


def _kept(pool: Pool) -> int:
    return min(abs(pool.keeping), pool.thrown) or pool.thrown


def distinct_throws(pool: Pool) -> int:
    return comb(_kept(pool) + pool.sides - 1, _kept(pool))


def _is_plain_sum(pool: Pool, read: Callable[[Throw], Any]) -> bool:
    return read is total and _kept(pool) == pool.thrown and pool.thrown * pool.sides <= MOST_TOTALS


def is_exact(pool: Pool, read: Callable[[Throw], Any]) -> bool:
    return _is_plain_sum(pool, read) or distinct_throws(pool) <= MOST_THROWS


def _count_totals(pool: Pool, ways: Counter[Any]) -> Iterator[None]:
    counts, padding = [1], [0] * pool.sides
    for _ in range(pool.thrown):
        running = list(accumulate(counts + padding[1:]))
        counts = list(map(sub, running, padding + running))
        yield
    ways.update(dict(enumerate(counts, pool.thrown + pool.bonus)))


def _count_throws(pool: Pool, read: Callable[[Throw], Any], ways: Counter[Any]) -> Iterator[None]:
    """Go through the dice that count. Those that are dropped tie with the worst, or fall short."""
    thrown, lowest = pool.thrown, pool.keeping < 0
    for kept in combinations_with_replacement(range(1, pool.sides + 1), _kept(pool)):
        repeats = Counter(kept)
        worst = kept[-1 if lowest else 0] if kept else 1
        short = pool.sides - worst if lowest else worst - 1
        ties = repeats.pop(worst, 0)
        rest = thrown - repeats.total()
        orders = factorial(thrown) // prod(map(factorial, [rest, *repeats.values()]))
        fillings = sum(comb(rest, n) * short ** (rest - n) for n in range(ties, rest + 1))
        ways[read(pool.throw(kept))] += orders * fillings
        yield


def _sample(pool: Pool, read: Callable[[Throw], Any], ways: Counter[Any]) -> Iterator[None]:
    rng = Random(0)
    for _ in range(SAMPLES):
        ways[read(pool.toss(rng))] += 1
        yield


def key_of(pool: Pool, read: Callable[[Throw], Any]) -> tuple[object, ...]:
    """All that a roll's chances depend on."""
    return pool.thrown, pool.sides, pool.keeping, pool.bonus, read


def counted(pool: Pool, read: Callable[[Throw], T]) -> dict[T, float] | None:
    """The roll's chances if they have been worked out already. They must not be changed."""
    return _counted.get(key_of(pool, read))


def counting(pool: Pool, read: Callable[[Throw], Any]) -> Iterator[None]:
    """Work out a roll's chances a little at a time, so that `counted` has them."""
    if counted(pool, read):
        return
    ways: Counter[Any] = Counter()
    if _is_plain_sum(pool, read):
        yield from _count_totals(pool, ways)
    else:
        yield from (_count_throws if is_exact(pool, read) else _sample)(pool, read, ways)
    if len(_counted) >= _REMEMBERED:
        del _counted[next(iter(_counted))]
    whole = ways.total()
    _counted[key_of(pool, read)] = {result: number / whole for result, number in ways.items()}


def chances(pool: Pool, read: Callable[[Throw], T]) -> dict[T, float]:
    """Each result that the reader can give, with its share of 1."""
    for _ in counting(pool, read):
        pass
    return dict(_counted[key_of(pool, read)])


def percent(share: float) -> str:
    """Never rounds a possibility to 0% or an uncertainty to 100%."""
    if 0 < share < 0.005:
        return "<1%"
    # A sum of shares can fall a hair short of an exact half, such as 87.5%.
    return ">99%" if 0.995 <= share < 1 - 1e-12 else f"{int(share * 100 + 0.5 + 1e-9)}%"
