"""The Computer step, which settles who attacks first."""

from bisect import bisect_left
from collections.abc import Iterable

from shipboard.api import Ref, Ship, Table, any_ship
from shipboard_dmd.combatant import Combatant
from shipboard_dmd.overruling import RESULT, ruling
from shipboard_dmd.stations import INITIATIVE
from shipboard_dmd.terms import STRONG

FIRST = any_ship("first", "A dead heat, so the referee rules. Who attacks first?")

Claim = tuple[bool, int, int, int]
"""Whether a ship rolled at all, then its total, Impact and Position: each breaks the last's tie."""

_WHY = {
    1: "{ship} attacks first: {ours} against {theirs}.",
    2: "{ship} attacks first: a tie, won on Impact, {ours} against {theirs}.",
    3: "{ship} attacks first: a tie, won on Position, {ours} against {theirs}.",
}


def _referee(table: Table, order: list[Ref], claims: list[Claim]) -> None:
    """Put each run of tied ships in the order that the referee gives."""
    for place, claim in enumerate(claims):
        if (run := claims[place:].count(claim)) > 1:
            tied = [table.campaign.ships[ref] for ref in order[place : place + run]]
            first = table.ask(FIRST, among=tied, default=tied[0])
            order.insert(place, order.pop(order.index(first.id)))


def _overruled(table: Table, order: list[Ref]) -> bool:
    """Whether the GM names a ship to go first. If so, it is moved to the front."""
    names = {ref: table.campaign.ships[ref].name for ref in order}
    ruled = ruling(table, {name: f"{name} first" for name in names.values()})
    order.sort(key=lambda ref: names[ref] != ruled)
    return ruled is not None


def _tell(table: Table, first: Ship, ours: Claim, theirs: Claim, ruled: bool) -> None:
    table.outcome("first", first.name)
    if ruled or ours == theirs:
        table.announce("{ship} attacks first, as the referee rules.", STRONG, ship=first)
    elif ours[0] != theirs[0]:
        table.announce("{ship} attacks first: no other computer is worked.", STRONG, ship=first)
    else:
        by = 1 if ours[1] != theirs[1] else 2 if ours[2] != theirs[2] else 3
        table.announce(_WHY[by], STRONG, ship=first, ours=ours[by], theirs=theirs[by])


def play_computer(table: Table, line: Iterable[Combatant]) -> list[Ref]:
    """Returns the order of attack. The roll earns no Position."""
    claims: list[Claim] = []
    order: list[Ref] = []
    tied = False
    for one in line:
        if pool := one.pool(INITIATIVE):
            rolled = one.roll(table, INITIATIVE, pool)
            claim = True, rolled.total, rolled.impact, one.sheet.position
        else:
            claim = False, 0, 0, one.sheet.position
        tied = tied or claim in claims
        place = bisect_left(claims, claim)
        claims.insert(place, claim)
        order.insert(place, one.ship.id)
    claims.reverse()
    order.reverse()
    ruled = table.given(RESULT) and _overruled(table, order)
    if tied and not ruled:
        _referee(table, order, claims)
    if table.listening:
        _tell(table, table.campaign.ships[order[0]], claims[0], claims[1], ruled)
    return order
