"""An attack: guns against the Helm, or ordnance against the computers."""

from shipboard.api import Game, Pool, Ship, Table, Tone, dice, other_ship, toggle
from shipboard_dmd.damage import strike
from shipboard_dmd.overruling import RESULT, ruling
from shipboard_dmd.sheet import Sheet
from shipboard_dmd.spending import shift_die
from shipboard_dmd.stations import DEFENCE, GUNS, HELM, Duty, Score, pool_for, roll_station
from shipboard_dmd.tactics import plan_of
from shipboard_dmd.terms import Area

UNMANNED_DEFENCE = toggle(
    "unmanned_defence", "Does an unmanned or destroyed defence still roll a bare 2d6?"
)
TARGET = other_ship("target", "At which enemy?")

HIT, ARMOR, MISS = "hit", "armor", "miss"
_RESULTS = {HIT: "A hit", ARMOR: "Stopped by armor", MISS: "The defender wins"}
_BARE = dice(2, 6, note="no defence")

_ON_TOTAL = ": {ours} against {theirs}."
_ON_IMPACT = ": a tie, won on Impact, {ours} against {theirs}."
_ON_POSITION = ": a tie, won on Position, {ours} against {theirs}."
_BY_DEFAULT = ": a dead heat goes its way."
_UNOPPOSED = ": nothing defends against it."
_RULED = ", as the referee rules."


def defence_against(weapon: Duty) -> Duty:
    return HELM if weapon is GUNS else DEFENCE


def defence_pool(game: Game, target: Ship, weapon: Duty) -> Pool | None:
    return pool_for(target, defence_against(weapon)) or (_BARE if UNMANNED_DEFENCE(game) else None)


def likely_target(ship: Ship, weapon: Duty, foes: list[Ship]) -> Ship:
    """Its last target, or else the ship's quarry, or else whoever has most Position."""
    sheet = Sheet.of(ship)
    for wanted in (sheet.targets.get(weapon.part), sheet.quarry):
        for foe in foes:
            if foe.id == wanted:
                return foe
    return max(foes, key=lambda foe: Sheet.of(foe).position)


def contest(
    weapon: Duty, shot: Score, guard: Score | None, position: int, against: int
) -> tuple[bool, str, int, int]:
    """Whether the attacker wins and why, with the attacker's and defender's deciding numbers."""
    if guard is None:
        return True, _UNOPPOSED, 0, 0
    if shot.total != guard.total:
        return shot.total > guard.total, _ON_TOTAL, shot.total, guard.total
    if shot.impact != guard.impact:
        return shot.impact > guard.impact, _ON_IMPACT, shot.impact, guard.impact
    if position != against:
        return position > against, _ON_POSITION, position, against
    return weapon is not GUNS, _BY_DEFAULT, 0, 0


def armor_against(weapon: Duty, target: Sheet) -> int:
    """The number that Impact must beat. Only shields hinder ordnance."""
    return target.rating(Area.ARMOR) if weapon is GUNS or target.shields else 0


def result_of(won: bool, shot: Score, armor: int) -> str:
    return MISS if not won else HIT if shot.impact > armor else ARMOR


def _take_aim(table: Table, ship: Ship, weapon: Duty) -> Ship:
    foes = table.foes(ship)
    if len(foes) == 1:
        return foes[0]
    likely = likely_target(ship, weapon, foes)
    target = table.ask(
        TARGET,
        among=foes,
        default=likely,
        prompt="Guns: at which enemy?" if weapon is GUNS else "Ordnance: at which enemy?",
        ship=ship,
        station=weapon.station,
        tactic=lambda: likely,
    )
    Sheet.of(ship).targets[weapon.part] = target.id
    return target


def play_attack(table: Table, ship: Ship, weapon: Duty, pool: Pool) -> None:
    target = _take_aim(table, ship, weapon)
    ours, theirs, defence = Sheet.of(ship), Sheet.of(target), defence_against(weapon)
    shot = roll_station(table, ship, weapon, pool)
    opposed = defence_pool(table, target, weapon)
    guard = roll_station(table, target, defence, opposed) if opposed else None
    won, why, attack, defend = contest(weapon, shot, guard, ours.position, theirs.position)
    armor = armor_against(weapon, theirs)
    result = result_of(won, shot, armor)
    if table.given(RESULT) and (ruled := ruling(table, _RESULTS)):
        result, why = ruled, _RULED
    table.outcome("result", result)

    if result == MISS:
        gain = guard.impact if guard else 0
        theirs.banked += gain
        text = "{ship} dodges the guns" if weapon is GUNS else "{ship} stops the ordnance"
        text += why + " It banks {gain}."
        tone = Tone.GOOD if target.ours else Tone.PLAIN
        table.announce(text, tone, ship=target, ours=defend, theirs=attack, gain=gain)
        return
    ours.banked += shot.impact
    text = "{ship} hits {target}" + why + " It banks {gain}."
    table.announce(
        text, Tone.STRONG, ship=ship, target=target, ours=attack, theirs=defend, gain=shot.impact
    )
    if result == ARMOR:
        text = "The shields hold" if theirs.shields else "The armor holds"
        text += "." if why is _RULED else ": Impact {impact} does not beat {armor}."
        table.announce(text, impact=shot.impact, armor=armor)
        return
    plan, standing = plan_of(ours, theirs), theirs.standing()
    die = shift_die(table, ship, target, weapon, (plan, standing, shot.location), own=True)
    die = shift_die(table, target, ship, defence, (plan, standing, die), own=False)
    strike(table, target, die, shot.impact, plan, ship, weapon.station)
