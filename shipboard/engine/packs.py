"""Reads a pack: a TOML file of entries that add to a game's tables or alter them."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from shipboard.engine.brewing import Brew, catalog_named, values_of
from shipboard.engine.catalog import FROM_PACK, Catalog, overlaid
from shipboard.engine.convert import structure
from shipboard.engine.own_tables import RANDOM
from shipboard.engine.reading import parse_toml, read_bytes
from shipboard.model.errors import Misfit, Refusal
from shipboard.model.records import fixed
from shipboard.model.words import clean_name, slugify

if TYPE_CHECKING:
    from shipboard.engine.game import Game


@fixed
class _Cover:
    name: str = ""
    ruleset: str = ""
    text: str = ""


class Pack(NamedTuple):
    name: str
    brews: list[Brew]


def pack_path(typed: str) -> Path:
    """A path as typed, or as a terminal pastes it when a file is dropped on the window."""
    if len(typed) > 1 and typed[0] == typed[-1] and typed[0] in "'\"":
        typed = typed[1:-1]
    return Path(os.path.expanduser(typed))


def read_pack(game: Game, path: Path) -> Pack:
    """A fault is refused with the file, the key and the reason."""
    data = read_bytes(path)
    try:
        return _pack(game, parse_toml(data), path.stem)
    except Refusal as refusal:
        raise Refusal(f"{path.name}: {str(refusal)[:500]}") from None


def _pack(game: Game, document: dict[str, Any], stem: str) -> Pack:
    if "format" in document and "ruleset" in document:
        raise Refusal("it is a campaign, not a pack.")
    tables = {key: value for key, value in document.items() if isinstance(value, dict | list)}
    cover = structure({key: document[key] for key in document if key not in tables}, _Cover)
    name = clean_name(cover.name or stem)
    wanted = slugify(cover.ruleset) or game.campaign.ruleset
    ruleset = next((r for r in game.rulebook.rulesets if r.id == wanted), None)
    if ruleset is None:
        raise Misfit(f"it is for {wanted}, which this campaign does not use.", "ruleset")
    found: dict[tuple[str, str], Brew] = {}
    for key, rows in structure(tables, dict[str, dict[str, dict[str, Any]]]).items():
        catalog = catalog_named(key, [*ruleset.catalogs, RANDOM])
        for written, row in rows.items():
            slug = catalog.slug_for(written)
            if (catalog.name, slug) in found:
                raise Misfit("this is there twice.", key, written)
            if "like" in row:
                row = _filled_in(game, catalog, row, key, written)
            found[catalog.name, slug] = Brew(catalog, slug, row | {FROM_PACK: name})
    if not found:
        raise Refusal("it has no entries. Each is a table such as [upgrades.grapnel].")
    return Pack(name, list(found.values()))


def _filled_in(
    game: Game, catalog: Catalog[Any], row: dict[str, Any], *path: str
) -> dict[str, Any]:
    try:
        model = catalog.get(game, structure(row.pop("like"), str))
    except Refusal as refusal:
        raise Misfit(str(refusal), *path, "like") from None
    return overlaid(values_of(model), row, catalog.item)
