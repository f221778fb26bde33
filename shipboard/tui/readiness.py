"""Does, while nobody is pressing keys, what the likeliest next key would have to do."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from shipboard.engine.commands.fights import step
from shipboard.engine.play import Done, begin

if TYPE_CHECKING:
    from shipboard.engine.pending import Pending
    from shipboard.tui.pages.table import TablePage


def get_ready(page: TablePage) -> Iterator[None]:
    """Nothing is saved or shown, and whatever does not come true is simply dropped."""
    save = page.session.save
    page.spent.clear()
    save.snapshot.draft_ahead()
    yield
    # What goes wrong here will do so again, and be reported, if the action is really played.
    with suppress(Exception):
        yield from _play_ahead(page)
    save.snapshot.draft_ahead()


def _begun(page: TablePage, line: str, ship: str = "") -> Pending:
    save = page.session.save
    return begin(line, save.snapshot, save.journal, prompting=True, ship=page.acting(ship))


def _likeliest(page: TablePage) -> Pending | None:
    """A selected value's nudge, or else what Enter would play, or else undo."""
    if spot := page.mode is None and page.board.spot:
        return _begun(page, spot.cell.nudge(up=page.nudging_up), spot.ship)
    mode = page.mode or page.conversation
    stepping = page.in_combat and page.session.game.fighting
    likely = mode.on_enter() if mode else "step" if stepping else "undo"
    pending = _begun(page, likely) if isinstance(likely, str) else likely
    if pending is None or pending.amends:
        return None
    # An action with no key is seldom played, and may read a file that changes before Enter.
    action = pending.command.action
    return pending if action.key or action is step else None


def _play_ahead(page: TablePage) -> Iterator[None]:
    session, likely = page.session, _likeliest(page)
    if likely is None:
        return
    result = session.foresee(likely)
    yield
    if isinstance(result, Done):
        scene = page.expect(result.snapshot.game, None)
        session.save.expect(result.snapshot, result.entries)
        yield
        result.snapshot.draft_ahead()
    else:
        scene = page.expect(session.game, result)
    yield
    screen = scene.describe(in_combat=page.in_combat)
    yield
    page.board.rehearse(screen)
    yield
