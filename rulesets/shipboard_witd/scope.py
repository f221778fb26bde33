"""The sensor panel."""

from shipboard.api import (
    Bands,
    Block,
    Cell,
    Contact,
    Game,
    Mark,
    Panel,
    Place,
    Ship,
    Tone,
    Topic,
    panel,
    quote,
    row,
)
from shipboard_witd.catalogs import BANDS
from shipboard_witd.locks import has_lock
from shipboard_witd.ranges import (
    LOCKED_ON,
    SPANS,
    Range,
    detail,
    is_jamming,
    is_stealthy,
    range_of,
    readings,
)
from shipboard_witd.ratings import class_of
from shipboard_witd.sheet import Fate, Sheet, Transponder

_BANDS = list(SPANS)


def contact_mark(
    game: Game, ship: Ship, contact: Contact, other: Ship | None, at: int
) -> tuple[Mark, str]:
    """A contact's mark on a scale, and what the sensors report of it."""
    name = (other or contact).name
    word = quote(name)
    glimpse = game.glimpsed(other) if other else None
    locked = LOCKED_ON in glimpse.facts if glimpse else other and has_lock(other, ship)
    report = ", ".join(_report(game, ship, contact, other))
    cell = Cell(
        name,
        Tone.BAD if locked else Tone.STRONG if other else Tone.PLAIN,
        actions=(f"scan {word}", f"contact move {word}", f"contact remove {word}"),
        hint=f"{name}: {report}. + brings it closer, and - sends it off.",
        more=f"contact close {word} 1",
        less=f"contact close {word} -1",
        ship=ship.id,
    )
    return Mark(cell, at, "◆" if other else "◇"), report


def _report(game: Game, ship: Ship, contact: Contact, other: Ship | None) -> list[str]:
    distance = range_of(contact)
    band = detail(ship, distance, other)
    facts = [distance.words] * distance.within(Range.MISSILE)
    if other:
        facts += [LOCKED_ON] * has_lock(other, ship) + ["locked"] * has_lock(ship, other)
    if other and (glimpse := game.glimpsed(other)):
        facts += glimpse.facts or ["no detail"]
    elif other:
        theirs, scale = Sheet.of(other), class_of(game, other).scale
        facts += [theirs.fate.value] * (theirs.fate is not Fate.NONE)
        facts += ["jamming"] * is_jamming(theirs) + ["under stealth"] * is_stealthy(theirs)
        if theirs.transponder is not Transponder.ON:
            false = theirs.transponder is Transponder.FALSE
            facts.append(f"broadcasts as {theirs.false_name}" if false else "no transponder")
        if (band, scale) in ((Range.MINIMAL, 1), (Range.PARTIAL, 0)):
            facts.append("easily missed")
        seen = readings(game, other, band) if band else []
        facts += seen or ["too small to see" if band is Range.MINIMAL else "no detail"]
    else:
        facts += [contact.note or SPANS[distance.band]]
    return facts


@panel(Topic.SENSORS, Place.SENSORS)
def sensors(game: Game, ship: Ship) -> Panel:
    sheet = Sheet.of(ship)
    bands = {span.capitalize(): BANDS.get(game, band) for band, span in SPANS.items()}
    verbs = ("contact add",)
    names = tuple(
        Cell(b.name, actions=verbs, hint=f"{span}: {b.text}{b.mark}") for span, b in bands.items()
    )
    contacts = sorted(game.contacts(ship), key=lambda pair: range_of(pair[0]).step)
    seen = [contact_mark(game, ship, c, s, _BANDS.index(range_of(c).band)) for c, s in contacts]
    blocks: list[Block] = [Bands(names, tuple(mark for mark, _ in seen))]
    if sheet.blind:
        blocks.append(row(Cell("Sensors are dark: these are last known positions.", Tone.BAD)))
    for place, (mark, report) in enumerate(seen):
        blocks.append(row(Cell(mark.cell.text + ":", Tone.STRONG), report, extra=place > 0))
    if not contacts:
        blocks.append(row(Cell("Nothing on the scope.", Tone.DIM, actions=verbs)))
    signal = sheet.transponder
    state = ["passive" if sheet.passive else "active"]
    state.append(
        f"as {sheet.false_name}" if signal is Transponder.FALSE else f"transponder {signal}"
    )
    state += ["stealth"] * is_stealthy(sheet) + ["jamming"] * is_jamming(sheet)
    note = Cell(" · ".join(state), Tone.DIM, actions=("sensors", "transponder", "stealth", "jam"))
    return Panel("Sensor range", tuple(blocks), note)
