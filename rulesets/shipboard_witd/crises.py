"""The crisis check and the crisis table."""

from enum import StrEnum

from shipboard.api import (
    Choice,
    Component,
    Condition,
    Game,
    Option,
    Pool,
    Ship,
    Table,
    Throw,
    Tone,
    Topic,
    action,
    dice,
    option_for,
    toggle,
)
from shipboard_witd.catalogs import CRISES, UPGRADES, Trouble
from shipboard_witd.rolls import Result, d6s, fortune, one_of, told_apart
from shipboard_witd.sheet import Kind, Severity, Sheet, key_of

CRISIS_AT_ZERO_UPKEEP = toggle(
    "crisis_at_zero_upkeep", "With no upkeep, check for a crisis on the lower of two dice?"
)


class Check(StrEnum):
    NONE = "no crisis"
    MINOR = "minor"
    MAJOR = "major"
    TWO = "two major"


CHECKS = {
    Result.FAILURE: Check.NONE,
    Result.PARTIAL: Check.MINOR,
    Result.SUCCESS: Check.MAJOR,
    Result.CRITICAL: Check.TWO,
}
_ROWS = {kind.words: kind for kind in Kind}

KIND: Choice[Kind] = Choice("kind", "Which crisis?", Kind)
SEVERITY = Choice("severity", "How bad?", [Severity.MINOR, Severity.MAJOR], default=Severity.MINOR)
VICTIM: Choice[str] = Choice("upgrade", "Which upgrade fails?", default="random")


def read_check(throw: Throw) -> Check:
    return CHECKS[fortune(throw)]


def trouble(game: Game, kind: Kind, severity: Severity) -> Trouble:
    row = CRISES.get(game, kind)
    return row.minor if severity is Severity.MINOR else row.major


def offer_parts(game: Game, parts: list[Component]) -> dict[str, Option]:
    """A ship's upgrades as the answers to a question, by key."""
    offered = {}
    for part in parts:
        option = option_for(UPGRADES.get(game, part.kind))
        offered[key_of(part)] = option._replace(key=key_of(part), label=UPGRADES.title(game, part))
    return offered


def crisis_pool(game: Game, ship: Ship, upkeep: int) -> Pool | None:
    """The dice for a check at that upkeep, or None if there is no check."""
    clunker = 1 if Sheet.of(ship).flaw == "clunker" else 0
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
    elif check is Check.MINOR:
        suffer_crises(table, ship, Severity.MINOR)
    elif check is Check.MAJOR:
        suffer_crises(table, ship, Severity.MAJOR)
    else:
        suffer_crises(table, ship, Severity.MAJOR, number=2)


def suffer_crises(table: Table, ship: Ship, severity: Severity, number: int = 1) -> None:
    for kind in [_roll_kind(table, ship) for _ in range(number)]:
        begin_crisis(table, ship, kind, severity)


def _roll_kind(table: Table, ship: Ship) -> Kind:
    sheet = Sheet.of(ship)
    repeat = sheet.crises.upgrade is not Severity.NONE
    breakable = repeat or any(part.working for part in sheet.upgrades)
    while True:
        row = table.roll("crisis table", dice(1, 6), one_of(*_ROWS), ship=ship, follows=True)
        kind = _ROWS[row]
        if breakable or kind is not Kind.UPGRADE:
            return kind
        table.say("{ship} has no upgrade left to fail, so roll again.", Tone.DIM, ship=ship)


def troubled_part(sheet: Sheet) -> Component | None:
    """The upgrade that the present upgrade crisis is about. Any repeat falls on it too."""
    if sheet.crises.upgrade is Severity.NONE:
        return None
    return next((part for part in sheet.upgrades if key_of(part) == sheet.troubled), None)


def begin_crisis(table: Table, ship: Ship, kind: Kind, severity: Severity) -> None:
    """A repeat turns a minor crisis major, and a major one catastrophic."""
    sheet = Sheet.of(ship)
    if (before := sheet.crises[kind]) is not Severity.NONE:
        severity = Severity.MAJOR if before is Severity.MINOR else Severity.CATASTROPHIC
    name = trouble(table, kind, severity).name
    if kind is Kind.UPGRADE and (part := troubled_part(sheet) or _pick_victim(table, ship)):
        minor = severity is Severity.MINOR
        sheet.set_condition(part, Condition.FAULTY if minor else Condition.DISABLED)
        sheet.troubled = key_of(part)
        name += f" ({UPGRADES.title(table, part)})"
    sheet.crises[kind] = severity
    sheet.patches.pop(kind, None)
    if severity is Severity.CATASTROPHIC:
        text = "CATASTROPHE on {ship}: {name}. Deal with it now, or the ship is lost."
        table.say(text, Tone.ALARM, ship=ship, name=name)
    else:
        text = "{ship}: {name}, " + "now " * (before is not Severity.NONE) + "{rank}. {effect}"
        tone = Tone.WARN if severity is Severity.MINOR else Tone.BAD
        effect = trouble(table, kind, severity).effect
        table.say(text, tone, ship=ship, name=name, rank=severity, effect=effect)
    table.point_to_hull(Sheet.ruleset, f"set crises.{kind} none")


def _pick_victim(table: Table, ship: Ship) -> Component | None:
    parts = [part for part in Sheet.of(ship).upgrades if part.working]
    if len(parts) < 2:
        return parts[0] if parts else None
    offered = {"random": Option("random", "Roll for it"), **offer_parts(table, parts)}
    key = table.ask(
        VICTIM,
        among=list(offered),
        show=lambda key: offered[key],
        ship=ship,
        tactic=lambda: "random",
    )
    if key == "random":
        names = told_apart([UPGRADES.title(table, part) for part in parts])
        die = dice(1, len(parts))
        name = table.roll("which upgrade", die, one_of(*names), ship=ship, follows=True)
        return parts[names.index(name)]
    return next(part for part in parts if key_of(part) == key)


def end_crisis(sheet: Sheet, kind: Kind) -> None:
    """A malfunction ends with its crisis, but a disabled upgrade needs restoring."""
    if kind is Kind.UPGRADE:
        if (part := troubled_part(sheet)) and part.condition is Condition.FAULTY:
            sheet.set_condition(part, Condition.WORKING)
        sheet.troubled = ""
    sheet.patches.pop(kind, None)
    sheet.crises[kind] = Severity.NONE


@action("crisis check", Topic.HULL, also=[VICTIM])
def check(table: Table, ship: Ship) -> None:
    """Check for a crisis without taking damage."""
    check_for_crisis(table, ship)


@action("crisis add", Topic.HULL, asks=[KIND, SEVERITY, VICTIM])
def add_crisis(table: Table, ship: Ship) -> None:
    """Start a crisis of your choosing."""
    begin_crisis(table, ship, table.ask(KIND), table.ask(SEVERITY))
