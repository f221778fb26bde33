"""What passes from the GM's log to the players'. The default is nothing."""

from collections.abc import Collection, Iterable

from shipboard.model.journal import Audience, Entry, Kind, Line, Rolled
from shipboard.model.records import Ref, evolve
from shipboard.views.log import Names
from shipboard.views.veil import Veil

_TYPED = ("text", "note", "reason", "source")
"""The blanks that hold the GM's own sentences, such as what a payment was for."""
_RENAMED = "{old} is now called {ship}."


class Hearing:
    """Cuts entries down to what the players may read. Give it every entry, newest first.

    A thing that is gone or out of sight keeps the name that they last knew it by, unless it was
    hidden when last heard of. `names` holds "" for what is hidden now, and `disguised` are the
    things that they know by another name than the true one. The veil gains the names that older
    entries must not mention.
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
        self._disguised = set(disguised)
        self._veil = veil

    def heard(self, entry: Entry) -> Entry | None:
        """A new entry with no more than the time, and the lines and rolls that pass."""
        if self.may_learn(entry.known):
            self._learn(entry)
        if entry.secret or entry.kind is not Kind.ACTION:
            return None
        passed = [self._line(line) for line in entry.lines]
        if not any(passed):
            return None
        rolls = [
            self._roll(rolled, entry, at=sum(map(bool, passed[: rolled.at])))
            for rolled in entry.rolls
            if self._rolled_openly(rolled, entry, passed)
        ]
        return Entry(entry.number, entry.time, lines=list(filter(None, passed)), rolls=rolls)

    def _learn(self, entry: Entry) -> None:
        true_names = _called(entry)
        for ref, name in entry.known.items():
            # A place has no id, and so is in no line's references. It goes by its name.
            called = true_names.get(ref, [ref])
            if ref not in self.names:
                self.names[ref] = "" if self._veil.catches_typed(name) else name
                if called and name not in called:
                    self._disguised.add(ref)
            if self.may_learn([ref]):
                self._veil.withhold(called)

    def may_learn(self, known: Iterable[str]) -> bool:
        """Whether an entry that knows of these things could change how older ones are heard."""
        return any(not self.names.get(Ref(ref)) or ref in self._disguised for ref in known)

    def _line(self, line: Line) -> Line | None:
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


def _called(entry: Entry) -> dict[Ref, list[str]]:
    """The true name of each thing as an entry's lines recorded it, and any that it gave up."""
    called: dict[Ref, list[str]] = {}
    for line in entry.lines:
        for blank, ref in line.refs.items():
            names = called.setdefault(ref, [])
            if name := line.values.get(blank):
                renamed = line.text == _RENAMED or line.values.get("new") == name
                names += [name, line.values.get("old", name)] if renamed else [name]
    return called
