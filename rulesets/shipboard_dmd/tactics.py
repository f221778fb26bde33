"""How a ship that runs itself aims, spends Position and keeps its engineer busy."""

from functools import cache

from shipboard_dmd.locations import LOCATIONS, Standing, areas_at
from shipboard_dmd.sheet import Sheet
from shipboard_dmd.terms import (
    BOARD,
    BRIDGE,
    CUSTOM,
    DESTROYED,
    ELECTRONICS,
    ESCAPE,
    GATE_CORE,
    GUNS,
    HOLD,
    ORDNANCE,
    QUARTERS,
    SCUTTLE,
    TARGETS,
    THRUSTERS,
    Area,
    Boost,
    Goal,
)

# What a hit is worth to the attacker, in Position. A ship that needs only a lead spends little.
_HAMPER = {ORDNANCE: 2.2, THRUSTERS: 1.9, GUNS: 1.8, ELECTRONICS: 1.7}
_WORTH: dict[Goal, dict[Area, float]] = {
    ESCAPE: _HAMPER,
    CUSTOM: _HAMPER,
    BOARD: _HAMPER | {THRUSTERS: 5.5, GUNS: 5.4},
    SCUTTLE: _HAMPER | {THRUSTERS: 5.5, GATE_CORE: 5.4, ORDNANCE: 2.5},
}
_CORE_OF_A_FUGITIVE = 5.6
_ANYTHING = 0.1

_FIGHTING_PARTS = (THRUSTERS, ELECTRONICS, ORDNANCE, GUNS)
_RIGS_TO_RUN = (GATE_CORE, *_FIGHTING_PARTS, HOLD, QUARTERS)
_RIGS_TO_FIGHT = (*_FIGHTING_PARTS, GATE_CORE, HOLD, QUARTERS)
_BOOSTS_TO_FIGHT = (Boost.ORDNANCE, Boost.GUNS, Boost.HELM, Boost.COMPUTERS)


def instinct(sheet: Sheet) -> Goal:
    """The goal of a ship that has been given none: to run, if it is built to and still can."""
    damage = sheet.damage
    guns = 0 if damage.guns is DESTROYED else sheet.guns
    ordnance = 0 if damage.ordnance is DESTROYED else sheet.ordnance
    runs = sheet.thrusters > guns + ordnance or not (guns or ordnance)
    return ESCAPE if runs and sheet.gate_core and damage.gate_core is not DESTROYED else BOARD


class Aim:
    """What each face of the location die would hit on one target, and its worth to the attacker."""

    def __init__(self, goal: Goal, fleeing: bool, standing: Standing) -> None:
        worth = dict.fromkeys(TARGETS, _ANYTHING) | _WORTH[goal] | {BRIDGE: 0}
        if fleeing and goal is not ESCAPE:
            worth[GATE_CORE] = _CORE_OF_A_FUGITIVE
        self.goal, self.fleeing = goal, fleeing
        self.areas = {die: areas_at(die, standing) for die in LOCATIONS}
        self.ranked = {
            die: sorted(areas, key=lambda area: -worth[area]) for die, areas in self.areas.items()
        }
        """Each face's areas, from the one that the attacker most wants."""
        self.worth = {die: worth[areas[0]] if areas else 0 for die, areas in self.ranked.items()}


aim_for = cache(Aim)


def aim_at(attacker: Sheet, target: Sheet) -> Aim:
    fleeing = (target.goal or instinct(target)) is ESCAPE
    return aim_for(attacker.goal or instinct(attacker), fleeing, target.condition().standing)


def best_shift(aim: Aim, die: int, budget: int, attacking: bool) -> int:
    """The shift that gains most over its cost, and the cheapest of equals."""
    sign = 1 if attacking else -1
    shifts = sorted((face - die for face in LOCATIONS if abs(face - die) <= budget), key=abs)
    return max(shifts, key=lambda shift: sign * aim.worth[die + shift] - abs(shift))


def rig_order(running: bool) -> tuple[Area, ...]:
    """The components that can be jury-rigged, most useful first."""
    return _RIGS_TO_RUN if running else _RIGS_TO_FIGHT


def best_job(jobs: tuple[Area | Boost, ...], running: bool) -> Area | Boost:
    """Rig what the goal or a roll depends on, or else boost the roll that serves the goal."""
    needed = (GATE_CORE, *_FIGHTING_PARTS) if running else _FIGHTING_PARTS
    rigs = [job for job in jobs if isinstance(job, Area) and job in needed]
    boosts = [job for job in jobs if isinstance(job, Boost)]
    attacks = [boost for boost in _BOOSTS_TO_FIGHT if boost in boosts and not running]
    return (rigs or attacks or boosts or jobs)[0]
