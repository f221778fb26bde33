"""The mass budget, and fitting systems within it."""

from math import ceil

from shipboard.api import (
    Choice,
    Game,
    Key,
    Number,
    Option,
    Refusal,
    Ship,
    Table,
    Topic,
    action,
    derived,
    option_for,
    plain,
)
from shipboard_ftl.catalogs import (
    BATTERIES,
    FIRE_CONTROL,
    FTL_DRIVE,
    MAIN_DRIVE,
    MOST_MASS,
    MOST_OF_A_KIND,
    SCREEN,
    SYSTEMS,
    Design,
    Role,
    System,
)
from shipboard_ftl.sheet import Sheet


def _show(system: System) -> Option:
    return option_for(system)._replace(detail=f"mass {system.mass}")


def _for_sale(game: Game, ship: Ship | None) -> list[System]:
    return [system for system in SYSTEMS.all(game) if system.slug != MAIN_DRIVE]


SYSTEM: Choice[System] = Choice("system", "Which system?", _for_sale, rest=True, show=_show)
COUNT = Number("count", "How many?", 1, MOST_OF_A_KIND, default=1, quiet=True)
HULL = Number("hull", "How many hull boxes?", 1, MOST_MASS)


@derived("systems_limit")
def systems_limit(game: Game, ship: Ship) -> int:
    """The mass allowed for systems: 50% with an FTL drive, and 75% without."""
    sheet = Sheet.of(ship)
    return sheet.mass * (50 if sheet.ftl else 75) // 100


@derived("cargo_limit")
def cargo_limit(game: Game, ship: Ship) -> int:
    """The mass allowed for hangars and cargo: 40% with an FTL drive, and 60% without."""
    sheet = Sheet.of(ship)
    return sheet.mass * (40 if sheet.ftl else 60) // 100


@derived("allowance")
def allowance(game: Game, ship: Ship) -> int:
    """The limit that applies: `systems_limit` for a warship, `cargo_limit` for a merchant."""
    warship = Sheet.of(ship).role is Role.WARSHIP
    return (systems_limit if warship else cargo_limit)(game, ship)


@derived("systems_mass")
def systems_mass(game: Game, ship: Ship) -> int:
    """The mass of every system fitted, with `other_mass`."""
    sheet = Sheet.of(ship)
    masses = (SYSTEMS.get(game, slug).mass * number for slug, number in sheet.fitted.items())
    return sum(masses) + sheet.other_mass


def load(game: Game, ship: Ship) -> float:
    """The cargo aboard, unless another game measures it in its own units."""
    counted = game.rulebook.main.id == Sheet.ruleset
    return sum(cargo.amount for cargo in ship.cargo) if counted else 0


@derived("free_mass")
def free_mass(game: Game, ship: Ship) -> float:
    """What is left of the allowance after systems, hangars and cargo."""
    used = systems_mass(game, ship) + Sheet.of(ship).hangars + load(game, ship)
    return allowance(game, ship) - used


def cargo_room(game: Game, ship: Ship) -> int:
    room = min(cargo_limit(game, ship), allowance(game, ship) - systems_mass(game, ship))
    return max(0, room - Sheet.of(ship).hangars)


def build_as(ship: Ship, design: Design) -> None:
    sheet = Sheet.of(ship)
    sheet.role, sheet.mass, sheet.hull = design.role, design.mass, design.hull
    sheet.thrust, sheet.ftl, sheet.screens = design.thrust, design.ftl, design.screens
    sheet.fire_controls, sheet.batteries = design.fire_controls, list(design.batteries)


def finish_design(table: Table, ship: Ship, given: set[str]) -> None:
    """Settle the hull for a ship whose mass was given, and point out what breaks the rules."""
    sheet = Sheet.of(ship)
    least, most = ceil(sheet.mass / 4), max(1, sheet.mass // 2)
    if "mass" in given and "hull" not in given:
        prompt = f"{ship.name}: hull boxes? {least} to {most}."
        usual = most if sheet.role is Role.WARSHIP else least
        sheet.hull = table.ask(HULL, default=usual, prompt=prompt)
    if not sheet.mass // 4 <= sheet.hull <= ceil(sheet.mass / 2):
        text = "The hull of {ship} should be {least} to {most} boxes for its mass."
        table.warn(text, ship=ship, least=least, most=most)
    if (free := free_mass(table, ship)) < 0:
        table.warn("{ship} is {over} mass over its allowance.", ship=ship, over=-free)
    if not sheet.ftl:
        table.warn("With no FTL drive, {ship} cannot travel with a fleet.", ship=ship)


def _change(sheet: Sheet, slug: str, by: int) -> None:
    """Add so many of a system, or with a negative number take them out."""
    if slug == FTL_DRIVE:
        sheet.ftl = by > 0
    elif slug == SCREEN:
        sheet.screens += by
    elif slug == FIRE_CONTROL:
        sheet.fire_controls += by
    elif slug in BATTERIES:
        size, others = BATTERIES[slug], [b for b in sheet.batteries if b != BATTERIES[slug]]
        sheet.batteries = sorted(others + [size] * (sheet.batteries.count(size) + by), reverse=True)
    else:
        sheet.gear = [g for g in sheet.gear if g != slug] + [slug] * (sheet.gear.count(slug) + by)


def _report(table: Table, ship: Ship, text: str, system: System, number: int) -> None:
    what = system.name + f" ×{number}" * (number > 1)
    table.say(text + " Free mass: {free}.", ship=ship, what=what, free=free_mass(table, ship))


@action("fit", Topic.YARD, asks=[SYSTEM], also=[COUNT], key=Key.YARD)
def fit(table: Table, ship: Ship) -> None:
    """Fit a system, within the ship's allowance of mass."""
    sheet = Sheet.of(ship)
    wanted = [s for s in _for_sale(table, ship) if not (s.slug == FTL_DRIVE and sheet.ftl)]
    system = table.ask(SYSTEM, among=None if table.given(SYSTEM) else wanted)
    number = table.ask(COUNT)
    if system.slug == FTL_DRIVE and sheet.ftl:
        raise Refusal(f"{ship.name} already has an FTL drive.")
    if sheet.carries(system.slug) + number > MOST_OF_A_KIND:
        raise Refusal(f"A ship can have at most {MOST_OF_A_KIND} of one system.")
    before = free_mass(table, ship)
    _change(sheet, system.slug, number)
    if (free := free_mass(table, ship)) < min(before, 0):
        table.forbid(f"That puts {ship.name} {plain(-free)} mass over its allowance.")
    _report(table, ship, "{ship} is fitted with: {what}.", system, number)


@action("unfit", Topic.YARD, asks=[SYSTEM], also=[COUNT], key=Key.YARD)
def unfit(table: Table, ship: Ship) -> None:
    """Take a system out. Lost ones go first."""
    sheet = Sheet.of(ship)
    system = table.ask(SYSTEM, among=[s for s in _for_sale(table, ship) if sheet.carries(s.slug)])
    number = min(table.ask(COUNT), sheet.carries(system.slug))
    _change(sheet, system.slug, -number)
    for _ in range(min(number, sheet.lost.count(system.slug))):
        sheet.lost.remove(system.slug)
    _report(table, ship, "Taken out of {ship}: {what}.", system, number)
