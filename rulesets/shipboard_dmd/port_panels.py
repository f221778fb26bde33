"""The panels about money and time: Upkeep, the repair clock and the fleet."""

from math import ceil

from shipboard.api import (
    Block,
    Cell,
    Dial,
    Game,
    Gauge,
    Panel,
    Place,
    Ship,
    Tone,
    Topic,
    aside,
    count,
    panel,
    quote,
    row,
)
from shipboard_dmd.catalogs import PRICES, TIMES, nucs, price
from shipboard_dmd.fleet import spares
from shipboard_dmd.panels import short_name
from shipboard_dmd.ratings import class_name
from shipboard_dmd.repair import booked, cost_of, repair_cost, unbooked, weeks_for, weeks_left
from shipboard_dmd.sheet import Accounts, Service, Sheet
from shipboard_dmd.terms import MONTH, QUARTER, WEEK
from shipboard_dmd.upkeep import hours_until, pays_in_nucs, people_to_feed

_STAND_IN = "The game prices no repairs, so Night-Tripper's prices and times stand in."
_FOOTNOTE = Cell("*stand-in", Tone.DIM)


def _days(hours: float) -> str:
    return f"{ceil(hours / 24)}d"


def _fee(game: Game, slug: str, label: str, amount: str, *actions: str) -> Block:
    item = PRICES.get(game, slug)
    hint = f"{nucs(item.amount)}{item.mark}. {item.text}"
    return row(Cell(label + "*" * bool(item.mark), actions=actions, hint=hint), right=amount)


def _outlook(game: Game, ship: Ship) -> list[Block]:
    """How far off the next instalment is, and how long the purse can bear this ship."""
    sheet, due = Sheet.of(ship), min(Sheet.of(ship).debt, Sheet.of(ship).instalment)
    weekly = people_to_feed(ship) * price(game, "living") + sheet.docked * price(game, "docking")
    blocks: list[Block] = []
    if due:
        gone = MONTH - hours_until(game, MONTH, sheet.debt_since)
        label = Cell(f"Day {int(gone // 24) + 1} of {MONTH // 24}", Tone.DIM)
        blocks.append(Gauge(label, gone, MONTH, extra=True))
        blocks.append(aside(f"{count(ceil(sheet.debt / due), 'instalment')} to go."))
    if (monthly := due + weekly * (MONTH // WEEK)) and ship.ours:
        blocks.append(row("A month in all", right=f"{monthly:,}", extra=True))
        if pays_in_nucs(game):
            months = max(0, game.campaign.money) // monthly
            blocks.append(aside(f"The purse covers {count(months, 'month')}."))
    return blocks


def _listed(label: str, figure: str, *actions: str) -> Block:
    """A line of a price list, shown where there is room."""
    return row(Cell(label, Tone.DIM, actions=actions), right=Cell(figure, Tone.DIM), extra=True)


def _other_rates(game: Game) -> list[Block]:
    """What a crew and more ships would bring."""
    return [
        _listed("Each of the crew*", f"{price(game, 'living'):,}/wk", "crew add"),
        _listed("A stored ship", f"{price(game, 'storage'):,}/qtr", "buy"),
        _listed("A fleet ship", f"+d100×{price(game, 'fleet-share'):,}/qtr", "buy"),
    ]


def _yard_rates(game: Game) -> list[Block]:
    repairs, new = (count(TIMES.get(game, job).weeks, "week") for job in ("repair", "replacement"))
    return [
        _listed("Each hit*", f"{price(game, 'hit'):,}"),
        _listed("If destroyed*", f"+{price(game, 'replacement'):,}"),
        _listed("Gate core*", f"{price(game, 'core-repair'):,}"),
        _listed("New gate core*", f"{price(game, 'core-replacement'):,}"),
        _listed("All repairs*", repairs),
        _listed("Each new part*", new),
    ]


@panel(Topic.UPKEEP, Place.UPKEEP)
def upkeep(game: Game, ship: Ship) -> Panel:
    sheet = Sheet.of(ship)
    blocks: list[Block] = []
    if owed := Accounts.of(game).owed:
        blocks.append(row(Cell("Overdue", Tone.BAD, "owed", ("repay",)), right=f"{owed:,}"))
    if sheet.debt:
        blocks.append(row(Cell("Debt", Tone.WARN, "debt", ("repay",)), right=f"{sheet.debt:,}"))
        if due := min(sheet.debt, sheet.instalment):
            when = f"Due in {_days(hours_until(game, MONTH, sheet.debt_since))}"
            blocks.append(row(Cell(when, field="instalment"), right=f"{due:,}"))
    elif not owed:
        blocks.append(row(Cell("No debt", Tone.GOOD, actions=("loan",))))
    if mouths := people_to_feed(ship):
        living = f"{mouths * price(game, 'living'):,}/wk"
        blocks.append(_fee(game, "living", f"Living ×{mouths}", living))
    services = [Sheet.of(spare).service for spare in spares(game)]
    if fleet := services.count(Service.FLEET):
        share = f"+{fleet}d100×{price(game, 'fleet-share'):,}/qtr"
        blocks.append(_fee(game, "fleet-share", "Fleet", share, "fleet recall"))
    if stored := services.count(Service.STORED):
        fee = f"{stored * price(game, 'storage'):,}/qtr"
        blocks.append(_fee(game, "storage", f"Stored ×{stored}", fee, "fleet recall"))
    label, verb = ("In port", "undock") if sheet.docked else ("Docking", "dock")
    blocks.append(_fee(game, "docking", label, f"{price(game, 'docking'):,}/wk", verb))
    blocks += _outlook(game, ship)
    if sheet.price:
        worth = Cell("Worth", Tone.DIM, "price", hint="What a sale offers, before any debt.")
        blocks.append(row(worth, right=Cell(f"{sheet.price:,}", Tone.DIM), extra=True))
    if not (mouths or services):
        blocks += _other_rates(game)
    return Panel("Upkeep", tuple(blocks), _FOOTNOTE)


@panel(Topic.REPAIR, Place.REPAIR)
def repair_clock(game: Game, ship: Ship) -> Panel:
    sheet = Sheet.of(ship)
    paid, unpaid = booked(sheet), unbooked(sheet)
    blocks: list[Block] = []
    if paid:
        done = sheet.repair.ticks + int(min(sheet.repair.hours // WEEK, 10))
        cell = Cell("Weeks in port", actions=("repair",), more="repair tick 1")
        blocks.append(Dial(cell, done, done + weeks_left(game, sheet)))
        blocks.append(row(Cell("Paid:", Tone.DIM), *map(short_name, paid)))
        if not sheet.docked:
            blocks.append(row(Cell("Paused until in port", Tone.WARN, actions=("repair",))))
    elif unpaid:
        blocks.append(
            Dial(Cell("Weeks in port", actions=("repair",)), 0, weeks_for(game, sheet, unpaid))
        )
    else:
        blocks.append(row(Cell("Nothing to repair", Tone.GOOD)))
        blocks += _yard_rates(game)
    if unpaid:
        quoted = Cell("To repair*", Tone.WARN, "repair_cost", ("repair",), _STAND_IN)
        blocks.append(row(quoted, right=nucs(repair_cost(game, ship))))
    for part in unpaid:
        label, cost = f"{short_name(part)} {sheet.state(part)}", cost_of(game, sheet, part)
        blocks.append(_listed(label, f"{cost:,}", f"repair {part.value}"))
    return Panel("Repair clock", tuple(blocks), _FOOTNOTE)


@panel(Topic.UPKEEP)
def fleet(game: Game, ship: Ship) -> Panel | None:
    rows = []
    for spare in spares(game):
        sheet = Sheet.of(spare)
        cell = Cell(spare.name, Tone.STRONG, actions=(f"fleet recall {quote(spare.name)}",))
        word = "pays" if sheet.service is Service.FLEET else "fee"
        when = f"{word} in {_days(hours_until(game, QUARTER, sheet.service_since))}"
        rows.append(row(cell, Cell(class_name(game, sheet), Tone.DIM), right=when))
    return Panel("Fleet", tuple(rows)) if rows else None
