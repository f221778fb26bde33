"""The `:` line, with completion and history."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shipboard.drawing.text import gap, span
from shipboard.engine.completion import Completion, complete
from shipboard.model.journal import Tone
from shipboard.model.words import fold
from shipboard.tui.modes.mode import Foot, Mode
from shipboard.tui.picker import Picker

if TYPE_CHECKING:
    from shipboard.tui.pages.table import TablePage

_REMEMBERED = 100


class CommandLine(Mode):
    def __init__(self, page: TablePage) -> None:
        super().__init__(page)
        self._history = page.app.preferences.commands
        self._recalled = len(self._history)
        self._completion: Completion
        self.typed()

    def typed(self) -> None:
        self._completion = complete(self.editor.text, self.page.session.game, self.page.ship)
        self.picker = Picker(self._completion.options, numbered=False)
        self.picker.tags = [""] * len(self._completion.options)
        self.picker.narrow("", choose=False)

    def draw(self, width: int, menu_width: int, menu_height: int) -> Foot:
        stem, options, usage = self._completion
        text = self.editor.text
        whole = stem + options[0].key if options and text != stem else ""
        ghost = whole[len(text) :] if fold(whole).startswith(fold(text)) else ""
        chosen = self.picker.chosen or (options[0] if len(options) == 1 else None)
        about = (chosen and chosen.detail) or usage or "VERB [VALUE...] [name=value...]"
        lines = [
            [gap(1), span(about, Tone.PLAIN)],
            self.picker.ribbon(width),
            [span(" : ", Tone.ACCENT), *self.editor.draw(width - 4, ghost)],
        ]
        return Foot(
            [],
            lines,
            [("enter", "Run"), ("tab", "Complete"), ("↑↓", "History"), ("esc", "Close")],
        )

    def press(self, key: str) -> None:
        if key == "escape" or (key == "backspace" and not self.editor.text):
            self.page.enter(None)
        elif key == "enter":
            self._run(self.editor.text.strip())
        elif key in ("tab", "shift+tab"):
            self.picker.press("down" if key == "tab" else "up")
            if self.picker.index is not None:
                self._fill(self.picker.index, settle=len(self.picker.options) == 1)
        elif key in ("up", "down"):
            self._recalled = max(
                0, min(self._recalled + (1 if key == "down" else -1), len(self._history))
            )
            self.editor.set([*self._history, ""][self._recalled])
            self.typed()
        elif self.editor.press(key):
            self.typed()

    def on_enter(self) -> str:
        return self.editor.text.strip()

    def choose(self, index: int) -> None:
        self._fill(index, settle=True)

    def _fill(self, index: int, *, settle: bool) -> None:
        """Until a completion is settled, Tab goes on through the others."""
        word = self._completion.options[index].key
        self.editor.set(self._completion.stem + word + " " * (settle and not word.endswith("=")))
        if settle:
            self.typed()

    def _run(self, line: str) -> None:
        self.page.enter(None)
        if line:
            self._history[:] = [*(old for old in self._history if old != line), line][-_REMEMBERED:]
            self.page.run(line)
