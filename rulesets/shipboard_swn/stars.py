"""What is recorded about the sector, and how much of it the players see."""

from typing import Annotated

from shipboard.api import Between, CampaignSheet, Factory, fixed, record

MAP_SIZE = 100


@fixed
class Star:
    """`regions` says what each is, and `sites` names the region that each satellite lies in."""

    column: Annotated[int, Between(0, MAP_SIZE - 1)] = 0
    row: Annotated[int, Between(0, MAP_SIZE - 1)] = 0
    black_hole: bool = False
    hidden: bool = False
    regions: dict[str, str] = Factory(dict)
    sites: dict[str, str] = Factory(dict)
    secrets: tuple[str, ...] = ()
    """The regions and sites that are hidden."""

    @property
    def at(self) -> tuple[int, int]:
        return self.column, self.row

    @property
    def label(self) -> str:
        return f"{self.column:02}{self.row:02}"

    def without(self, names: tuple[str, ...]) -> "Star":
        """The star less those regions and sites. A region takes its sites with it."""
        regions = {name: kind for name, kind in self.regions.items() if name not in names}
        sites = {name: at for name, at in self.sites.items() if name not in names and at in regions}
        secrets = tuple(name for name in self.secrets if name in regions or name in sites)
        return Star(self.column, self.row, self.black_hole, self.hidden, regions, sites, secrets)


@record
class Sector(CampaignSheet):
    sector: str = ""
    columns: Annotated[int, Between(1, MAP_SIZE)] = 8
    rows: Annotated[int, Between(1, MAP_SIZE)] = 10
    stars: dict[str, Star] = Factory(dict)

    def for_players(self) -> "Sector":
        stars = {
            name: star.without(star.secrets) if star.secrets else star
            for name, star in self.stars.items()
            if not star.hidden
        }
        return Sector(self.sector, self.columns, self.rows, stars)

    def withheld(self) -> list[str]:
        if not any(star.hidden or star.secrets for star in self.stars.values()):
            return []
        shown = set(self.for_players()._names())
        return [name for name in self._names() if name not in shown]

    def _names(self) -> list[str]:
        return [
            name for key, star in self.stars.items() for name in (key, *star.regions, *star.sites)
        ]
