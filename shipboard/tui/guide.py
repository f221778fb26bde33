"""What the keys do, shown in the room that a young campaign's log has not yet filled."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from shipboard.drawing.abridging import abridged
from shipboard.drawing.frames import MARGIN, frame
from shipboard.drawing.text import Line, Shade, beside, span
from shipboard.engine.keys import Key
from shipboard.model.campaign import Topic
from shipboard.model.journal import Tone
from shipboard.tui.keymap import Hotkey, Move, purpose

if TYPE_CHECKING:
    from shipboard.tui.pages.table import TablePage

_FIRST: tuple[Hotkey, ...] = (
    Key.DAMAGE, Key.REPAIR, Key.SERVICE, Key.TRAVEL, Key.YARD, Key.ADD_SHIP, Move.COMBAT, Key.EARN,
    Key.PAY, Key.UNDO, Key.CLOCK, Key.ROLL, Key.WAIT, Key.NOTE, Key.SCAN, Key.JUMP, Key.FIX,
    Key.HIDE, Key.AMEND, Move.MENU, Move.COMMAND, Move.HOUSE_RULES, Move.PLAYERS, Move.SHARE,
    Move.LOG, Move.HOME, Move.QUIT,
)  # fmt: skip
_COLUMN = 72


class Tip(NamedTuple):
    key: str
    name: str
    text: str
    ready: bool


def _tips(page: TablePage, *, each_command: bool) -> Iterator[Tip]:
    rulebook, keymap = page.session.game.rulebook, page.app.keymap
    aboard = page.scene.ship is not None
    actions = [action for action in rulebook.actions if action.topic is not Topic.COMBAT]
    if not aboard:
        yield Tip("enter", "Create", "Make the crew's ship, step by step.", True)
    for hotkey in _FIRST:
        key, own = keymap[hotkey], [action for action in actions if action.key is hotkey]
        if each_command and len(own) > 1:
            for action in own:
                name = action.verb.capitalize()
                yield Tip(key, name, action.summary, aboard or not action.for_ship)
        elif hotkey is Move.COMBAT:
            yield from [Tip(key, hotkey.label, purpose(hotkey, own), aboard)] * bool(
                rulebook.combat
            )
        elif text := purpose(hotkey, own):
            yield Tip(key, hotkey.label, text, aboard or not any(a.for_ship for a in own))


def draw_guide(page: TablePage, width: int, most: int) -> list[Line]:
    """Keys that wait for a ship come last. They are dim, as all are while a prompt is open."""
    across = max(1, (width - MARGIN) // _COLUMN)
    places = across * (most - 2)
    tips = list(_tips(page, each_command=True))
    if len(tips) > places:
        tips = list(_tips(page, each_command=False))
    tips.sort(key=lambda tip: not tip.ready)
    return _drawn(tuple(tips[:places]), width, across, live=page.mode is None)


@lru_cache(maxsize=4)
def _drawn(tips: tuple[Tip, ...], width: int, across: int, *, live: bool) -> list[Line]:
    down, each = -(-len(tips) // across), (width - MARGIN + 2) // across - 2
    keys, names = max(len(tip.key) for tip in tips), max(len(tip.name) for tip in tips)
    rows = []
    for key, name, text, ready in tips:
        target = key if live and ready else None
        rows.append(
            [
                span(f"{key:>{keys}} ", Shade.KEY if target else Tone.DIM, None, target),
                span(f"{name:<{names}}  ", Tone.STRONG if target else Tone.DIM, None, target),
                span(abridged(text, each - keys - names - 3), Tone.DIM),
            ]
        )
    body = beside([(rows[n * down : (n + 1) * down], each) for n in range(across)], 2)
    return frame(body, width, down + 2, title=[span("Things to do", Shade.TITLE)])
