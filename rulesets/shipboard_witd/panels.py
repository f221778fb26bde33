"""The panels for upkeep, repairs, upgrades and the ship's character."""

from shipboard.api import (
    SHOW_ODDS,
    Block,
    Cell,
    Condition,
    Dial,
    Game,
    Panel,
    Place,
    Row,
    Ship,
    Tone,
    Topic,
    Track,
    aside,
    chances,
    count,
    invitation,
    panel,
    percent,
    pips,
    quote,
    row,
)
from shipboard_witd.catalogs import EDGES, FLAWS, LORE, MAX_QUALITY, RELATIONS, UPGRADES
from shipboard_witd.crises import Check, crisis_pool, read_check
from shipboard_witd.ratings import (
    class_of,
    clock_size,
    service_cost,
    tick_cost,
    upgrade_cost,
    warp_tank,
)
from shipboard_witd.repair import fixes, is_broken
from shipboard_witd.sheet import FULL_LOAD, MAX_UPKEEP, Setting, Sheet, key_of
from shipboard_witd.yard import step_cost

_CONDITIONS = {Condition.WORKING: Tone.PLAIN, Condition.FAULTY: Tone.WARN}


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
    rows: list[Row] = []
    for label, points in (("Crisis on a Hit", min(now + 1, MAX_UPKEEP)), ("On worse damage", now)):
        pool = crisis_pool(game, ship, points)
        risk = pool.shape if pool else "none"
        if pool and SHOW_ODDS(game):
            risk = percent(1 - chances(pool, read_check).get(Check.NONE, 0))
        rows.append(row(label, right=risk, extra=bool(rows)))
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
        *([] if sheet.scuttled else _crisis_odds(game, ship)),
        row(Cell("Service", field="service_cost", actions=("service",)), right=cost),
    ]
    if cells := stores(game, ship):
        blocks.append(row(*cells))
    if not sheet.out_of_fuel:
        hint = "Ordinary fuel is not counted. Mark this if it runs out."
        blocks.append(
            row(Cell("Ordinary fuel to spare", Tone.DIM, "out_of_fuel", hint=hint), extra=True)
        )
    return Panel("Upkeep", (*blocks, aside(LORE.get(game, "upkeep").text)))


@panel(Topic.REPAIR, Place.REPAIR)
def repair(game: Game, ship: Ship) -> Panel:
    sheet = Sheet.of(ship)
    verbs = ("repair pay", "repair work", "repair patch")
    hint = "A full clock ends every crisis and makes one repair."
    label = Cell("Repairs", Tone.STRONG, "repair.ticks", verbs, hint)
    if sheet.wrecked:
        next_up = Cell(
            "Needs salvage", Tone.BAD, actions=("salvage",), hint=LORE.get(game, "salvage").text
        )
    elif is_broken(sheet):
        picks = fixes(game, sheet)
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
        tone = _CONDITIONS.get(part.condition, Tone.BAD)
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
    cost = step_cost(game, ship, sheet.quality + 1) if sheet.quality < MAX_QUALITY else None
    quality = Cell(f"Quality {sheet.quality}", Tone.STRONG, "quality", ("improve",), lore)
    price = Cell(f"next {game.money(cost)}", Tone.DIM) if cost else None
    blocks: list[Block] = [row(quality, right=price), aside(lore)]
    if sheet.flaw:
        flaw = FLAWS.get(game, sheet.flaw)
        keeper = f"{sheet.keeper} {'ashore' if sheet.keeper_ashore else 'aboard'}".strip()
        who = {"leveraged": sheet.creditor and f"to {sheet.creditor}", "finicky": keeper}.get(
            flaw.slug, ""
        )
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
    setting = Setting.of(game)
    for faction, number in setting.grudges.items() if ship.ours else ():
        if (known := setting.known_grudges.get(faction, number)) or number:
            name = faction + (f" (crew know {known})" if known else " (hidden)") * (known != number)
            cell = Cell(name, field=f"grudges.{faction}", actions=("grudge",))
            blocks.append(row(cell, right=Cell(count(number, "grudge"), Tone.WARN)))
    return Panel("Character", tuple(blocks))
