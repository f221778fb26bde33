"""The order of a round: Computer, each ship's guns and ordnance, then Engineering."""

from shipboard.api import Game, Pool, Ref, Ship
from shipboard_dmd.sheet import Sheet
from shipboard_dmd.stations import FIRE_GUNS, FIRE_ORDNANCE, Duty, pool_for

Attack = tuple[int, Ship, Sheet, Duty, Pool]
"""Its step in the round, the attacker and its sheet, the weapon and its dice."""


def next_attack(game: Game, order: list[Ref], step: int) -> Attack | None:
    """The first from that step on. A shot that nobody is able to fire does not count."""
    while step <= 2 * len(order):
        if ship := game.campaign.ships.get(order[(step - 1) // 2]):
            sheet, weapon = Sheet.of(ship), FIRE_GUNS if step % 2 else FIRE_ORDNANCE
            if pool := pool_for(ship, sheet, weapon):
                return step, ship, sheet, weapon, pool
        step += 1
    return None
