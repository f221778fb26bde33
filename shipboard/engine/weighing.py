"""The odds to show beside a prompt, worked out after the prompt is on screen."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from enum import Enum
from typing import TYPE_CHECKING

from shipboard.engine.actions import Effect
from shipboard.engine.chances import SHOW_ODDS, chances, counting, distinct_throws, is_exact
from shipboard.engine.dice import reading
from shipboard.engine.history import rewind
from shipboard.engine.live import ANYWAY
from shipboard.engine.odds import EFFORT, Reckoning, Spread
from shipboard.engine.odds_words import in_columns, in_words, is_number, likeliest
from shipboard.engine.rehearsal import Horizon
from shipboard.model.journal import Kind
from shipboard.views.prompts import Asking

if TYPE_CHECKING:
    from shipboard.engine.game import Game
    from shipboard.engine.history import History
    from shipboard.engine.pending import Pending, Waiting
    from shipboard.engine.snapshot import Snapshot

MOST_OPTIONS = 24
"""A longer list is a catalogue to pick from, not a risk to weigh."""
_OUTCOMES = 3
_AT_A_GLANCE = 130
"""So few distinct throws are read in under a millisecond."""


class Weighing:
    """Unless it is `done` at once, run `steps` to its end. Then read `lines` and `options`.

    They are for the GM: they name ships, and draw on values that players may not know.
    """

    def __init__(
        self, pending: Pending, waiting: Waiting, snapshot: Snapshot, history: History
    ) -> None:
        self.lines: list[str] = []
        """A roll's results, the nearest first. For a choice, what its options' odds are of."""
        self.options: dict[str, str] = {}
        """By each option's key."""
        self.columns: tuple[str, dict[str, str]] | None = None
        """A heading and the options' bare figures, for where their words would not fit."""
        self._pending, self._waiting = pending, waiting
        self._snapshot, self._history = snapshot, history
        prompt, pool = waiting.prompt, waiting.pool
        picks = prompt.asking in (Asking.CHOICE, Asking.YES_NO) and prompt.name != ANYWAY.name
        # Some rules write the chances into their options themselves.
        picks = picks and not any("%" in option.detail for option in prompt.options)
        self.done = not (
            SHOW_ODDS(snapshot.game)
            and pending.command.action.effect is Effect.ENTRY
            and (pool or (picks and len(prompt.options) <= MOST_OPTIONS))
        )
        if not self.done and pool and distinct_throws(pool) <= _AT_A_GLANCE:
            with _sparing_the_action():
                self.done = self._read_the_roll()

    def steps(self) -> Iterator[None]:
        if not self.done:
            with _sparing_the_action():
                yield from self._weigh_roll() if self._waiting.pool else self._weigh_options()
        self.done = True

    def _game(self) -> Game:
        """The campaign as the action found it."""
        if self._pending.amends:
            return rewind(self._snapshot, self._history, Kind.UNDO, 1)[0].game
        return self._snapshot.game

    def _read_the_roll(self) -> bool:
        """A roll that comes to a verdict speaks for itself. A number needs the rest of its rule."""
        pool, read = self._waiting.pool, self._waiting.read
        assert pool and read
        own = chances(pool, read)
        if not all(isinstance(result, bool | str | Enum) for result in own):
            return False
        shares = {reading(r) if isinstance(r, bool) else r: share for r, share in own.items()}
        spread = Spread("", shares, is_exact(pool, read), bare=True)
        self.lines = [] if _is_pick(spread) else [in_words(spread)]
        return True

    def _weigh_roll(self) -> Iterator[None]:
        assert self._waiting.pool and self._waiting.read
        yield from counting(self._waiting.pool, self._waiting.read)
        if self._read_the_roll():
            return
        reckoning = Reckoning(self._game(), self._pending, Horizon(self._waiting.slot, _OUTCOMES))
        yield from reckoning.steps()
        spreads = reckoning.spreads()
        if spreads and spreads[0].bare:
            spreads = list(filter(_is_verdict, spreads)) or [
                own for own in spreads[:1] if not _is_pick(own)
            ]
        spreads = list(filter(_is_open, spreads)) or spreads[:1]
        self.lines = [
            *map(_named, spreads[:1]),
            *(f"{s.name}: {likeliest(s)}" for s in spreads[1:]),
        ]

    def _weigh_options(self) -> Iterator[None]:
        """Look one outcome ahead, and further only if the choice does not sway that one."""
        slot, game = self._waiting.slot, self._game()
        spreads: dict[str, dict[str, Spread]] = {}
        for outcomes in (1, _OUTCOMES):
            for option in self._waiting.prompt.options:
                supposing = copy(self._pending)
                supposing.replies = supposing.replies | {slot: option.key}
                reckoning = Reckoning(game, supposing, Horizon(slot, outcomes), EFFORT // 3)
                yield from reckoning.steps()
                telling = (s for s in reckoning.spreads() if _is_verdict(s) or not s.bare)
                spreads[option.key] = {spread.name: spread for spread in telling}
            if name := _swayed(list(spreads.values())):
                break
        shown = {
            key: spread
            for key, found in spreads.items()
            if (spread := found.get(name) or next(filter(_is_open, found.values()), None))
        }
        names = {spread.name for spread in shown.values()}
        words = in_words if len(names) == 1 else _named
        self.options = {key: words(spread) for key, spread in shown.items()}
        self.lines = [f"Odds shown: {name}" for name in names if len(names) == 1]
        self.columns = in_columns(shown) if len(names) == 1 else None


def _sparing_the_action() -> suppress:
    """A fault on some path that play may never take costs the odds, and nothing more."""
    return suppress(Exception)


def _named(spread: Spread) -> str:
    return f"{spread.name}: {in_words(spread)}"


def _is_open(spread: Spread) -> bool:
    return max(spread.shares.values()) < 1 - 1e-9


def _is_verdict(spread: Spread) -> bool:
    return spread.shares.keys() <= {reading(True), reading(False)}


def _is_pick(spread: Spread) -> bool:
    """A die that only picks from a list makes each result as likely as the next."""
    shares = spread.shares
    listed = len(shares) > 2 or any(map(is_number, shares))
    return listed and max(shares.values()) - min(shares.values()) < 1e-9


def _swayed(options: list[dict[str, Spread]]) -> str:
    """The first result that is left to chance, and that the options do not all leave alike."""
    for name in (name for found in options for name in found if _is_open(found[name])):
        if len({in_words(found[name]) if name in found else "" for found in options}) > 1:
            return name
    return ""
