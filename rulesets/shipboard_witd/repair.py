"""The repair clock, and emergency repairs."""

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
    Text,
    Throw,
    Tone,
    Topic,
    action,
    campaign_action,
    count,
    toggle,
)
from shipboard_witd.catalogs import LORE, UPGRADES
from shipboard_witd.crises import end_crisis, trouble
from shipboard_witd.ratings import clock_size, tick_cost
from shipboard_witd.rolls import POOL, Result, character_pool, fortune
from shipboard_witd.sheet import Kind, Severity, Sheet, key_of
from shipboard_witd.wrecks import COUNTDOWN, set_countdown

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
            Fix.DISABLED: "ease Disabled to Impaired",
            Fix.IMPAIRED: "clear Impaired",
            Fix.UPGRADES: "restore all upgrades",
        }[self]


class _TicksOrRoll(Number):
    def parse(self, text: str, among: Sequence[int]) -> int:
        return 0 if text.lower() == "roll" else super().parse(text, among)

    def option(self, value: int) -> Option:
        return super().option(value) if value else Option("roll", "roll")


PROJECT_TICKS = {Result.FAILURE: 1, Result.PARTIAL: 2, Result.SUCCESS: 3, Result.CRITICAL: 5}

BOUGHT = Number("ticks", "Buy how many ticks?", 1, 100)
WORKED = _TicksOrRoll("ticks", "How many ticks? Or roll (stand-in dice).", 1, 100, default=0)
FIX: Choice[Fix] = Choice(
    "fix", "The clock is full. Pick one:", Fix, show=lambda fix: Option(fix, fix.label)
)
TARGET: Choice[str] = Choice(
    "target", "What is patched?", lambda game, ship: _patchable(game, ship)
)
NOTE = Text("note", "How, and how well?", rest=True)


def project_ticks(throw: Throw) -> int:
    return PROJECT_TICKS[fortune(throw)]


def fixes(game: Game, sheet: Sheet) -> list[Fix]:
    """What a full clock could pick, most pressing first. A malfunction ends with its crisis."""
    passing = sheet.troubled if sheet.crises.upgrade is Severity.MINOR else None
    broken = any(not part.working and key_of(part) != passing for part in sheet.upgrades)
    needed = {
        Fix.DISABLED: sheet.disabled,
        Fix.IMPAIRED: sheet.impaired,
        Fix.UPGRADES: broken and not CLOCK_RESTORES_UPGRADES(game),
    }
    return [fix for fix in Fix if needed[fix]]


def is_broken(sheet: Sheet) -> bool:
    upgrades = any(not part.working for part in sheet.upgrades)
    return sheet.impaired or sheet.disabled or upgrades or bool(sheet.crises.active())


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
    to_fill = clock_size(table, ship) - sheet.repair.ticks - _bonus(sheet)
    likely = max(1, min(to_fill, table.campaign.money // each) if each else to_fill)
    prompt = f"Buy how many ticks, at {table.money(each)} each?"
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
    """Tick the repair clock for a downtime action, a favour, a lead or an adventure."""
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
        table.say("All is mended, so {left} of those went unused.", Tone.DIM, left=left)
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
        sheet.disabled, sheet.impaired = False, True
        sheet.patches.pop("disabled", None)
        table.say("{ship} is no longer Disabled, only Impaired.", Tone.GOOD, ship=ship)
    elif fix is Fix.IMPAIRED:
        sheet.impaired = False
        sheet.patches.pop("impaired", None)
        table.say("{ship} is no longer Impaired.", Tone.GOOD, ship=ship)
        if sheet.disabled:
            table.warn("It is still Disabled, and easing that will mark Impaired again.")
    broken = [part for part in sheet.upgrades if not part.working]
    if broken and (fix is Fix.UPGRADES or CLOCK_RESTORES_UPGRADES(table)):
        for part in broken:
            part.condition = Condition.WORKING
            sheet.patches.pop(key_of(part), None)
        table.say("Every upgrade on {ship} works again.", Tone.GOOD, ship=ship)


def _patchable(game: Game, ship: Ship) -> dict[str, str]:
    """Each key of `patches` that would mean something, and what to call it."""
    sheet = Sheet.of(ship)
    boxes = ("scuttled", "disabled", "impaired")
    found = {box: box.capitalize() for box in boxes if getattr(sheet, box)}
    for kind in sheet.crises.active():
        if kind is not Kind.UPGRADE:
            found[kind.value] = trouble(game, kind, sheet.crises[kind]).name
    broken = (part for part in sheet.upgrades if not part.working)
    return found | {key_of(part): UPGRADES.title(game, part) for part in broken}


def _nothing_to_patch(game: Game, ship: Ship) -> str | None:
    return None if _patchable(game, ship) else f"{ship.name} has nothing to patch."


@action(
    "repair patch",
    Topic.REPAIR,
    asks=[TARGET, NOTE],
    also=[COUNTDOWN],
    key=Key.REPAIR,
    impossible=_nothing_to_patch,
)
def patch(table: Table, ship: Ship) -> None:
    """Make an emergency repair, which holds until the scene ends.

    It revives an upgrade, suspends a crisis or a damage box, or buys a Scuttled ship time.
    """
    names = _patchable(table, ship)
    target = table.ask(TARGET, show=lambda key: Option(key, names[key]))
    if target == "scuttled":
        table.say("The crew buys {ship} more time.", ship=ship)
        set_countdown(table, ship)
        return
    note = Sheet.of(ship).patches[target] = table.ask(NOTE)
    text = "{ship}: {what} is patched for this scene" + (" ({note})." if note else ".")
    table.say(text, Tone.GOOD, ship=ship, what=names[target], note=note)


def end_scene(table: Table) -> None:
    """Patches give out, and railguns have had time to charge."""
    for ship in table.ships:
        Sheet.of(ship).railgun_charged = True
        if patches := Sheet.of(ship).patches:
            patches.clear()
            table.warn("The emergency repairs on {ship} give out.", ship=ship)


@campaign_action("scene", Topic.REPAIR)
def scene(table: Table) -> None:
    """End the scene, and every emergency repair with it."""
    table.say("The scene ends.")
    end_scene(table)
