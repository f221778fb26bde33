"""Who heads each department, what they have left to do, and the command points to do it with."""

from functools import lru_cache
from typing import NamedTuple

from shipboard.api import Crew, Game, Ship, Table
from shipboard_swn.catalogs import Order
from shipboard_swn.crew import DEPARTMENTS, SKILLS, hand_of
from shipboard_swn.ratings import hull_of
from shipboard_swn.sheet import Person, Sheet

GENERAL = "general"


class Seat(NamedTuple):
    """Someone who can act this turn, and their place in the crew list if they have a name.

    `heads` is empty for a PC who has no department.
    """

    name: str
    heads: str
    place: int | None = None

    def person(self, ship: Ship) -> Crew | None:
        return None if self.place is None else ship.crew[self.place]


_UNNAMED = tuple(Seat(department, department) for department in DEPARTMENTS)


def run_by_players(ship: Ship) -> bool:
    """Whether the ship earns its CP from its crew. Any other has a fixed budget."""
    return ship.ours and any(not Person.of(person).dead for person in ship.crew)


@lru_cache(maxsize=256)
def _seating(ours: bool, crew: tuple[tuple[str, str, bool], ...]) -> tuple[Seat, ...]:
    """The first at each station heads it. A crew with no stations is dealt them in order."""
    alive = [place for place, (_, _, dead) in enumerate(crew) if not dead]
    chiefs = {crew[place][1]: place for place in reversed(alive) if crew[place][1] in DEPARTMENTS}
    chiefs = chiefs or dict(zip(DEPARTMENTS, alive, strict=False))
    if not (ours and alive):
        return tuple(seat._replace(place=chiefs.get(seat.heads)) for seat in _UNNAMED)
    posts = {place: department for department, place in chiefs.items()}
    return tuple(Seat(crew[place][0], posts.get(place, ""), place) for place in alive)


def seats(ship: Ship) -> tuple[Seat, ...]:
    if not ship.crew:
        return _UNNAMED
    return _seating(ship.ours, tuple([(p.name, p.station, Person.of(p).dead) for p in ship.crew]))


def heads(ship: Ship) -> dict[str, Crew]:
    return {s.heads: ship.crew[s.place] for s in seats(ship) if s.heads and s.place is not None}


def free_seats(ship: Ship) -> list[Seat]:
    acted = Sheet.of(ship).posture.acted
    return [seat for seat in seats(ship) if seat.name not in acted]


def seat_for(ship: Ship, department: str) -> Seat | None:
    """Who would act in a department. Any head may cover a vacant one, in place of their own."""
    acted, everyone = Sheet.of(ship).posture.acted, seats(ship)
    for seat in everyone:
        if acted.get(seat.name) == department:
            return seat
    for seat in everyone:
        if seat.heads == department:
            return None if seat.name in acted else seat
    covering = [seat for seat in everyone if seat.heads and seat.name not in acted]

    def merit(seat: Seat) -> tuple[int, int]:
        bonus = hand_of(ship, seat.person(ship), SKILLS[department]).bonus
        return bonus, DEPARTMENTS.index(seat.heads)

    return max(covering, key=merit, default=None)


def star_captain(ship: Ship) -> int:
    """The focus counts only for whoever is acting as captain."""
    captain = heads(ship).get("captain") if ship.crew else None
    return Person.of(captain).star_captain if captain else 0


def opening_cp(ship: Ship) -> list[tuple[str, int]]:
    """What a turn starts with. Each department that nobody acts in for want of a head yields 1."""
    sheet, players = Sheet.of(ship), run_by_players(ship)
    return [
        ("vacant departments", len(DEPARTMENTS) - len(heads(ship)))
        if players
        else ("crew", sheet.cp_budget),
        ("Star Captain", 2 * bool(star_captain(ship))),
        ("haywire", -2 * sheet.suffers("haywire-systems")),
        ("crashed", -sheet.posture.crashed),
    ]


def add_cp(ship: Ship, change: int) -> None:
    sheet = Sheet.of(ship)
    sheet.cp = max(-1000, min(1000, sheet.cp + change))


def cost_of(ship: Ship, order: Order) -> int:
    """Support never takes a cost below 0."""
    return max(0, order.cp - 2 * (Sheet.of(ship).posture.support == order.department))


def used_this_round(game: Game, ship: Ship, name: str) -> bool:
    return game.fighting and Sheet.of(ship).posture.used.get(name) == game.fight.round


def mark_used(game: Game, ship: Ship, name: str) -> None:
    Sheet.of(ship).posture.used[name] = game.fight.round if game.fighting else 0


def cannot_maneuver(game: Game, ship: Ship) -> str | None:
    sheet = Sheet.of(ship)
    if hull_of(game, ship).station:
        return f"{ship.name} is a station, and cannot maneuver."
    if sheet.drive < 0:
        return f"The drive of {ship.name} is destroyed."
    return f"{ship.name} has Engine Lock." if sheet.suffers("engine-lock") else None


def barred(game: Game, ship: Ship, order: Order) -> str | None:
    """Why the crew cannot take an action now, whatever it would be aimed at."""
    sheet, department = Sheet.of(ship), order.department
    if (cost := cost_of(ship, order)) > max(sheet.cp, 0):
        return f"{order.name} costs {cost} CP, and {ship.name} has {sheet.cp}."
    if sheet.broken_down and department not in ("captain", GENERAL):
        return f"{ship.name} has broken down."
    if order.once and used_this_round(game, ship, order.slug):
        return f"{order.name} can be taken once a round."
    generates = department in ("captain", GENERAL) and order.slug != "deal-with-a-crisis"
    if generates and not run_by_players(ship):
        return f"{ship.name} has a fixed budget of CP, and does not take {order.name}."
    if department == GENERAL:
        return None if free_seats(ship) else "Everyone aboard has acted this turn."
    if seat_for(ship, department) is None:
        return f"Nobody is left to act for {department} this turn."
    return cannot_maneuver(game, ship) if department == "bridge" else None


def pay_for(table: Table, ship: Ship, order: Order, seat: Seat) -> None:
    """Spend the CP and the head's turn. Outside a fight nothing is counted."""
    if not table.in_fight(ship):
        return
    stance = Sheet.of(ship).posture
    add_cp(ship, -cost_of(ship, order))
    if stance.support == order.department:
        stance.support = ""
    stance.acted[seat.name] = order.department.value
    if order.once:
        mark_used(table, ship, order.slug)


def clear_of(ship: Ship, other: Ship) -> bool:
    """Whether either ship has 3 Escape against the other, which parts them for good."""
    return max(Sheet.of(ship).escape.get(other.id, 0), Sheet.of(other).escape.get(ship.id, 0)) >= 3


def engaged(game: Game, ship: Ship) -> list[Ship]:
    return [foe for foe in game.foes(ship) if not clear_of(ship, foe)]
