"""The dashboard's Hull, Upkeep and Repair panels, and the fleet."""

from math import ceil

from shipboard.api import (
    Block,
    Cell,
    Crew,
    Dial,
    Game,
    Gauge,
    Panel,
    Part,
    Place,
    Schematic,
    Ship,
    Tone,
    Topic,
    Zone,
    aside,
    count,
    invitation,
    panel,
    quote,
    row,
)
from shipboard_dmd.catalogs import PRICES, nucs, price
from shipboard_dmd.ratings import class_name, rooms_needed
from shipboard_dmd.repair import booked, cost_of, repair_cost, unbooked, weeks_for, weeks_left
from shipboard_dmd.sheet import Accounts, Person, Service, Sheet
from shipboard_dmd.stations import DUTIES
from shipboard_dmd.terms import (
    ARMOR,
    COMPONENTS,
    ELECTRONICS,
    GATE_CORE,
    GUNS,
    HITS,
    HOLD,
    MONTH,
    ORDNANCE,
    QUARTER,
    QUARTERS,
    THRUSTERS,
    WEEK,
    Area,
)
from shipboard_dmd.upkeep import hours_until, pays_in_nucs, people_to_feed
from shipboard_dmd.wounds import condition

HARM_TONES = (Tone.PLAIN, Tone.WARN, Tone.BAD, Tone.ALARM)
SKILLS = ("piloting", "gunnery", "computer", "engineering", "athletics")

_STAND_IN = "The game prices no repairs, so Night-Tripper's prices and times stand in."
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
        cell = Cell(f"Rooms: {needed} needed of {rooms}", tone, "passengers")
        blocks.append(row(cell, extra=True))
    blocks += [aside(text) for part in sheet.harmed() if (text := _effect(sheet, part))]
    worst = max((HITS[sheet.state(part)] for part in sheet.harmed()), default=0)
    note = Cell("shields" if sheet.shields else "plate", Tone.DIM, "shields")
    return Panel("Hull", tuple(blocks), note, HARM_TONES[min(worst, 2)])


def _days(hours: float) -> str:
    return f"{ceil(hours / 24)}d"


def _spares(game: Game, service: Service) -> list[Ship]:
    return [ship for ship in game.ships if Sheet.of(ship).service is service]


def _fee(game: Game, slug: str, label: str, amount: str, *actions: str) -> Block:
    item = PRICES.get(game, slug)
    hint = f"{nucs(item.amount)}{item.mark}. {item.text}"
    return row(Cell(label + "*" * bool(item.mark), actions=actions, hint=hint), right=amount)


def _outlook(game: Game, ship: Ship) -> list[Block]:
    """How far off the next instalment is, and how long the purse can bear this ship."""
    sheet, due = Sheet.of(ship), min(Sheet.of(ship).debt, Sheet.of(ship).instalment)
    weekly = people_to_feed(ship) * price(game, "living") + sheet.docked * price(game, "docking")
    blocks: list[Block] = []
    if due:
        gone = MONTH - hours_until(game, MONTH, sheet.debt_since)
        blocks.append(Gauge(Cell("This month", Tone.DIM), gone, MONTH, extra=True))
        blocks.append(aside(f"{count(ceil(sheet.debt / due), 'instalment')} to go."))
    if (monthly := due + weekly * (MONTH // WEEK)) and ship.ours:
        blocks.append(row("A month in all", right=f"{monthly:,}", extra=True))
        if pays_in_nucs(game):
            months = max(0, game.campaign.money) // monthly
            blocks.append(aside(f"The purse covers {count(months, 'month')}."))
    return blocks


@panel(Topic.UPKEEP, Place.UPKEEP)
def upkeep(game: Game, ship: Ship) -> Panel:
    sheet = Sheet.of(ship)
    blocks: list[Block] = []
    if owed := Accounts.of(game).owed:
        blocks.append(row(Cell("Overdue", Tone.BAD, "owed", ("repay",)), right=f"{owed:,}"))
    if sheet.debt:
        blocks.append(row(Cell("Debt", Tone.WARN, "debt", ("repay",)), right=f"{sheet.debt:,}"))
        if due := min(sheet.debt, sheet.instalment):
            when = f"Due in {_days(hours_until(game, MONTH, sheet.debt_since))}"
            blocks.append(row(Cell(when, field="instalment"), right=f"{due:,}"))
    else:
        blocks.append(row(Cell("No debt", Tone.GOOD, actions=("loan",))))
    if mouths := people_to_feed(ship):
        living = f"{mouths * price(game, 'living'):,}/wk"
        blocks.append(_fee(game, "living", f"Living ×{mouths}", living))
    if fleet := len(_spares(game, Service.FLEET)):
        share = f"+{fleet}d100×{price(game, 'fleet-share'):,}/qtr"
        blocks.append(_fee(game, "fleet-share", "Fleet", share, "fleet recall"))
    if stored := len(_spares(game, Service.STORED)):
        fee = f"{stored * price(game, 'storage'):,}/qtr"
        blocks.append(_fee(game, "storage", f"Stored ×{stored}", fee, "fleet recall"))
    label, verb = ("In port", "undock") if sheet.docked else ("Docking", "dock")
    blocks.append(_fee(game, "docking", label, f"{price(game, 'docking'):,}/wk", verb))
    blocks += _outlook(game, ship)
    if not ship.crew:
        blocks.append(invitation("Name the crew, to roll their own skills", "crew add", extra=True))
    return Panel("Upkeep", tuple(blocks), Cell("*stand-in", Tone.DIM))


@panel(Topic.REPAIR, Place.REPAIR)
def repair_clock(game: Game, ship: Ship) -> Panel:
    sheet = Sheet.of(ship)
    paid, unpaid = booked(sheet), unbooked(sheet)
    blocks: list[Block] = []
    if paid:
        done = sheet.repair.ticks + int(min(sheet.repair.hours // WEEK, 10))
        cell = Cell("Weeks in port", actions=("repair",), more="repair tick 1")
        blocks.append(Dial(cell, done, done + weeks_left(game, sheet)))
        blocks.append(row(Cell("Paid:", Tone.DIM), *map(short_name, paid)))
        if not sheet.docked:
            blocks.append(row(Cell("Paused until in port", Tone.WARN, actions=("repair",))))
    elif unpaid:
        blocks.append(
            Dial(Cell("Weeks in port", actions=("repair",)), 0, weeks_for(game, sheet, unpaid))
        )
    else:
        blocks.append(row(Cell("Nothing to repair", Tone.GOOD)))
        blocks.append(row(Cell(f"{price(game, 'hit'):,} a hit, in port*", Tone.DIM)))
        blocks.append(aside("Repairs are paid for first, and their clock runs only in port."))
    if unpaid:
        quoted = Cell("To repair*", Tone.WARN, "repair_cost", ("repair",), _STAND_IN)
        blocks.append(row(quoted, right=nucs(repair_cost(game, ship))))
    for part in unpaid:
        cell = Cell(
            f"{short_name(part)} {sheet.state(part)}", Tone.DIM, actions=(f"repair {part.value}",)
        )
        blocks.append(
            row(cell, right=Cell(f"{cost_of(game, sheet, part):,}", Tone.DIM), extra=True)
        )
    return Panel("Repair clock", tuple(blocks), Cell("*stand-in", Tone.DIM))


@panel(Topic.UPKEEP)
def fleet(game: Game, ship: Ship) -> Panel | None:
    rows = []
    for service, word in ((Service.FLEET, "pays"), (Service.STORED, "fee")):
        for spare in _spares(game, service):
            sheet, name = Sheet.of(spare), quote(spare.name)
            cell = Cell(spare.name, Tone.STRONG, actions=(f"fleet recall {name}",))
            when = f"{word} in {_days(hours_until(game, QUARTER, sheet.service_since))}"
            rows.append(row(cell, Cell(class_name(game, sheet), Tone.DIM), right=when))
    return Panel("Fleet", tuple(rows)) if rows else None
