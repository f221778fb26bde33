"""The odds shown beside a prompt."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shipboard.drawing.text import span

if TYPE_CHECKING:
    import asyncio

    from shipboard.engine.pending import Pending
    from shipboard.engine.play import Asked
    from shipboard.engine.weighing import Weighing
    from shipboard.tui.pages.table import TablePage

_AROUND_LISTED, _AROUND_FOLDED = 10, 24
"""Columns of an option's line that are not its own: in a list, and with the list folded."""
_MOST_COLUMNS = 6
"""A longer row of figures cannot be read, and is left to the roll's own prompt."""


class PromptOdds:
    """Nothing is worked out until the prompt is first drawn, and nothing slow until after that."""

    def __init__(self, page: TablePage) -> None:
        self.page = page
        self._prompt: tuple[Pending, Asked] | None = None
        self._weighing: Weighing | None = None
        self._job: asyncio.Task[None] | None = None
        self._listed = 0

    def start(self, pending: Pending, asked: Asked) -> None:
        """A new prompt is about to be drawn."""
        self.stop()
        self._prompt = pending, asked

    def stop(self) -> None:
        """The prompt has gone."""
        if self._job:
            self._job.cancel()
        self._prompt = self._weighing = self._job = None

    def _weighed(self) -> Weighing | None:
        if self._prompt and not self._weighing:
            from shipboard.engine.weighing import Weighing

            (pending, asked), session = self._prompt, self.page.session
            weighing = Weighing(pending, asked.waiting, session.save.snapshot, session.history)
            self._weighing = weighing
            if not weighing.done:
                self._job = self.page.app.in_slices(weighing.steps(), every=float("inf"))
        return self._weighing

    def _columns(self) -> tuple[str, dict[str, str]] | None:
        """The options' odds as bare figures under a heading, if in words they would be cut off."""
        if not (self._prompt and self._weighing and self._weighing.columns):
            return None
        folded = self.page.conversation and self.page.conversation.armed
        room = self.page.app.size.width - _AROUND_FOLDED if folded else self._listed
        options, words = self._prompt[1].waiting.prompt.options, self._weighing.options
        widest = max(span(option.label).width for option in options)
        widest += max(span(option.detail + words.get(option.key, "")).width for option in options)
        if widest <= room:
            return None
        heading = self._weighing.columns[0]
        return self._weighing.columns if heading.count(" / ") < _MOST_COLUMNS else ("", {})

    @property
    def text(self) -> str:
        """The nearest result, and as much of what follows from it as fits on one line."""
        weighing = self._weighed()
        if not (weighing and self._prompt):
            return ""
        if columns := self._columns():
            return columns[0] and f"Odds shown: {columns[0]}"
        room, text = self.page.app.size.width - 4, "  │  ".join(weighing.lines)
        nearest = len(weighing.lines[0]) if weighing.lines else 0
        while span(text).width > room and len(text) > nearest:
            cut = max(text.rfind(" · "), text.rfind("  │  "), nearest)
            text = text[:cut] + "…" * (text[cut : cut + 3] == " · ")
        if self._job and self._prompt[1].waiting.pool:
            # Odds that come late have their line kept for them, so that nothing jumps.
            text += " " * (room - span(text).width)
        return text

    def by_option(self, list_width: int) -> dict[str, str]:
        self._listed = list_width - _AROUND_LISTED
        weighing = self._weighed()
        if columns := self._columns():
            return columns[1]
        return weighing.options if weighing else {}
