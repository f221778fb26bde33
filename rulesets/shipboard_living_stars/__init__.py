"""Living Stars: boats, ships and arks, and the journeys that they make. Unofficial."""

from shipboard.api import Crew, Game, Glimpse, Ruleset, Ship, Table, Topic
from shipboard_living_stars import (
    catalogs,
    chart,
    craft,
    damage,
    incidents,
    journeys,
    jumps,
    panels,
    piloting,
    routes,
    shortcuts,
)
from shipboard_living_stars.sheet import Person, Sheet


class LivingStars(Ruleset):
    id = catalogs.ID
    name = "Living Stars"
    credit = (
        "Unofficial. Living Stars journeys are a draft by Chris McDowall (bastionland.com) for "
        "Intergalactic Bastionland. The Save stands in from his Into the Odd."
    )
    currency = "frags"
    coin = "frag"
    sheets = (Sheet, Person)
    chapters = (
        catalogs, craft, damage, journeys, piloting, routes, shortcuts, incidents, jumps, panels,
        chart,
    )  # fmt: skip
    presets = catalogs.CRAFT
    essentials = ("class",)
    needs = {Topic.HULL: (Topic.REPAIR,), Topic.REPAIR: (Topic.HULL,)}
    brings = {Topic.TRAVEL: ("hurt", "heal")}
    aliases = {"frags": "money"}

    def outfit(self, table: Table, ship: Ship, preset: catalogs.Craft) -> None:
        Sheet.of(ship).class_ = preset.slug

    def launch(self, table: Table, ship: Ship, given: set[str]) -> None:
        if "hours_aboard" not in given:
            Sheet.of(ship).hours_aboard = table.campaign.hours

    def summary(self, game: Game, ship: Ship) -> str:
        kind, sheet = craft.craft_of(game, ship), Sheet.of(ship)
        place, end = sheet.location, sheet.journey.destination
        if sheet.journey.under_way:
            place = f"bound for {end}" if end else "under way"
        return " · ".join(filter(None, [kind.name.lower(), place or kind.crew]))

    def crew_summary(self, game: Game, person: Crew) -> str:
        sheet = Person.of(person)
        save = f"Save {sheet.score}" if sheet.score else ""
        return ", ".join(filter(None, [save, sheet.damage.words]))

    def hold(self, game: Game, ship: Ship) -> tuple[float, str]:
        return craft.containers(game, ship), "containers"

    def glimpse(self, game: Game, observer: Ship, other: Ship) -> Glimpse | None:
        """The game has no sensors: whatever is not hidden is seen, except across a jump."""
        if Sheet.of(observer).journey.in_jump or Sheet.of(other).journey.in_jump:
            return None
        return Glimpse(other.name, (craft.craft_of(game, other).name.lower(),), ("class_",))


RULESET = LivingStars()
