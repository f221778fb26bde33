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


class PromptOdds:
    """Nothing is worked out until the prompt is first drawn, and nothing slow until after that."""

    def __init__(self, page: TablePage) -> None:
        self.page = page
        self._prompt: tuple[Pending, Asked] | None = None
        self._weighing: Weighing | None = None
        self._job: asyncio.Task[None] | None = None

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

    @property
    def text(self) -> str:
        """The nearest result, and as many of those after it as fit on one line."""
        weighing = self._weighed()
        text, *later = (weighing and weighing.lines) or [""]
        for line in later:
            if span(longer := f"{text}  │  {line}").width > self.page.app.size.width - 3:
                break
            text = longer
        return text

    @property
    def by_option(self) -> dict[str, str]:
        weighing = self._weighed()
        return weighing.options if weighing else {}
