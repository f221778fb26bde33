"""Detection: locks, the day's wait after a miss, and the check on leaving a region."""

from shipboard.api import (
    Choice,
    Game,
    Key,
    Refusal,
    Several,
    Ship,
    Table,
    Tone,
    Topic,
    YesNo,
    action,
    duration,
    option_for,
    other_ship,
)
from shipboard_swn.catalogs import Size
from shipboard_swn.checks import REROLL, SKILL, Side, opposed, stated
from shipboard_swn.crew import Term, hand_for
from shipboard_swn.ratings import hull_of
from shipboard_swn.sector import same_region, same_system
from shipboard_swn.sheet import DAY, Observer, Sheet
from shipboard_swn.words import if_given

_POSTS = {Observer.OUTPOST: 2, Observer.STATION: 4, Observer.PLANET: 5}
_IN_FULL = {Observer.OUTPOST: ("minor-outpost",), Observer.STATION: ("major-station",)}

TARGET = other_ship("target", "Which ship?")
PASSIVE = YesNo("passive", "Use passive sensors, at −2, so that it goes unnoticed?")
OBSERVER: Choice[Observer] = Choice(
    "observer",
    "What is looking?",
    Observer,
    quiet=True,
    show=lambda kind: option_for(kind)._replace(aliases=_IN_FULL.get(kind, ())),
)
AVOIDING = YesNo("avoiding", "Is the target avoiding a planet's population centers?", quiet=True)
DAMPERS = YesNo("dampers", "Are the Emissions dampers on?")
POD = YesNo("pod", "Is the target that ship's Drop pod?", quiet=True)
GROUP = Several(other_ship("with", "Which ships search with it?"), quiet=True)
ESCORTS = Several(other_ship("escorts", "Which ships travel with the target?"), quiet=True)


def has_lock(ship: Ship, target: Ship) -> bool:
    return Sheet.of(ship).locks.get(target.id, False)


def feels_lock(ship: Ship, observer: Ship) -> bool:
    """A target notices an active lock, and not a passive one."""
    return has_lock(observer, ship) and not Sheet.of(observer).passive.get(ship.id)


def wait_left(game: Game, ship: Ship, target: Ship) -> float:
    return max(0, round(Sheet.of(ship).retry.get(target.id, 0) - game.campaign.hours, 4))


def survey(ship: Ship) -> Term:
    return "survey array", 2 * bool(Sheet.of(ship).has("survey-sensor-array"))


def pod_penalty(table: Table, target: Ship) -> Term:
    aimed_at = if_given(table, POD, False)
    if aimed_at and not Sheet.of(target).owns("drop-pod"):
        table.forbid(f"{target.name} has no Drop pod.")
    return "drop pod", -3 * aimed_at


def _searching(game: Game, ship: Ship, kind: Observer, *terms: Term) -> Side:
    hull = hull_of(game, ship)
    if kind is Observer.SHIP and hull.station:
        kind = Observer.STATION if hull.class_ is Size.CAPITAL else Observer.OUTPOST
    size = (kind.value, _POSTS[kind]) if kind in _POSTS else (hull.class_.value, hull.class_.rank)
    return Side(ship, "search", hand_for(ship, "program"), (size, survey(ship), *terms))


def _hiding(game: Game, ship: Ship, *, avoiding: bool) -> Side:
    hull = hull_of(game, ship)
    size = ("station", -2) if hull.station else (hull.class_.value, 3 - hull.class_.rank)
    terms = size, ("avoiding", 2 * avoiding), ("dampers", 2 * Sheet.of(ship).damped)
    return Side(ship, "hide", hand_for(ship, "program"), terms)


def _strength(side: Side) -> int:
    return side.hand.bonus + sum(value for _, value in side.terms) - Sheet.of(side.ship).skipped


def _unawares(hider: Side, observer: Ship, *, passive: bool) -> Side:
    """The crew's own roll would give away a passive search, so it is made for them."""
    covert = passive and not observer.ours
    return hider._replace(label="target hides", roller=observer) if covert else hider


def _drop(ship: Ship, target: Ship) -> None:
    sheet = Sheet.of(ship)
    sheet.locks.pop(target.id, None)
    sheet.passive.pop(target.id, None)
    if sheet.quarry == target.id:
        sheet.quarry = None


def _forgive(ship: Ship, other: Ship) -> None:
    """Ships that meet in a new region may search for each other at once."""
    Sheet.of(ship).retry.pop(other.id, None)
    Sheet.of(other).retry.pop(ship.id, None)


def vanish(game: Game, ship: Ship) -> None:
    """Leave the system, which ends every lock, chase and trip."""
    sheet = Sheet.of(ship)
    sheet.heading, sheet.arrives_in = "", 0
    sheet.overrides.pop("lead", None)
    for other in game.ships:
        _drop(ship, other)
        _drop(other, ship)
        _forgive(ship, other)


def _tell_target(table: Table, target: Ship, text: str, tone: Tone) -> None:
    """Its own line, so that the crew hear it without learning who is there."""
    if target.ours:
        table.say(text, tone, ship=target)


def leave_region(table: Table, ship: Ship) -> None:
    """Everyone with a lock on the ship checks again. The ship is acting, so it rolls first."""
    sheet = Sheet.of(ship)
    sheet.overrides.pop("lead", None)
    for other in table.ships:
        _forgive(ship, other)
        if other is ship or not has_lock(other, ship) or not same_system(ship, other):
            continue
        theirs, passive = Sheet.of(other), not feels_lock(ship, other)
        theirs.quarry = None if theirs.quarry == ship.id else theirs.quarry
        hider = _unawares(_hiding(table, ship, avoiding=sheet.avoiding), other, passive=passive)
        hider = hider._replace(hand=stated(table, ship, hider.hand, acting=ship is table.subject))
        seeker = _searching(table, other, theirs.observer, ("passive", -2 * passive))
        if opposed(table, hider, seeker, wins_ties=True):
            _drop(other, ship)
            _say(table, other, ship, "{ship} loses its lock on {target}.", Tone.WARN)
            if not passive:
                _tell_target(table, ship, "{ship} has slipped a sensor lock.", Tone.GOOD)
        else:
            _say(table, other, ship, "{ship} keeps its lock on {target}.", Tone.PLAIN)


def _say(table: Table, ship: Ship, target: Ship, text: str, tone: Tone) -> None:
    """The crew hear what their own sensors find, and nothing of anyone else's."""
    (table.announce if ship.ours else table.confide)(text, tone, ship=ship, target=target)


def ask_dampers(table: Table, ship: Ship, *, always: bool = False) -> None:
    sheet = Sheet.of(ship)
    if always or table.given(DAMPERS):
        sheet.dampers = table.ask(DAMPERS, default=not sheet.dampers if always else sheet.dampers)
        if sheet.dampers and not sheet.damped:
            table.forbid(f"{ship.name} has no working Emissions dampers.")


def alone(game: Game, ship: Ship) -> str | None:
    return None if len(game.ships) > 1 else "There is no other ship. Add one with: ship add"


def ask_other(table: Table, ship: Ship, likely: list[Ship]) -> Ship:
    return table.ask(TARGET, default=likely[-1] if likely else TARGET.default)


@action(
    "lock",
    Topic.SENSORS,
    asks=[TARGET],
    also=[PASSIVE, OBSERVER, AVOIDING, DAMPERS, POD, GROUP, ESCORTS, SKILL, REROLL],
    key=Key.SCAN,
    impossible=alone,
)
def lock(table: Table, ship: Ship) -> None:
    """Search the region for a ship. After a miss, the next try is in 24 hours.

    A group rolls once, with its best member: name the others in `with=` or `escorts=`.
    """
    near = [s for s in table.ships if s is not ship and same_region(ship, s)]
    target = ask_other(table, ship, [other for other in near if not has_lock(ship, other)])
    seekers, hiders = [ship, *table.ask(GROUP)], [target, *table.ask(ESCORTS)]
    if {seeker.id for seeker in seekers} & {hider.id for hider in hiders}:
        raise Refusal("A ship cannot search for itself.")
    if has_lock(ship, target):
        table.forbid(f"{ship.name} already has a lock on {target.name}.")
    for other in (*seekers, *hiders):
        if not same_region(ship, other):
            table.forbid(f"{other.name} is not in the same region as {ship.name}.")
    if left := wait_left(table, ship, target):
        table.forbid(f"{ship.name} can try for {target.name} again in {duration(left)}.")
    passive = table.ask(PASSIVE, station="comms")
    ask_dampers(table, target)
    terms = ("passive", -2 * passive), pod_penalty(table, target)
    kinds = [if_given(table, OBSERVER, Sheet.of(each).observer) for each in seekers]
    seeker = max(
        (_searching(table, *pair, *terms) for pair in zip(seekers, kinds, strict=True)),
        key=_strength,
    )
    avoiding = if_given(table, AVOIDING, Sheet.of(target).avoiding)
    hider = max((_hiding(table, each, avoiding=avoiding) for each in hiders), key=_strength)
    seeker = seeker._replace(hand=stated(table, seeker.ship, seeker.hand))
    found = opposed(table, seeker, _unawares(hider, ship, passive=passive), wins_ties=False)
    table.outcome("lock", "locked" if found else "no lock")
    for each in seekers:
        for other in hiders:
            _settle(table, each, other, found=found, passive=passive)
    if not found:
        table.say("{ship} finds nothing, and may try again in 24 hours.", Tone.WARN, ship=ship)


def _settle(table: Table, ship: Ship, target: Ship, *, found: bool, passive: bool) -> None:
    sheet = Sheet.of(ship)
    if not found:
        sheet.retry[target.id] = table.campaign.hours + DAY
        return
    sheet.retry.pop(target.id, None)
    sheet.locks[target.id], sheet.passive[target.id] = True, passive
    text = "{ship} has " + ("a passive" if passive else "an active") + " lock on {target}."
    _say(table, ship, target, text, Tone.GOOD if ship.ours else Tone.WARN)
    if not passive:
        _tell_target(table, target, "{ship} notices that someone has a lock on it.", Tone.BAD)


def locked(game: Game, ship: Ship) -> list[Ship]:
    return [other for other in game.ships if other is not ship and has_lock(ship, other)]


def no_locks(game: Game, ship: Ship) -> str | None:
    return None if locked(game, ship) else f"{ship.name} has no lock on anyone."


@action("unlock", Topic.SENSORS, asks=[TARGET], impossible=no_locks)
def unlock(table: Table, ship: Ship) -> None:
    """Give up a lock, and any chase that rests on it."""
    target = table.ask(TARGET, among=locked(table, ship))
    _drop(ship, target)
    _say(table, ship, target, "{ship} drops its lock on {target}.", Tone.PLAIN)


@action("dampers", Topic.SENSORS, asks=[DAMPERS])
def switch_dampers(table: Table, ship: Ship) -> None:
    """Turn Emissions dampers on or off: +2 against detection, but trips take twice as long."""
    ask_dampers(table, ship, always=True)
    now = "on" if Sheet.of(ship).dampers else "off"
    table.say("{ship} turns its dampers {now}.", ship=ship, now=now)
