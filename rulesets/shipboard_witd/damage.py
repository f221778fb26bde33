"""Taking damage."""

from collections.abc import Sequence
from enum import IntEnum

from shipboard.api import Choice, Key, Option, Ship, Table, Tone, Topic, YesNo, action
from shipboard_witd.crises import VICTIM, check_for_crisis
from shipboard_witd.sheet import Sheet
from shipboard_witd.upkeep import gain_upkeep
from shipboard_witd.wrecks import COUNTDOWN, set_countdown


class Level(IntEnum):
    HIT = 1
    IMPAIRED = 2
    DISABLED = 3
    SCUTTLED = 4

    @property
    def risk(self) -> str:
        return {1: "limited", 2: "standard", 3: "great", 4: "extreme"}[self]

    @property
    def label(self) -> str:
        return self.name.capitalize()


class _Risk(Choice[Level]):
    """A level, by its number, its risk or its box."""

    def parse(self, text: str, among: Sequence[Level]) -> Level:
        named = (level for level in among if text.upper() == level.name)
        return next(named, None) or super().parse(text, among)

    def option(self, value: Level) -> Option:
        return Option(str(value.value), value.risk.capitalize(), value.label)


LEVEL = _Risk("level", "How great was the risk?", Level, default=Level.IMPAIRED)
ARMOR = YesNo("armor", "Mark Armor to take one level less?")
DAMAGE_ASKS = (ARMOR, COUNTDOWN, VICTIM)


@action("damage", Topic.HULL, asks=[LEVEL, ARMOR], also=DAMAGE_ASKS, key=Key.DAMAGE)
def damage(table: Table, ship: Ship) -> None:
    """Take damage of level 1 to 4, then check for a crisis."""
    if table.given(ARMOR) and not Sheet.of(ship).armor_ready and table.ask(ARMOR):
        table.warn("{ship} has no Armor ready.", ship=ship)
    take_damage(table, ship, table.ask(LEVEL))


def take_damage(table: Table, ship: Ship, dealt: int) -> None:
    sheet = Sheet.of(ship)
    if sheet.scuttled:
        table.say("{ship} is already Scuttled, and takes more.", Tone.BAD, ship=ship)
        set_countdown(table, ship)
        return

    # Armor counts before the damage moves up.
    if sheet.armor_ready and table.ask(ARMOR, ship=ship, tactic=lambda: True):
        sheet.armor_marked = True
        if dealt == Level.HIT:
            table.outcome("damage", "None")
            table.say("{ship} marks its Armor: no harm.", Tone.GOOD, ship=ship)
            return
        dealt -= 1
        table.say("{ship} marks its Armor, and takes one level less.", Tone.GOOD, ship=ship)

    level = Level(dealt)
    if level is Level.IMPAIRED and sheet.impaired:
        level = Level.DISABLED
    if level is Level.DISABLED and sheet.disabled:
        table.forbid(f"{ship.name} is already Disabled, so this would scuttle it.")
        level = Level.SCUTTLED
    table.outcome("damage", level.label)

    if level is Level.HIT:
        table.announce("{ship} takes a Hit.", Tone.WARN, ship=ship)
        gain_upkeep(table, ship, ("The Hit", 1), checked=True)
    else:
        _mark_box(table, ship, level, Level(dealt))

    if level is Level.SCUTTLED:
        set_countdown(table, ship)
    else:
        check_for_crisis(table, ship)


def _mark_box(table: Table, ship: Ship, level: Level, dealt: Level) -> None:
    sheet, box = Sheet.of(ship), level.name.lower()
    setattr(sheet, box, True)
    sheet.patches.pop(box, None)
    text = "{ship} takes {risk} damage and is {box}."
    if level > dealt:
        text = "{ship} takes {risk} damage, which moves up, and is {box}."
    table.announce(text, Tone.BAD, ship=ship, risk=dealt.risk, box=level.label)
