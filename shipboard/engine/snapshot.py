"""A campaign at one moment, both as classes and as the plain document that its file holds.

Ships and campaign sheets that have not changed are shared from one snapshot to the next, so an
action costs about the same in a large campaign as in a small one.
"""

from __future__ import annotations

import zlib
from collections.abc import Iterable
from typing import Any, NamedTuple

from shipboard.engine.changes import Document
from shipboard.engine.checks import check_campaign, check_ship
from shipboard.engine.convert import structure, unstructure
from shipboard.engine.game import Game
from shipboard.engine.registry import load_ruleset
from shipboard.engine.rulebook import rulebook_for
from shipboard.engine.sheets import fill_sheets
from shipboard.model import limits
from shipboard.model.campaign import Campaign
from shipboard.model.errors import Misfit
from shipboard.model.records import evolve
from shipboard.model.sheets import CampaignSheet
from shipboard.model.ship import Ship


class Snapshot(NamedTuple):
    """Neither half may be changed: rules work on a clone of the campaign."""

    campaign: Campaign
    document: Document

    @property
    def game(self) -> Game:
        return Game(self.campaign, rulebook_for(self.campaign))


def document_of(campaign: Campaign, like: Snapshot | None = None) -> Document:
    document: Document = unstructure(evolve(campaign, ships={}, sheets={}))
    sheets, ships = {}, {}
    for name, sheet in campaign.sheets.items():
        same = like and like.campaign.sheets.get(name) == sheet
        sheets[name] = like.document["sheets"][name] if like and same else unstructure(sheet)
    for ship in campaign.ships.values():
        if ship.name in ships:
            raise Misfit("two ships have this name.", "ships", ship.name)
        if like and like.campaign.ships.get(ship.id) == ship:
            ships[ship.name] = like.document["ships"][ship.name]
        else:
            ships[ship.name] = {k: v for k, v in unstructure(ship).items() if k != "name"}
    return document | {"sheets": sheets, "ships": ships}


def read_snapshot(document: Document, like: Snapshot | None = None) -> Snapshot:
    """Check a document and build its campaign. Raises a Misfit that names the faulty key."""
    head = {key: value for key, value in document.items() if key not in ("ships", "sheets")}
    for key in ("clocks", "contacts"):
        if isinstance(head.get(key), list):
            head[key] = [_identified(item, f"{key}{n}") for n, item in enumerate(head[key])]
    campaign = structure(head, Campaign)
    campaign.ruleset = load_ruleset(campaign.ruleset).id
    campaign.borrowed = {t: load_ruleset(name).id for t, name in campaign.borrowed.items()}
    for name, part in _parts(document, "sheets"):
        if like and like.document["sheets"].get(name) is part:
            campaign.sheets[name] = like.campaign.sheets[name]
        else:
            campaign.sheets |= _read({name: part}, dict[str, CampaignSheet], "sheets")
    same_rules = like and all(
        like.document.get(key) == document.get(key) for key in ("homebrew", "borrowed", "ruleset")
    )
    fresh = []
    for name, part in _parts(document, "ships"):
        if like and same_rules and like.document["ships"].get(name) is part:
            ship = like.campaign.ships[part["id"]]
        else:
            if isinstance(part, dict) and "name" in part:
                raise Misfit("a ship's name goes in its heading.", "ships", name, "name")
            named = _identified(part, name) | {"name": name} if isinstance(part, dict) else part
            ship = _read(named, Ship, "ships", name)
            fresh.append(ship)
        if ship.id in campaign.ships:
            raise Misfit("another ship has this id. Delete the line.", "ships", name, "id")
        campaign.ships[ship.id] = ship
    game = Game(campaign, rulebook_for(campaign))
    fill_sheets(game, fresh)
    check_campaign(game)
    for ship in fresh:
        check_ship(game, ship)
    return Snapshot(campaign, document_of(campaign, like))


def _parts(document: Document, key: str) -> Iterable[tuple[str, Any]]:
    parts = document.get(key, {})
    if not isinstance(parts, dict):
        raise Misfit("expected a table.", key)
    if len(parts) > limits.SHIPS:
        raise Misfit(f"there can be at most {limits.SHIPS}.", key)
    return parts.items()


def _read(part: object, cls: Any, *path: str) -> Any:
    try:
        return structure(part, cls)
    except Misfit as misfit:
        raise misfit.under(*path) from None


def _identified(part: Any, name: str) -> Any:
    """Give a thing that was added by hand an id, the same one each time it is read."""
    if not isinstance(part, dict) or "id" in part:
        return part
    return {"id": f"h{zlib.crc32(ascii((name, part.get('name'))).encode()):x}", **part}
