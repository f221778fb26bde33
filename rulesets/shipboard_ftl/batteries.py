"""Batteries, screens and fire control."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from math import ceil

from shipboard.api import (
    UNSET,
    Choice,
    Game,
    Option,
    Refusal,
    Several,
    Ship,
    Table,
    Throw,
    Topic,
    action,
    count,
    derived,
    dice,
    other_ship,
)
from shipboard_ftl.catalogs import BATTERIES, FIRE_CONTROL, SCREEN
from shipboard_ftl.damage import deal, in_our_fight, off_table
from shipboard_ftl.ranges import BRACKET, RANGE, distance, inches, measure
from shipboard_ftl.sheet import Sheet, Status

HANDFUL = 12
"""The most dice asked for in one roll."""

_DAMAGE_BY_SCREEN = ({4: 1, 5: 1, 6: 2}, {5: 1, 6: 2}, {5: 1, 6: 1})

TARGET = other_ship("target", "At which ship?")
_CLASS: Choice[int] = Choice(
    "batteries",
    "Which batteries, by class?",
    BATTERIES.values(),
    show=lambda size: Option(str(size), f"Class {size}", aliases=(f"battery-{size}",)),
)
GUNS = Several(_CLASS, quiet=True)


@derived("screen_level")
def screen_level(game: Game, ship: Ship) -> int:
    """Working screens. More than two add nothing."""
    return min(Sheet.of(ship).working(SCREEN), 2)


def dice_at(size: int, span: float) -> int:
    """As many dice as its class in the nearest 12-inch bracket. Each bracket beyond costs one."""
    return max(0, size + 1 - max(1, ceil(span / BRACKET)))


@cache
def beam_damage(screens: int) -> Callable[[Throw], int]:
    scores = _DAMAGE_BY_SCREEN[max(0, min(screens, 2))]
    # What the GM adds to the roll is added to the damage.
    return lambda throw: max(0, sum(scores.get(f, 0) - f for f in throw.kept) + throw.total)


def unfired(ship: Ship) -> list[int]:
    """The classes of the working batteries that have yet to fire this turn."""
    sheet = Sheet.of(ship)
    ready = sheet.guns
    for size in sheet.turn.fired:
        if size in ready:
            ready.remove(size)
    return ready


def guns_held(game: Game, ship: Ship) -> str | None:
    """Why the rules let it make no attack now."""
    sheet = Sheet.of(ship)
    if sheet.status is Status.WARMING:
        return f"{ship.name} cannot attack while its FTL drive warms up."
    if sheet.turn.wasted:
        return f"{ship.name} has wasted this turn on a jump that did not happen."
    if not unfired(ship):
        advice = " They fire once a turn. First: turn" if sheet.guns else ""
        return f"{ship.name} has no battery ready to fire.{advice}"
    return None if sheet.working(FIRE_CONTROL) else f"{ship.name} has no working fire control."


def can_aim_at(ship: Ship, target: Ship) -> bool:
    sheet = Sheet.of(ship)
    return target.id in sheet.turn.targets or len(sheet.turn.targets) < sheet.working(FIRE_CONTROL)


def by_range(game: Game, ship: Ship, others: list[Ship]) -> list[Ship]:
    """Nearest first, and those not yet measured last."""
    if len(others) < 2:
        return others
    spans = {other.id: distance(game, ship, other) for other in others}
    return sorted(others, key=lambda other: (spans[other.id] is None, spans[other.id] or 0))


def _choose_guns(table: Table, ship: Ship, span: float) -> list[int]:
    sheet = Sheet.of(ship)
    ready = unfired(ship) or sheet.batteries
    if chosen := table.ask(GUNS, ship=ship):
        if Counter(chosen) - Counter(ready):
            classes = ", ".join(map(str, ready)) or "none"
            table.forbid(f"The batteries that {ship.name} has ready are of class: {classes}.")
        ready = chosen
    if guns := [size for size in ready if dice_at(size, span)]:
        return guns
    raise Refusal(f"No battery of {ship.name} that is ready reaches {inches(span)}.")


def open_fire(table: Table, ship: Ship, target: Ship, span: float) -> None:
    turn, guns = Sheet.of(ship).turn, _choose_guns(table, ship, span)
    turn.fired += guns
    turn.targets += [target.id] * (target.id not in turn.targets)
    number, screens = sum(dice_at(size, span) for size in guns), screen_level(table, target)
    text = "{ship} fires {dice} at {target}, {range} off."
    table.announce(
        text, ship=ship, dice=count(number, "die", "dice"), target=target, range=inches(span)
    )
    points, note = 0, f"against {count(screens, 'screen')}" if screens else "unscreened"
    for thrown in range(0, number, HANDFUL):
        pool = dice(min(HANDFUL, number - thrown), 6, note=note)
        points += table.roll("beams", pool, beam_damage(screens), ship=ship, follows=thrown > 0)
    table.outcome("damage", points)
    if not points:
        table.announce("{target} is unharmed.", target=target)
    deal(table, [(target, points)])


def _cannot_fire(game: Game, ship: Ship) -> str | None:
    return off_table(game, ship) or (None if len(game.ships) > 1 else "There is no other ship.")


@action(
    "fire",
    Topic.COMBAT,
    asks=[TARGET, RANGE, GUNS],
    impossible=_cannot_fire,
    forbidden=guns_held,
)
def fire(table: Table, ship: Ship) -> None:
    """Fire on a ship with every battery that reaches it.

    `batteries=3,2` fires only those, by class: use it when the rest do not bear.
    """
    targets = [s for s in table.ships if s is not ship and Sheet.of(s).on_table]
    foes = [foe for foe in table.foes(ship) if foe in targets] if in_our_fight(table) else []
    likely = by_range(table, ship, foes or targets)
    target = table.ask(TARGET, among=targets, default=likely[0] if likely else UNSET)
    if Sheet.of(ship).working(FIRE_CONTROL) and not can_aim_at(ship, target):
        table.forbid(f"{ship.name} has no fire control free for another target.")
    known = distance(table, ship, target)
    span = table.ask(RANGE, default=UNSET if known is None else known)
    measure(table, ship, target, span)
    open_fire(table, ship, target, span)
