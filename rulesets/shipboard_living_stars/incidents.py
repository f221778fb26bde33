"""Encounters on the way and events aboard, and the tables that the GM writes for them."""

from enum import StrEnum
from itertools import count

from shipboard.api import (
    Choice,
    Item,
    Refusal,
    Ship,
    Table,
    Text,
    Tone,
    Topic,
    campaign_action,
    dice,
    limits,
    total,
)
from shipboard_living_stars.catalogs import ENCOUNTERS, EVENTS, ID, Trip
from shipboard_living_stars.sheet import DAY, Incident, Journey, Sheet

TABLES = {Incident.ENCOUNTER: ENCOUNTERS, Incident.EVENT: EVENTS}


class End(StrEnum):
    ARRIVAL = "arrival"
    DEPARTURE = "departure"


END: Choice[End] = Choice(
    "encounter", "Nothing can be met in jump. At which end is it?", End, default=End.ARRIVAL
)
NOTE = Text("note", "What happens? This goes in the log.")
ENTRY = Text("text", "What could happen?", rest=True)


def roll_incidents(table: Table, journey: Journey) -> None:
    """A d20 at or under the days aboard brings an incident, on the day that it shows."""
    days = int(journey.length // DAY)
    die = dice(1, 20, note=f"{min(days, 20)} or under brings one")
    for incident in Incident:
        day = max(1, table.roll(f"{incident} check", die, total, follows=True)) if days > 1 else 0
        table.outcome(incident, 0 < day <= days)
        if 0 < day <= days:
            setattr(journey, incident, day * DAY)
    if journey.encounter is not None and journey.kind is Trip.JUMP:
        journey.encounter = journey.length if table.ask(END) is End.ARRIVAL else 0


def _draw(table: Table, incident: Incident) -> Item | None:
    entries = TABLES[incident].all(table)
    if len(entries) < 2:
        return entries[0] if entries else None
    face = table.roll(f"{incident} table", dice(1, len(entries)), total, follows=True)
    return entries[max(1, min(face, len(entries))) - 1]


def meet(table: Table, ship: Ship, incident: Incident) -> None:
    """Halt for an incident. What the GM's table holds is the GM's to tell."""
    journey = Sheet.of(ship).journey
    setattr(journey, f"{incident}_met", True)
    what = "an encounter" if incident is Incident.ENCOUNTER else "an event aboard"
    when = f"On day {int(journey.done // DAY)}" if journey.done else "Before it can leave"
    table.say("{when}, {ship} has {what}.", Tone.WARN, when=when, ship=ship, what=what)
    if entry := _draw(table, incident):
        text = ": ".join(filter(None, [entry.name, entry.text]))
        table.confide("From your table: {text}", Tone.STRONG, text=text)
    # With a line from the table, the log already says what happens.
    wanted = not entry or table.given(NOTE)
    if wanted and (note := table.ask(NOTE, prompt=f"{when}: {what}. Any note for the log?")):
        table.say("{note}", Tone.STRONG, note=note)


def _write(table: Table, incident: Incident) -> None:
    text, catalog = table.ask(ENTRY).strip(), TABLES[incident]
    if not text:
        raise Refusal(f"Say what the {incident} is.")
    entries = catalog.entries(table)
    if len(entries) >= limits.SIDES:
        raise Refusal(f"A table can have at most {limits.SIDES:,} entries.")
    slug = next(slug for n in count(1) if (slug := f"{incident}-{n}") not in entries)
    table.campaign.homebrew.setdefault(ID, {}).setdefault(catalog.name, {})[slug] = {"name": text}
    table.secret = True
    said = "Entry {number} of your {name} is: {text}"
    table.confide(said, number=len(entries) + 1, name=catalog.name, text=text)


@campaign_action("encounter add", Topic.TRAVEL, asks=[ENTRY])
def add_encounter(table: Table) -> None:
    """Add a line to your own table of encounters, which journeys then roll on."""
    _write(table, Incident.ENCOUNTER)


@campaign_action("event add", Topic.TRAVEL, asks=[ENTRY])
def add_event(table: Table) -> None:
    """Add a line to your own table of events aboard, which journeys then roll on."""
    _write(table, Incident.EVENT)
