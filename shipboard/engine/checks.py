"""What must hold between a campaign's values, once each has the right type and range."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from shipboard.engine.field_questions import catalog_of
from shipboard.engine.hints import hint_of, keys_of
from shipboard.engine.registry import load_ruleset
from shipboard.model.campaign import BORROWABLE
from shipboard.model.errors import Misfit, Refusal
from shipboard.model.ship import Component
from shipboard.model.words import clean_name, fold, slugify, suggest

if TYPE_CHECKING:
    from shipboard.engine.game import Game
    from shipboard.model.ship import Ship


def check_campaign(game: Game) -> None:
    campaign = game.campaign
    _check_names((ship.name for ship in game.ships), "ships")
    _check_names((clock.name for clock in campaign.clocks), "clocks")
    for index, clock in enumerate(campaign.clocks):
        if clock.ticks > clock.size:
            raise Misfit(f"{clock.name} has only {clock.size} ticks.", "clocks", index, "ticks")
    ids = [*campaign.ships, *(c.id for c in campaign.clocks), *(c.id for c in campaign.contacts)]
    if len(set(ids)) < len(ids):
        raise Misfit("two clocks or contacts share an id. Delete the copy's id.")
    for index, contact in enumerate(campaign.contacts):
        if not game.ship(contact.seen_from) or (contact.ship and not game.ship(contact.ship)):
            raise Misfit("no ship has that id.", "contacts", index)
    for index, fighter in enumerate(campaign.fight.fighters if campaign.fight else ()):
        if not game.ship(fighter.ship):
            raise Misfit("no ship has that id.", "fight", "fighters", index)
    for topic in campaign.borrowed:
        if topic not in BORROWABLE or topic not in game.rulebook.owner(topic).topics:
            raise Misfit("that ruleset has no such topic to lend.", "borrowed", topic)
    _check_rules(game)
    _check_homebrew(game)


def _check_names(names: Iterable[str], *path: str) -> None:
    seen = set()
    for name in names:
        try:
            folded = fold(clean_name(name))
        except Refusal as refusal:
            raise Misfit(str(refusal), *path) from None
        if folded in seen:
            raise Misfit(f'"{name}" is there twice.', *path)
        seen.add(folded)


def _check_rules(game: Game) -> None:
    """A switch outlasts the loan of its ruleset, as the sheets do."""
    if not game.campaign.rules:
        return
    switches = dict(game.rulebook.switches)
    lent = {*game.campaign.sheets, *(name for ship in game.ships for name in ship.sheets)}
    switches |= {s.question.name: s for name in lent for s in load_ruleset(name).switches}
    for name in game.campaign.rules:
        if name not in switches:
            raise Misfit(f"unknown house rule.{suggest(name, switches)}", "rules", name)
        try:
            switches[name](game)
        except Refusal as refusal:
            raise Misfit(str(refusal), "rules", name) from None


def _check_homebrew(game: Game) -> None:
    for ruleset_id, tables in game.campaign.homebrew.items():
        catalogs = {catalog.name: catalog for catalog in load_ruleset(ruleset_id).catalogs}
        try:
            for name in tables:
                if name not in catalogs:
                    raise Misfit(f"unknown table.{suggest(name, catalogs)}", name)
                catalogs[name].entries(game)
        except Misfit as misfit:
            raise misfit.under("homebrew", ruleset_id) from None


def check_ship(game: Game, ship: Ship) -> None:
    """Also settles the spelling of catalogue slugs and stations, so that case does not matter."""
    _check_names((person.name for person in ship.crew), "ships", ship.name, "crew")
    _check_names((cargo.name for cargo in ship.cargo), "ships", ship.name, "cargo")
    stations = {slugify(station): station for station in game.rulebook.stations}
    for person in ship.crew:
        person.station = stations.get(slugify(person.station), person.station)
    for ruleset in game.rulebook.rulesets:
        sheet = ship.sheets[ruleset.id]
        try:
            _settle_slugs(game, sheet)
            known = {derived.name for derived in ruleset.derived} if sheet.overrides else set()
            for name in sheet.overrides.keys() - known:
                raise Misfit(f"unknown key.{suggest(name, known)}", "overrides", name)
            ruleset.check(game, ship)
        except Misfit as misfit:
            raise misfit.under("ships", ship.name, "sheets", ruleset.id) from None


def _settle_slugs(game: Game, sheet: object) -> None:
    for key, field in keys_of(type(sheet)).items():
        catalog, value = catalog_of(hint_of(field.type)), getattr(sheet, field.name)
        if catalog is None or value is None:
            continue
        settled = []
        for item in value if isinstance(value, list) else [value]:
            slug = slugify(item.kind if isinstance(item, Component) else item)
            try:
                catalog.get(game, slug)
            except Refusal as refusal:
                raise Misfit(str(refusal), key) from None
            if isinstance(item, Component):
                item.kind = slug
            settled.append(item if isinstance(item, Component) else slug)
        setattr(sheet, field.name, settled if isinstance(value, list) else settled[0])
