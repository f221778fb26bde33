"""A game night as Markdown, to paste into the group's chat."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from shipboard.model.journal import Kind, Line, Tone
from shipboard.views.log import Passage, ledger_reason, sentence

_HARM = (Tone.BAD, Tone.ALARM)
_NOTABLE = (Tone.STRONG, Tone.GOOD)


def escape(text: str) -> str:
    """Text that stays text at the start of a list item."""
    text = re.sub(r"[\\`*_\[\]<>|~#&]", r"\\\g<0>", text.strip())
    return re.sub(r"^([0-9]+(?=[.)](?:\s|$))|(?=[-+]))", r"\1\\", text)


def night_story(title: str, night: Sequence[Passage], currency: str) -> Iterator[str]:
    """The events, the damage and the money. Dice and undone actions are left out."""
    moment = night[0].moment
    when = f"{moment:%A} {moment.day} {moment:%B %Y}" if moment else ""
    yield f"# {escape(': '.join(filter(None, (title, when))))}"
    events, damage, money = [], [], []
    for passage in night:
        if passage.undone or passage.entry.kind is not Kind.ACTION:
            continue
        lines, names = passage.entry.lines, passage.names
        money += [(line.money, ledger_reason(line, names)) for line in lines if line.money]
        damage.append(" ".join(sentence(line, names) for line in lines if _is_harm(line)))
        events.append(" ".join(sentence(line, names) for line in _events(lines)))
    yield from section("Events", events)
    yield from section("Damage and trouble", damage)
    sums = [f"{reason}: {_signed(amount)}" for amount, reason in money]
    yield from section("Money", sums)
    if money:
        yield f"- **In all: {_signed(sum(amount for amount, _ in money))} {escape(currency)}**"


def _is_harm(line: Line) -> bool:
    """A warning counts if it begins by naming what it befell."""
    return line.tone in _HARM or (line.tone is Tone.WARN and line.text.startswith("{"))


def _events(lines: list[Line]) -> list[Line]:
    """An action's first line says what was done. The rest count only if they stand out."""
    said = [line for line in lines if not line.money and line.tone is not Tone.DIM]
    kept = said[:1] + [line for line in said[1:] if line.tone in _NOTABLE]
    return [line for line in kept if not _is_harm(line)]


def _signed(amount: int) -> str:
    return f"{amount:+,}".replace("-", "−")


def section(heading: str, items: Sequence[str]) -> Iterator[str]:
    """A heading and its list, with repeats counted, or nothing if the list is empty."""
    runs = [(text, len(list(run))) for text, run in groupby(filter(None, items))]
    if runs:
        yield from ("", f"## {heading}", "")
        yield from (f"- {escape(text)}" + f" (×{times})" * (times > 1) for text, times in runs)
