"""The dashboard's end of sharing with phones."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from shipboard.tui.pages.table import TablePage


class Sharing:
    def __init__(self, page: TablePage) -> None:
        self.page = page

    @property
    def badge(self) -> str:
        """A few words for the masthead while anything is listening."""
        return ""

    def show(self) -> None:
        """The share key was pressed."""

    def changed(self) -> None:
        """The campaign or the open prompt may have changed."""

    def stop(self) -> None:
        """The campaign is closing."""
