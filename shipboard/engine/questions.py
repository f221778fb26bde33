"""Named questions. One serves as a command's argument and as the dashboard's prompt."""

from __future__ import annotations

import re
from collections.abc import Sequence
from copy import copy
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from shipboard.engine.convert import describe_range
from shipboard.model import limits
from shipboard.model.errors import Refusal
from shipboard.model.words import clean_name, fold, plain
from shipboard.views.prompts import Asking, Option, Prompt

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
    several = False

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
        return "commas between them" * self.several

    def put(self, among: Sequence[T]) -> Prompt:
        """The question as a screen is given it."""
        options, hint = self.options(among), self.hint(among)
        return Prompt(
            self.asking, self.name, self.prompt, None, options, hint, None, "", self.several
        )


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
