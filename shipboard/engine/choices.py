"""Questions that are answered from a list."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from enum import Enum
from itertools import starmap
from typing import TYPE_CHECKING, Any, TypeVar

from shipboard.engine.catalog import Catalog, Item
from shipboard.engine.questions import UNSET, Question
from shipboard.model import limits
from shipboard.model.errors import Refusal
from shipboard.model.records import Ref
from shipboard.model.words import fold, plain, slugify, suggest
from shipboard.views.prompts import Asking, Option

if TYPE_CHECKING:
    from shipboard.engine.game import Game
    from shipboard.model.ship import Ship

T = TypeVar("T")


def option_for(value: object) -> Option:
    """How a table entry, an enum member, anything with a name, or a plain value is offered."""
    if isinstance(value, Item):
        return Option(value.slug, value.name + value.mark, "", value.text, value.aliases)
    if isinstance(value, Enum):
        label = str(value) if str(value) != plain(value) else plain(value).replace("_", " ")
        return Option(plain(value), label[:1].upper() + label[1:])
    name = plain(getattr(value, "name", value))
    return Option(name, name)


def or_else(nothing: Option) -> Callable[[object], Option]:
    """A `show` for a choice that has None among its values, to be offered as `nothing`."""
    return lambda value: nothing if value is None else option_for(value)


def _named(value: object, option: Option) -> str:
    """Its name as listed, then the word that a command takes, if that is different."""
    name = value.name if isinstance(value, Item) else option.label
    return option.key if fold(name) == fold(option.key) else f"{name} ({option.key})"


def _advice(text: str, offered: Sequence[tuple[object, Option]]) -> str:
    from difflib import get_close_matches

    spelt = {slugify(word): pair for pair in offered for word in (pair[1].label, pair[1].key)}
    if close := get_close_matches(slugify(text)[:100], spelt, n=1):
        return f" Did you mean {_named(*spelt[close[0]])}?"
    return suggest("", starmap(_named, offered))


class Choice(Question[T]):
    """One of an enum's members, a sequence, or whatever a function of game and ship lists.

    A unique beginning will do, except for things that people named, where a near miss would
    more likely be a different thing. `show` says how each value is offered.
    """

    asking = Asking.CHOICE

    def __init__(
        self,
        name: str,
        prompt: str,
        source: Iterable[T] | Callable[[Game, Any], Iterable[T]] = (),
        *,
        default: T = UNSET,
        quiet: bool = False,
        rest: bool = False,
        show: Callable[[T], Option] = option_for,
    ) -> None:
        super().__init__(name, prompt, default=default, quiet=quiet, rest=rest)
        self._source = source
        self._show = show

    def values(self, game: Game, ship: Ship | None) -> Sequence[T]:
        source = self._source
        return list(source if isinstance(source, Iterable) else source(game, ship))

    def option(self, value: T) -> Option:
        return self._show(value)

    def showing(self, show: Callable[[T], Option]) -> Choice[T]:
        """The same question, with its values offered another way."""
        twin = copy(self)
        twin._show = show
        return twin

    def parse(self, text: str, among: Sequence[T]) -> T:
        offered = list(zip(among, self.options(among), strict=True))
        for value, option in offered:
            if fold(option.key) == fold(text):
                return value
        wanted = slugify(text)
        begun = []
        for value, option in offered:
            spellings = [slugify(option.key), slugify(option.label)]
            if isinstance(value, Item):
                spellings.append(slugify(value.name))
            if wanted in spellings or wanted in map(slugify, option.aliases):
                return value
            shortens = isinstance(value, Item | str) and not isinstance(value, Ref)
            if wanted and shortens and any(word.startswith(wanted) for word in spellings):
                begun.append((value, option))
        if len(begun) == 1:
            return begun[0][0]
        if begun:
            raise Refusal(f'"{text}" could be {" or ".join(starmap(_named, begun[:6]))}.')
        about = "" if self.noun == "name" else f" for {self.noun}"
        raise Refusal(f'"{text}" is not a choice{about}.{_advice(text, offered)}')


class Several(Question[list[T]]):
    """Any number of a choice's values, with commas between them, or `none`."""

    several = True

    def __init__(self, each: Choice[T], *, quiet: bool = False, rest: bool = False) -> None:
        super().__init__(each.name, each.prompt, default=[], quiet=quiet, rest=rest)
        self._each = each

    def values(self, game: Game, ship: Ship | None) -> Sequence[list[T]]:
        return [[value] for value in self._each.values(game, ship)]

    def parse(self, text: str, among: Sequence[list[T]]) -> list[T]:
        values = [value for group in among for value in group]
        keys = {fold(option.key) for option in self._each.options(values)}
        pieces = [] if fold(text) == "none" and "none" not in keys else text.split(",")
        names = self._longest_runs(pieces, ",", keys)
        if not keys.issuperset(map(fold, names)):
            spaced = self._longest_runs(text.replace(",", " ").split(), " ", keys)
            names = spaced if keys.issuperset(map(fold, spaced)) else names
        return [self._each.parse(name, values) for name in names]

    @staticmethod
    def _longest_runs(pieces: list[str], between: str, keys: set[str]) -> list[str]:
        """A name may itself hold commas or spaces, so the longest run that is a name wins."""
        names = []
        while pieces:
            runs = range(min(len(pieces), limits.NAME_LENGTH), 1, -1)
            end = next((n for n in runs if fold(between.join(pieces[:n])) in keys), 1)
            names.append(between.join(pieces[:end]).strip())
            pieces = pieces[end:]
        return list(filter(None, names))

    def option(self, value: list[T]) -> Option:
        if len(value) == 1:
            return self._each.option(value[0])
        text = ", ".join(option.key for option in self._each.options(value)) or "none"
        return Option(text, text)


ItemT = TypeVar("ItemT", bound=Item)


def from_catalog(name: str, prompt: str, catalog: Catalog[ItemT]) -> Choice[ItemT]:
    return Choice(name, prompt, lambda game, _: catalog.all(game), rest=True)


def any_ship(name: str, prompt: str) -> Choice[Ship]:
    return Choice(name, prompt, lambda game, _: game.ships)


def other_ship(name: str, prompt: str) -> Choice[Ship]:
    return Choice(name, prompt, lambda game, ship: [s for s in game.ships if s is not ship])
