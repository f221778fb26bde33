"""The odds shown beside a prompt."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from shipboard.engine.pending import Pending
    from shipboard.engine.play import Asked
    from shipboard.tui.pages.table import TablePage


class PromptOdds:
    def __init__(self, page: TablePage) -> None:
        self.page = page
        self.text = ""
        self.by_option: dict[str, str] = {}

    def start(self, pending: Pending, asked: Asked) -> None:
        """A new prompt is about to be drawn."""

    def stop(self) -> None:
        """The prompt has gone."""
