"""Taking damage."""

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


def show_risk(level: Level, detail: str = "") -> Option:
    """A level goes by its number, its risk or its box."""
    return Option(str(level.value), level.risk.capitalize(), detail, aliases=(level.label,))


LEVEL: Choice[Level] = Choice(
    "level",
    "How great was the risk?",
    Level,
    default=Level.IMPAIRED,
    show=lambda level: show_risk(level, level.label),
)
ARMOR = YesNo("armor", "Mark Armor to take one level less?")
DAMAGE_ASKS = (ARMOR, COUNTDOWN, VICTIM)


@action("damage", Topic.HULL, asks=[LEVEL, ARMOR], also=DAMAGE_ASKS, key=Key.DAMAGE)
def damage(table: Table, ship: Ship) -> None:
    """Take damage of level 1 to 4, then check for a crisis."""
    sheet = Sheet.of(ship)
    dealt = table.ask(LEVEL, show=lambda level: show_risk(level, _moved_up(sheet, level).label))
    unarmored = table.given(ARMOR) and not sheet.armor_ready and table.ask(ARMOR)
    take_damage(table, ship, dealt)
    if unarmored:
        table.warn("{ship} had no Armor ready.", ship=ship)


def _moved_up(sheet: Sheet, dealt: int) -> Level:
    """Damage that lands on a marked box moves up to the next."""
    level = Level(dealt)
    if level is Level.IMPAIRED and sheet.impaired:
        level = Level.DISABLED
    if level is Level.DISABLED and sheet.disabled:
        level = Level.SCUTTLED
    return level


def _marks_armor(table: Table, ship: Ship, dealt: int) -> bool:
    """Armor counts before the damage moves up, and is not offered where it would change nothing."""
    sheet = Sheet.of(ship)
    bare = _moved_up(sheet, dealt).label
    armored = _moved_up(sheet, dealt - 1).label if dealt > Level.HIT else "No harm"
    if not sheet.armor_ready or (armored == bare and not table.given(ARMOR)):
        return False
    prompt = f"Mark Armor? With it: {armored}. Without: {bare}."
    return table.ask(ARMOR, prompt=prompt, ship=ship, tactic=lambda: True)


def take_damage(table: Table, ship: Ship, dealt: int) -> None:
    sheet = Sheet.of(ship)
    if sheet.scuttled:
        table.say("{ship} is already Scuttled, and takes more.", Tone.BAD, ship=ship)
        set_countdown(table, ship)
        return

    if _marks_armor(table, ship, dealt):
        sheet.armor_marked = True
        if dealt == Level.HIT:
            table.outcome("damage", "None")
            table.say("{ship} marks its Armor: no harm.", Tone.GOOD, ship=ship)
            return
        dealt -= 1
        table.say("{ship} marks its Armor, and takes one level less.", Tone.GOOD, ship=ship)

    level = _moved_up(sheet, dealt)
    if dealt == Level.IMPAIRED and level is Level.SCUTTLED:
        table.forbid(f"{ship.name} is both Impaired and Disabled, so this would scuttle it.")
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
    Sheet.of(ship).set_box(level.name.lower(), marked=True)
    text = "{ship} takes {risk} damage and is {box}."
    if level > dealt:
        text = "{ship} takes {risk} damage, which moves up, and is {box}."
    table.announce(text, Tone.BAD, ship=ship, risk=dealt.risk, box=level.label)
    table.point_to_hull(Sheet.ruleset, f"set {level.name.lower()} no")
