"""Puts an exported sector on the map."""

from pathlib import Path

from shipboard.api import (
    Choice,
    Option,
    Refusal,
    Table,
    Text,
    Tone,
    Topic,
    campaign_action,
    count,
    read_bytes,
)
from shipboard_swn.sector import discover, offer_star, position
from shipboard_swn.sheet import Sheet
from shipboard_swn.stars import Sector

FILE = Text("file", "Which Sectors Without Number export?", rest=True)
START: Choice[str | None] = Choice("star", "Where are the crew?", default=None)

_NOWHERE = Option("none", "Nowhere yet")


def _place_crew(table: Table) -> None:
    lost = [ship for ship in table.ships if not position(table, ship)]
    if not any(ship.ours for ship in lost):
        return
    stars = [None, *Sector.of(table).stars]
    start = table.ask(START, among=stars, show=lambda n: offer_star(table, n) if n else _NOWHERE)
    for ship in lost:
        if start and (ship.ours or not Sheet.of(ship).star):
            Sheet.of(ship).star = start
            discover(table, ship)
    if not start:
        table.confide("Put the crew on the map with: place STAR", Tone.DIM)


@campaign_action("import", Topic.TRAVEL, asks=[FILE], also=[START])
def import_sector(table: Table) -> None:
    """Read the map from a Sectors Without Number export. What it hides stays hidden."""
    from shipboard_swn.exports import read_sector

    if not (typed := table.ask(FILE).strip()):
        raise Refusal("Name the export to read: import FILE")
    path = Path(typed).expanduser() if typed[:2] in ("~/", "~\\") else Path(typed)
    data = read_bytes(path)
    try:
        new, strays = read_sector(data)
    except Refusal as refusal:
        raise Refusal(f"Cannot import {path}: {refusal}") from None
    sector = Sector.of(table)
    if sector.stars:
        table.forbid(f"That replaces the map and its {count(len(sector.stars), 'star')}.")
    kept = {s.label for n, s in new.stars.items() if sector.stars.get(n, s).at == s.at}
    kept &= {star.label for name, star in sector.stars.items() if name in new.stars}
    for sheet in map(Sheet.of, table.ships):
        sheet.rutters = {k: v for k, v in sheet.rutters.items() if kept.issuperset(k.split("-"))}
    vars(sector).update(vars(new))
    seen = new.for_players().stars.values()
    table.say(
        "{sector} is on the map: {stars} and {regions}.",
        Tone.STRONG,
        sector=new.sector,
        stars=count(len(seen), "star"),
        regions=count(sum(len(star.regions) for star in seen), "region"),
    )
    if hidden := sum(star.hidden + len(star.secrets) for star in new.stars.values()):
        table.confide("Hidden from the players: {n}.", n=count(hidden, "place"))
    if strays:
        table.confide("Left out, having no star: {n}.", Tone.WARN, n=count(strays, "place"))
    table.confide("Exports hold no routes. Record the crew's with: rutter add", Tone.DIM)
    _place_crew(table)
