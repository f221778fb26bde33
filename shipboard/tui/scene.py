"""What the dashboard shows of a campaign, worked out once for each change to it."""

from functools import cached_property
from itertools import chain, islice

from shipboard.engine import console
from shipboard.engine.game import Game
from shipboard.engine.history import History, ledger
from shipboard.engine.play import Asked
from shipboard.engine.rulebook import rulebook_for
from shipboard.model.records import Ref
from shipboard.tui.saved_log import Replay, SavedLog
from shipboard.views.log import names_in, told
from shipboard.views.screens import Battle, Dashboard, LogLine


class Scene:
    """While an action is asking, this is its draft, and its lines so far head the log."""

    def __init__(
        self, game: Game, history: History, saved: SavedLog, ship: Ref | None, asked: Asked | None
    ) -> None:
        self.game = Game(asked.draft, rulebook_for(asked.draft)) if asked else game
        self._saved = game
        self._history = history
        lines: list[LogLine] = []
        if asked:
            lines = list(told(asked.so_far, names_in(asked.draft)))[::-1]
            ship = asked.draft.active if asked.draft.active != game.campaign.active else ship
        self.ship = self.game.ship(ship) or self.game.active
        self.log = Replay(chain(lines, saved.lines(game)))
        self._dashboards: dict[int, Dashboard] = {}

    def dashboard(self, payments: int) -> Dashboard:
        """`payments` is how much of the ledger there could be room to show."""
        if payments not in self._dashboards:
            self._dashboards[payments] = self._dashboard(payments)
        return self._dashboards[payments]

    def _dashboard(self, payments: int) -> Dashboard:
        board = console.dashboard(self.game, self.ship, islice(ledger(self._history), payments))
        if self.ship is None:
            from shipboard.tui.welcome import welcome

            return board._replace(panels=(*welcome(self.game), *board.panels))
        return board

    @cached_property
    def house_rules(self) -> Dashboard:
        from shipboard.tui.house_rules import house_rules

        return house_rules(self.game, console.masthead(self.game, self.ship))

    @cached_property
    def battle(self) -> Battle | None:
        fought = self.game.campaign.fight and self.game.rulebook.combat
        if not fought:
            return None
        battle = console.battle(self.game, self.ship)
        if self._saved is not self.game and self._saved.fighting:
            # A step that is still asking has not moved the fight on yet.
            saved = console.battle(self._saved, None, bare=True)
            battle = battle._replace(heading=saved.heading, rail=saved.rail)
        return battle
