"""Thrust and velocity."""

from shipboard.api import Game, Number, Ship, Table, Topic, action, derived, plain
from shipboard_ftl.catalogs import MAIN_DRIVE, MAX_THRUST
from shipboard_ftl.damage import off_table
from shipboard_ftl.sheet import Sheet, Status

CHANGE = Number("thrust", "How much faster? A negative number slows it.", -MAX_THRUST, MAX_THRUST)
STEERING = Number(
    "steering", "How much thrust goes on turning?", 0, MAX_THRUST, default=0, quiet=True
)


@derived("max_thrust")
def max_thrust(game: Game, ship: Ship) -> int:
    """Thrust as the main drive stands: half, rounded down, after one loss, and none after two."""
    sheet = Sheet.of(ship)
    return (sheet.thrust, sheet.thrust // 2, 0)[min(sheet.lost.count(MAIN_DRIVE), 2)]


def spare_thrust(game: Game, ship: Ship) -> int:
    return max(0, max_thrust(game, ship) - Sheet.of(ship).turn.thrust)


def helm_held(game: Game, ship: Ship) -> str | None:
    """Why the rules let it apply no thrust now."""
    sheet = Sheet.of(ship)
    if sheet.status is Status.WARMING:
        return f"{ship.name} cannot thrust while its FTL drive warms up."
    if sheet.turn.moved or sheet.turn.wasted:
        return f"The FTL drive has used up the move of {ship.name} this turn."
    return None if spare_thrust(game, ship) else f"{ship.name} has no thrust left."


def apply_thrust(table: Table, ship: Ship) -> None:
    sheet, spare = Sheet.of(ship), spare_thrust(table, ship)
    prompt = (
        f"{ship.name} is at velocity {plain(sheet.velocity)}. Change it by -{spare} to +{spare}?"
    )
    # Where another ship was given thrust in the same command, this one was given none.
    usual = 0 if table.given(CHANGE) else min(spare, MAX_THRUST)
    change = table.ask(CHANGE, default=usual, prompt=prompt, ship=ship)
    spent = abs(change) + table.ask(STEERING, ship=ship)
    if spent > spare > 0:
        table.forbid(f"That takes {spent} thrust, and {ship.name} has {spare} left this turn.")
    sheet.turn.thrust += spent
    # Slowing past a stop sends the ship the other way.
    sheet.velocity = abs(sheet.velocity + change)
    text = "{ship} thrusts to velocity {speed}." if change else "{ship} holds velocity {speed}."
    table.announce(text, ship=ship, speed=sheet.velocity)


@action(
    "thrust",
    Topic.COMBAT,
    asks=[CHANGE, STEERING],
    impossible=off_table,
    forbidden=helm_held,
)
def thrust(table: Table, ship: Ship) -> None:
    """Speed up or slow down, an inch a turn for each point of thrust."""
    apply_thrust(table, ship)
