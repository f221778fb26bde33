"""Where a hit lands, and what it does there."""

from enum import StrEnum
from itertools import pairwise

from shipboard.api import (
    Choice,
    Key,
    Option,
    Ship,
    Switch,
    Table,
    Tone,
    Topic,
    action,
    at_most,
    option_for,
    or_else,
)
from shipboard_dmd.combatant import Combatant
from shipboard_dmd.locations import D6, FREE_PICK, LOCATIONS, face
from shipboard_dmd.sheet import Sheet
from shipboard_dmd.tactics import Aim, aim_for
from shipboard_dmd.terms import (
    BOARD,
    BREACHED,
    BRIDGE,
    DAMAGED,
    DESTROYED,
    HOLD,
    ORDNANCE,
    QUARTERS,
    Area,
    State,
    Term,
)
from shipboard_dmd.wounds import IMPACT, LUCK, check_crew


class Picker(StrEnum):
    ATTACKER = "attacker"
    RANDOM = "random"
    DEFENDER = "defender"


_ATTACKER = Picker.ATTACKER
PICKED_BY = Switch(
    Choice("location_picked_by", "Who picks on a 4 or 5?", Picker, default=_ATTACKER)
)
PICK: Term[Area] = Term("pick", "What is hit?", LOCATIONS[FREE_PICK])
EXTRA = PICK.called("extra")
"""Answers for the magazine's further hit, where that should differ from `pick`."""
_ROLL = Option("roll", "Roll a d6")
COMPONENT: Term[Area | None] = Term(
    "component",
    "What is hit?",
    [*LOCATIONS[FREE_PICK], None],
    default=None,
    show=or_else(_ROLL),
)

_WORSE = dict(pairwise(State))
_TONES = {DAMAGED: Tone.WARN, BREACHED: Tone.BAD, DESTROYED: Tone.ALARM}


def _offer(sheet: Sheet, area: Area | None, *, magazine: bool = True) -> Option:
    if area is None:
        return _ROLL
    if area is BRIDGE:
        effect = "hurts the crew"
    elif sheet.rating(area):
        effect = f"→ {_WORSE[sheet.state(area)]}"
    else:
        effect = "nothing left to harm"
    further = ", and a further hit" * (magazine and area is ORDNANCE)
    return option_for(area)._replace(detail=effect + further)


def _locate(
    table: Table,
    pick: Term[Area],
    ship: Ship,
    aim: Aim,
    die: int,
    by: Ship | None,
    station: str,
) -> Area | None:
    areas = aim.areas[die]
    if len(areas) < 2:
        if not areas:
            table.announce("Location {die} of {ship} has nothing to harm.", ship=ship, die=die)
        return areas[0] if areas else None
    best = aim.ranked[die][0]
    if die != FREE_PICK and (picker := PICKED_BY(table)) is not _ATTACKER:
        if picker is Picker.RANDOM:
            label = f"1-3 {areas[0]}, 4-6 {areas[1]}"
            return areas[not table.roll(label, D6, at_most(3), ship=by, follows=True)]
        best, by, station = aim.ranked[die][-1], ship, ""
    return table.ask(
        pick,
        among=areas,
        default=best,
        show=lambda area: _offer(Sheet.of(ship), area),
        ship=by,
        station=station,
        tactic=(lambda: best) if by else None,
    )


def _tell_harm(table: Table, ship: Ship, area: Area, state: State) -> None:
    sheet = Sheet.of(ship)
    table.announce("{ship}: {part} {state}.", _TONES[state], ship=ship, part=area, state=state)
    if ship.cargo and area is HOLD:
        cargo = ", ".join(cargo.name for cargo in ship.cargo)
        table.warn("Cargo at risk on {ship}: {cargo}.", ship=ship, cargo=cargo)
    if area is QUARTERS and (berthed := sheet.passengers + sheet.officers + sheet.troops):
        table.warn("Passengers and others at risk on {ship}: {n}.", ship=ship, n=berthed)


def harm(table: Table, ship: Ship, sheet: Sheet, area: Area) -> State | None:
    """Mark one hit. Returns the component's new state, or None for the bridge."""
    if area is BRIDGE:
        table.announce("{ship}: the bridge is hit.", Tone.BAD, ship=ship)
        return None
    states = sheet.damage.__dict__
    state = states[area] = _WORSE[states[area]]
    if table.listening:
        _tell_harm(table, ship, area, state)
    if sheet.rigged is area:
        sheet.rigged = None
        table.announce("The jury-rig is lost.", Tone.WARN)
    return state


def strike(
    table: Table,
    target: Combatant,
    aim: Aim,
    die: int,
    impact: int | None,
    by: Ship | None = None,
    station: str = "",
) -> None:
    """Land a hit on a face of the location die. The crew's checks come after all the damage."""
    ship, sheet = target.ship, target.sheet
    area = _locate(table, PICK, ship, aim, die, by, station)
    hits = []
    if area:
        table.outcome("location", area)
        hits.append((area, harm(table, ship, sheet, area)))
    if area is ORDNANCE:
        die = table.roll("the magazine's blast", D6, face, ship=by, station=station, follows=True)
        aim = aim_for(aim.goal, aim.fleeing, sheet.condition().standing)
        pick = EXTRA if table.given(EXTRA) else PICK
        if area := _locate(table, pick, ship, aim, die, by, station):
            table.outcome("location", area)
            hits.append((area, harm(table, ship, sheet, area)))
    if ship.crew and check_crew(table, ship, hits, impact):
        target.muster()


@action("damage", Topic.HULL, asks=[COMPONENT, IMPACT], also=[PICK, EXTRA, LUCK], key=Key.DAMAGE)
def take_damage(table: Table, ship: Ship) -> None:
    """Mark a hit on a component or the bridge, with the crew's checks.

    Only a rolled location can set off the magazine.
    """
    sheet = Sheet.of(ship)
    area = table.ask(COMPONENT, show=lambda area: _offer(sheet, area, magazine=False))
    if area is None:
        aim = aim_for(BOARD, False, sheet.condition().standing)
        strike(table, Combatant(ship), aim, table.roll("hit location", D6, face), None)
    elif area is BRIDGE or sheet.rating(area):
        check_crew(table, ship, [(area, harm(table, ship, sheet, area))], None)
    else:
        table.warn("{ship} has no {part} left to harm.", ship=ship, part=area)
