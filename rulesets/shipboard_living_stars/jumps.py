"""Jumping between stars: who can, and the two calendars that it leaves."""

from shipboard.api import Choice, Ship, Table, Tone, Topic, YesNo, action, when_time_passes
from shipboard_living_stars.catalogs import Jumps
from shipboard_living_stars.craft import craft_of
from shipboard_living_stars.sheet import Sheet

DILATION = 7
"""Hours outside for each hour in jump."""

GATE = YesNo("gate", "Is there a gate?", default=True, quiet=True)
CARRIED = YesNo("carried", "Does a larger craft carry it?", quiet=True)
POWER = Choice("state", "Power the machines up or down?", ["up", "down"], quiet=True)


def check_jump(table: Table, ship: Ship) -> None:
    jumps = craft_of(table, ship).jumps
    if jumps is Jumps.DRIVE or table.ask(CARRIED):
        return
    if jumps is Jumps.NEVER:
        table.forbid(f"{ship.name} cannot leave its system unless it is carried (carried=yes).")
    elif not table.ask(GATE):
        table.forbid(f"{ship.name} needs a gate to jump.")


def enter_jump(table: Table, ship: Ship) -> None:
    sheet = Sheet.of(ship)
    sheet.journey.in_jump = True
    table.say("{ship} is in jump: no message gets in or out.", Tone.ACCENT, ship=ship)
    if not sheet.powered_down:
        table.say("Machines that are left running may act oddly.", Tone.DIM)


@when_time_passes(Topic.TRAVEL)
def keep_calendars(table: Table, before: float, after: float) -> None:
    """Each craft counts its own hours, which run slow in jump."""
    for sheet in map(Sheet.of, table.ships):
        pace = DILATION if sheet.journey.under_way and sheet.journey.in_jump else 1
        sheet.hours_aboard = round(sheet.hours_aboard + (after - before) / pace, 4)


@action("power", Topic.TRAVEL, asks=[POWER])
def switch_power(table: Table, ship: Ship) -> None:
    """Power the machines down for a jump, or up again. It is a reminder, and changes no roll."""
    sheet = Sheet.of(ship)
    state = table.ask(POWER, default="up" if sheet.powered_down else "down")
    sheet.powered_down = state == "down"
    table.say("The machines aboard {ship} power {state}.", ship=ship, state=state)
