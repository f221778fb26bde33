"""Taking damage."""

from collections.abc import Sequence
from enum import IntEnum

from shipboard.api import (
    Choice,
    Duration,
    Key,
    Option,
    Ship,
    Table,
    Tone,
    Topic,
    YesNo,
    action,
    duration,
    when_time_passes,
)
from shipboard_witd.crises import VICTIM, check_for_crisis
from shipboard_witd.sheet import Sheet
from shipboard_witd.upkeep import gain_upkeep


class Level(IntEnum):
    HIT = 1
    IMPAIRED = 2
    DISABLED = 3
    SCUTTLED = 4

    @property
    def risk(self) -> str:
        return ("limited", "standard", "great", "extreme")[self - 1]


class _Risk(Choice[Level]):
    """A level, by its number, its risk or its box."""

    def parse(self, text: str, among: Sequence[Level]) -> Level:
        named = (level for level in among if text.upper() == level.name)
        return next(named, None) or super().parse(text, among)

    def option(self, value: Level) -> Option:
        return Option(str(value.value), value.risk.capitalize(), value.name.capitalize())


class Countdown(Duration):
    """A time that the GM may leave open, which reads as 0."""

    def parse(self, text: str, among: Sequence[float]) -> float:
        return 0 if text.lower() in ("", "open") else super().parse(text, among)

    def option(self, value: float) -> Option:
        return super().option(value) if value else Option("open", "open")


LEVEL = _Risk("level", "How great was the risk?", Level, default=Level.IMPAIRED)
ARMOR = YesNo("armor", "Mark Armor to take one level less?")
COUNTDOWN = Countdown("countdown", "How long have those aboard got?", default=0)
DAMAGE_ASKS = (ARMOR, COUNTDOWN, VICTIM)


@action("damage", Topic.HULL, asks=[LEVEL, ARMOR], also=DAMAGE_ASKS, key=Key.DAMAGE)
def damage(table: Table, ship: Ship) -> None:
    """Take damage of level 1 to 4, then check for a crisis."""
    if table.given(ARMOR) and not Sheet.of(ship).armor_ready and table.ask(ARMOR):
        table.warn("{ship} has no Armor ready.", ship=ship)
    take_damage(table, ship, table.ask(LEVEL))


def take_damage(table: Table, ship: Ship, level: int) -> None:
    sheet = Sheet.of(ship)
    if sheet.scuttled:
        table.say("{ship} is already Scuttled, and takes more.", Tone.BAD, ship=ship)
        set_countdown(table, ship)
        return
    if sheet.armor_ready and table.ask(ARMOR, ship=ship, tactic=lambda: True):
        sheet.armor_marked = True
        level -= 1
        text = "{ship} marks its Armor" + (", and takes one level less." if level else ": no harm.")
        table.say(text, Tone.GOOD, ship=ship)
    dealt = level
    if level == Level.IMPAIRED and sheet.impaired:
        level += 1
    if level == Level.DISABLED and sheet.disabled:
        level += 1
        table.forbid(f"{ship.name} is already Disabled, so this would scuttle it.")
    table.outcome("damage", Level(level).name.capitalize() if level else "None")
    if level == Level.HIT:
        table.announce("{ship} takes a Hit.", Tone.WARN, ship=ship)
        gain_upkeep(table, ship, ("The Hit", 1), checked=True)
    elif level:
        box = Level(level).name.lower()
        setattr(sheet, box, True)
        sheet.patches.pop(box, None)
        text = (
            "{ship} takes {risk} damage"
            + (", which moves up," * (level > dealt))
            + " and is {box}."
        )
        table.announce(text, Tone.BAD, ship=ship, risk=Level(dealt).risk, box=box.capitalize())
    if level == Level.SCUTTLED:
        set_countdown(table, ship)
    elif level:
        check_for_crisis(table, ship)


def set_countdown(table: Table, ship: Ship) -> None:
    sheet = Sheet.of(ship)
    now = sheet.hours_left or 0
    if hours := table.ask(COUNTDOWN, default=now, ship=ship, tactic=lambda: now):
        sheet.hours_left = round(hours, 4)
        table.say("Those aboard have {time}.", Tone.ALARM, time=duration(hours), ship=ship)
    else:
        table.say("Those aboard have between minutes and days.", Tone.ALARM, ship=ship)


@when_time_passes(Topic.HULL)
def run_down(table: Table, before: float, after: float) -> None:
    for ship in table.ships:
        sheet = Sheet.of(ship)
        if sheet.scuttled and sheet.hours_left:
            sheet.hours_left = max(0, round(sheet.hours_left - (after - before), 4))
            if not sheet.hours_left:
                table.say("Time is up for anyone still aboard {ship}.", Tone.ALARM, ship=ship)
