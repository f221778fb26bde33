"""The one filter: all that players are shown, on any screen, comes from a PlayersView.

It copies what they may know into a campaign of its own, and runs the ordinary panels on that.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import count, islice

from shipboard.engine import console
from shipboard.engine.audible import audible, standing
from shipboard.engine.changes import Document
from shipboard.engine.game import Game
from shipboard.engine.history import History
from shipboard.engine.known import HIDDEN, Known, hidden_places
from shipboard.engine.latest import LEDGER_REACH, Latest
from shipboard.engine.redaction import PlayersGame, inert, redact
from shipboard.engine.sieve import Sieve, known_in, paced, rewinds
from shipboard.engine.snapshot import document_of
from shipboard.engine.telltales import telltales
from shipboard.model.campaign import Campaign, Clock, Contact
from shipboard.model.journal import Entry, Line
from shipboard.model.records import Ref, evolve
from shipboard.model.ship import Ship
from shipboard.views.log import Passage, names_in, told
from shipboard.views.prompts import Prompt
from shipboard.views.screens import Battle, Dashboard, LogLine
from shipboard.views.secrets import Hearing
from shipboard.views.veil import Veil
from shipboard.views.wording import Wording


class PlayersView:
    """The players' side of one moment in a campaign. Make a new one after each change.

    `unwritten` is the entry for a hand edit that the journal could not take.
    """

    def __init__(self, game: Game, history: History, unwritten: Entry | None = None) -> None:
        self._unwritten = unwritten
        self._real = game
        self._history = history
        self._known = Known(game)
        self._ours = self._known.ours
        self._true = names_in(game.campaign)
        names = {ref: name for ref in self._true if (name := self._known.name(ref)) is not None}
        self._tell_apart(names)
        self._names = names | dict.fromkeys(telltales(game, self._known), HIDDEN)
        self._aliases = dict.fromkeys(hidden_places(game), HIDDEN)
        self._aliases |= {ship.name: names[ship.id] for ship in game.ships if ship.id in names}

    def _veil(self) -> Veil:
        campaign = self._real.campaign
        things: list[Clock | Contact] = [*campaign.clocks, *campaign.contacts]
        hidden = {thing.name: HIDDEN for thing in things if thing.hidden}
        return Veil(hidden | self._aliases, self._names.values())

    def _tell_apart(self, names: dict[Ref, str]) -> None:
        """Two ships may both pass for an unknown contact, or one for the players' own."""
        taken: set[str] = set()
        for ship in sorted(self._real.ships, key=lambda ship: not ship.ours):
            if stem := names.get(ship.id):
                numbered = (f"{stem} {n}" if n > 1 else stem for n in count(1))
                names[ship.id] = next(name for name in numbered if name not in taken)
                taken.add(names[ship.id])

    @cached_property
    def game(self) -> PlayersGame:
        """Other ships' sheets are blank here. `game.glimpsed(ship)` has what is known of them."""
        return redact(self._real, self._known, self._names, self._veil())

    @property
    def campaign(self) -> Campaign:
        """The values that may be printed: no homebrew tables, which hold the GM's designs."""
        return evolve(self.game.campaign, homebrew={})

    def document(self) -> Document:
        """The campaign as plain values, with a glimpse in place of each blank sheet."""
        document = document_of(self.campaign)
        for ref, glimpse in self.game.glimpses.items():
            document["ships"][glimpse.name] = {"id": ref, "facts": list(glimpse.facts)}
        return document

    def _own(self, ship: Ship | None) -> Ship | None:
        return self.game.ship(ship.id) if ship and ship.id in self._ours else self.game.active

    def dashboard(self, ship: Ship | None = None, latest: Latest | None = None) -> Dashboard:
        """The console of that ship if it is the players', or else of one that is.

        With `latest`, the ledger is what that has found, and the journal is not read.
        """
        payments = latest.payments if latest else self.payments()
        return inert(console.dashboard(self.game, self._own(ship), payments))

    def battle(self, ship: Ship | None = None) -> Battle | None:
        """The latest fight, over or not, if they can see two sides of it."""
        if self.game.campaign.fight is None:
            return None
        return inert(console.battle(self.game, self._own(ship)))

    def _hearing(self) -> Hearing:
        others = {ship.id for ship in self._real.ships if not ship.ours}
        disguised = {ref for ref, name in self._names.items() if name != self._true[ref]}
        hearing = Hearing(self._names, self._ours, others, disguised, self._veil())
        if self._unwritten:
            hearing.heard(self._unwritten)
        return hearing

    def _read(self, entries: Iterable[Entry | None], hearing: Hearing) -> Iterator[Passage | None]:
        for entry in entries:
            heard = hearing.heard(entry) if entry else None
            yield Passage(heard, list(told(heard, self._names)), {}) if heard else None

    def latest(self) -> Latest:
        return Latest(self._read(audible(self._history), self._hearing()))

    def passages(self) -> Iterator[Passage]:
        """The actions that stand, newest first, each cut down to its time, lines and rolls."""
        return filter(None, self._read(audible(self._history), self._hearing()))

    def log(self) -> Iterator[LogLine]:
        """Last line first. It reads only as many entries as it needs."""
        for passage in self.passages():
            yield from reversed(passage.lines)

    def search(self, wanted: str) -> Iterator[LogLine | None]:
        """The part of `log` that might match, with None wherever a reader may pause."""
        hearing = self._hearing()
        sieve = Sieve(wanted, hearing.names)

        def holding(data: bytes) -> bool:
            # What an entry teaches about names bears on older entries, whether it matches or not.
            return rewinds(data) or hearing.may_learn(known_in(data)) or sieve.passes(data)

        for passage in self._read(standing(self._history.skim(paced(holding, 64))), hearing):
            yield from reversed(passage.lines) if passage else [None]

    def so_far(self, entry: Entry) -> list[LogLine]:
        """What an unfinished action has said, less anything of a thing that it has just made."""
        heard = self._hearing().heard(entry)
        return list(told(heard, self._names)) if heard else []

    def payments(self) -> Iterator[Line]:
        """Their ledger, newest first."""
        for passage in islice(self.passages(), LEDGER_REACH):
            yield from (line for line in reversed(passage.entry.lines) if line.money)

    def _covert(self, so_far: Entry) -> bool:
        """Even a call for their own dice would tell of a hidden ship's doings, or of an ambush."""
        if self._real.fighting:
            return so_far.secret or not self.game.fighting
        actors = [so_far.ship, *(rolled.ship for rolled in so_far.rolls)]
        actors += [ref for line in so_far.lines for ref in line.refs.values()]
        return so_far.secret or any(ref and self._names.get(ref) == HIDDEN for ref in actors)

    def prompt(self, prompt: Prompt, so_far: Entry) -> Prompt | None:
        """A question or roll for one of their ships, if they may know of the action `so_far`."""
        if prompt.ship not in self._ours or self._covert(so_far):
            return None
        alone = not (self._real.fighting or self._hearing().involves_others(so_far))
        return self.wording.prompt(prompt, alone=alone)

    @cached_property
    def wording(self) -> Wording:
        """Prompts list things wholesale, so here whatever they are unaware of is withheld too."""
        unknown = dict.fromkeys(self._true.values(), HIDDEN)
        others = {ship.name for ship in self._real.ships if not ship.ours}
        return Wording(Veil(unknown | self._aliases, self._names.values()), others)
