"""Worlds in the Dark: a scoundrels' ship, its upkeep, its crises and its duels. Unofficial."""

from shipboard.api import Crew, Game, Glimpse, Misfit, Ruleset, Ship, Table, Topic
from shipboard_witd import (
    catalogs,
    character,
    creation,
    crises,
    damage,
    downtime,
    duel,
    factors,
    hull_panel,
    panels,
    patches,
    railguns,
    ranges,
    ratings,
    remedies,
    repair,
    rolls,
    scope,
    sensors,
    travel,
    upkeep,
    wrecks,
    yard,
)
from shipboard_witd.duel_state import Duel
from shipboard_witd.sheet import FULL_LOAD, Person, Setting, Sheet

HOUSE_SKILL = 2
"""Dice for a character's action roll until the GM says otherwise."""


class WorldsInTheDark(Ruleset):
    id = "witd"
    name = "Worlds in the Dark"
    credit = (
        "Unofficial. Worlds in the Dark (worldsinthedark.com) builds on Blades in the Dark "
        "by John Harper, whose dice stand in for its own."
    )
    currency = "Cash"
    sheets = (Sheet, Person, Setting, Duel)
    chapters = (
        catalogs, ratings, creation, damage, crises, remedies, upkeep, repair, patches, wrecks,
        travel, yard, downtime, character, rolls, sensors, duel, factors, railguns, hull_panel,
        panels, scope,
    )  # fmt: skip
    combat = duel.DuelRules()
    presets = catalogs.ORIGINS
    essentials = ("class", "quality", "upgrades")
    needs = {
        Topic.HULL: (Topic.UPKEEP, Topic.REPAIR),
        Topic.UPKEEP: (Topic.HULL,),
        Topic.REPAIR: (Topic.HULL,),
        Topic.TRAVEL: (Topic.UPKEEP,),
        Topic.COMBAT: (Topic.HULL, Topic.SENSORS),
    }

    def outfit(self, table: Table, ship: Ship, preset: catalogs.Origin) -> None:
        creation.build_as(ship, preset)

    def launch(self, table: Table, ship: Ship, given: set[str]) -> None:
        if "skill" not in given and table.rulebook.main is self:
            ship.skill = HOUSE_SKILL
        sheet = Sheet.of(ship)
        # Bays are sold empty, but a ship that the crew meets has bought its missiles.
        if not ship.ours and sheet.owns("missile-bays") and "salvos" not in given:
            sheet.salvos = FULL_LOAD
        if ship.ours and not ratings.class_of(table, ship).ownable:
            table.warn("{ship} is too large for a crew to own.", ship=ship)

    def check(self, game: Game, ship: Ship) -> None:
        if Sheet.of(ship).repair.ticks > (size := ratings.clock_size(game, ship)):
            raise Misfit(f"the clock has only {size} ticks.", "repair", "ticks")

    def summary(self, game: Game, ship: Ship) -> str:
        return hull_panel.summary(game, ship)

    def crew_summary(self, game: Game, person: Crew) -> str:
        sheet = Person.of(person)
        return ", ".join([f"stress {sheet.stress}", *sheet.conditions])

    def glimpse(self, game: Game, observer: Ship, other: Ship) -> Glimpse | None:
        return ranges.glimpse(game, observer, other)


RULESET = WorldsInTheDark()
