"""Upkeep: gaining it, and clearing it at a port."""

from shipboard.api import Key, Ship, Table, Text, Tone, Topic, action, toggle
from shipboard_witd.crises import VICTIM, check_for_crisis, end_crisis
from shipboard_witd.ratings import service_cost
from shipboard_witd.sheet import MAX_UPKEEP, Kind, Severity, Sheet

UPKEEP_OVERFLOW = toggle("upkeep_overflow", "Does upkeep past 4 force a crisis check?")

REASON = Text("reason", "From what?", quiet=True, rest=True)


def gain_upkeep(table: Table, ship: Ship, *sources: tuple[str, int], checked: bool = False) -> None:
    """Add each source's points in turn. `checked` says that a crisis check follows anyway."""
    sheet = Sheet.of(ship)
    lost = 0
    for reason, points in sources:
        old = sheet.upkeep
        sheet.upkeep = min(MAX_UPKEEP, old + points)
        over = old + points - sheet.upkeep
        lost += over
        text = "{reason}: upkeep {old} → {new}."
        if old == MAX_UPKEEP:
            text = "{reason}: upkeep stays at {new}, and {over} past the limit is lost."
        elif over:
            text = "{reason}: upkeep {old} → {new}, and {over} past the limit is lost."
        if points:
            table.say(text, reason=reason, old=old, new=sheet.upkeep, over=over, ship=ship)
    if lost and not checked and UPKEEP_OVERFLOW(table):
        check_for_crisis(table, ship)


@action("strain", Topic.UPKEEP, asks=[REASON], also=[VICTIM])
def strain(table: Table, ship: Ship) -> None:
    """Add 1 upkeep for wasted supplies or overworked systems."""
    gain_upkeep(table, ship, (table.ask(REASON) or "Strain", 1))


@action("service", Topic.UPKEEP, key=Key.SERVICE)
def service(table: Table, ship: Ship) -> None:
    """At a port, pay to clear all upkeep.

    It also readies Armor and ends Struggling Life Support.
    """
    sheet = Sheet.of(ship)
    table.say("{ship} is serviced: upkeep {old} → 0.", Tone.GOOD, ship=ship, old=sheet.upkeep)
    table.pay(service_cost(table, ship), "servicing {ship}", ship=ship)
    sheet.upkeep = 0
    sheet.out_of_fuel = False
    if sheet.armor_marked:
        sheet.armor_marked = False
        table.say("Its Armor is ready again.", Tone.GOOD)
    if sheet.crises.life_support is Severity.MINOR:
        end_crisis(sheet, Kind.LIFE_SUPPORT)
        table.say("Its life support runs clean again.", Tone.GOOD)
