"""The Textual application: a stack of pages on one surface."""

from __future__ import annotations

import asyncio
import gc
import os
from collections import deque
from collections.abc import Callable, Iterator
from math import inf
from time import monotonic
from typing import TYPE_CHECKING, Any

from textual import events
from textual.app import App, ComposeResult
from textual.screen import Screen

from shipboard.drawing.text import span, wrap
from shipboard.model.errors import Refusal
from shipboard.model.journal import Tone
from shipboard.storage.preferences import (
    config_folder,
    load_keys,
    load_preferences,
    save_preferences,
)
from shipboard.tui.keymap import Keymap
from shipboard.tui.page import Page
from shipboard.tui.surface import Surface
from shipboard.tui.theme import DAY, NIGHT, inks_for

if TYPE_CHECKING:
    from shipboard.storage.session import Session

SMALLEST = (50, 16)
_POLL_SECONDS = 0.5
_LULL_SECONDS = 0.05
"""Longer than a held key's repeat, and shorter than the gap between a fast typist's keys."""
_SLICE_SECONDS, _BREATH_SECONDS = 0.003, 0.0005
_KEY_SECONDS = 0.02
"""Work waits this long after a key, so that the frame which answers it goes out first."""
_GARBAGE_AT_REST, _GARBAGE_AT_MOST = 5_000, 50_000
"""New objects before a collection: in a lull, or failing that at any moment."""


class Deck(Screen[None]):
    """Hands every key and click to the page on top."""

    BLANK = True
    app: ShipboardApp

    def compose(self) -> ComposeResult:
        yield self.app.surface

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        typed = event.is_printable and event.key != "space"
        key = event.character if typed and event.character else event.key
        self.app.key_time = event.time
        self.app.act(lambda page: page.press("escape" if key == "ctrl+c" else key))

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        self.app.act(lambda page: page.paste(event.text))

    def on_click(self, event: events.Click) -> None:
        self.app.key_time = event.time
        self.app.act(lambda page: page.click(self.app.surface.at(*event.screen_offset)))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.app.act(lambda page: page.wheel(self.app.surface.at(*event.screen_offset), 1))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.app.act(lambda page: page.wheel(self.app.surface.at(*event.screen_offset), -1))

    def on_resize(self) -> None:
        self.app.redraw()


class ShipboardApp(App[None]):
    TITLE = "shipboard"
    ALLOW_SELECT = False
    AUTO_FOCUS = None

    enter_guard = 0.3
    """Seconds after a step within which a bare Enter is taken for a bounce of the last one."""

    def __init__(self, session: Session | None = None, *, watching: bool = False) -> None:
        super().__init__()
        self.surface = Surface()
        self.pages: list[Page] = []
        self.key_time = 0.0
        self.preferences = load_preferences()
        self.plain = self.preferences.ascii or os.getenv("SHIPBOARD_ASCII", "") not in ("", "0")
        """Whether to draw in ASCII."""
        self.trouble = ""
        self.faults: deque[Exception] = deque(maxlen=10)
        try:
            self.keymap = Keymap(load_keys())
        except Refusal as refusal:
            self.keymap = Keymap()
            self.trouble = f"{config_folder() / 'keys.toml'}: {refusal} The usual keys apply."
        self._jobs: set[asyncio.Task[None]] = set()
        self._lull: asyncio.TimerHandle | None = None
        self.register_theme(NIGHT)
        self.register_theme(DAY)
        theme = self.get_theme(self.preferences.theme) or NIGHT
        if theme.ansi:
            self.theme = theme.name
        else:
            # Assigning a theme has every style parsed twice before the first frame.
            self.set_reactive(App.theme, theme.name)
            self.stylesheet.set_variables(self.get_css_variables())
        self.pages.append(self._first_page(session, watching))

    def _first_page(self, session: Session | None, watching: bool) -> Page:
        if session is None:
            from shipboard.tui.pages.home import HomePage

            return HomePage(self)
        if watching:
            from shipboard.tui.pages.players import PlayersPage

            return PlayersPage(self, session)
        from shipboard.tui.pages.table import TablePage

        return TablePage(self, session)

    def get_default_screen(self) -> Screen[Any]:
        return Deck()

    def on_mount(self) -> None:
        self._dress()
        self.redraw()
        self.theme_changed_signal.subscribe(self, lambda _: self._dress())

    def on_ready(self) -> None:
        # What was made while starting lives until the end, so the collector need never visit it.
        gc.freeze()
        gc.set_threshold(_GARBAGE_AT_MOST)
        gc.enable()
        self.act(lambda page: page.opened())
        self.set_interval(_POLL_SECONDS, self._poll)

    def on_unmount(self) -> None:
        for job in filter(None, (*self._jobs, self._lull)):
            job.cancel()
        for page in reversed(self.pages):
            page.closed()

    def _dress(self) -> None:
        self.surface.dress(
            inks_for(self.current_theme, self.theme_variables, no_colour=self.no_color),
            ascii_only=self.plain,
        )
        if self.theme != self.preferences.theme:
            self.preferences.theme = self.theme
            save_preferences(self.preferences)

    def _poll(self) -> None:
        try:
            changed = [page.poll() for page in self.pages]
        except Exception as error:
            self._show_fault(error)
        else:
            if any(changed):
                self.redraw()

    @property
    def page(self) -> Page:
        return self.pages[-1]

    def open(self, page: Page) -> None:
        self.pages.append(page)
        page.opened()

    def close(self) -> None:
        self.pages.pop().closed()

    def replace(self, page: Page) -> None:
        while self.pages:
            self.close()
        self.open(page)

    def act(self, deed: Callable[[Page], None]) -> None:
        try:
            deed(self.page)
        except Exception as error:
            self._show_fault(error)
        else:
            self.redraw()

    def _in_a_lull(self, work: Iterator[None] | None = None) -> None:
        """The next piece of the work that would otherwise fall on some later key."""
        work = work or self.page.get_ready()
        for _ in work:
            self._lull = asyncio.get_running_loop().call_later(
                _BREATH_SECONDS, self._in_a_lull, work
            )
            return
        if gc.get_count()[0] > _GARBAGE_AT_REST:
            gc.collect()

    def redraw(self) -> None:
        if self._lull:
            self._lull.cancel()
        self._lull = asyncio.get_running_loop().call_later(_LULL_SECONDS, self._in_a_lull)
        width, height = self.size
        if width < SMALLEST[0] or height < SMALLEST[1]:
            self.surface.show([[span("Make the window larger,")], [span("80x24 if you can.")]])
            return
        try:
            self.surface.show(self.page.draw(width, height))
        except Exception as error:
            self._show_fault(error)

    def _show_fault(self, error: Exception) -> None:
        """The last resort. With players waiting, a message is better than a closed program."""
        self.faults.append(error)
        cause = str(error) if isinstance(error, Refusal) else f"Something went wrong: {error!r}"
        advice = "Every finished action is saved. Any key tries again, and ctrl+q quits."
        words = [span(cause, Tone.BAD)], [span(advice)]
        self.surface.show([line for text in words for line in wrap(text, self.size.width)])

    def in_slices(self, work: Iterator[object], *, every: float = 0.1) -> asyncio.Task[None]:
        """Run a generator between keys, redrawing now and then and at its end."""

        async def run() -> None:
            await asyncio.sleep(_KEY_SECONDS)
            rested = drawn = monotonic()
            for _ in work:
                if (now := monotonic()) - rested > _SLICE_SECONDS:
                    if now - drawn > every:
                        self.redraw()
                        drawn = now
                    await asyncio.sleep(_BREATH_SECONDS)
                    if monotonic() - self.key_time < _KEY_SECONDS:
                        await asyncio.sleep(_KEY_SECONDS)
                    rested = monotonic()
            self.redraw()

        job = asyncio.create_task(run())
        self._jobs.add(job)
        job.add_done_callback(self._jobs.discard)
        return job

    def warm_up(self, session: Session) -> None:
        """Only a person at a terminal is waiting on the keys."""
        if not self.is_headless:
            from shipboard.tui.warming import warm_up

            self.in_slices(warm_up(session), every=inf)

    def action_command_palette(self) -> None:
        from shipboard.tui.pages.palette import toggle_palette

        self.act(lambda _: toggle_palette(self))

    def toggle_ascii(self) -> None:
        self.plain = self.preferences.ascii = not self.plain
        save_preferences(self.preferences)
        self._dress()
