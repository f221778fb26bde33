"""Gatespace."""

from shipboard.api import (
    Game,
    Key,
    Measure,
    Ship,
    Table,
    Tone,
    Topic,
    action,
    busy_fighting,
    count,
    duration,
)
from shipboard_dmd.catalogs import TIMES
from shipboard_dmd.repair import booked
from shipboard_dmd.sheet import Service, Sheet
from shipboard_dmd.tending import warn_of_dying
from shipboard_dmd.terms import INTACT, WEEK

PARSECS = Measure("parsecs", "How many parsecs? Each is a week (stand-in).", 0.01, 1000, default=1)


def _cannot_jump(game: Game, ship: Ship) -> str | None:
    sheet = Sheet.of(ship)
    if not sheet.gate_core:
        return f"{ship.name} has no gate core, so it needs a carrier."
    if sheet.damage.gate_core is not INTACT:
        return f"The gate core of {ship.name} is {sheet.damage.gate_core}."
    if sheet.service is Service.STORED:
        return f"{ship.name} is in storage."
    if sheet.docked and booked(sheet):
        return f"The yard has not finished with {ship.name}."
    return busy_fighting(game, ship)


@action("travel", Topic.TRAVEL, asks=[PARSECS], key=Key.TRAVEL, forbidden=_cannot_jump)
def travel(table: Table, ship: Ship) -> None:
    """Cross gatespace, which takes no fuel. Its speed is a stand-in."""
    warn_of_dying(table, ship)
    sheet, parsecs = Sheet.of(ship), table.ask(PARSECS)
    if sheet.near_planet:
        table.warn("{ship} must first fly well clear of the planet.", ship=ship)
    sheet.docked = sheet.near_planet = False
    hours = parsecs * TIMES.get(table, "parsec").weeks * WEEK
    text = "{ship} crosses {far} of gatespace in {time}, and comes out far from any world."
    table.say(text, Tone.STRONG, ship=ship, far=count(parsecs, "parsec"), time=duration(hours))
    table.pass_time(hours)
