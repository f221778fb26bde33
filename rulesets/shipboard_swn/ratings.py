"""The numbers that follow from a ship's hull and equipment."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from shipboard.api import Choice, Component, Game, Ship, Switch, derived
from shipboard_swn.catalogs import DEFENSES, DRIVES, FITTINGS, HULLS, WEAPONS, Gear, Hull, Size
from shipboard_swn.sheet import Sheet

_COST_SCALE = (1, 10, 25, 100)
_SHARES = {"full": 1, "half": 0.5, "quarter": 0.25}
_MOST_DOUBLINGS = 30

PRICES = Switch(Choice("prices", "What do hulls and equipment sell for?", _SHARES, default="full"))


class Bill(NamedTuple):
    """What something takes out of a purse and a hull."""

    cost: int
    power: int
    mass: int
    hardpoints: int


def hull_of(game: Game, ship: Ship) -> Hull:
    return HULLS.get(game, Sheet.of(ship).hull)


def size_of(game: Game, ship: Ship) -> Size:
    """The hull's class: fighter, frigate, cruiser or capital."""
    return hull_of(game, ship).class_


hull_class = derived("class")(size_of)


def drive_of(game: Game, ship: Ship) -> Gear:
    return DRIVES.get(game, Sheet.of(ship).spike_drive)


def full_rating(game: Game, ship: Ship) -> int:
    """The drive's rating when it is undamaged."""
    return 0 if hull_of(game, ship).station else drive_of(game, ship).rating


def equipment(game: Game, ship: Ship) -> Iterator[tuple[Component, Gear]]:
    """Weapons, defenses and fittings, in that order."""
    sheet = Sheet.of(ship)
    yield from ((part, WEAPONS.get(game, part.kind)) for part in sheet.weapons)
    yield from ((part, DEFENSES.get(game, part.kind)) for part in sheet.defenses)
    yield from ((part, FITTINGS.get(game, part.kind)) for part in sheet.fittings)


def on_sale(game: Game, cost: float) -> int:
    return round(cost * _SHARES[PRICES(game)])


def bill_for(game: Game, gear: Gear, size: Size, copies: int = 1) -> Bill:
    rank = size.rank
    cost = gear.cost * (_COST_SCALE[rank] if "cost" in gear.scales else 1)
    power = ceil(gear.power * (rank + 1 if "power" in gear.scales else 1))
    mass = ceil(gear.mass * (rank + 1 if "mass" in gear.scales else 1))
    return Bill(
        copies * on_sale(game, cost), copies * power, copies * mass, copies * gear.hardpoints
    )


def _spent(game: Game, ship: Ship) -> Bill:
    size = size_of(game, ship)
    bills = [bill_for(game, gear, size, part.count) for part, gear in equipment(game, ship)]
    bills.append(bill_for(game, drive_of(game, ship), size))
    bills.append(Bill(0, 0, sum(Sheet.of(ship).magazines.values()), 0))
    return Bill(*map(sum, zip(*bills, strict=True)))


def doubled(amount: float, times: int) -> float:
    return amount * (1 << max(0, min(times, _MOST_DOUBLINGS)))


def store_size(game: Game, ship: Ship, gear: Gear) -> int:
    """Rounds in one store, which doubles for each class above the weapon's minimum."""
    return int(doubled(gear.ammo, size_of(game, ship).rank - gear.min_class.rank))


def magazine_room(game: Game, ship: Ship) -> dict[Gear, int]:
    """The rounds that the ship can hold of each kind. Weapons of a kind share them."""
    stores: dict[Gear, int] = {}
    for part, gear in equipment(game, ship):
        if gear.ammo:
            extra = Sheet.of(ship).magazines.get(gear.slug, 0)
            stores[gear] = stores.get(gear, extra) + part.count
    return {gear: number * store_size(game, ship, gear) for gear, number in stores.items()}


@derived("price")
def price(game: Game, ship: Ship) -> int:
    """The hull and all its equipment, without ammunition."""
    bare = hull_of(game, ship).cost * (1 if drive_of(game, ship).drills else 0.9)
    return on_sale(game, bare) + _spent(game, ship).cost


@derived("maintenance")
def maintenance(game: Game, ship: Ship) -> int:
    """A twentieth of the price, every six months."""
    return round(price(game, ship) / 20)


@derived("free_power")
def free_power(game: Game, ship: Ship) -> int:
    """The hull's power, less what its equipment draws."""
    return hull_of(game, ship).power - _spent(game, ship).power


@derived("free_mass")
def free_mass(game: Game, ship: Ship) -> int:
    """The hull's mass, less its equipment and extra ammunition stores."""
    return hull_of(game, ship).mass - _spent(game, ship).mass


@derived("free_hardpoints")
def free_hardpoints(game: Game, ship: Ship) -> int:
    """The hull's hardpoints, less those that its weapons take."""
    return hull_of(game, ship).hardpoints - _spent(game, ship).hardpoints


@derived("cargo_tons")
def cargo_tons(game: Game, ship: Ship) -> int:
    """2, 20, 200 or 2,000 tons for each Cargo space, by class."""
    return Sheet.of(ship).owns("cargo-space") * (2, 20, 200, 2000)[size_of(game, ship).rank]


@derived("smuggling_tons")
def smuggling_tons(game: Game, ship: Ship) -> float:
    """0.2, 2, 20 or 200 tons for each Smuggler's hold, by class."""
    return Sheet.of(ship).owns("smugglers-hold") * (0.2, 2, 20, 200)[size_of(game, ship).rank]


def hold_room(game: Game, ship: Ship) -> float:
    return round(cargo_tons(game, ship) + smuggling_tons(game, ship), 4)


@derived("max_fuel")
def max_fuel(game: Game, ship: Ship) -> int:
    """One load, and one more for each Fuel bunkers."""
    return 1 + Sheet.of(ship).has("fuel-bunkers")


def _defenses(game: Game, ship: Ship) -> list[tuple[Component, Gear]]:
    return [(part, DEFENSES.get(game, part.kind)) for part in Sheet.of(ship).defenses]


@derived("max_hp")
def max_hp(game: Game, ship: Ship) -> int:
    """The hull's HP, and 20 for Ablative Hull Compartments."""
    return hull_of(game, ship).hp + sum(gear.hp for _, gear in _defenses(game, ship))


@derived("ac")
def armor_class(game: Game, ship: Ship) -> int:
    """The hull's AC, its working defenses, and this round's evasion."""
    stance = Sheet.of(ship).stance
    plating = sum(gear.ac for part, gear in _defenses(game, ship) if part.working)
    return hull_of(game, ship).ac + plating + (stance.evasion if stance else 0)


@derived("armor")
def armor(game: Game, ship: Ship) -> int:
    """The hull's Armor, halved by each Armor Loss crisis."""
    return hull_of(game, ship).armor >> Sheet.of(ship).suffers("armor-loss")


@derived("speed")
def speed(game: Game, ship: Ship) -> int:
    """The hull's Speed, less 1 for Augmented Plating, and this round's boost."""
    stance, base = Sheet.of(ship).stance, hull_of(game, ship).speed
    drag = sum(gear.speed for _, gear in _defenses(game, ship))
    return 0 if base is None else base + drag + (stance.boost if stance else 0)


@derived("min_crew")
def min_crew(game: Game, ship: Ship) -> int:
    """The fewest who can work the hull. Bots count."""
    return hull_of(game, ship).min_crew


@derived("max_crew")
def max_crew(game: Game, ship: Ship) -> int:
    """The hull's maximum, and as many again for each Extended life support."""
    return hull_of(game, ship).max_crew * (1 + Sheet.of(ship).has("extended-life-support"))


@derived("max_sleepers")
def max_sleepers(game: Game, ship: Ship) -> int:
    """Room in Cold sleep pods and Exodus bays."""
    sheet = Sheet.of(ship)
    bays, each = sheet.has("exodus-bay"), 5000 if size_of(game, ship) is Size.CAPITAL else 1000
    exodus = int(doubled(each, bays - 1)) if bays else 0
    return sheet.has("cold-sleep-pods") * max_crew(game, ship) + exodus


@derived("luxury_berths")
def luxury_berths(game: Game, ship: Ship) -> int:
    """A tenth of the maximum crew for each Luxury cabins, rounded up."""
    return ceil(Sheet.of(ship).has("luxury-cabins") * max_crew(game, ship) / 10)


@derived("lifeboats")
def lifeboats(game: Game, ship: Ship) -> int:
    """With Lifeboats, one boat for every 20 of the maximum crew."""
    return ceil(max_crew(game, ship) / 20) if Sheet.of(ship).has("lifeboats") else 0
