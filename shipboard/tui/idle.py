"""The bottom of the dashboard while no prompt or menu is open."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shipboard.drawing import bars
from shipboard.drawing.text import Line, Shade, clip, gap, inset, span
from shipboard.engine.keys import Key
from shipboard.model.journal import Tone
from shipboard.tui.keymap import Hotkey, Move
from shipboard.views.log import headline, names_in
from shipboard.views.screens import Battle, LogLine

if TYPE_CHECKING:
    from shipboard.tui.pages.table import TablePage

LINES = 2
"""The foot's usual height, above the key bar."""

_ON_DASHBOARD: tuple[Hotkey, ...] = (
    Key.DAMAGE, Key.REPAIR, Key.TRAVEL, Move.COMBAT, Key.UNDO, Key.JUMP, Key.SERVICE, Key.FIX,
    Key.YARD, Key.SCAN, Key.PAY, Key.EARN, Key.ADD_SHIP, Key.CLOCK, Key.WAIT, Key.NOTE, Move.QUIT,
)  # fmt: skip
_WITHOUT_A_SHIP: tuple[Hotkey, ...] = (
    Key.ADD_SHIP, Key.EARN, Key.PAY, Key.UNDO, Key.CLOCK, Key.ROLL, Key.WAIT, Key.NOTE,
    Move.HOUSE_RULES, Move.HOME, Move.QUIT,
)  # fmt: skip
_IN_COMBAT: tuple[Hotkey, ...] = (
    Key.ROUND, Key.UNDO, Key.GOAL, Move.FORECAST, Key.JUMP, Key.SKIP, Key.OVERRULE, Key.AMEND,
    Key.END_FIGHT, Move.PLAYERS,
)  # fmt: skip


def _paragraphs(lines: list[LogLine], width: int) -> list[Line]:
    return [part for line in lines for part in inset([span(line.text, line.tone)], width)]


def _keyed(*pairs: tuple[str, str]) -> Line:
    line = [gap(1)]
    for key, text in pairs:
        line += [span(key, Shade.KEY, None, key), span(f" {text}", Tone.DIM, None, key), gap(3)]
    return line[:-1]


def foot(page: TablePage, width: int) -> list[Line]:
    broken = [LogLine(line, Tone.BAD) for line in page.broken.split("\n") if line]
    lines = _paragraphs(broken or page.notice, width)
    spot, step = page.board.spot, page.conversation
    if spot:
        lines = lines or _paragraphs([LogLine(spot.cell.hint or spot.cell.text)], width)
        nudges = [("+", "more"), ("-", "less")] * bool(spot.cell.field or spot.cell.more)
        other_view = "all the panels" if page.board.zoom else "zoom"
        zoom = [(page.app.keymap[Move.ZOOM], other_view)] * (not page.house_rules)
        lines.append(_keyed(*nudges, ("enter", "actions"), *zoom, ("esc", "done")))
    elif step and not page.house_rules:
        lines += step.draw(width, 0, 0).lines
    elif len(lines) < LINES:
        lines += _standing(page, width)[len(lines) :]
    return lines


def _standing(page: TablePage, width: int) -> list[Line]:
    """What undo would take back, and what to press next."""
    screen, keymap = page.screen, page.app.keymap
    if page.house_rules:
        first = _keyed(("↑↓", "select a rule"), ("esc", "back to the ship"))
    elif page.board.zoom:
        first = _keyed(("←↓↑→", "select a value"), (keymap[Move.ZOOM], "back to all the panels"))
    elif isinstance(screen, Battle):
        step = next((step.label for step in screen.rail if step.current), "")
        first = _keyed(("enter", f"plays {step}" if step else "returns to the dashboard"))
    elif page.ship is None:
        first = _keyed(("enter", "creates the crew's ship"))
    elif page.session.game.fighting:
        first = _keyed((keymap[Move.COMBAT], "returns to the fight"))
    else:
        ships = [(keymap[Move.NEXT_SHIP], "next ship")] * bool(screen.masthead.others)
        first = _keyed(("←↓↑→", "select a value"), *ships, ("ctrl+p", "palette"))
    history = page.session.history
    entry = history.get(history.last.undo)
    last = headline(entry, names_in(page.session.game.campaign)) if entry else ""
    second = _keyed((keymap[Key.UNDO], f"takes back: {last}")) if last else []
    return [clip(second, width - 1), first]


def key_bar(page: TablePage, width: int) -> Line:
    rulebook = page.session.game.rulebook
    bound: set[Hotkey | None] = {verb.action.key for verb in rulebook.verbs.values()}
    bound |= {*Move} - ({Move.COMBAT} if rulebook.combat is None else set())
    fighting = page.in_combat and page.session.game.fighting
    keymap = page.app.keymap
    wanted = _IN_COMBAT if fighting else _ON_DASHBOARD if page.ship else _WITHOUT_A_SHIP
    wanted = (Key.UNDO, Key.REDO) if page.house_rules else wanted
    hints = keymap.hints(*(key for key in wanted if key in bound))
    if page.in_combat and not page.house_rules:
        hints = [hint for hint in hints if hint[0] != keymap[Move.COMBAT]]
        hints.insert(2 * fighting, (keymap[Move.COMBAT], "Ship"))
    return bars.key_bar(hints, keymap.hints(Move.COMMAND, Move.MENU, Move.HELP), width)
