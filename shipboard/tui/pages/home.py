"""The home screen: recent campaigns, a new campaign, and the demos."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from shipboard.drawing import bars
from shipboard.drawing.frames import frame
from shipboard.drawing.splash import splash
from shipboard.drawing.text import Line, inset, span, wrap
from shipboard.model.errors import Refusal
from shipboard.model.journal import Tone
from shipboard.storage import folders
from shipboard.tui.editor import Editor
from shipboard.tui.page import Click, Page
from shipboard.tui.picker import Picker
from shipboard.tui.recent import at_a_glance
from shipboard.views.prompts import Option

if TYPE_CHECKING:
    from shipboard.tui.app import ShipboardApp

Choices = list[tuple[Option, Callable[[], None]]]


class HomePage(Page):
    def __init__(self, app: ShipboardApp) -> None:
        super().__init__(app)
        self.editor = Editor()
        self.error = app.trouble
        self._campaigns()

    def _offer(self, title: str, choices: Choices, back: Callable[[], None] | None) -> None:
        self.title, self.choices, self._back = title, choices, back
        self.picker = Picker([option for option, _ in choices])
        self._take_text: Callable[[str], None] | None = None
        self._ghost = self._notice = ""
        self.editor.set("")

    def _ask(
        self, title: str, ghost: str, take: Callable[[str], None], back: Callable[[], None]
    ) -> None:
        self._offer(title, [], back)
        self._take_text, self._ghost = take, ghost

    def _campaigns(self) -> None:
        known = {recent.path: recent for recent in self.app.preferences.recent}
        for path in folders.campaigns_in(folders.data_folder()):
            if (real := os.path.realpath(path)) not in known:
                known[real] = at_a_glance(path)
        saved: Choices = [
            (Option(f"campaign {r.title}", r.title, r.summary, at), partial(self._open, Path(at)))
            for at, r in known.items()
            if os.path.exists(at)
        ]
        others: Choices = [
            (Option("new", "New campaign", "Choose a game and create a ship"), self._new),
            (Option("demo", "Try a demo", "A copy of a campaign in full swing"), self._demos),
            (Option("open", "Open a file", "A campaign kept somewhere else"), self._browse),
            (Option("quit", "Quit"), self.app.exit),
        ]
        self._offer("Welcome aboard", [*saved[:5], *others[:-1], *saved[5:], others[-1]], None)

    def _offer_games(self, title: str, names: list[str], then: Callable[[str], None]) -> None:
        from shipboard.engine.registry import load_ruleset

        choices: Choices = []
        for name in names:
            try:
                ruleset = load_ruleset(name)
                credit = ruleset.credit.removeprefix("Unofficial. ")
                option = Option(name, ruleset.name, name, credit)
            except Refusal as refusal:
                option = Option(name, name, "cannot be loaded", str(refusal))
            choices.append((option, partial(then, name)))
        self._offer(title, choices, self._campaigns)
        self._notice = "shipboard is unofficial: no author of these games has endorsed it."
        # A credit cut down to fit a row would only repeat the game's name.
        self.picker.previews = False

    def _new(self) -> None:
        from shipboard.engine.registry import installed

        names = list(dict.fromkeys([*folders.demos(), *installed()]))
        self._offer_games("Which game?", names, self._name)

    def _name(self, ruleset: str) -> None:
        names = (f"Campaign {n}" for n in range(1, 10_000))
        free = next(name for name in names if not folders.named(name).exists())
        self._ask("What is the campaign called?", free, partial(self._create, ruleset), self._new)

    def _create(self, ruleset: str, title: str) -> None:
        from shipboard.storage.session import create

        create(folders.named(title), ruleset, title)
        self._open(folders.named(title), "ship create")

    def _demos(self) -> None:
        names = list(folders.demos())
        self._offer_games("Which demo?", names, lambda name: self._open(folders.copy_demo(name)))

    def _browse(self) -> None:
        self._ask(
            "What is the file's path?",
            "",
            lambda path: self._open(folders.existing(path)),
            self._campaigns,
        )

    def _open(self, path: Path, command: str = "") -> None:
        from shipboard.storage.session import Session
        from shipboard.tui.pages.table import TablePage

        page = TablePage(self.app, Session(path))
        self.app.replace(page)
        if command:
            page.run(command)

    def _choose(self) -> None:
        try:
            if self._take_text:
                self._take_text(self.editor.text.strip().strip("\"'") or self._ghost)
            elif self.picker.index is not None:
                self.choices[self.picker.index][1]()
        except Refusal as refusal:
            self.error = str(refusal)

    def press(self, key: str) -> None:
        self.error = ""
        if key == "enter":
            self._choose()
        elif key == "escape" or (key == "backspace" and not self.editor.text):
            (self._back or self._campaigns)()
        elif not self.picker.press(key) and self.editor.press(key):
            self.picker.narrow(self.editor.text)

    def paste(self, text: str) -> None:
        self.editor.insert(text.strip())
        self.picker.narrow(self.editor.text)

    def click(self, click: Click) -> None:
        if isinstance(click.target, int):
            self.picker.index = click.target
            self._choose()
        else:
            super().click(click)

    def draw(self, width: int, height: int) -> list[Line]:
        inner = min(width - 4, 84)
        ghost = self._ghost if self._take_text else " A number, a name or the arrows"
        entry = self.editor.draw(inner - 8, "" if self.editor.text else ghost)
        entry.insert(0, span(" › ", Tone.ACCENT))
        hints = [("enter", "Choose"), ("↑↓", "Move")] if self.choices else [("enter", "Accept")]
        if self.choices:
            lines = [*self.picker.box(self.title, inner, max(7, min(height - 11, 16))), entry]
        else:
            lines = frame([entry], inner, 3, title=[span(self.title, Tone.ACCENT)], ink=Tone.ACCENT)
        if self._notice:
            lines += [[], *inset([span(self._notice)], inner)]
        for text in filter(None, self.error.split("\n")):
            lines += wrap([span(text, Tone.BAD)], inner)
        back = ("esc", "Back") if self._back else ("ctrl+q", "Quit")
        hints.append(("ctrl+p", "Themes"))
        sky = splash(lines, inner, width, height - 1, plain=self.app.plain)
        return [*sky, bars.key_bar(hints, [back], width)]
