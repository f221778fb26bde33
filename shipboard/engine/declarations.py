"""What a ruleset declares besides actions: derived values, switches, timers and panels."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar, cast

from shipboard.engine.questions import Question, YesNo
from shipboard.model.words import plain
from shipboard.views.panels import Place

if TYPE_CHECKING:
    from shipboard.engine.actions import Asks
    from shipboard.engine.game import Game
    from shipboard.engine.table import Table
    from shipboard.model.campaign import Topic
    from shipboard.model.ship import Ship
    from shipboard.views.panels import Panel

T = TypeVar("T")


class Derived(Generic[T]):
    """A value worked out from a ship's sheet. If it is a number, the GM can override it."""

    ruleset: str

    def __init__(self, name: str, formula: Callable[[Game, Ship], T]) -> None:
        self.name = name
        self.formula = formula

    def __call__(self, game: Game, ship: Ship) -> T:
        overrides = ship.sheets[self.ruleset].overrides
        if self.name in overrides:
            return cast(T, overrides[self.name])
        return self.formula(game, ship)


def derived(name: str) -> Callable[[Callable[[Game, Ship], T]], Derived[T]]:
    """Declare a field that `get` can read. Its docstring explains it."""
    return lambda formula: Derived(name, formula)


class Switch(Generic[T]):
    """A house rule, set with `rule NAME VALUE`. Its question needs a default."""

    def __init__(self, question: Question[T]) -> None:
        self.question = question
        self._last: tuple[object, T] = None, question.default

    def __call__(self, game: Game) -> T:
        question = self.question
        stored = game.campaign.rules.get(question.name)
        if stored is None:
            return question.default
        seen, value = self._last
        if stored is not seen:
            value = question.parse(plain(stored), question.values(game, None))
            self._last = stored, value
        return value


def toggle(name: str, text: str, *, default: bool = False) -> Switch[bool]:
    return Switch(YesNo(name, text, default=default))


class Timer(NamedTuple):
    topic: Topic
    asks: Asks
    fire: Callable[[Table, float, float], None]


def when_time_passes(
    topic: Topic, *, asks: Asks = ()
) -> Callable[[Callable[[Table, float, float], None]], Timer]:
    """Declare what falls due. The function gets the hours before and after."""
    return lambda fire: Timer(topic, asks, fire)


class PanelSource(NamedTuple):
    topic: Topic
    place: Place
    describe: Callable[[Game, Ship], Panel | None]


def panel(
    topic: Topic, place: Place = Place.SIDE
) -> Callable[[Callable[[Game, Ship], Panel | None]], PanelSource]:
    """Declare a dashboard panel. Return None where it would be empty."""
    return lambda describe: PanelSource(topic, place, describe)
