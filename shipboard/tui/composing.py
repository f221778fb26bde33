"""Puts the table's screen together: masthead, panels, prompt and key bar."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from shipboard.drawing import bars
from shipboard.drawing.text import Line
from shipboard.tui import idle

if TYPE_CHECKING:
    from shipboard.tui.pages.table import TablePage


def compose(page: TablePage, width: int, height: int) -> list[Line]:
    board, screen = page.board, page.screen
    head = bars.masthead(screen.masthead, width, page.sharing.badge)
    asked = (page.conversation.prompt.ship or "") if page.conversation else ""
    most = height // 3

    def above(foot: list[Line], menu: list[Line]) -> list[Line]:
        """The panels take the room that the foot leaves."""
        size, taken = (width, height - len(foot) - 1), max(0, len(foot) - idle.LINES)
        guide = partial(_guide, page)
        return board.draw(screen, head, page.scene.log, size, menu, asked, guide, taken)

    if page.mode:
        menu, foot, hints = page.mode.draw(width, *board.menu_room(screen, width, height))
        return [*above(foot[-most:], menu), *foot[-most:], bars.key_bar(hints, [], width)]
    explained, foot = board.cell, idle.foot(page, width)[-most:]
    lines = above(foot, [])
    # What the selected value has become is known only once the panels are placed.
    if board.cell != explained:
        allowed, foot = len(foot), idle.foot(page, width)[-most:]
        lines = lines if len(foot) == allowed else above(foot, [])
    return [*lines, *foot, idle.key_bar(page, width)]


def _guide(page: TablePage, width: int, height: int) -> list[Line]:
    from shipboard.tui.guide import draw_guide

    return draw_guide(page, width, height)
