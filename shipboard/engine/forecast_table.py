"""The table at which a forecast plays: tactics answer, dice roll themselves, nobody listens."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Callable, Container, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING, Any, TypeVar

from shipboard.engine.chances import chances, distinct_throws
from shipboard.engine.questions import UNSET, Choice, Question
from shipboard.engine.table import Table
from shipboard.engine.trials import Draft
from shipboard.model.campaign import Topic
from shipboard.model.errors import Refusal
from shipboard.model.journal import Tone

if TYPE_CHECKING:
    from random import Random

    from shipboard.engine.command import Command
    from shipboard.engine.dice import Pool, Throw
    from shipboard.engine.game import Game
    from shipboard.model.records import Ref
    from shipboard.model.ship import Ship
    from shipboard.views.prompts import Option

T = TypeVar("T")

_WORTH_COUNTING = 130
"""A pool with more distinct throws than this is rolled die by die: counting it would stall."""


class ForecastTable(Table):
    def __init__(self, game: Game, rng: Random) -> None:
        self.draft = Draft(game.campaign)
        super().__init__(self.draft.campaign, game.rulebook)
        self.subject, self.speaking = self.active, game.rulebook.owner(Topic.COMBAT)
        self.rolled = 0
        self._rng = rng
        self._random = rng.random
        self._answers: dict[tuple[Ref | None, str], str] = {}
        self._named: Container[str] = ()
        self._wheels: dict[object, tuple[list[Any], list[float]]] = {}

    def obey(self, command: Command) -> None:
        """Play a command, taking the answers that come with it."""
        self.subject = self.ship(command.ship) or self.active
        self._answers, self.extras = command.answers, dict(command.extras)
        self._named = {name for _, name in command.answers}
        command.action(self, self.subject)
        self._answers, self._named, self.subject = {}, (), self.active

    def given(self, question: Question[T]) -> bool:
        return question.name in self._named

    def ask(
        self,
        question: Question[T],
        *,
        default: T = UNSET,
        among: Sequence[T] | None = None,
        prompt: str = "",
        show: Callable[[T], Option] | None = None,
        ship: Ship | None = None,
        station: str = "",
        tactic: Callable[[], T] | None = None,
    ) -> T:
        if tactic and not self._named:
            return tactic()
        text = None
        if answers := self._answers:
            anyone = answers.get((None, question.name))
            text = answers.get((ship.id, question.name), anyone) if ship else anyone
        if tactic and text is None:
            return tactic()
        if default is UNSET:
            default = question.default
        choosing = isinstance(question, Choice) and not question.quiet
        if text is None and default is not UNSET and not choosing:
            return default
        offered = question.values(self, ship or self.subject) if among is None else among
        if text is not None:
            asked = question.showing(show) if show and isinstance(question, Choice) else question
            return asked.parse(text, offered)
        if not offered:
            raise Refusal(f"A forecast has no answer to: {prompt or question.prompt}")
        return default if default in offered else offered[0]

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
        """One random number picks among the reader's results, each as likely as on real dice."""
        self.rolled += 1
        try:
            results, bounds = self._wheels[pool, read]
        except KeyError:
            pool.check(())
            if distinct_throws(pool) > _WORTH_COUNTING:
                return read(pool.toss(self._rng))
            shares = chances(pool, read)
            results, bounds = list(shares), list(accumulate(shares.values()))[:-1]
            self._wheels[pool, read] = results, bounds
        result: T = results[bisect(bounds, self._random())]
        return result

    def forbid(self, reason: str) -> None:
        """A forecast always goes ahead."""

    def say(self, text: str, tone: Tone = Tone.PLAIN, /, **values: object) -> None:
        """Dropped here rather than in `tell`, which saves a call on every line."""

    announce = confide = warn = say
