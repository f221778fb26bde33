"""The record sheet on screen: hull rows, the mass budget, damage control and systems."""

from collections.abc import Iterator

from shipboard.api import (
    Block,
    Cell,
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
    Track,
    Zone,
    aside,
    count,
    invitation,
    panel,
    pips,
    plain,
    quote,
    row,
)
from shipboard_ftl.batteries import screen_level
from shipboard_ftl.catalogs import BATTERIES, FIRE_CONTROL, FTL_DRIVE, MAIN_DRIVE, SCREEN, SYSTEMS
from shipboard_ftl.control import MOST_PARTIES, idle_parties, needed, parties, urgency
from shipboard_ftl.damage import boxes_left, threshold
from shipboard_ftl.design import (
    allowance,
    cargo_limit,
    free_mass,
    load,
    systems_limit,
    systems_mass,
)
from shipboard_ftl.movement import max_thrust
from shipboard_ftl.sheet import ROWS, Sheet, Status

_ZONES = (
    ("Drive", Zone.ENGINES, (MAIN_DRIVE,)),
    ("FTL", Zone.CORE, (FTL_DRIVE,)),
    ("Beams", Zone.GUNS, tuple(BATTERIES)),
    ("Firecon", Zone.SENSORS, (FIRE_CONTROL,)),
    ("Screens", Zone.HULL, (SCREEN,)),
)
_TERSE = {MAIN_DRIVE: "Drive", FTL_DRIVE: "FTL", FIRE_CONTROL: "Firecon"}
_TERSE |= {slug: f"Beam {size}" for slug, size in BATTERIES.items()}


def schematic(sheet: Sheet) -> Schematic:
    parts = []
    for name, zone, slugs in _ZONES:
        if any(sheet.carries(slug) for slug in slugs):
            lost, left = sum(map(sheet.losses, slugs)), sum(map(sheet.working, slugs))
            harm = 3 if sheet.status is Status.DESTROYED or not left else min(lost, 2)
            state = "out" if harm == 3 else "half" if zone is Zone.ENGINES else f"−{lost}"
            cell = Cell(name, actions=("repair",) if lost else ())
            parts.append(Part(cell, zone, harm, state if harm else ""))
    return Schematic(tuple(parts), extra=True)


def hull_rows(sheet: Sheet) -> list[Block]:
    tracks: list[Block] = []
    for number, (size, marked) in enumerate(zip(sheet.rows, sheet.marked, strict=True), 1):
        text, hint = f"Row {number}", "The last box destroys the ship."
        if number < ROWS:
            text += f" ({threshold(number)})"
            hint = f"When this row is gone, each system is lost on {threshold(number)}."
        label = Cell(text, Tone.DIM, "damage", ("damage",), hint)
        tracks += [Track(label, marked, size, Tone.BAD if marked else Tone.DIM)] * (size > 0)
    return tracks


def drive_state(sheet: Sheet) -> Cell:
    """Where the ship stands with its FTL drive."""
    if sheet.status is Status.DESTROYED:
        return Cell("DESTROYED", Tone.ALARM, "status")
    if sheet.status is Status.JUMPED:
        return Cell("Jumped", Tone.ACCENT, "status", ("arrive",))
    if sheet.status is Status.WARMING:
        text = "FTL READY" if sheet.ready_to_jump else "FTL warming"
        verbs = ("jump" if sheet.ready_to_jump else "turn", "jump abort")
        return Cell(text, Tone.WARN, "status", verbs, "No thrust and no attack until it jumps.")
    if not sheet.working(FTL_DRIVE):
        return Cell("FTL out", Tone.BAD) if sheet.ftl else Cell("No FTL", Tone.DIM, "ftl")
    return Cell("Advanced FTL" if sheet.advanced_ftl else "FTL cold", Tone.DIM, actions=("jump",))


def _boxes(game: Game, ship: Ship, between: str = " of ") -> Cell:
    left, hull = boxes_left(game, ship), Sheet.of(ship).hull
    return Cell(f"{left}{between}{hull}", Tone.BAD if left * 2 <= hull else Tone.DIM, "hull")


@panel(Topic.HULL, Place.HULL)
def hull(game: Game, ship: Ship) -> Panel:
    sheet = Sheet.of(ship)
    blocks = schematic(sheet), *hull_rows(sheet)
    if sheet.status is Status.DESTROYED:
        return Panel("Hull", blocks, drive_state(sheet), Tone.BAD)
    return Panel("Hull", blocks, _boxes(game, ship))


def _masses(game: Game, sheet: Sheet) -> Iterator[Row]:
    for slug, number in sheet.fitted.items():
        if (system := SYSTEMS.get(game, slug)).mass:
            name, mass = f"{system.name} ×{number}", f"{system.mass * number:,}"
            yield row(Cell(name, Tone.DIM), right=Cell(mass, Tone.DIM), extra=True)


@panel(Topic.YARD, Place.UPKEEP)
def budget(game: Game, ship: Ship) -> Panel:
    sheet, limit, free = Sheet.of(ship), allowance(game, ship), free_mass(game, ship)
    tone = Tone.BAD if free < 0 else Tone.ACCENT
    hint = "The two limits are alternatives: a ship's role says which one it is built to."
    role = Cell(sheet.role.capitalize(), Tone.STRONG, "role", ("fit", "unfit"), hint)
    stowed = sheet.hangars + load(game, ship)
    systems = Cell("Systems", field="other_mass", actions=("fit", "unfit"))
    holds = Cell("Hangars, cargo", field="hangars", actions=("cargo add",))
    shares = "With an FTL drive, 50% or 40%" if sheet.ftl else "With no FTL drive, 75% or 60%"
    blocks: tuple[Block, ...] = (
        Gauge(role, limit - free, limit, tone),
        row(systems, right=f"{systems_mass(game, ship)}/{systems_limit(game, ship)}"),
        row(holds, right=f"{plain(stowed)}/{cargo_limit(game, ship)}"),
        row("Over by" if free < 0 else "Free", right=Cell(plain(abs(free)), tone)),
        *_masses(game, sheet),
        aside(f"{shares} of the ship's mass can be fitted out."),
    )
    return Panel("Mass budget", blocks, Cell(f"mass {sheet.mass}", Tone.DIM, "mass"))


def _losses(game: Game, ship: Ship, *, terse: bool = False) -> list[Cell]:
    """The most pressing first. A card has room only for terse names."""
    sheet, cells = Sheet.of(ship), []
    for slug in sorted(sheet.broken, key=urgency):
        system, lost = SYSTEMS.get(game, slug), sheet.losses(slug)
        more = (", half", "")[lost - 1] if slug == MAIN_DRIVE else f" ×{lost}" * (lost > 1)
        name = _TERSE.get(slug, system.name) if terse else system.name
        verbs = (f"repair {quote(slug)}",)
        cells.append(Cell(f"✕ {name}{more}", Tone.BAD, actions=verbs, hint=system.text))
    return cells


def _next_check(sheet: Sheet) -> list[Block]:
    for number, (size, marked) in enumerate(zip(sheet.rows[:-1], sheet.marked, strict=False), 1):
        if marked < size:
            boxes = count(size - marked, "more box", "more boxes")
            return [aside(f"After {boxes}, systems are lost on {threshold(number)}.")]
    return []


@panel(Topic.REPAIR, Place.REPAIR)
def damage_control(game: Game, ship: Ship) -> Panel:
    crews, idle = parties(game, ship), idle_parties(game, ship)
    hint = "One party for each 8 boxes left. They are free again each turn."
    blocks: list[Block] = [
        Track(Cell("Parties free", actions=("repair", "turn"), hint=hint), idle, crews)
    ]
    blocks += map(row, _losses(game, ship))
    if not Sheet.of(ship).broken:
        blocks.append(row(Cell("All systems working", Tone.GOOD, actions=("overhaul",))))
    blocks += _next_check(Sheet.of(ship))
    for sent in range(1, MOST_PARTIES + 1):
        label = f"Sending {sent} restores on {needed(sent)}{'+' if sent > 1 else ' '}"
        tone = Tone.GOOD if sent <= idle else Tone.DIM
        blocks.append(Gauge(Cell(label, Tone.DIM), sent, 6, tone, extra=True))
    return Panel("Damage control", tuple(blocks))


@panel(Topic.HULL)
def systems(game: Game, ship: Ship) -> Panel:
    sheet, blocks = Sheet.of(ship), []
    for slug, number in sheet.fitted.items():
        system, working = SYSTEMS.get(game, slug), sheet.working(slug)
        tone = Tone.PLAIN if not sheet.losses(slug) else Tone.WARN if working else Tone.BAD
        verbs = (f"repair {quote(slug)}",) * bool(sheet.losses(slug)) + ("fit", "unfit")
        state = f"thrust {max_thrust(game, ship)}" if slug == MAIN_DRIVE else pips(working, number)
        cell = Cell(system.name + system.mark, tone, actions=verbs, hint=system.text)
        blocks.append(row(cell, right=Cell(state, tone)))
    if sheet.ftl:
        hint = "An advanced drive makes no roll, leaving or arriving."
        grade = Cell(
            "advanced" if sheet.advanced_ftl else "standard", Tone.DIM, "advanced_ftl", hint=hint
        )
        blocks.append(row(Cell("FTL type", Tone.DIM), right=grade, extra=True))
    return Panel("Systems", (*blocks, invitation("Fit a system", "fit")))


def helm_row(game: Game, ship: Ship) -> Row:
    sheet = Sheet.of(ship)
    speed = Cell(f"Velocity {plain(sheet.velocity)}", Tone.STRONG, "velocity", ("thrust",))
    return row(speed, Cell(f"thrust {max_thrust(game, ship)}", Tone.DIM), right=drive_state(sheet))


def ship_card(game: Game, ship: Ship) -> list[Block]:
    sheet = Sheet.of(ship)
    guns = list(map(str, sheet.guns))
    arms = (
        Cell("Beams " + "·".join(guns), actions=("fire",)) if guns else Cell("No beams", Tone.DIM)
    )
    screens = Cell(count(screen_level(game, ship), "screen"), Tone.DIM, "screens")
    blocks = [schematic(sheet), *hull_rows(sheet), helm_row(game, ship)]
    blocks.append(row(arms, screens, right=_boxes(game, ship, "/")))
    return [*blocks, row(*_losses(game, ship, terse=True))] if sheet.broken else blocks
