"""What the games' contact verbs have in common. Each game says what a range is."""

from collections.abc import Callable

from shipboard.engine.choices import Choice
from shipboard.engine.game import Game
from shipboard.engine.questions import Name
from shipboard.engine.table import Table
from shipboard.model.campaign import Contact
from shipboard.model.ship import Ship
from shipboard.views.prompts import Option

Seen = tuple[Contact, Ship | None]
"""A contact, and the ship at its far end if there is one."""

CONTACT_NAME = Name("name", "What is out there? Name a ship, or anything else.")


def name_of(seen: Seen) -> str:
    return (seen[1] or seen[0]).name


def which_contact(detail: Callable[[Contact], str] = lambda contact: "") -> Choice[Seen]:
    """A question for one of the ship's contacts, each offered with a `detail` such as its range."""

    def show(seen: Seen) -> Option:
        return Option(name_of(seen), name_of(seen), detail(seen[0]))

    return Choice("name", "Which contact?", Game.contacts, show=show)


def no_contacts(game: Game, ship: Ship) -> str | None:
    return None if game.contacts(ship) else f"{ship.name} has no contacts. Use: contact add"


def new_contact(table: Table, ship: Ship, name: str) -> Seen:
    """Put the ship of that name on the scope, or else just the name. A secret command hides it."""
    other = next((other for other in table.ships if other.name == name), None)
    contact = Contact(table.new_id(), ship.id, "" if other else name, other.id if other else None)
    contact.hidden = table.secret
    table.campaign.contacts.append(contact)
    return contact, other


def contact_between(table: Table, ship: Ship, other: Ship) -> Contact:
    """The contact that holds the range between two ships, made if they have none yet."""
    contact = table.contact(ship, other)
    if contact is None:
        table.campaign.contacts.append(contact := Contact(table.new_id(), ship.id, ship=other.id))
    return contact
