"""Ships that carry or tow others."""

from shipboard.api import Game, Ship, Table, Topic, action, other_ship
from shipboard_swn.catalogs import Size
from shipboard_swn.ratings import size_of
from shipboard_swn.sector import same_region
from shipboard_swn.sheet import Sheet

PASSENGER = other_ship("name", "Which ship?")


def carried(game: Game, ship: Ship) -> list[Ship]:
    return [s for s in game.ships if Sheet.of(s).carrier == ship.id and s is not ship]


def stow(game: Game, ship: Ship) -> tuple[list[Ship], list[Ship], list[Ship]]:
    """Those in a bay or on a mount, any on the tractor beam, and those with no place."""
    sheet, size = Sheet.of(ship), size_of(game, ship)
    bays = {bay: sheet.has(f"ship-bay-{bay}") for bay in Size}
    mounts, beams = sheet.has("shiptender-mount"), sheet.has("tractor-beams")
    berthed, towed, spare = [], [], []
    for other in carried(game, ship):
        theirs = size_of(game, other)
        if bays[theirs]:
            bays[theirs] -= 1
            berthed.append(other)
        elif theirs.rank < size.rank and mounts:
            mounts -= 1
            berthed.append(other)
        elif theirs.rank < size.rank and beams:
            beams -= 1
            towed.append(other)
        else:
            spare.append(other)
    return berthed, towed, spare


@action("carry", Topic.TRAVEL, asks=[PASSENGER])
def carry(table: Table, ship: Ship) -> None:
    """Take a ship into a bay, onto a mount or in tow. One in tow is left behind by a drill."""
    other = table.ask(PASSENGER)
    if not same_region(ship, other):
        table.forbid(f"{other.name} is not in the same region.")
    Sheet.of(other).carrier = ship.id
    _, towed, spare = stow(table, ship)
    if spare:
        table.forbid(f"{ship.name} has no free bay, mount or tractor beam for {other.name}.")
    how = "in tow" if other in towed else "aboard"
    table.announce("{ship} takes {other} {how}.", ship=ship, other=other, how=how)


def _carries_none(game: Game, ship: Ship) -> str | None:
    return None if carried(game, ship) else f"{ship.name} carries no ship."


@action("release", Topic.TRAVEL, asks=[PASSENGER], impossible=_carries_none)
def release(table: Table, ship: Ship) -> None:
    """Launch or cast off a ship that is being carried."""
    other = table.ask(PASSENGER, among=carried(table, ship))
    Sheet.of(other).carrier = None
    table.announce("{ship} releases {other}.", ship=ship, other=other)
