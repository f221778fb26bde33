"""Plays a fight to its end many times, through the real rules, on drafts that are thrown away."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from typing import TYPE_CHECKING

from shipboard.engine.combat import finish
from shipboard.engine.command import Command, parse
from shipboard.engine.forecast_table import ForecastTable
from shipboard.engine.game import Game
from shipboard.model import limits
from shipboard.model.campaign import Topic
from shipboard.model.errors import Refusal
from shipboard.model.records import Ref, clone, evolve, forget

if TYPE_CHECKING:
    from shipboard.model.ship import Ship

RUNS = 2_000
MOST_RUNS = 1_000_000
STALEMATE = 50
"""A fight still going after this many more rounds is a stalemate."""


class Tally:
    """How the fights played so far have ended."""

    def __init__(self) -> None:
        self.runs = self.stalemates = self.draws = self.rolls = 0
        self.wins: Counter[int] = Counter()
        """By side."""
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
            self.harm[fighter.ship][combat.harm(game, game.campaign.ships[fighter.ship])[0]] += 1
            if fighter.out:
                self.fates[fighter.ship][fighter.out] += 1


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
        self.tally = Tally()
        self.goals: dict[str, Tally] = {}
        self.planner: Ship | None = None
        self._opening = [parse(f"fight start {encounter}", game)] if encounter else []
        self._before = game
        if encounter:
            table = self._table()
            if table.fighting:
                finish(table)
            self._before = Game(clone(table.campaign), game.rulebook)
            table.obey(self._opening[0])
            game = table
        cast = [fighter.ship for fighter in game.fight.fighters]
        self._before, self.start = _only(self._before, cast), _only(game, cast)
        self._series = [(self._table(), self.tally, self._opening)]

    def _table(self) -> ForecastTable:
        return ForecastTable(self._before, Random(self.seed))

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
            self.goals[label] = Tally()
            self._series.append((self._table(), self.goals[label], orders))

    @property
    def progress(self) -> float:
        tallies = [self.tally, *self.goals.values()]
        return sum(tally.runs for tally in tallies) / (self.runs * len(tallies))

    def steps(self) -> Iterator[None]:
        """Yields after each step of each fight. Raise `runs` and call it again to play more."""
        try:
            while self.tally.runs < self.runs:
                # The goals take turns, so that all the figures fill in together.
                for series in self._series:
                    yield from self._fight(*series)
        except Refusal:
            raise
        except Exception as error:
            name = self.start.rulebook.owner(Topic.COMBAT).name
            raise Refusal(f"The forecast hit a fault in {name} ({error!r}).") from error

    def _fight(
        self, table: ForecastTable, tally: Tally, orders: Sequence[Command]
    ) -> Iterator[None]:
        table.draft.wipe()
        for command in orders:
            table.obey(command)
        fight, step = table.fight, self._combat.step
        for number in range(fight.round, fight.round + STALEMATE):
            for _ in range(limits.TURNS_OF_TALK):
                if fight.over or fight.round > number:
                    break
                step(table)
                yield
            else:
                raise Refusal(f"Round {number} never ends, so this fight cannot be forecast.")
            if fight.over:
                break
        tally.record(table)
        tally.rolls = table.rolled
        yield


def _only(game: Game, cast: Sequence[Ref]) -> Game:
    """A copy without the other ships, which would only be copied again for every fight."""
    ships = game.campaign.ships
    campaign = clone(evolve(game.campaign, ships={r: s for r, s in ships.items() if r in cast}))
    if gone := ships.keys() - set(cast):
        forget(campaign, gone)
    return Game(campaign, game.rulebook)
