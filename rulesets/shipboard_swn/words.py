"""Ways of asking and saying that several chapters share."""

from typing import TypeVar

from shipboard.api import Game, Question, Table, Topic, plain
from shipboard_swn.sheet import Sheet

T = TypeVar("T")


def if_given(table: Table, question: Question[T], otherwise: T) -> T:
    """An answer that is never prompted for, and otherwise follows from the campaign."""
    return table.ask(question, default=otherwise) if table.given(question) else otherwise


def in_force(game: Game, topic: Topic) -> bool:
    """Whether the campaign plays that topic by this game's rules, and not by borrowed ones."""
    return game.rulebook.follows(topic, Sheet.ruleset)


def credits(amount: float) -> str:
    """The game's own money, whatever the campaign's purse holds."""
    return f"{round(amount):,} cr"


def signed(number: float) -> str:
    return f"{'−' if number < 0 else '+'}{plain(abs(number))}"


def brief(hours: float) -> str:
    """`3h`, `4.5d`: a time for a narrow place."""
    return f"{plain(round(hours, 2))}h" if hours < 48 else f"{plain(round(hours / 24, 1))}d"
