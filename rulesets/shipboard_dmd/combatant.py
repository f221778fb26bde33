"""A ship as the steps of a fight see it: its sheet, its enemies, and who works each station."""

from functools import cache

from shipboard.api import Game, Pool, Ref, Ship, Table
from shipboard_dmd.sheet import Person, Sheet
from shipboard_dmd.stations import FIRE_GUNS, FIRE_ORDNANCE, SKILL_AT, Duty, Score, score
from shipboard_dmd.terms import DESTROYED, INTACT

Posts = dict[str, tuple[int, bool]]
"""For each station that is worked, the best skill there and whether a team works it."""


@cache
def _all_posts_at(skill: int) -> Posts:
    return dict.fromkeys(SKILL_AT, (skill, False))


class Combatant:
    """It is never saved. A forecast keeps one from step to step, which spares it much counting."""

    __slots__ = ("foes", "posts", "sheet", "ship")

    def __init__(self, ship: Ship) -> None:
        self.ship, self.sheet = ship, Sheet.of(ship)
        self.foes: list[Combatant] = []
        self.muster()

    def muster(self) -> None:
        """Count who is fit to work each station. Call it again once anyone may have been hurt."""
        crew = self.ship.crew
        posts = self.posts = {} if crew else _all_posts_at(self.ship.skill)
        for one in crew:
            if (post := one.station) in SKILL_AT and (person := Person.of(one)).able:
                level, mates = getattr(person, SKILL_AT[post]), posts.get(post)
                posts[post] = (max(level, mates[0]), True) if mates else (level, False)

    def pool(self, duty: Duty) -> Pool | None:
        """A station's dice, or None if it is unmanned or its component is absent or destroyed."""
        sheet, crew = self.sheet, self.posts.get(duty.post)
        rating, state = getattr(sheet, duty.field), getattr(sheet.damage, duty.field)
        if not (crew and rating) or state is DESTROYED:
            return None
        faulty = state is not INTACT and sheet.rigged is not duty.part
        return duty.pool(rating, crew[0], crew[1], sheet.boost is duty.boost, faulty)

    def roll(self, table: Table, duty: Duty, pool: Pool) -> Score:
        """A boost serves for one roll."""
        if self.sheet.boost is duty.boost:
            self.sheet.boost = None
        return table.roll(duty.label, pool, score, ship=self.ship, station=duty.station)

    def is_armed(self) -> bool:
        return bool(self.pool(FIRE_GUNS) or self.pool(FIRE_ORDNANCE))


def line_up(game: Game) -> dict[Ref, Combatant]:
    """The ships that are still in the fight, as they were named, each facing its enemies."""
    line = {ship.id: Combatant(ship) for ship in game.fighters}
    for one in line.values():
        for foe in game.foes(one.ship):
            one.foes.append(line[foe.id])
    return line


def facing(ship: Ship, foes: list[Ship]) -> Combatant:
    """One ship and its enemies, for those who need not line up the whole fight."""
    one = Combatant(ship)
    one.foes = [Combatant(foe) for foe in foes]
    return one
