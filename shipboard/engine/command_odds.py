"""What `odds COMMAND` says."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from shipboard.engine.actions import Effect
from shipboard.engine.chances import percent
from shipboard.engine.command import Word, parse, split
from shipboard.engine.live import LiveTable
from shipboard.engine.odds import Reckoning
from shipboard.engine.odds_words import average, in_words, is_number
from shipboard.engine.pending import Pending
from shipboard.engine.trials import see_through
from shipboard.model.errors import Refusal
from shipboard.model.journal import Tone
from shipboard.model.words import quote

if TYPE_CHECKING:
    from shipboard.engine.table import Table

_MOST_NUMBERS = 20


def tell_odds(table: Table, answer: str) -> None:
    assert isinstance(table, LiveTable)
    asking = table.pending
    command = parse(_inner_line(asking.command.text, answer), table)
    if command.action.effect is not Effect.ENTRY:
        raise Refusal(f"{command.action.verb} leaves nothing to chance.")
    # Enemies follow their tactics on the dashboard and not in `do`, and the odds must match.
    reckoning = Reckoning(table, Pending(command, prompting=asking.prompting, ship=asking.ship))
    see_through(reckoning.steps())
    if reckoning.stops and (not reckoning.rolls or sum(reckoning.stops.values()) > 1 - 1e-9):
        raise Refusal(next(iter(reckoning.stops)))
    table.confide("Odds of {command}", Tone.STRONG, command=command.text)
    for text, tone in _lines(reckoning):
        table.confide("{text}", tone, text=text)


def _inner_line(text: str, answer: str) -> str:
    """The words after the verb, with their quotes. One value alone is a whole command."""
    words = [word for word in split(text)[1:] if (word.name or "").lower() != "command"]
    if sum(word.name is None for word in words) > 1:
        return " ".join(map(_typed, words))
    return " ".join([answer, *(_typed(word) for word in words if word.name)])


def _typed(word: Word) -> str:
    return f"{quote(word.name)}={quote(word.value)}" if word.name else quote(word.value)


def _lines(reckoning: Reckoning) -> Iterator[tuple[str, Tone]]:
    for reason in reckoning.forbidden:
        yield f"Only if you go ahead anyway: {reason}", Tone.WARN
    spreads = reckoning.spreads()
    for spread in spreads:
        name = spread.name[:1].upper() + spread.name[1:]
        most = _MOST_NUMBERS if spread.exact else 4
        yield f"{name}: {in_words(spread, most)}", Tone.PLAIN
        if 4 < len(spread.shares) <= most and all(map(is_number, spread.shares)):
            yield f"{name}: {average(spread.shares)}", Tone.DIM
    for reason, share in reckoning.stops.items():
        yield f"{percent(share)} of the time it stops short: {reason}", Tone.WARN
    if not reckoning.rolls:
        yield "No dice are left to fall.", Tone.DIM
    elif not all(spread.exact for spread in spreads):
        yield "Sampled figures had too many ways to count, and may be a few points out.", Tone.DIM
