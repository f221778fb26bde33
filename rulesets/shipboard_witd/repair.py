"""The repair clock."""

from collections.abc import Sequence
from enum import StrEnum

from shipboard.api import (
    Choice,
    Condition,
    Game,
    Key,
    Number,
    Option,
    Ship,
    Table,
    Throw,
    Tone,
    Topic,
    action,
    count,
    toggle,
)
from shipboard_witd.catalogs import LORE
from shipboard_witd.crises import end_crisis
from shipboard_witd.ratings import clock_size, tick_cost
from shipboard_witd.rolls import POOL, Result, character_pool, fortune
from shipboard_witd.sheet import Severity, Sheet, key_of

CLOCK_RESTORES_UPGRADES = toggle(
    "clock_restores_upgrades", "Does a full repair clock restore upgrades as well as its one pick?"
)


class Fix(StrEnum):
    DISABLED = "disabled"
    IMPAIRED = "impaired"
    UPGRADES = "upgrades"

    @property
    def label(self) -> str:
        return {
            Fix.DISABLED: "ease Disabled",
            Fix.IMPAIRED: "clear Impaired",
            Fix.UPGRADES: "restore all upgrades",
        }[self]


class _TicksOrRoll(Number):
    def parse(self, text: str, among: Sequence[int]) -> int:
        return 0 if text.lower() == "roll" else super().parse(text, among)

    def option(self, value: int) -> Option:
        return super().option(value) if value else Option("roll", "roll")


PROJECT_TICKS = {Result.FAILURE: 1, Result.PARTIAL: 2, Result.SUCCESS: 3, Result.CRITICAL: 5}

BOUGHT = Number("ticks", "Buy how many ticks?", 1)
WORKED = _TicksOrRoll("ticks", "How many ticks? Or roll (stand-in dice).", 1, default=0)
FIX: Choice[Fix] = Choice(
    "fix",
    "The clock is full. Pick one:",
    Fix,
    show=lambda fix: Option(fix, fix.label + " to Impaired" * (fix is Fix.DISABLED)),
)


def project_ticks(throw: Throw) -> int:
    return PROJECT_TICKS[fortune(throw)]


def fixes(game: Game, sheet: Sheet) -> list[Fix]:
    """What a full clock could pick, most pressing first. A malfunction ends with its crisis."""
    passing = sheet.troubled if sheet.crises.upgrade is Severity.MINOR else None
    broken = any(key_of(part) != passing for part in sheet.broken)
    needed = {
        Fix.DISABLED: sheet.disabled,
        Fix.IMPAIRED: sheet.impaired,
        Fix.UPGRADES: broken and not CLOCK_RESTORES_UPGRADES(game),
    }
    return [fix for fix in Fix if needed[fix]]


def is_broken(sheet: Sheet) -> bool:
    return bool(sheet.impaired or sheet.disabled or sheet.broken or sheet.crises.active())


def no_repair(game: Game, ship: Ship) -> str | None:
    sheet = Sheet.of(ship)
    if sheet.wrecked:
        return LORE.get(game, "salvage").text
    return None if is_broken(sheet) else f"{ship.name} has nothing to repair."


def _bonus(sheet: Sheet) -> int:
    """One for each repair action, however many ticks it brings."""
    return 1 if sheet.edge == "ship-of-theseus" else 0


@action("repair pay", Topic.REPAIR, asks=[BOUGHT, FIX], key=Key.REPAIR, forbidden=no_repair)
def pay_for_repairs(table: Table, ship: Ship) -> None:
    """At a port or yard, buy ticks of the repair clock.

    Ticks that would be wasted are not charged for.
    """
    sheet, each = Sheet.of(ship), tick_cost(table, ship)
    to_fill = max(1, clock_size(table, ship) - sheet.repair.ticks - _bonus(sheet))
    likely = max(1, min(to_fill, table.campaign.money // each) if each else to_fill)
    prompt = f"Buy how many ticks, at {table.money(each)} each? {to_fill} would fill the clock."
    used = _tick(table, ship, table.ask(BOUGHT, default=likely, prompt=prompt))
    table.pay(used * each, "repairing {ship}", ship=ship)


@action(
    "repair work",
    Topic.REPAIR,
    asks=[WORKED, FIX],
    also=[POOL],
    key=Key.REPAIR,
    forbidden=no_repair,
)
def work_on_repairs(table: Table, ship: Ship) -> None:
    """Tick the repair clock without paying.

    Use it for a downtime action, a favour, a lead or an adventure.
    """
    ticks = table.ask(WORKED)
    ticks = ticks or table.roll("ticks of work", character_pool(table, ship), project_ticks)
    _tick(table, ship, ticks)


def _tick(table: Table, ship: Ship, ticks: int) -> int:
    """Tick the clock, filling it as often as there is need. Returns how many ticks were of use."""
    sheet, size = Sheet.of(ship), max(1, clock_size(table, ship))
    bonus = _bonus(sheet)
    left = ticks + bonus
    text = "{ship} gains {ticks} of repair."
    if bonus:
        text = "{ship} gains {ticks} of repair, and 1 for Ship of Theseus."
    table.say(text, ship=ship, ticks=count(ticks, "tick"))
    while left:
        taken = min(left, size - sheet.repair.ticks)
        sheet.repair.ticks += taken
        left -= taken
        if sheet.repair.ticks == size:
            _fill(table, ship)
            if not is_broken(sheet):
                break
    if left:
        table.say("All is mended, with {left} to spare.", Tone.DIM, left=count(left, "tick"))
    elif sheet.repair.ticks:
        table.say("The clock stands at {now} of {size}.", now=sheet.repair.ticks, size=size)
    return max(1, ticks - left)


def _fill(table: Table, ship: Ship) -> None:
    sheet = Sheet.of(ship)
    sheet.repair.ticks = 0
    picks, crises = fixes(table, sheet), sheet.crises.active()
    for kind in crises:
        end_crisis(sheet, kind)
    table.say(
        "The clock fills, and every crisis ends." if crises else "The clock fills.", Tone.GOOD
    )
    fix = table.ask(FIX, among=picks, default=picks[0], ship=ship) if picks else None
    if fix is Fix.DISABLED:
        sheet.set_box("disabled", marked=False)
        sheet.impaired = True
        table.say("{ship} is no longer Disabled, only Impaired.", Tone.GOOD, ship=ship)
    elif fix is Fix.IMPAIRED:
        sheet.set_box("impaired", marked=False)
        table.say("{ship} is no longer Impaired.", Tone.GOOD, ship=ship)
        if sheet.disabled:
            table.warn("It is still Disabled, and easing that will mark Impaired again.")
    if sheet.broken and (fix is Fix.UPGRADES or CLOCK_RESTORES_UPGRADES(table)):
        for part in sheet.broken:
            sheet.set_condition(part, Condition.WORKING)
        table.say("Every upgrade on {ship} works again.", Tone.GOOD, ship=ship)
