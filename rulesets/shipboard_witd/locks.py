"""Racing for a missile lock, or running from one."""

from enum import StrEnum

from shipboard.api import Choice, Game, Option, Ship, Table, Tone, put_out
from shipboard_witd.duel_state import Duel, crew_roll, entered_result, target_of
from shipboard_witd.ranges import Range, range_between, set_range
from shipboard_witd.rolls import Result, note_afterburners
from shipboard_witd.sheet import Sheet


class Intent(StrEnum):
    LOCK = "lock"
    HOLD = "hold"
    RUN = "run"


_INTENTS = {
    Intent.LOCK: "Study, Finesse or Rig",
    Intent.HOLD: "try for no lock",
    Intent.RUN: "only from the fringe of missile range",
}
INTENT: Choice[Intent] = Choice(
    "intent", "What does it do?", Intent, show=lambda i: Option(i, i.capitalize(), _INTENTS[i])
)


def has_missiles(ship: Ship) -> bool:
    sheet = Sheet.of(ship)
    return sheet.salvos > 0 and sheet.has("missile-bays")


def can_aim_missiles(ship: Ship) -> bool:
    return has_missiles(ship) and not Sheet.of(ship).blind


def is_armed(ship: Ship) -> bool:
    return can_aim_missiles(ship) or Sheet.of(ship).has("railgun")


def has_lock(ship: Ship, target: Ship) -> bool:
    return Sheet.of(ship).locks.get(target.id, False)


def locked_first(game: Game, ship: Ship, target: Ship) -> bool:
    return has_lock(ship, target) and Duel.of(game.fight).first.get(ship.id) == target.id


def in_missile_range(game: Game, ship: Ship, target: Ship) -> bool:
    return range_between(game, ship, target).within(Range.MISSILE)


def can_lock(game: Game, ship: Ship, target: Ship) -> bool:
    wants_one = can_aim_missiles(ship) and not has_lock(ship, target)
    return wants_one and in_missile_range(game, ship, target)


def _can_run(game: Game, ship: Ship, hunter: Ship) -> bool:
    """It takes engines, sensors to notice the attempt, and the fringe of missile range."""
    sheet = Sheet.of(ship)
    fringe = range_between(game, ship, hunter) is Range.MISSILE
    return fringe and can_lock(game, hunter, ship) and not sheet.adrift and not sheet.blind


def _intent(table: Table, ship: Ship, other: Ship) -> Intent:
    among = [Intent.LOCK, Intent.HOLD] if can_lock(table, ship, other) else [Intent.HOLD]
    if _can_run(table, ship, other):
        among.append(Intent.RUN)
    # Whether an enemy flees is for the GM to say, so only the crew is expected to.
    wisest = among[-1] if ship.ours and not is_armed(ship) else among[0]
    prompt = f"{ship.name} faces {other.name} in missile range. What does it do?"
    return table.ask(
        INTENT, among=among, default=among[0], prompt=prompt, ship=ship, tactic=lambda: wisest
    )


def play_lock(table: Table, ship: Ship) -> None:
    """One step settles both ships' attempts. The crew's ship, if it is one of them, rolls."""
    other = target_of(table, ship)
    if target_of(table, other) is ship:
        Duel.of(table.fight).done.append(other.id)
    if other.ours and not ship.ours:
        ship, other = other, ship
    its, theirs = _intent(table, ship, other), _intent(table, other, ship)
    if its is Intent.LOCK and theirs is Intent.LOCK:
        _race(table, ship, other)
    elif its is Intent.LOCK:
        _hunt(table, ship, other, running=theirs is Intent.RUN)
    elif theirs is Intent.LOCK:
        _hunt(table, other, ship, running=its is Intent.RUN)
    elif Intent.RUN in (its, theirs):
        runner, stayer = (ship, other) if its is Intent.RUN else (other, ship)
        _slip_away(table, runner, stayer)
    else:
        table.announce("Neither {a} nor {b} tries for a lock.", a=ship, b=other)


def _race(table: Table, ship: Ship, other: Ship) -> None:
    """Both lock. A success locks first, a failure second, and a partial one at the same time."""
    table.announce("{a} and {b} race for a lock, and both know it.", a=ship, b=other)
    if Sheet.of(ship).has("high-energy-scanners"):
        table.say("High-Energy Scanners give a technician on {ship} an edge.", Tone.DIM, ship=ship)
    result = crew_roll(table, ship, "lock (Study, Finesse or Rig)", entered_result(table, ship))
    if result is Result.FAILURE:
        ship, other = other, ship
    _lock(table, ship, other, first=result is not Result.PARTIAL)
    _lock(table, other, ship, first=False)


def _hunt(table: Table, hunter: Ship, quarry: Ship, *, running: bool) -> None:
    """With nobody to race, the lock needs no roll."""
    heard = "is blind to it" if Sheet.of(quarry).blind else "knows at once"
    _tell_of_lock(table, "{a} reaches for a lock. {b} " + heard + ".", Tone.PLAIN, hunter, quarry)
    if running and _outruns(table, quarry):
        _slip_away(table, quarry, hunter)
    else:
        _lock(table, hunter, quarry, first=not has_lock(quarry, hunter))


def _outruns(table: Table, ship: Ship) -> bool:
    note_afterburners(table, ship)
    if crew_roll(table, ship, "escape the lock", entered_result(table, ship)) is Result.FAILURE:
        table.announce("{ship} is too slow to get away.", Tone.WARN, ship=ship)
        return False
    return True


def _slip_away(table: Table, ship: Ship, hunter: Ship) -> None:
    """It is out of the fight, unless another enemy still has it in range."""
    table.announce("{a} slips out of range of {b}.", Tone.GOOD, a=ship, b=hunter)
    set_range(table, ship, hunter, Range.FULL)
    if not any(is_armed(foe) and in_missile_range(table, foe, ship) for foe in table.foes(ship)):
        put_out(table, ship, "escaped")


def _lock(table: Table, ship: Ship, target: Ship, *, first: bool) -> None:
    leads = Duel.of(table.fight).first
    Sheet.of(ship).locks[target.id] = True
    if first and (ship.id not in leads or target is target_of(table, ship)):
        leads[ship.id] = target.id
    elif not first and leads.get(ship.id) == target.id:
        del leads[ship.id]
    potency = " first, and has potency." if locked_first(table, ship, target) else "."
    _tell_of_lock(table, "{a} locks on to {b}" + potency, Tone.STRONG, ship, target)


def _tell_of_lock(table: Table, text: str, tone: Tone, ship: Ship, target: Ship) -> None:
    unnoticed = Sheet.of(target).blind and not ship.ours
    tell = table.confide if unnoticed else table.announce
    tell(text, tone, a=ship, b=target)
