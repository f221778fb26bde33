"""Upgrading the ship, and filling its tank and bays."""

from shipboard.api import (
    Choice,
    Component,
    Game,
    Key,
    Number,
    Option,
    Ship,
    Table,
    Text,
    Tone,
    Topic,
    action,
    count,
    fold,
    from_catalog,
    option_for,
)
from shipboard_witd.catalogs import LORE, MAX_QUALITY, UPGRADES, Rarity, Upgrade
from shipboard_witd.crises import end_crisis, offer_parts
from shipboard_witd.ratings import class_of, upgrade_cost, warp_tank
from shipboard_witd.sheet import FULL_LOAD, Kind, Sheet, key_of

ORDINARY_YARD = 3
_CATCHES = {
    Rarity.RARE: "It is rare, so the crew must find a seller.",
    Rarity.RESTRICTED: "It is restricted: find a licence, or a seller (try the Rim).",
}

QUALITY = Number("quality", "Raise quality to what?", 1, MAX_QUALITY, quiet=True)
UPGRADE = from_catalog("upgrade", "Which upgrade?", UPGRADES)
FITTED: Choice[str] = Choice("upgrade", "Which upgrade?", rest=True)
LABEL = Text("label", "Of what kind?")
SOURCE = Text("source", "Where does it come from?")
COST = Number("cost", "The game gives no price for this class. What does it cost?")
HAGGLED = Number("cost", "At what price?", quiet=True)
UNITS = Number("units", "How many units, at 1 Cash each?", 1)


def _at_best(game: Game, ship: Ship) -> str | None:
    best = Sheet.of(ship).quality == MAX_QUALITY
    return f"{ship.name} already has the highest quality." if best else None


def step_cost(game: Game, ship: Ship, rating: int) -> int | None:
    step = class_of(game, ship).step
    return None if step is None else step * rating


@action("improve", Topic.YARD, asks=[QUALITY], also=[COST], key=Key.YARD, impossible=_at_best)
def improve(table: Table, ship: Ship) -> None:
    """At a yard, pay to raise quality by one.

    Name a higher quality to take several steps, paying for each.
    """
    sheet = Sheet.of(ship)
    higher = range(sheet.quality + 1, MAX_QUALITY + 1)
    wanted = table.ask(QUALITY, among=higher, default=higher[0])
    steps = [step_cost(table, ship, rating) for rating in higher if rating <= wanted]
    cost = table.ask(COST) if None in steps or table.given(COST) else sum(filter(None, steps))
    sheet.quality = wanted
    text = LORE.get(table, f"quality-{wanted}").text
    table.say("{ship} is now quality {n}. {text}", Tone.GOOD, ship=ship, n=wanted, text=text)
    table.pay(cost, "improving {ship}", ship=ship)
    if wanted > ORDINARY_YARD:
        table.warn("That is past quality 3, so it may take an exceptional yard.")


def install(table: Table, ship: Ship, upgrade: Upgrade) -> Component:
    sheet = Sheet.of(ship)
    part = Component(upgrade.slug, table.ask(LABEL) if upgrade.labelled else "")
    if any(fold(key_of(other)) == fold(key_of(part)) for other in sheet.upgrades):
        table.forbid(f"{ship.name} already has {UPGRADES.title(table, part)}.")
    if upgrade.slug == "amphibious" and not class_of(table, ship).atmosphere:
        table.forbid(f"{ship.name} cannot fly in atmosphere, so it cannot be Amphibious.")
    sheet.upgrades.append(part)
    name = UPGRADES.title(table, part) + upgrade.mark
    table.say("{ship} gains {name}. {text}", Tone.GOOD, ship=ship, name=name, text=upgrade.text)
    return part


def _choose(table: Table, ship: Ship, prompt: str) -> Upgrade:
    def show(upgrade: Upgrade) -> Option:
        owned = " · fitted" if Sheet.of(ship).owns(upgrade.slug) else ""
        return option_for(upgrade)._replace(detail=upgrade.rarity + owned)

    return table.ask(UPGRADE, prompt=prompt, show=show)


@action("buy", Topic.YARD, asks=[UPGRADE], also=[LABEL, SOURCE, HAGGLED], key=Key.YARD)
def buy(table: Table, ship: Ship) -> None:
    """At a yard, buy an upgrade for four times quality."""
    cost = table.ask(HAGGLED, default=upgrade_cost(table, ship))
    upgrade = _choose(table, ship, f"Buy which upgrade, for {table.money(cost)}?")
    install(table, ship, upgrade)
    table.pay(cost, "{upgrade}", upgrade=upgrade.name, ship=ship)
    if catch := _CATCHES.get(upgrade.rarity):
        source = table.ask(SOURCE, prompt=f"{catch} Where from?")
        table.warn("{catch} From: {source}." if source else "{catch}", catch=catch, source=source)


@action("upgrade add", Topic.YARD, asks=[UPGRADE], also=[LABEL])
def add_upgrade(table: Table, ship: Ship) -> None:
    """Fit an upgrade at no cost."""
    install(table, ship, _choose(table, ship, UPGRADE.prompt))


def _no_upgrades(game: Game, ship: Ship) -> str | None:
    return None if Sheet.of(ship).upgrades else f"{ship.name} has no upgrades."


@action("upgrade remove", Topic.YARD, asks=[FITTED], impossible=_no_upgrades)
def remove_upgrade(table: Table, ship: Ship) -> None:
    """Strip an upgrade out."""
    sheet = Sheet.of(ship)
    offered = offer_parts(table, sheet.upgrades)
    key = table.ask(FITTED, among=list(offered), show=lambda key: offered[key])
    part = next(part for part in sheet.upgrades if key_of(part) == key)
    if key == sheet.troubled:
        end_crisis(sheet, Kind.UPGRADE)
    sheet.patches.pop(key, None)
    sheet.upgrades.remove(part)
    if not sheet.owns("missile-bays"):
        sheet.salvos = 0
    if not sheet.has("stealth-system"):
        sheet.stealth = False
    table.say("{ship} loses {name}.", ship=ship, name=UPGRADES.title(table, part))


def _no_room_for_fuel(game: Game, ship: Ship) -> str | None:
    sheet = Sheet.of(ship)
    if not sheet.owns("llewellyn-drive"):
        return f"{ship.name} has no Llewellyn Drive, and so no warp tank."
    return "The warp tank is full." if sheet.warp_fuel >= warp_tank(game, ship) else None


@action("refuel", Topic.TRAVEL, asks=[UNITS], key=Key.YARD, forbidden=_no_room_for_fuel)
def refuel(table: Table, ship: Ship) -> None:
    """Buy warp fuel. A unit costs 1 Cash and goes 2 parsecs."""
    sheet = Sheet.of(ship)
    room = warp_tank(table, ship) - sheet.warp_fuel
    units = table.ask(UNITS, default=max(room, 1))
    if 0 < room < units:
        table.forbid(f"The warp tank has room for only {count(room, 'unit')}.")
    sheet.warp_fuel += units
    table.say("{ship} takes on {units} of warp fuel.", ship=ship, units=count(units, "unit"))
    table.pay(units, "warp fuel", ship=ship)


def _no_room_for_missiles(game: Game, ship: Ship) -> str | None:
    sheet = Sheet.of(ship)
    if not sheet.owns("missile-bays"):
        return f"{ship.name} has no Missile Bays."
    return "The Missile Bays are full." if sheet.salvos == FULL_LOAD else None


@action("restock", Topic.COMBAT, also=[COST], key=Key.YARD, forbidden=_no_room_for_missiles)
def restock(table: Table, ship: Ship) -> None:
    """Fill the Missile Bays, for one price however empty they are."""
    listed = class_of(table, ship).restock
    cost = table.ask(COST) if listed is None or table.given(COST) else listed
    Sheet.of(ship).salvos = FULL_LOAD
    table.say("{ship} has a full load of missiles.", Tone.GOOD, ship=ship)
    table.pay(cost, "missiles", ship=ship)
