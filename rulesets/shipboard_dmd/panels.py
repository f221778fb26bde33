"""The panels about the ship itself: its hull, its stations, and where a hit would land."""

from collections.abc import Iterator

from shipboard.api import (
    Block,
    Cell,
    Crew,
    Game,
    Panel,
    Part,
    Place,
    Pool,
    Schematic,
    Ship,
    Tone,
    Topic,
    Zone,
    aside,
    invitation,
    panel,
    quote,
    row,
)
from shipboard_dmd.combatant import Combatant
from shipboard_dmd.engineering import engineer_pool
from shipboard_dmd.locations import LOCATIONS, areas_at, describe
from shipboard_dmd.ratings import class_name, rooms_needed
from shipboard_dmd.sheet import Person, Service, Sheet
from shipboard_dmd.stations import DUTIES, INITIATIVE
from shipboard_dmd.tending import condition
from shipboard_dmd.terms import (
    ARMOR,
    COMPONENTS,
    ELECTRONICS,
    GATE_CORE,
    GUNS,
    HITS,
    HOLD,
    ORDNANCE,
    QUARTERS,
    THRUSTERS,
    Area,
    Station,
)

HARM_TONES = (Tone.PLAIN, Tone.WARN, Tone.BAD, Tone.ALARM)
SKILLS = ("piloting", "gunnery", "computer", "engineering", "athletics")

NONE = "none"

_DUTY_AT = {duty.station: duty for duty in DUTIES if duty is not INITIATIVE}
_PARTS = {
    GATE_CORE: (Zone.CORE, "Core", "Needed to jump. Its rating is a house value."),
    ARMOR: (Zone.HULL, "Arm", "A gun's Impact must beat it. Only shields stop ordnance."),
    ELECTRONICS: (Zone.SENSORS, "Elec", "Adds to initiative, and to stopping ordnance."),
    THRUSTERS: (Zone.ENGINES, "Thr", "Adds to the Helm's roll to dodge guns."),
    GUNS: (Zone.GUNS, "Guns", "Adds to the gunner's roll against the enemy's Helm."),
    ORDNANCE: (Zone.TUBES, "Ord", "Ignores plate. A hit here sets off a further one."),
    QUARTERS: (Zone.QUARTERS, "Qtr", "Rooms: one to an officer or passenger, or 4 troops."),
    HOLD: (Zone.HOLD, "Hold", "Loads of cargo, of one container each."),
}


def short_name(part: Area) -> str:
    return _PARTS[part][1]


def schematic(sheet: Sheet) -> Schematic:
    parts = []
    for part in COMPONENTS:
        (zone, name, hint), state = _PARTS[part], sheet.state(part)
        if not (rating := getattr(sheet, part)):
            continue
        name, full = ("Shld", "Shields") if part is ARMOR and sheet.shields else (name, str(part))
        rigged = sheet.rigged is part and sheet.works(part) and HITS[state] > 0
        verbs = (f"damage {part.value}",) * (part is not ARMOR)
        verbs += (f"repair {part.value}",) * (HITS[state] > 0)
        tone = Tone.ACCENT if rigged else HARM_TONES[HITS[state]]
        about = f"{part} {rating}, {state}{', jury-rigged (~)' * rigged}. {hint}"
        cell = Cell(f"{name} {rating}" + "~" * rigged, tone, f"damage.{part.value}", verbs, about)
        word = "rigged" if rigged else state.value if HITS[state] else ""
        parts.append(Part(cell, zone, HITS[state], word, f"{full} {rating}"))
    return Schematic(tuple(parts))


def dice_at(one: Combatant, station: Station, *, initiative: bool = False) -> Pool | str:
    """A station's next roll, or why it has none."""
    if station not in _DUTY_AT:
        return engineer_pool(one) or "unmanned"
    duty = INITIATIVE if initiative and station is INITIATIVE.station else _DUTY_AT[station]
    if not one.sheet.rating(duty.part):
        return "destroyed" if getattr(one.sheet, duty.part) else NONE
    return one.pool(duty) or "unmanned"


def edge(pool: Pool) -> str:
    """An arrow for Advantage or Disadvantage."""
    return "" if not pool.keep else "↑" if pool.keep > 0 else "↓"


def casualties(ship: Ship, station: Station) -> Iterator[Cell]:
    for one in ship.at(station):
        if state := condition(person := Person.of(one)):
            verb = "stabilise" if person.hours_left is not None else "heal"
            verbs = (f"crew {verb} {quote(one.name)}",) * person.aboard
            yield Cell(f"{one.name} {state}", Tone.BAD, actions=verbs)


def summary(game: Game, ship: Ship) -> str:
    sheet = Sheet.of(ship)
    spare = {Service.FLEET: "in the fleet", Service.STORED: "stored"}.get(sheet.service)
    return " · ".join(filter(None, [class_name(game, sheet), spare, "in port" * sheet.docked]))


def crew_summary(one: Crew) -> str:
    person = Person.of(one)
    facts = [condition(person), *(f"{limb} lost" for limb in person.limbs_lost)]
    if person.aboard:
        facts += [f"{skill} +{n}" for skill in SKILLS if (n := getattr(person, skill))]
        facts += [f"luck {person.luck}"] * bool(person.luck)
    return ", ".join(filter(None, facts))


def _effect(sheet: Sheet, part: Area) -> str:
    """What a component's damage means in play."""
    if sheet.works(part):
        return f"{part}: jury-rigged until this round ends."
    if part is GATE_CORE:
        return f"{part}: the ship cannot jump."
    rolls = " and ".join(duty.label for duty in DUTIES if duty.part is part)
    return (
        rolls and f"{part}: {'Disadvantage on' if sheet.rating(part) else 'no roll for'} {rolls}."
    )


@panel(Topic.HULL, Place.HULL)
def hull(game: Game, ship: Ship) -> Panel:
    sheet = Sheet.of(ship)
    blocks: list[Block] = [schematic(sheet)]
    if needed := rooms_needed(game, ship):
        rooms = sheet.rating(QUARTERS)
        tone = Tone.WARN if needed > rooms else Tone.DIM
        verbs = tuple(f"set {who}" for who in ("passengers", "officers", "troops"))
        cell = Cell(f"Rooms: {needed} needed of {rooms}", tone, actions=verbs)
        blocks.append(row(cell, extra=True))
    blocks += [aside(text) for part in sheet.harmed() if (text := _effect(sheet, part))]
    worst = max((HITS[sheet.state(part)] for part in sheet.harmed()), default=0)
    note = Cell("shields" if sheet.shields else "plate", Tone.DIM, "shields")
    return Panel("Hull", tuple(blocks), note, HARM_TONES[min(worst, 2)])


@panel(Topic.COMBAT)
def stations(game: Game, ship: Ship) -> Panel:
    one, rows = Combatant(ship), []
    for station in Station:
        pool = dice_at(one, station)
        team = ", ".join(hand.name for hand in ship.at(station) if not condition(Person.of(hand)))
        verbs = ("crew station",) * bool(ship.crew) + ("crew add",)
        if isinstance(pool, str):
            hint, roll = f"{station}: {pool}.", Cell(pool, Tone.WARN if pool != NONE else Tone.DIM)
        else:
            kept = abs(pool.keep) or pool.number
            hint, roll = pool.working(), Cell(f"{kept}d{pool.sides}{pool.bonus:+}{edge(pool)}")
        name = Cell(str(station).ljust(11), actions=verbs, hint=hint)
        crew = team and Cell(team, Tone.DIM)
        rows.append(row(name, crew, *casualties(ship, station), right=roll))
    if ship.crew:
        return Panel("Stations", tuple(rows))
    rows.append(invitation("Name the crew, to roll their own skills", "crew add"))
    skill = Cell(f"skill {ship.skill:+}", Tone.DIM, "skill", hint="It works every station.")
    return Panel("Stations", tuple(rows), skill)


@panel(Topic.HULL)
def hit_locations(game: Game, ship: Ship) -> Panel | None:
    """Named crew need its room for their own panel."""
    if ship.crew:
        return None
    standing = Sheet.of(ship).condition().standing
    faces = ((die, describe(die, areas_at(die, standing))) for die in LOCATIONS)
    rows = tuple(row(Cell(str(die), Tone.ACCENT), where) for die, where in faces)
    return Panel("Hit locations", rows, Cell("the lower die", Tone.DIM))
