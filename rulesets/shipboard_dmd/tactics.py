"""How a ship that runs itself aims, spends Position and keeps its engineer busy."""

from functools import cache

from shipboard_dmd.locations import Standing, areas_at
from shipboard_dmd.sheet import Sheet
from shipboard_dmd.terms import Area, Boost, Goal

Plan = tuple[Goal, bool]
"""The attacker's goal, and whether its target means to escape."""

# What a hit is worth to the attacker, in Position. A ship that needs only a lead spends little.
_HAMPER = {Area.ORDNANCE: 2.2, Area.THRUSTERS: 1.9, Area.GUNS: 1.8, Area.ELECTRONICS: 1.7}
_WORTH: dict[Goal, dict[Area, float]] = {
    Goal.ESCAPE: _HAMPER,
    Goal.CUSTOM: _HAMPER,
    Goal.BOARD: _HAMPER | {Area.THRUSTERS: 5.5, Area.GUNS: 5.4},
    Goal.SCUTTLE: _HAMPER | {Area.THRUSTERS: 5.5, Area.GATE_CORE: 5.4, Area.ORDNANCE: 2.5},
}
_CORE_OF_A_FUGITIVE = 5.6
_ANYTHING = 0.1

_FIGHTING_PARTS = (Area.THRUSTERS, Area.ELECTRONICS, Area.ORDNANCE, Area.GUNS)
_RIGS_TO_RUN = (Area.GATE_CORE, *_FIGHTING_PARTS, Area.HOLD, Area.QUARTERS)
_RIGS_TO_FIGHT = (*_FIGHTING_PARTS, Area.GATE_CORE, Area.HOLD, Area.QUARTERS)
_BOOSTS_TO_FIGHT = (Boost.ORDNANCE, Boost.GUNS, Boost.HELM, Boost.COMPUTERS)


def instinct(sheet: Sheet) -> Goal:
    """The goal of a ship that has been given none: to run, if it is built to and still can."""
    firepower = sheet.rating(Area.GUNS) + sheet.rating(Area.ORDNANCE)
    runs = sheet.thrusters > firepower or not firepower
    return Goal.ESCAPE if runs and sheet.rating(Area.GATE_CORE) else Goal.BOARD


def plan_of(attacker: Sheet, target: Sheet) -> Plan:
    return attacker.goal or instinct(attacker), (target.goal or instinct(target)) is Goal.ESCAPE


def _worth(plan: Plan, area: Area) -> float:
    goal, fleeing = plan
    if fleeing and area is Area.GATE_CORE and goal is not Goal.ESCAPE:
        return _CORE_OF_A_FUGITIVE
    return 0 if area is Area.BRIDGE else _WORTH[goal].get(area, _ANYTHING)


@cache
def ranked(plan: Plan, areas: tuple[Area, ...]) -> list[Area]:
    """The areas, starting with the one that the attacker would most like to hit."""
    return sorted(areas, key=lambda area: -_worth(plan, area))


@cache
def best_shift(plan: Plan, standing: Standing, die: int, budget: int, attacking: bool) -> int:
    """The shift that gains most over its cost, and the cheapest of equals."""

    def gain(face: int) -> float:
        worth = max((_worth(plan, area) for area in areas_at(face, standing)), default=0)
        return (worth if attacking else -worth) - abs(face - die)

    faces = [face for face in range(1, 7) if abs(face - die) <= budget]
    return max(sorted(faces, key=lambda face: abs(face - die)), key=gain) - die


def spare_position(defender: Sheet, attacker: Sheet) -> int:
    """A defender counters only out of its lead: buying off every hit would win it nothing."""
    return max(0, defender.position + defender.banked - attacker.position - attacker.banked)


def rig_order(sheet: Sheet) -> tuple[Area, ...]:
    """The components that can be jury-rigged, most useful first."""
    return _RIGS_TO_RUN if (sheet.goal or instinct(sheet)) is Goal.ESCAPE else _RIGS_TO_FIGHT


def best_job(sheet: Sheet, jobs: list[Area | Boost]) -> Area | Boost:
    """Rig what the goal or a roll depends on, or else boost the roll that serves the goal."""
    running = (sheet.goal or instinct(sheet)) is Goal.ESCAPE
    for job in jobs:
        if isinstance(job, Area) and (
            job in _FIGHTING_PARTS or (running and job is Area.GATE_CORE)
        ):
            return job
    boosts = [job for job in jobs if isinstance(job, Boost)]
    wanted = () if running else _BOOSTS_TO_FIGHT
    return next((boost for boost in wanted if boost in boosts), (boosts or jobs)[0])
