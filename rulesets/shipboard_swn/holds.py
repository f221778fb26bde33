"""Putting goods in the hold, and taking them out."""

from shipboard.api import Cargo, Ship, Table, fold, plain


def _find(ship: Ship, name: str) -> Cargo | None:
    return next((cargo for cargo in ship.cargo if fold(cargo.name) == fold(name)), None)


def tons_of(ship: Ship, name: str) -> float:
    cargo = _find(ship, name)
    return cargo.amount if cargo else 0


def load(table: Table, ship: Ship, name: str, tons: float) -> None:
    if (cargo := _find(ship, name)) is None:
        ship.cargo.append(cargo := Cargo(name, 0))
    cargo.amount = round(cargo.amount + tons, 4)
    hold, laden = table.rulebook.main.hold(table, ship), sum(each.amount for each in ship.cargo)
    if hold and laden > hold[0]:
        room = f"{plain(hold[0])} {hold[1]}"
        table.forbid(f"The hold of {ship.name} takes {room}, and that makes {plain(laden)}.")
    table.say("{ship} stows {tons} t of {goods}.", ship=ship, tons=tons, goods=cargo.name)


def take(ship: Ship, name: str, tons: float) -> None:
    if cargo := _find(ship, name):
        cargo.amount = max(0, round(cargo.amount - tons, 4))
        if not cargo.amount:
            ship.cargo.remove(cargo)
