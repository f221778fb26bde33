"""Dark Matter Drifter: small craft, their stations, and the race for Position. Unofficial."""

from shipboard.api import Crew, Game, Glimpse, Ruleset, Ship, Table, Topic
from shipboard_dmd import (
    attacks,
    catalogs,
    damage,
    engineering,
    fleet,
    goals,
    panels,
    port_panels,
    ratings,
    repair,
    sensors,
    spending,
    tending,
    travel,
    upkeep,
)
from shipboard_dmd.combat import StationCombat
from shipboard_dmd.sheet import Accounts, Engagement, Person, Sheet
from shipboard_dmd.terms import COMPONENTS, HOLD, Station


class DarkMatterDrifter(Ruleset):
    id = "dmd"
    name = "Dark Matter Drifter"
    credit = (
        "Unofficial. Dark Matter Drifter is by Nico Santagoy (san-tagoy.xyz, CC BY-SA 4.0), after "
        "Night-Tripper by Chris P. Wolf, whose prices and times stand in where it gives none."
    )
    currency = "nucs"
    coin = "nuc"
    synonyms = {
        "fleet add": "fleet join", "sell": "fleet sell", "ship sell": "fleet sell",
        "store": "fleet store", "ship store": "fleet store", "ship buy": "buy", "hit": "damage",
        "jump": "travel", "port": "dock", "crew stabilize": "crew stabilise",
    }  # fmt: skip
    sheets = (Sheet, Person, Engagement, Accounts)
    chapters = (
        catalogs, ratings, damage, tending, upkeep, repair, travel, fleet, goals, attacks,
        spending, engineering, panels, port_panels, sensors,
    )  # fmt: skip
    combat = StationCombat()
    presets = catalogs.SHIPS
    essentials = tuple(part.value for part in COMPONENTS)
    stations = tuple(station.value for station in Station)
    station_synonyms = {
        "computers": ("electronics",),
        "helm": ("pilot", "piloting", "bridge"),
        "guns": ("gunner", "gunnery"),
        "ordnance": ("missiles",),
    }
    crew_essentials = panels.SKILLS
    needs = {
        Topic.HULL: (Topic.REPAIR,),
        Topic.REPAIR: (Topic.HULL,),
        Topic.COMBAT: (Topic.HULL, Topic.REPAIR),
        Topic.YARD: (Topic.UPKEEP,),
    }

    def outfit(self, table: Table, ship: Ship, preset: catalogs.Preset) -> None:
        ratings.build_as(ship, preset)

    def launch(self, table: Table, ship: Ship, given: set[str]) -> None:
        sheet = Sheet.of(ship)
        if sheet.debt and "instalment" not in given:
            upkeep.schedule_debt(table, sheet)
        ratings.warn_of_armor(table, ship)

    def summary(self, game: Game, ship: Ship) -> str:
        return panels.summary(game, ship)

    def crew_summary(self, game: Game, person: Crew) -> str:
        return panels.crew_summary(person)

    def hold(self, game: Game, ship: Ship) -> tuple[float, str]:
        return Sheet.of(ship).rating(HOLD), "Loads"

    def glimpse(self, game: Game, observer: Ship, other: Ship) -> Glimpse | None:
        return sensors.glimpse(game, observer, other)


RULESET = DarkMatterDrifter()
