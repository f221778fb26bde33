"""A list of things to do: all actions, those that share a key, or those of one value."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from shipboard.drawing.text import inset, span
from shipboard.model.journal import Tone
from shipboard.tui.modes.mode import Foot, Mode
from shipboard.tui.picker import Picker
from shipboard.views.prompts import Option

if TYPE_CHECKING:
    from shipboard.tui.pages.table import TablePage


class Offer(NamedTuple):
    """One that cannot run now stays on the menu, with its `obstacle`."""

    option: Option
    run: Callable[[], None]
    key: str = ""
    obstacle: str = ""

    @property
    def listed(self) -> Option:
        """The option, with what it does or why it cannot on its own row."""
        detail = self.obstacle or self.option.text or self.option.detail
        return self.option._replace(detail=detail, text="")


class Menu(Mode):
    def __init__(
        self,
        page: TablePage,
        title: str,
        offers: Sequence[Offer],
        *,
        keyed: bool = False,
        about: str = "",
    ) -> None:
        """A `keyed` menu shows each offer's hotkey where others show a number."""
        super().__init__(page)
        self.title = title
        self.offers = offers
        self.about = about
        ready = next((offer.option.key for offer in offers if not offer.obstacle), None)
        self.picker = Picker([offer.listed for offer in offers], ready)
        self.picker.explains_details = False
        self.picker.dimmed = {n for n, offer in enumerate(offers) if offer.obstacle}
        if keyed:
            self.picker.tags = [offer.key.replace("shift+", "↑") for offer in offers]

    def draw(self, width: int, menu_width: int, menu_height: int) -> Foot:
        chosen = self.picker.chosen
        about = self.about or (chosen.detail if chosen else "")
        said = inset([span(about)], width)
        entry = [
            span(" › ", Tone.ACCENT),
            *self.editor.draw(width - 4, "" if self.editor.text else " Type to search"),
        ]
        hints = [("enter", "Choose"), ("↑↓", "Move"), ("esc", "Close")]
        return Foot(self.picker.box(self.title, menu_width, menu_height), [*said, entry], hints)

    def press(self, key: str) -> None:
        if key == "escape" or (key in ("backspace", "space") and not self.editor.text):
            self.page.enter(None)
        elif key == "enter":
            if self.picker.index is not None:
                self.choose(self.picker.index)
        elif self.picker.runs_on(self.editor.text, key):
            self.press("enter")
            self.pass_on(key)
        elif not self.picker.press(key) and self.editor.press(key):
            self.typed()

    def typed(self) -> None:
        self.picker.narrow(self.editor.text)

    def choose(self, index: int) -> None:
        self.page.enter(None)
        self.offers[index].run()
