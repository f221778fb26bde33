"""Contacts, scanning, transponders, and hiding from other ships' sensors."""

from shipboard.api import (
    CONTACT_NAME,
    Choice,
    Game,
    Key,
    Number,
    Refusal,
    Seen,
    Ship,
    Table,
    Text,
    Tone,
    Topic,
    YesNo,
    action,
    fold,
    name_of,
    new_contact,
    no_contacts,
    which_contact,
)
from shipboard_witd.catalogs import BANDS, UPGRADES, remind
from shipboard_witd.crises import VICTIM
from shipboard_witd.ranges import (
    Range,
    RangeQuestion,
    detail,
    is_jamming,
    is_stealthy,
    range_of,
    readings,
    set_range,
)
from shipboard_witd.ratings import effective_quality, lacks
from shipboard_witd.sheet import Sheet, Transponder
from shipboard_witd.upkeep import gain_upkeep

SEEN = which_contact(lambda contact: range_of(contact).words)
RANGE = RangeQuestion("range", "How far off?", Range, default=Range.PARTIAL, rest=True)
STEPS = Number("steps", "How many steps closer?", -7, 7, default=1)
MODE = Choice("mode", "Active or passive sensors?", ["active", "passive"])
SIGNAL: Choice[Transponder] = Choice("signal", "What does it broadcast?", Transponder)
IDENTITY = Text("identity", "Under what name?", rest=True)
DEEP = YesNo("deep", "Look inside with the High-Energy Scanners?")
ON = YesNo("on", "Switch it on?", quiet=True)


def _place(table: Table, ship: Ship, seen: Seen, distance: Range) -> None:
    contact, other = seen
    contact.band = distance.value
    if other:
        set_range(table, ship, other, distance)
    table.announce("{it} is at {range}.", it=other or contact, range=distance.words, of=contact)


@action("contact add", Topic.SENSORS, asks=[CONTACT_NAME, RANGE], key=Key.SCAN)
def add_contact(table: Table, ship: Ship) -> None:
    """Put a ship, or anything else, on the scope."""
    unseen = [s.name for s in table.ships if s is not ship and not table.contact(ship, s)]
    name = table.ask(CONTACT_NAME, among=unseen)
    if fold(name) == fold(ship.name):
        raise Refusal(f"{ship.name} cannot be its own contact.")
    if any(fold(name_of(seen)) == fold(name) for seen in table.contacts(ship)):
        raise Refusal(f"{name} is already on the scope. Use: contact move")
    _place(table, ship, new_contact(table, ship, name), table.ask(RANGE))


@action("contact move", Topic.SENSORS, asks=[SEEN, RANGE], key=Key.SCAN, impossible=no_contacts)
def move_contact(table: Table, ship: Ship) -> None:
    """Move a contact to a band, or to a distance such as 3ls or 20lm."""
    seen = table.ask(SEEN)
    _place(table, ship, seen, table.ask(RANGE, default=range_of(seen[0]).shifted(-1)))


@action("contact close", Topic.SENSORS, asks=[SEEN, STEPS], impossible=no_contacts)
def close_contact(table: Table, ship: Ship) -> None:
    """Bring a contact a step closer, or send it off with a negative number."""
    seen = table.ask(SEEN)
    now = range_of(seen[0])
    if (moved := now.shifted(-table.ask(STEPS))) is now:
        raise Refusal(f"It is already at {now.words}.")
    _place(table, ship, seen, moved)


@action("contact remove", Topic.SENSORS, asks=[SEEN], key=Key.SCAN, impossible=no_contacts)
def remove_contact(table: Table, ship: Ship) -> None:
    """Take a contact off the scope."""
    contact, other = table.ask(SEEN)
    table.announce("{it} drops off the scope.", it=other or contact)
    if other:
        set_range(table, ship, other, Range.BLIP)
    table.campaign.contacts.remove(contact)


def _blind(game: Game, ship: Ship) -> str | None:
    return f"The sensors of {ship.name} are dark." if Sheet.of(ship).blind else None


@action(
    "scan",
    Topic.SENSORS,
    asks=[SEEN, DEEP],
    key=Key.SCAN,
    impossible=no_contacts,
    forbidden=_blind,
)
def scan(table: Table, ship: Ship) -> None:
    """Read what the sensors show of a contact."""
    sheet = Sheet.of(ship)
    contact, other = table.ask(SEEN)
    distance, it = range_of(contact), other or contact
    band = detail(ship, distance, other) or distance.band
    facts = ", ".join(readings(table, other, band)) if other else ""
    text = "{ship} scans {it} in {band} detail: {facts}"
    facts = f"{facts}." if facts else BANDS.get(table, band).text
    say = table.announce if ship.ours else table.say
    say(text, Tone.STRONG, ship=ship, it=it, band=band, facts=facts)
    remind(table, ship, "sensor-detail")
    if other and is_stealthy(Sheet.of(other)):
        table.confide("{it} is under stealth, and much harder to detect.", Tone.WARN, it=other)
    close = distance.within(Range.MISSILE)
    jammed = close and other is not None and is_jamming(Sheet.of(other))
    if jammed:
        table.warn("Jamming keeps {ship} from seeing any more.", ship=ship)
    deep = close and not jammed and sheet.has("high-energy-scanners") and table.ask(DEEP)
    if deep:
        table.say("The scanners lay bare its insides, its power and who is stirring.", ship=ship)
    if deep or (not sheet.passive and distance.within(Range.PARTIAL)):
        table.warn("It knows that {ship} is a ship, and is scanning it.", ship=ship)


@action("sensors", Topic.SENSORS, asks=[MODE], key=Key.SCAN)
def set_sensors(table: Table, ship: Ship) -> None:
    """Go passive (less detail, no alarm) or active."""
    sheet = Sheet.of(ship)
    mode = table.ask(MODE, default="active" if sheet.passive else "passive")
    sheet.passive = mode == "passive"
    table.say("{ship} goes to {mode} sensors.", ship=ship, mode=mode)


@action("transponder", Topic.SENSORS, asks=[SIGNAL, IDENTITY], key=Key.SCAN)
def set_transponder(table: Table, ship: Ship) -> None:
    """Switch it on or off, or give a false identity."""
    sheet = Sheet.of(ship)
    likely = Transponder.OFF if sheet.transponder is Transponder.ON else Transponder.ON
    sheet.transponder = table.ask(SIGNAL, default=likely)
    if sheet.transponder is Transponder.FALSE:
        if reason := lacks("rooted-transponder")(table, ship):
            table.forbid(reason)
        sheet.false_name = table.ask(IDENTITY, default=sheet.false_name or "Unnamed ship")
        text = "{ship} broadcasts as {name}, as convincingly as quality {quality} allows."
        table.say(text, ship=ship, name=sheet.false_name, quality=effective_quality(table, ship))
    else:
        table.say("{ship} turns its transponder {signal}.", ship=ship, signal=sheet.transponder)
        if sheet.transponder is Transponder.OFF:
            table.say("A port or planet will take that badly.", Tone.DIM)


@action("stealth", Topic.SENSORS, asks=[ON], also=[VICTIM], key=Key.SCAN)
def stealth(table: Table, ship: Ship) -> None:
    """Coast under stealth for 1 upkeep, or stop."""
    sheet = Sheet.of(ship)
    sheet.stealth = table.ask(ON, default=not sheet.stealth)
    if not sheet.stealth:
        table.say("{ship} drops its stealth.", ship=ship)
        return
    if reason := lacks("stealth-system")(table, ship):
        table.forbid(reason)
    sheet.coasting = True
    table.say("{ship} cuts its drive and fades, though a sharp eye may find it.", ship=ship)
    gain_upkeep(table, ship, ("Stealth", 1))


@action("jam", Topic.SENSORS, asks=[ON], key=Key.SCAN)
def jam(table: Table, ship: Ship) -> None:
    """Start or stop jamming the ships within combat range."""
    sheet = Sheet.of(ship)
    sheet.jamming = table.ask(ON, default=not sheet.jamming)
    if not sheet.jamming:
        table.say("{ship} stops jamming.", ship=ship)
        return
    red = "All Systems Red rules out electronic warfare." if sheet.crashed else None
    if reason := lacks("jamming-system")(table, ship) or red:
        table.forbid(reason)
    table.say("{ship} jams. {text}", ship=ship, text=UPGRADES.get(table, "jamming-system").text)
