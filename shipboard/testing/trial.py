"""One random campaign, played through the prompts, with all that must hold after each action."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from shipboard.engine import console
from shipboard.engine.changes import Document, differences
from shipboard.engine.command import parse
from shipboard.engine.fields import find_field
from shipboard.engine.history import ledger
from shipboard.engine.log import entry_lines
from shipboard.engine.pending import Pending, Waiting
from shipboard.engine.play import Asked, Done
from shipboard.model import limits
from shipboard.model.errors import Misfit, Refusal
from shipboard.model.journal import Answer, Entry, Kind
from shipboard.model.ship import Ship
from shipboard.model.words import quote
from shipboard.storage.session import Session, create
from shipboard.testing import answers
from shipboard.testing.player import Player
from shipboard.views.panels import Cell
from shipboard.views.prompts import Asking

MOST_PROMPTS = 40
"""After this many in one action, the defaults are taken."""


class Fault(AssertionError):
    """A ruleset, or the core, broke a promise."""


class Trial:
    def __init__(self, path: Path, ruleset: str, player: Player) -> None:
        create(path, ruleset)
        self.played: Counter[str] = Counter()
        self._path = path
        self._rng = player.rng
        self._player = player
        self._session = Session(path, self._rng)
        self._past = [self._document]
        self._future: list[Document] = []
        self._offered: list[str] = []
        self._script: list[str] = []
        self._unsaved: tuple[Pending, Entry] | None = None
        self._typed: list[str] = []

    @property
    def _document(self) -> Document:
        return self._session.save.snapshot.document

    def run(self, setup: Sequence[str], actions: int) -> None:
        for line in setup:
            self._script.append(line)
            self._follow(self._session.run(line))
        ship = self._session.game.active
        for _ in range(actions * 20):
            if self.played.total() >= actions:
                break
            game = self._session.game
            saved = self._play(self._player.command(game, ship, self._offered), ship)
            ship = self._player.ship(self._session.game)
            if saved:
                self._check_screens(ship)
                self._check_reopening()
                ship = self._session.game.ship(ship.id if ship else None)
        depth = len(self._past) - 1
        for verb in ("undo", "redo"):
            for done in range(0, depth, limits.REWIND):
                self._script.append(f"{verb} {min(depth - done, limits.REWIND)}")
                self._follow(self._session.run(self._script[-1]))
            self._check_reopening()

    def _play(self, line: str, ship: Ship | None) -> bool:
        session, prompting = self._session, self._rng.random() < 0.85
        self._typed = [line]
        pending = None
        try:
            pending = session.begin(line, prompting=prompting, ship=ship.id if ship else None)
            done = self._converse(pending)
        except Refusal as refusal:
            # A value that the GM typed may be unfit to save, but never one that a rule worked out.
            action = pending.command.action if pending else None
            by_rule = action and not action.takes_extras and action.topic != "table"
            if "hit a fault" in str(refusal) or (by_rule and isinstance(refusal, Misfit)):
                raise Fault(f"{line}: {refusal}") from refusal
            done = None
        self._unsaved = None
        if pending and done and done.entries:
            entry = done.entries[-1]
            self._check_declared(pending, [answer.name for answer in entry.answers])
            self._script += ["undo"] * bool(pending.amends)
            acted = entry.kind is Kind.ACTION
            self._script.append(self._as_command(pending, entry) if acted else line)
            self.played["amend" if pending.amends else pending.command.action.verb] += 1
            self._follow(done)
        return bool(done and done.entries)

    def _converse(self, pending: Pending) -> Done | None:
        """Answer the prompts until the action is done or given up."""
        rng, errors, offered = self._rng, 0, False
        questions = self._session.game.rulebook.questions(pending.command.action)
        self._unsaved = pending, Entry(0)
        for turn in range(MOST_PROMPTS * 5):
            result = self._session.advance(pending)
            if not isinstance(result, Asked):
                return result
            waiting, self._unsaved = result.waiting, (pending, result.so_far)
            if waiting.error and offered:
                raise Fault(f"{waiting.prompt.name} refuses what it offers: {waiting.error}")
            self._check_declared(pending, [] if waiting.pool else [waiting.prompt.name])
            errors += bool(waiting.error)
            if errors > 3 or rng.random() < 0.01:
                break
            text = answers.reply(rng, waiting, questions.get(waiting.prompt.name))
            offered = self._respond(pending, waiting, text)
            pending.hurrying = turn >= MOST_PROMPTS
        return None

    def _respond(self, pending: Pending, waiting: Waiting, text: str) -> bool:
        """Go back, nudge the roll or answer. True if the answer was one that the prompt offered."""
        prompt, luck = waiting.prompt, self._rng.random()
        if luck < 0.06 and pending.back():
            self._typed.append("(back)")
        elif luck > 0.95 and waiting.pool:
            pending.nudge(waiting, by := self._rng.choice((1, -1)))
            self._typed.append(f"({by:+})")
        else:
            self._typed.append(f"{prompt.name}: {text or '(Enter)'}")
            pending.answer(waiting, text)
            choosing = prompt.asking in (Asking.CHOICE, Asking.YES_NO)
            return choosing or (not text and prompt.default is not None)
        return False

    def _check_declared(self, pending: Pending, asked: Sequence[str]) -> None:
        action = pending.command.action
        known = {"anyway", *self._session.game.rulebook.questions(action)}
        if not action.takes_extras and (missing := [name for name in asked if name not in known]):
            raise Fault(f'{action.verb} asks "{missing[0]}", which it does not declare.')

    def _follow(self, done: Done) -> None:
        """Keep our own undo and redo stacks, and hold the campaign to them."""
        for entry in done.entries:
            if entry.kind is Kind.UNDO:
                self._future.append(self._past.pop())
            elif entry.kind is Kind.REDO:
                self._past.append(self._future.pop())
            else:
                self._past.append(self._document)
                self._future.clear()
        _same(self._past[-1], self._document, "Undo or redo gave another state")
        for entry in done.entries[-1:]:
            entry_lines(entry, self._session.history, self._session.game)

    def _check_reopening(self) -> None:
        ours, again = self._session, Session(self._path, self._rng)
        _same(self._document, again.save.snapshot.document, "The save reads back differently")
        if again.game.campaign != ours.game.campaign:
            raise Fault("The campaign in memory is not the saved one. Did a panel change it?")
        if again.save.edited or again.history.last != ours.history.last:
            raise Fault("The journal does not read back as it was written.")
        if self._rng.random() < 0.05:
            self._session = again

    def _check_screens(self, ship: Ship | None) -> None:
        game = self._session.game
        board = console.dashboard(game, ship, ledger(self._session.history))
        fought = game.campaign.fight and game.rulebook.combat
        screens: list[object] = [board, console.battle(game, ship) if fought else None]
        if self.played.total() % 5 == 0:
            players = self._session.players_view()
            screens += [players.dashboard(ship), players.battle(ship) if fought else None]
        for cell in _cells(screens):
            if cell.text.startswith("This panel failed"):
                raise Fault(f"At {ship.name if ship else 'no ship'}: {cell.text}")
        cells = [cell for cell in _cells(board) if cell.selectable and not cell.ship]
        self._offered = [x for c in cells for x in (*c.actions, c.more, c.less) if x]
        cell = self._rng.choice(cells)
        try:
            if cell.field:
                find_field(game, ship, cell.field, adding=True)
            for line in (*cell.actions, cell.more, cell.less):
                if line:
                    parse(line, game)
        except Refusal as refusal:
            raise Fault(f'The cell "{cell.text}" leads nowhere: {refusal}') from refusal

    def _as_command(self, pending: Pending, entry: Entry) -> str:
        """The action as `shipboard do` would take it, with its answers and dice."""
        game, command = self._session.game, pending.command
        given = [Answer(name, text, ship) for (ship, name), text in command.answers.items()]
        typed = [Answer(slot.name, text, slot.ship) for slot, text in pending.replies.items()]
        asked = game.rulebook.questions(command.action)
        words = dict(command.extras)
        for answer in entry.answers if entry.number else [*given, *entry.answers, *typed]:
            whose = game.ship(answer.ship) if answer.ship != (entry.ship or pending.ship) else None
            if answer.name in asked or (command.action.takes_extras and " " not in answer.name):
                words.setdefault((f"{whose.name}." if whose else "") + answer.name, answer.text)
        if (ship := game.ship(entry.ship or pending.ship)) and "rename" not in command.action.verb:
            words["ship"] = ship.name
        rolls = entry.rolls if entry.number else pending.faces.values()
        if faces := [str(face) for roll in rolls for face in roll.faces]:
            words["dice"] = ",".join(faces)
        pairs = (f"{quote(name)}={quote(text)}" for name, text in words.items())
        return " ".join([command.action.verb, *pairs, "anyway=yes"])

    def evidence(self) -> list[str]:
        """How to see the fault again."""
        lines = [f"The campaign is kept at {self._path}. Its last commands were:"]
        lines += [f"  {line}" for line in self._script[-8:]]
        if self._unsaved:
            command = self._as_command(*self._unsaved)
            lines.append(f"Then this was typed: {' | '.join(self._typed)}")
            return [*lines, f"Try: {shlex.join(['shipboard', 'do', str(self._path), command])}"]
        return [*lines, f"Try: {shlex.join(['shipboard', 'show', str(self._path)])}"]


def _same(expected: Document, found: Document, problem: str) -> None:
    for change in differences(expected, found):
        raise Fault(f"{problem}: {change.path} is {change.after!r}, not {change.before!r}.")
    if list(expected["ships"]) != list(found["ships"]):
        raise Fault(f"{problem}: the ships are in another order.")


def _cells(data: object) -> Iterator[Cell]:
    if isinstance(data, Cell):
        yield data
    elif isinstance(data, tuple | list):
        for part in data:
            yield from _cells(part)
