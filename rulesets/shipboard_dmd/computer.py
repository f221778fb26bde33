"""The Computer step, which settles who attacks first."""

from bisect import bisect_left

from shipboard.api import Ref, Ship, Table, any_ship
from shipboard_dmd.overruling import RESULT, ruling
from shipboard_dmd.sheet import Sheet
from shipboard_dmd.stations import INITIATIVE, pool_for, roll_station
from shipboard_dmd.terms import STRONG

FIRST = any_ship("first", "A dead heat, so the referee rules. Who attacks first?")

Claim = tuple[bool, int, int, int]
"""Whether a ship rolled at all, then its total, Impact and Position: each breaks the last's tie."""

_WHY = {
    1: "{ship} attacks first: {ours} against {theirs}.",
    2: "{ship} attacks first: a tie, won on Impact, {ours} against {theirs}.",
    3: "{ship} attacks first: a tie, won on Position, {ours} against {theirs}.",
}


def _referee(table: Table, ships: list[Ship], claims: list[Claim]) -> None:
    """Put each run of tied ships in the order that the referee gives."""
    for place, claim in enumerate(claims):
        if (run := claims[place:].count(claim)) > 1:
            tied = ships[place : place + run]
            first = table.ask(FIRST, among=tied, default=tied[0])
            ships.insert(place, ships.pop(ships.index(first)))


def play_computer(table: Table, fighters: list[Ship]) -> list[Ref]:
    """Returns the order of attack. The roll earns no Position."""
    claims: list[Claim] = []
    ships: list[Ship] = []
    for ship in fighters:
        sheet = Sheet.of(ship)
        claim = False, 0, 0, sheet.position
        if pool := pool_for(ship, sheet, INITIATIVE):
            rolled = roll_station(table, ship, sheet, INITIATIVE, pool)
            claim = True, rolled.total, rolled.impact, sheet.position
        place = bisect_left(claims, claim)
        claims.insert(place, claim)
        ships.insert(place, ship)
    claims.reverse()
    ships.reverse()
    ruled = table.given(RESULT) and ruling(table, {s.name: f"{s.name} first" for s in ships})
    if ruled:
        ships.sort(key=lambda ship: ship.name != ruled)
    elif len(set(claims)) < len(claims):
        _referee(table, ships, claims)
    first, ours, theirs = ships[0], claims[0], claims[1]
    table.outcome("first", first.name)
    if ruled or ours == theirs:
        table.announce("{ship} attacks first, as the referee rules.", STRONG, ship=first)
    elif ours[0] != theirs[0]:
        table.announce("{ship} attacks first: no other computer is worked.", STRONG, ship=first)
    else:
        by = 1 if ours[1] != theirs[1] else 2 if ours[2] != theirs[2] else 3
        table.announce(_WHY[by], STRONG, ship=first, ours=ours[by], theirs=theirs[by])
    return [ship.id for ship in ships]
