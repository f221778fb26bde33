"""The dashboard's panels for the craft: its damage, its stores and its fixtures."""

from shipboard.api import (
    Block,
    Cell,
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
    plain,
    quote,
    row,
)
from shipboard_living_stars.catalogs import ROUTES, Harm, Trip
from shipboard_living_stars.craft import (
    can_fly,
    containers,
    craft_of,
    free_containers,
    pilot_of,
    pilot_score,
    spaces,
)
from shipboard_living_stars.sheet import Sheet

_USUAL_MOST = 24
"""The length of a damage bar where the GM has set no maximum: two of the worst hits."""


def _picture(sheet: Sheet) -> Schematic:
    taken, most = sheet.damage.total, sheet.max_damage or _USUAL_MOST
    harm = 3 if sheet.wrecked else 2 if taken * 2 >= most else min(taken, 1)
    state = f"{taken} damage" if taken else ""
    return Schematic((Part(Cell("Hull", actions=("damage",)), Zone.HULL, harm, state),), extra=True)


@panel(Topic.HULL, Place.HULL)
def hull(game: Game, ship: Ship) -> Panel:
    sheet = Sheet.of(ship)
    taken, most = sheet.damage.total, sheet.max_damage
    blocks: list[Block] = [_picture(sheet)]
    for harm in Harm:
        points = sheet.damage[harm]
        verbs = (f"damage type={harm}", f"repair type={harm}")
        tone = Tone.BAD if points else Tone.DIM
        cell = Cell(f"{points:,} {harm}", tone, f"damage.{harm}", verbs)
        blocks.append(Gauge(cell, points, most or max(_USUAL_MOST, taken), tone))
    hint = "The game gives a craft no limit. Set max_damage if your table wants one."
    text = "WRECKED" if sheet.wrecked else f"{taken} of {most}" if most else f"{taken} in all"
    note = Cell(text, Tone.ALARM if sheet.wrecked else Tone.DIM, "max_damage", hint=hint)
    return Panel("Damage", tuple(blocks), note, Tone.BAD if sheet.wrecked else Tone.PLAIN)


def _fuel(game: Game, ship: Ship) -> list[Block]:
    if Sheet.of(ship).fuel_free:
        return [row(Cell("Flies without frags", Tone.GOOD, "fuel_free"))]
    if not ship.ours:
        return [row(Cell("Burns its own frags", Tone.DIM, "fuel_free"))]
    frags, hint = game.campaign.money, "Frags are both fuel and money, so the purse is the tank."
    tank = Cell("Frags", Tone.STRONG, "money", ("earn", "pay"), hint)
    if game.rulebook.main.id != Sheet.ruleset:
        return [row(tank._replace(text="Fuel money"), right=game.purse(frags))]
    blocks: list[Block] = [row(tank, right=Cell(f"{frags:,}", Tone.STRONG))]
    for trip in Trip if game.rulebook.owner(Topic.TRAVEL).id == Sheet.ruleset else ():
        route = ROUTES.get(game, trip)
        if route.cost and can_fly(game, ship, route):
            trips = max(0, frags) // route.cost
            label = Cell(f"{route.name} trips left", Tone.DIM, actions=(f"travel {trip}",))
            worth = Cell(f"{trips:,}", Tone.DIM if trips else Tone.BAD)
            blocks.append(row(label, right=worth, extra=trip is not Trip.SYSTEM))
    return blocks


@panel(Topic.UPKEEP, Place.UPKEEP)
def stores(game: Game, ship: Ship) -> Panel:
    room, free = containers(game, ship), free_containers(game, ship)
    hint = "Each fixture space that is left empty holds one container."
    verbs = ("cargo add", "cargo remove")
    hold = Cell(f"{plain(room - free)} of {room:,}", Tone.STRONG, "containers", verbs, hint)
    spare = Cell(f"{plain(free)} free", Tone.BAD if free < 0 else Tone.PLAIN)
    blocks = [*_fuel(game, ship), row("Containers", right=spare), Gauge(hold, room - free, room)]
    for label, taken in (("Spaces", spaces(game, ship)), ("Fixtures", spaces(game, ship) - room)):
        blocks.append(row(Cell(label, Tone.DIM), right=Cell(f"{taken:,}", Tone.DIM), extra=True))
    return Panel("Stores", (*blocks, aside("A launch burns all of its journey's frags at once.")))


@panel(Topic.REPAIR, Place.REPAIR)
def repairs(game: Game, ship: Ship) -> Panel | None:
    """The game has no rules for repair, so the campaign's own clocks join this panel."""
    if not (taken := Sheet.of(ship).damage.total):
        return None
    hint = "The game sets no time or price for repairs. A clock can pace them."
    work = row(Cell("Hull", actions=("repair",), hint=hint), right=f"{taken:,} to mend")
    if game.campaign.clocks:
        return Panel("Repairs and clocks", (work,))
    pace = invitation("Start a repair clock", "clock add Repairs")
    return Panel("Repairs", (work, pace, aside(hint)))


@panel(Topic.YARD)
def craft(game: Game, ship: Ship) -> Panel:
    kind, pilot = craft_of(game, ship), pilot_of(ship)
    hint = "Into the Odd's Save stands in: a d20 above this fails."
    save = Cell(f"Save {pilot_score(game, ship)}", field="pilot_score", hint=hint)
    blocks: list[Block] = [row(pilot.name if pilot else "Pilot", right=save)]
    for name, taken in Sheet.of(ship).fixtures.items():
        verbs = (f"fixture remove {quote(name)}", "fixture add")
        cell = Cell(name, field=f"fixtures.{name}", actions=verbs)
        blocks.append(row(cell, right=Cell(count(taken, "space"), Tone.DIM)))
    blocks.append(invitation("Add a fixture", "fixture add"))
    return Panel(kind.name + kind.mark, (*blocks, aside(kind.text)))
