"""The journey as a track of days, the routes on offer, and what a shortcut risks."""

from collections.abc import Iterator
from math import ceil

from shipboard.api import (
    SHOW_ODDS,
    Block,
    Cell,
    Game,
    Mark,
    Origin,
    Panel,
    Place,
    Row,
    Ship,
    Throw,
    Timeline,
    Tone,
    Topic,
    aside,
    chances,
    dice,
    duration,
    invitation,
    panel,
    percent,
    quote,
    row,
)
from shipboard_living_stars.catalogs import HAZARDS, ROUTES, Harm, Strikes, Trip
from shipboard_living_stars.craft import can_fly
from shipboard_living_stars.damage import hull_on_loan
from shipboard_living_stars.jumps import DILATION
from shipboard_living_stars.routes import terms
from shipboard_living_stars.sheet import DAY, Incident, Journey, Landing, Sheet

_GLYPHS = {Incident.ENCOUNTER: "◆", Incident.EVENT: "◇"}


def _timeline(journey: Journey) -> Timeline:
    """Incidents show once they have happened: players watch this track too."""
    step = DAY if journey.length >= 2 * DAY else 1
    marks = tuple(
        Mark(Cell(incident.capitalize(), Tone.WARN), ceil(hour / step), _GLYPHS[incident])
        for incident in Incident
        if journey.has_met(incident) and (hour := journey.hour_of(incident)) is not None
    )
    start = Cell(journey.origin or "Launch", Tone.DIM, "journey.origin")
    verbs = ("continue", "redirect") if journey.under_way else ("travel",)
    end = Cell(journey.destination or "Arrival", Tone.STRONG, "journey.destination", verbs)
    length = max(1, ceil(journey.length / step))
    return Timeline(start, end, length, min(length, ceil(journey.done / step)), marks)


def _progress(sheet: Sheet) -> Row:
    journey = sheet.journey
    if not journey.under_way:
        place = f"At {sheet.location}" if sheet.location else "At rest"
        last = f"last trip {duration(journey.length)}" if journey.length else ""
        here = Cell(place, Tone.GOOD, "location", ("travel", "launch", "land"))
        return row(here, last and Cell(last, Tone.DIM))
    met = [i for i in Incident if journey.has_met(i) and journey.hour_of(i) == journey.done]
    halt = f"Halted: {' and '.join(met)}" if met else "Under way"
    left = max(0, journey.length - journey.done)
    return row(
        Cell(halt, Tone.WARN, actions=("continue", "redirect", "travel")),
        f"{duration(left)} to go" if left else "about to arrive",
        Cell("In jump: no messages", Tone.ACCENT, actions=("power",)) if journey.in_jump else None,
        Cell("dangerous landing", Tone.WARN, "journey.landing")
        if journey.landing is Landing.DANGEROUS
        else None,
    )


def _unmarked(game: Game, sheet: Sheet) -> Cell | None:
    """Damage that a borrowed hull has yet to be given."""
    if not (sheet.damage.total and hull_on_loan(game)):
        return None
    verbs = tuple(f"set damage.{harm} 0" for harm in Harm if sheet.damage[harm])
    hint = "Mark it on the borrowed hull with: damage. Then clear it here."
    return Cell(f"to mark on the hull: {sheet.damage.words}", Tone.BAD, actions=verbs, hint=hint)


def _remarks(sheet: Sheet) -> Iterator[Row]:
    journey = sheet.journey
    if journey.hazard:
        yield row(Cell(f"Shortcut: {journey.hazard}", Tone.DIM), extra=True)
    if journey.under_way and journey.kind is Trip.JUMP and journey.done < journey.length:
        outside = duration((journey.length - journey.done) * DILATION)
        yield aside(f"The rest of the jump takes {outside} outside.")
        text = "Machines are powered down" if sheet.powered_down else "Machines may act oddly"
        yield row(Cell(text, Tone.DIM, "powered_down", ("power",)), extra=True)


def _calendars(game: Game, sheet: Sheet) -> Cell | None:
    aboard, outside = int(sheet.hours_aboard // DAY) + 1, int(game.campaign.hours // DAY) + 1
    text = f"day {aboard:,} aboard · day {outside:,} outside"
    hint = "A day in jump is a week outside."
    return Cell(text, Tone.ACCENT, "hours_aboard", hint=hint) if aboard != outside else None


@panel(Topic.TRAVEL, Place.SENSORS)
def track(game: Game, ship: Ship) -> Panel:
    sheet = Sheet.of(ship)
    blocks: list[Block] = [_timeline(sheet.journey)] if sheet.journey.length else []
    blocks += [_progress(sheet), *_remarks(sheet)]
    if not sheet.journey.length:
        text, verb = "Travel to begin. A trip of two days or more may meet something.", "travel"
        if ship.ours and not sheet.fuel_free and game.campaign.money <= 0:
            text, verb = "The purse is the tank, so earn something before you travel.", "earn"
        blocks.append(row(Cell(text, Tone.DIM, actions=(verb,))))
    return Panel("Journey", tuple(blocks), _unmarked(game, sheet) or _calendars(game, sheet))


@panel(Topic.TRAVEL)
def routes(game: Game, ship: Ship) -> Panel:
    rows = []
    for route in ROUTES.all(game):
        barred = not can_fly(game, ship, route)
        verbs: tuple[str, ...] = (f"travel {quote(route.slug)}", f"route add {quote(route.name)}")
        verbs += (f"route reveal {quote(route.slug)}",) * route.hidden
        name = route.name + " (hidden)" * route.hidden
        cell = Cell(name, Tone.DIM if barred else Tone.STRONG, actions=verbs, hint=route.text)
        shown = row(cell, right=Cell("not possible", Tone.DIM) if barred else terms(route))
        rows.append(shown._replace(gm=route.hidden))
    rows.append(invitation("Keep another route", "route add", extra=True))
    house = any(route.origin is Origin.HOUSE for route in ROUTES.all(game))
    return Panel("Routes", tuple(rows), Cell("house values", Tone.DIM) if house else None)


def _lowest(throw: Throw) -> int:
    return throw.low


@panel(Topic.TRAVEL)
def hazards(game: Game, ship: Ship) -> Panel:
    odds, rows = chances(dice(2, 6), _lowest) if SHOW_ODDS(game) else {}, []
    for hazard in sorted(HAZARDS.all(game), key=lambda hazard: hazard.face):
        effect = "time" if hazard.strikes is Strikes.TIME else hazard.damage
        share = f" {percent(odds[hazard.face]):>3}" if hazard.face in odds else ""
        cell = Cell(f"{hazard.face} {hazard.name}{hazard.mark}", hint=hazard.text)
        rows.append(row(cell, right=Cell(f"d{hazard.die} {effect}{share}", Tone.DIM)))
    return Panel("Shortcuts", tuple(rows), Cell("lowest of 2d6", Tone.DIM))
