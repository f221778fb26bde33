"""The end of a round, when goals are tested, and how a fight ends."""

from collections.abc import Collection

from shipboard.api import Ship, Table, Tone, YesNo, finish, put_out
from shipboard_dmd.combatant import Combatant
from shipboard_dmd.goals import GOAL, declare
from shipboard_dmd.requirements import (
    LEAD,
    PRINTED,
    TO_DESTROY,
    beaten_by,
    is_hopeless,
    lead_of,
    leads_any,
)
from shipboard_dmd.tactics import instinct
from shipboard_dmd.terms import BOARD, ESCAPE, GATE_CORE, Goal

STALEMATE = YesNo("stalemate", "No ship can reach any goal. End the fight?")
_MET_UNSTATED = "A goal is met, though none was stated. Take it?"
_OUT_OF_REACH = "The goal is out of reach. Change it?"


def _reconsider(table: Table, one: Combatant) -> None:
    """Offer the undecided any goal that is met, and those with no hope any that is open."""
    now, liked = one.sheet.goal, instinct(one.sheet)
    others = [g for g in PRINTED if (not is_hopeless(one, g) if now else beaten_by(one, g))]
    if not others:
        return
    goal = table.ask(
        GOAL,
        among=[*others, now],
        default=now,
        prompt=_OUT_OF_REACH if now else _MET_UNSTATED,
        ship=one.ship,
        tactic=lambda: liked if liked in others else now and others[0],
    )
    if goal is not now:
        declare(table, one.ship, goal)


def _achieve(table: Table, ship: Ship, goal: Goal, beaten: list[Ship]) -> None:
    if goal in TO_DESTROY:
        boards = goal is BOARD
        text = "{ship} boards {foe}." if boards else "{ship} scuttles {foe}."
        table.announce(text, Tone.ALARM, ship=ship, foe=beaten[0])
        put_out(table, beaten[0], "boarded" if boards else "scuttled")
    else:
        text = "{ship} jumps to gatespace." if goal is ESCAPE else "{ship} gains its goal."
        table.announce(text, Tone.GOOD, ship=ship)
        if len({table.side(other) for other in table.fighters if other is not ship}) > 1:
            put_out(table, ship, "escaped" if goal is ESCAPE else "gained its goal")
        else:
            finish(table, ship)
    if not table.fighting:
        table.fight.winner = ship.id


def _grant(table: Table, met: list[tuple[Combatant, Goal, list[Combatant]]]) -> None:
    """From the leader down, so long as the ship and one that it has beaten are still there."""
    for one, goal, beaten in sorted(met, key=lambda met: -met[0].sheet.position):
        left = [foe.ship for foe in beaten if table.in_fight(foe.ship)]
        if left and table.in_fight(one.ship):
            _achieve(table, one.ship, goal, left)


def settle_goals(table: Table, line: Collection[Combatant]) -> bool:
    """Test every goal against the same Positions. True if any is met."""
    met = []
    for one in line:
        sheet, ahead = one.sheet, leads_any(one)
        if is_hopeless(one, sheet.goal) if sheet.goal else ahead:
            _reconsider(table, one)
        if ahead and sheet.goal and (beaten := beaten_by(one, sheet.goal)):
            met.append((one, sheet.goal, beaten))
    if met:
        _grant(table, met)
    else:
        _offer_to_stop(table, line)
    return bool(met)


def _offer_to_stop(table: Table, line: Collection[Combatant]) -> None:
    """With no attacks Position never moves, so only a jury-rigged core could change anything."""
    for one in line:
        if one.is_armed() or (one.sheet.rating(GATE_CORE) and lead_of(one) >= LEAD[ESCAPE]):
            return
    if table.ask(STALEMATE, tactic=lambda: True):
        table.announce("The fight ends in stalemate.", Tone.STRONG)
        finish(table)
    else:
        table.confide("Nobody can attack. To call it a stalemate: fight end", Tone.WARN)
