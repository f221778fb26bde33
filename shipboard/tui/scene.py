"""What the dashboard shows of a campaign, worked out once for each change to it."""

from __future__ import annotations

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
        self._saved, self._history, self._log, self._asked = game, history, saved, asked
        if asked and asked.draft.active != game.campaign.active:
            ship = asked.draft.active
        self.ship = self.game.ship(ship) or self.game.active
        self._dashboards: dict[int, Dashboard] = {}

    def shows_as(self, other: Scene) -> bool:
        same = self._saved.campaign is other._saved.campaign and self._asked is other._asked
        return same and self.ship is other.ship

    def describe(self, *, in_combat: bool) -> Battle | Dashboard:
        """All that does not depend on the journal, and so can be had before the state is saved."""
        return (in_combat and self.battle) or self._panels

    @cached_property
    def log(self) -> Replay[LogLine]:
        asked = self._asked
        lines = list(told(asked.so_far, names_in(asked.draft)))[::-1] if asked else []
        return Replay(chain(lines, self._log.lines(self._saved)))

    @cached_property
    def _panels(self) -> Dashboard:
        board = console.dashboard(self.game, self.ship)
        if self.ship is None:
            from shipboard.tui.welcome import welcome

            return board._replace(panels=(*welcome(self.game), *board.panels))
        return board

    def dashboard(self, payments: int) -> Dashboard:
        """`payments` is how much of the ledger there could be room to show."""
        if payments not in self._dashboards:
            paid = islice(ledger(self._history), payments)
            self._dashboards[payments] = console.with_ledger(self._panels, self.game, paid)
        return self._dashboards[payments]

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
