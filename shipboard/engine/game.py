"""A campaign together with its rules, for reading. Panels and derived values get one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shipboard.engine.combat import NO_FIGHT
from shipboard.model.errors import Refusal
from shipboard.model.words import fold, suggest

if TYPE_CHECKING:
    from collections.abc import Mapping

    from shipboard.engine.rulebook import Rulebook
    from shipboard.engine.ruleset import Glimpse, Ruleset
    from shipboard.model.campaign import Campaign, Contact, Fight
    from shipboard.model.records import Ref
    from shipboard.model.sheets import Sheet
    from shipboard.model.ship import Ship


def _in_currency(amount: int, ruleset: Ruleset) -> str:
    return f"{amount:,} {(abs(amount) == 1 and ruleset.coin) or ruleset.currency}"


class Game:
    def __init__(self, campaign: Campaign, rulebook: Rulebook) -> None:
        self.campaign = campaign
        self.rulebook = rulebook
        self.speaking = rulebook.main
        """The game whose rule or panel is running, which may be a borrowed one."""

    @property
    def sheets(self) -> Mapping[str, Sheet]:
        return self.campaign.sheets

    @property
    def ships(self) -> list[Ship]:
        return list(self.campaign.ships.values())

    def ship(self, ref: Ref | None) -> Ship | None:
        """The ship with that id, unless it has been removed."""
        return self.campaign.ships.get(ref) if ref else None

    def ship_named(self, name: str) -> Ship:
        wanted = fold(name)
        for ship in self.ships:
            if fold(ship.name) == wanted:
                return ship
        names = [ship.name for ship in self.ships]
        raise Refusal(f'There is no ship called "{name}".{suggest(name, names)}')

    @property
    def active(self) -> Ship | None:
        return self.ship(self.campaign.active) or next(iter(self.campaign.ships.values()), None)

    def contacts(self, ship: Ship) -> list[tuple[Contact, Ship | None]]:
        """What a ship's sensors hold, each with its ship if it is one. Range works both ways."""
        found = []
        for contact in self.campaign.contacts:
            if contact.seen_from == ship.id:
                found.append((contact, self.ship(contact.ship)))
            elif contact.ship == ship.id:
                found.append((contact, self.ship(contact.seen_from)))
        return found

    def contact(self, ship: Ship, other: Ship) -> Contact | None:
        return next((contact for contact, seen in self.contacts(ship) if seen is other), None)

    def glimpsed(self, ship: Ship) -> Glimpse | None:
        """In the players' view, all that they know of another ship, whose sheet there is blank."""
        return None

    @property
    def fighting(self) -> bool:
        return self.campaign.fight is not None and not self.campaign.fight.over

    def in_fight(self, ship: Ship) -> bool:
        """Whether a fight is on, and the ship is still in it."""
        fight = self.campaign.fight
        for fighter in fight.fighters if fight and not fight.over else ():
            if fighter.ship == ship.id:
                return not fighter.out
        return False

    @property
    def fight(self) -> Fight:
        """The latest fight, over or not."""
        if (fight := self.campaign.fight) is None:
            raise Refusal(NO_FIGHT)
        return fight

    @property
    def fighters(self) -> list[Ship]:
        """The ships still in the latest fight, in the order that they were named."""
        # Forecasts live in this and `foes`, and in Python 3.11 a comprehension costs a call.
        ships = []
        for fighter in self.fight.fighters:
            if not fighter.out:
                ships.append(self.campaign.ships[fighter.ship])
        return ships

    def side(self, ship: Ship) -> int:
        """The ship's side in the latest fight, or 0."""
        for fighter in self.fight.fighters:
            if fighter.ship == ship.id:
                return fighter.side
        return 0

    def foes(self, ship: Ship) -> list[Ship]:
        fighters, ships, side, foes = self.fight.fighters, self.campaign.ships, 0, []
        for fighter in fighters:
            if fighter.ship == ship.id:
                side = fighter.side
                break
        for fighter in fighters:
            if fighter.side != side and not fighter.out:
                foes.append(ships[fighter.ship])
        return foes

    def money(self, amount: int) -> str:
        """A price, in the currency of the game that sets it: `1,500 credits`."""
        return _in_currency(amount, self.speaking)

    def purse(self, amount: int) -> str:
        """A sum in the campaign's own currency."""
        return _in_currency(amount, self.rulebook.main)
