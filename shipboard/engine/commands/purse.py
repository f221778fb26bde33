"""Money and cargo."""

from shipboard.engine.actions import action, campaign_action
from shipboard.engine.choices import Choice
from shipboard.engine.game import Game
from shipboard.engine.keys import Key
from shipboard.engine.questions import Measure, Name, Number, Text
from shipboard.engine.table import Table
from shipboard.model.campaign import Topic
from shipboard.model.errors import Refusal
from shipboard.model.ship import Cargo, Ship
from shipboard.model.words import plain

PAID = Number("amount", "Pay how much? A reason may follow.", 1)
EARNED = Number("amount", "Earn how much? A reason may follow.", 1)
REASON = Text("reason", "What for?", quiet=True, rest=True)
GOODS = Name("name", "What is loaded?")
STOWED: Choice[Cargo] = Choice("name", "Which cargo?", lambda game, ship: ship.cargo)
AMOUNT = Measure("amount", "How much?", 0.0001, default=1)


@campaign_action("pay", Topic.PURSE, asks=[PAID, REASON], key=Key.PAY)
def pay(table: Table) -> None:
    """Take money out of the purse."""
    amount, reason = table.ask(PAID), table.ask(REASON).removeprefix("for ")
    table.pay(amount, reason and "{reason}", reason=reason)


@campaign_action("earn", Topic.PURSE, asks=[EARNED, REASON], key=Key.EARN)
def earn(table: Table) -> None:
    """Put money in the purse."""
    amount, reason = table.ask(EARNED), table.ask(REASON).removeprefix("from ")
    table.earn(amount, reason and "{reason}", reason=reason)


def load_cargo(table: Table, ship: Ship, name: str, amount: float) -> Cargo:
    """Add to the goods of that name. More than the hold takes is forbidden."""
    if (cargo := ship.stowed(name)) is None:
        ship.cargo.append(cargo := Cargo(name, 0))
    cargo.amount = round(cargo.amount + amount, 4)
    hold = table.rulebook.main.hold(table, ship)
    if hold and (load := sum(each.amount for each in ship.cargo)) > hold[0]:
        room = f"{plain(hold[0])} {hold[1]}"
        table.forbid(f"{ship.name} has room for {room}, and that makes {plain(load)}.")
    return cargo


@action("cargo add", Topic.PURSE, asks=[GOODS, AMOUNT])
def add_cargo(table: Table, ship: Ship) -> None:
    """Load cargo."""
    name = table.ask(GOODS, among=[cargo.name for cargo in ship.cargo])
    amount = table.ask(AMOUNT)
    load_cargo(table, ship, name, amount)
    table.say("{ship} loads {goods} ×{amount}.", ship=ship, goods=name, amount=amount)


def _empty_hold(game: Game, ship: Ship) -> str | None:
    return None if ship.cargo else f"{ship.name} carries no cargo."


@action("cargo remove", Topic.PURSE, asks=[STOWED, AMOUNT], impossible=_empty_hold)
def remove_cargo(table: Table, ship: Ship) -> None:
    """Unload some or all of a cargo."""
    cargo = table.ask(STOWED)
    amount = table.ask(AMOUNT, default=cargo.amount) if cargo.amount else 0
    if amount > cargo.amount:
        raise Refusal(f"{ship.name} carries only {plain(cargo.amount)} of {cargo.name}.")
    ship.unload(cargo, amount)
    table.say("{ship} unloads {goods} ×{amount}.", ship=ship, goods=cargo.name, amount=amount)
