"""The dashboard's panels for the hull and what is fitted to it."""

from shipboard.api import (
    Block,
    Cell,
    Condition,
    Game,
    Gauge,
    Panel,
    Part,
    Place,
    Row,
    Schematic,
    Ship,
    Tone,
    Topic,
    Zone,
    aside,
    invitation,
    panel,
    plain,
    quote,
    row,
)
from shipboard_swn import ratings
from shipboard_swn.crises import by_urgency, deadline, kind_of
from shipboard_swn.ratings import armor, armor_class, hull_of, magazine_room, max_hp, speed
from shipboard_swn.sheet import DRIVE, Fate, Sheet
from shipboard_swn.systems import System, condition, state, systems
from shipboard_swn.words import credits, in_force
from shipboard_swn.yard import describe, firepower

_HARM = {Condition.WORKING: 0, Condition.FAULTY: 1, Condition.DISABLED: 2, Condition.DESTROYED: 3}
_TONES = (Tone.PLAIN, Tone.WARN, Tone.BAD, Tone.BAD)
_CRISES = {
    Zone.ENGINES: ("engine-lock", "fuel-bleed"),
    Zone.GUNS: ("target-decalibration",),
    Zone.CORE: ("haywire-systems",),
    Zone.HOLD: ("cargo-loss",),
    Zone.QUARTERS: ("crew-lost", "vip-imperiled"),
    Zone.HULL: ("armor-loss", "hull-breach"),
}
_NAMES = ("Drive", "Guns", "Systems", "Hold", "Crew", "Hull")


def summary(game: Game, ship: Ship) -> str:
    sheet, hull = Sheet.of(ship), hull_of(game, ship)
    drive = "" if hull.station else f" · drive-{sheet.drive}" if sheet.drive >= 0 else " · no drive"
    return hull.name.lower() + hull.mark + drive + f" · {sheet.star}" * bool(sheet.star)


def _zone(system: System) -> Zone:
    if system.key == DRIVE:
        return Zone.ENGINES
    if system.gear.hardpoints:
        return Zone.GUNS
    return Zone.HOLD if system.gear.slug in ("cargo-space", "smugglers-hold") else Zone.CORE


def schematic(game: Game, ship: Ship) -> Schematic:
    sheet, most = Sheet.of(ship), max_hp(game, ship)
    worst = {
        zone: (1, "crisis") if any(map(sheet.suffers, kinds)) else (0, "")
        for zone, kinds in _CRISES.items()
    }
    for system in systems(game, ship).values():
        if word := state(game, ship, system):
            limping = system.key == DRIVE and sheet.drive > 0
            harm = 1 if limping else max(1, _HARM[condition(game, ship, system)])
            word = word if system.key == DRIVE or sheet.wrecked else "damaged"
            worst[_zone(system)] = max(worst[_zone(system)], (harm, word))
    if sheet.hp < most:
        harm = 3 if not sheet.hp else 2 if 2 * sheet.hp <= most else 1
        worst[Zone.HULL] = max(worst[Zone.HULL], (harm, ("", "dented", "holed", "wrecked")[harm]))
    named = zip(_NAMES, worst.items(), strict=True)
    return Schematic(tuple(Part(Cell(name), zone, *how) for name, (zone, how) in named), extra=True)


def vitals(game: Game, ship: Ship) -> list[Block]:
    """HP, and the three numbers that a shot or a getaway is measured against."""
    sheet, most = Sheet.of(ship), max_hp(game, ship)
    tone = Tone.GOOD if sheet.hp >= most else Tone.WARN if 2 * sheet.hp > most else Tone.BAD
    cushion = sheet.posture.temporary_hp
    text = f"HP {sheet.hp}/{most}" + f" +{cushion}" * bool(cushion)
    numbers = [
        Cell(f"AC {armor_class(game, ship)}", field="ac"),
        Cell(f"Armor {armor(game, ship)}", field="armor"),
        Cell(f"Speed {speed(game, ship)}", field="speed"),
    ]
    blocks: list[Block] = [
        Gauge(Cell(text, Tone.STRONG, "hp", ("damage",)), sheet.hp, max(most, 1), tone),
        row(*numbers[: 2 if hull_of(game, ship).station else 3]),
    ]
    if sheet.fate is not Fate.NONE:
        blocks.append(row(Cell(sheet.fate.upper(), Tone.ALARM, "fate")))
    return blocks


def system_cell(game: Game, ship: Ship, system: System, text: str = "") -> Cell:
    now = condition(game, ship, system)
    harm = _HARM[now] or int(system.key in Sheet.of(ship).rigged)
    verbs = [(Topic.HULL, "disable" * (now is not Condition.DESTROYED))]
    verbs += [(Topic.REPAIR, "repair" * bool(harm))]
    verbs += [(Topic.YARD, "unfit" * bool(system.part))]
    ours = (verb for topic, verb in verbs if verb and in_force(game, topic))
    actions = tuple(f"{verb} {quote(system.key)}" for verb in ours)
    field = DRIVE if system.key == DRIVE else ""
    return Cell(text or system.name, _TONES[harm], field, actions, describe(system.gear))


def crisis_rows(game: Game, ship: Ship) -> list[Row]:
    rows = []
    for crisis in by_urgency(game, ship):
        kind = kind_of(game, crisis)
        tone = Tone.BAD if kind.acute else Tone.WARN
        verbs = ["crisis fix"] * in_force(game, Topic.COMBAT)
        actions = tuple(f"{verb} {quote(crisis.kind)}" for verb in (*verbs, "crisis remove"))
        cell = Cell(f"! {kind.name}", tone, actions=actions, hint=kind.text)
        rows.append(row(cell, right=Cell(deadline(game, crisis), tone)))
    return rows


@panel(Topic.HULL, Place.HULL)
def hull(game: Game, ship: Ship) -> Panel:
    sheet = Sheet.of(ship)
    faults = [
        row(system_cell(game, ship, system), right=Cell(word, Tone.WARN))
        for system in systems(game, ship).values()
        if (word := state(game, ship, system)) and not sheet.wrecked
    ]
    if sheet.broken_down:
        faults.insert(0, row(Cell("Broken down", Tone.ALARM, "broken_down")))
    blocks = [schematic(game, ship), *vitals(game, ship), *crisis_rows(game, ship), *faults]
    if not (faults or sheet.crises or sheet.wrecked):
        blocks.append(
            row(Cell("All systems working", Tone.GOOD, actions=("disable", "crisis add")))
        )
    note = Cell(f"{hull_of(game, ship).class_} class", Tone.DIM, "hull")
    return Panel("Hull", tuple(blocks), note, Tone.BAD if sheet.wrecked else Tone.PLAIN)


def rounds_left(game: Game, ship: Ship, system: System) -> Cell | None:
    if not system.gear.ammo:
        return None
    left, room = Sheet.of(ship).ammo.get(system.gear.slug, 0), magazine_room(game, ship)
    field = f"ammo.{system.gear.slug}" * (system.gear.slug in Sheet.of(ship).ammo)
    return Cell(f"{left}/{room[system.gear]}", Tone.PLAIN if left else Tone.BAD, field)


@panel(Topic.YARD)
def equipment(game: Game, ship: Ship) -> Panel:
    blocks: list[Block] = []
    for system in systems(game, ship).values():
        copies = system.part.count if system.part else 1
        name = (system.name if system.part else system.gear.name) + system.gear.mark
        cell = system_cell(game, ship, system, name + f" ×{copies}" * (copies > 1))
        word = state(game, ship, system)
        usual = rounds_left(game, ship, system) or Cell(firepower(system.gear), Tone.DIM)
        right = Cell(word, cell.tone) if word else usual
        blocks.append(row(cell, right=right if right.text else None))
    blocks.append(invitation("Buy equipment", "buy", "fit", "rearm"))
    return Panel("Equipment", tuple(blocks))


@panel(Topic.YARD)
def build(game: Game, ship: Ship) -> Panel:
    bare = hull_of(game, ship)
    budgets = {
        "Power": (ratings.free_power, bare.power),
        "Mass": (ratings.free_mass, bare.mass),
        "Hardpoints": (ratings.free_hardpoints, bare.hardpoints),
    }
    blocks: list[Block] = []
    for name, (free, most) in budgets.items():
        used = most - free(game, ship)
        cell = Cell(f"{name:<10} {f'{used}/{most}':>5}", field=free.name, actions=("buy", "fit"))
        blocks.append(Gauge(cell, used, max(most, 1), Tone.BAD if used > most else Tone.ACCENT))
    blocks.append(row(Cell("Price", field="price"), right=credits(ratings.price(game, ship))))
    room: dict[str, tuple[str, float]] = {
        "Hold, tons": ("cargo_tons", ratings.cargo_tons(game, ship)),
        "Hidden hold, tons": ("smuggling_tons", ratings.smuggling_tons(game, ship)),
        "Room for sleepers": ("max_sleepers", ratings.max_sleepers(game, ship)),
        "Luxury berths": ("luxury_berths", ratings.luxury_berths(game, ship)),
        "Lifeboats": ("lifeboats", ratings.lifeboats(game, ship)),
    }
    for name, (field, amount) in room.items():
        if amount:
            blocks.append(row(Cell(name, field=field), right=plain(amount), extra=True))
    blocks += [aside(bare.text)] * bool(bare.text)
    return Panel("Build", tuple(blocks))
