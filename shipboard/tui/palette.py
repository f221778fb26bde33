"""What Textual's command palette offers: the same actions as the menu, and the looks."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from textual.app import SystemCommand

from shipboard.tui.offers import everything
from shipboard.tui.pages.table import TablePage
from shipboard.tui.theme import DAY, NIGHT

if TYPE_CHECKING:
    from shipboard.tui.app import ShipboardApp


def palette(app: ShipboardApp) -> Iterator[SystemCommand]:
    """The palette reads markup, so it is given no text that a user wrote."""
    yield SystemCommand("Theme", "Change the colours", app.action_change_theme)
    for theme in (NIGHT, DAY):
        wear = partial(setattr, app, "theme", theme.name)
        yield SystemCommand("Dark theme" if theme.dark else "Light theme", theme.name, wear)
    yield SystemCommand("Plain characters", "Draw in ASCII, or stop", app.toggle_ascii)
    page = app.page
    if isinstance(page, TablePage):
        for offer in everything(page):
            run = partial(_run, app, offer.run)
            yield SystemCommand(offer.option.label, offer.option.text.replace("[", "("), run)
    else:
        yield SystemCommand("Quit", "Close shipboard", app.exit)


def _run(app: ShipboardApp, deed: Callable[[], None]) -> None:
    app.act(lambda _: deed())
