"""How a stored value is typed and printed, worked out from its annotation."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum
from typing import TYPE_CHECKING, Any, TypeVar

from shipboard.engine.catalog import catalog_of
from shipboard.engine.choices import Choice, option_for
from shipboard.engine.hints import Hint, hint_of
from shipboard.engine.questions import Measure, Number, Question, Text, YesNo
from shipboard.model.errors import Refusal
from shipboard.model.records import Ref
from shipboard.model.ship import Component, Ship
from shipboard.model.words import fold, plain
from shipboard.views.log import names_in
from shipboard.views.prompts import Option

if TYPE_CHECKING:
    from shipboard.engine.game import Game

T = TypeVar("T")


def spell(value: object, game: Game) -> str:
    """A stored value as `get` prints it and `set` takes it."""
    if isinstance(value, Ref):
        return names_in(game.campaign).get(value, "none")
    if isinstance(value, Component):
        return ",".join([value.kind + (f":{value.label}" if value.label else "")] * value.count)
    if isinstance(value, list):
        return ",".join(spell(item, game) for item in value)
    return plain(value)


class _Optional(Question[T | None]):
    def __init__(self, inner: Question[T]) -> None:
        super().__init__(inner.name, inner.prompt)
        self._inner = inner

    def values(self, game: Game, ship: Ship | None) -> Sequence[T | None]:
        return [*self._inner.values(game, ship), None]

    def parse(self, text: str, among: Sequence[T | None]) -> T | None:
        if fold(text) in ("none", "auto", ""):
            return None
        return self._inner.parse(text, [value for value in among if value is not None])

    def option(self, value: T | None) -> Option:
        return Option("none", "None") if value is None else self._inner.option(value)


class _List(Question[list[Any]]):
    """Values with commas between them. A component may carry a label: `workshop:medbay`."""

    def __init__(self, each: Question[Any], game: Game, of_components: bool) -> None:
        super().__init__(each.name, each.prompt)
        self._each = each
        self._game = game
        self._of_components = of_components

    def parse(self, text: str, among: Sequence[list[Any]]) -> list[Any]:
        offered = self._each.values(self._game, None)
        words = [] if fold(text) == "none" else [w.strip() for w in text.split(",") if w.strip()]
        if not self._of_components:
            return [self._each.parse(word, offered) for word in words]
        pairs = (word.partition(":") for word in words)
        return [Component(self._each.parse(k, offered), label.strip()) for k, _, label in pairs]

    def option(self, value: list[Any]) -> Option:
        text = spell(value, self._game) or "none"
        return Option(text, text)

    def hint(self, among: Sequence[list[Any]]) -> str:
        return "commas between them"


def question_for(hint: Hint, name: str, prompt: str, game: Game) -> Question[Any]:
    """The question whose answer is a value of that type."""
    if hint.optional:
        return _Optional(question_for(hint._replace(optional=False), name, prompt, game))
    if hint.kind is list:
        each = hint_of(hint.args[0])
        parts = each.kind is Component
        each = each._replace(kind=str if parts else each.kind, marks=(*each.marks, *hint.marks))
        return _List(question_for(each, name, prompt, game), game, parts)
    if catalog := catalog_of(hint):
        items = catalog.entries(game)

        def offer(slug: str) -> Option:
            return option_for(items[slug])

        return Choice(name, prompt, list(items), show=offer)
    if hint.kind is Ref:
        ships = game.campaign.ships
        return Choice(name, prompt, list(ships), show=lambda ref: option_for(spell(ref, game)))
    if hint.kind is bool:
        return YesNo(name, prompt)
    if hint.kind in (int, float):
        return (Number if hint.kind is int else Measure)(name, prompt, *hint.bounds)
    if hint.kind is str:
        return Text(name, prompt)
    if isinstance(hint.kind, type) and issubclass(hint.kind, Enum):
        return Choice(name, prompt, list(hint.kind))
    raise Refusal(f"{name} cannot be typed in.")
