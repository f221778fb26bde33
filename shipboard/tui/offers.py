"""Builds menus from the one table of actions."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from shipboard.engine.actions import Action
from shipboard.engine.command import find_verb, split
from shipboard.model.errors import Refusal
from shipboard.model.records import Ref
from shipboard.model.words import quote
from shipboard.tui.hotkeys import make
from shipboard.tui.keymap import Move
from shipboard.tui.modes.menu import Offer
from shipboard.views.prompts import Option

if TYPE_CHECKING:
    from shipboard.tui.board import Spot
    from shipboard.tui.pages.table import TablePage


def for_action(page: TablePage, action: Action, line: str = "", ship: str = "") -> Offer:
    game, line = page.session.game, line or action.verb
    try:
        obstacle = action.obstacle(game, game.ship(Ref(ship)) or page.ship)
    except Exception as error:
        obstacle = f"This rule has a fault: {error!r}"
    key = page.app.keymap[action.key] if action.key else ""
    return Offer(
        Option(line, line, text=action.summary), partial(page.run, line, ship), key, obstacle or ""
    )


def everything(page: TablePage) -> list[Offer]:
    offers = [for_action(page, action) for action in page.session.game.rulebook.actions]
    for move in Move:
        if move is not Move.MENU:
            option = Option(move.name, move.label.lower(), text=move.text)
            offers.append(Offer(option, partial(make, page, move), page.app.keymap[move]))
    return offers


def for_spot(page: TablePage, spot: Spot) -> list[Offer]:
    """The value's own actions, leaving out any whose topic another game has taken over."""
    offers = []
    for line in spot.cell.actions:
        try:
            verb, _ = find_verb(split(line), page.session.game.rulebook)
        except Refusal:
            continue
        offers.append(for_action(page, verb.action, line, spot.ship))
    if (field := spot.cell.field) and not page.house_rules:
        option = Option("set", f"set {field}", text="Type a new value, with no side effects.")
        offers.append(Offer(option, partial(page.run, f"set {quote(field)}", spot.ship)))
    return offers
