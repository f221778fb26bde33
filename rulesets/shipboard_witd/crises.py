"""The crisis check, the crisis table, and dealing with what it brings."""

from enum import StrEnum

from shipboard.api import (
    Choice,
    Component,
    Condition,
    Game,
    Key,
    Option,
    Pool,
    Ship,
    Table,
    Throw,
    Tone,
    Topic,
    action,
    dice,
    toggle,
    total,
)
from shipboard_witd.catalogs import CRISES, UPGRADES, Trouble
from shipboard_witd.rolls import d6s, fortune
from shipboard_witd.sheet import Fate, Kind, Severity, Sheet, key_of

CRISIS_AT_ZERO_UPKEEP = toggle(
    "crisis_at_zero_upkeep", "With no upkeep, check for a crisis on the lower of two dice?"
)


class Check(StrEnum):
    NONE = "no crisis"
    MINOR = "minor"
    MAJOR = "major"
    TWO = "two major"


class Remedy(StrEnum):
    FIXED = "fixed"
    EASED = "eased"
    PARTLY = "partly"
    LOCALLY = "locally"
    PARTS = "parts"
    CANNIBALISE = "cannibalise"
    DAYS = "days"
    INOPERABLE = "inoperable"
    DESTROYED = "destroyed"


_REMEDIES = {
    Remedy.FIXED: "it is over",
    Remedy.EASED: "it is one step less severe",
    Remedy.PARTLY: "it only half works",
    Remedy.LOCALLY: "it works in only part of the ship",
    Remedy.PARTS: "it needs parts",
    Remedy.CANNIBALISE: "something else must be stripped for it",
    Remedy.DAYS: "it will take days",
    Remedy.INOPERABLE: "the ship is inoperable",
    Remedy.DESTROYED: "the ship is destroyed",
}

KIND: Choice[Kind] = Choice("kind", "Which crisis?", Kind)
SEVERITY = Choice("severity", "How bad?", [Severity.MINOR, Severity.MAJOR], default=Severity.MINOR)
REMEDY = Choice(
    "result",
    "How does it go?",
    Remedy,
    default=Remedy.FIXED,
    show=lambda remedy: Option(remedy, remedy.capitalize(), _REMEDIES[remedy]),
)
VICTIM: Choice[Component | None] = Choice("upgrade", "Which upgrade fails?", default=None)


def read_check(throw: Throw) -> Check:
    return list(Check)[fortune(throw).rank]


def read_kind(throw: Throw) -> Kind:
    return list(Kind)[throw.high - 1]


def trouble(game: Game, kind: Kind, severity: Severity) -> Trouble:
    row = CRISES.get(game, kind)
    return row.minor if severity is Severity.MINOR else row.major


def show_part(game: Game, part: Component | None) -> Option:
    if part is None:
        return Option("random", "Roll for it")
    return Option(key_of(part), UPGRADES.title(game, part), text=UPGRADES.get(game, part.kind).text)


def crisis_pool(game: Game, ship: Ship, upkeep: int) -> Pool | None:
    """The dice for a check at that upkeep, or None if there is no check."""
    clunker = int(Sheet.of(ship).flaw == "clunker")
    if upkeep + clunker or CRISIS_AT_ZERO_UPKEEP(game):
        return d6s(("upkeep", upkeep), ("Clunker", clunker))
    return None


def check_for_crisis(table: Table, ship: Ship) -> None:
    pool = crisis_pool(table, ship, Sheet.of(ship).upkeep)
    check = table.roll("crisis check", pool, read_check, ship=ship) if pool else Check.NONE
    table.outcome("crisis", check)
    if check is Check.NONE:
        text = "{ship} holds together." if pool else "With no upkeep, {ship} risks no crisis."
        table.say(text, Tone.GOOD, ship=ship)
    else:
        severity = Severity.MINOR if check is Check.MINOR else Severity.MAJOR
        suffer_crises(table, ship, severity, 2 if check is Check.TWO else 1)


def suffer_crises(table: Table, ship: Ship, severity: Severity, number: int = 1) -> None:
    for kind in [_roll_kind(table, ship) for _ in range(number)]:
        begin_crisis(table, ship, kind, severity)


def _roll_kind(table: Table, ship: Ship) -> Kind:
    sheet = Sheet.of(ship)
    breakable = _troubled(sheet) or any(part.working for part in sheet.upgrades)
    while True:
        kind = table.roll("crisis table", dice(1, 6), read_kind, ship=ship, follows=True)
        if breakable or kind is not Kind.UPGRADE:
            return kind
        table.say("{ship} has no upgrade left to fail, so roll again.", Tone.DIM, ship=ship)


def _troubled(sheet: Sheet) -> Component | None:
    if sheet.crises.upgrade is Severity.NONE:
        return None
    return next((part for part in sheet.upgrades if key_of(part) == sheet.troubled), None)


def begin_crisis(table: Table, ship: Ship, kind: Kind, severity: Severity) -> None:
    """A repeat turns a minor crisis major, and a major one catastrophic."""
    sheet = Sheet.of(ship)
    if (before := sheet.crises[kind]) is not Severity.NONE:
        severity = Severity.MAJOR if before is Severity.MINOR else Severity.CATASTROPHIC
    name = trouble(table, kind, severity).name
    if kind is Kind.UPGRADE and (part := _troubled(sheet) or _pick_victim(table, ship)):
        part.condition = Condition.FAULTY if severity is Severity.MINOR else Condition.DISABLED
        sheet.troubled = key_of(part)
        sheet.patches.pop(key_of(part), None)
        name += f" ({UPGRADES.title(table, part)})"
    sheet.crises[kind] = severity
    sheet.patches.pop(kind, None)
    if severity is Severity.CATASTROPHIC:
        text = "CATASTROPHE on {ship}: {name}. Deal with it now, or the ship is lost."
        table.say(text, Tone.ALARM, ship=ship, name=name)
    else:
        tone = Tone.WARN if severity is Severity.MINOR else Tone.BAD
        text = "{ship}: {name}, " + ("" if before is Severity.NONE else "now ") + "{rank}. {effect}"
        effect = trouble(table, kind, severity).effect
        table.say(text, tone, ship=ship, name=name, rank=severity, effect=effect)


def _pick_victim(table: Table, ship: Ship) -> Component | None:
    parts = [part for part in Sheet.of(ship).upgrades if part.working]
    if len(parts) < 2:
        return parts[0] if parts else None
    chosen = table.ask(
        VICTIM,
        among=[None, *parts],
        show=lambda part: show_part(table, part),
        ship=ship,
        tactic=lambda: None,
    )
    pool = dice(1, len(parts))
    return chosen or parts[table.roll("which upgrade", pool, total, ship=ship, follows=True) - 1]


def lower_crisis(sheet: Sheet, kind: Kind, severity: Severity = Severity.NONE) -> None:
    """A malfunction ends with its crisis, but a disabled upgrade needs restoring."""
    if severity is Severity.NONE:
        sheet.patches.pop(kind, None)
        if kind is Kind.UPGRADE:
            if (part := _troubled(sheet)) and part.condition is Condition.FAULTY:
                part.condition = Condition.WORKING
            sheet.troubled = ""
    sheet.crises[kind] = severity


@action("crisis check", Topic.HULL, also=[VICTIM])
def check(table: Table, ship: Ship) -> None:
    """Check for a crisis without taking damage."""
    check_for_crisis(table, ship)


@action("crisis add", Topic.HULL, asks=[KIND, SEVERITY, VICTIM])
def add_crisis(table: Table, ship: Ship) -> None:
    """Start a crisis of your choosing."""
    begin_crisis(table, ship, table.ask(KIND), table.ask(SEVERITY))


def _no_crisis(game: Game, ship: Ship) -> str | None:
    return None if Sheet.of(ship).crises.active() else f"{ship.name} has no crisis."


@action("crisis fix", Topic.HULL, asks=[KIND, REMEDY], key=Key.FIX, impossible=_no_crisis)
def fix_crisis(table: Table, ship: Ship) -> None:
    """Enter how an attempt on a crisis went, or rule on a catastrophe."""
    sheet = Sheet.of(ship)

    def show(kind: Kind) -> Option:
        now = trouble(table, kind, sheet.crises[kind])
        return Option(kind, now.name, sheet.crises[kind], now.effect)

    active = sheet.crises.active()
    kind = table.ask(KIND, among=active, show=show)
    severity = sheet.crises[kind]
    now = trouble(table, kind, severity)
    dire = severity is Severity.CATASTROPHIC
    unfit = [] if dire else [Remedy.INOPERABLE, Remedy.DESTROYED]
    unfit += [Remedy.EASED] * (severity is Severity.MINOR)
    remedy = table.ask(
        REMEDY,
        among=[remedy for remedy in Remedy if remedy not in unfit],
        default=Remedy.EASED if dire else Remedy.FIXED,
        prompt=f"{now.name}: how does it go?",
    )
    mended = remedy in (Remedy.FIXED, Remedy.EASED)
    if mended and now.needs and not (dire and remedy is Remedy.EASED):
        table.forbid(f"{now.name} lasts until {now.needs}.")
        if kind is Kind.UPGRADE and (part := _troubled(sheet)):
            part.condition = Condition.FAULTY
    if mended:
        lower_crisis(sheet, kind, list(Severity)[(severity.rank - 1) * (remedy is Remedy.EASED)])
    elif remedy in (Remedy.INOPERABLE, Remedy.DESTROYED):
        sheet.fate = Fate(remedy.value)
    tone = Tone.GOOD if mended else Tone.WARN
    table.say("{name} on {ship}: {how}.", tone, name=now.name, ship=ship, how=_REMEDIES[remedy])
