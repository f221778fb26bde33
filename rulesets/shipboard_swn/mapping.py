"""Drawing the sector map: adding, hiding and importing stars and their regions."""

import re
from pathlib import Path

from shipboard.api import (
    Choice,
    Name,
    Number,
    Option,
    Refusal,
    Table,
    Text,
    Tone,
    Topic,
    campaign_action,
    count,
    evolve,
    fold,
    read_bytes,
)
from shipboard_swn.sector import (
    LOCAL,
    STAR,
    At,
    ask_star,
    discover,
    no_stars,
    offer_star,
    position,
    star_named,
)
from shipboard_swn.sheet import RIM, Sheet
from shipboard_swn.stars import MAP_SIZE, Sector, Star

NEW_STAR = Name("name", "What is the star called?")
HEX = Text("hex", "In which hex? Column then row, as in 0104.")
X = Number("x", "In which column, counting from 1?", 1, MAP_SIZE, quiet=True)
Y = Number("y", "In which row, counting from 1?", 1, MAP_SIZE, quiet=True)
NEW_REGION = Name("name", "What is the region called?")
REGION: Choice[str] = Choice("name", "Which region?")
KIND = Text("kind", "What kind of place is it?", quiet=True)
FILE = Text("file", "Which Sectors Without Number export?", rest=True)
START: Choice[str | None] = Choice("star", "Where are the crew?", default=None)

_NOWHERE = Option("none", "Nowhere yet")


def _ask_hex(table: Table) -> At:
    if table.given(X) or table.given(Y):
        return table.ask(X) - 1, table.ask(Y) - 1
    label = table.ask(HEX)
    if not re.fullmatch("[0-9]{4}", label):
        raise Refusal(f'A hex is four digits, column then row, as in 0104, and not "{label}".')
    return int(label[:2]), int(label[2:])


@campaign_action("star add", Topic.TRAVEL, asks=[NEW_STAR, HEX], also=[X, Y])
def add_star(table: Table) -> None:
    """Put a star on the map. Ships that are nowhere yet start at the first one."""
    sector, name = Sector.of(table), table.ask(NEW_STAR)
    if star_named(table, name):
        raise Refusal(f"There is already a star called {name}.")
    star = Star(*_ask_hex(table), hidden=table.secret)
    for other, there in sector.stars.items():
        if there.at == star.at:
            raise Refusal(f"{other} is already in hex {star.label}.")
    for ship in () if sector.stars or star.hidden else table.ships:
        Sheet.of(ship).star = Sheet.of(ship).star or name
    sector.stars[name] = star
    table.say("{star} goes on the map at {hex}.", star=name, hex=star.label)


def _keep_rutters(table: Table, hexes: set[str]) -> None:
    """Throw away every rutter that has an end anywhere else."""
    for sheet in map(Sheet.of, table.ships):
        sheet.rutters = {k: v for k, v in sheet.rutters.items() if hexes.issuperset(k.split("-"))}


@campaign_action("star remove", Topic.TRAVEL, asks=[STAR], impossible=no_stars)
def remove_star(table: Table) -> None:
    """Take a star off the map, with every rutter that leads to it."""
    name, _ = ask_star(table)
    del Sector.of(table).stars[name]
    _keep_rutters(table, {other.label for other in Sector.of(table).stars.values()})
    table.confide("{star} is off the map.", star=name)


def _tell_of(table: Table, name: str, *, hidden: bool) -> None:
    if hidden:
        table.confide("{place} is hidden from the players.", place=name)
    else:
        table.say("{place} is on the crew's charts.", place=name)


def _veil_star(table: Table, *, hidden: bool) -> None:
    name, star = ask_star(table)
    Sector.of(table).stars[name] = evolve(star, hidden=hidden)
    _tell_of(table, name, hidden=hidden)


@campaign_action("star hide", Topic.TRAVEL, asks=[STAR], impossible=no_stars)
def hide_star(table: Table) -> None:
    """Keep a star off the players' map."""
    _veil_star(table, hidden=True)


@campaign_action("star reveal", Topic.TRAVEL, asks=[STAR], impossible=no_stars)
def reveal_star(table: Table) -> None:
    """Show a hidden star to the players."""
    _veil_star(table, hidden=False)


@campaign_action(
    "region add", Topic.TRAVEL, asks=[NEW_REGION, STAR], also=[KIND], impossible=no_stars
)
def add_region(table: Table) -> None:
    """Give a star a planet, a belt, a base or any other place to go."""
    region, (name, star) = table.ask(NEW_REGION), ask_star(table, here=True)
    if fold(region) in map(fold, (RIM, LOCAL, *star.regions, *star.sites)):
        raise Refusal(f"{name} already has a place called {region}.")
    regions, secrets = star.regions | {region: table.ask(KIND)}, (region,) * table.secret
    Sector.of(table).stars[name] = evolve(star, regions=regions, secrets=star.secrets + secrets)
    _tell_of(table, region, hidden=table.secret or star.hidden)


def _ask_place(table: Table) -> tuple[str, Star, str]:
    name, star = ask_star(table, here=True)
    if not star.regions:
        raise Refusal(f"{name} has no regions.")
    return name, star, table.ask(REGION, among=[*star.regions, *star.sites])


@campaign_action("region remove", Topic.TRAVEL, asks=[REGION, STAR], impossible=no_stars)
def remove_region(table: Table) -> None:
    """Take a region, or one of its satellites, off the map."""
    name, star, place = _ask_place(table)
    Sector.of(table).stars[name] = star.without((place,))
    table.confide("{place} is off the map.", place=place)


def _veil_region(table: Table, *, hidden: bool) -> None:
    name, star, place = _ask_place(table)
    secrets = (*(other for other in star.secrets if other != place), *[place] * hidden)
    Sector.of(table).stars[name] = evolve(star, secrets=secrets)
    _tell_of(table, place, hidden=hidden or star.hidden or star.sites.get(place) in secrets)


@campaign_action("region hide", Topic.TRAVEL, asks=[REGION, STAR], impossible=no_stars)
def hide_region(table: Table) -> None:
    """Keep a region, or one of its satellites, from the players."""
    _veil_region(table, hidden=True)


@campaign_action("region reveal", Topic.TRAVEL, asks=[REGION, STAR], impossible=no_stars)
def reveal_region(table: Table) -> None:
    """Show a hidden region or satellite to the players."""
    _veil_region(table, hidden=False)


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
    if table.secret:
        new.stars = {name: evolve(star, hidden=True) for name, star in new.stars.items()}
    sector = Sector.of(table)
    if sector.stars:
        table.forbid(f"That replaces the map and its {count(len(sector.stars), 'star')}.")
    unmoved = (s for n, s in sector.stars.items() if n in new.stars and new.stars[n].at == s.at)
    _keep_rutters(table, {star.label for star in unmoved})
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
