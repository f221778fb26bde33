"""Who sits where. A seat is held by one phone, and a phone may hold several."""

from typing import NamedTuple

from shipboard.engine.game import Game
from shipboard.model.errors import Refusal
from shipboard.model.records import Ref
from shipboard.model.ship import Ship
from shipboard.model.words import fold

_NAMELESS = 4
"""How many seats a ship has if it has neither named crew nor stations."""


class Seat(NamedTuple):
    """`key` outlasts a change of station."""

    key: str
    ship: Ref
    name: str
    station: str = ""

    def serves(self, ship: Ref | None, station: str) -> bool:
        """What is put to no station is put to everyone aboard."""
        return ship == self.ship and fold(station) in ("", fold(self.station))


def seats_on(game: Game, ship: Ship) -> list[Seat]:
    """One for each of the crew, and one for each station that none of them holds."""
    seats = [Seat(f"{ship.id} crew {p.name}", ship.id, p.name, p.station) for p in ship.crew]
    held = {fold(person.station) for person in ship.crew}
    for station in game.rulebook.stations:
        if fold(station) not in held:
            seats.append(Seat(f"{ship.id} post {station}", ship.id, station.capitalize(), station))
    numbers = range(1, _NAMELESS + 1)
    return seats or [Seat(f"{ship.id} hand {n}", ship.id, f"Crew {n}") for n in numbers]


class Seating:
    def __init__(self) -> None:
        self.seats: dict[str, Seat] = {}
        self.holders: dict[str, str] = {}
        """The phone in each seat that is taken."""

    def arrange(self, game: Game) -> None:
        """Follow the players' view of the crew. Whoever leaves it frees their seat."""
        ships = (ship for ship in game.ships if ship.ours)
        self.seats = {seat.key: seat for ship in ships for seat in seats_on(game, ship)}
        self.holders = {key: phone for key, phone in self.holders.items() if key in self.seats}

    @property
    def taken(self) -> list[Seat]:
        return [seat for key, seat in self.seats.items() if key in self.holders]

    def of(self, phone: str) -> list[Seat]:
        return [seat for seat in self.taken if self.holders[seat.key] == phone]

    def take(self, key: str, phone: str) -> None:
        if key not in self.seats:
            raise Refusal("That seat is gone.")
        if self.holders.setdefault(key, phone) != phone:
            raise Refusal("That seat is taken. The GM can free it.")

    def leave(self, key: str, phone: str) -> None:
        if self.holders.get(key) == phone:
            self.free(key)

    def free(self, key: str) -> None:
        self.holders.pop(key, None)
