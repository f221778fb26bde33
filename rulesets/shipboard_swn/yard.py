"""The shipyard: fitting, buying and stripping equipment, and loading ammunition."""

from math import ceil

from shipboard.api import (
    Choice,
    Component,
    Game,
    Key,
    Number,
    Option,
    Ship,
    Table,
    Tone,
    Topic,
    action,
    count,
    option_for,
)
from shipboard_swn.catalogs import DEFENSES, DRIVES, FITTINGS, WEAPONS, Gear
from shipboard_swn.ratings import (
    Bill,
    bill_for,
    drive_of,
    free_hardpoints,
    free_mass,
    free_power,
    hull_of,
    magazine_room,
    max_hp,
    size_of,
    store_size,
)
from shipboard_swn.sheet import DRIVE, Sheet
from shipboard_swn.systems import choose, systems
from shipboard_swn.words import if_given

YARD_DAY = 25_000
"""The credits' worth of work that a shipyard does in a day."""


def catalogue(game: Game, ship: Ship | None = None) -> list[Gear]:
    return [gear for shelf in (WEAPONS, DEFENSES, DRIVES, FITTINGS) for gear in shelf.all(game)]


ITEM: Choice[Gear] = Choice("item", "Which equipment?", catalogue, rest=True)
FITTED: Choice[str] = Choice("item", "Take out what?", rest=True)
COPIES = Number("count", "How many?", 1, 1000, default=1, quiet=True)
_HOW_MANY = Number("count", "How many?", 1, 1000, default=1)
ROUNDS = Number("rounds", "How many rounds?", 0, 100_000, quiet=True)
COST = Number("cost", "The game gives no price for it. What does it cost?")
LAUNCHER: Choice[Gear] = Choice("weapon", "For which weapon?", rest=True)


def room_left(game: Game, ship: Ship) -> str:
    power, mass = free_power(game, ship), free_mass(game, ship)
    return f"{power} power, {mass} mass, {count(free_hardpoints(game, ship), 'hardpoint')}"


def firepower(gear: Gear) -> str:
    """`2d6+2, AP 10`."""
    return gear.damage + f", AP {gear.ap}" * bool(gear.ap)


def qualities(gear: Gear) -> str:
    """`2d6+2, AP 10, Flak, Ammo 5`, or nothing for what is not a weapon."""
    if not gear.hardpoints:
        return ""
    facts = [firepower(gear)] * bool(gear.damage)
    facts += ["Clumsy"] * gear.clumsy + ["Flak"] * gear.flak + ["Cloud"] * gear.cloud
    return ", ".join(facts + [f"Ammo {gear.ammo}"] * bool(gear.ammo))


def describe(gear: Gear) -> str:
    facts = qualities(gear), gear.text.rstrip("."), f"TL{gear.tech_level}" * (gear.tech_level != 4)
    return "".join(f"{fact}. " for fact in facts if fact).strip()


def _room(game: Game, ship: Ship) -> Bill:
    return Bill(0, free_power(game, ship), free_mass(game, ship), free_hardpoints(game, ship))


def _misfit(game: Game, ship: Ship, gear: Gear, copies: int, room: Bill) -> str:
    """Why the ship cannot take it, if it cannot."""
    sheet, hull = Sheet.of(ship), hull_of(game, ship)
    if hull.class_.rank < gear.min_class.rank:
        return f"needs a {gear.min_class} or larger"
    if hull.class_.rank > gear.max_class.rank:
        return f"needs a {gear.max_class} or smaller"
    needs = bill_for(game, gear, hull.class_, copies)
    if gear.rating:
        if hull.station or gear.slug == sheet.spike_drive:
            return "cannot go on a station" if hull.station else "is already fitted"
        old = bill_for(game, drive_of(game, ship), hull.class_)
        needs = Bill(*(new - was for new, was in zip(needs, old, strict=True)))
    if not (gear.repeats or gear.hardpoints) and sheet.owns(gear.slug) + copies > 1:
        return "can be fitted only once"
    for name, need, free in zip(Bill._fields[1:], needs[1:], room[1:], strict=True):
        if need > max(free, 0):
            return f"needs {need} {name}, with {max(free, 0)} free"
    return ""


def offers(game: Game, ship: Ship) -> dict[Gear, Option]:
    """The catalogue at this hull's prices, with what would fit first."""
    size, room = size_of(game, ship), _room(game, ship)
    reasons = {gear: _misfit(game, ship, gear, 1, room) for gear in catalogue(game)}
    listed = {}
    for gear in sorted(reasons, key=lambda gear: bool(reasons[gear]) or gear.rating == 1):
        cost, power, mass, hardpoints = bill_for(game, gear, size)
        shown = f"{cost:,}" if gear.sold else "no price"
        detail = f"{shown:>10} {power:>3} power {mass:>2} mass  "
        detail += f"{hardpoints} hardpt" if hardpoints else " " * 8
        text = describe(gear) + f" It {reasons[gear]}." * bool(reasons[gear])
        detail += " ✗" * bool(reasons[gear])
        listed[gear] = option_for(gear)._replace(detail=detail, text=text)
    return listed


def mount(game: Game, ship: Ship, gear: Gear, copies: int = 1) -> None:
    """Put equipment in, whether or not it fits. Weapons stay apart, and fittings stack."""
    sheet = Sheet.of(ship)
    if gear.slug in DRIVES.entries(game):
        sheet.spike_drive, sheet.drive = gear.slug, gear.rating
        _forget(sheet, DRIVE)
    elif gear.slug in WEAPONS.entries(game):
        for _ in range(copies):
            taken = {part.label for part in sheet.weapons if part.kind == gear.slug}
            labels = ("", *map(str, range(2, len(taken) + 2)))
            sheet.weapons.append(Component(gear.slug, next(n for n in labels if n not in taken)))
    else:
        shelf = sheet.defenses if gear.slug in DEFENSES.entries(game) else sheet.fittings
        if stack := next((part for part in shelf if part.kind == gear.slug), None):
            stack.count += copies
        else:
            shelf.append(Component(gear.slug, count=copies))
        sheet.hp = max(0, sheet.hp + gear.hp)


def _forget(sheet: Sheet, key: str) -> None:
    sheet.rigged = [other for other in sheet.rigged if other != key]
    sheet.jobs = [job for job in sheet.jobs if job.system != key]


def install(table: Table, ship: Ship, gear: Gear, copies: int = 1) -> None:
    if reason := _misfit(table, ship, gear, copies, _room(table, ship)):
        table.forbid(f"On {ship.name}, {gear.name} {reason}.")
    mount(table, ship, gear, copies)
    name = gear.name + gear.mark + f" ×{copies}" * (copies > 1)
    text = "{ship} gains {name}. Free: {room}."
    table.say(text, Tone.GOOD, ship=ship, name=name, room=room_left(table, ship))


def _choose(table: Table, ship: Ship, verb: str) -> Gear:
    listed = offers(table, ship)
    prompt = f"{verb} what? Free: {room_left(table, ship)}."
    return table.ask(ITEM, among=list(listed), show=listed.__getitem__, prompt=prompt)


def ask_copies(table: Table, gear: Gear) -> int:
    """The dashboard asks only about the fittings that are made to be stacked."""
    return table.ask(_HOW_MANY if gear.repeats else COPIES, prompt=f"{gear.name}: how many?")


def _add_stores(table: Table, ship: Ship, gear: Gear, stores: int) -> None:
    if stores > free_mass(table, ship):
        table.forbid(f"{ship.name} lacks the {stores} mass for more stores of ammunition.")
    magazines = Sheet.of(ship).magazines
    magazines[gear.slug] = magazines.get(gear.slug, 0) + stores
    room = magazine_room(table, ship)[gear]
    table.say("{ship} has room for {n} rounds of {gear}.", ship=ship, n=room, gear=gear)


def _first_load(table: Table, ship: Ship, gear: Gear, usual: int) -> int:
    """Load a new weapon, with further stores if the rounds need them."""
    ammo, rounds = Sheet.of(ship).ammo, if_given(table, ROUNDS, usual)
    ammo[gear.slug] = ammo.get(gear.slug, 0) + rounds
    if (over := ammo[gear.slug] - magazine_room(table, ship)[gear]) > 0:
        _add_stores(table, ship, gear, ceil(over / store_size(table, ship, gear)))
    return rounds


@action("buy", Topic.YARD, asks=[ITEM], also=[COPIES, ROUNDS, COST], key=Key.YARD)
def buy(table: Table, ship: Ship) -> None:
    """Buy equipment at a shipyard and have it fitted. Rounds are sold apart."""
    gear = _choose(table, ship, "Buy")
    copies = ask_copies(table, gear)
    if gear.built_in:
        table.forbid(f"{gear.name} can only be fitted while a ship is being built.")
    cost = bill_for(table, gear, size_of(table, ship), copies).cost
    cost = if_given(table, COST, cost) if gear.sold else table.ask(COST)
    install(table, ship, gear, copies)
    if gear.ammo:
        free = 0 if gear.round_cost else copies * store_size(table, ship, gear)
        rounds = _first_load(table, ship, gear, free)
        cost += rounds * gear.round_cost
        if not rounds:
            table.warn("It is empty. Buy rounds with: rearm")
    table.pay(cost, "{gear}", gear=gear, ship=ship)
    if cost:
        table.say("That is {days} of a yard's work.", days=count(ceil(cost / YARD_DAY), "day"))


@action("fit", Topic.YARD, asks=[ITEM], also=[COPIES, ROUNDS], key=Key.YARD)
def fit(table: Table, ship: Ship) -> None:
    """Build equipment into the ship at no cost. A weapon comes loaded."""
    gear = _choose(table, ship, "Fit")
    copies = ask_copies(table, gear)
    install(table, ship, gear, copies)
    if gear.ammo:
        _first_load(table, ship, gear, copies * store_size(table, ship, gear))


def _bare(game: Game, ship: Ship) -> str | None:
    fitted = any(system.part for system in systems(game, ship).values())
    return None if fitted else f"{ship.name} has no equipment to take out."


@action("unfit", Topic.YARD, asks=[FITTED], also=[COPIES], key=Key.YARD, impossible=_bare)
def unfit(table: Table, ship: Ship) -> None:
    """Take out a weapon, defense or fitting. To change the drive, fit another."""
    sheet = Sheet.of(ship)
    system = choose(table, ship, (s for s in systems(table, ship).values() if s.part), FITTED)
    for shelf in (sheet.weapons, sheet.defenses, sheet.fittings):
        for part in shelf:
            if part is system.part:
                part.count -= table.ask(COPIES, among=range(1, part.count + 1))
                if not part.count:
                    _forget(sheet, system.key)
        shelf[:] = [part for part in shelf if part.count]
    room = {gear.slug: rounds for gear, rounds in magazine_room(table, ship).items()}
    sheet.ammo = {kind: min(n, room[kind]) for kind, n in sheet.ammo.items() if kind in room}
    sheet.magazines = {kind: n for kind, n in sheet.magazines.items() if kind in room}
    sheet.hp = max(0, min(sheet.hp, max_hp(table, ship)))
    text = "{ship} loses {name}. Free: {room}."
    table.say(text, ship=ship, name=system.name, room=room_left(table, ship))


def _no_launcher(game: Game, ship: Ship) -> str | None:
    return None if magazine_room(game, ship) else f"Nothing on {ship.name} uses ammunition."


@action("magazine", Topic.YARD, asks=[LAUNCHER], also=[COPIES], impossible=_no_launcher)
def add_magazine(table: Table, ship: Ship) -> None:
    """Give 1 mass to another store of a weapon's ammunition."""
    gear = table.ask(LAUNCHER, among=list(magazine_room(table, ship)))
    _add_stores(table, ship, gear, table.ask(COPIES))


def rounds_short(game: Game, ship: Ship) -> dict[Gear, int]:
    ammo = Sheet.of(ship).ammo
    gaps = {gear: room - ammo.get(gear.slug, 0) for gear, room in magazine_room(game, ship).items()}
    return {gear: gap for gear, gap in gaps.items() if gap > 0}


def _loaded(game: Game, ship: Ship) -> str | None:
    full = None if rounds_short(game, ship) else f"{ship.name} has all the rounds it can hold."
    return _no_launcher(game, ship) or full


@action("rearm", Topic.YARD, asks=[LAUNCHER], also=[ROUNDS], key=Key.YARD, impossible=_loaded)
def rearm(table: Table, ship: Ship) -> None:
    """Buy rounds: a full load for everything, unless you name a weapon."""
    ammo, short = Sheet.of(ship).ammo, rounds_short(table, ship)
    if table.given(LAUNCHER) or table.given(ROUNDS):
        gear = table.ask(LAUNCHER, among=list(short))
        short = {gear: table.ask(ROUNDS, among=range(1, short[gear] + 1), default=short[gear])}
    for gear, rounds in short.items():
        ammo[gear.slug] = ammo.get(gear.slug, 0) + rounds
        table.say("{ship} loads {n} for {gear}.", ship=ship, n=count(rounds, "round"), gear=gear)
    table.pay(sum(gear.round_cost * n for gear, n in short.items()), "ammunition", ship=ship)
