"""Racing for a missile lock, or running from one."""

from enum import StrEnum

from shipboard.api import Choice, Game, Option, Ship, Table, Tone, put_out
from shipboard_witd.duel_state import Duel, crew_roll, target_of
from shipboard_witd.ranges import Range, range_between, set_range
from shipboard_witd.rolls import Result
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


def has_lock(ship: Ship, target: Ship) -> bool:
    return Sheet.of(ship).locks.get(target.id, False)


def can_lock(game: Game, ship: Ship, target: Ship) -> bool:
    return (
        has_missiles(ship)
        and not has_lock(ship, target)
        and not Sheet.of(ship).blind
        and range_between(game, ship, target).within(Range.MISSILE)
    )


def _intent(table: Table, ship: Ship, other: Ship) -> Intent:
    among = [Intent.LOCK] * can_lock(table, ship, other) + [Intent.HOLD]
    sheet = Sheet.of(ship)
    fringe = range_between(table, ship, other) is Range.MISSILE
    if fringe and can_lock(table, other, ship) and not sheet.adrift and not sheet.blind:
        among.append(Intent.RUN)
    prompt = f"{ship.name} faces {other.name} in missile range. What does it do?"
    return table.ask(
        INTENT, among=among, default=among[0], prompt=prompt, ship=ship, tactic=lambda: among[0]
    )


def play_lock(table: Table, ship: Ship) -> None:
    """One step settles both ships' attempts. The crew's ship, if it is one of them, rolls."""
    duel, other = Duel.of(table.fight), target_of(table, ship)
    if target_of(table, other) is ship:
        duel.done.append(other.id)
    if other.ours and not ship.ours:
        ship, other = other, ship
    intents = {each.id: _intent(table, each, foe) for each, foe in ((ship, other), (other, ship))}
    trying = [(a, b) for a, b in ((ship, other), (other, ship)) if intents[a.id] is Intent.LOCK]
    if not trying:
        table.announce("Neither {a} nor {b} tries for a lock.", a=ship, b=other)
        return
    for each, foe in trying:
        heard = "is blind to it" if Sheet.of(foe).blind else "knows at once"
        say = table.confide if Sheet.of(foe).blind and not each.ours else table.announce
        say("{a} reaches for a lock. {b} {heard}.", a=each, b=foe, heard=heard)
    if len(trying) == 2:
        _race(table, ship, other)
        return
    hunter, quarry = trying[0]
    if intents[quarry.id] is Intent.RUN and _gets_away(table, quarry, hunter):
        return
    _lock(table, hunter, quarry, first=not has_lock(quarry, hunter))


def _race(table: Table, ship: Ship, other: Ship) -> None:
    if Sheet.of(ship).has("high-energy-scanners"):
        table.say("High-Energy Scanners give a technician on {ship} an edge.", Tone.DIM, ship=ship)
    result = crew_roll(table, ship, "lock (Study, Finesse or Rig)")
    if result is Result.FAILURE:
        ship, other = other, ship
    # A partial success gets the lock, but not the lead.
    _lock(table, ship, other, first=result is not Result.PARTIAL)
    _lock(table, other, ship, first=False)


def _gets_away(table: Table, ship: Ship, hunter: Ship) -> bool:
    if Sheet.of(ship).has("afterburners"):
        table.say("Afterburners give {ship} potency.", Tone.DIM, ship=ship)
    if crew_roll(table, ship, "escape the lock") is Result.FAILURE:
        table.announce("{ship} is too slow to get away.", Tone.WARN, ship=ship)
        return False
    table.announce("{ship} slips out of range before the lock.", Tone.GOOD, ship=ship)
    set_range(table, ship, hunter, Range.FULL)
    put_out(table, ship, "escaped")
    return True


def _lock(table: Table, ship: Ship, target: Ship, *, first: bool) -> None:
    Sheet.of(ship).locks[target.id] = True
    if first:
        Duel.of(table.fight).first[ship.id] = target.id
    text = "{a} locks on to {b}" + (" first, and has potency." if first else ".")
    unseen = Sheet.of(target).blind and not ship.ours
    (table.confide if unseen else table.announce)(text, Tone.STRONG, a=ship, b=target)
