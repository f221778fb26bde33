"""A fight as the combat screen shows it: the rail, Position, and the step to come."""

from functools import lru_cache

from shipboard.api import (
    SHOW_ODDS,
    Block,
    Cell,
    Game,
    Panel,
    Pool,
    Pull,
    Ship,
    Step,
    Tone,
    Tug,
    chances,
    percent,
    row,
)
from shipboard_dmd.attacks import (
    ARMOR,
    HIT,
    MISS,
    armor_against,
    contest,
    defence_against,
    defence_pool,
    likely_target,
    result_of,
)
from shipboard_dmd.engineering import engineer_pool
from shipboard_dmd.sheet import Engagement, Sheet
from shipboard_dmd.stations import GUNS, INITIATIVE, Duty, pool_for, score
from shipboard_dmd.turns import Attack, is_contested, next_attack


def rail(game: Game) -> list[Step]:
    """Until the Computer step is played, the attacks stand in last round's order."""
    now = game.fight.step
    due = next_attack(game, now) if now else None
    steps = [Step("Computer", "Comp", now > 0, not now)]
    attack = next_attack(game, 1)
    while attack:
        name, weapon = attack.ship.name, attack.weapon
        short = f"{name[:7].strip()} {'guns' if weapon is GUNS else 'ord'}"
        steps.append(Step(f"{name} {weapon.label}", short, attack.step < now, attack == due))
        attack = next_attack(game, attack.step + 1)
    return [*steps, Step("Engineering", "Eng", False, now > 0 and due is None)]


def _position(game: Game) -> Panel:
    fighters = game.fight.fighters
    pulls = []
    for fighter in fighters if game.fight.over else [f for f in fighters if not f.out]:
        ship = game.campaign.ships[fighter.ship]
        sheet = Sheet.of(ship)
        hint = "A point shifts a hit's location by one. What is banked is added as the round ends."
        cell = Cell(ship.name, Tone.STRONG, "dmd.position", hint=hint, ship=ship.id)
        pulls.append(Pull(cell, sheet.position, sheet.banked, fighter.side))
    return Panel("Position", (Tug(tuple(pulls)),))


@lru_cache(maxsize=256)
def attack_odds(
    weapon: Duty, pool: Pool, opposed: Pool | None, lead: int, armor: int
) -> dict[str, float]:
    guards = chances(opposed, score).items() if opposed else [(None, 1.0)]
    odds = dict.fromkeys((HIT, ARMOR, MISS), 0.0)
    for shot, share in chances(pool, score).items():
        for guard, its_share in guards:
            won = contest(weapon, shot, guard, lead, 0)[0]
            odds[result_of(won, shot, armor)] += share * its_share
    return odds


def _dice_row(game: Game, ship: Ship, label: str, pool: Pool | None) -> Block:
    known = ship.ours or Engagement.of(game.fight).for_gm
    working = pool.working() if pool and known else "" if pool else "no roll"
    return row(Cell(f"{ship.name} {label}", Tone.STRONG), working)


def _attack_rows(game: Game, attack: Attack) -> list[Block]:
    _, ship, weapon, pool = attack
    target = likely_target(ship, weapon, game.foes(ship))
    opposed = defence_pool(game, target, weapon)
    rows = [
        _dice_row(game, ship, weapon.label, pool),
        _dice_row(game, target, defence_against(weapon).label, opposed),
    ]
    if SHOW_ODDS(game) and Engagement.of(game.fight).for_gm:
        lead = max(-1, min(1, Sheet.of(ship).position - Sheet.of(target).position))
        odds = attack_odds(weapon, pool, opposed, lead, armor_against(weapon, Sheet.of(target)))
        shares = (f"{result} {percent(share)}" for result, share in odds.items() if share)
        rows.append(row(Cell(" · ".join(shares), Tone.ACCENT)))
    return rows


def _coming(game: Game) -> Panel:
    if not game.fight.step:
        rows = [_dice_row(game, s, "computer", pool_for(s, INITIATIVE)) for s in game.fighters]
    elif attack := next_attack(game, game.fight.step):
        rows = _attack_rows(game, attack)
    else:
        rows = [_dice_row(game, ship, "engineer", engineer_pool(ship)) for ship in game.fighters]
    return Panel("Next", tuple(rows))


def between(game: Game) -> list[Panel]:
    return [_position(game), *([_coming(game)] if game.fighting and is_contested(game) else [])]
