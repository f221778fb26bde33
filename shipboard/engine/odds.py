"""The odds of a whole action, found by replaying it over each result of each roll."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import accumulate, count
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from shipboard.engine.chances import counting
from shipboard.engine.game import Game
from shipboard.engine.rehearsal import Fork, Horizon, Path, Rehearsal, Tag, Uncounted
from shipboard.engine.trials import Draft

if TYPE_CHECKING:
    from shipboard.engine.pending import Pending

EFFORT = 12_000
"""Replays, rolls and questions that exact odds may cost. Sampling may double it."""
FEWEST_SAMPLES = 400
MOST_SAMPLES = 2_000
"""If nothing at all could be counted. The less that is left, the fewer are needed."""

_WHOLE_ACTION = Horizon()


class Spread(NamedTuple):
    """How one result may fall. Shares add up to less than 1 if it does not always come up."""

    name: str
    shares: dict[Any, float]
    exact: bool = True
    bare: bool = False
    """Whether it is a roll's own result, and not an outcome that the rules name."""


class Reckoning:
    """Run `steps` to its end, then read the rest."""

    def __init__(
        self, game: Game, pending: Pending, horizon: Horizon = _WHOLE_ACTION, effort: int = EFFORT
    ) -> None:
        self.rolls = False
        """Whether any dice were left to fall."""
        self.forbidden: list[str] = []
        self.stops: dict[str, float] = defaultdict(float)
        """Each reason for which the action may be refused, with its share."""
        self._game, self._pending, self._horizon, self._effort = game, pending, horizon, effort
        self._draft = Draft(game.campaign)
        self._open: list[tuple[int, int, Fork]] = []
        """A heap that gives the earliest roll first, so that the nearest outcomes are exact."""
        self._order = count()
        self._unfollowed: Counter[int] = Counter()
        self._spent = 0
        self._shares: dict[Tag, dict[object, float]] = defaultdict(lambda: defaultdict(float))
        self._places: dict[str, int] = {}
        self._inexact: set[Tag] = set()
        self._rough = False

    def steps(self) -> Iterator[None]:
        path, replays = Path([]), 0
        while True:
            try:
                table = self._replay(path, None)
            except Uncounted as uncounted:
                yield from counting(*uncounted.args)
                continue
            self._count(table)
            replays += 1
            yield
            if not self._open:
                return
            depth, _, fork = self._open[0]
            # Following a roll down only some of its paths would make nothing exact.
            if self._spent * (1 + self._unfollowed[depth] / replays) > self._effort:
                break
            self._unfollowed[depth] -= 1
            result, chance = fork.others.pop()
            path = Path([*fork.path.results, result], fork.path.share * chance)
            if not fork.others:
                heappop(self._open)
        yield from self._sample([fork for *_, fork in self._open])

    def _replay(self, path: Path, rng: Random | None) -> Rehearsal:
        self._draft.wipe()
        draft = Game(self._draft.campaign, self._game.rulebook)
        table = Rehearsal(draft, self._pending, path, self._horizon, rng)
        table.rehearse()
        self._spent += table.effort
        return table

    def _count(self, table: Rehearsal) -> None:
        """Count the path that was played, and note the turnings that it passed."""
        for fork in table.forks:
            depth = len(fork.path.results)
            heappush(self._open, (depth, next(self._order), fork))
            self._unfollowed[depth] += len(fork.others)
        self._credit(table.settled, table.share)
        self.rolls = self.rolls or bool(table.results)
        self._rough = self._rough or table.rough
        self.forbidden = table.forbidden
        if table.stopped:
            self.stops[table.stopped] += table.share

    def _credit(self, settled: dict[Tag, object], share: float) -> None:
        for place, (tag, value) in enumerate(settled.items()):
            self._shares[tag][value] += share
            self._places.setdefault(tag.name, place)

    def _sample(self, forks: list[Fork]) -> Iterator[None]:
        """What was settled before a turning is exact already. Only what comes after is sampled."""
        weights = []
        known: dict[Tag, float] = defaultdict(float)
        known_at: Counter[Tag] = Counter()
        for fork in forks:
            weights.append(fork.path.share * sum(chance for _, chance in fork.others))
            self._credit(fork.settled, weights[-1])
            known_at.update(fork.settled.keys())
            for tag in fork.settled:
                known[tag] += weights[-1]
            yield
        rng, running = Random(0), list(accumulate(weights))
        found: Counter[tuple[Tag, object]] = Counter()
        needless: Counter[Tag] = Counter()
        stops: Counter[str] = Counter()
        samples, most = 0, MOST_SAMPLES * running[-1]
        while samples < most and (self._spent < 2 * self._effort or samples < FEWEST_SAMPLES):
            [fork] = rng.choices(forks, cum_weights=running)
            [(result, _)] = rng.choices(fork.others, [chance for _, chance in fork.others])
            table = self._replay(Path([*fork.path.results, result]), rng)
            for place, (tag, value) in enumerate(table.settled.items()):
                if tag in fork.settled:
                    needless[tag] += 1
                else:
                    found[tag, value] += 1
                    self._places.setdefault(tag.name, place)
            stops.update([table.stopped] if table.stopped else [])
            samples += 1
            yield
        # Each result's samples stand for just the paths on which it was still open.
        for (tag, value), number in found.items():
            self._shares[tag][value] += (
                (running[-1] - known[tag]) * number / (samples - needless[tag])
            )
        for reason, number in stops.items():
            self.stops[reason] += running[-1] * number / samples
        self._inexact = {tag for tag in self._shares if known_at[tag] < len(forks)}

    def spreads(self) -> list[Spread]:
        """The outcomes that the rules name, in order of play, or failing those the bare rolls."""
        tags = [tag for tag in self._shares if not tag.bare] or list(self._shares)
        return [
            Spread(
                tag.name + f" ({tag.occurrence})" * (tag.occurrence > 1),
                dict(self._shares[tag]),
                not self._rough and tag not in self._inexact,
                tag.bare,
            )
            for tag in sorted(tags, key=lambda tag: (self._places[tag.name], tag))
        ]
