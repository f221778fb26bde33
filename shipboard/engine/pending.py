"""An action in progress: its command, and every answer and face gathered so far."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from copy import copy
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from shipboard.views.prompts import Asking

if TYPE_CHECKING:
    from shipboard.engine.command import Command
    from shipboard.engine.dice import Pool, Throw
    from shipboard.model.journal import Entry
    from shipboard.model.records import Ref
    from shipboard.views.prompts import Prompt


class Slot(NamedTuple):
    """Tells one question or roll from the others in an action, however often it is replayed."""

    name: str
    ship: Ref | None
    occurrence: int
    shape: str = ""
    """A roll's dice, before any nudge."""


class Slots:
    """Hands out slots in the order that a rule comes to them."""

    def __init__(self) -> None:
        self._seen: Counter[tuple[str, Ref | None, bool]] = Counter()

    def next(self, name: str, ship: Ref | None, shape: str = "") -> Slot:
        self._seen[name, ship, bool(shape)] += 1
        return Slot(name, ship, self._seen[name, ship, bool(shape)], shape)


class Faces(NamedTuple):
    faces: list[int]
    typed: bool


class Waiting(BaseException):
    """Stops a rule that lacks an answer. No `except Exception` in a ruleset can swallow it."""

    def __init__(
        self,
        slot: Slot,
        prompt: Prompt,
        pool: Pool | None = None,
        read: Callable[[Throw], object] | None = None,
    ) -> None:
        self.slot = slot
        self.prompt = prompt
        self.pool = pool
        self.read = read
        self.error = ""


class Pending:
    """Lives in memory and holds no lock. Without `prompting`, defaults and rolled dice serve."""

    def __init__(self, command: Command, *, prompting: bool, ship: Ref | None = None) -> None:
        self.command = command
        self.prompting = prompting
        self.ship = command.ship or ship
        self.replies: dict[Slot, str] = {}
        self.faces: dict[Slot, Faces] = {}
        self.nudges: dict[Slot, int] = {}
        self.recalled: dict[Slot, str] = {}
        """Earlier answers, offered again as defaults."""
        self.reopened: set[Slot] = set()
        """Rolls to prompt for again, although their faces are kept."""
        self.released: set[Slot] = set()
        """Rolls that the table has asked the program to make."""
        self.insists: set[str] = set()
        """Quiet questions to ask all the same."""
        self.hurrying = False
        """Whether to take every default and roll every die from here on."""
        self.autopilot = False
        """Whether the crew's ships, too, follow their tactics."""
        self.trusting = False
        """Whether recalled answers stand without being asked again."""
        self.amends = 0
        self._trail: list[Slot] = []

    def fork(self) -> Pending:
        """A copy that can be answered and played without touching this one."""
        twin = copy(self)
        vars(twin).update({k: v.copy() for k, v in vars(self).items() if hasattr(v, "copy")})
        return twin

    def answer(self, waiting: Waiting, text: str) -> None:
        """Take what was typed at a prompt. Nothing means the default, or a roll."""
        slot, prompt = waiting.slot, waiting.prompt
        text = text.strip()
        if prompt.asking is not Asking.ROLL:
            if prompt.asking is Asking.NUMBER:
                text = self._spill(slot, text)
            self.replies[slot] = text or prompt.default or ""
        elif text and waiting.pool:
            faces = waiting.pool.read_faces(text)
            self.faces[slot] = Faces(faces, typed=True)
            if len(faces) != waiting.pool.thrown:
                self.nudge(waiting, len(faces) - waiting.pool.number)
        else:
            self.released.add(slot)
        self.reopened.discard(slot)
        if slot not in self._trail:
            self._trail.append(slot)

    def _spill(self, slot: Slot, text: str) -> str:
        """Words after a number answer the optional text that follows it: `5 docking fees`."""
        for first, then in pairwise(self.command.action.asks):
            if first.name == slot.name and then.quiet and then.rest and " " in text:
                text, _, self.replies[slot._replace(name=then.name)] = text.partition(" ")
        return text

    def nudge(self, waiting: Waiting, by: int) -> None:
        self.nudges[waiting.slot] = self.nudges.get(waiting.slot, 0) + by
        self.reopened.add(waiting.slot)

    def back(self) -> bool:
        """Reopen the last prompt that was answered. The dice are kept."""
        if not self._trail:
            return False
        slot = self._trail.pop()
        self.hurrying = self.trusting = self.autopilot = False
        if slot.shape:
            self.reopened.add(slot)
        elif slot in self.replies:
            self.recalled[slot] = self.replies.pop(slot)
        return True

    def reject(self, slot: Slot) -> None:
        """Drop a reply that does not fit its question."""
        del self.replies[slot]
        self._trail = [step for step in self._trail if step != slot]
        self.hurrying = False

    def recall(self, entry: Entry, *, reopen: bool) -> None:
        """Start from a finished action's answers and dice."""
        self.amends = entry.number
        slots = Slots()
        for answer in entry.answers:
            self.recalled[slots.next(answer.name, answer.ship)] = answer.text
        for rolled in entry.rolls:
            slot = slots.next(rolled.label, rolled.ship, rolled.dice)
            self.faces[slot] = Faces(rolled.faces, rolled.typed)
            self.nudges[slot] = rolled.nudge
            if reopen:
                self.reopened.add(slot)
        self.trusting = not reopen
