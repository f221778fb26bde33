"""The hit location table."""

from shipboard.api import Throw, dice
from shipboard_dmd.terms import (
    BRIDGE,
    ELECTRONICS,
    GATE_CORE,
    GUNS,
    HOLD,
    ORDNANCE,
    QUARTERS,
    TARGETS,
    THRUSTERS,
    Area,
)

Standing = frozenset[Area]

D6 = dice(1, 6)
FREE_PICK = 6
LOCATIONS: dict[int, tuple[Area, ...]] = {
    1: (QUARTERS,),
    2: (HOLD,),
    3: (ELECTRONICS,),
    4: (GUNS, THRUSTERS),
    5: (GATE_CORE, ORDNANCE),
    FREE_PICK: (*TARGETS, BRIDGE),
}


def face(throw: Throw) -> int:
    """A d6 that picks from a table, kept on it however the GM adjusts the roll."""
    return max(1, min(6, throw.total))


def areas_at(die: int, standing: Standing) -> tuple[Area, ...]:
    """What a face can hit, leaving out whatever is absent or already destroyed."""
    return tuple(area for area in LOCATIONS[die] if area in standing or area is BRIDGE)


def describe(die: int, areas: tuple[Area, ...]) -> str:
    return "attacker's pick" if die == FREE_PICK else " or ".join(map(str, areas)) or "no effect"
