"""The numbers that follow from a ship's sheet. Prices and the tank use base quality."""

from collections.abc import Callable

from shipboard.api import Game, Ship, derived
from shipboard_witd.catalogs import CLASSES, UPGRADES, ShipClass
from shipboard_witd.sheet import Kind, Severity, Sheet


def class_of(game: Game, ship: Ship) -> ShipClass:
    return CLASSES.get(game, Sheet.of(ship).class_)


def lacks(upgrade: str) -> Callable[[Game, Ship], str | None]:
    """The test for an action that needs a working upgrade."""

    def reason(game: Game, ship: Ship) -> str | None:
        sheet, name = Sheet.of(ship), UPGRADES.get(game, upgrade).name
        if sheet.has(upgrade):
            return None
        if sheet.owns(upgrade):
            return f"{ship.name} has no working {name}."
        return f"{ship.name} has no {name}."

    return reason


@derived("effective_quality")
def effective_quality(game: Game, ship: Ship) -> int:
    """Quality, less 1 for All Systems Red and 1 for a Finicky ship without its keeper."""
    sheet = Sheet.of(ship)
    quality = sheet.quality
    if sheet.flaw == "finicky" and sheet.keeper_ashore:
        quality -= 1
    if sheet.crashed:
        quality -= 1
    return max(0, quality)


def _less_for(kind: Kind, game: Game, ship: Ship) -> int:
    """A minor crisis of that kind costs 1, and a major one leaves nothing."""
    severity, quality = Sheet.of(ship).feels(kind), effective_quality(game, ship)
    if severity is Severity.MAJOR:
        return 0
    return max(0, quality - 1) if severity is Severity.MINOR else quality


@derived("manoeuvre_quality")
def manoeuvre_quality(game: Game, ship: Ship) -> int:
    """Effective quality for speed and manoeuvre: 1 less with Engine Trouble."""
    return _less_for(Kind.ENGINES, game, ship)


@derived("sensor_quality")
def sensor_quality(game: Game, ship: Ship) -> int:
    """Effective quality for scanning and targeting: 1 less with Degraded Comms."""
    return _less_for(Kind.SENSORS, game, ship)


@derived("service_cost")
def service_cost(game: Game, ship: Ship) -> int:
    """Quality, less 1 each for Ship of Theseus and Maintenance Drones."""
    sheet = Sheet.of(ship)
    cost = sheet.quality
    if sheet.edge == "ship-of-theseus":
        cost -= 1
    if sheet.has("maintenance-drones"):
        cost -= 1
    return max(0, cost)


@derived("repair.size")
def clock_size(game: Game, ship: Ship) -> int:
    """4 ticks for a fighter, 6 for a scout and 8 for a corvette."""
    return class_of(game, ship).clock


@derived("tick_cost")
def tick_cost(game: Game, ship: Ship) -> int:
    """Half of quality, rounded up."""
    return (Sheet.of(ship).quality + 1) // 2


@derived("upgrade_cost")
def upgrade_cost(game: Game, ship: Ship) -> int:
    """Four times quality."""
    return 4 * Sheet.of(ship).quality


@derived("warp_tank")
def warp_tank(game: Game, ship: Ship) -> int:
    """Quality, given a Llewellyn Drive."""
    sheet = Sheet.of(ship)
    return sheet.quality if sheet.owns("llewellyn-drive") else 0
