"""What falls due as time passes: fees, debt, and the fleet's income."""

from math import ceil

from shipboard.api import (
    Game,
    Key,
    Number,
    Ship,
    Table,
    Tone,
    Topic,
    action,
    busy_fighting,
    count,
    dice,
    total,
    when_time_passes,
)
from shipboard_dmd.catalogs import nucs, price
from shipboard_dmd.sheet import Accounts, Service, Sheet
from shipboard_dmd.tending import aboard, warn_of_dying
from shipboard_dmd.terms import MONTH, QUARTER, WEEK

LOAN_MONTHS = 100

PRINCIPAL = Number("amount", "How much is borrowed?", 1, 10**12)
REPAID = Number("amount", "Repay how much?", 1)
WEEKS = Number("weeks", "How many weeks pass in port?", 0, 5200, default=1)


def _falls_due(period: int, since: float, before: float, after: float) -> int:
    """How many whole periods, counted from `since`, end in that stretch of time."""
    return int(max(0, after - since) // period - max(0, before - since) // period)


def hours_until(game: Game, period: int, since: float) -> float:
    return period - (game.campaign.hours - since) % period


def people_to_feed(ship: Ship) -> int:
    """A spare ship's crew live off its own earnings."""
    if not ship.ours or Sheet.of(ship).service is not Service.NONE:
        return 0
    return len(aboard(ship))


def pays_in_nucs(game: Game) -> bool:
    return game.rulebook.main.currency == "nucs"


def _bill(table: Table, ship: Ship, amount: int, reason: str) -> None:
    """Time does not wait for an empty purse, so a bill that cannot be met is owed."""
    if pays_in_nucs(table) and amount > max(0, table.campaign.money):
        Accounts.of(table).owed += amount
        text = "The purse cannot meet {sum} for " + reason + ", so it is overdue."
        table.warn(text, sum=nucs(amount), ship=ship)
    elif amount:
        table.pay(amount, reason, ship=ship)


@when_time_passes(Topic.UPKEEP)
def settle_accounts(table: Table, before: float, after: float) -> None:
    """Income comes in before the bills go out."""
    ships = [(ship, Sheet.of(ship)) for ship in table.ships]
    for ship, sheet in ships:
        if sheet.service is Service.FLEET:
            for _ in range(_falls_due(QUARTER, sheet.service_since, before, after)):
                share = table.roll("a quarter's earnings", dice(1, 100), total, ship=ship)
                table.earn(max(0, share) * price(table, "fleet-share"), "{ship}", ship=ship)
    weeks = _falls_due(WEEK, 0, before, after)
    for ship, sheet in ships:
        if sheet.service is Service.STORED:
            quarters = _falls_due(QUARTER, sheet.service_since, before, after)
            _bill(table, ship, quarters * price(table, "storage"), "storing {ship}")
        if not ship.ours:
            continue
        if sheet.docked:
            _bill(table, ship, weeks * price(table, "docking"), "docking {ship}")
        living = weeks * people_to_feed(ship) * price(table, "living")
        _bill(table, ship, living, "living aboard {ship}")
        months = _falls_due(MONTH, sheet.debt_since, before, after)
        if due := min(sheet.debt, months * sheet.instalment):
            sheet.debt -= due
            _bill(table, ship, due, "the debt on {ship}")
            if not sheet.debt:
                table.say("The last instalment on {ship} has fallen due.", Tone.GOOD, ship=ship)


def schedule_debt(table: Table, sheet: Sheet) -> None:
    sheet.instalment, sheet.debt_since = ceil(sheet.debt / LOAN_MONTHS), table.campaign.hours


def finance(table: Table, ship: Ship, principal: int) -> None:
    """The interest is flat, and the whole is due in equal monthly parts."""
    sheet = Sheet.of(ship)
    rate = max(0, table.roll("interest, in percent", dice(1, 8), total, ship=ship))
    sheet.debt += principal + principal * rate // 100
    schedule_debt(table, sheet)
    text = "{ship} carries a debt of {debt} at {rate}%: {part} a month."
    table.say(text, ship=ship, debt=nucs(sheet.debt), rate=rate, part=nucs(sheet.instalment))


@action("loan", Topic.UPKEEP, asks=[PRINCIPAL])
def take_loan(table: Table, ship: Ship) -> None:
    """Record that a ship was bought on credit, and roll the interest. No money changes hands."""
    finance(table, ship, table.ask(PRINCIPAL, default=Sheet.of(ship).price or PRINCIPAL.default))


def _nothing_owed(game: Game, ship: Ship) -> str | None:
    return None if Sheet.of(ship).debt or Accounts.of(game).owed else "Nothing is owed."


@action("repay", Topic.UPKEEP, asks=[REPAID], key=Key.SERVICE, impossible=_nothing_owed)
def repay(table: Table, ship: Ship) -> None:
    """Pay off what is overdue, then the ship's debt."""
    sheet, accounts = Sheet.of(ship), Accounts.of(table)
    whole = accounts.owed + sheet.debt
    likely = accounts.owed or min(whole, max(table.campaign.money, sheet.instalment, 1))
    amount = table.ask(REPAID, among=range(1, whole + 1), default=likely)
    table.pay(amount, "debts")
    overdue = min(amount, accounts.owed)
    accounts.owed -= overdue
    sheet.debt -= amount - overdue
    text = "{ship} has a debt of {debt}, and {owed} are overdue."
    table.say(text, ship=ship, debt=nucs(sheet.debt), owed=nucs(accounts.owed))


def stay_in_port(table: Table, ship: Ship, weeks: int) -> None:
    Sheet.of(ship).docked = True
    text = "{ship} spends {time} in port." if weeks else "{ship} is in port."
    table.say(text, ship=ship, time=count(weeks, "week"))
    table.pass_time(weeks * WEEK)


@action("dock", Topic.UPKEEP, asks=[WEEKS], key=Key.SERVICE, forbidden=busy_fighting)
def dock(table: Table, ship: Ship) -> None:
    """Put in at a port, which charges by the week until the ship leaves."""
    warn_of_dying(table, ship)
    stay_in_port(table, ship, table.ask(WEEKS))


def _not_docked(game: Game, ship: Ship) -> str | None:
    return None if Sheet.of(ship).docked else f"{ship.name} is not in port."


@action("undock", Topic.UPKEEP, key=Key.SERVICE, impossible=_not_docked)
def undock(table: Table, ship: Ship) -> None:
    """Leave port. Any repairs wait until the ship is back."""
    Sheet.of(ship).docked = False
    table.say("{ship} leaves port.", ship=ship)
