"""Dealing with a crisis."""

from enum import StrEnum

from shipboard.api import Choice, Condition, Game, Key, Option, Ship, Table, Tone, Topic, action
from shipboard_witd.crises import KIND, end_crisis, trouble, troubled_part
from shipboard_witd.sheet import Fate, Kind, Severity, Sheet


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
    Remedy.LOCALLY: "some sections go without",
    Remedy.PARTS: "it needs parts",
    Remedy.CANNIBALISE: "something else must be stripped for it",
    Remedy.DAYS: "it will take days",
    Remedy.INOPERABLE: "the ship is inoperable",
    Remedy.DESTROYED: "the ship is destroyed",
}
_FATES = {Remedy.INOPERABLE: Fate.INOPERABLE, Remedy.DESTROYED: Fate.DESTROYED}

REMEDY = Choice(
    "result",
    "How does it go?",
    Remedy,
    default=Remedy.FIXED,
    show=lambda remedy: Option(remedy, remedy.capitalize(), _REMEDIES[remedy]),
)


def _no_crisis(game: Game, ship: Ship) -> str | None:
    return None if Sheet.of(ship).crises.active() else f"{ship.name} has no crisis."


def _ask_remedy(table: Table, name: str, severity: Severity) -> Remedy:
    """Only a catastrophe can wreck the ship, and a minor crisis cannot be eased."""
    prompt = f"{name}: how does it go?"
    if severity is Severity.CATASTROPHIC:
        return table.ask(REMEDY, default=Remedy.EASED, prompt=prompt)
    among = [remedy for remedy in Remedy if remedy not in _FATES]
    if severity is Severity.MINOR:
        among.remove(Remedy.EASED)
    return table.ask(REMEDY, among=among, prompt=prompt)


@action("crisis fix", Topic.HULL, asks=[KIND, REMEDY], key=Key.FIX, impossible=_no_crisis)
def fix_crisis(table: Table, ship: Ship) -> None:
    """Enter how an attempt on a crisis went, or rule on a catastrophe."""
    sheet = Sheet.of(ship)

    def show(kind: Kind) -> Option:
        now = trouble(table, kind, sheet.crises[kind])
        return Option(kind, now.name, sheet.crises[kind], now.effect)

    kind = table.ask(KIND, among=sheet.crises.active(), show=show)
    severity = sheet.crises[kind]
    now = trouble(table, kind, severity)
    remedy = _ask_remedy(table, now.name, severity)
    mended = remedy in (Remedy.FIXED, Remedy.EASED)
    if remedy is Remedy.EASED and severity is Severity.CATASTROPHIC:
        sheet.crises[kind] = Severity.MAJOR
    elif mended:
        if now.needs:
            table.forbid(f"{now.name} lasts until {now.needs}.")
        if kind is Kind.UPGRADE and (part := troubled_part(sheet)):
            part.condition = Condition.FAULTY
        if remedy is Remedy.EASED:
            sheet.crises[kind] = Severity.MINOR
        else:
            end_crisis(sheet, kind)
    elif remedy in _FATES:
        sheet.fate = _FATES[remedy]
    tone = Tone.GOOD if mended else Tone.WARN
    table.say("{name} on {ship}: {how}.", tone, name=now.name, ship=ship, how=_REMEDIES[remedy])
