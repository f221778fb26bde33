"""The table at which people really play: it takes a pending action's answers and keeps a record."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum
from random import Random
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

from shipboard.engine.actions import Effect
from shipboard.engine.choices import Choice
from shipboard.engine.commands.rules import DICE_PROMPTS, Prompting
from shipboard.engine.dice import Pool, Throw, reading
from shipboard.engine.pending import Faces, Pending, Slot, Slots, Waiting
from shipboard.engine.questions import UNSET, Question, YesNo
from shipboard.engine.table import Table
from shipboard.model import limits
from shipboard.model.campaign import Topic
from shipboard.model.errors import Refusal
from shipboard.model.journal import OVERRIDE, Answer, Audience, Change, Entry, Line, Rolled, Tone
from shipboard.model.ship import Ship
from shipboard.model.words import count, plain, suggest
from shipboard.views.prompts import Asking, Option, Prompt

if TYPE_CHECKING:
    from shipboard.engine.rulebook import Rulebook
    from shipboard.model.campaign import Campaign
    from shipboard.model.records import Ref

T = TypeVar("T")

ANYWAY = YesNo("anyway", "Go ahead anyway?")


class LiveTable(Table):
    def __init__(
        self, draft: Campaign, rulebook: Rulebook, number: int, pending: Pending, rng: Random
    ) -> None:
        super().__init__(draft, rulebook, number)
        self.pending = pending
        self.prompting = pending.prompting
        self.speaking = pending.command.ruleset
        self.extras = dict(pending.command.extras)
        self.secret = pending.command.secret
        self.subject = self.ship(pending.ship) or self.active
        self.lines: list[Line] = []
        self.rolls: list[Rolled] = []
        self.answers: list[Answer] = []
        self.overrode = False
        self._rng = rng
        self._slots = Slots()
        self._dice = list(pending.command.dice)
        self._turns = 0
        self._fitted: set[str] = set()
        self._misfits: dict[str, Refusal] = {}
        about = self._whose(None)
        self._about = [about.id] if about else []

    def play(self) -> None:
        """Run the action. Raises Waiting where it needs something that it has not been given."""
        command = self.pending.command
        if command.ship and not self.ship(command.ship):
            raise Refusal("That ship is no longer in the campaign.")
        command.action(self, self.subject)
        for name, misfit in self._misfits.items():
            if name not in self._fitted and not self.lenient:
                raise misfit
        # A command that only reads may hand its dice on, as `odds` does.
        if self._dice and command.action.effect is not Effect.READING:
            raise Refusal(f"No roll needed the last {count(len(self._dice), 'die', 'dice')} given.")

    def entry(self, changes: list[Change] | None = None) -> Entry:
        """The record so far, not yet numbered."""
        return Entry(
            number=0,
            command=self.pending.command.text,
            ship=self.subject.id if self.subject else None,
            secret=self.secret,
            override=self.overrode,
            lines=self.lines,
            rolls=self.rolls,
            answers=self.answers,
            changes=changes or [],
        )

    def _whose(self, ship: Ship | None) -> Ship | None:
        return ship or (self.subject if self.pending.command.action.for_ship else None)

    def _slot(self, name: str, ship: Ship | None, shape: str = "") -> Slot:
        self._turns += 1
        if self._turns > limits.TURNS_OF_TALK:
            raise Refusal(f"That needs more than {limits.TURNS_OF_TALK:,} rolls and questions.")
        return self._slots.next(name, ship.id if ship else None, shape)

    def given(self, question: Question[T]) -> bool:
        pending = self.pending
        return (
            question.name in pending.insists
            or any(name == question.name for _, name in pending.command.answers)
            or any(slot.name == question.name for slot in pending.recalled)
        )

    def addressed(self, question: Question[T], ship: Ship) -> bool:
        pending, wanted = self.pending, (ship.id, question.name)
        recalled = ((slot.ship, slot.name) for slot in pending.recalled)
        return wanted in pending.command.answers or wanted in recalled

    def ask(
        self,
        question: Question[T],
        *,
        default: T = UNSET,
        among: Sequence[T] | None = None,
        prompt: str = "",
        show: Callable[[T], Option] | None = None,
        ship: Ship | None = None,
        station: str = "",
        tactic: Callable[[], T] | None = None,
    ) -> T:
        pending, whose = self.pending, self._whose(ship)
        slot = self._slot(question.name, whose)
        asked = question.showing(show) if show and isinstance(question, Choice) else question
        offered = asked.values(self, whose or self.subject) if among is None else among
        default = asked.default if default is UNSET else default
        if isinstance(asked, Choice):
            if not offered:
                raise Refusal(f"There is nothing to choose for {asked.name}.")
            default = offered[0] if len(offered) == 1 else default
            default = default if default in offered else UNSET
        error = ""
        value = self._from_command(asked, slot, offered, shared=ship is not None)
        if value is UNSET and slot in pending.replies:
            try:
                value = asked.parse(pending.replies[slot], offered)
            except Refusal as refusal:
                pending.reject(slot)
                error = str(refusal)
        if value is UNSET:
            insisted = pending.prompting and asked.name in pending.insists
            fighting = pending.command.action.topic is Topic.COMBAT
            enemy = whose and not (whose.ours or whose.manual)
            automatic = pending.autopilot or (enemy and fighting)
            sole = isinstance(asked, Choice) and len(offered) == 1
            unasked = sole or asked.quiet or pending.hurrying or not pending.prompting
            if (recalled := self._recalled(asked, slot, offered)) is not UNSET:
                default, unasked = recalled, unasked or pending.trusting
            elif tactic and automatic and pending.prompting:
                default, unasked = tactic(), True
            if unasked and not insisted:
                value = default
        if value is UNSET:
            likely = None if default is UNSET else asked.option(default).key
            put = asked.put(offered)._replace(default=likely, ship=slot.ship, station=station)
            self._wait(slot, put._replace(text=prompt or put.text), error)
        if self.given(asked) or not asked.quiet or value != default:
            self.answers.append(Answer(asked.name, asked.option(value).key, slot.ship))
        return value

    def _wait(self, slot: Slot, prompt: Prompt, error: str = "") -> NoReturn:
        if not self.pending.prompting:
            advice = suggest("", (option.key for option in prompt.options))
            missing = Refusal(f"{prompt.text} Answer with {prompt.name}=VALUE.{advice}")
            raise self._misfits.get(prompt.name, missing)
        self.pending.hurrying = False
        waiting = Waiting(slot, prompt)
        waiting.error = error
        raise waiting

    def _from_command(
        self, question: Question[T], slot: Slot, offered: Sequence[T], *, shared: bool
    ) -> T:
        """An answer to a question that several ships may be asked serves wherever it fits."""
        answers, name = self.pending.command.answers, question.name
        value: T = UNSET
        if (text := answers.get((slot.ship, name), answers.get((None, name)))) is not None:
            try:
                value = question.parse(text, offered)
                self._fitted.add(name)
            except Refusal as misfit:
                if not (self.lenient or shared) or (slot.ship, name) in answers:
                    raise
                if general := question.values(self, self.ship(slot.ship)):
                    question.parse(text, general)
                self._misfits.setdefault(name, misfit)
        return value

    def _recalled(self, question: Question[T], slot: Slot, offered: Sequence[T]) -> T:
        try:
            return question.parse(self.pending.recalled[slot], offered)
        except (KeyError, Refusal):
            return UNSET  # type: ignore[no-any-return]

    def roll(
        self,
        label: str,
        pool: Pool,
        read: Callable[[Throw], T],
        *,
        ship: Ship | None = None,
        station: str = "",
        follows: bool = False,
    ) -> T:
        pending, whose = self.pending, self._whose(ship)
        slot = self._slot(label, whose, pool.shape)
        nudge = pending.nudges.get(slot, 0)
        pool = pool.nudged(nudge)
        given, self._dice = self._dice[: pool.thrown], self._dice[pool.thrown :]
        pool.check(given)
        kept = pending.faces.get(slot)
        if kept and (len(kept.faces) != pool.thrown or kept.faces[: len(given)] != given):
            kept = None
        if len(given) == pool.thrown:
            kept = Faces(given, typed=True)
        elif not pending.hurrying and (
            slot in pending.reopened or not (kept or self._rolls_itself(slot, whose, follows))
        ):
            faces = " ".join(map(str, kept.faces)) if kept else None
            text = label[:1].upper() + label[1:]
            prompt = Prompt(Asking.ROLL, label, text, faces, (), pool.working(), slot.ship, station)
            raise Waiting(slot, prompt, pool, read)
        if kept is None:
            rolled = [self._rng.randint(1, pool.sides) for _ in range(pool.thrown - len(given))]
            kept = Faces(given + rolled, typed=False)
        pending.faces[slot] = kept
        throw = pool.throw(kept.faces)
        result = read(throw)
        self.rolls.append(
            Rolled(
                label=label,
                dice=slot.shape,
                faces=kept.faces,
                working=pool.working(),
                result=reading(result, throw),
                ship=slot.ship,
                typed=kept.typed,
                nudge=nudge,
                at=len(self.lines),
            )
        )
        return result

    def _rolls_itself(self, slot: Slot, ship: Ship | None, follows: bool) -> bool:
        if not self.pending.prompting or slot in self.pending.released:
            return True
        if follows and self.rolls and not self.rolls[-1].typed:
            return True
        policy = DICE_PROMPTS(self)
        if policy is Prompting.CREW:
            return ship is not None and not (ship.ours or ship.manual)
        return policy is Prompting.NONE

    def forbid(self, reason: str) -> None:
        pending = self.pending
        if not pending.command.anyway:
            if not pending.prompting:
                raise Refusal(f"{reason} Add anyway=yes to go ahead.")
            slot = self._slot(reason, None)
            if slot not in pending.replies:
                put = ANYWAY.put((True, False))
                self._wait(slot, put._replace(text=f"{reason} {put.text}", default="no"))
            if pending.replies[slot] != "yes":
                raise Declined(reason)
        self.overrode = True
        self.confide(OVERRIDE, Tone.WARN, reason=reason)

    def tell(
        self, text: str, tone: Tone, audience: Audience, values: dict[str, object], money: int = 0
    ) -> None:
        words: dict[str, str] = {}
        refs: dict[str, Ref] = {}
        for name, value in values.items():
            thing: Any = value
            if hasattr(value, "id"):
                refs[name] = thing.id
                value = self.ship(getattr(value, "ship", None)) or value
            named = hasattr(value, "name") and not isinstance(value, Enum)
            words[name] = _spoken(value.name if named else value)  # type: ignore[attr-defined]
        if ships := [ref for ref in refs.values() if ref in self.campaign.ships]:
            self._about = ships
        elif not refs:
            refs = {f"about{n or ''}": ref for n, ref in enumerate(self._about)}
        self.lines.append(Line(text, words, refs, tone, audience, money))


def _spoken(value: object) -> str:
    if type(value) is int:
        return f"{value:,}"
    return plain(value) if isinstance(value, float) else str(value)[: limits.TEXT_LENGTH]


class Declined(Refusal):
    """The GM chose not to override a rule, which ends the action."""
