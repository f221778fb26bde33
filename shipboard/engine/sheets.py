"""Gives everything in a campaign a sheet for each ruleset in use."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from shipboard.model.sheets import CampaignSheet, CrewSheet, FightSheet, Sheet, ShipSheet

if TYPE_CHECKING:
    from shipboard.engine.game import Game
    from shipboard.model.ship import Ship


def fill_sheets(game: Game, ships: Iterable[Ship] = ()) -> None:
    """Add blank sheets where the campaign, its fight, these ships or their crew lack one."""

    def fill(sheets: dict[str, Any], base: type[Sheet]) -> None:
        for ruleset in game.rulebook.rulesets:
            if ruleset.id not in sheets and base in ruleset.sheet_classes:
                sheets[ruleset.id] = ruleset.sheet_classes[base]()

    fill(game.campaign.sheets, CampaignSheet)
    if game.campaign.fight:
        fill(game.campaign.fight.sheets, FightSheet)
    for ship in ships:
        fill(ship.sheets, ShipSheet)
        for person in ship.crew:
            fill(person.sheets, CrewSheet)
