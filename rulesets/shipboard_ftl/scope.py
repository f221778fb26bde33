"""Ranges on screen: the 6-inch ring, then the batteries' brackets of 12."""

from collections.abc import Iterator
from math import ceil

from shipboard.api import (
    SHOW_ODDS,
    Bands,
    Block,
    Cell,
    Game,
    Mark,
    Panel,
    Place,
    Row,
    Seen,
    Ship,
    Tone,
    Topic,
    aside,
    chances,
    count,
    dice,
    name_of,
    panel,
    percent,
    plain,
    quote,
    row,
)
from shipboard_ftl.batteries import beam_damage, dice_at, guns_held, unfired
from shipboard_ftl.catalogs import FTL_DRIVE
from shipboard_ftl.jumps import Mishap, banned, drive_held, read_mishap
from shipboard_ftl.panels import drive_state
from shipboard_ftl.ranges import BRACKET, DANGER, inches, too_close
from shipboard_ftl.sheet import Sheet, Status

_REACHES = (12, 24, 36, 48)
_ADD = ("contact add",)
_BANDS = (
    Cell('6" ring', Tone.WARN, actions=_ADD, hint="Anything this close makes a jump dangerous."),
    *(Cell(f'to {reach}"', actions=_ADD) for reach in _REACHES),
    Cell("Beyond", actions=_ADD),
)


def _measured(game: Game, ship: Ship) -> list[tuple[Seen, float]]:
    spans = ((seen, seen[0].distance) for seen in game.contacts(ship))
    return sorted(((seen, span) for seen, span in spans if span is not None), key=lambda p: p[1])


def _bands(game: Game, ship: Ship) -> Bands:
    marks = []
    for seen, span in _measured(game, ship):
        word, close = quote(name_of(seen)), span <= DANGER
        verbs = (f"fire {word}",) * bool(seen[1]) + (
            f"contact move {word}",
            f"contact remove {word}",
        )
        cell = Cell(
            f'{name_of(seen)} {plain(span)}"',
            Tone.WARN if close else Tone.STRONG if seen[1] else Tone.PLAIN,
            actions=verbs,
            hint="+ brings it an inch closer, and - sends it an inch off.",
            more=f"contact close {word} 1",
            less=f"contact close {word} -1",
            ship=ship.id,
        )
        band = 0 if close else min(ceil(span / BRACKET), len(_BANDS) - 1)
        marks.append(Mark(cell, band, "◆" if seen[1] else "◇"))
    return Bands(_BANDS, tuple(marks))


def _jump_risk(game: Game, ship: Ship) -> Row:
    sheet, near = Sheet.of(ship), too_close(game, ship)
    if not (sheet.on_table and sheet.working(FTL_DRIVE)):
        return row(drive_state(sheet))
    if banned(game, ship):
        return row(Cell("No jumping in this fight", Tone.DIM))
    if sheet.advanced_ftl or not near:
        held = sheet.status is Status.PRESENT and drive_held(game, ship)
        return row(
            Cell("No jump this turn" if held else "Clear to jump", Tone.DIM, hint=held or "")
        )
    risk = "A jump is dangerous"
    if SHOW_ODDS(game):
        odds = chances(dice(1, 6), read_mishap)
        risk = " · ".join(
            f"{mishap} {percent(odds[mishap])}" for mishap in Mishap if mishap in odds
        )
    return row(Cell("Too close to jump:", Tone.WARN, hint=", ".join(near)), risk)


def _reports(game: Game, ship: Ship) -> Iterator[Row]:
    for seen, span in _measured(game, ship):
        facts, other = [inches(span)], seen[1]
        if other and (glimpse := game.glimpsed(other)):
            facts += glimpse.facts
        elif other:
            facts.append(f"velocity {plain(Sheet.of(other).velocity)}")
            facts += ["warming its FTL drive"] * (Sheet.of(other).status is Status.WARMING)
            ready = [] if other.ours or guns_held(game, ship) else unfired(ship)
            number = sum(dice_at(size, span) for size in ready)
            facts += [f"{count(number, 'die', 'dice')} in reach"] * bool(number)
        yield row(Cell(name_of(seen) + ":", Tone.STRONG), ", ".join(facts), extra=True)


@panel(Topic.SENSORS, Place.SENSORS)
def ranges(game: Game, ship: Ship) -> Panel:
    sheet = Sheet.of(ship)
    blocks: list[Block] = [_bands(game, ship), _jump_risk(game, ship), *_reports(game, ship)]
    if not _measured(game, ship):
        blocks.append(row(Cell("Nothing is measured. Add a contact.", Tone.DIM, actions=_ADD)))
    blocks.append(aside("A battery loses one die for each 12 inches beyond the first 12."))
    note = drive_state(sheet)
    note = note._replace(text=f"velocity {plain(sheet.velocity)} · {note.text}")
    return Panel("Range in inches", tuple(blocks), note)


@panel(Topic.COMBAT)
def firepower(game: Game, ship: Ship) -> Panel | None:
    sheet, rows = Sheet.of(ship), []
    for reach in _REACHES:
        if number := sum(dice_at(size, reach) for size in sheet.guns):
            each = [chances(dice(1, 6), beam_damage(screens)) for screens in range(3)]
            means = (number * sum(hits * share for hits, share in odds.items()) for odds in each)
            damage = " ".join(f"{mean:4.1f}" for mean in means) if SHOW_ODDS(game) else ""
            label = Cell(f'{reach}" {count(number, "die", "dice")}', actions=("fire",))
            rows.append(row(label, right=Cell(damage, Tone.DIM)))
    key = [aside("Mean damage against none, one and two screens.")] * SHOW_ODDS(game)
    return Panel("Firepower", (*rows, *key)) if rows else None


@panel(Topic.HULL)
def fleets(game: Game, ship: Ship) -> Panel | None:
    rows = []
    for other in game.ships:
        sheet = Sheet.of(other)
        left = f"{max(0, sheet.hull - sheet.damage)} of {sheet.hull}"
        state = None if sheet.status is Status.PRESENT else Cell(sheet.status.value, Tone.WARN)
        if other.ours or not (seen := game.glimpsed(other)) or "damage" in seen.fields:
            name = Cell(other.name, Tone.STRONG if other.ours else Tone.PLAIN)
            rows.append(row(name, state, right=Cell(left, Tone.DIM)))
    return Panel("Fleets", tuple(rows), Cell("boxes left", Tone.DIM)) if len(rows) > 1 else None


def range_panel(game: Game) -> Panel:
    ships = game.fighters
    ship = next((ship for ship in ships if ship.ours), ships[0] if ships else None)
    if ship is None:
        return Panel("Range", ())
    blocks: list[Block] = [_bands(game, ship)]
    if Sheet.of(ship).status is Status.WARMING:
        blocks.append(_jump_risk(game, ship))
    return Panel(f"Inches from {ship.name}", tuple(blocks))
