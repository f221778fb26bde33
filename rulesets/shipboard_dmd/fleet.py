"""Buying ships, and what becomes of a spare: the fleet, a hangar or a sale."""

from shipboard.api import (
    SHIP_NAME,
    Choice,
    Game,
    Key,
    Number,
    Option,
    Ship,
    Table,
    Topic,
    YesNo,
    action,
    any_ship,
    busy_fighting,
    campaign_action,
    new_ship,
    option_for,
    remove_ship,
)
from shipboard_dmd.catalogs import SHIPS, Preset, nucs, price
from shipboard_dmd.ratings import build_as
from shipboard_dmd.sheet import Accounts, Service, Sheet
from shipboard_dmd.tending import aboard
from shipboard_dmd.upkeep import finance, pays_in_nucs


def _for_sale(preset: Preset) -> Option:
    return option_for(preset)._replace(detail=nucs(preset.price))


MODEL: Choice[Preset] = Choice(
    "preset", "Buy what kind of ship?", lambda game, _: SHIPS.all(game), show=_for_sale
)
CREDIT = YesNo("credit", "On credit, over 100 months at 1d8%?")
WHICH = any_ship("name", "Which ship?")
OFFER = Number("offer", "What does it sell for?", 0, 10**12)
SALE_PRICE = OFFER.called("price")


@campaign_action("buy", Topic.YARD, asks=[MODEL, SHIP_NAME, CREDIT], key=Key.YARD)
def buy(table: Table) -> None:
    """Buy a ship, outright or on credit."""
    preset, active = table.ask(MODEL), table.campaign.active
    ship = new_ship(table, table.ask(SHIP_NAME, default=preset.name), ours=True)
    table.campaign.active = active or ship.id
    build_as(ship, preset)
    text = "The crew buys {ship}" + ", a {kind}" * (ship.name != preset.name) + "."
    table.say(text, ship=ship, kind=preset.name)
    if table.ask(CREDIT, default=table.prompting and table.campaign.money < preset.price):
        finance(table, ship, preset.price)
    else:
        table.pay(preset.price, "buying {ship}", ship=ship)


def spares(game: Game) -> list[Ship]:
    return [ship for ship in game.ships if Sheet.of(ship).service is not Service.NONE]


def _spare(table: Table, ship: Ship) -> Ship:
    """The ship that is meant, which the crew can do without only if it has another."""
    others = [other for other in table.ships if other.ours and other is not ship]
    suggested = table.prompting and ship is table.active and others
    spare = table.ask(WHICH, default=others[-1] if suggested else ship)
    if reason := busy_fighting(table, spare):
        table.forbid(reason)
    if not any(other.ours and other is not spare for other in table.ships):
        table.forbid(f"{spare.name} is the crew's only ship, not a spare.")
    return spare


def _uncrewed_spare(table: Table, ship: Ship) -> Ship:
    spare = _spare(table, ship)
    if aboard(spare):
        table.forbid(f"{spare.name} still has crew aboard.")
    return spare


def _assign(table: Table, ship: Ship, service: Service) -> None:
    sheet = Sheet.of(ship)
    if sheet.service is not service:
        sheet.service, sheet.service_since = service, table.campaign.hours
    ship.ours, sheet.docked = True, False


@action("fleet join", Topic.UPKEEP, asks=[WHICH], key=Key.YARD)
def join_fleet(table: Table, ship: Ship) -> None:
    """Put a crewed spare ship under the crew's pennant, to pay a share each quarter."""
    spare = _spare(table, ship)
    if len(aboard(spare)) < (needed := Sheet.of(spare).min_crew):
        table.forbid(f"{spare.name} needs a crew of {needed}, and has {len(aboard(spare))}.")
    _assign(table, spare, Service.FLEET)
    text = "{ship} joins the fleet, and will pay d100 × {share} a quarter."
    table.say(text, ship=spare, share=nucs(price(table, "fleet-share")))


@action("fleet store", Topic.UPKEEP, asks=[WHICH], key=Key.YARD)
def store(table: Table, ship: Ship) -> None:
    """Lay up an uncrewed spare ship in a hangar, for a fee each quarter."""
    spare = _uncrewed_spare(table, ship)
    _assign(table, spare, Service.STORED)
    table.say(
        "{ship} is stored, at {fee} a quarter.", ship=spare, fee=nucs(price(table, "storage"))
    )


def _no_spares(game: Game, ship: Ship) -> str | None:
    return None if spares(game) else "No ship is in the fleet or in storage."


@action("fleet recall", Topic.UPKEEP, asks=[WHICH], key=Key.YARD, impossible=_no_spares)
def recall(table: Table, ship: Ship) -> None:
    """Take a ship out of the fleet or its hangar, for the crew to fly."""
    spare = table.ask(WHICH, among=spares(table), default=ship)
    _assign(table, spare, Service.NONE)
    table.say("{ship} is the crew's to fly again.", ship=spare)


@action("fleet sell", Topic.YARD, asks=[WHICH, OFFER], also=[SALE_PRICE], key=Key.YARD)
def sell(table: Table, ship: Ship) -> None:
    """Sell an uncrewed spare ship, for its price less its debt. Any shortfall is still owed."""
    spare = _uncrewed_spare(table, ship)
    sheet = Sheet.of(spare)
    # Lent to a game with other money, `price` is the core's question for the sum in that.
    named = pays_in_nucs(table) and table.given(SALE_PRICE)
    offer = table.ask(SALE_PRICE if named else OFFER, default=sheet.price)
    text = "{ship} sells for {offer}" + ", less a debt of {debt}" * bool(sheet.debt) + "."
    table.say(text, ship=spare, offer=nucs(offer), debt=nucs(sheet.debt))
    if offer >= sheet.debt:
        table.earn(offer - sheet.debt, "selling {ship}", ship=spare)
    else:
        Accounts.of(table).owed += sheet.debt - offer
        table.warn("That leaves {left} still owed.", left=nucs(sheet.debt - offer))
    remove_ship(table, spare)
