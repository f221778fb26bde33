"""Repairs out of combat. They are paid for at once, and done in turn as time passes."""

from math import ceil

from shipboard.api import (
    Choice,
    Condition,
    Game,
    Key,
    Measure,
    Number,
    Option,
    Ship,
    Table,
    Tone,
    Topic,
    action,
    busy_fighting,
    derived,
    duration,
    when_time_passes,
)
from shipboard_swn.checks import SKILL, stated
from shipboard_swn.crew import hand_for
from shipboard_swn.holds import load, take, tons_of
from shipboard_swn.ratings import bill_for, full_rating, max_hp, size_of
from shipboard_swn.sheet import DAY, Fate, Job, Sheet
from shipboard_swn.systems import SYSTEM, System, choose, condition, disabled, state, systems
from shipboard_swn.upkeep import AWAY
from shipboard_swn.words import credits, if_given
from shipboard_swn.yard import YARD_DAY

HP_PRICE = 1000
SPARES = "Spares"
SPARES_TON = 10_000

WHAT: Choice[str] = Choice("what", "Repair what?", rest=True)
HP = Number("hp", "How many HP?", 1, 100_000, quiet=True)
DRIVE_PRICE = Number("drive_price", "The game gives no price for a drive-1. What is it worth?")
PACE = Number("pace", "How many times its usual pace does the yard work?", 1, 4, quiet=True)
TONS = Measure("tons", "How many tons, at 10,000 credits each?", 0.01, 100_000, default=1)


def hull_damage(game: Game, ship: Ship) -> int:
    """The HP that are lost and not yet on the clock."""
    sheet = Sheet.of(ship)
    return max(0, max_hp(game, ship) - sheet.hp - sum(job.hp_left for job in sheet.jobs))


def _unbooked(ship: Ship, among: list[System]) -> list[System]:
    booked = {job.system for job in Sheet.of(ship).jobs}
    return [system for system in among if system.key not in booked]


def broken(game: Game, ship: Ship) -> list[System]:
    """The systems that need a full repair, and are not yet on the clock."""
    return _unbooked(ship, [s for s in systems(game, ship).values() if state(game, ship, s)])


def repair_cost(game: Game, ship: Ship, system: System, worth: int | None = None) -> int | None:
    """A quarter of the price, or all of it if destroyed. None where the game gives no price."""
    if worth is None and not _priced(system):
        return None
    worth = _list_price(game, ship, system) if worth is None else worth
    return worth if condition(game, ship, system) is Condition.DESTROYED else ceil(worth / 4)


def _priced(system: System) -> bool:
    return system.gear.sold and bool(system.part or system.gear.cost)


def _list_price(game: Game, ship: Ship, system: System) -> int:
    copies = system.part.count if system.part else 1
    return bill_for(game, system.gear, size_of(game, ship), copies).cost


def _worth(table: Table, ship: Ship, system: System) -> int:
    if _priced(system):
        return _list_price(table, ship, system)
    name = system.gear.name
    return table.ask(DRIVE_PRICE, prompt=f"The game gives no price for {name}. What is it worth?")


@derived("repair_days")
def repair_days(game: Game, ship: Ship) -> float:
    """Days until every repair on the clock is done."""
    return round(sum(max(0, job.hours - job.done) for job in Sheet.of(ship).jobs) / DAY, 4)


def _book(table: Table, ship: Ship, job: Job, name: str, cost: int) -> None:
    """Away from a shipyard the work takes four times as long, and spares pay for it."""
    away = table.ask(AWAY)
    if away:
        job.hours, job.rate = job.hours * 4, job.rate / 4
    Sheet.of(ship).jobs.append(job)
    table.say("{ship} books {name}: {time}.", ship=ship, name=name, time=duration(job.hours))
    if not away:
        table.pay(cost, "{name}", name=name, ship=ship)
        return
    tons = cost / SPARES_TON
    if tons > tons_of(ship, SPARES):
        table.forbid(
            f"That needs {tons:g} tons of spares, and there are {tons_of(ship, SPARES):g}."
        )
    take(ship, SPARES, tons)
    table.say("It uses {tons} tons of spares.", tons=tons)


def _book_system(table: Table, ship: Ship, system: System, *, jury_rig: bool) -> None:
    worth = _worth(table, ship, system)
    cost = ceil(worth / 10) if jury_rig else repair_cost(table, ship, system, worth) or 0
    days = max(1, ceil(cost / (YARD_DAY * if_given(table, PACE, 1))))
    name = system.name + (" jury-rig" if jury_rig else " repairs")
    _book(table, ship, Job(days * DAY, system=system.key, jury_rig=jury_rig), name, cost)


def _book_hull(table: Table, ship: Ship, *, alone: bool) -> None:
    lost, fix = hull_damage(table, ship), stated(table, ship, hand_for(ship, "fix")).level
    hp = table.ask(HP, among=range(1, lost + 1), default=lost)
    if fix < 1:
        reason = "An engineer mends Fix in HP a day, so Fix-0 mends none. Try skill=1."
        if not alone:
            table.warn(reason, ship=ship)
            return
        table.forbid(reason)
    job = Job(ceil(hp / max(fix, 1)) * DAY, hp=hp, rate=max(fix, 1))
    _book(table, ship, job, f"hull repairs, {hp} HP", hp * HP_PRICE)


def _nothing_to_book(game: Game, ship: Ship) -> str | None:
    wanted = hull_damage(game, ship) or broken(game, ship)
    return None if wanted else f"{ship.name} has nothing more to repair."


def _cannot_work(game: Game, ship: Ship) -> str | None:
    gone = f"{ship.name} is destroyed." if Sheet.of(ship).fate is Fate.DESTROYED else None
    return gone or busy_fighting(game, ship)


@action(
    "repair",
    Topic.REPAIR,
    asks=[WHAT],
    also=[HP, AWAY, PACE, DRIVE_PRICE, SKILL],
    key=Key.REPAIR,
    impossible=_nothing_to_book,
    forbidden=_cannot_work,
)
def repair(table: Table, ship: Ship) -> None:
    """Book repairs to the hull, a system or everything."""
    lost, parts = hull_damage(table, ship), {system.key: system for system in broken(table, ship)}
    costs = {key: repair_cost(table, ship, system) for key, system in parts.items()}
    costs = {"hull": lost * HP_PRICE, **costs} if lost else costs

    def show(key: str) -> Option:
        chosen = list(costs.values()) if key == "all" else [costs[key]]
        detail = credits(sum(filter(None, chosen))) + " and the GM's price" * (None in chosen)
        label = {"all": "Everything", "hull": f"Hull, {lost} HP"}.get(key) or parts[key].name
        aliases = parts[key].aliases if key in parts else ("full" if key == "all" else "hp",)
        return Option(key, label, detail, aliases=aliases)

    likely = "hull" if lost and table.given(HP) else "all"
    among = ["all", *costs] if len(costs) > 1 or table.given(WHAT) else list(costs)
    what = table.ask(WHAT, among=among, default=likely, show=show)
    if lost and what in ("all", "hull"):
        _book_hull(table, ship, alone=what == "hull" or not parts)
    for key, system in parts.items():
        if what in ("all", key):
            _book_system(table, ship, system, jury_rig=False)


def _nothing_to_rig(game: Game, ship: Ship) -> str | None:
    return None if _unbooked(ship, disabled(game, ship)) else "No system is waiting for that."


@action(
    "jury-rig",
    Topic.REPAIR,
    asks=[SYSTEM],
    also=[AWAY, DRIVE_PRICE],
    key=Key.REPAIR,
    impossible=_nothing_to_rig,
    forbidden=_cannot_work,
)
def jury_rig(table: Table, ship: Ship) -> None:
    """Get a disabled system going for a tenth of its price. Disabled again, it is destroyed."""
    system = choose(table, ship, _unbooked(ship, disabled(table, ship)))
    _book_system(table, ship, system, jury_rig=True)


def _idle(game: Game, ship: Ship) -> str | None:
    return None if Sheet.of(ship).jobs else f"{ship.name} has no repairs on the clock."


@action("repair finish", Topic.REPAIR, key=Key.REPAIR, impossible=_idle, forbidden=busy_fighting)
def finish_repairs(table: Table, ship: Ship) -> None:
    """Wait until every repair on the clock is done."""
    hours = max(0.01, sum(max(0, job.hours - job.done) for job in Sheet.of(ship).jobs))
    table.say("Time goes by: {time}.", time=duration(hours))
    table.pass_time(hours)


@action("repair cancel", Topic.REPAIR, impossible=_idle)
def cancel_repairs(table: Table, ship: Ship) -> None:
    """Take every repair off the clock. Nothing is paid back."""
    Sheet.of(ship).jobs = []
    table.say("Work on {ship} stops.", ship=ship)


@action("spares", Topic.REPAIR, asks=[TONS])
def buy_spares(table: Table, ship: Ship) -> None:
    """Buy spares for repairs away from a shipyard. They ride in the hold."""
    tons = table.ask(TONS)
    load(table, ship, SPARES, tons)
    table.pay(round(tons * SPARES_TON), "spares", ship=ship)


def _work(table: Table, ship: Ship, job: Job, hours: float) -> None:
    """HP come back day by day, and a system when its job is done."""
    sheet, wanting = Sheet.of(ship), job.hp_left
    job.done = round(job.done + hours, 4)
    finished = job.done >= job.hours
    if job.hp:
        if mended := wanting - job.hp_left:
            sheet.hp = max(sheet.hp, min(max_hp(table, ship), sheet.hp + mended))
            sheet.fate = Fate.NONE
        if finished:
            table.say("The hull of {ship} is at {n} HP.", Tone.GOOD, ship=ship, n=sheet.hp)
    elif finished and (system := systems(table, ship).get(job.system)):
        if job.jury_rig and condition(table, ship, system) is Condition.DESTROYED:
            return
        if system.part:
            system.part.condition = Condition.WORKING
        else:
            sheet.drive = full_rating(table, ship)
        sheet.rigged = [key for key in sheet.rigged if key != job.system]
        sheet.rigged += [job.system] * job.jury_rig
        table.say("{ship}: {system} is working.", Tone.GOOD, ship=ship, system=system.name)


@when_time_passes(Topic.REPAIR)
def work_goes_on(table: Table, before: float, after: float) -> None:
    elapsed = round(after - before, 4)
    for ship in table.ships:
        jobs, hours = Sheet.of(ship).jobs, elapsed
        while jobs and hours > 0 and not table.in_fight(ship):
            spent = min(hours, max(0, jobs[0].hours - jobs[0].done))
            _work(table, ship, jobs[0], spent)
            hours = round(hours - spent, 4)
            if jobs[0].done >= jobs[0].hours or hours > 0:
                del jobs[0]
