"""Named questions. One serves as a command's argument and as the dashboard's prompt."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from enum import Enum
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from shipboard.engine.catalog import Catalog, Item
from shipboard.engine.convert import describe_range
from shipboard.model import limits
from shipboard.model.errors import Refusal
from shipboard.model.records import Ref
from shipboard.model.words import clean_name, fold, plain, slugify, suggest
from shipboard.views.prompts import Asking, Option

if TYPE_CHECKING:
    from shipboard.engine.game import Game
    from shipboard.model.ship import Ship

T = TypeVar("T")

UNSET: Any = object()


class Question(Generic[T]):
    """`do` takes the default when no answer is given, and the dashboard preselects it.

    A `quiet` question is never prompted for: it is an optional argument. One marked `rest` takes
    all the remaining words of the command.
    """

    asking = Asking.TEXT

    def __init__(
        self,
        name: str,
        prompt: str,
        *,
        default: T = UNSET,
        quiet: bool = False,
        rest: bool = False,
    ) -> None:
        self.name = name
        self.noun = name
        self.prompt = prompt
        self.default = default
        self.quiet = quiet
        self.rest = rest

    def called(self, name: str) -> Self:
        """The same question, answered under another name."""
        twin = copy(self)
        twin.name = name
        return twin

    def values(self, game: Game, ship: Ship | None) -> Sequence[T]:
        """The answers on offer, unless the rule narrows them with `among`."""
        return ()

    def parse(self, text: str, among: Sequence[T]) -> T:
        raise NotImplementedError

    def option(self, value: T) -> Option:
        return Option(plain(value), plain(value))

    def options(self, among: Sequence[T]) -> tuple[Option, ...]:
        return tuple(map(self.option, among))

    def hint(self, among: Sequence[T]) -> str:
        return ""


class Text(Question[str]):
    """Free text, empty by default. Anything passed as `among` is only a suggestion."""

    def __init__(
        self, name: str, prompt: str, *, default: str = "", quiet: bool = False, rest: bool = False
    ) -> None:
        super().__init__(name, prompt, default=default, quiet=quiet, rest=rest)

    def parse(self, text: str, among: Sequence[str]) -> str:
        return text


class Name(Question[str]):
    """Text that cannot be empty. It takes the spelling of a suggestion that it matches."""

    def parse(self, text: str, among: Sequence[str]) -> str:
        return next((known for known in among if fold(known) == fold(text)), clean_name(text))


class YesNo(Question[bool]):
    asking = Asking.YES_NO

    def __init__(
        self, name: str, prompt: str, *, default: bool = False, quiet: bool = False
    ) -> None:
        super().__init__(name, prompt, default=default, quiet=quiet)

    def values(self, game: Game, ship: Ship | None) -> Sequence[bool]:
        return (True, False)

    def parse(self, text: str, among: Sequence[bool] = ()) -> bool:
        if fold(text) in ("yes", "y", "true", "on", "1"):
            return True
        if fold(text) in ("no", "n", "false", "off", "0"):
            return False
        raise Refusal(f'{self.noun} is yes or no, not "{text}".')

    def option(self, value: bool) -> Option:
        return Option("yes", "Yes") if value else Option("no", "No")


N = TypeVar("N", bound=float)


class _Quantity(Question[N]):
    asking = Asking.NUMBER

    def __init__(
        self,
        name: str,
        prompt: str,
        low: float = 0,
        high: float = limits.NUMBER,
        *,
        default: N = UNSET,
        quiet: bool = False,
    ) -> None:
        super().__init__(name, prompt, default=default, quiet=quiet)
        self.low = low
        self.high = high

    def _bounds(self, among: Sequence[N]) -> tuple[float, float]:
        return (among[0], among[-1]) if among else (self.low, self.high)

    def _digits(self, text: str, tail: str, noun: str) -> str:
        typed = fold(text).replace("−", "-")
        if not re.fullmatch(r"[+-]?([0-9]{1,18}|[0-9]{1,3}(,[0-9]{3}){1,5})" + tail, typed):
            raise Refusal(f'{self.noun} needs {noun}, not "{text}".')
        return typed.replace(",", "")

    def _within(self, number: N, among: Sequence[N]) -> N:
        low, high = self._bounds(among)
        if not low <= number <= high:
            raise Refusal(f"{self.noun} cannot be {plain(number)}: {describe_range(low, high)}.")
        return number

    def options(self, among: Sequence[N]) -> tuple[Option, ...]:
        return ()

    def hint(self, among: Sequence[N]) -> str:
        low, high = self._bounds(among)
        return f"{plain(low)} to {plain(high)}" if high - low < 100 else ""


class Number(_Quantity[int]):
    """A whole number from `low` to `high`. A `range` passed as `among` replaces those."""

    def parse(self, text: str, among: Sequence[int]) -> int:
        return self._within(int(self._digits(text, "", "a whole number")), among)


class Measure(_Quantity[float]):
    """A number that may have a fraction."""

    def parse(self, text: str, among: Sequence[float]) -> float:
        digits = self._digits(re.sub(r"^\.", "0.", text), r"(\.[0-9]+)?", "a number")
        return self._within(float(digits) if "." in digits else int(digits), among)


class Duration(Question[float]):
    """A stretch of game time such as `3d`, `90m` or `2 weeks 1 day`, in hours."""

    def parse(self, text: str, among: Sequence[float]) -> float:
        units = {"minutes": 1 / 60, "hours": 1, "hrs": 1, "days": 24, "weeks": 168, "years": 8760}
        part = r"\s*([0-9]{1,12}(?:\.[0-9]+)?)\s*([a-z]+)\s*"
        hours: float = 0
        found = re.findall(part, fold(text)) if re.fullmatch(f"(?:{part})+", fold(text)) else []
        for number, unit in found or [("", "?")]:
            size = next((units[u] for u in units if u.startswith(unit.replace("mins", "m"))), None)
            if size is None:
                raise Refusal(f'"{text}" is not a time. Write it like 90m, 6h, 3d, 2w or 1y.')
            hours += float(number) * size
        return hours

    def option(self, value: float) -> Option:
        text = f"{plain(value / 24)}d" if value % 24 == 0 else f"{plain(value)}h"
        return Option(text, text)

    def hint(self, among: Sequence[float]) -> str:
        return "like 6h, 3d or 2w"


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
                begun.append((value, option.key))
        if len(begun) == 1:
            return begun[0][0]
        if begun:
            raise Refusal(f'"{text}" could be {" or ".join(key for _, key in begun[:6])}.')
        about = "" if self.noun == "name" else f" for {self.noun}"
        advice = suggest(text, (option.key for _, option in offered))
        raise Refusal(f'"{text}" is not a choice{about}.{advice}')


class Several(Question[list[T]]):
    """Any number of a choice's values, with commas between them, or `none`."""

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

    def hint(self, among: Sequence[list[T]]) -> str:
        return "commas between them"


ItemT = TypeVar("ItemT", bound=Item)


def from_catalog(name: str, prompt: str, catalog: Catalog[ItemT]) -> Choice[ItemT]:
    return Choice(name, prompt, lambda game, _: catalog.all(game), rest=True)


def any_ship(name: str, prompt: str) -> Choice[Ship]:
    return Choice(name, prompt, lambda game, _: game.ships)


def other_ship(name: str, prompt: str) -> Choice[Ship]:
    return Choice(name, prompt, lambda game, ship: [s for s in game.ships if s is not ship])
