"""A campaign at one moment, both as classes and as the plain document that its file holds.

Whatever has not changed is shared from one snapshot to the next, in both forms, so the cost of an
action follows what it changes, and hardly the size of the campaign.
"""

from __future__ import annotations

import zlib
from typing import Any, cast

from shipboard.engine.brewing import check_homebrew
from shipboard.engine.catalog import settled_under
from shipboard.engine.changes import Document, differences, only_numbers
from shipboard.engine.checks import check_campaign, check_ship
from shipboard.engine.convert import restructure, structure
from shipboard.engine.game import Game
from shipboard.engine.registry import load_ruleset
from shipboard.engine.rulebook import rulebook_for
from shipboard.engine.sheets import fill_sheets
from shipboard.engine.writing import rewrite
from shipboard.model import limits
from shipboard.model.campaign import Campaign
from shipboard.model.errors import Misfit
from shipboard.model.journal import Change
from shipboard.model.records import clone, evolve
from shipboard.model.sheets import CampaignSheet
from shipboard.model.ship import Ship

APART = ("ships", "sheets", "homebrew")
"""The large parts of a document, which are read and written again only when they change."""

_RULES = ("ruleset", "borrowed", "rules", "homebrew")
_HOMEBREW = dict[str, dict[str, dict[str, dict[str, Any]]]]


class Snapshot:
    """Neither half may be changed: rules work on a draft."""

    def __init__(self, campaign: Campaign, document: Document | None = None) -> None:
        self.campaign = campaign
        self._document = document
        self._spare: Campaign | None = None

    def draft(self) -> Campaign:
        """A clone of the campaign, for one run of an action to change."""
        spare, self._spare = self._spare, None
        return spare or clone(self.campaign)

    def draft_ahead(self) -> None:
        self._spare = self._spare or clone(self.campaign)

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
    """`like` is an earlier snapshot, with which to share."""
    before, written = (like.campaign, like.document) if like else (Campaign(""), None)
    document: Document = rewrite(evolve(campaign, ships={}), evolve(before, ships={}), written)
    ships = {}
    for ship in campaign.ships.values():
        if ship.name in ships:
            raise Misfit("two ships have this name.", "ships", ship.name)
        old = before.ships.get(ship.id)
        ships[ship.name] = rewrite(ship, old, written and old and written["ships"][old.name])
        ships[ship.name].pop("name", None)
    return document | {"sheets": document.get("sheets", {}), "ships": ships}


def read_snapshot(document: Document, like: Snapshot | None = None) -> Snapshot:
    """Check a document and build its campaign. Raises a Misfit that names the faulty key.

    What the document shares with `like`, an earlier snapshot, is not read again.
    """
    campaign = _read_campaign(document, like)
    return Snapshot(campaign, document_of(campaign, like) if like else None)


def read_draft(draft: Campaign, before: Snapshot) -> tuple[Snapshot, list[Change]]:
    """An action's outcome, and what it changed. Reading it back proves that it will open again."""
    document = document_of(draft, before)
    changes = list(differences(before.document, document))
    if only_numbers(changes):
        # Reading tidies spellings and fills gaps, but it leaves a number as it is.
        return Snapshot(_read_campaign(document, before), document), changes
    after = read_snapshot(document, before)
    return after, list(differences(before.document, after.document))


def _read_campaign(document: Document, like: Snapshot | None) -> Campaign:
    # Whether a part is sound depends on the rules, so under new ones nothing is taken on trust.
    trusted = (
        like if like and all(like.document.get(k) == document.get(k) for k in _RULES) else None
    )
    campaign = _read_head(document, trusted)
    game = Game(campaign, rulebook_for(campaign))
    if like and like.document.get("homebrew") is document.get("homebrew"):
        campaign.homebrew = like.campaign.homebrew
    elif "homebrew" in document:
        campaign.homebrew = _read(("homebrew",), document["homebrew"], _HOMEBREW)
        check_homebrew(game)
    old, written = trusted and trusted.campaign.sheets, trusted and trusted.document["sheets"]
    sheets = _read(("sheets",), _parts(document, "sheets"), dict[str, CampaignSheet], old, written)
    campaign.sheets = settled_under("sheets", game, sheets, known=old)
    _read_ships(document, campaign, trusted)
    known = trusted.campaign.ships if trusted else {}
    fresh = [ship for ship in game.ships if ship is not known.get(ship.id)]
    fill_sheets(game, fresh)
    check_campaign(game)
    # A ruleset's check of a ship may look at the campaign's sheet.
    for ship in fresh if campaign.sheets == old else game.ships:
        check_ship(game, ship, known.get(ship.id))
    return campaign


def head_of(document: Document) -> Document:
    return {key: value for key, value in document.items() if key not in APART}


def _read_head(document: Document, trusted: Snapshot | None) -> Campaign:
    head = head_of(document)
    if trusted:
        old = evolve(trusted.campaign, ships={}, sheets={}, homebrew={})
        return cast(Campaign, restructure(head, Campaign, old, head_of(trusted.document)))
    for key in ("clocks", "contacts"):
        if isinstance(head.get(key), list) and len(head[key]) <= limits.ITEMS:
            head[key] = [_identified(item, f"{key}{n}") for n, item in enumerate(head[key])]
    campaign = structure(head, Campaign)
    campaign.ruleset = load_ruleset(campaign.ruleset).id
    campaign.borrowed = {t: load_ruleset(name).id for t, name in campaign.borrowed.items()}
    return campaign


def _read_ships(document: Document, campaign: Campaign, trusted: Snapshot | None) -> None:
    for name, part in _parts(document, "ships").items():
        path = "ships", name
        written = trusted and trusted.document["ships"].get(name)
        if trusted and written and isinstance(part, dict) and list(part) == list(written):
            ship = _read(path, part, Ship, trusted.campaign.ships[written["id"]], written)
        elif isinstance(part, dict) and "name" in part:
            raise Misfit("a ship's name goes in its heading.", *path, "name")
        else:
            named = _identified(part, name) | {"name": name} if isinstance(part, dict) else part
            ship = _read(path, named, Ship)
        if not ship.id or ship.id in campaign.ships:
            raise Misfit("a ship needs an id of its own. Delete the line.", *path, "id")
        campaign.ships[ship.id] = ship


def _parts(document: Document, key: str) -> Document:
    parts = document.get(key, {})
    if not isinstance(parts, dict):
        raise Misfit("expected a table.", key)
    if len(parts) > limits.SHIPS:
        raise Misfit(f"there can be at most {limits.SHIPS}.", key)
    return parts


def _read(path: tuple[str, ...], part: Any, cls: Any, old: Any = None, written: Any = None) -> Any:
    try:
        return restructure(part, cls, old, written)
    except Misfit as misfit:
        raise misfit.under(*path) from None


def _identified(part: Any, name: str) -> Any:
    """Give a thing that was added by hand an id, the same one each time it is read."""
    if not isinstance(part, dict) or "id" in part:
        return part
    own = part["name"] if isinstance(part.get("name"), str) else None
    return {"id": f"h{zlib.crc32(ascii((name, own)).encode()):x}", **part}
