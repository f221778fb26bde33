"""Actions: the one table behind the keys, the menu, the palette, completion and help."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from shipboard.model.errors import Refusal

if TYPE_CHECKING:
    from shipboard.engine.game import Game
    from shipboard.engine.keys import Key
    from shipboard.engine.questions import Question
    from shipboard.engine.table import Table
    from shipboard.model.campaign import Topic
    from shipboard.model.ship import Ship

    Asks = Sequence[Question[Any]]

NO_SHIP = "There is no ship yet. Make one with ship create, or ship add NAME."


class Effect(Enum):
    """What becomes of an action once it has run."""

    ENTRY = auto()
    READING = auto()
    UNDO = auto()
    REDO = auto()
    AMEND = auto()


class Action(NamedTuple):
    verb: str
    topic: Topic
    rule: Callable[..., None]
    for_ship: bool
    asks: Asks
    also: Asks
    key: Key | None
    impossible: Callable[..., str | None] | None
    forbidden: Callable[..., str | None] | None
    effect: Effect = Effect.ENTRY
    takes_extras: bool = False
    """Whether it accepts any `name=value`, and makes sense of `table.extras` itself."""

    @property
    def text(self) -> str:
        return " ".join((self.rule.__doc__ or "").split())

    @property
    def summary(self) -> str:
        return (self.rule.__doc__ or "").split("\n")[0]

    @property
    def usage(self) -> str:
        """`damage LEVEL [ARMOR]`."""
        from shipboard.engine.questions import UNSET

        words = [
            question.name.upper() if question.default is UNSET else f"[{question.name.upper()}]"
            for question in self.asks
        ]
        return " ".join([self.verb, *words, *["[name=value...]"] * self.takes_extras])

    def obstacle(self, game: Game, ship: Ship | None) -> str | None:
        """Why it cannot run now, if it cannot."""
        if self.for_ship and ship is None:
            return NO_SHIP
        return self._test(self.impossible, game, ship) or self._test(self.forbidden, game, ship)

    def _test(
        self, test: Callable[..., str | None] | None, game: Game, ship: Ship | None
    ) -> str | None:
        return test and (test(game, ship) if self.for_ship else test(game))

    def __call__(self, table: Table, ship: Ship | None = None) -> None:
        if self.for_ship and ship is None:
            raise Refusal(NO_SHIP)
        if reason := self._test(self.impossible, table, ship):
            raise Refusal(reason)
        if reason := self._test(self.forbidden, table, ship):
            table.forbid(reason)
        self.rule(table, *[ship] * self.for_ship)


def action(
    verb: str,
    topic: Topic,
    *,
    asks: Asks = (),
    also: Asks = (),
    key: Key | None = None,
    impossible: Callable[[Game, Ship], str | None] | None = None,
    forbidden: Callable[[Game, Ship], str | None] | None = None,
    takes_extras: bool = False,
) -> Callable[[Callable[[Table, Ship], None]], Action]:
    """Declare something that a ship does. The docstring's first line goes on the menu.

    `asks` are its questions in positional order, and `also` those answered only by name.
    `impossible` and `forbidden` give the reason why it cannot run now; the GM can override only
    the second. One with a `key`, or that nudges a cell, may be played ahead of time, so it must
    read no file.
    """
    return lambda rule: Action(
        verb, topic, rule, True, asks, also, key, impossible, forbidden, Effect.ENTRY, takes_extras
    )


def campaign_action(
    verb: str,
    topic: Topic,
    *,
    asks: Asks = (),
    also: Asks = (),
    key: Key | None = None,
    impossible: Callable[[Game], str | None] | None = None,
    effect: Effect = Effect.ENTRY,
    takes_extras: bool = False,
) -> Callable[[Callable[[Table], None]], Action]:
    """Declare an action that needs no ship."""
    return lambda rule: Action(
        verb, topic, rule, False, asks, also, key, impossible, None, effect, takes_extras
    )
