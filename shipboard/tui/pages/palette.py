"""The palette, over whichever page is showing: the looks, then the same actions as the menu."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from shipboard.drawing import bars
from shipboard.drawing.text import Line, span
from shipboard.model.journal import Tone
from shipboard.tui.editor import Editor
from shipboard.tui.modes.menu import Offer
from shipboard.tui.offers import everything
from shipboard.tui.page import Click, Page
from shipboard.tui.pages.table import TablePage
from shipboard.tui.picker import Picker
from shipboard.tui.theme import DAY, NIGHT
from shipboard.views.prompts import Option

if TYPE_CHECKING:
    from shipboard.tui.app import ShipboardApp


def _looks(app: ShipboardApp) -> list[Offer]:
    about = "Go back to lines and blocks." if app.plain else "Draw in ASCII, for a poor font."
    looks = [Offer(Option("ascii", "Plain characters", about), app.toggle_ascii)]
    ours = {NIGHT.name: "Dark theme", DAY.name: "Light theme"}
    for name in dict.fromkeys([*ours, *sorted(app.available_themes)]):
        shade = "dark" if app.available_themes[name].dark else "light"
        detail = (name if name in ours else f"{shade} theme") + ", in use" * (name == app.theme)
        wear = partial(setattr, app, "theme", name)
        looks.append(Offer(Option(name, ours.get(name, name), detail), wear))
    return looks


class PalettePage(Page):
    def __init__(self, app: ShipboardApp) -> None:
        super().__init__(app)
        self._under = under = app.page
        self._offers = _looks(app) + (everything(under) if isinstance(under, TablePage) else [])
        self.editor = Editor()
        self.picker = Picker([offer.listed for offer in self._offers], numbered=False)
        self.picker.explains_details = False

    def draw(self, width: int, height: int) -> list[Line]:
        ghost = "" if self.editor.text else " Type to search"
        foot = [
            *self.picker.box("Palette", width, height // 2),
            [span(" › ", Tone.ACCENT), *self.editor.draw(width - 4, ghost)],
            bars.key_bar([("enter", "Choose"), ("↑↓", "Move"), ("esc", "Close")], [], width),
        ]
        above = self._under.draw(width, height)[: height - len(foot)]
        return [*([piece._replace(target=None) for piece in line] for line in above), *foot]

    def press(self, key: str) -> None:
        if key == "escape":
            self.app.close()
        elif key == "enter":
            self._choose(self.picker.index)
        elif not self.picker.press(key) and self.editor.press(key):
            self.picker.narrow(self.editor.text)

    def paste(self, text: str) -> None:
        self.editor.insert(text.strip())
        self.picker.narrow(self.editor.text)

    def click(self, click: Click) -> None:
        if isinstance(click.target, int):
            self._choose(click.target)
        else:
            super().click(click)

    def _choose(self, index: int | None) -> None:
        if index is not None:
            self.app.close()
            self._offers[index].run()


def toggle_palette(app: ShipboardApp) -> None:
    if isinstance(app.page, PalettePage):
        app.close()
    else:
        app.open(PalettePage(app))
