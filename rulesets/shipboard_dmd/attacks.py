"""An attack: guns against the Helm, or ordnance against the computers."""

from shipboard.api import Pool, Ship, Table, dice, other_ship, toggle
from shipboard_dmd.combatant import Combatant
from shipboard_dmd.damage import strike
from shipboard_dmd.locations import FREE_PICK
from shipboard_dmd.overruling import RESULT, ruling
from shipboard_dmd.sheet import Sheet
from shipboard_dmd.spending import COUNTER, SPEND, shift_die
from shipboard_dmd.stations import DEFENCE, FIRE_GUNS, FIRE_ORDNANCE, HELM, Duty, Score
from shipboard_dmd.tactics import aim_at
from shipboard_dmd.terms import ARMOR, GOOD, PLAIN, STRONG

UNMANNED_DEFENCE = toggle(
    "unmanned_defence", "Does an unmanned or destroyed defence still roll a bare 2d6?"
)
TARGET = other_ship("target", "At which enemy?")

HIT, STOPPED, MISS = "hit", "armor", "miss"
_RESULTS = {HIT: "A hit", STOPPED: "Stopped by armor", MISS: "The defender wins"}
_BARE = dice(2, 6, note="no defence")
_NO_ROLL = Score(0, 0, 0)

_BANKS = " It banks {gain}."
_ON_TOTAL = ": {a} against {b}." + _BANKS
_ON_IMPACT = ": a tie, won on Impact, {a} against {b}." + _BANKS
_ON_POSITION = ": a tie, won on Position, {a} against {b}." + _BANKS
_BY_DEFAULT = ": a dead heat goes its way." + _BANKS, 0, 0
_UNOPPOSED = ": there is no defence." + _BANKS, 0, 0
_RULED = ", as the referee rules." + _BANKS, 0, 0

Reason = tuple[str, int, int]
"""Why a contest went as it did, with the attacker's and the defender's deciding numbers."""


def defence_against(weapon: Duty) -> Duty:
    return HELM if weapon is FIRE_GUNS else DEFENCE


def likely_target(ship: Ship, weapon: Duty, foes: list[Ship]) -> Ship:
    """Its last target, or else the ship's quarry, or else the weakest defences."""
    sheet = Sheet.of(ship)
    for wanted in (sheet.targets.get(weapon.part), sheet.quarry):
        for foe in foes:
            if foe.id == wanted:
                return foe
    return min(foes, key=lambda foe: sum(map(Sheet.of(foe).rating, (HELM.part, DEFENCE.part))))


def _contest(
    weapon: Duty, shot: Score, guard: Score, attacker: Sheet, defender: Sheet
) -> tuple[bool, Reason]:
    """Whether the attacker wins, and why."""
    if shot.total != guard.total:
        return shot.total > guard.total, (_ON_TOTAL, shot.total, guard.total)
    if shot.impact != guard.impact:
        return shot.impact > guard.impact, (_ON_IMPACT, shot.impact, guard.impact)
    if (ours := attacker.position) != (theirs := defender.position):
        return ours > theirs, (_ON_POSITION, ours, theirs)
    return weapon is FIRE_ORDNANCE, _BY_DEFAULT


def _take_aim(table: Table, attacker: Combatant, weapon: Duty) -> Combatant:
    foes = {foe.ship.id: foe for foe in attacker.foes}
    ships = [foe.ship for foe in attacker.foes]
    likely = likely_target(attacker.ship, weapon, ships)
    target = table.ask(
        TARGET,
        among=ships,
        default=likely,
        prompt="Guns: at which enemy?" if weapon is FIRE_GUNS else "Ordnance: at which enemy?",
        ship=attacker.ship,
        station=weapon.station,
        tactic=lambda: likely,
    )
    attacker.sheet.targets[weapon.part] = target.id
    return foes[target.id]


def _tell_miss(table: Table, target: Ship, weapon: Duty, reason: Reason, gain: int) -> None:
    why, attacking, defending = reason
    text = "{ship} dodges the guns" if weapon is FIRE_GUNS else "{ship} stops the ordnance"
    tone = GOOD if target.ours else PLAIN
    table.announce(text + why, tone, ship=target, a=defending, b=attacking, gain=gain)


def _tell_hit(table: Table, ship: Ship, target: Ship, reason: Reason, gain: int) -> None:
    why, attacking, defending = reason
    text = "{ship} hits {it}" + why
    table.announce(text, STRONG, ship=ship, it=target, a=attacking, b=defending, gain=gain)


def _tell_stopped(table: Table, sheet: Sheet, reason: Reason, impact: int) -> None:
    text = "The shields hold" if sheet.shields else "The armor holds"
    text += "." if reason is _RULED else ": Impact {impact} does not beat {armor}."
    table.announce(text, impact=impact, armor=sheet.rating(ARMOR))


def play_attack(table: Table, attacker: Combatant, weapon: Duty, pool: Pool) -> None:
    foes, defence = attacker.foes, defence_against(weapon)
    target = foes[0] if len(foes) == 1 else _take_aim(table, attacker, weapon)
    ours, theirs = attacker.sheet, target.sheet

    shot = attacker.roll(table, weapon, pool)
    if opposed := target.pool(defence) or (UNMANNED_DEFENCE(table) and _BARE):
        guard = target.roll(table, defence, opposed)
        won, reason = _contest(weapon, shot, guard, ours, theirs)
    else:
        guard, won, reason = _NO_ROLL, True, _UNOPPOSED
    armor = theirs.rating(ARMOR) if won and (weapon is FIRE_GUNS or theirs.shields) else 0
    result = MISS if not won else HIT if shot.impact > armor else STOPPED
    if table.given(RESULT) and (ruled := ruling(table, _RESULTS)):
        result, reason = ruled, _RULED
    if table.listening:
        table.outcome("result", result)
        if result == MISS:
            _tell_miss(table, target.ship, weapon, reason, guard.impact)
        else:
            _tell_hit(table, attacker.ship, target.ship, reason, shot.impact)
        if result == STOPPED:
            _tell_stopped(table, theirs, reason, shot.impact)

    if result == MISS:
        theirs.banked += guard.impact
        return
    ours.banked += shot.impact
    if result == STOPPED:
        return
    aim, die = aim_at(ours, theirs), shot.location
    # No shift betters a free pick, so the attacker is not asked.
    if die != FREE_PICK or table.given(SPEND):
        die = shift_die(table, SPEND, attacker, weapon, aim, die, ours.position)
    # A defender's tactic spends only out of its lead: buying off every hit would win it nothing.
    lead = theirs.position + theirs.banked - ours.position - ours.banked
    die = shift_die(table, COUNTER, target, defence, aim, die, lead)
    strike(table, target, aim, die, shot.impact, attacker.ship, weapon.station)
