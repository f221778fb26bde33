"""Reads a sector exported from Sectors Without Number."""

import json
from collections import defaultdict
from typing import Any, NamedTuple

from shipboard.api import Name, Refusal, decode, fold, limits
from shipboard_swn.sector import LOCAL
from shipboard_swn.sheet import RIM
from shipboard_swn.stars import MAP_SIZE, Sector, Star

_CLEAN = Name("name", "")
_STARS = {"system": "system", "blackHole": "black hole"}
_PLACES = {
    "planet": "planet",
    "asteroidBelt": "asteroid belt",
    "deepSpaceStation": "deep space station",
    "refuelingStation": "refueling station",
    "researchBase": "research base",
    "orbitalRuin": "orbital ruin",
    "spaceStation": "space station",
    "moon": "moon",
    "moonBase": "moon base",
    "gasGiantMine": "gas giant mine",
    "asteroidBase": "asteroid base",
}


class Entity(NamedTuple):
    id: str
    kind: str
    name: str
    hidden: bool
    facts: dict[str, Any]


def _tidy(text: str) -> str:
    """Short enough to leave room for a number that tells two of a name apart."""
    return _CLEAN.parse(" ".join(text.split())[: limits.NAME_LENGTH - 6], ())


def _entities(export: dict[str, Any], kinds: dict[str, str]) -> list[Entity]:
    """Those that players can see come first, so that they keep their names in a clash."""
    found = []
    for key, kind in kinds.items():
        group = export.get(key, {})
        if not isinstance(group, dict) or not all(isinstance(e, dict) for e in group.values()):
            raise Refusal(f'"{key}" should be an object that holds one object for each {kind}.')
        for ident, facts in group.items():
            name, hidden = facts.get("name") or "", facts.get("isHidden") or False
            if not isinstance(name, str):
                raise Refusal(f"the name of {kind} {ident} should be text.")
            name = _tidy(name.strip() or f"Unnamed {kind}")
            if not isinstance(hidden, bool):
                raise Refusal(f"isHidden on {kind} {name} should be true or false.")
            found.append(Entity(ident, kind, name, hidden, facts))
    return sorted(found, key=lambda entity: entity.hidden)


def _whole(entity: Entity, key: str, default: int | None = None) -> int:
    value: Any = entity.facts.get(key, default)
    if isinstance(value, bool) or value not in range(1, MAP_SIZE + 1):
        wanted = f'a whole number from 1 to {MAP_SIZE} for "{key}"'
        raise Refusal(f"{entity.kind} {entity.name} needs {wanted}, and has {value!r:.20}.")
    return int(value)


def _unique(name: str, taken: dict[str, int]) -> str:
    """`taken` holds each name in use, with the last number that was put after it."""
    stem, free = fold(name), name
    while fold(free) in taken:
        taken[stem] += 1
        free = f"{name} {taken[stem]}"
    taken[fold(free)] = 1
    return free


def _star(system: Entity, children: dict[str, list[Entity]]) -> Star:
    """What orbits the star is a region, and whatever lies beyond that is one of its sites."""
    regions, sites, secrets, taken = {}, {}, [], {RIM: 1, LOCAL: 1}
    queue = [(entity, "", False) for entity in children.pop(system.id, [])]
    for entity, region, behind in queue:
        name = _unique(entity.name, taken)
        hidden = entity.hidden or behind
        if region:
            sites[name] = region
        else:
            attributes = entity.facts.get("attributes")
            level = attributes.get("techLevel") if isinstance(attributes, dict) else None
            known = isinstance(level, str) and level.strip()
            regions[name] = f"{entity.kind}, {_tidy(str(level))}" if known else entity.kind
        secrets += [name] * hidden
        queue += [(child, region or name, hidden) for child in children.pop(entity.id, [])]
    column, row, hole = _whole(system, "x") - 1, _whole(system, "y") - 1, system.kind != "system"
    return Star(column, row, hole, system.hidden, regions, sites, tuple(secrets))


def _parse(data: bytes) -> dict[str, Any]:
    try:
        export = json.loads(decode(data))
    except json.JSONDecodeError as error:
        where, cause = (
            f"line {error.lineno}, column {error.colno}",
            error.msg.removesuffix(" at").removesuffix(" starting"),
        )
        raise Refusal(f"it is not valid JSON, at {where}: {cause}.") from None
    except (RecursionError, ValueError):
        raise Refusal("its JSON is nested too deeply, or holds too long a number.") from None
    if not isinstance(export, dict) or not {"sector", "system"} <= export.keys():
        raise Refusal('it is not a Sectors Without Number export, with a "sector" and a "system".')
    return export


def read_sector(data: bytes) -> tuple[Sector, int]:
    """The sector, and how many places were left out for belonging to no star."""
    export = _parse(data)
    sectors, systems = _entities(export, {"sector": "sector"}), _entities(export, _STARS)
    if len(sectors) != 1:
        raise Refusal(f"it holds {len(sectors)} sectors, and an export holds one.")
    if not 0 < len(systems) <= limits.ITEMS:
        raise Refusal(f"it holds {len(systems):,} stars, and a map takes 1 to {limits.ITEMS:,}.")
    children = defaultdict(list)
    for entity in _entities(export, _PLACES):
        children[str(entity.facts.get("parent"))].append(entity)
    head = sectors[0]
    sector = Sector(head.name, _whole(head, "columns", 8), _whole(head, "rows", 10))
    names: dict[str, int] = {}
    hexes: dict[str, str] = {}
    for system in systems:
        name, star = _unique(system.name, names), _star(system, children)
        if hexes.setdefault(star.label, name) != name:
            raise Refusal(f"{hexes[star.label]} and {name} are both in hex {star.label}.")
        sector.stars[name] = star
    sector.stars = dict(sorted(sector.stars.items(), key=lambda pair: pair[1].at))
    return sector, sum(map(len, children.values()))
