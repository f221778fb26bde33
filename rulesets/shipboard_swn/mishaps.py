"""What becomes of a drill whose check has failed."""

from enum import StrEnum
from typing import NamedTuple

from shipboard.api import Ship, Table, Throw, Tone, at_least, count, dice
from shipboard_swn.checks import face
from shipboard_swn.courses import Helm
from shipboard_swn.sector import distance
from shipboard_swn.sheet import Sheet
from shipboard_swn.stars import Sector, Star
from shipboard_swn.systems import at_random, destroy_all, knock_out, standing


class Mishap(StrEnum):
    CATASTROPHE = "catastrophe"
    THROWN_BACK = "thrown back"
    DAMAGED = "damaged"
    DELAYED = "delayed"
    CAUGHT = "caught in time"
    SLOW = "slow"
    LUCKY = "lucky"


class Landing(StrEnum):
    TARGET = "on target"
    ORIGIN = "back at the start"
    ASTRAY = "astray"


class Upshot(NamedTuple):
    """Where the ship comes out, or None to check again, and how many planned times go by."""

    landing: Landing | None
    times: int


_HIGHEST = dict(zip(Mishap, (3, 5, 8, 12, 15, 17, 18), strict=True))
_HARMFUL = (Mishap.CATASTROPHE, Mishap.THROWN_BACK, Mishap.DAMAGED)
_RESULTS = {
    Mishap.CATASTROPHE: (Landing.ASTRAY, 1, "is torn out of its drill, far off course"),
    Mishap.THROWN_BACK: (Landing.ORIGIN, 1, "is thrown back the way that it came"),
    Mishap.DAMAGED: (None, 1, "loses its way and a system, and must check again"),
    Mishap.DELAYED: (None, 1, "loses its way for the whole planned time, and must check again"),
    Mishap.CAUGHT: (None, 0, "spots the error in time, and checks again at once"),
    Mishap.SLOW: (Landing.TARGET, 2, "gets through, but takes twice as long"),
    Mishap.LUCKY: (Landing.TARGET, 1, "gets through on luck alone"),
}


def read_mishap(throw: Throw) -> Mishap:
    return next((row for row, top in _HIGHEST.items() if throw.total <= top), Mishap.LUCKY)


def _shake(table: Table, ship: Ship, mishap: Mishap) -> bool:
    """Disable what the mishap does. True if that takes in the drive."""
    if mishap is Mishap.THROWN_BACK:
        pool = dice(1, 6, note="out on 1 to 3")
        struck = [
            system
            for system in standing(table, ship)
            if not table.roll(system.name, pool, at_least(4), ship=ship, follows=True)
        ]
    else:
        struck = [s] if mishap is Mishap.DAMAGED and (s := at_random(table, ship)) else []
    if any(system.part is None for system in struck):
        table.say("The drive of {ship} fails in mid-drill.", Tone.ALARM, ship=ship)
        return True
    for system in struck:
        knock_out(table, ship, system)
    return False


def play_mishap(table: Table, ship: Ship, helm: Helm) -> Upshot:
    pool = dice(3, 6, ("precog", 2 * helm.precog))
    mishap = table.roll("mishap", pool, read_mishap, ship=ship, station=helm.hand.station)
    landing, times, text = _RESULTS[mishap]
    table.say("{ship} " + text + ".", Tone.WARN, ship=ship)
    if _shake(table, ship, mishap) or mishap is Mishap.CATASTROPHE:
        destroy_all(table, ship)
        table.say("The drive and every system of {ship} are destroyed.", Tone.ALARM, ship=ship)
        landing, times = Landing.ASTRAY, 1
    if mishap in _HARMFUL:
        table.point_to_hull(Sheet.ruleset)
    return Upshot(landing, times)


def stray_star(table: Table, ship: Ship, target: Star | None) -> str:
    """Any star within 1d6 hexes of the target. The target counts only if it stands alone."""
    reach = table.roll("hexes astray", dice(1, 6), face, ship=ship, follows=True)
    table.say("It comes out within {n} of its target.", n=count(reach, "hex", "hexes"))
    if target is None:
        return ""
    away = {name: distance(target.at, star.at) for name, star in Sector.of(table).stars.items()}
    near = [n for n in away if 0 < away[n] <= reach] or [min(away, key=away.__getitem__)]
    if len(near) == 1:
        return near[0]
    return near[table.roll("which star", dice(1, len(near)), face, ship=ship, follows=True) - 1]
