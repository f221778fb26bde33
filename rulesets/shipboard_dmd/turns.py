"""The order of a round: Computer, each ship's guns and ordnance, then Engineering."""

from typing import NamedTuple

from shipboard.api import Game, Pool, Ship
from shipboard_dmd.sheet import Engagement
from shipboard_dmd.stations import WEAPONS, Duty, pool_for


class Attack(NamedTuple):
    step: int
    ship: Ship
    weapon: Duty
    pool: Pool


def next_attack(game: Game, start: int) -> Attack | None:
    """The first from step `start` on. One with no working, manned weapon is passed over."""
    order, ships = Engagement.of(game.fight).order, game.campaign.ships
    for step in range(start, 2 * len(order) + 1):
        ship, weapon = ships.get(order[(step - 1) // 2]), WEAPONS[(step - 1) % 2]
        if ship and (pool := pool_for(ship, weapon)):
            return Attack(step, ship, weapon, pool)
    return None


def is_contested(game: Game) -> bool:
    """Whether two sides are left, as they are unless the GM has edited the fight."""
    return len({fighter.side for fighter in game.fight.fighters if not fighter.out}) > 1
