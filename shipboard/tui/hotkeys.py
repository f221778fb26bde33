"""What keys and clicks do while no prompt or menu is open."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shipboard.engine.combat import NO_FIGHT
from shipboard.engine.keys import Key
from shipboard.model.journal import Tone
from shipboard.model.records import Ref
from shipboard.tui.keymap import Move
from shipboard.tui.page import Click

if TYPE_CHECKING:
    from shipboard.tui.board import Spot
    from shipboard.tui.pages.table import TablePage


def press(page: TablePage, key: str) -> None:
    board, step, meaning = page.board, page.conversation, page.app.keymap.meaning(key)
    spot = board.spot
    if page.house_rules and key == "escape":
        make(page, Move.HOUSE_RULES)
    elif step and not spot and not page.house_rules and step.takes(key):
        if not (key == "enter" and page.guard.bounced()):
            page.enter(step)
            step.press(key)
    elif board.press(key):
        pass
    elif key in ("+", "=", "-"):
        _nudge(page, spot, up=key != "-")
    elif key == "enter":
        _enter(page, spot)
    elif key == "escape" and page.in_combat:
        make(page, Move.COMBAT)
    elif isinstance(meaning, Key):
        _act(page, meaning)
    elif meaning or key == "/":
        make(page, meaning or Move.LOG)


def click(page: TablePage, at: Click) -> None:
    """A click selects a value, and a second one offers its actions."""
    spot = page.board.spot_at(at.x, at.y)
    if spot and not spot.cell.selectable:
        _view(page, Ref(spot.cell.ship))
    elif spot and spot.mark == page.board.selected:
        _enter(page, spot)
    else:
        page.board.selected = spot.mark if spot else None


def _nudge(page: TablePage, spot: Spot | None, *, up: bool) -> None:
    if spot is None:
        page.tell("First select a value, with the arrow keys or the mouse.", Tone.DIM)
    elif line := spot.cell.nudge(up=up):
        page.nudging_up = up
        page.run(line, spot.ship)
    else:
        page.tell("That cannot be nudged. Enter shows what it can do.", Tone.DIM)


def _enter(page: TablePage, spot: Spot | None) -> None:
    from shipboard.tui import offers
    from shipboard.tui.modes.menu import Menu

    if spot:
        offered = offers.for_spot(page, spot)
        if len(offered) == 1 and (page.house_rules or not spot.cell.hint):
            offered[0].run()
        elif offered:
            page.enter(Menu(page, spot.cell.text, offered, about=spot.cell.hint))
    elif page.ship is None:
        page.run("ship create")
    elif page.in_combat and not page.house_rules and not page.guard.bounced():
        if page.session.game.fighting:
            page.run("step")
        else:
            make(page, Move.COMBAT)


def _act(page: TablePage, key: Key) -> None:
    rulebook = page.session.game.rulebook
    actions = [action for action in rulebook.actions if action.key is key]
    actions.sort(key=lambda action: action.topic.name != key.name)
    step = page.conversation
    if not actions:
        page.tell(f"{rulebook.main.name} has nothing on the {key.label} key.", Tone.DIM)
    elif key is Key.ROUND and step:
        # The enemy's dice that are already showing stay as they fell.
        page.run(actions[0].verb, hurry=True, keeping=step.pending)
    elif len(actions) == 1:
        page.run(actions[0].verb, hurry=key is Key.ROUND)
    else:
        from shipboard.tui import offers
        from shipboard.tui.modes.menu import Menu

        page.enter(Menu(page, key.label, [offers.for_action(page, action) for action in actions]))


def in_keys(page: TablePage, refusal: str) -> str:
    """The engine's advice names a command, which will not do where one key is enough."""
    key = page.app.keymap[Move.COMBAT]
    if refusal != NO_FIGHT:
        return refusal
    if page.in_combat:
        return f"The fight is over. Press {key} for the dashboard, and again for a new fight."
    return f"No fight is on. Press {key} to begin one."


def _view(page: TablePage, ship: Ref) -> None:
    page.viewing = ship
    page.board.changed = set()
    page.changed()


def _combat(page: TablePage) -> None:
    game = page.session.game
    if page.in_combat or game.fighting:
        page.in_combat = not page.in_combat
        page.house_rules = False
        page.board.reset()
        page.changed()
        page.arm()
    elif game.rulebook.combat and len(game.ships) < 2:
        page.tell(f"A fight needs two ships. Press {page.app.keymap[Key.ADD_SHIP]} to add one.")
    elif game.rulebook.combat:
        page.run("fight start")
    else:
        page.tell(game.rulebook.lacks_combat)


def make(page: TablePage, move: Move) -> None:
    """Each screen is imported when it is first wanted, to keep the start quick."""
    app, ships = page.app, page.session.game.ships
    match move:
        case Move.COMMAND:
            from shipboard.tui.modes.command_line import CommandLine

            page.enter(CommandLine(page))
        case Move.MENU:
            from shipboard.tui import offers
            from shipboard.tui.modes.menu import Menu

            page.enter(Menu(page, "Actions", offers.everything(page), keyed=True))
        case Move.HELP:
            from shipboard.tui.help import help_lines

            page.read("Help", list(help_lines(page.session.game, app.keymap)))
        case Move.COMBAT:
            _combat(page)
        case Move.NEXT_SHIP | Move.PREVIOUS_SHIP:
            at = next((n for n, ship in enumerate(ships) if ship is page.ship), None)
            if at is not None:
                _view(page, ships[(at + (1 if move is Move.NEXT_SHIP else -1)) % len(ships)].id)
        case Move.CONTACT:
            if not page.board.next_contact(page.screen):
                page.tell("There is no contact to move.", Tone.DIM)
        case Move.VIEW | Move.ZOOM:
            page.board.press(app.keymap[move])
        case Move.LOG:
            from shipboard.engine.log import search
            from shipboard.tui.pages.reader import LogReader

            session = page.session
            app.open(
                LogReader(app, session, lambda text: search(session.game, session.history, text))
            )
        case Move.FORECAST:
            from shipboard.tui.pages.forecast import open_forecast

            open_forecast(page)
        case Move.HOUSE_RULES:
            page.house_rules = not page.house_rules
            page.board.reset()
        case Move.PLAYERS:
            from shipboard.tui.pages.players import PlayersPage

            app.open(PlayersPage(app, page.session, page))
        case Move.SHARE:
            page.sharing.show()
        case Move.HOME:
            from shipboard.tui.pages.home import HomePage

            app.replace(HomePage(app))
        case Move.QUIT:
            app.exit()
