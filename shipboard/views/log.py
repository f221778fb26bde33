"""Turns journal entries into sentences, at the moment that they are read."""

import re
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from shipboard.model.campaign import Campaign
from shipboard.model.journal import OVERRIDE, Entry, Kind, Line, Rolled, Tone
from shipboard.model.records import Ref, evolve
from shipboard.views.screens import Cast, LogLine

Names = dict[Ref, str]

_BLANK = re.compile(r"\{(\w+)\}")


class Passage(NamedTuple):
    """One entry, and the same in words."""

    entry: Entry
    lines: list[LogLine]
    names: Names
    undone: bool = False

    @property
    def moment(self) -> datetime | None:
        """By the clock on the wall where it was played."""
        try:
            return datetime.fromisoformat(self.entry.time).replace(tzinfo=None)
        except ValueError:
            return None


def names_in(campaign: Campaign) -> Names:
    """What each ship, clock and contact is called now."""
    names = {ship.id: ship.name for ship in campaign.ships.values()}
    names |= {clock.id: clock.name for clock in campaign.clocks}
    for contact in campaign.contacts:
        names[contact.id] = names.get(contact.ship or contact.id, contact.name)
    return names


def sentence(line: Line, names: Names) -> str:
    """Fill in a template. Not `str.format`, which would let a journal read attributes."""

    def fill(blank: re.Match[str]) -> str:
        ref = line.refs.get(blank[1])
        return names[ref] if ref in names else line.values.get(blank[1], blank[0])

    return _BLANK.sub(fill, line.text)


def roll_line(rolled: Rolled, names: Names, entry: int = 0) -> LogLine:
    """`Kestrel, crisis check: [5][2] → minor (2d6 = upkeep 2)`."""
    label = rolled.label
    if rolled.ship in names:
        label = f"{names[rolled.ship]}, {label}"
    else:
        label = label[:1].upper() + label[1:]
    faces = "".join(f"[{face}]" for face in rolled.faces)
    result = f" → {rolled.result}" if rolled.result else ""
    cast = Cast(
        label, tuple(rolled.faces), rolled.dice, rolled.result, rolled.working or rolled.dice
    )
    return LogLine(f"{label}: {faces}{result}  ({cast.working})", Tone.DIM, entry, roll=cast)


def told(entry: Entry, names: Names) -> Iterator[LogLine]:
    """An entry's rolls and lines, in the order that they happened."""
    at = 0
    for rolled in (*entry.rolls, None):
        for line in entry.lines[at : rolled.at if rolled else None]:
            yield LogLine(sentence(line, names), line.tone, entry.number)
        if rolled:
            at = max(at, rolled.at)
            yield roll_line(rolled, names, entry.number)


def headline(entry: Entry, names: Names) -> str:
    """The one sentence that stands for an entry."""
    first = next((line for line in entry.lines if line.text != OVERRIDE), None)
    return sentence(first, names) if first else entry.command


def rewound(entry: Entry, target: Entry | None, names: Names) -> LogLine:
    """What an undo or redo did."""
    verb = "Undid" if entry.kind is Kind.UNDO else "Redid"
    what = headline(target, names) if target else entry.command
    return LogLine(f"{verb}: {what}", Tone.ACCENT, entry.number)


def ledger_reason(line: Line, names: Names) -> str:
    """What a payment was for, without the sums."""
    paid = re.fullmatch(r"(\w+) \{sum\}(?: (?:for|from) (.*))?\. Purse: \{purse\}\.", line.text)
    text = sentence(evolve(line, text=paid[2] or paid[1]), names) if paid else "set by hand"
    return text[:1].upper() + text[1:]
