"""What one ship can learn of another, or of a world."""

from zlib import crc32

from shipboard.api import Game, Glimpse, Key, Name, Ship, Table, Text, Tone, Topic, action, fold
from shipboard_swn.checks import CHECK_ASKS, check, stated
from shipboard_swn.crew import hand_for
from shipboard_swn.ratings import hull_of, max_hp
from shipboard_swn.sector import position, region_of, same_region
from shipboard_swn.sensors import TARGET, alone, ask_other, feels_lock, has_lock, locked, survey
from shipboard_swn.sheet import DAY, Fate, Sheet
from shipboard_swn.systems import guns, state

SUBJECT = Name("subject", "Scan what?")
QUESTION = Text("question", "What do the crew want to know?", quiet=True, rest=True)
IDENTITY = Text("identity", "As whom does it appear? Leave empty to stop.", rest=True)


def _looks(game: Game, ship: Ship) -> str:
    sheet, most = Sheet.of(ship), max_hp(game, ship)
    if sheet.wrecked:
        return "a hulk" if sheet.fate is Fate.HULK else "wrecked"
    if sheet.hp >= most:
        return "undamaged"
    return "damaged" if 2 * sheet.hp > most else "badly damaged"


def plain_sight(game: Game, ship: Ship) -> tuple[str, ...]:
    """What a ship in combat range shows with no roll: hull, damage and weapons."""
    arms = (f"{gun.gear.name} {state(game, ship, gun)}".strip() for gun in guns(game, ship))
    return hull_of(game, ship).name, _looks(game, ship), *arms


def glimpse(game: Game, observer: Ship, other: Ship) -> Glimpse | None:
    """A lock gives a ship's place and class. Its hull, guns and damage show in combat range."""
    sheet = Sheet.of(other)
    if game.campaign.fight and game.side(observer) and game.side(other):
        close = game.fighting or same_region(observer, other)
        if close and (game.fighting or has_lock(observer, other) or sheet.wrecked):
            return Glimpse(other.name, plain_sight(game, other), ("star", "region"))
    if not has_lock(observer, other):
        return None
    masked = sheet.mask and sheet.has("sensor-mask") and other.id not in Sheet.of(observer).unmasked
    fields = ["star", "region", *["quarry", "behind"] * (sheet.quarry == observer.id)]
    facts = [] if masked else [f"{hull_of(game, other).class_} class"]
    facts += ["has a lock on us"] * feels_lock(observer, other)
    return Glimpse(sheet.mask if masked else other.name, tuple(facts), tuple(fields))


@action("scan", Topic.SENSORS, asks=[SUBJECT, QUESTION], also=CHECK_ASKS, key=Key.SCAN)
def scan(table: Table, ship: Ship) -> None:
    """Put a question to the sensors about a ship or a world.

    The difficulty is 8, and 1 more for each answer already had that day. A failure ends it.
    """
    sheet, here = Sheet.of(ship), position(table, ship)
    ships = {other.name: other for other in table.ships if other is not ship}
    near = [name for name, other in ships.items() if has_lock(ship, other) or table.in_fight(other)]
    among = [*ships, *(here[1].regions if here else ())]
    name = table.ask(SUBJECT, among=among, default=near[0] if near else region_of(ship))
    if (today := int(table.campaign.hours // DAY)) != sheet.scan_day:
        sheet.scan_day, sheet.scans = today, {}
    other = ships.get(name)
    # The players read their own sheet, and the subject's name may be a secret.
    key = other.id if other else f"{crc32(fold(name).encode()):x}"
    if (answered := sheet.scans.get(key, 0)) < 0:
        table.forbid(f"The sensors can learn no more of {name} today.")
    if other and not answered:
        text = "From combat range {other} shows its ID code, and: {facts}."
        table.confide(text, other=other, facts=", ".join(plain_sight(table, other)))
    elif not answered:
        table.confide("From orbit, a world's air, geology, powered towns and ships need no roll.")
    hand = stated(table, ship, hand_for(ship, "program"))
    passed = check(table, ship, "scan", hand, 8 + max(0, answered), survey(ship))
    table.outcome("scan", "answered" if passed else "nothing")
    sheet.scans[key] = max(0, answered) + 1 if passed else -1
    if passed:
        question = table.ask(QUESTION)
        text = "{ship} gets its answer" + (": {question}" if question else ".")
        table.say(text, Tone.GOOD, ship=ship, question=question)
    else:
        table.warn("{ship} learns nothing more of that today.", ship=ship)


@action("mask", Topic.SENSORS, asks=[IDENTITY])
def mask(table: Table, ship: Ship) -> None:
    """Show a false identity at long range, with a Sensor mask."""
    sheet, identity = Sheet.of(ship), table.ask(IDENTITY).strip()
    if identity and not sheet.has("sensor-mask"):
        table.forbid(f"{ship.name} has no working Sensor mask.")
    sheet.mask = identity and SUBJECT.parse(identity, ())
    for other in map(Sheet.of, table.ships):
        other.unmasked = [ref for ref in other.unmasked if ref != ship.id]
    text = "{ship} now appears as {name}." if identity else "{ship} appears as itself."
    table.say(text, ship=ship, name=sheet.mask)


@action("unmask", Topic.SENSORS, asks=[TARGET], also=CHECK_ASKS, impossible=alone)
def unmask(table: Table, ship: Ship) -> None:
    """Look through a Sensor mask: Wis/Program against 10 + the masker's Program."""
    other = ask_other(table, ship, locked(table, ship))
    theirs, hand = Sheet.of(other), stated(table, ship, hand_for(ship, "program", "wis"))
    difficulty = 10 + hand_for(other, "program").level
    passed = check(table, ship, "unmask", hand, difficulty, survey(ship))
    if passed and theirs.mask and theirs.has("sensor-mask"):
        seen = Sheet.of(ship).unmasked
        seen += [other.id] * (other.id not in seen)
        table.say("{ship} sees through a false identity.", Tone.GOOD, ship=ship)
    else:
        table.say("{ship} sees nothing amiss.", ship=ship)
