"""An action asking its questions on the prompt line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shipboard.drawing.text import Line, Shade, clip, gap, inset, span, spread, width_of
from shipboard.engine.live import Declined
from shipboard.engine.pending import Pending
from shipboard.engine.play import Asked
from shipboard.model.errors import Refusal
from shipboard.model.journal import Tone
from shipboard.model.words import fold
from shipboard.tui.modes.mode import Foot, Mode
from shipboard.tui.picker import Picker
from shipboard.tui.prompt_odds import PromptOdds
from shipboard.views.log import names_in, told
from shipboard.views.prompts import Asking, Prompt

if TYPE_CHECKING:
    from shipboard.tui.pages.table import TablePage

_NUDGES = {"+": 1, "=": 1, "-": -1}


class Conversation(Mode):
    """An `armed` one is a fight's next step, shown before the GM has touched it.

    It takes only what answers its first prompt, and lets the hotkeys through.
    """

    def __init__(
        self, page: TablePage, pending: Pending, asked: Asked, *, armed: bool = False
    ) -> None:
        super().__init__(page)
        self.pending = pending
        self.armed = armed
        self._folded = False
        self.odds = PromptOdds(page)
        self.show(asked)

    @property
    def conversation(self) -> Conversation:
        return self

    @property
    def prompt(self) -> Prompt:
        return self.asked.waiting.prompt

    def show(self, asked: Asked, error: str = "") -> None:
        self.asked = asked
        self.error = error or asked.waiting.error
        prompt = self.prompt
        self.editor.set("")
        self.picker = Picker(
            prompt.options, prompt.default, numbered=self._picks or self.prompt.several
        )
        if prompt.asking is Asking.YES_NO:
            self.picker.tags = ["y", "n"]
        self.picker.narrow("", choose=self._picks)
        self.odds.start(self.pending, asked)
        self.page.changed()

    @property
    def _picks(self) -> bool:
        return self.prompt.asking in (Asking.CHOICE, Asking.YES_NO)

    def closed(self) -> None:
        self.odds.stop()

    def takes(self, key: str) -> bool:
        """Whether this key answers the prompt, and so is no hotkey while it is armed."""
        asking = self.prompt.asking
        return (
            key == "enter"
            or (len(key) == 1 and (key.isdigit() or key in _NUDGES))
            or (key in ("y", "n") and asking is Asking.YES_NO)
            or (key in ("up", "down", "left", "right") and self._picks)
            or (key == "down" and asking is Asking.TEXT)
        )

    def press(self, key: str) -> None:
        asking, empty = self.prompt.asking, not self.editor.text
        if key == "enter" and empty and self.page.guard.bounced():
            return
        unfolding, self.armed = self.armed and key == "down" and self._folded, False
        if unfolding:
            return
        if key == "escape":
            self.page.enter(None)
            self.page.tell("Cancelled. Nothing has changed.", Tone.DIM)
        elif key in ("enter", "tab"):
            self.answer(self._reply(), hurry=key == "tab")
            if self.page.mode is self and self.prompt.asking is Asking.ROLL:
                self.page.guard.start(0.4)
        elif key == "backspace" and empty:
            if self.pending.back():
                self.go_on()
        elif key in _NUDGES and asking is Asking.ROLL:
            typed = self.editor.text
            self.pending.nudge(self.asked.waiting, _NUDGES[key])
            self.go_on()
            self.editor.set(typed)
        elif key.lower() in ("y", "n") and asking is Asking.YES_NO:
            self.answer("yes" if key.lower() == "y" else "no")
            self.page.guard.start()
        elif asking is Asking.CHOICE and self.picker.runs_on(self.editor.text, key):
            self.press("enter")
            self.pass_on(key)
        elif self.picker.press({"left": "up", "right": "down"}.get(key, key) if empty else key):
            self._suggest()
        elif self.editor.press(key):
            self.typed()

    def typed(self) -> None:
        self.armed, self.error = False, ""
        text = self.editor.text
        if self.prompt.several:
            text = "" if fold(text) == "none" else text.rpartition(",")[2]
        self.picker.narrow(text, choose=self._picks)

    def _suggest(self) -> None:
        """In a free-text prompt, moving to a suggestion types it."""
        if not self._picks and (option := self.picker.chosen):
            before, comma, _ = (
                self.editor.text.rpartition(",") if self.prompt.several else ("", "", "")
            )
            self.editor.set(f"{before}{comma}{' ' * bool(comma)}{option.key}")

    def choose(self, index: int) -> None:
        self.armed = False
        self.picker.index = index
        if self._picks:
            self.answer(self.prompt.options[index].key)
        else:
            self._suggest()

    def _reply(self) -> str:
        chosen = self.picker.chosen
        if self.prompt.several and (picked := self.picker.by_tags(self.editor.text)):
            return ",".join(option.key for option in picked)
        return chosen.key if chosen and self._picks else self.editor.text

    def on_enter(self) -> Pending:
        answered = self.pending.fork()
        answered.answer(self.asked.waiting, self._reply())
        return answered

    def answer(self, text: str, *, hurry: bool = False) -> None:
        """Answer the open prompt, as if typed. Nothing means the default, or a roll."""
        prompt = self.prompt
        if not text.strip() and prompt.default is None and prompt.asking is not Asking.ROLL:
            self.error = "This needs an answer."
            return
        try:
            self.pending.answer(self.asked.waiting, text)
        except Refusal as refusal:
            self.error = str(refusal)
            self.editor.set("")
            return
        self.armed = False
        self.pending.hurrying |= hurry
        self.go_on()
        if self.error and self.prompt == prompt and prompt.asking is Asking.TEXT:
            self.editor.set(text)

    def go_on(self) -> None:
        """Play on. If the last answer led to a refusal, ask for it again with the reason."""
        page = self.page
        try:
            result = page.session.advance(self.pending)
        except Declined:
            page.enter(None)
            page.tell("Left as it was.", Tone.DIM)
        except Refusal as refusal:
            if not self._ask_again(str(refusal)):
                page.enter(None)
                page.tell(str(refusal), Tone.BAD)
        else:
            if isinstance(result, Asked):
                self.show(result)
            else:
                page.finished(self.pending, result)

    def _ask_again(self, error: str) -> bool:
        try:
            earlier = self.page.session.preview(self.pending) if self.pending.back() else None
        except Refusal:
            return False
        if isinstance(earlier, Asked):
            self.show(earlier, error)
        return isinstance(earlier, Asked)

    def replay(self) -> None:
        """The campaign has changed underneath. What is typed stays, if the prompt does."""
        prompt, typed = self.prompt, self.editor.text
        self.go_on()
        if self.prompt == prompt:
            self.editor.set(typed)
            self.typed()
        elif typed and not self.error:
            self.error = f'The campaign changed elsewhere, so "{typed}" was not used.'

    def draw(self, width: int, menu_width: int, menu_height: int) -> Foot:
        prompt, notes = self.prompt, self.odds.by_option(menu_width)
        inline = self.picker.inline(width - 6, notes) if self._picks else None
        # An armed prompt keeps its list folded, since letters are still hotkeys and not a search.
        listed = prompt.options and inline is None and not self.armed
        self._folded = inline is None
        menu = self.picker.box("", menu_width, menu_height, notes) if listed else []
        entry = [span(" › ", Tone.ACCENT)]
        if inline:
            entry += [*inline, gap(1)]
        if self.armed and prompt.asking is Asking.TEXT:
            # A cursor would invite letters, which are still hotkeys.
            change = span(
                f"  ↓ to {'change' if prompt.default else 'answer'}", Tone.DIM, None, "down"
            )
            usual = [span(f" {prompt.default} ", Tone.PLAIN, Shade.SELECTED)] * bool(prompt.default)
            entry += [*clip(usual, width - change.width - 4), change]
        elif not (self.armed and self._picks):
            entry += self.editor.draw(
                width - width_of(entry) - 1, "" if self.editor.text or inline else self._ghost()
            )
        elif not inline:
            others = span(f"  ↓ for all {len(prompt.options)}", Tone.DIM, None, "down")
            entry += [*clip(self.picker.current(notes), width - others.width - 4), others]
        rolled = [line for line in told(self.asked.so_far, names_in(self.asked.draft)) if line.roll]
        # A roll too long for its line loses its working, which the log will have.
        texts = [line.text for line in rolled[-1:]]
        texts = [text if len(text) < width else text.partition("  (")[0] for text in texts]
        theirs = [clip([gap(1), span(text, Tone.DIM)], width) for text in texts]
        errors = inset([span(self.error, Tone.BAD)], width)
        # A folded list shows one option, and a heading over no figures would only puzzle.
        alone = self.picker.chosen if self.armed and self._folded else None
        question = self._question(width, "" if alone and alone.key not in notes else self.odds.text)
        return Foot(
            menu,
            [*theirs * self.armed, *question, *errors * bool(self.error), entry],
            self._hints(),
        )

    def _question(self, width: int, odds: str) -> list[Line]:
        prompt, game = self.prompt, self.asked.draft
        ship = game.ships.get(prompt.ship) if prompt.ship else None
        who = [person.name for person in ship.at(prompt.station)] if ship and prompt.station else []
        whose = " and ".join(who) or (ship.name if ship and len(game.ships) > 1 else "")
        named = whose and fold(whose) not in fold(prompt.text)
        pieces = [span(f"{whose} ·", Shade.TITLE)] if named else []
        roll = prompt.asking is Asking.ROLL
        pieces.append(span(prompt.text + ":" * roll, Tone.STRONG))
        pieces += [span(prompt.hint, Tone.PLAIN if roll else Tone.DIM)] * bool(prompt.hint)
        lines = inset(pieces, width, 1)
        if odds:
            figures = span(odds + " ", Tone.ACCENT)
            if width_of(lines[-1]) + figures.width + 2 > width:
                # A line breaks between chances, never between a result and its figure.
                chances = odds.replace(" · ", " ·\n").split("\n")
                return lines + inset([span(chance, Tone.ACCENT) for chance in chances], width, 1)
            lines[-1] = spread(lines[-1], [figures], width)
        return lines

    def _ghost(self) -> str:
        prompt = self.prompt
        if prompt.asking is Asking.ROLL:
            kept = f" Enter keeps {prompt.default}, or type other faces"
            return kept if prompt.default else " Type the faces, or Enter to roll"
        if prompt.asking is Asking.YES_NO:
            return " y or n"
        return " A number, a name or the arrows" if self._picks else prompt.default or ""

    def _hints(self) -> list[tuple[str, str]]:
        roll = self.prompt.asking is Asking.ROLL
        hints = [("enter", "Roll" if roll and not self.editor.text else "Accept")]
        hints += [("+", "More"), ("-", "Less")] * roll
        return [*hints, ("tab", "Accept all"), ("backspace", "Back"), ("esc", "Cancel")]
