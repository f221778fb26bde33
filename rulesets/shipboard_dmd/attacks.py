"""An attack: guns against the Helm, or ordnance against the computers."""

from shipboard.api import Ship, Table, dice, other_ship, toggle
from shipboard_dmd.damage import strike
from shipboard_dmd.locations import FREE_PICK
from shipboard_dmd.overruling import RESULT, ruling
from shipboard_dmd.sheet import Sheet
from shipboard_dmd.spending import COUNTER, SPEND, shift_die
from shipboard_dmd.stations import (
    DEFENCE,
    FIRE_GUNS,
    FIRE_ORDNANCE,
    HELM,
    Duty,
    Score,
    pool_for,
    roll_station,
)
from shipboard_dmd.tactics import aim_at
from shipboard_dmd.terms import ARMOR, GOOD, PLAIN, STRONG
from shipboard_dmd.turns import Attack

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
_BY_DEFAULT = ": a dead heat goes its way." + _BANKS
_UNOPPOSED = ": there is no defence." + _BANKS
_RULED = ", as the referee rules." + _BANKS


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
) -> tuple[bool, str, int, int]:
    """Whether the attacker wins and why, with the attacker's and defender's deciding numbers."""
    if shot.total != guard.total:
        return shot.total > guard.total, _ON_TOTAL, shot.total, guard.total
    if shot.impact != guard.impact:
        return shot.impact > guard.impact, _ON_IMPACT, shot.impact, guard.impact
    if (ours := attacker.position) != (theirs := defender.position):
        return ours > theirs, _ON_POSITION, ours, theirs
    return weapon is FIRE_ORDNANCE, _BY_DEFAULT, 0, 0


def _take_aim(table: Table, ship: Ship, weapon: Duty, foes: list[Ship]) -> Ship:
    likely = likely_target(ship, weapon, foes)
    target = table.ask(
        TARGET,
        among=foes,
        default=likely,
        prompt="Guns: at which enemy?" if weapon is FIRE_GUNS else "Ordnance: at which enemy?",
        ship=ship,
        station=weapon.station,
        tactic=lambda: likely,
    )
    Sheet.of(ship).targets[weapon.part] = target.id
    return target


def play_attack(table: Table, attack: Attack, foes: list[Ship]) -> None:
    _, ship, ours, weapon, pool = attack
    target = foes[0] if len(foes) == 1 else _take_aim(table, ship, weapon, foes)
    theirs, defence = Sheet.of(target), defence_against(weapon)

    shot = roll_station(table, ship, ours, weapon, pool)
    if opposed := pool_for(target, theirs, defence) or (UNMANNED_DEFENCE(table) and _BARE):
        guard = roll_station(table, target, theirs, defence, opposed)
        won, why, attacking, defending = _contest(weapon, shot, guard, ours, theirs)
    else:
        guard, won, why, attacking, defending = _NO_ROLL, True, _UNOPPOSED, 0, 0
    armor = theirs.rating(ARMOR) if won and (weapon is FIRE_GUNS or theirs.shields) else 0
    result = MISS if not won else HIT if shot.impact > armor else STOPPED
    if table.given(RESULT) and (ruled := ruling(table, _RESULTS)):
        result, why = ruled, _RULED
    table.outcome("result", result)

    if result == MISS:
        theirs.banked += guard.impact
        text = "{ship} dodges the guns" if weapon is FIRE_GUNS else "{ship} stops the ordnance"
        tone = GOOD if target.ours else PLAIN
        table.announce(text + why, tone, ship=target, a=defending, b=attacking, gain=guard.impact)
        return
    ours.banked += shot.impact
    text = "{ship} hits {it}" + why
    table.announce(text, STRONG, ship=ship, it=target, a=attacking, b=defending, gain=shot.impact)
    if result == STOPPED:
        text = "The shields hold" if theirs.shields else "The armor holds"
        text += "." if why is _RULED else ": Impact {impact} does not beat {armor}."
        table.announce(text, impact=shot.impact, armor=armor)
        return

    aim, die = aim_at(ours, theirs), shot.location
    # No shift betters a free pick, so the attacker is not asked.
    if die != FREE_PICK or table.given(SPEND):
        die = shift_die(table, SPEND, ship, ours, weapon, aim, die, ours.position)
    # A defender's tactic spends only out of its lead: buying off every hit would win it nothing.
    lead = theirs.position + theirs.banked - ours.position - ours.banked
    die = shift_die(table, COUNTER, target, theirs, defence, aim, die, lead)
    strike(table, target, theirs, aim, die, shot.impact, ship, weapon.station)
