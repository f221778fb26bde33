"""Damage control, and the overhaul between battles."""

from math import ceil

from shipboard.api import (
    Choice,
    Game,
    Key,
    Number,
    Ship,
    Table,
    Tone,
    Topic,
    action,
    at_least,
    count,
    derived,
    dice,
)
from shipboard_ftl.catalogs import (
    BATTERIES,
    FIRE_CONTROL,
    FTL_DRIVE,
    MAIN_DRIVE,
    SCREEN,
    SYSTEMS,
    System,
)
from shipboard_ftl.damage import boxes_left, in_our_fight, is_destroyed
from shipboard_ftl.sheet import Sheet, Status

BOXES_A_PARTY = 8
MOST_PARTIES = 3

_URGENCY = (FIRE_CONTROL, SCREEN, *BATTERIES, MAIN_DRIVE, FTL_DRIVE)

BROKEN: Choice[System] = Choice("system", "Which system?", lambda game, _: SYSTEMS.all(game))
PARTIES = Number("parties", "How many parties? 1 needs a 6, 2 a 5, and 3 a 4.", 1, MOST_PARTIES)


@derived("parties")
def parties(game: Game, ship: Ship) -> int:
    """Damage control parties: one for each 8 boxes left, rounded up."""
    return ceil(boxes_left(game, ship) / BOXES_A_PARTY)


def idle_parties(game: Game, ship: Ship) -> int:
    return max(0, parties(game, ship) - Sheet.of(ship).turn.parties)


def needed(parties: int) -> int:
    """The face on which so many parties restore a system."""
    return 7 - parties


def urgency(slug: str) -> int:
    return _URGENCY.index(slug) if slug in _URGENCY else len(_URGENCY)


def untried(game: Game, ship: Ship) -> list[System]:
    """The lost systems that have not had their one roll this turn, the most pressing first."""
    sheet = Sheet.of(ship)
    slugs = [slug for slug in sheet.broken if sheet.losses(slug) > sheet.turn.tried.count(slug)]
    return [SYSTEMS.get(game, slug) for slug in sorted(slugs, key=urgency)]


def send_parties(table: Table, ship: Ship, system: System) -> None:
    sheet, idle = Sheet.of(ship), idle_parties(table, ship)
    usual = max(1, min(idle, MOST_PARTIES))
    if idle > 1 or table.given(PARTIES):
        sent = table.ask(PARTIES, default=usual, ship=ship, tactic=lambda: usual)
    else:
        sent = 1
    if sent > idle:
        table.forbid(f"{ship.name} has {count(idle, 'party', 'parties')} free this turn.")
    sheet.turn.parties += sent
    die = dice(1, 6, note=f"{count(sent, 'party', 'parties')}, needs {needed(sent)}")
    restored = table.roll("damage control", die, at_least(needed(sent)), ship=ship)
    table.outcome("restored", restored)
    if restored:
        sheet.lost.remove(system.slug)
        table.say("Restored on {ship}: {system}.", Tone.GOOD, ship=ship, system=system)
    else:
        sheet.turn.tried.append(system.slug)
        table.say("Still out on {ship}: {system}.", ship=ship, system=system)


def _nothing_lost(game: Game, ship: Ship) -> str | None:
    sheet = Sheet.of(ship)
    advice = " Hull boxes come back only with: overhaul" * (sheet.damage > 0)
    whole = None if sheet.broken else f"{ship.name} has lost no systems.{advice}"
    return is_destroyed(game, ship) or whole


@action("repair", Topic.REPAIR, asks=[BROKEN, PARTIES], key=Key.REPAIR, impossible=_nothing_lost)
def repair(table: Table, ship: Ship) -> None:
    """Send one to three damage control parties to a lost system, once a turn."""
    lost, fresh = [SYSTEMS.get(table, slug) for slug in Sheet.of(ship).broken], untried(table, ship)
    system = table.ask(BROKEN, among=lost, default=(fresh or lost)[0])
    if system not in fresh:
        table.forbid("That system has had its roll this turn. First: turn")
    send_parties(table, ship, system)


def _cannot_overhaul(game: Game, ship: Ship) -> str | None:
    if in_our_fight(game) and game.in_fight(ship):
        return "A ship cannot be overhauled in the middle of a fight."
    return is_destroyed(game, ship)


@action("overhaul", Topic.REPAIR, key=Key.SERVICE, forbidden=_cannot_overhaul)
def overhaul(table: Table, ship: Ship) -> None:
    """Clear all damage and restore every system, between battles."""
    sheet = Sheet.of(ship)
    sheet.damage, sheet.lost = 0, []
    if sheet.status is Status.DESTROYED:
        sheet.status = Status.PRESENT
    table.say("{ship} is overhauled, and as good as new.", Tone.GOOD, ship=ship)
