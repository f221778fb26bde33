"""The hit location table."""

from functools import cache

from shipboard_dmd.terms import TARGETS, Area

Standing = tuple[Area, ...]

FREE_PICK = 6
LOCATIONS: dict[int, tuple[Area, ...]] = {
    1: (Area.QUARTERS,),
    2: (Area.HOLD,),
    3: (Area.ELECTRONICS,),
    4: (Area.GUNS, Area.THRUSTERS),
    5: (Area.GATE_CORE, Area.ORDNANCE),
    FREE_PICK: (*TARGETS, Area.BRIDGE),
}


@cache
def areas_at(die: int, standing: Standing) -> tuple[Area, ...]:
    """What a face can hit, leaving out whatever is absent or already destroyed."""
    return tuple(area for area in LOCATIONS[die] if area in standing or area is Area.BRIDGE)


@cache
def describe(die: int, standing: Standing) -> str:
    if die == FREE_PICK:
        return "attacker's pick"
    return " or ".join(map(str, areas_at(die, standing))) or "no effect"
