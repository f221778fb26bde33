"""What follows from a ship's ratings."""

from math import ceil

from shipboard.api import Game, Ship, Table, derived
from shipboard_dmd.catalogs import SHIPS, Preset
from shipboard_dmd.sheet import Sheet
from shipboard_dmd.terms import ARMOR, COMPONENTS, ELECTRONICS, THRUSTERS

TROOPS_TO_A_ROOM = 4
OPENING = (ELECTRONICS, THRUSTERS)
"""The ratings that add up to a ship's opening Position."""


@derived("start_position")
def opening_position(game: Game, ship: Ship) -> int:
    """The Position at which it would enter a fight: Electronics + Thrusters."""
    return sum(map(Sheet.of(ship).rating, OPENING))


@derived("rooms_needed")
def rooms_needed(game: Game, ship: Ship) -> int:
    """A room for each officer and passenger, and one for every four troops."""
    sheet = Sheet.of(ship)
    return sheet.officers + sheet.passengers + ceil(sheet.troops / TROOPS_TO_A_ROOM)


def build_as(ship: Ship, preset: Preset) -> None:
    sheet = Sheet.of(ship)
    sheet.class_ = preset.slug
    for field in (*COMPONENTS, "shields", "price"):
        setattr(sheet, field, getattr(preset, field))


def class_name(game: Game, sheet: Sheet) -> str:
    if sheet.capital:
        return "capital ship"
    if sheet.class_ is None:
        return "small craft"
    preset = SHIPS.get(game, sheet.class_)
    return preset.name + preset.mark


def warn_of_armor(table: Table, ship: Ship) -> None:
    sheet = Sheet.of(ship)
    if sheet.rating(ARMOR) == 6:
        what = "nothing" if sheet.shields else "no gun"
        table.warn("No Impact beats Armor 6, so {what} can harm {ship}.", what=what, ship=ship)
