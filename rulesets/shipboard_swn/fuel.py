"""Buying and scooping fuel."""

from shipboard.api import Game, Key, Number, Ship, Table, Tone, Topic, action, count
from shipboard_swn.ratings import max_fuel
from shipboard_swn.sheet import DAY, Sheet
from shipboard_swn.upkeep import FUEL_PRICE

SCOOP_HOURS = 4 * DAY
LOADS = Number("loads", "How many loads, at 500 credits each?", 1, 1000)


def _tanks_full(game: Game, ship: Ship) -> str | None:
    full = Sheet.of(ship).fuel >= max_fuel(game, ship)
    return f"The tanks of {ship.name} are full." if full else None


@action("refuel", Topic.TRAVEL, asks=[LOADS], key=Key.SERVICE, forbidden=_tanks_full)
def refuel(table: Table, ship: Ship) -> None:
    """Buy fuel. A load costs 500 and serves for one drill."""
    sheet = Sheet.of(ship)
    room = max_fuel(table, ship) - sheet.fuel
    loads = table.ask(LOADS, default=max(room, 1))
    if 0 < room < loads:
        table.forbid(f"The tanks have room for only {count(room, 'load')}.")
    sheet.fuel += loads
    table.say("{ship} takes on {loads} of fuel.", ship=ship, loads=count(loads, "load"))
    table.pay(loads * FUEL_PRICE, "fuel", ship=ship)


def _cannot_scoop(game: Game, ship: Ship) -> str | None:
    if not Sheet.of(ship).has("fuel-scoops"):
        return f"{ship.name} has no working Fuel scoops."
    return _tanks_full(game, ship)


@action("scoop", Topic.TRAVEL, key=Key.SERVICE, forbidden=_cannot_scoop)
def scoop(table: Table, ship: Ship) -> None:
    """Spend four days at a gas giant or the star, and fill every tank."""
    Sheet.of(ship).fuel = max(Sheet.of(ship).fuel, max_fuel(table, ship))
    table.say("{ship} scoops for 4 days, and its tanks are full.", Tone.GOOD, ship=ship)
    table.pass_time(SCOOP_HOURS)
