"""What passes from the GM's log, prompts and panels to the players'. The default is nothing."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from typing import TypeVar, cast

from shipboard.model.journal import Audience, Entry, Kind, Line, Rolled
from shipboard.model.records import Ref, evolve
from shipboard.model.words import fold
from shipboard.views.log import Names
from shipboard.views.panels import Cell, Row

T = TypeVar("T")

_TYPED = ("text", "reason")
"""The blanks that hold a note, and what a payment was for."""
_RENAMED = "{old} is now called {ship}."


class Veil:
    """A second net, for names inside finished text: a prompt, a note, the name of a clock.

    `aliases` gives what to say in place of each withheld name, or "" if nothing may be said.
    """

    def __init__(self, aliases: Mapping[str, str], open_names: Collection[str]) -> None:
        self._aliases = {name: alias for name, alias in aliases.items() if name not in open_names}
        self._open = open_names
        # Open names are matched too, so that a hidden Raider does not take Raider 2 with it.
        longer = [name for name in open_names if any(part in name for part in self._aliases)]
        names = sorted({*self._aliases, *longer}, key=len, reverse=True)
        either = "|".join(re.escape(name) for name in names if name) or "(?!)"
        self._pattern = re.compile(rf"(?<![0-9A-Za-z])(?:{either})(?![0-9A-Za-z])")

    def also(self, names: Iterable[str]) -> "Veil":
        new = {name: "" for name in names if name not in self._aliases and name not in self._open}
        return Veil(new | self._aliases, self._open) if new else self

    def catches_typed(self, *texts: str) -> bool:
        """In any letter case. That is too strict for the rules' words, such as a ship's class."""
        return bool(self._aliases and texts) and self._folded.catches(*map(fold, texts))

    @cached_property
    def _folded(self) -> "Veil":
        return Veil(dict.fromkeys(map(fold, self._aliases), ""), set(map(fold, self._open)))

    def catches(self, *texts: str) -> bool:
        return bool(self._aliases) and any(
            name in self._aliases for name in self._pattern.findall("\n".join(texts))
        )

    def reword(self, text: str) -> str | None:
        """The text with the names that players know, or None if it tells of something unseen."""
        if any(self._aliases.get(name) == "" for name in self._pattern.findall(text)):
            return None
        return self._pattern.sub(lambda found: self._aliases.get(found[0], found[0]), text)


class Hearing:
    """Cuts entries down to what the players may read. Give it every entry, newest first.

    A thing that is gone or out of sight keeps the name that they last knew it by, unless it was
    hidden when last heard of. `names` holds "" for what is hidden now, and `disguised` are the
    things that they know by another name than the true one.
    """

    def __init__(
        self,
        names: Names,
        ours: Collection[Ref],
        others: Collection[Ref],
        disguised: Collection[Ref],
        veil: Veil,
    ) -> None:
        self.names = dict(names)
        self._ours = ours
        self._others = others
        self._disguised = disguised
        self._veil = veil

    def heard(self, entry: Entry) -> Entry | None:
        """A new entry with no more than the time, and the lines and rolls that pass."""
        for ref, name in entry.known.items():
            if ref not in self.names:
                self.names[ref] = "" if self._veil.catches(name) else name
            if self.may_learn([ref]):
                self._veil = self._veil.also(_called(ref, entry))
        if entry.secret or entry.kind is not Kind.ACTION:
            return None
        passed = [self.line(line) for line in entry.lines]
        if not any(passed):
            return None
        rolls = [
            self._roll(rolled, entry, at=sum(map(bool, passed[: rolled.at])))
            for rolled in entry.rolls
            if self._rolled_openly(rolled, entry, passed)
        ]
        return Entry(entry.number, entry.time, lines=list(filter(None, passed)), rolls=rolls)

    def may_learn(self, known: Iterable[str]) -> bool:
        """Whether an entry that knows of these things could change how older ones are heard."""
        return any(not self.names.get(Ref(ref)) or ref in self._disguised for ref in known)

    def line(self, line: Line) -> Line | None:
        refs = line.refs.values()
        if line.audience is Audience.GM or not all(map(self.names.get, refs)):
            return None
        if line.audience is Audience.ABOARD and any(ref in self._others for ref in refs):
            return None
        words = {name: text for name, text in line.values.items() if name not in line.refs}
        typed = (words[blank] for blank in _TYPED if blank in words)
        if self._veil.catches(*words.values()) or self._veil.catches_typed(*typed):
            return None
        words |= {name: self.names[ref] for name, ref in line.refs.items()}
        return Line(line.text, words, {}, line.tone, line.audience, line.money)

    def _rolled_openly(self, rolled: Rolled, entry: Entry, passed: list[Line | None]) -> bool:
        """A roll shares the fate of the line that reports it, or of the ship that it hurt."""
        at = min(rolled.at, len(passed) - 1)
        refs = entry.lines[at].refs.values()
        if rolled.ship is None:
            reported = bool(passed[at])
        else:
            outward = any(ref not in self._ours for ref in refs) and all(map(self.names.get, refs))
            reported = rolled.ship in self._ours and (bool(passed[at]) or outward)
        return reported and not self._veil.catches(rolled.label, rolled.result, rolled.working)

    def _roll(self, rolled: Rolled, entry: Entry, at: int) -> Rolled:
        working = "" if self.involves_others(entry) else rolled.working
        return evolve(rolled, working=working, at=at)

    def involves_others(self, entry: Entry) -> bool:
        """If so, the working of any roll in it may hold another ship's numbers."""
        refs = [ref for line in entry.lines for ref in line.refs.values()]
        refs += [rolled.ship for rolled in entry.rolls if rolled.ship]
        return any(ref not in self._ours for ref in refs)


def _called(ref: Ref, entry: Entry) -> list[str]:
    """The true name of a thing as an entry's lines recorded it, and any that it gave up there."""
    blanks = [(line, blank) for line in entry.lines for blank, to in line.refs.items() if to == ref]
    blanks += [(line, "old") for line, _ in blanks if line.text == _RENAMED]
    return [line.values[blank] for line, blank in blanks if line.values.get(blank)]


def inert(data: T) -> T:
    """Panel data without its commands, fields and hints, which are the GM's tools."""
    if isinstance(data, Cell):
        return cast(T, Cell(data.text, data.tone, ship=data.ship))
    if isinstance(data, tuple):
        parts = (inert(part) for part in data if not (isinstance(part, Row) and part.gm))
        return cast(T, tuple(parts) if type(data) is tuple else type(data)(*parts))
    return data
