"""Repairs in port, a week to each tick of the repair clock. Prices and times are stand-ins."""

from collections.abc import Sequence

from shipboard.api import (
    Game,
    Key,
    Number,
    Refusal,
    Several,
    Ship,
    Table,
    Tone,
    Topic,
    action,
    busy_fighting,
    count,
    derived,
    when_time_passes,
)
from shipboard_dmd.catalogs import TIMES, nucs, price
from shipboard_dmd.sheet import Repair, Sheet
from shipboard_dmd.tending import warn_of_dying
from shipboard_dmd.terms import COMPONENTS, DESTROYED, GATE_CORE, HITS, INTACT, WEEK, Area, Term
from shipboard_dmd.upkeep import WEEKS, pays_in_nucs, stay_in_port

_PART: Term[Area] = Term("parts", "Repair which components?", COMPONENTS)
PARTS = Several(_PART, rest=True)
TICKS = Number("ticks", "How many weeks of work?", 1, 100, default=1)


def cost_of(game: Game, sheet: Sheet, part: Area) -> int:
    state = sheet.state(part)
    if part is GATE_CORE:
        return price(game, "core-replacement" if state is DESTROYED else "core-repair")
    return HITS[state] * price(game, "hit") + price(game, "replacement") * (state is DESTROYED)


def _stages(game: Game, sheet: Sheet, parts: Sequence[Area]) -> list[tuple[int, list[Area]]]:
    """The yard's jobs in order, each with its weeks: every repair at once, then each new part."""
    light = [part for part in parts if sheet.state(part) is not DESTROYED]
    stages = [(TIMES.get(game, "repair").weeks, light)] if light else []
    return stages + [(TIMES.get(game, "replacement").weeks, [p]) for p in parts if p not in light]


def weeks_for(game: Game, sheet: Sheet, parts: Sequence[Area]) -> int:
    return sum(weeks for weeks, _ in _stages(game, sheet, parts))


def booked(sheet: Sheet) -> list[Area]:
    """What is paid for and still needs mending."""
    return [part for part in sheet.harmed() if part in sheet.repair.booked]


def unbooked(sheet: Sheet) -> list[Area]:
    return [part for part in sheet.harmed() if part not in sheet.repair.booked]


def weeks_left(game: Game, sheet: Sheet) -> int:
    weeks = weeks_for(game, sheet, booked(sheet))
    return weeks and max(1, weeks - int(sheet.repair.hours // WEEK))


@derived("repair_cost")
def repair_cost(game: Game, ship: Ship) -> int:
    """What a port would charge for all the damage that is not yet paid for."""
    sheet = Sheet.of(ship)
    return sum(cost_of(game, sheet, part) for part in unbooked(sheet))


def _work(table: Table, ship: Ship, hours: float) -> None:
    sheet = Sheet.of(ship)
    job = sheet.repair
    hours = round(job.hours + hours, 4)
    for weeks, parts in _stages(table, sheet, booked(sheet)):
        if hours < weeks * WEEK:
            job.hours, job.booked = hours, booked(sheet)
            return
        hours -= weeks * WEEK
        job.ticks = min(100, job.ticks + weeks)
        for part in parts:
            setattr(sheet.damage, part, INTACT)
        names = ", ".join(map(str, parts))
        table.say("The yard makes good {parts} on {ship}.", Tone.GOOD, parts=names, ship=ship)
    sheet.repair = Repair()


@when_time_passes(Topic.REPAIR)
def work_in_port(table: Table, before: float, after: float) -> None:
    for ship in table.ships:
        if Sheet.of(ship).docked and Sheet.of(ship).repair.booked:
            _work(table, ship, after - before)


def _within_means(table: Table, ship: Ship) -> list[Area]:
    """With too little in the purse for everything, propose what it covers, the core first."""
    sheet, money = Sheet.of(ship), table.campaign.money
    if not (table.prompting and ship.ours and pays_in_nucs(table)):
        return []
    covered = []
    for part in unbooked(sheet):
        if (cost := cost_of(table, sheet, part)) <= money:
            covered.append(part)
            money -= cost
    if not covered or covered == unbooked(sheet):
        return []
    prompt = f"The purse cannot meet {nucs(repair_cost(table, ship))}. Repair which?"
    among = [[part] for part in unbooked(sheet)]
    return table.ask(PARTS, among=among, default=covered, prompt=prompt)


def _undamaged(game: Game, ship: Ship) -> str | None:
    return None if Sheet.of(ship).harmed() else f"{ship.name} has nothing to repair."


@action(
    "repair",
    Topic.REPAIR,
    asks=[PARTS],
    also=[WEEKS],
    key=Key.REPAIR,
    impossible=_undamaged,
    forbidden=busy_fighting,
)
def repair(table: Table, ship: Ship) -> None:
    """Dock, pay for repairs, and wait for them. Prices and times are stand-ins.

    Name components to repair only those. With `weeks=0`, the yard works as time goes by.
    """
    sheet = Sheet.of(ship)
    named = table.ask(PARTS) if table.given(PARTS) else _within_means(table, ship)
    if sound := [part for part in named if part not in sheet.harmed()]:
        raise Refusal(f"{sound[0]} needs no repair on {ship.name}.")
    parts = [part for part in unbooked(sheet) if part in named or not named]
    cost = sum(cost_of(table, sheet, p) for p in parts) if named else repair_cost(table, ship)
    sheet.repair.booked, sheet.docked = [*booked(sheet), *parts], True
    if parts and ship.ours:
        table.pay(max(0, cost), "repairing {ship}", ship=ship)
    left = weeks_left(table, sheet)
    warn_of_dying(table, ship)
    prompt = f"Repairs take {count(left, 'week')} (stand-in). How many pass now?"
    stay_in_port(table, ship, table.ask(WEEKS, default=left, prompt=prompt))


def _nothing_booked(game: Game, ship: Ship) -> str | None:
    return None if booked(Sheet.of(ship)) else f"No repairs are booked for {ship.name}."


@action("repair tick", Topic.REPAIR, asks=[TICKS], impossible=_nothing_booked)
def tick(table: Table, ship: Ship) -> None:
    """Tick the repair clock, and leave the calendar alone."""
    ticks = table.ask(TICKS)
    table.say("{ship} gains {time} of repair.", ship=ship, time=count(ticks, "week"))
    _work(table, ship, ticks * WEEK)
