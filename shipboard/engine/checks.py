"""What must hold between a campaign's values, once each has the right type and range."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from shipboard.engine.catalog import settled, settled_under
from shipboard.engine.registry import load_ruleset
from shipboard.model.campaign import BORROWABLE
from shipboard.model.errors import Misfit, Refusal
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
    settled_under("fight", game, campaign.fight)


def _check_names(names: Iterable[str], *path: str) -> None:
    seen = set()
    for name in names:
        try:
            folded = fold(clean_name(name))
        except Refusal as refusal:
            raise Misfit(str(refusal), *path) from None
        if "\n" in name or "\t" in name:
            raise Misfit(f"{clean_name(name)} must be on one line, with no tab.", *path)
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


def check_ship(game: Game, ship: Ship, known: Ship | None = None) -> None:
    """Also settles the spelling of catalogue slugs and stations, so that case does not matter.

    `known` is the ship as it was when last checked.
    """
    try:
        if not known or ship.crew is not known.crew:
            _check_crew(game, ship)
        if not known or ship.cargo is not known.cargo:
            _check_names((cargo.name for cargo in ship.cargo), "cargo")
        settled(game, ship, known=known)
        _check_by_rules(game, ship)
    except Misfit as misfit:
        raise misfit.under("ships", ship.name) from None


def _check_crew(game: Game, ship: Ship) -> None:
    _check_names((person.name for person in ship.crew), "crew")
    stations = {slugify(station): station for station in game.rulebook.stations}
    for person in ship.crew:
        person.station = stations.get(slugify(person.station), person.station)


def _check_by_rules(game: Game, ship: Ship) -> None:
    for ruleset in game.rulebook.rulesets:
        overrides = ship.sheets[ruleset.id].overrides
        try:
            known = {derived.name for derived in ruleset.derived} if overrides else set()
            for name in overrides.keys() - known:
                raise Misfit(f"unknown key.{suggest(name, known)}", "overrides", name)
            ruleset.check(game, ship)
        except Misfit as misfit:
            raise misfit.under("sheets", ruleset.id) from None
        except Refusal:
            raise
        except Exception as error:
            fault = f"checking it hit a fault in {ruleset.name} ({error!r})."
            raise Misfit(fault, "sheets", ruleset.id) from error
