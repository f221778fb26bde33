"""The dashboard's panels for upkeep and for the repair clock."""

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
    limits,
    panel,
    pips,
    plain,
    quote,
    row,
)
from shipboard_swn import upkeep
from shipboard_swn.crew import breathing, hand_for, hired, on_duty
from shipboard_swn.holds import tons_of
from shipboard_swn.ratings import maintenance, max_crew, max_fuel, min_crew
from shipboard_swn.repair import HP_PRICE, SPARES, broken, hull_damage, repair_cost, repair_days
from shipboard_swn.sheet import DAY, MONTH, Fate, Job, Sheet
from shipboard_swn.systems import disabled, systems
from shipboard_swn.words import brief, credits, in_force

_TARIFF = tuple(
    row(Cell(job, Tone.DIM), right=Cell(price, Tone.DIM), extra=True)
    for job, price in (
        ("Hull, each HP", credits(HP_PRICE)),
        ("Jury-rigging a system", "10% of its price"),
        ("Repairing one", "25%"),
        ("Replacing one", "100%"),
    )
)


def fuel_cell(game: Game, ship: Ship) -> Cell:
    fuel, hint = Sheet.of(ship).fuel, "A load costs 500, and serves for one drill of any length."
    text, tone = f"Fuel {pips(fuel, max_fuel(game, ship))}", Tone.PLAIN if fuel else Tone.BAD
    return Cell(text, tone, "fuel", ("refuel", "scoop"), hint)


def _maintenance(sheet: Sheet, cost: int) -> Block:
    hint = f"It costs {credits(cost)} every six months."
    if sheet.skipped:
        text = f"Maintenance overdue −{sheet.skipped}"
        return row(Cell(text, Tone.BAD, "skipped", ("maintain",), hint))
    left = upkeep.PERIOD - sheet.since_maintenance % upkeep.PERIOD
    cell = Cell(f"Maintenance {ceil(left / DAY):>3}d", actions=("maintain",), hint=hint)
    return Gauge(cell, left, upkeep.PERIOD, Tone.WARN if left <= MONTH else Tone.ACCENT)


def _life_support(game: Game, ship: Ship) -> Gauge:
    days, left = upkeep.life_support(game, ship), upkeep.stores(game, ship)
    shown = f"{int(days):,}d" if upkeep.mouths(game, ship) else "ample"
    hint = f"{left:,.0f} person-days of life support are left."
    cell = Cell(f"Stores {shown:>9}", Tone.PLAIN if left else Tone.ALARM, "", ("resupply",), hint)
    most = max(1, upkeep.max_stores(game, ship))
    return Gauge(cell, left, most, Tone.WARN if days < 7 else Tone.ACCENT)


@panel(Topic.UPKEEP, Place.UPKEEP)
def books(game: Game, ship: Ship) -> Panel:
    sheet, due, overhaul = Sheet.of(ship), upkeep.bills(game, ship), maintenance(game, ship)
    short = on_duty(ship) < min_crew(game, ship) or breathing(ship) > max_crew(game, ship)
    hint = f"The hull needs {min_crew(game, ship):,}, and has room for {max_crew(game, ship):,}."
    text = f"Crew {breathing(ship):,}" + " !" * short
    crew = Cell(
        text, Tone.WARN if short else Tone.PLAIN, "crew", ("hire",), hint, "hire 1", "hire -1"
    )
    fuel = fuel_cell(game, ship) if in_force(game, Topic.TRAVEL) else None
    owing = Cell(credits(due), Tone.WARN) if due else Cell("all paid", Tone.GOOD)
    details = {
        f"  Wages ×{hired(ship):,}": credits(sheet.wages_due),
        "  Restocking": credits(upkeep.stores_due(game, ship)),
        "A day costs": credits(upkeep.daily_cost(game, ship)),
        "Maintenance": credits(overhaul * max(1, sheet.skipped)),
    }
    if sheet.injured:
        details[f"Injured, for {brief(sheet.recovery)}"] = str(sheet.injured)
    blocks = (
        _maintenance(sheet, overhaul),
        _life_support(game, ship),
        row(fuel or crew, right=crew if fuel else None),
        row(Cell("Bills", actions=("port", "wages", "resupply")), right=owing),
        *(row(Cell(k, Tone.DIM), right=Cell(v, Tone.DIM), extra=True) for k, v in details.items()),
        aside("A port call pays the wages, and fills the stores and tanks."),
    )
    return Panel("Upkeep", blocks, None if ship.ours else Cell("not tracked", Tone.DIM))


def _job_name(game: Game, ship: Ship, job: Job) -> str:
    system = systems(game, ship).get(job.system)
    return (
        f"Hull, {job.hp_left} HP" if job.hp or not system else system.name + " rig" * job.jury_rig
    )


def _clock(game: Game, ship: Ship) -> Block:
    jobs = Sheet.of(ship).jobs
    days, done = ceil(sum(job.hours for job in jobs) / DAY), int(jobs[0].done // DAY)
    hint = f"{count(repair_days(game, ship), 'day')} to go. Work goes on as time passes."
    cell = Cell("Days", Tone.STRONG, actions=("repair finish", "repair cancel"), hint=hint)
    if 0 < days <= limits.CLOCK_SIZE:
        return Dial(cell._replace(more="wait 1d"), min(done, days), days)
    return Gauge(cell._replace(text=f"Day {done} of {days}"), done, max(days, 1))


@panel(Topic.REPAIR, Place.REPAIR)
def repairs(game: Game, ship: Ship) -> Panel:
    if Sheet.of(ship).fate is Fate.DESTROYED:
        return Panel("Repair clock", (row(Cell("Nothing is left", Tone.DIM)),))
    jobs, fix = Sheet.of(ship).jobs, hand_for(ship, "fix").level
    blocks: list[Block] = [_clock(game, ship)] if jobs else []
    for job in jobs:
        blocks.append(row(_job_name(game, ship, job), right=brief(max(0, job.hours - job.done))))
    if lost := hull_damage(game, ship):
        cell = Cell(f"Hull, {lost} HP", Tone.WARN, actions=("repair hull", "repair all"))
        blocks.append(row(cell, right=credits(lost * HP_PRICE)))
    riggable = {system.key for system in disabled(game, ship)}
    for system in broken(game, ship):
        cost, key = repair_cost(game, ship, system), quote(system.key)
        verbs = (f"repair {key}", *[f"jury-rig {key}"] * (system.key in riggable))
        cell = Cell(system.name, Tone.WARN, actions=verbs)
        blocks.append(row(cell, right="no price" if cost is None else credits(cost)))
    if not blocks:
        blocks.append(row(Cell("Nothing to repair", Tone.GOOD)))
    pace = f"Mends {fix} HP a day" if fix > 0 else "Mending needs Fix-1"
    spares = Cell(f"Spares {plain(tons_of(ship, SPARES))} t", Tone.DIM, actions=("spares",))
    blocks.append(row(Cell(pace, Tone.DIM), spares, extra=True))
    blocks.append(aside("Away from a yard, work uses spares and takes four times as long."))
    return Panel("Repair clock", (*blocks, *_TARIFF * (not jobs)))
