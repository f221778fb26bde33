"""Ways of asking and saying that several chapters share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeVar

from shipboard.api import UNSET, Choice, Option, Question, Table, option_for, plain, slugify

T = TypeVar("T")


class Worded(Choice[T]):
    """A choice that also takes other words for its answers."""

    def __init__(
        self,
        name: str,
        prompt: str,
        source: Iterable[T],
        synonyms: Mapping[str, str],
        *,
        default: T = UNSET,
        quiet: bool = False,
    ) -> None:
        super().__init__(name, prompt, source, default=default, quiet=quiet, show=option_for)
        self._synonyms = synonyms

    def parse(self, text: str, among: Sequence[T]) -> T:
        return super().parse(self._synonyms.get(slugify(text), text), among)


class Later(Sequence[T]):
    """Answers that are listed only when somebody looks, which a forecast never does."""

    def __init__(self, make: Callable[[], list[T]]) -> None:
        self._make = make

    @cached_property
    def _listed(self) -> list[T]:
        return self._make()

    def __getitem__(self, place: Any) -> Any:
        return self._listed[place]

    def __len__(self) -> int:
        return len(self._listed)


def if_given(table: Table, question: Question[T], otherwise: T) -> T:
    """An answer that is never prompted for, and otherwise follows from the campaign."""
    return table.ask(question, default=otherwise) if table.given(question) else otherwise


def named(name: str, detail: str = "", text: str = "") -> Option:
    return Option(name, name, detail, text)


def credits(amount: float) -> str:
    """The game's own money, whatever the campaign's purse holds."""
    return f"{round(amount):,} cr"


def signed(number: float) -> str:
    return f"{'−' if number < 0 else '+'}{plain(abs(number))}"


def brief(hours: float) -> str:
    """`3h`, `4.5d`: a time for a narrow place."""
    return f"{plain(round(hours, 2))}h" if hours < 48 else f"{plain(round(hours / 24, 1))}d"
