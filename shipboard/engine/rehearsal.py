"""One replay of a pending action, down a chosen path of its rolls' results."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from enum import Enum
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from shipboard.engine.chances import counted, is_exact
from shipboard.engine.dice import Pool, Throw, reading
from shipboard.engine.live import LiveTable
from shipboard.engine.pending import Pending, Slot, Waiting
from shipboard.model.errors import Refusal

if TYPE_CHECKING:
    from shipboard.engine.game import Game
    from shipboard.model.journal import Audience, Tone
    from shipboard.model.ship import Ship

T = TypeVar("T")

_NEGLIGIBLE = 1e-15
"""A path less likely than this is left, or "roll again" would be followed for ever."""


class Tag(NamedTuple):
    """Tells one result from the others in an action: a rule's outcome, or else a bare roll's."""

    name: str
    occurrence: int = 1
    bare: bool = False


class Horizon(NamedTuple):
    """The part of an action that matters: from one slot on, and only so many outcomes."""

    start: Slot | None = None
    outcomes: int = 0


class Path(NamedTuple):
    """Results for the open rolls, in order, and the chance that they all come up."""

    results: list[Any]
    share: float = 1


class Fork(NamedTuple):
    """The way to a roll, its results yet to be followed, and what was settled before it."""

    path: Path
    others: list[tuple[Any, float]]
    settled: dict[Tag, object]


class Uncounted(BaseException):
    """Stops a replay at a roll whose chances are not yet known, as counting them takes time."""


class _Enough(BaseException):
    """Stops a replay once the rest of it cannot matter."""


class Rehearsal(LiveTable):
    """Answers and faces already given stand. Other questions take their defaults.

    Open rolls take the results in `path`. Past its end they fall as `rng` decides, or without
    one take their first result and are listed in `forks`.
    """

    def __init__(
        self, draft: Game, pending: Pending, path: Path, horizon: Horizon, rng: Random | None
    ) -> None:
        pending = copy(pending)
        pending.replies, pending.hurrying = dict(pending.replies), True
        super().__init__(draft.campaign, draft.rulebook, 0, pending, rng or _UNUSED)
        self.results, self.share = list(path.results), path.share
        self.forks: list[Fork] = []
        self.settled: dict[Tag, object] = {}
        self.forbidden: list[str] = []
        self.stopped = ""
        """Why the action could not go on, if it could not."""
        self.rough = False
        """Whether it met a pool too large to count."""
        self.effort = 1
        self._sampling = rng is not None
        self._horizon = horizon
        self._begun = horizon.start is None
        self._depth = self._outcomes = 0
        self._seen: dict[tuple[str, bool], int] = {}

    def rehearse(self) -> None:
        fighting = self.fighting
        try:
            self.play()
            if fighting and not self.fighting and self.campaign.fight:
                winner = self.ship(self.fight.winner)
                self.outcome("end of the fight", f"{winner.name} wins" if winner else "nobody wins")
        except _Enough:
            pass
        except Waiting as waiting:
            self.stopped = f"{waiting.prompt.text} Answer with {waiting.prompt.name}=VALUE."
        except Refusal as refusal:
            self.stopped = str(refusal)

    def _slot(self, name: str, ship: Ship | None, shape: str = "") -> Slot:
        slot = super()._slot(name, ship, shape)
        self.effort += 1
        self._begun = self._begun or slot == self._horizon.start
        return slot

    def roll(
        self,
        label: str,
        pool: Pool,
        read: Callable[[Throw], T],
        *,
        ship: Ship | None = None,
        station: str = "",
        follows: bool = False,
    ) -> T:
        pending = self.pending
        slot = self._slot(label, self._whose(ship), pool.shape)
        pool = pool.nudged(pending.nudges.get(slot, 0))
        faces, self._dice = self._dice[: pool.thrown], self._dice[pool.thrown :]
        pool.check(faces)
        kept = None if slot in pending.reopened else pending.faces.get(slot)
        if kept and len(kept.faces) == pool.thrown and kept.faces[: len(faces)] == faces:
            faces = kept.faces
        if len(faces) == pool.thrown:
            return read(pool.throw(faces))
        if faces:
            read = _given(pool, tuple(faces), read)
            pool = Pool(pool.thrown - len(faces), pool.sides)
        result = self._open_roll(pool, read)
        self._settle(label, reading(result) if isinstance(result, bool) else result, bare=True)
        return result

    def _open_roll(self, pool: Pool, read: Callable[[Throw], T]) -> T:
        self._depth += 1
        if self._depth > len(self.results):
            if self._sampling:
                return read(pool.toss(self._rng))
            if self.share < _NEGLIGIBLE:
                raise _Enough
            if not (chances := counted(pool, read)):
                raise Uncounted(pool, read)
            self.rough = self.rough or not is_exact(pool, read)
            (first, chance), *others = chances.items()
            if others:
                self.forks.append(
                    Fork(Path(self.results[:], self.share), others, dict(self.settled))
                )
            self.results.append(first)
            self.share *= chance
        result: T = self.results[self._depth - 1]
        return result

    def outcome(self, name: str, value: object) -> None:
        if not self._begun:
            return
        if self._horizon.outcomes and Tag(name) in self.settled:
            raise _Enough
        self._settle(name, value, bare=False)
        self._outcomes += 1
        if self._outcomes == self._horizon.outcomes:
            raise _Enough

    def _settle(self, name: str, value: Any, *, bare: bool) -> None:
        occurrence = self._seen[name, bare] = self._seen.get((name, bare), 0) + 1
        self.settled[Tag(name, occurrence, bare)] = _countable(value)

    def forbid(self, reason: str) -> None:
        if not self._depth:
            self.forbidden.append(reason)

    def tell(
        self, text: str, tone: Tone, audience: Audience, values: dict[str, object], money: int = 0
    ) -> None:
        """Nobody is listening."""


_UNUSED = Random(0)


def _countable(value: Any) -> object:
    """A ship or a table's entry counts by its name, and a throw by its total."""
    if isinstance(value, Throw):
        return value.total
    if value is None or isinstance(value, str | int | float | Enum):
        return value
    return str(getattr(value, "name", value))


@lru_cache(maxsize=256)
def _given(pool: Pool, faces: tuple[int, ...], read: Callable[[Throw], T]) -> Callable[[Throw], T]:
    """A reader for the dice still to fall, when some of a pool's faces are known."""
    return lambda rest: read(pool.throw(faces + rest.kept))
