"""The dashboard and the combat screen: the page on which a campaign is played."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from shipboard.drawing.sheet import is_roomy
from shipboard.drawing.text import Line
from shipboard.engine.commands.odds import odds
from shipboard.engine.commands.ships import use_ship
from shipboard.engine.history import PAYMENTS
from shipboard.engine.pending import Pending
from shipboard.engine.play import Asked, Done
from shipboard.model.campaign import Topic
from shipboard.model.errors import Refusal
from shipboard.model.journal import Tone
from shipboard.model.records import Ref
from shipboard.tui import hotkeys
from shipboard.tui.board import Board
from shipboard.tui.changes import Screen, changes, panels_of
from shipboard.tui.composing import compose
from shipboard.tui.enter_guard import EnterGuard
from shipboard.tui.page import Click, Page
from shipboard.tui.recent import last_viewed, remember
from shipboard.tui.saved_log import SavedLog
from shipboard.tui.scene import Scene
from shipboard.tui.sharing import Sharing
from shipboard.views.log import names_in, told
from shipboard.views.screens import LogLine

if TYPE_CHECKING:
    from shipboard.engine.game import Game
    from shipboard.model.ship import Ship
    from shipboard.storage.session import Session
    from shipboard.tui.app import ShipboardApp
    from shipboard.tui.modes.conversation import Conversation
    from shipboard.tui.modes.mode import Mode


class TablePage(Page):
    def __init__(self, app: ShipboardApp, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.board = Board(app.keymap)
        self.sharing = Sharing(self)
        self.guard = EnterGuard(app)
        self.mode: Mode | None = None
        self.notice = [LogLine(app.trouble, Tone.BAD)] * bool(app.trouble)
        self.broken = ""
        """Why the file cannot be read just now. The last good state stays on screen."""
        self.in_combat = session.game.fighting
        self.house_rules = False
        self.nudging_up = True
        self.next_step: Conversation | None = None
        self.viewing: Ref | None = last_viewed(app.preferences, session)
        self._snapshot = session.save.snapshot
        self._head = session.history.last.number
        self._log = SavedLog(session.history)
        self._scene: Scene | None = None
        self._expected: Scene | None = None
        self._settled: Screen | None = None
        self._payments = 1
        self.spent: list[object] = []
        """What the last action outdated. Freeing it takes time, and so waits for a lull."""
        self.arm()

    @property
    def ship(self) -> Ship | None:
        """The ship on screen. Looking at another is no action, and so is not in the journal."""
        game = self.session.game
        return game.ship(self.viewing) or game.active

    def acting(self, ship: str = "") -> Ref | None:
        """The ship that a command is for: the one given, or else the one on screen."""
        return Ref(ship) or (self.ship.id if self.ship else None)

    @property
    def asking(self) -> Conversation | None:
        """The action that the GM is in the middle of, if any."""
        return self.mode.conversation if self.mode else None

    @property
    def conversation(self) -> Conversation | None:
        """The action whose prompt is showing, which may be a fight's next step."""
        return self.next_step if self.in_combat and self.mode is None else self.asking

    @property
    def scene(self) -> Scene:
        if self._scene is None:
            scene = self.expect(self.session.game, self.asking.asked if self.asking else None)
            self._scene, self._expected = scene, None
        return self._scene

    def expect(self, game: Game, asked: Asked | None) -> Scene:
        """The scene for a state. It is kept, with all that it has worked out, until it is shown."""
        scene = Scene(game, self.session.history, self._log, self.viewing, asked)
        if not (self._expected and self._expected.shows_as(scene)):
            self._expected = scene
        return self._expected

    @property
    def screen(self) -> Screen:
        if self.house_rules:
            return self.scene.house_rules
        return (self.in_combat and self.scene.battle) or self.scene.dashboard(self._payments)

    def changed(self) -> None:
        """What should be on screen is no longer what was worked out."""
        self._scene = None
        self.sharing.changed()

    def enter(self, mode: Mode | None) -> None:
        old, was_asking, self.mode = self.mode, self.asking, mode
        if old and old is not mode:
            old.closed()
        if was_asking or self.asking:
            self.changed()
        if old and old is self.next_step and mode is not old:
            self.next_step = None
            self.arm()

    def converse(self, pending: Pending, asked: Asked, *, armed: bool = False) -> Conversation:
        """The prompt line is imported when first wanted, to keep the start quick."""
        from shipboard.tui.modes.conversation import Conversation

        return Conversation(self, pending, asked, armed=armed)

    def tell(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        self.notice = [LogLine(line, tone) for line in text.split("\n")]

    def run(
        self, line: str, ship: str = "", *, hurry: bool = False, keeping: Pending | None = None
    ) -> None:
        """Play a command for the ship on screen, asking for whatever it lacks."""
        self.enter(None)
        try:
            pending = self.session.begin(line, prompting=True, ship=self.acting(ship))
            pending.hurrying = pending.autopilot = hurry
            pending.faces = keeping.faces if keeping else pending.faces
            if pending.command.action is odds:
                from shipboard.tui.slow_answers import answer_soon

                answer_soon(self, pending)
                return
            result = self.session.advance(pending)
        except Refusal as refusal:
            self.tell(hotkeys.in_keys(self, str(refusal)), Tone.BAD)
            return
        if isinstance(result, Asked):
            self.enter(self.converse(pending, result))
        else:
            self.finished(pending, result)

    def finished(self, pending: Pending, done: Done) -> None:
        """The action is on disk."""
        if self.mode is self.next_step:
            self.next_step = None
        self.enter(None)
        if done.reading:
            self.read_out(pending, done)
        elif pending.command.action is use_ship:
            self.viewing = None
        if pending.command.action.topic is Topic.COMBAT:
            self.guard.start()
        self._catch_up(own=True)

    def read_out(self, pending: Pending, done: Done) -> None:
        said = told(done.reading, names_in(done.snapshot.campaign)) if done.reading else ()
        self.read(pending.command.text, list(said))

    def read(self, title: str, lines: list[LogLine]) -> None:
        """A short answer stays under the panels, and a long one gets the screen."""
        width, height = self.app.size
        if sum(len(line.text) // (width - 8) + 1 for line in lines) <= height // 3 - 1:
            self.notice = lines
        else:
            from shipboard.tui.pages.reader import Reader

            self.app.open(Reader(self.app, title, lines))

    def _catch_up(self, *, own: bool) -> None:
        """Follow the campaign to its new state."""
        old, new = self._snapshot.game, self.session.game
        head = self.session.history.last.number
        if old.campaign is new.campaign and head == self._head:
            return
        self.spent = [self._snapshot, self.next_step, self._scene, self._settled]
        self._snapshot, self._head = self.session.save.snapshot, head
        if old.campaign.active != new.campaign.active:
            self.viewing = None
        if new.fighting and not old.fighting:
            self.in_combat = True
            self.board.reset()
        self.in_combat &= new.campaign.fight is not None
        self.changed()
        if self.next_step and self.next_step is not self.mode:
            self.next_step.closed()
            self.next_step = None
        self.arm()
        if self._settled:
            self.board.changed = changes(self._settled, self.screen)
        if not own and self.asking:
            self.asking.replay()

    def arm(self) -> None:
        """Have the next step's first prompt ready, so that one key both rolls and moves on."""
        wanted = self.in_combat or self.sharing.server is not None
        if self.next_step is None and wanted and self.session.game.fighting:
            try:
                pending = self.session.begin("step", prompting=True, ship=self.acting())
                asked = self.session.preview(pending)
            except Refusal:
                return
            if isinstance(asked, Asked):
                self.next_step = self.converse(pending, asked, armed=True)

    def press(self, key: str) -> None:
        self.notice = []
        if key != "enter":
            self.guard.lift()
        if key in ("ctrl+z", "ctrl+y"):
            self.run("undo" if key == "ctrl+z" else "redo")
        elif self.mode:
            self.mode.press(key)
        else:
            hotkeys.press(self, key)

    def paste(self, text: str) -> None:
        if len(text.strip().splitlines()) > 1 and not self.asking:
            self.enter(None)
            self.tell("Paste one command at a time, or pipe them to: shipboard do SAVE -", Tone.BAD)
        elif self.mode:
            self.mode.paste(text)

    def click(self, click: Click) -> None:
        self.notice = []
        if isinstance(click.target, str):
            super().click(click)
        elif isinstance(click.target, int):
            if mode := self.mode or self.conversation:
                self.enter(mode)
                mode.choose(click.target)
        elif self.mode is None:
            hotkeys.click(self, click)

    def wheel(self, click: Click, lines: int) -> None:
        if self.mode:
            super().wheel(click, lines)
        elif placed := self.board.panel_at(click.x, click.y):
            self.board.scroll(placed, lines)

    def draw(self, width: int, height: int) -> list[Line]:
        board = self.board
        self._payments = PAYMENTS if is_roomy(width, height - 4) or board.page or board.zoom else 1
        if not self.asking:
            self._settled = self.screen
        elif self.asking.asked.so_far.lines:
            # Beside this action's effects, the last one's marks would pass for its own.
            board.changed = set()
        if self.house_rules:
            board.zoom = next(panels_of(self.screen))[0]
        return compose(self, width, height)

    def opened(self) -> None:
        self.session.back_up()
        self._catch_up(own=False)
        remember(self.app.preferences, self.session, self.ship)
        if not (self.notice or self.mode or self.in_combat):
            from shipboard.engine.recap import recap

            lines = recap(self.session.game, self.session.history)
            # The log already shows the last action, and a small screen has few lines to spare.
            self.notice = (lines[:1] + lines[2:])[: max(2, self.app.size.height // 12)]
        self.app.warm_up(self.session)

    def get_ready(self) -> Iterator[None]:
        from shipboard.tui.readiness import get_ready

        return get_ready(self)

    def poll(self) -> bool:
        was, head = self.broken, self._head
        try:
            changed = self.session.refresh()
            self.broken = ""
        except Refusal as refusal:
            changed, self.broken = False, str(refusal)
        self._catch_up(own=False)
        return changed or was != self.broken or head != self._head

    def closed(self) -> None:
        self.enter(None)
        self.sharing.stop()
        remember(self.app.preferences, self.session, self.ship)
