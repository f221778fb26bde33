"""A ship and what it carries."""

from enum import StrEnum
from typing import Annotated

from shipboard.model.records import Amount, Between, Factory, Ref, record
from shipboard.model.sheets import CrewSheet, ShipSheet
from shipboard.model.words import fold


class Condition(StrEnum):
    WORKING = "working"
    FAULTY = "faulty"
    DISABLED = "disabled"
    DESTROYED = "destroyed"


@record
class Component:
    """An installed catalogue item. `kind` is its slug; `label` tells two of a kind apart."""

    kind: str
    label: str = ""
    condition: Condition = Condition.WORKING
    count: Annotated[int, Between(1, 10_000)] = 1

    @property
    def working(self) -> bool:
        return self.condition is Condition.WORKING


@record
class Crew:
    name: str
    station: str = ""
    note: str = ""
    sheets: dict[str, CrewSheet] = Factory(dict)


@record
class Cargo:
    name: str
    amount: Amount = 1


@record
class Ship:
    """`ours` marks the players' ships; `manual`, another whose dice and choices the GM makes."""

    id: Ref
    name: str
    ours: bool = False
    hidden: bool = False
    manual: bool = False
    skill: Annotated[int, Between(-100, 100)] = 0
    note: str = ""
    crew: list[Crew] = Factory(list)
    cargo: list[Cargo] = Factory(list)
    sheets: dict[str, ShipSheet] = Factory(dict)

    def at(self, station: str) -> list[Crew]:
        """The named crew at a station."""
        return [person for person in self.crew if person.station == station]

    def stowed(self, name: str) -> Cargo | None:
        return next((cargo for cargo in self.cargo if fold(cargo.name) == fold(name)), None)

    def unload(self, cargo: Cargo, amount: float) -> None:
        """Goods that run out leave the list."""
        cargo.amount = max(0, round(cargo.amount - amount, 4))
        if not cargo.amount:
            self.cargo.remove(cargo)
