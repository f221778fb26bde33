"""The table at which a forecast plays: tactics answer, dice roll themselves, nobody listens."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, repeat
from typing import TYPE_CHECKING, Any, TypeVar

from shipboard.engine.chances import chances, key_of
from shipboard.engine.choices import Choice
from shipboard.engine.questions import UNSET, Question
from shipboard.engine.table import Table
from shipboard.model.campaign import Topic
from shipboard.model.errors import Refusal
from shipboard.model.journal import Tone

if TYPE_CHECKING:
    from random import Random

    from shipboard.engine.command import Command
    from shipboard.engine.dice import Pool, Throw
    from shipboard.engine.game import Game
    from shipboard.model.campaign import Fight
    from shipboard.model.ship import Ship
    from shipboard.views.prompts import Option

T = TypeVar("T")

_BYTE = 256
_REMEMBERED = 4_096


def _rolls(pool: Pool, read: Callable[[Throw], T], rng: Random) -> Iterator[T]:
    """An endless run of one roll's results. Where it can, one random byte stands for the dice."""
    pool.check(())
    ways = pool.sides**pool.thrown
    if ways > _BYTE:
        return (read(pool.toss(rng)) for _ in repeat(None))
    shares = chances(pool, read).items()
    falls = [result for result, share in shares for _ in range(round(share * ways))]
    falls *= _BYTE // ways
    # Bytes past the last whole set of falls are thrown away, as they would load the dice.
    spare = bytes(range(len(falls), _BYTE))
    draws = (rng.randbytes(_BYTE).translate(None, spare) for _ in repeat(None))
    return map(falls.__getitem__, chain.from_iterable(draws))


class SilentTable(Table):
    listening = False

    def __init__(self, game: Game, rng: Random) -> None:
        super().__init__(game.campaign, game.rulebook)
        self.subject, self.speaking = self.active, game.rulebook.owner(Topic.COMBAT)
        self._rng = rng
        self._results: dict[object, Iterator[Any]] = {}
        self._by_id: dict[int, tuple[Pool, object, Iterator[Any]]] = {}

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
        if tactic:
            return tactic()
        if default is UNSET:
            default = question.default
        if default is not UNSET and (question.quiet or not isinstance(question, Choice)):
            return default
        offered = question.values(self, ship or self.subject) if among is None else among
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
        try:
            _, reader, results = self._by_id[id(pool)]
        except KeyError:
            reader = None
        if reader is not read:
            results = self._learn(pool, read)
        result: T = next(results)
        return result

    def _learn(self, pool: Pool, read: Callable[[Throw], T]) -> Iterator[T]:
        """Rules reuse their pools, and an id is quicker than a hash. A held pool keeps its id."""
        if len(self._by_id) >= _REMEMBERED:
            self._by_id.clear()
        key = key_of(pool, read)
        if (results := self._results.get(key)) is None:
            results = self._results[key] = _rolls(pool, read, self._rng)
        self._by_id[id(pool)] = pool, read, results
        return results

    def forbid(self, reason: str) -> None:
        """A forecast always goes ahead."""

    def say(self, text: str, tone: Tone = Tone.PLAIN, /, **values: object) -> None:
        """Dropped here rather than in `tell`, which saves a call on every line."""

    announce = confide = warn = say


class FightTable(SilentTable):
    fight: Fight = UNSET
    """Rules read it at every turn, so it is set as each fight begins and not looked up."""


class OrderTable(SilentTable):
    """Plays a command that comes before the fight, such as `fight start` or a change of goal."""

    def __init__(self, game: Game, rng: Random, command: Command) -> None:
        super().__init__(game, rng)
        self.subject = self.ship(command.ship) or self.active
        self.extras = dict(command.extras)
        self._command = command

    def obey(self) -> None:
        self._command.action(self, self.subject)

    def given(self, question: Question[T]) -> bool:
        return any(name == question.name for _, name in self._command.answers)

    def ask(self, question: Question[T], **fitting: Any) -> T:
        ship, among, show = fitting.get("ship"), fitting.get("among"), fitting.get("show")
        answers, name = self._command.answers, question.name
        text = answers.get((ship.id if ship else None, name), answers.get((None, name)))
        if text is None:
            return super().ask(question, **fitting)
        asked = question.showing(show) if show and isinstance(question, Choice) else question
        return asked.parse(
            text, asked.values(self, ship or self.subject) if among is None else among
        )
