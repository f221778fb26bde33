"""Stores, wages, life support and maintenance. Only the players' ships keep these books."""

from shipboard.api import (
    Game,
    Key,
    Number,
    Ship,
    Table,
    Tone,
    Topic,
    YesNo,
    action,
    at_least,
    busy_fighting,
    count,
    derived,
    dice,
    duration,
    when_time_passes,
)
from shipboard_swn.catalogs import Size
from shipboard_swn.crew import breathing, hired, living
from shipboard_swn.ratings import doubled, maintenance, max_crew, max_fuel, max_sleepers, size_of
from shipboard_swn.sheet import DAY, MONTH, WEEK, Sheet
from shipboard_swn.words import credits, in_force

FUEL_PRICE = 500
WAGE = 100
STORES = 20
PERIOD = 6 * MONTH
BREAKDOWN_AT = 4
_MAINTENANCE_HOURS = (DAY, WEEK, WEEK, MONTH)

AWAY = YesNo("away", "Is the work done away from a shipyard?", quiet=True)
HANDS = Number("count", "How many? A negative number lets them go.", -10_000, 10_000, default=1)


def mouths(game: Game, ship: Ship) -> float:
    """Those who draw on the stores: not sleepers with a pod, nor those whom hydroponics feed."""
    sheet = Sheet.of(ship)
    gardens = sheet.has("hydroponic-production")
    fed = doubled(max_crew(game, ship), gardens - 1) if gardens else 0
    awake = max(0, sheet.sleepers - max_sleepers(game, ship)) if sheet.sleepers else 0
    return max(0, breathing(ship) + awake - fed)


@derived("max_stores")
def max_stores(game: Game, ship: Ship) -> int:
    """Person-days of life support: 60 for each of the maximum crew, doubled by Extended stores."""
    return int(doubled(60 * max_crew(game, ship), Sheet.of(ship).has("extended-stores")))


@derived("stores")
def stores(game: Game, ship: Ship) -> float:
    """Person-days of life support that are left."""
    return max(0, max_stores(game, ship) - Sheet.of(ship).consumed)


@derived("life_support")
def life_support(game: Game, ship: Ship) -> float:
    """Days that the stores will last for those aboard."""
    return round(stores(game, ship) / max(1, mouths(game, ship)), 4)


@derived("stores_due")
def stores_due(game: Game, ship: Ship) -> int:
    """20 for each person-day used since the last resupply."""
    return round(STORES * Sheet.of(ship).consumed)


@derived("daily_cost")
def daily_cost(game: Game, ship: Ship) -> int:
    """100 in wages for each hired hand, and 20 in stores for everyone."""
    return round(WAGE * hired(ship) + STORES * mouths(game, ship))


def bills(game: Game, ship: Ship) -> int:
    return stores_due(game, ship) + round(Sheet.of(ship).wages_due)


def _live(table: Table, ship: Ship, hours: float) -> None:
    sheet, before = Sheet.of(ship), stores(table, ship)
    daily = mouths(table, ship)
    sheet.consumed = round(sheet.consumed + daily * hours / DAY, 4)
    sheet.wages_due = round(sheet.wages_due + WAGE * hired(ship) * hours / DAY, 4)
    if (left := stores(table, ship)) <= 0 < before:
        table.say("Life support on {ship} has run out.", Tone.ALARM, ship=ship)
    elif left < 7 * daily <= before:
        table.warn("{ship} has less than a week of life support.", ship=ship)
    if hours > 2 * DAY and (due := bills(table, ship)):
        table.say("{ship} owes {due} in wages and stores.", Tone.DIM, ship=ship, due=credits(due))


def _wear(table: Table, ship: Ship, hours: float) -> None:
    """Month by month: a period may be missed, and at four missed the ship may break down."""
    sheet = Sheet.of(ship)
    start, skipped = sheet.since_maintenance % PERIOD, sheet.skipped
    for month in range(int(start // MONTH) + 1, int((start + hours) // MONTH) + 1):
        if sheet.skipped >= BREAKDOWN_AT and not sheet.broken_down:
            pool = dice(1, 10, note="breaks down on 1")
            if not table.roll("breakdown", pool, at_least(2), ship=ship, follows=True):
                sheet.broken_down = True
                table.say("{ship} breaks down until it is maintained.", Tone.ALARM, ship=ship)
        sheet.skipped = min(1000, sheet.skipped + (month * MONTH % PERIOD == 0))
    sheet.since_maintenance = round((start + hours) % PERIOD, 4)
    if sheet.skipped > skipped:
        text = "{ship} is overdue for maintenance: −{n} to its checks and attacks."
        table.say(text, Tone.BAD, ship=ship, n=sheet.skipped)
    elif start < PERIOD - MONTH <= sheet.since_maintenance:
        text = "Maintenance on {ship} falls due in {time}, at {cost}."
        left, cost = duration(PERIOD - sheet.since_maintenance), credits(maintenance(table, ship))
        table.warn(text, ship=ship, time=left, cost=cost)


@when_time_passes(Topic.UPKEEP)
def fall_due(table: Table, before: float, after: float) -> None:
    for ship in table.ships:
        if ship.ours and not Sheet.of(ship).wrecked:
            _live(table, ship, after - before)
            _wear(table, ship, round(after - before, 4))


def _settle(table: Table, ship: Ship, *, wages: bool, supplies: bool) -> None:
    sheet = Sheet.of(ship)
    if wages:
        table.pay(round(sheet.wages_due), "wages on {ship}", ship=ship)
        sheet.wages_due = 0
    if supplies:
        table.pay(stores_due(table, ship), "stores for {ship}", ship=ship)
        sheet.consumed = 0


def _port_fuel(game: Game, ship: Ship) -> int:
    """Fuel counts only where this game's travel is in use."""
    drills = in_force(game, Topic.TRAVEL)
    return max(0, max_fuel(game, ship) - Sheet.of(ship).fuel) if drills else 0


def _all_square(game: Game, ship: Ship) -> str | None:
    due = bills(game, ship) or _port_fuel(game, ship)
    return None if due else f"{ship.name} owes nothing, and its tanks and stores are full."


@action("port", Topic.UPKEEP, key=Key.SERVICE, impossible=_all_square)
def port_call(table: Table, ship: Ship) -> None:
    """Pay for wages, stores and fuel in one port call."""
    loads = _port_fuel(table, ship)
    table.say("{ship} settles up in port.", Tone.GOOD, ship=ship)
    _settle(table, ship, wages=True, supplies=True)
    table.pay(loads * FUEL_PRICE, "fuel", ship=ship)
    Sheet.of(ship).fuel += loads


@action(
    "wages",
    Topic.UPKEEP,
    impossible=lambda _, ship: None if Sheet.of(ship).wages_due else "No wages are due.",
)
def pay_wages(table: Table, ship: Ship) -> None:
    """Pay the hired hands what they are owed: 100 a day each."""
    table.say("The crew of {ship} are paid.", ship=ship)
    _settle(table, ship, wages=True, supplies=False)


@action(
    "resupply",
    Topic.UPKEEP,
    impossible=lambda _, ship: None if Sheet.of(ship).consumed else "The stores are full.",
)
def resupply(table: Table, ship: Ship) -> None:
    """Replace the stores that have been used, at 20 for each person and day."""
    table.say("{ship} has full stores.", ship=ship)
    _settle(table, ship, wages=False, supplies=True)


@action("maintain", Topic.UPKEEP, also=[AWAY], key=Key.SERVICE, forbidden=busy_fighting)
def maintain(table: Table, ship: Ship) -> None:
    """Do the six-monthly maintenance, paying for every period that was missed."""
    sheet, size = Sheet.of(ship), size_of(table, ship)
    if table.ask(AWAY) and not (sheet.has("workshop") and size.rank >= Size.CRUISER.rank):
        table.forbid("Away from a shipyard, maintenance needs a Workshop of cruiser size.")
    hours = _MAINTENANCE_HOURS[size.rank]
    text = "{ship} is maintained, which takes {time}."
    table.say(text, Tone.GOOD, ship=ship, time=duration(hours))
    table.pay(maintenance(table, ship) * max(1, sheet.skipped), "maintaining {ship}", ship=ship)
    sheet.skipped, sheet.broken_down, sheet.since_maintenance = 0, False, 0
    table.pass_time(hours)
    sheet.since_maintenance = 0


@action("hire", Topic.UPKEEP, asks=[HANDS])
def hire(table: Table, ship: Ship) -> None:
    """Take on hired hands, or let them go."""
    sheet = Sheet.of(ship)
    hands = max(0, hired(ship) + table.ask(HANDS))
    sheet.crew = hands + len(living(ship))
    sheet.injured = min(sheet.injured, hands)
    if breathing(ship) > max_crew(table, ship):
        table.warn("{ship} is built for only {n}.", ship=ship, n=max_crew(table, ship))
    table.say("{ship} has {hands}.", ship=ship, hands=count(hands, "hired hand"))
