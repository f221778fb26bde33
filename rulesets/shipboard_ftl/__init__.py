"""The Starship Design System: a record sheet for fleet battles, and the FTL drive. Unofficial."""

from shipboard.api import Game, Glimpse, Ruleset, Ship, Table, Topic, plain
from shipboard_ftl import (
    arrival,
    batteries,
    battle,
    catalogs,
    control,
    damage,
    design,
    jumps,
    movement,
    panels,
    ranges,
    scope,
    turns,
)
from shipboard_ftl.sheet import Sheet, Status


class StarshipDesignSystem(Ruleset):
    id = catalogs.ID
    name = "Starship Design System"
    credit = (
        "Unofficial. The Starship Design System (github.com/ericabxy) reworks Full Thrust "
        "by Jon Tuffley. Arrival stands in from Project Continuum."
    )
    currency = "credits"
    coin = "credit"
    synonyms = {
        "abort": "jump abort", "abort jump": "jump abort", "jump cancel": "jump abort",
        "cancel jump": "jump abort", "end turn": "turn", "shoot": "fire", "hit": "damage",
        "damage control": "repair",
    }  # fmt: skip
    sheets = (Sheet, turns.Battle)
    chapters = (
        catalogs, design, damage, control, jumps, arrival, turns, batteries, movement, ranges,
        panels, scope,
    )  # fmt: skip
    combat = battle.BattleRules()
    presets = catalogs.DESIGNS
    essentials = ("mass", "ftl", "thrust", "batteries", "screens")
    needs = {
        Topic.HULL: (Topic.REPAIR,),
        Topic.REPAIR: (Topic.HULL,),
        Topic.TRAVEL: (Topic.HULL, Topic.SENSORS),
        Topic.COMBAT: (Topic.HULL, Topic.SENSORS),
    }
    brings = {
        Topic.REPAIR: ("turn",),
        Topic.TRAVEL: ("thrust",),
        Topic.COMBAT: ("jump", "jump abort", "arrive"),
    }

    def outfit(self, table: Table, ship: Ship, preset: catalogs.Design) -> None:
        design.build_as(ship, preset)

    def launch(self, table: Table, ship: Ship, given: set[str]) -> None:
        design.finish_design(table, ship, given)

    def summary(self, game: Game, ship: Ship) -> str:
        sheet = Sheet.of(ship)
        state = [sheet.status.value] * (sheet.status is not Status.PRESENT)
        return " · ".join([sheet.role.value, f"mass {sheet.mass}", *state])

    def hold(self, game: Game, ship: Ship) -> tuple[float, str]:
        return design.cargo_room(game, ship), "mass"

    def glimpse(self, game: Game, observer: Ship, other: Ship) -> Glimpse | None:
        """Whatever is on the table is in plain sight, and so is its damage. Its systems are not."""
        sheet = Sheet.of(other)
        if not (game.contact(observer, other) or (game.campaign.fight and game.side(other))):
            return None
        facts = [f"mass {sheet.mass}", f"velocity {plain(sheet.velocity)}"]
        facts += [f"{min(sheet.damage, sheet.hull)} of {sheet.hull} boxes gone"] * (
            sheet.damage > 0
        )
        facts += ["warming its FTL drive"] * (sheet.status is Status.WARMING)
        return Glimpse(other.name, tuple(facts), ("mass", "velocity", "hull", "damage", "status"))


RULESET = StarshipDesignSystem()
