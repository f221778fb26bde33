"""Stars Without Number: building, drilling, hunting and fighting in a starship. Unofficial."""

from shipboard.api import Crew, Game, Glimpse, Misfit, Ruleset, Ship, Table, Topic
from shipboard_swn import (
    berths,
    catalogs,
    charts,
    commands,
    courses,
    creation,
    crew,
    crises,
    damage,
    drills,
    fittings,
    fuel,
    mapping,
    panels,
    plotting,
    pursuit,
    ratings,
    repair,
    rutters,
    scanning,
    scope,
    sensors,
    travel,
    upkeep,
    upkeep_panels,
    yard,
)
from shipboard_swn.combat import BattleRules
from shipboard_swn.sheet import Battle, Person, Sheet
from shipboard_swn.stars import Sector


class StarsWithoutNumber(Ruleset):
    id = "swn"
    name = "Stars Without Number"
    credit = (
        "Unofficial. Stars Without Number, Revised, is by Kevin Crawford (Sine Nomine Publishing)."
    )
    currency = "credits"
    coin = "credit"
    sheets = (Sheet, Person, Sector, Battle)
    chapters = (
        catalogs, ratings, creation, yard, damage, crises, upkeep, repair, courses, travel, drills,
        fuel, plotting, rutters, mapping, berths, sensors, pursuit, scanning,
        commands, fittings, charts, scope, panels, upkeep_panels,
    )  # fmt: skip
    combat = BattleRules()
    presets = catalogs.SHIPS
    essentials = ("hull", "drive")
    synonyms = commands.SYNONYMS
    stations = crew.DEPARTMENTS
    station_synonyms = crew.CALLINGS
    needs = {
        Topic.HULL: (Topic.REPAIR,),
        Topic.REPAIR: (Topic.HULL,),
        Topic.SENSORS: (Topic.TRAVEL,),
        Topic.COMBAT: (Topic.HULL, Topic.YARD),
    }

    def outfit(self, table: Table, ship: Ship, preset: catalogs.Stock) -> None:
        creation.build_as(table, ship, preset, crewed=table.rulebook.main is self)

    def launch(self, table: Table, ship: Ship, given: set[str]) -> None:
        creation.launch(table, ship, given)

    def muster(self, table: Table, ship: Ship, person: Crew, *, joined: bool) -> None:
        """A newcomer takes a hired hand's place if there is one. Nobody takes a leaver's."""
        sheet, left = Sheet.of(ship), not (joined or Person.of(person).dead)
        sheet.crew = max(sheet.crew - left, len(crew.living(ship)))

    def check(self, game: Game, ship: Ship) -> None:
        if any(weapon.count > 1 for weapon in Sheet.of(ship).weapons):
            raise Misfit("each weapon needs an entry of its own, with a count of 1.", "weapons")

    def summary(self, game: Game, ship: Ship) -> str:
        return panels.summary(game, ship)

    def crew_summary(self, game: Game, person: Crew) -> str:
        return crew.summary(person)

    def hold(self, game: Game, ship: Ship) -> tuple[float, str]:
        return ratings.hold_room(game, ship), "tons"

    def glimpse(self, game: Game, observer: Ship, other: Ship) -> Glimpse | None:
        return scanning.glimpse(game, observer, other)


RULESET = StarsWithoutNumber()
