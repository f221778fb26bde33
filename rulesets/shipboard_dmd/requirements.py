"""What each goal requires, and whether a ship has met it or still can."""

from shipboard_dmd.combatant import Combatant
from shipboard_dmd.engineering import engineer_pool
from shipboard_dmd.sheet import Sheet
from shipboard_dmd.terms import (
    BOARD,
    CUSTOM,
    ESCAPE,
    GATE_CORE,
    GUNS,
    INTACT,
    SCUTTLE,
    THRUSTERS,
    Goal,
)

LEAD = {ESCAPE: 3, BOARD: 3, SCUTTLE: 4, CUSTOM: 3}
_LEAST_LEAD = min(LEAD.values())
TO_DESTROY = {
    BOARD: (THRUSTERS, GUNS),
    SCUTTLE: (GATE_CORE, THRUSTERS),
}
PRINTED = (ESCAPE, BOARD, SCUTTLE)
TERMS = {
    ESCAPE: "lead by 3, with a fully working gate core",
    BOARD: "lead by 3, and destroy their thrusters and guns",
    SCUTTLE: "lead by 4, and destroy their core, thrusters and one more",
    CUSTOM: "lead by 3 (house value)",
}


def lead_of(one: Combatant) -> int:
    """Over the best placed of its enemies."""
    best = 0
    for foe in one.foes:
        if (position := foe.sheet.position) > best:
            best = position
    return one.sheet.position - best


def leads_any(one: Combatant) -> bool:
    """No goal is met without a lead, which spares most rounds from testing any."""
    for foe in one.foes:  # noqa: SIM110
        if one.sheet.position - foe.sheet.position >= _LEAST_LEAD:
            return True
    return False


def one_more_destroyed(sheet: Sheet) -> bool:
    """An absent component meets a requirement that names it, but not this one."""
    return bool(sheet.condition().destroyed.difference(TO_DESTROY[SCUTTLE]))


def is_crippled(sheet: Sheet, goal: Goal) -> bool:
    """Whether a ship has taken all the damage that boarding or scuttling it calls for."""
    first, second = TO_DESTROY[goal]
    if sheet.rating(first) or sheet.rating(second) or sheet.capital:
        return False
    return goal is BOARD or one_more_destroyed(sheet)


def prey(one: Combatant) -> list[Combatant]:
    if quarry := one.sheet.quarry:
        for foe in one.foes:
            if foe.ship.id == quarry:
                return [foe]
    return one.foes


def beaten_by(one: Combatant, goal: Goal) -> list[Combatant]:
    """The enemies against which the goal is met. To get away, a ship must lead them all."""
    sheet = one.sheet
    if goal not in TO_DESTROY:
        clear = lead_of(one) >= LEAD[goal]
        return one.foes if clear and (goal is CUSTOM or sheet.works(GATE_CORE)) else []
    beaten = []
    for foe in prey(one):
        if sheet.position - foe.sheet.position >= LEAD[goal] and is_crippled(foe.sheet, goal):
            beaten.append(foe)
    return beaten


def is_hopeless(one: Combatant, goal: Goal) -> bool:
    """Whether a ship has lost the means to meet the goal by itself."""
    if goal in TO_DESTROY:
        return not (one.is_armed() or any(is_crippled(foe.sheet, goal) for foe in one.foes))
    sheet = one.sheet
    if goal is not ESCAPE or (sheet.gate_core and sheet.damage.gate_core is INTACT):
        return False
    # A harmed core jumps only if it is jury-rigged, which takes an engineer.
    return not (sheet.rating(GATE_CORE) and (sheet.rigged is GATE_CORE or engineer_pool(one)))
