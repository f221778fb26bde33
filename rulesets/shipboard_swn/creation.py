"""New ships: a stock ship as the book lists it, or one built up from a bare hull."""

from math import ceil

from shipboard.api import (
    SHIP_NAME,
    Choice,
    Game,
    Number,
    Option,
    Several,
    Ship,
    Table,
    Tone,
    Topic,
    YesNo,
    campaign_action,
    count,
    new_ship,
    option_for,
)
from shipboard_swn.catalogs import DEFENSES, DRIVES, FITTINGS, HULLS, WEAPONS, Gear, Hull, Stock
from shipboard_swn.crew import living
from shipboard_swn.ratings import (
    full_rating,
    hull_of,
    magazine_room,
    maintenance,
    max_fuel,
    max_hp,
    on_sale,
    price,
)
from shipboard_swn.sheet import Sheet
from shipboard_swn.words import credits
from shipboard_swn.yard import (
    COPIES,
    YARD_DAY,
    ask_copies,
    catalogue,
    install,
    mount,
    offers,
    room_left,
)

HULL: Choice[Hull] = Choice("hull", "On which hull?", lambda game, _: HULLS.all(game), rest=True)
EQUIPMENT = Several(Choice[Gear]("equipment", "With what equipment?", catalogue), quiet=True)
NEXT: Choice[Gear | None] = Choice("next", "Add what?", default=None)
SKILL = Number("skill", "What does the crew add to checks, until you name them?", -20, 20)
CREW = Number("crew", "How many are in the crew, counting the PCs?", 0, 100_000)
PAY = YesNo("pay", "Pay for it out of the purse?")

_DONE = Option("done", "Done", text="Launch the ship as it is.")


def build_as(table: Table, ship: Ship, stock: Stock, *, crewed: bool) -> None:
    """`crewed` also gives the ship the stock crew's skill, which other games may be using."""
    sheet = Sheet.of(ship)
    sheet.hull, sheet.crew = stock.hull, stock.crew
    sheet.to_hit, sheet.cp_budget = stock.to_hit, stock.cp
    sheet.weapons, sheet.defenses, sheet.fittings = [], [], []
    sheet.magazines = dict(stock.magazines)
    ship.skill = stock.skill if crewed else ship.skill
    for shelf, slugs in ((DRIVES, [stock.drive]), (WEAPONS, stock.weapons)):
        for slug in slugs:
            mount(table, ship, shelf.get(table, slug))
    for slug in stock.defenses:
        mount(table, ship, DEFENSES.get(table, slug))
    for slug, copies in stock.fittings.items():
        mount(table, ship, FITTINGS.get(table, slug), copies)


def launch(game: Game, ship: Ship, given: set[str]) -> None:
    """Whatever was not given starts full, and the ship starts where the crew are."""
    sheet, hull = Sheet.of(ship), hull_of(game, ship)
    upgrade = f"drive-{sheet.drive}"
    if "spike_drive" not in given and "drive" in given and upgrade in DRIVES.entries(game):
        sheet.spike_drive = upgrade
    if hull.station or "drive" not in given or sheet.drive == 1:
        sheet.drive = full_rating(game, ship)
    if "hp" not in given:
        sheet.hp = max_hp(game, ship)
    if "fuel" not in given:
        sheet.fuel = max_fuel(game, ship)
    if "crew" not in given:
        sheet.crew = max(sheet.crew, hull.min_crew, len(living(ship)))
    for gear, rounds in magazine_room(game, ship).items():
        sheet.ammo.setdefault(gear.slug, rounds)
    crews = next((Sheet.of(s) for s in game.ships if s.ours and s is not ship), None)
    if crews and "star" not in given:
        sheet.star = crews.star
        sheet.region = sheet.region if "region" in given else crews.region


def _offer(game: Game, hull: Hull) -> Option:
    detail = f"{on_sale(game, hull.cost):>10,} {hull.power:>3} power {hull.mass:>3} mass"
    moves = "a station" if hull.station else f"Speed {hull.speed}"
    text = (
        f"{hull.class_.capitalize()} class, {moves}, {hull.hp} HP, AC {hull.ac}, "
        f"Armor {hull.armor}, crew {hull.min_crew:,} to {hull.max_crew:,}."
    )
    return option_for(hull)._replace(detail=f"{detail} {hull.hardpoints:>2} hardpt", text=text)


def _next_item(table: Table, ship: Ship) -> Gear | None:
    listed: dict[Gear | None, Option] = {None: _DONE}
    listed.update(offers(table, ship).items())
    prompt = f"{credits(price(table, ship))} so far. Free: {room_left(table, ship)}. Add what?"
    return table.ask(NEXT, among=list(listed), show=listed.__getitem__, prompt=prompt)


@campaign_action(
    "ship create",
    Topic.SHIPS,
    asks=[SHIP_NAME, HULL],
    also=[EQUIPMENT, NEXT, COPIES, CREW, SKILL, PAY],
)
def create(table: Table) -> None:
    """Build the crew's ship: choose a hull, then equip it from the catalogue."""
    ship = new_ship(table, table.ask(SHIP_NAME, prompt="What is the ship called?"), ours=True)
    usual = HULLS.get(table, Sheet.of(ship).hull)
    hull = table.ask(HULL, default=usual, show=lambda hull: _offer(table, hull))
    Sheet.of(ship).hull = hull.slug
    launch(table, ship, set())
    table.say("{ship} is laid down on a {hull} hull.", Tone.STRONG, ship=ship, hull=hull)
    for listed in table.ask(EQUIPMENT):
        install(table, ship, listed)
    while gear := _next_item(table, ship):
        install(table, ship, gear, ask_copies(table, gear))
        if table.given(NEXT):
            break
    for ruleset in table.rulebook.rulesets:
        ruleset.launch(table, ship, set())
    Sheet.of(ship).crew = table.ask(CREW, default=Sheet.of(ship).crew)
    ship.skill = table.ask(SKILL, default=ship.skill)
    worth, upkeep = price(table, ship), credits(maintenance(table, ship))
    text = "{ship} is worth {worth}, and its maintenance is {upkeep}."
    table.say(text, ship=ship, worth=credits(worth), upkeep=upkeep)
    table.say("A shipyard builds it in {days}.", days=count(ceil(worth / YARD_DAY), "day"))
    table.confide("Name the PCs with: crew add. Named crew draw no wages.", Tone.DIM)
    if (table.given(PAY) or table.campaign.money > 0) and table.ask(PAY):
        table.pay(worth, "building {ship}", ship=ship)
