"""What a game with combat supplies. The core does the rest: sides, rounds, screen and forecast."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Iterator

    from shipboard.engine.actions import Asks
    from shipboard.engine.game import Game
    from shipboard.engine.questions import Question
    from shipboard.engine.table import Table
    from shipboard.model.ship import Ship
    from shipboard.views.panels import Block, Panel, Step

NO_FIGHT = "No fight is on. Begin one with: fight start SHIP SHIP"


class Combat:
    """A fight's whole state lives in the campaign: `game.fight`, its sheet and the ships' sheets.

    `step` plays one step and moves `fight.step` and `fight.round` on. With every tactic taken it
    must be able to play a fight to its end, which it declares with `finish`.
    """

    asks: Asks = ()
    """Every question that a step, or joining a fight, may ask."""

    overrule: Question[Any] | None = None
    """A quiet question by which the GM dictates a step's result. `overrule` prompts for it."""

    round_name = "round"
    """The game's own word for a round, which heads the combat screen."""

    def nearness(self, game: Game, ship: Ship, other: Ship) -> int:
        """Higher for a likelier opponent. A bare `fight start` proposes the nearest."""
        return 0

    def join(self, table: Table, ship: Ship) -> None:
        """Ready a ship that has just been put in the fight, at its start or later."""

    def start(self, table: Table) -> None:
        """Begin round 1, after every ship has joined."""

    def step(self, table: Table) -> None:
        raise NotImplementedError

    def steps(self, table: Table) -> Iterator[None]:
        """Play on, pausing after each step. Override it to keep what a forecast would rework."""
        while True:
            self.step(table)
            yield

    def skip(self, table: Table) -> None:
        """Move on without playing the present step."""
        raise NotImplementedError

    def leave(self, table: Table, ship: Ship) -> None:
        """Carry on without a ship that has just been marked out."""

    def end(self, table: Table) -> None:
        """Clear away what lasts only for a fight."""

    def rail(self, game: Game) -> list[Step]:
        """This round's steps."""
        raise NotImplementedError

    def card(self, game: Game, ship: Ship) -> list[Block]:
        """A ship as the combat screen shows it: schematic, stations, goal."""
        raise NotImplementedError

    def glimpsed_card(self, game: Game, ship: Ship) -> list[Block]:
        """Another ship for the players, from its glimpsed fields. If empty, its facts serve."""
        return []

    def panels(self, game: Game) -> list[Panel]:
        """What lies between the ships, such as range or Position."""
        return []

    def harm(self, game: Game, ship: Ship) -> tuple[float, str]:
        """How damaged a ship is, and in what unit, for the forecast."""
        return 0, ""

    def goals(self, game: Game, ship: Ship) -> dict[str, str]:
        """Plans that a forecast can compare: a label, and the command that adopts the plan."""
        return {}


def no_fight(game: Game, ship: Ship | None = None) -> str | None:
    return None if game.fighting else NO_FIGHT


def not_fighting(game: Game, ship: Ship) -> str | None:
    """Stops an action that is only for a ship in the fight."""
    return None if game.in_fight(ship) else no_fight(game) or f"{ship.name} is not in the fight."


def busy_fighting(game: Game, ship: Ship) -> str | None:
    """Stops an action that must wait until the ship is out of the fight."""
    return f"{ship.name} is in a fight." if game.in_fight(ship) else None


def finish(table: Table, winner: Ship | None = None) -> None:
    """End the fight. The winner stands for its whole side."""
    table.fight.over = True
    table.fight.winner = winner.id if winner else None
    table.rulebook.fight_rules().end(table)


def put_out(table: Table, ship: Ship, why: str) -> None:
    """Take a ship out of the fight, as `destroyed` or `left`. The last side in it wins."""
    for fighter in table.fight.fighters:
        if fighter.ship == ship.id:
            fighter.out = why
    left = table.fighters
    if left and table.foes(left[0]):
        table.rulebook.fight_rules().leave(table, ship)
    elif table.fighting:
        finish(table, left[0] if left else None)
