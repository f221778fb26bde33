"""A campaign at one moment, both as classes and as the plain document that its file holds.

Ships and campaign sheets that have not changed are shared from one snapshot to the next, so an
action costs about the same in a large campaign as in a small one.
"""

from __future__ import annotations

import zlib
from collections.abc import Iterable
from typing import Any

from shipboard.engine.brewing import check_homebrew
from shipboard.engine.catalog import settled_under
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

APART = ("ships", "sheets", "homebrew")
"""The large parts of a document, which are read and written again only when they change."""

_RULES = ("ruleset", "borrowed", "rules", "homebrew")
_HOMEBREW = dict[str, dict[str, dict[str, dict[str, Any]]]]


class Snapshot:
    """Neither half may be changed: rules work on a clone of the campaign."""

    def __init__(self, campaign: Campaign, document: Document | None = None) -> None:
        self.campaign = campaign
        self._document = document

    @property
    def document(self) -> Document:
        """Made when it is first wanted, which merely looking at a campaign never does."""
        if self._document is None:
            self._document = document_of(self.campaign)
        return self._document

    @property
    def game(self) -> Game:
        return Game(self.campaign, rulebook_for(self.campaign))


def document_of(campaign: Campaign, like: Snapshot | None = None) -> Document:
    document: Document = unstructure(evolve(campaign, ships={}, sheets={}, homebrew={}))
    if campaign.homebrew:
        same_brews = like and like.campaign.homebrew == campaign.homebrew
        brews = like.document["homebrew"] if like and same_brews else unstructure(campaign.homebrew)
        document["homebrew"] = brews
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


def read_snapshot(
    document: Document, like: Snapshot | None = None, draft: Campaign | None = None
) -> Snapshot:
    """Check a document and build its campaign. Raises a Misfit that names the faulty key.

    `like` is an earlier snapshot, and `draft` what the document was made from. Both save work.
    """
    campaign = _read_head(document)
    game = Game(campaign, rulebook_for(campaign))
    if like and like.document.get("homebrew") is document.get("homebrew"):
        campaign.homebrew = like.campaign.homebrew
    elif "homebrew" in document:
        campaign.homebrew = _read(document["homebrew"], _HOMEBREW, "homebrew")
        check_homebrew(game)
    # Whether a part is sound depends on the rules, so under new ones nothing is taken on trust.
    trusted = (
        like if like and all(like.document.get(k) == document.get(k) for k in _RULES) else None
    )
    for name, part in _parts(document, "sheets"):
        if trusted and trusted.document["sheets"].get(name) is part:
            campaign.sheets[name] = trusted.campaign.sheets[name]
        else:
            sheets = _read({name: part}, dict[str, CampaignSheet], "sheets")
            campaign.sheets |= settled_under("sheets", game, sheets)
    if trusted and trusted.campaign.sheets != campaign.sheets:
        trusted = None
    fresh = _read_ships(document, campaign, trusted)
    fill_sheets(game, fresh)
    check_campaign(game)
    for ship in fresh:
        check_ship(game, ship)
    like = Snapshot(draft, document) if draft else like
    return Snapshot(campaign, document_of(campaign, like) if like else None)


def _read_head(document: Document) -> Campaign:
    head = {key: value for key, value in document.items() if key not in APART}
    for key in ("clocks", "contacts"):
        if isinstance(head.get(key), list) and len(head[key]) <= limits.ITEMS:
            head[key] = [_identified(item, f"{key}{n}") for n, item in enumerate(head[key])]
    campaign = structure(head, Campaign)
    campaign.ruleset = load_ruleset(campaign.ruleset).id
    campaign.borrowed = {t: load_ruleset(name).id for t, name in campaign.borrowed.items()}
    return campaign


def _read_ships(document: Document, campaign: Campaign, trusted: Snapshot | None) -> list[Ship]:
    """Put the ships in the campaign, and return those that still need checking."""
    fresh = []
    for name, part in _parts(document, "ships"):
        if trusted and trusted.document["ships"].get(name) is part:
            ship = trusted.campaign.ships[part["id"]]
        else:
            if isinstance(part, dict) and "name" in part:
                raise Misfit("a ship's name goes in its heading.", "ships", name, "name")
            named = _identified(part, name) | {"name": name} if isinstance(part, dict) else part
            ship = _read(named, Ship, "ships", name)
            fresh.append(ship)
        if not ship.id or ship.id in campaign.ships:
            raise Misfit("a ship needs an id of its own. Delete the line.", "ships", name, "id")
        campaign.ships[ship.id] = ship
    return fresh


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
    own = part["name"] if isinstance(part.get("name"), str) else None
    return {"id": f"h{zlib.crc32(ascii((name, own)).encode()):x}", **part}
