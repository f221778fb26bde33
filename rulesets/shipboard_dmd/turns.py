"""The order of a round: Computer, each ship's guns and ordnance, then Engineering."""

from collections.abc import Callable, Iterator

from shipboard.api import Game, Pool, Ref
from shipboard_dmd.combatant import Combatant
from shipboard_dmd.sheet import Engagement
from shipboard_dmd.stations import FIRE_GUNS, FIRE_ORDNANCE, Duty

Attack = tuple[int, Combatant, Duty, Pool]
"""Its step in the round, the attacker, the weapon and its dice."""


def attacks(
    order: list[Ref], first: int, find: Callable[[Ref], Combatant | None]
) -> Iterator[Attack]:
    """Those from a step on, each judged as its turn comes. One that nobody can fire is left out."""
    step = 0
    for ref in order:
        step += 2
        if step >= first and (attacker := find(ref)):
            if step > first and (pool := attacker.pool(FIRE_GUNS)):
                yield step - 1, attacker, FIRE_GUNS, pool
            if pool := attacker.pool(FIRE_ORDNANCE):
                yield step, attacker, FIRE_ORDNANCE, pool


def attacks_ahead(game: Game, first: int) -> Iterator[Attack]:
    """The same, as things stand, for whoever looks without playing."""

    def find(ref: Ref) -> Combatant | None:
        return Combatant(ship) if (ship := game.ship(ref)) else None

    return attacks(Engagement.of(game.fight).order, first, find)


def next_attack(game: Game) -> Attack | None:
    return next(attacks_ahead(game, game.fight.step), None) if game.fight.step else None
