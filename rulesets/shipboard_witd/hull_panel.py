"""The Hull panel, and the pieces of it that a ship's card in a duel shares."""

from shipboard.api import (
    Block,
    Cell,
    Game,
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
    box,
    duration,
    panel,
    row,
)
from shipboard_witd.catalogs import UPGRADES
from shipboard_witd.crises import trouble, troubled_part
from shipboard_witd.ratings import class_of, effective_quality, manoeuvre_quality, sensor_quality
from shipboard_witd.sheet import Fate, Kind, Severity, Sheet

_TONES = (Tone.PLAIN, Tone.WARN, Tone.BAD, Tone.ALARM)
_NARROW = 25
"""The panel's width on the smallest screen."""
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
    ratings = (
        ("for now", "now", general, sheet.quality),
        ("to manoeuvre", "move", manoeuvre_quality(game, ship), general),
        ("to scan", "scan", sensor_quality(game, ship), general),
    )
    lowered = [(use, brief, now) for use, brief, now, usual in ratings if now != usual]
    notes = [f"{brief} {now}" if lowered[1:] else f"{now} {use}" for use, brief, now in lowered]
    penalties = f" ({', '.join(notes)})" if notes else ""
    return f"{class_of(game, ship).name.lower()} · quality {sheet.quality}{penalties}"


def schematic(ship: Ship) -> Schematic:
    crises = Sheet.of(ship).crises
    parts = []
    for kind, zone in _ZONES.items():
        name = "Upgrades" if kind is Kind.UPGRADE else kind.words.capitalize()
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


def crisis_rows(game: Game, ship: Ship) -> list[Row]:
    sheet = Sheet.of(ship)
    rows = []
    for kind in sheet.crises.active():
        severity = sheet.crises[kind]
        now, patched = trouble(game, kind, severity), kind in sheet.patches
        verbs = (f"crisis fix {kind}", "repair patch")
        tone = Tone.DIM if patched else _TONES[severity.rank]
        part = troubled_part(sheet) if kind is Kind.UPGRADE else None
        name = f"{UPGRADES.title(game, part)} out" if part else now.name
        cell = Cell(f"{'!' * severity.rank} {name}", tone, f"crises.{kind}", verbs, now.effect)
        word = "patched" if patched else severity.value
        # The marks in front give the severity too, so its word is not worth a second line.
        shown = patched or len(cell.text + word) < _NARROW
        rows += [row(cell, right=Cell(word, tone) if shown else None), aside(now.effect)]
    return rows


@panel(Topic.HULL, Place.HULL)
def hull(game: Game, ship: Ship) -> Panel:
    sheet = Sheet.of(ship)
    crises = crisis_rows(game, ship)
    blocks: list[Block] = [schematic(ship), *damage_rows(game, ship), *crises]
    if sheet.threat and not sheet.wrecked:
        blocks.append(row(Cell(f"Rolls risk {sheet.threat}", Tone.WARN)))
    elif not crises and not sheet.wrecked:
        blocks.append(row(Cell("No crises", Tone.GOOD, actions=("damage", "crisis add"))))
    for target, note in sheet.patches.items():
        text = f"Patched: {target.replace('_', ' ')}" + (f" ({note})" if note else "")
        blocks.append(row(Cell(text, Tone.ACCENT, actions=("scene",), hint="Holds for the scene.")))
    dire = crises and any(sheet.crises[kind] is Severity.CATASTROPHIC for kind in Kind)
    if dire and sheet.fate is Fate.NONE:
        return Panel("Hull", tuple(blocks), Cell("CATASTROPHE", Tone.ALARM), Tone.BAD)
    return Panel("Hull", tuple(blocks), tone=Tone.BAD if sheet.wrecked else Tone.PLAIN)
