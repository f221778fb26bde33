"""The three kinds of travel, landing, and restricted space."""

from itertools import product
from math import ceil

from shipboard.api import (
    Choice,
    Game,
    Key,
    Measure,
    Option,
    Ship,
    Table,
    Tone,
    Topic,
    YesNo,
    action,
    count,
    duration,
)
from shipboard_witd.catalogs import remind
from shipboard_witd.crises import VICTIM
from shipboard_witd.downtime import CUT_OFF, INTEREST, SIGNIFICANT, enter_downtime
from shipboard_witd.patches import end_scene
from shipboard_witd.ratings import class_of, lacks
from shipboard_witd.sheet import Kind, Person, Severity, Sheet, Transponder
from shipboard_witd.upkeep import gain_upkeep

WEEK = 7
MONTH = 30
PARSECS_A_UNIT = 2

HOURS = Measure("hours", "How many hours? Disabled, or by shuttle, it can take 24.", default=3)
DAYS = Measure("days", "How many days?")
PARSECS = Measure("parsecs", "How many parsecs? Most hops are 1 to 6.", 0.01, 1000, default=2)
FROM_EDGE = YesNo("from_edge", "Is the ship already at the system's edge?")
LEAD_UPS = {
    (False, False): Option("inside", "Fly to the edge first", "+3 upkeep"),
    (False, True): Option("inside-adventure", "To the edge, after an adventure", "+4 upkeep"),
    (True, False): Option("edge", "Already at the edge", "+2 upkeep"),
    (True, True): Option("edge-adventure", "At the edge, after an adventure", "+3 upkeep"),
}
"""The answers to `from_edge` and `significant` as one list, which spares the dashboard a prompt."""
LEAD_UP: Choice[tuple[bool, bool]] = Choice(
    "start",
    "How does it start? An adventure counts if the ship mattered in it.",
    LEAD_UPS,
    show=LEAD_UPS.__getitem__,
)
WATER = YesNo("water", "On water?", quiet=True)


def _stranded(game: Game, ship: Ship) -> str | None:
    sheet = Sheet.of(ship)
    if sheet.wrecked:
        return f"{ship.name} is a wreck."
    return f"{ship.name} has no engines." if sheet.adrift else None


def _lost(game: Game, ship: Ship) -> str | None:
    red = f"{ship.name} cannot navigate with All Systems Red." if Sheet.of(ship).crashed else None
    return _stranded(game, ship) or red


def _no_star_drive(game: Game, ship: Ship) -> str | None:
    return lacks("llewellyn-drive")(game, ship) or _lost(game, ship)


def _fly(table: Table, ship: Ship, hours: float) -> None:
    sheet = Sheet.of(ship)
    if sheet.stealth:
        table.warn("Lighting the drive ends the stealth of {ship}.", ship=ship)
    sheet.stealth = sheet.coasting = False
    if sheet.feels(Kind.LIFE_SUPPORT) is Severity.MINOR:
        for person in map(Person.of, ship.crew):
            if "Pounding Head" not in person.conditions:
                person.conditions.append("Pounding Head")
        table.warn("The stale air on {ship} gives everyone Pounding Head.", ship=ship)
    elif sheet.feels(Kind.LIFE_SUPPORT) is Severity.MAJOR:
        table.warn("{ship} is on backup air, which lasts only a few hours.", ship=ship)
    table.pass_time(hours)
    end_scene(table)


@action("travel local", Topic.TRAVEL, asks=[HOURS], key=Key.TRAVEL, forbidden=_stranded)
def travel_locally(table: Table, ship: Ship) -> None:
    """Fly within a region, which is free."""
    hours = table.ask(HOURS)
    table.say("{ship} makes a local trip of {time}.", ship=ship, time=duration(hours))
    _fly(table, ship, hours)


def _limping(sheet: Sheet) -> bool:
    return sheet.disabled or sheet.out_of_fuel


def _check_limp(table: Table, ship: Ship, days: float) -> None:
    """Four weeks pass for a month."""
    if days < 4 * WEEK:
        plight = "Disabled" if Sheet.of(ship).disabled else "out of fuel"
        table.forbid(f"{ship.name} is {plight}, so crossing the system takes at least a month.")


@action(
    "travel interplanetary",
    Topic.TRAVEL,
    asks=[DAYS],
    also=[VICTIM],
    key=Key.TRAVEL,
    forbidden=_lost,
)
def travel_between_planets(table: Table, ship: Ship) -> None:
    """Fly to a planet or the edge, for 1 upkeep."""
    limping = _limping(Sheet.of(ship))
    guide = "Limping, allow at least 30." if limping else "Seldom more than 7."
    days = table.ask(DAYS, default=MONTH if limping else WEEK, prompt=f"How many days? {guide}")
    if limping:
        _check_limp(table, ship, days)
    table.say("{ship} crosses the system in {time}.", ship=ship, time=duration(days * 24))
    _fly(table, ship, days * 24)
    gain_upkeep(table, ship, ("The trip", 1))


def _possible_starts(table: Table) -> list[tuple[bool, bool]]:
    """Those that agree with what the command has already said."""
    edge, part = (
        [table.ask(question)] if table.given(question) else [False, True]
        for question in (FROM_EDGE, SIGNIFICANT)
    )
    return list(product(edge, part))


@action(
    "travel interstellar",
    Topic.TRAVEL,
    asks=[PARSECS, DAYS, FROM_EDGE, SIGNIFICANT],
    also=[LEAD_UP, INTEREST, CUT_OFF, VICTIM],
    key=Key.TRAVEL,
    forbidden=_no_star_drive,
)
def travel_between_stars(table: Table, ship: Ship) -> None:
    """Cross to another star, and enter downtime.

    The ship comes out at the far system's edge, so flying on to a planet is another trip.
    """
    sheet = Sheet.of(ship)
    parsecs = table.ask(PARSECS)
    fuel = ceil(parsecs / PARSECS_A_UNIT)
    if fuel > sheet.warp_fuel:
        table.forbid(f"That takes {fuel} warp fuel, and {ship.name} has {sheet.warp_fuel}.")
    starts = _possible_starts(table)
    limp = MONTH if _limping(sheet) and not starts[0][0] else 0
    guide = "Limping to the edge takes 30." if limp else "A week to months."
    days = table.ask(DAYS, default=2 * WEEK + limp, prompt=f"How many days in all? {guide}")
    from_edge, significant = table.ask(LEAD_UP, among=starts, default=starts[0])
    if _limping(sheet) and not from_edge:
        _check_limp(table, ship, days)
    sheet.warp_fuel = max(0, sheet.warp_fuel - fuel)
    text = "{ship} crosses {far} in {time}, on {fuel} warp fuel. Downtime begins."
    far, time = count(parsecs, "parsec"), duration(days * 24)
    table.say(text, Tone.STRONG, ship=ship, far=far, time=time, fuel=fuel)
    _fly(table, ship, days * 24)
    gain_upkeep(
        table,
        ship,
        ("The trip to the edge", 0 if from_edge else 1),
        ("Its part in the adventure", 1 if significant else 0),
        ("Otherspace", 2),
    )
    enter_downtime(table, ship, aboard=True)


@action("land", Topic.TRAVEL, asks=[WATER], key=Key.TRAVEL, forbidden=_stranded)
def land(table: Table, ship: Ship) -> None:
    """Enter an atmosphere and land."""
    handling, water = class_of(table, ship).atmosphere, table.ask(WATER)
    if not handling:
        table.forbid(f"{ship.name} is too large for atmosphere, and would break up.")
    if water and (reason := lacks("amphibious")(table, ship)):
        table.forbid(reason)
    text = "{ship} lands on water. {how}" if water else "{ship} lands. {how}"
    table.say(text, ship=ship, how=handling)
    remind(table, ship, "landing")


@action("approach", Topic.TRAVEL, key=Key.TRAVEL)
def approach(table: Table, ship: Ship) -> None:
    """Enter a port's or planet's restricted space."""
    table.say("{ship} enters restricted space.", ship=ship)
    remind(table, ship, "restricted-space")
    if Sheet.of(ship).transponder is Transponder.OFF:
        table.say("Its transponder is off, so the defences take it for a threat.", Tone.BAD)
