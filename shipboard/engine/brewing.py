"""Reads and writes the entries that a campaign lays over its games' tables."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from shipboard.engine.catalog import FROM_PACK, Catalog, settled
from shipboard.engine.own_tables import HOUSE, RANDOM
from shipboard.engine.registry import load_ruleset
from shipboard.engine.writing import unstructure
from shipboard.model.errors import Misfit, Refusal
from shipboard.model.words import slugify, suggest

if TYPE_CHECKING:
    from shipboard.engine.game import Game

Row = dict[str, Any]


class Brew(NamedTuple):
    """One entry that the campaign adds or alters."""

    catalog: Catalog[Any]
    slug: str
    row: Row

    @property
    def pack(self) -> str:
        return str(self.row.get(FROM_PACK, ""))


def catalogs_of(ruleset_id: str) -> list[Catalog[Any]]:
    return [RANDOM] if slugify(ruleset_id) == HOUSE else load_ruleset(ruleset_id).catalogs


def catalogs_in(game: Game) -> dict[str, Catalog[Any]]:
    """The tables in play by name. A lender's have its id in front, as in `dmd.presets`."""
    main, *lenders = game.rulebook.rulesets
    named = {catalog.name: catalog for catalog in (*main.catalogs, RANDOM)}
    return named | {f"{r.id}.{catalog.name}": catalog for r in lenders for catalog in r.catalogs}


def catalog_named(name: str, catalogs: list[Catalog[Any]]) -> Catalog[Any]:
    for catalog in catalogs:
        if slugify(catalog.name) == slugify(name):
            return catalog
    raise Misfit(f"unknown table.{suggest(name, (c.name for c in catalogs))}", name)


def brews(game: Game) -> Iterator[Brew]:
    for ruleset_id, tables in game.campaign.homebrew.items():
        for name, rows in tables.items():
            try:
                catalog = catalog_named(name, catalogs_of(ruleset_id))
            except Misfit as misfit:
                raise misfit.under(ruleset_id) from None
            except Refusal as refusal:
                raise Misfit(str(refusal), ruleset_id) from None
            yield from (Brew(catalog, slug, row) for slug, row in rows.items())


def put(game: Game, brew: Brew) -> None:
    tables = game.campaign.homebrew.setdefault(brew.catalog.ruleset, {})
    tables.setdefault(brew.catalog.name, {})[brew.slug] = brew.row


def drop(game: Game, brew: Brew) -> None:
    del game.campaign.homebrew[brew.catalog.ruleset][brew.catalog.name][brew.slug]


def values_of(item: object) -> Row:
    """What a new entry takes over from the one that it is like."""
    own = ("slug", "name", "origin", "aliases")
    return {key: value for key, value in unstructure(item).items() if key not in own}


def check_homebrew(game: Game) -> None:
    """Also settles the spelling of rulesets, tables and slugs, and drops empty tables."""
    try:
        written = list(brews(game))
        game.campaign.homebrew = {}
        for catalog, slug, row in written:
            brew = Brew(catalog, catalog.slug_for(slug), row)
            if brew.slug in catalog.brewed(game):
                raise Misfit("this is there twice.", catalog.ruleset, catalog.name, slug)
            put(game, brew)
        for catalog in dict.fromkeys(brew.catalog for brew in written):
            try:
                check_table(game, catalog)
            except Misfit as misfit:
                raise misfit.under(catalog.ruleset) from None
    except Misfit as misfit:
        raise misfit.under("homebrew") from None


def check_table(game: Game, catalog: Catalog[Any]) -> None:
    """Raise a Misfit for a bad entry, or one that names what another table lacks."""
    entries = catalog.entries(game)
    for slug in catalog.brewed(game):
        try:
            settled(game, entries[slug])
        except Misfit as misfit:
            raise misfit.under(catalog.name, slug) from None
