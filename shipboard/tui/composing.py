"""Puts the table's screen together: masthead, panels, prompt and key bar."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from shipboard.drawing import bars
from shipboard.drawing.sheet import Arrangement
from shipboard.drawing.text import Line
from shipboard.tui import idle
from shipboard.views.panels import Panel, aside, invitation

if TYPE_CHECKING:
    from shipboard.tui.pages.table import TablePage

_VACANCIES = tuple(
    Panel(title, (invitation(text, *actions), aside(remark)))
    for title, text, actions, remark in (
        ("Crew", "Add someone to the crew", ["crew add"], "Each is listed with their station."),
        ("Cargo", "Load some cargo", ["cargo add"], "Goods, salvage or anything else."),
        ("Ledger", "Earn or pay something", ["earn", "pay"], "Each sum is kept with its reason."),
    )
)


def compose(page: TablePage, width: int, height: int) -> list[Line]:
    board, screen = page.board, page.screen
    head = bars.masthead(screen.masthead, width, page.sharing.badge)
    asked = (page.conversation.prompt.ship or "") if page.conversation else ""
    most, guide = height // 3, partial(_guide, page)
    vacancies = _VACANCIES if page.scene.ship else ()

    def above(foot: list[Line], menu: list[Line]) -> list[Line]:
        """The panels take the room that the foot leaves."""
        size, taken = (width, height - len(foot) - 1), max(0, len(foot) - idle.LINES)
        view = Arrangement(menu=menu, asked=asked, guide=guide, vacancies=vacancies, taken=taken)
        return board.draw(screen, head, page.scene.log, size, view)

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
