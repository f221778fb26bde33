"""The sensor panel: who is in which region, who has a lock on whom, and the chases."""

from shipboard.api import (
    Bands,
    Block,
    Cell,
    Game,
    Gauge,
    Mark,
    Panel,
    Place,
    Ship,
    Tone,
    Topic,
    fold,
    panel,
    quote,
    row,
)
from shipboard_swn.pursuit import lead_won
from shipboard_swn.ratings import hull_of
from shipboard_swn.sector import neighbours, position, region_of, spoken, titled
from shipboard_swn.sensors import feels_lock, has_lock, wait_left
from shipboard_swn.sheet import RIM, Sheet
from shipboard_swn.words import brief

_MOST_BANDS = 5
_MOST_MARKS = 6
"""In one band. A crowd beyond that is counted, and picked from a list."""
_MOST_REPORTS = 12
_MOST_LEADS = 3


def _report(game: Game, ship: Ship, other: Ship) -> str:
    sheet, theirs, seen = Sheet.of(ship), Sheet.of(other), game.glimpsed(other)
    facts = [*seen.facts[:2]] if seen else [hull_of(game, other).name]
    facts = [fact for fact in facts if fact != other.name]
    if has_lock(ship, other):
        facts.append("passive lock" if sheet.passive.get(other.id) else "locked")
    elif left := wait_left(game, ship, other):
        facts.append(f"not found, next try in {brief(left)}")
    else:
        facts.append("no lock")
    if has_lock(other, ship):
        facts.append("has a lock on us" if feels_lock(ship, other) else "has a passive lock on us")
    elif not seen and (left := wait_left(game, other, ship)):
        facts.append(f"searches again in {brief(left)}")
    if theirs.heading:
        facts.append(f"reaches {spoken(theirs.heading)} in {brief(theirs.arrives_in)}")
    return ", ".join(facts + ["dampers on"] * theirs.damped + ["wrecked"] * theirs.wrecked)


def _contact(game: Game, ship: Ship, other: Ship, band: int) -> Mark:
    word, found, hunted = quote(other.name), has_lock(ship, other), has_lock(other, ship)
    ours = f"{'chase' if found else 'lock'} {word}"
    theirs = f"{'chase' if hunted else 'lock'} {quote(ship.name)} ship={word}"
    tone = Tone.BAD if hunted else Tone.STRONG if found else Tone.DIM
    cell = Cell(other.name, tone, "", (ours, f"scan {word}", theirs), _report(game, ship, other))
    return Mark(cell, band, "◆" if found else "◇")


def _by_region(game: Game, ship: Ship) -> list[tuple[str, list[Ship]]]:
    """The ship's own region first, then those with ships in them, then the rest that are known."""
    star = here[1] if (here := position(game, ship)) else None
    charted = {fold(name): name for name in (RIM, *(star.regions if star else ()))}
    found: dict[str, list[Ship]] = {fold(region_of(ship)): []}
    others = neighbours(game, ship)
    others.sort(key=lambda other: (not has_lock(other, ship), not has_lock(ship, other)))
    for other in others:
        found.setdefault(fold(region_of(other)), []).append(other)
    for key, name in charted.items():
        if not (star and name in star.secrets):
            found.setdefault(key, [])
    return [
        (charted.get(key) or region_of((*ships, ship)[0]), ships) for key, ships in found.items()
    ]


def _leads(game: Game, ship: Ship, others: list[Ship]) -> list[Block]:
    """The closest chases that the ship is part of, as clocks that run down."""
    pairs = [(ship, other) for other in others if Sheet.of(ship).quarry == other.id]
    pursuers = [other for other in others if Sheet.of(other).quarry == ship.id]
    pairs += [(other, ship) for other in sorted(pursuers, key=lambda s: Sheet.of(s).behind)]
    blocks: list[Block] = []
    for pursuer, quarry in pairs[:_MOST_LEADS]:
        lead = Sheet.of(quarry).overrides.get("lead", Sheet.of(pursuer).behind)
        again = f"chase {quote(quarry.name)} ship={quote(pursuer.name)}"
        text = f"{quarry.name} leads {pursuer.name} by {brief(lead)}"
        text = text if lead else f"{pursuer.name} can chase {quarry.name} again"
        cell = Cell(text, Tone.WARN, "behind", (again, "wait"), ship=pursuer.id)
        known = not (game.glimpsed(pursuer) or game.glimpsed(quarry))
        full = max(lead, lead_won(game, pursuer, quarry) if known else 6)
        blocks.append(Gauge(cell, lead, full, Tone.WARN))
    return blocks


def _signature(ship: Ship) -> Cell:
    sheet = Sheet.of(ship)
    facts = [f"at {spoken(region_of(ship))}"]
    facts += ["avoiding towns"] * sheet.avoiding + [f"masked as {sheet.mask}"] * bool(sheet.mask)
    if sheet.has("emissions-dampers"):
        facts.append(f"dampers {'on' if sheet.dampers else 'off'}")
    return Cell(" · ".join(facts), Tone.DIM, actions=("lock", "dampers", "mask"))


@panel(Topic.SENSORS, Place.SENSORS)
def sensors(game: Game, ship: Ship) -> Panel:
    regions = _by_region(game, ship)
    bands = [Cell(titled(name), actions=(f"travel {quote(name)}",)) for name, _ in regions]
    crowds = [ships for _, ships in regions]
    if len(bands) > _MOST_BANDS:
        last = _MOST_BANDS - 1
        bands[last:] = [Cell("Elsewhere", actions=("travel",))]
        crowds[last:] = [[other for ships in crowds[last:] for other in ships]]
    marks, counts = [], []
    for band, ships in enumerate(crowds):
        shown = ships if len(ships) <= _MOST_MARKS else ships[: _MOST_MARKS - 1]
        marks += [_contact(game, ship, other, band) for other in shown]
        if more := len(ships) - len(shown):
            counts.append(Mark(Cell(f"{more} more", Tone.DIM, "", ("lock", "scan")), band, "+"))
    leads = _leads(game, ship, crowds[0])
    blocks: list[Block] = [Bands(tuple(bands), (*marks, *counts)), *leads]
    for place, (cell, _, _) in enumerate(marks[:_MOST_REPORTS]):
        name = Cell(cell.text + ":", Tone.STRONG)
        blocks.append(row(name, cell.hint, extra=bool(place or leads)))
    if not marks:
        blocks.append(row(Cell("No ships known in the system.", Tone.DIM, actions=("ship add",))))
    return Panel("Sensors", tuple(blocks), _signature(ship))
