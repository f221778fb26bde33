"""The forecast, filling in as it runs."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from shipboard.tui.pages.table import TablePage


def open_forecast(table: TablePage) -> None:
    """The forecast key was pressed."""
