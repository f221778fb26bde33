"""Putting goods in the hold, and taking them out."""

from shipboard.api import Ship, Table, load_cargo


def tons_of(ship: Ship, name: str) -> float:
    cargo = ship.stowed(name)
    return cargo.amount if cargo else 0


def load(table: Table, ship: Ship, name: str, tons: float) -> None:
    cargo = load_cargo(table, ship, name, tons)
    table.say("{ship} stows {tons} t of {goods}.", ship=ship, tons=tons, goods=cargo.name)


def take(ship: Ship, name: str, tons: float) -> None:
    if cargo := ship.stowed(name):
        ship.unload(cargo, tons)
