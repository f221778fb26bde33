"""Does, while nobody is pressing keys, what the likeliest next key would have to do."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from shipboard.engine.play import Done, begin

if TYPE_CHECKING:
    from shipboard.engine.pending import Pending
    from shipboard.tui.pages.table import TablePage


def get_ready(page: TablePage) -> Iterator[None]:
    """Nothing is saved or shown, and whatever does not come true is simply dropped."""
    save = page.session.save
    save.snapshot.draft_ahead()
    yield
    # What goes wrong here will do so again, and be reported, if the action is really played.
    with suppress(Exception):
        yield from _play_ahead(page)
    save.snapshot.draft_ahead()


def _likeliest(page: TablePage) -> Pending | None:
    """What Enter would play, or undo where nothing is waiting for it."""
    mode, session = page.mode or page.conversation, page.session
    likely = mode.on_enter() if mode else "undo"
    if not isinstance(likely, str):
        return likely
    ship = page.ship.id if page.ship else None
    return begin(likely, session.save.snapshot, session.history, prompting=True, ship=ship)


def _play_ahead(page: TablePage) -> Iterator[None]:
    session, likely = page.session, _likeliest(page)
    if not (result := likely and session.foresee(likely)):
        return
    yield
    if isinstance(result, Done):
        scene = page.expect(result.snapshot.game, None)
        session.save.expect(result.snapshot, result.entries)
        yield
        result.snapshot.draft_ahead()
    else:
        scene = page.expect(session.game, result)
    yield
    scene.describe(in_combat=page.in_combat)
    yield
