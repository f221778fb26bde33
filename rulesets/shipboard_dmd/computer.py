"""The Computer step, which settles who attacks first."""

from shipboard.api import Ship, Table, Tone, any_ship
from shipboard_dmd.overruling import RESULT, ruling
from shipboard_dmd.sheet import Engagement, Sheet
from shipboard_dmd.stations import INITIATIVE, pool_for, roll_station

FIRST = any_ship("first", "A dead heat, so the referee rules. Who attacks first?")

Claim = tuple[bool, int, int, int]
"""Whether a ship rolled at all, then its total, Impact and Position: each breaks the last's tie."""

_WHY = (
    "{ship} attacks first: {other} has nobody at a working computer.",
    "{ship} attacks first: {ours} against {theirs}.",
    "{ship} attacks first: a tie, won on Impact, {ours} against {theirs}.",
    "{ship} attacks first: a tie, won on Position, {ours} against {theirs}.",
)
_RULED = "{ship} attacks first, as the referee rules."


def _claim(table: Table, ship: Ship) -> Claim:
    position = Sheet.of(ship).position
    if pool := pool_for(ship, INITIATIVE):
        total, impact, _ = roll_station(table, ship, INITIATIVE, pool)
        return True, total, impact, position
    return False, 0, 0, position


def _referee(table: Table, ships: list[Ship], claims: dict[str, Claim]) -> None:
    """Put each run of tied ships in the order that the referee gives."""
    for place in range(len(ships) - 1):
        claim = claims[ships[place].id]
        if claim == claims[ships[place + 1].id]:
            tied = [ship for ship in ships[place:] if claims[ship.id] == claim]
            first = table.ask(FIRST, among=tied, default=tied[0])
            ships.insert(place, ships.pop(ships.index(first)))


def play_computer(table: Table) -> None:
    """The roll earns no Position."""
    ships = table.fighters
    claims: dict[str, Claim] = {ship.id: _claim(table, ship) for ship in ships}
    ships.sort(key=lambda ship: claims[ship.id], reverse=True)
    ruled = table.given(RESULT) and ruling(table, {s.name: f"{s.name} first" for s in ships})
    if ruled:
        ships.sort(key=lambda ship: ship.name != ruled)
    else:
        _referee(table, ships, claims)
    Engagement.of(table.fight).order = [ship.id for ship in ships]
    first, second = ships[:2]
    table.outcome("first", first.name)
    for why, ours, theirs in zip(_WHY, claims[first.id], claims[second.id], strict=True):
        if ours != theirs and not ruled:
            about = {"other": second} if why is _WHY[0] else {"ours": ours, "theirs": theirs}
            table.announce(why, Tone.STRONG, ship=first, **about)
            return
    table.announce(_RULED, Tone.STRONG, ship=first)
