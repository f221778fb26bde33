"""Plays a fight to its end many times, through the real rules, on drafts that are thrown away."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, repeat
from math import inf, sqrt
from random import Random
from time import process_time
from typing import TYPE_CHECKING

from shipboard.engine.combat import finish
from shipboard.engine.command import Command, parse
from shipboard.engine.forecast_table import FightTable, OrderTable, SilentTable
from shipboard.engine.game import Game
from shipboard.engine.trials import Draft
from shipboard.model import limits
from shipboard.model.errors import Refusal
from shipboard.model.records import Ref, clone, evolve, forget

if TYPE_CHECKING:
    from shipboard.model.ship import Ship

RUNS = 2_000
MOST_RUNS = 1_000_000
STALEMATE = 50
"""A fight still going after this many more rounds is a stalemate."""
_MOST_STEPS = STALEMATE * limits.SHIPS * 4


class Tally:
    """How the fights played so far have ended."""

    def __init__(self) -> None:
        self.runs = self.stalemates = self.draws = 0
        self.wins: Counter[int] = Counter()
        """By side."""
        self.rounds_won: dict[int, Counter[int]] = defaultdict(Counter)
        self.rounds: Counter[int] = Counter()
        """The fights that ended, by the round in which they did."""
        self.harm: dict[Ref, Counter[float]] = defaultdict(Counter)
        self.fates: dict[Ref, Counter[str]] = defaultdict(Counter)

    def share(self, number: int) -> float:
        return number / self.runs if self.runs else 0

    def margin(self, number: int) -> float:
        """The longer arm of the 95% Wilson interval, which stays honest near 0 and 1."""
        runs, z = self.runs, 1.96
        if not runs:
            return 1
        centre = (number + z * z / 2) / (runs + z * z)
        half = z * sqrt(number * (runs - number) / runs + z * z / 4) / (runs + z * z)
        return half + abs(centre - number / runs)

    def record(self, game: Game) -> None:
        fight, combat = game.fight, game.rulebook.fight_rules()
        self.runs += 1
        if not fight.over:
            self.stalemates += 1
        else:
            self.rounds[fight.round] += 1
            self.draws += fight.winner is None
        for fighter in fight.fighters:
            if fight.over and fighter.ship == fight.winner:
                self.wins[fighter.side] += 1
                self.rounds_won[fighter.side][fight.round] += 1
            self.harm[fighter.ship][combat.harm(game, game.campaign.ships[fighter.ship])[0]] += 1
            if fighter.out:
                self.fates[fighter.ship][fighter.out] += 1


class _Series:
    """Plays one fight over and over, each time after the same orders."""

    def __init__(self, game: Game, orders: Sequence[Command], seed: int) -> None:
        self.tally = Tally()
        self._draft = Draft(game.campaign)
        game, rng = Game(self._draft.campaign, game.rulebook), Random(seed)
        self._orders = [OrderTable(game, rng, command) for command in orders]
        self._table, self._combat = FightTable(game, rng), game.rulebook.fight_rules()

    def fight(self) -> Iterator[None]:
        table = self._table
        self._draft.wipe()
        try:
            for order in self._orders:
                order.obey()
            fight = table.campaign.fight
            assert fight
            table.fight, stalemate = fight, fight.round + STALEMATE
            steps = self._combat.steps(table)
            for _ in repeat(None, _MOST_STEPS):
                if fight.over or fight.round >= stalemate:
                    break
                yield
                next(steps, None)
            else:
                raise Refusal(f"Round {fight.round} never ends, so the fight cannot be forecast.")
            self.tally.record(table)
        except Refusal:
            raise
        except Exception as error:
            fault = f"The forecast hit a fault in {table.speaking.name} ({error!r})."
            raise Refusal(fault) from error
        yield


class Forecast:
    """Run `steps`, and read `tally` and `goals` at any time.

    `encounter` names ships as `fight start` takes them, to weigh a new fight instead of the
    present one. `start` is the fight as it begins, with only the ships that are in it.
    """

    def __init__(
        self, game: Game, *, runs: int = RUNS, seed: int | None = None, encounter: str = ""
    ) -> None:
        self._combat = game.rulebook.fight_rules()
        if not 1 <= runs <= MOST_RUNS:
            raise Refusal(f"A forecast plays from 1 to {MOST_RUNS:,} fights.")
        if not (encounter or game.fighting):
            raise Refusal("No fight is on. Begin one, or name the ships of an encounter to weigh.")
        self.runs = runs
        self.seed = Random().randrange(1_000_000) if seed is None else seed
        self.goals: dict[str, Tally] = {}
        self.planner: Ship | None = None
        self._opening = [parse(f"fight start {encounter}", game)] if encounter else []
        before = game
        if encounter:
            before = SilentTable(_copy(game), Random(self.seed))
            if before.fighting:
                finish(before)
            game = _copy(before)
            OrderTable(game, Random(self.seed), self._opening[0]).obey()
        cast = {fighter.ship for fighter in game.fight.fighters}
        self._before, self.start = _only(before, cast), _only(game, cast)
        self._series = [_Series(self._before, self._opening, self.seed)]
        self.tally = self._series[0].tally

    def compare_goals(self, ship: Ship | None = None) -> None:
        """Also play the fight under each goal open to a ship, by default the crew's."""
        fighters = self.start.fighters
        if ship and all(fighter.id != ship.id for fighter in fighters):
            raise Refusal(f"{ship.name} is not in the fight.")
        chosen = (f for f in fighters if (f.id == ship.id if ship else f.ours))
        self.planner = planner = next(chosen, fighters[0])
        for label, line in self._combat.goals(self.start, planner).items():
            plan = parse(line, self.start)
            orders = [*self._opening, plan._replace(ship=plan.ship or planner.id)]
            self._series.append(_Series(self._before, orders, self.seed))
            self.goals[label] = self._series[-1].tally

    @property
    def progress(self) -> float:
        tallies = [self.tally, *self.goals.values()]
        return sum(tally.runs for tally in tallies) / (self.runs * len(tallies))

    def steps(self, seconds: float = inf) -> Iterator[None]:
        """Yields at each step of each fight. Raise `runs` and call it again to play more.

        `runs` is lowered if they would take more than `seconds` of work.
        """
        return chain.from_iterable(self._fights(seconds))

    def _fights(self, seconds: float) -> Iterator[Iterator[None]]:
        began = process_time()
        while self.tally.runs < self.runs:
            # The goals take turns, so that all the figures fill in together.
            for series in self._series:
                yield series.fight()
            # The first fights fill the caches, and are no guide to the pace.
            if seconds < inf and (spent := process_time() - began) > seconds / 4:
                self.runs = min(self.runs, int(self.tally.runs * max(1, seconds / spent)))


def _copy(game: Game) -> Game:
    return Game(clone(game.campaign), game.rulebook)


def _only(game: Game, cast: set[Ref]) -> Game:
    """A copy without the other ships, which would only be wiped clean for every fight."""
    ships = game.campaign.ships
    campaign = clone(evolve(game.campaign, ships={r: s for r, s in ships.items() if r in cast}))
    if gone := ships.keys() - cast:
        forget(campaign, gone)
    return Game(campaign, game.rulebook)
