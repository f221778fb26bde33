"""The dashboard's panels."""

from shipboard.api import (
    SHOW_ODDS,
    Block,
    Cell,
    Condition,
    Dial,
    Game,
    Panel,
    Part,
    Place,
    Row,
    Schematic,
    Ship,
    Tone,
    Topic,
    Track,
    Zone,
    aside,
    box,
    chances,
    count,
    duration,
    invitation,
    panel,
    percent,
    pips,
    quote,
    row,
)
from shipboard_witd.catalogs import EDGES, FLAWS, LORE, RELATIONS, UPGRADES
from shipboard_witd.crises import Check, crisis_pool, read_check, trouble
from shipboard_witd.ratings import (
    class_of,
    clock_size,
    effective_quality,
    manoeuvre_quality,
    sensor_quality,
    service_cost,
    tick_cost,
    upgrade_cost,
    warp_tank,
)
from shipboard_witd.repair import fixes, is_broken
from shipboard_witd.sheet import FULL_LOAD, MAX_UPKEEP, Fate, Kind, Setting, Severity, Sheet, key_of
from shipboard_witd.yard import step_cost

_TONES = (Tone.PLAIN, Tone.WARN, Tone.BAD, Tone.ALARM)
_ZONES = {
    Kind.ENGINES: Zone.ENGINES,
    Kind.SYSTEMS: Zone.CORE,
    Kind.LIFE_SUPPORT: Zone.QUARTERS,
    Kind.UPGRADE: Zone.GUNS,
    Kind.SENSORS: Zone.SENSORS,
    Kind.HULL: Zone.HULL,
}
_BOXES = {
    "impaired": "Level 2. Using the ship now puts a major crisis at stake.",
    "disabled": "Level 3. Using the ship now puts a catastrophe at stake.",
    "scuttled": "Level 4. Those aboard have between minutes and days.",
}


def summary(game: Game, ship: Ship) -> str:
    sheet, general = Sheet.of(ship), effective_quality(game, ship)
    notes = [f"{general} for now"] * (general != sheet.quality)
    for rating, use in ((manoeuvre_quality, "manoeuvre"), (sensor_quality, "scan")):
        if rating(game, ship) != general:
            notes.append(f"{rating(game, ship)} to {use}")
    penalties = f" ({', '.join(notes)})" if notes else ""
    return f"{class_of(game, ship).name.lower()} · quality {sheet.quality}{penalties}"


def schematic(ship: Ship) -> Schematic:
    crises = Sheet.of(ship).crises
    parts = []
    for kind, zone in _ZONES.items():
        name = "Upgrades" if kind is Kind.UPGRADE else kind.replace("_", " ").capitalize()
        cell = Cell(name, field=f"crises.{kind}", actions=(f"crisis add {kind}",))
        rank = crises[kind].rank
        parts.append(Part(cell, zone, rank, crises[kind] if rank else ""))
    return Schematic(tuple(parts), extra=True)


def damage_rows(game: Game, ship: Ship) -> list[Row]:
    sheet = Sheet.of(ship)
    boxes = []
    for name, hint in _BOXES.items():
        marked = getattr(sheet, name)
        label = box(marked, name.capitalize())
        boxes.append(Cell(label, Tone.BAD if marked else Tone.DIM, name, ("damage",), hint))
    armor = None
    if sheet.owns("armor"):
        state = "ready" if sheet.armor_ready else "marked" if sheet.has("armor") else "out"
        tone = Tone.GOOD if sheet.armor_ready else Tone.WARN
        hint = UPGRADES.get(game, "armor").text
        armor = Cell(f"Armor {state}", tone, "armor_marked", ("service",), hint)
    rows = [row(*boxes, armor)]
    if sheet.fate is not Fate.NONE:
        rows.insert(0, row(Cell(sheet.fate.upper(), Tone.ALARM, "fate")))
    if sheet.scuttled:
        left = sheet.hours_left
        text = (
            "Time is short" if left is None else f"{duration(left)} left" if left else "Time is up"
        )
        rows.append(row(Cell(text, Tone.ALARM, "hours_left", ("repair patch scuttled",))))
    return rows


def crisis_rows(game: Game, ship: Ship, *, explained: bool) -> list[Row]:
    sheet = Sheet.of(ship)
    rows = []
    for kind in sheet.crises.active():
        severity = sheet.crises[kind]
        now, patched = trouble(game, kind, severity), kind in sheet.patches
        verbs = (f"crisis fix {kind}", "repair patch")
        tone = Tone.DIM if patched else _TONES[severity.rank]
        cell = Cell(f"{'!' * severity.rank} {now.name}", tone, f"crises.{kind}", verbs, now.effect)
        word = "CATASTROPHE" if severity is Severity.CATASTROPHIC else severity.value
        rows.append(
            row(
                cell,
                right=Cell("patched" if patched else word, tone),
            )
        )
        rows += [aside(now.effect)] * explained
    return rows


@panel(Topic.HULL, Place.HULL)
def hull(game: Game, ship: Ship) -> Panel:
    sheet = Sheet.of(ship)
    blocks: list[Block] = [schematic(ship), *damage_rows(game, ship)]
    blocks += crisis_rows(game, ship, explained=True)
    if sheet.threat and not sheet.wrecked:
        blocks.append(row(Cell(f"Rolls risk {sheet.threat}", Tone.WARN)))
    elif not sheet.crises.active() and not sheet.wrecked:
        blocks.append(row(Cell("No crises", Tone.GOOD, actions=("damage", "crisis add"))))
    for target, note in sheet.patches.items():
        text = f"Patched: {target.replace('_', ' ')}" + (f" ({note})" if note else "")
        blocks.append(row(Cell(text, Tone.ACCENT, actions=("scene",), hint="Holds for the scene.")))
    dire = any(sheet.crises[kind] is Severity.CATASTROPHIC for kind in Kind)
    if dire and sheet.fate is Fate.NONE:
        return Panel("Hull", tuple(blocks), Cell("CATASTROPHE", Tone.ALARM), Tone.BAD)
    return Panel("Hull", tuple(blocks), tone=Tone.BAD if sheet.wrecked else Tone.PLAIN)


def stores(game: Game, ship: Ship) -> list[Cell]:
    sheet = Sheet.of(ship)
    cells = []
    if sheet.owns("llewellyn-drive") or sheet.warp_fuel:
        text = f"Fuel {pips(sheet.warp_fuel, warp_tank(game, ship))}"
        hint = "Warp fuel. A unit costs 1 Cash and goes 2 parsecs."
        cells.append(Cell(text, field="warp_fuel", actions=("refuel",), hint=hint))
    if sheet.owns("missile-bays"):
        text = f"Salvos {pips(sheet.salvos, FULL_LOAD)}"
        hint = "Firing half uses one, and firing everything uses both."
        cells.append(Cell(text, field="salvos", actions=("restock",), hint=hint))
    if sheet.out_of_fuel:
        cells.append(Cell("Out of fuel", Tone.BAD, "out_of_fuel", ("service",)))
    return cells


def _crisis_odds(game: Game, ship: Ship) -> list[Row]:
    """A Hit adds its upkeep before the check, and worse damage does not."""
    now = Sheet.of(ship).upkeep
    rows = []
    for label, points in (("a Hit", min(now + 1, MAX_UPKEEP)), ("worse damage", now)):
        pool = crisis_pool(game, ship, points)
        risk = pool.shape if pool else "none"
        if pool and SHOW_ODDS(game):
            risk = percent(1 - chances(pool, read_check).get(Check.NONE, 0))
        rows.append(row(f"Crisis on {label}", right=risk, extra=label != "a Hit"))
    return rows


@panel(Topic.UPKEEP, Place.UPKEEP)
def upkeep(game: Game, ship: Ship) -> Panel:
    sheet = Sheet.of(ship)
    hint = "Each point is a die in a crisis check."
    verbs = ("service", "strain", "downtime", "crisis check")
    level = Cell(f"{sheet.upkeep} of {MAX_UPKEEP}", Tone.STRONG, "upkeep", verbs, hint)
    tone = (Tone.GOOD, Tone.ACCENT, Tone.WARN, Tone.BAD, Tone.BAD)[sheet.upkeep]
    cost = game.money(service_cost(game, ship))
    blocks: list[Block] = [
        Track(level, sheet.upkeep, MAX_UPKEEP, tone, large=True),
        *_crisis_odds(game, ship),
        row(Cell("Service", field="service_cost", actions=("service",)), right=cost),
    ]
    if cells := stores(game, ship):
        blocks.append(row(*cells))
    if not sheet.out_of_fuel:
        hint = "Ordinary fuel is not counted. Mark this if it runs out."
        blocks.append(
            row(Cell("Ordinary fuel to spare", Tone.DIM, "out_of_fuel", hint=hint), extra=True)
        )
    blocks.append(
        aside("Upkeep comes from Hits, long trips, strain, and adventures that lean on the ship.")
    )
    return Panel("Upkeep", tuple(blocks))


@panel(Topic.REPAIR, Place.REPAIR)
def repair(game: Game, ship: Ship) -> Panel:
    sheet = Sheet.of(ship)
    verbs = ("repair pay", "repair work", "repair patch")
    hint = "A full clock ends every crisis and makes one repair."
    label = Cell("Repairs", Tone.STRONG, "repair.ticks", verbs, hint)
    picks = fixes(game, sheet)
    if sheet.wrecked:
        next_up = Cell(
            "Needs salvage", Tone.BAD, actions=("salvage",), hint=LORE.get(game, "salvage").text
        )
    elif is_broken(sheet):
        next_up = Cell(f"Next: {picks[0].label if picks else 'end every crisis'}")
    else:
        next_up = Cell("Nothing to repair", Tone.GOOD)
    each = Cell(f"{game.money(tick_cost(game, ship))} a tick", field="tick_cost", actions=verbs[:1])
    blocks = Dial(label, sheet.repair.ticks, clock_size(game, ship)), row(next_up), row(each)
    house = None if class_of(game, ship).ownable else Cell("house value", Tone.DIM)
    return Panel("Repair clock", blocks, house)


@panel(Topic.YARD)
def upgrades(game: Game, ship: Ship) -> Panel:
    sheet, kind = Sheet.of(ship), class_of(game, ship)
    blocks: list[Block] = []
    for part in sheet.upgrades:
        upgrade = UPGRADES.get(game, part.kind)
        room = {"brig": kind.brig, "hangars": kind.hangars}.get(part.kind)
        hint = upgrade.text + (f" On this hull: {room}." if room else "")
        state = "patched" if key_of(part) in sheet.patches else part.condition.value
        tone = (
            Tone.PLAIN
            if part.working
            else Tone.WARN
            if part.condition is Condition.FAULTY
            else Tone.BAD
        )
        verbs = (f"upgrade remove {quote(key_of(part))}", "buy")
        name = UPGRADES.title(game, part) + upgrade.mark
        cell = Cell(name, tone, f"upgrades.{key_of(part)}", verbs, hint)
        blocks.append(row(cell, right=None if part.working else Cell(state, tone)))
        blocks.append(aside(hint))
    cost = game.money(upgrade_cost(game, ship))
    blocks.append(invitation("Buy an upgrade", "buy", "upgrade add", right=cost))
    return Panel("Upgrades", tuple(blocks))


@panel(Topic.YARD)
def character(game: Game, ship: Ship) -> Panel:
    sheet = Sheet.of(ship)
    lore = LORE.get(game, f"quality-{sheet.quality}").text
    cost = step_cost(game, ship, sheet.quality + 1) if sheet.quality < 6 else None
    quality = Cell(f"Quality {sheet.quality}", Tone.STRONG, "quality", ("improve",), lore)
    price = Cell(f"next {game.money(cost)}", Tone.DIM) if cost else None
    blocks: list[Block] = [row(quality, right=price), aside(lore)]
    if sheet.flaw:
        flaw = FLAWS.get(game, sheet.flaw)
        keeper = f"{sheet.keeper} {'ashore' if sheet.keeper_ashore else 'aboard'}".strip()
        who = {"leveraged": sheet.creditor, "finicky": keeper}.get(flaw.slug, "")
        verbs = ("finicky",) * (flaw.slug == "finicky") + ("flaw remove",)
        cell = Cell(flaw.name + flaw.mark, Tone.WARN, actions=verbs, hint=flaw.text)
        blocks += [row(cell, who), aside(flaw.text)]
    if sheet.edge:
        edge = EDGES.get(game, sheet.edge)
        crew = edge.slug == "part-of-the-crew"
        verbs = ("setup", "session") * crew + ("edge swap",)
        cell = Cell(edge.name + edge.mark, Tone.GOOD, actions=verbs, hint=edge.text)
        blocks += [row(cell, ("used" if sheet.setup_used else "ready") * crew), aside(edge.text)]
    if sheet.relations and (terms := RELATIONS.get(game, sheet.relations)).serves:
        verbs = ("owner refuse", "owner leave")
        blocks.append(row(Cell(f"Works for {sheet.former_owner}", actions=verbs, hint=terms.text)))
    for faction, number in Setting.of(game).grudges.items() if ship.ours else ():
        if number:
            cell = Cell(faction, field=f"grudges.{faction}", actions=("grudge",))
            blocks.append(row(cell, right=Cell(count(number, "grudge"), Tone.WARN)))
    return Panel("Character", tuple(blocks))
