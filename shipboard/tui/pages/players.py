"""The players' view: the laptop turned round, or `shipboard watch`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from shipboard.drawing import bars
from shipboard.drawing.text import Line, inset, span
from shipboard.model.errors import Refusal
from shipboard.model.journal import Tone
from shipboard.tui.board import Board
from shipboard.tui.changes import Screen, changes
from shipboard.tui.keymap import Move
from shipboard.tui.page import Click, Page
from shipboard.views.panels import Panel, Place, row

if TYPE_CHECKING:
    import asyncio

    from shipboard.model.ship import Ship
    from shipboard.storage.session import Session
    from shipboard.tui.app import ShipboardApp
    from shipboard.tui.pages.table import TablePage
    from shipboard.views.screens import Dashboard

_NO_SHIP = Panel("No ship yet", (row("The crew's ship will appear here."),))


def _explained(board: Dashboard, ship: Ship | None) -> Dashboard:
    return board if ship else board._replace(panels=((Place.HULL, _NO_SHIP), *board.panels))


class PlayersPage(Page):
    """Read-only. It is given nothing but what has passed the players' filter."""

    def __init__(self, app: ShipboardApp, session: Session, table: TablePage | None = None) -> None:
        super().__init__(app)
        self.session = session
        self.table = table
        self.board = Board(app.keymap)
        self._turn = 0
        self._at_ship = False
        self._job: asyncio.Task[None] | None = None
        self._follow()

    def _follow(self) -> None:
        self.closed()
        self._snapshot = self.session.save.snapshot
        self._view = self.session.players_view()
        self._latest = self._view.latest()
        self._look()

    def _read_on(self) -> Iterator[None]:
        yield from self._latest.rest
        self._look()

    def opened(self) -> None:
        if not (self._latest.ready or self._job):
            self._job = self.app.in_slices(self._read_on(), every=float("inf"))

    def closed(self) -> None:
        if self._job:
            self._job.cancel()
            self._job = None

    def _look(self) -> None:
        view = self._view
        ours = [ship for ship in view.game.ships if ship.ours]
        ship = ours[self._turn % len(ours)] if ours else None
        battle = view.battle(ship) if view.game.fighting and not self._at_ship else None
        self._screen: Screen = battle or _explained(view.dashboard(ship, self._latest), ship)
        self._log = [line for passage in self._latest.passages for line in passage.lines[::-1]]

    def _question(self, width: int) -> list[Line]:
        asked = self.table.sharing.asked if self.table else None
        prompt = self._view.prompt(asked.waiting.prompt, asked.so_far) if asked else None
        if not prompt:
            return []
        choices = " · ".join(option.label for option in prompt.options) or prompt.hint
        pieces = [span(prompt.text, Tone.STRONG), span(choices, Tone.DIM)]
        return inset(pieces, width)[:2]

    def draw(self, width: int, height: int) -> list[Line]:
        keymap, question = self.app.keymap, self._question(width)
        sharing = self.table.sharing.badge if self.table else ""
        badge = f"PLAYERS · {sharing}" if sharing else "PLAYERS' VIEW"
        head = bars.masthead(self._screen.masthead, width, badge)
        moves = [Move.VIEW, Move.ZOOM, Move.LOG, *[Move.COMBAT] * self._view.game.fighting]
        moves += [Move.NEXT_SHIP] * (sum(ship.ours for ship in self._view.game.ships) > 1)
        way_out = (keymap[Move.PLAYERS], "GM's view") if self.table else (keymap[Move.QUIT], "Quit")
        body = self.board.draw(self._screen, head, self._log, (width, height - 1 - len(question)))
        return [*body, *question, bars.key_bar(keymap.hints(*moves), [way_out], width)]

    def press(self, key: str) -> None:
        meaning = self.app.keymap.meaning(key)
        if meaning is Move.PLAYERS and self.table:
            self.app.close()
        elif meaning is Move.QUIT:
            self.app.exit()
        elif meaning is Move.LOG:
            from shipboard.tui.pages.reader import LogReader

            self.app.open(LogReader(self.app, self.session, lambda text: self._view.search(text)))
        elif meaning in (Move.COMBAT, Move.NEXT_SHIP):
            self._at_ship ^= meaning is Move.COMBAT
            self._turn += meaning is Move.NEXT_SHIP
            self._look()
        else:
            self.board.press(key)

    def wheel(self, click: Click, lines: int) -> None:
        if placed := self.board.panel_at(click.x, click.y):
            self.board.scroll(placed, lines)

    def poll(self) -> bool:
        # The reason why a file is refused may quote a secret, so the last good state just stays.
        try:
            reloaded = self.table is None and self.session.refresh()
        except Refusal:
            return False
        if not reloaded and self.session.save.snapshot is self._snapshot:
            return False
        before = self._screen
        self._follow()
        self.opened()
        self.board.changed = changes(before, self._screen)
        return True
