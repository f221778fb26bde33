"""Distances in inches, as the GM measures them on the table."""

from collections.abc import Container, Sequence

from shipboard.api import (
    CONTACT_NAME,
    Choice,
    Game,
    Key,
    Measure,
    Name,
    Ref,
    Refusal,
    Seen,
    Several,
    Ship,
    Table,
    Topic,
    action,
    contact_between,
    count,
    fold,
    name_of,
    new_contact,
    no_contacts,
    suggest,
    which_contact,
)
from shipboard_ftl.sheet import Sheet

DANGER = 6
"""Inches within which anything disturbs a jump. Exactly this far is within."""
BRACKET = 12
OPENING_RANGE = 24
"""A house value: the range offered where none has been measured."""


def inches(distance: float) -> str:
    return count(distance, "inch", "inches")


def _around(game: Game, ship: Ship | None) -> list[str]:
    ships = [other.name for other in game.ships if other is not ship]
    return ships + [c.name for c, other in (game.contacts(ship) if ship else ()) if not other]


class _Thing(Choice[str]):
    """A ship, a contact, or anything else. A near miss is refused: it would spare a ship."""

    def parse(self, text: str, among: Sequence[str]) -> str:
        if known := next((name for name in among if fold(name) == fold(text)), None):
            return known
        if (advice := suggest(text, among)).startswith(" Did you mean"):
            raise Refusal(f'Nothing is called "{text}".{advice} If not, use contact add first.')
        return Name(self.name, self.prompt).parse(text, ())


class _Things(Several[str]):
    def hint(self, among: object) -> str:
        return "commas between them, or none"


NEAR = _Things(_Thing("near", "What is within 6 inches?", _around), rest=True)
SEEN = which_contact(lambda contact: "" if contact.distance is None else inches(contact.distance))
RANGE = Measure("range", "How many inches away?", 0, 10_000)
CLOSER = Measure("inches", "How many inches closer?", -10_000, 10_000, default=1)


def distance(game: Game, ship: Ship, other: Ship) -> float | None:
    contact = game.contact(ship, other)
    return contact.distance if contact else None


def measure(table: Table, ship: Ship, other: Ship, span: float) -> None:
    contact_between(table, ship, other).distance = span


def too_close(game: Game, ship: Ship) -> list[str]:
    """The names of the contacts that are recorded within 6 inches."""
    return [
        name_of((contact, other))
        for contact, other in game.contacts(ship)
        if contact.distance is not None and contact.distance <= DANGER
        if other is None or Sheet.of(other).on_table
    ]


def ask_near(table: Table, ship: Ship, spot: str) -> list[Ship | str]:
    """Whatever the GM finds within 6 inches of a spot, in the order named."""
    ships = {fold(other.name): other for other in table.ships}
    # An answer that serves two ships jumping together names each of them to itself.
    offered = [[name] for name in _around(table, ship) + [ship.name] * table.given(NEAR)]
    prompt = f"What is within 6 inches of {spot}?"
    # No player has the referee's station, so this stays off the phones: hidden things count too.
    near = too_close(table, ship)
    names = table.ask(
        NEAR, default=near, among=offered, prompt=prompt, ship=ship, station="referee"
    )
    named = {fold(name): name for name in names if fold(name) not in ("no", "nothing")}
    return [ships.get(key, name) for key, name in named.items() if ships.get(key) is not ship]


def forget_ranges(table: Table, ship: Ship, only: Container[Ref] | None = None) -> None:
    """Drop the distances from a ship to everything, or to `only` those ships."""
    for contact, other in table.contacts(ship):
        if only is not None and not (other and other.id in only):
            continue
        if contact.band:
            contact.distance = None
        else:
            table.campaign.contacts.remove(contact)


def _place(table: Table, seen: Seen, span: float) -> None:
    contact, other = seen
    contact.distance = span
    table.announce("{it} is {range} off.", it=other or contact, range=inches(span), of=contact)


@action("contact add", Topic.SENSORS, asks=[CONTACT_NAME, RANGE], key=Key.SCAN)
def add_contact(table: Table, ship: Ship) -> None:
    """Record how far off a ship, a body or a missile is."""
    name = table.ask(CONTACT_NAME, among=_around(table, ship))
    if fold(name) == fold(ship.name):
        raise Refusal(f"{ship.name} is no distance from itself.")
    seen = next((seen for seen in table.contacts(ship) if name_of(seen) == name), None)
    _place(table, seen or new_contact(table, ship, name), table.ask(RANGE, default=OPENING_RANGE))


@action("contact move", Topic.SENSORS, asks=[SEEN, RANGE], key=Key.SCAN, impossible=no_contacts)
def move_contact(table: Table, ship: Ship) -> None:
    """Give a contact's distance afresh."""
    _place(table, table.ask(SEEN), table.ask(RANGE))


@action("contact close", Topic.SENSORS, asks=[SEEN, CLOSER], impossible=no_contacts)
def close_contact(table: Table, ship: Ship) -> None:
    """Bring a contact some inches closer, or send it off with a negative number."""
    seen = table.ask(SEEN)
    now = OPENING_RANGE if seen[0].distance is None else seen[0].distance
    _place(table, seen, max(0, round(now - table.ask(CLOSER), 4)))


@action("contact remove", Topic.SENSORS, asks=[SEEN], key=Key.SCAN, impossible=no_contacts)
def drop_contact(table: Table, ship: Ship) -> None:
    """Stop tracking a contact."""
    contact, other = table.ask(SEEN)
    table.announce("{it} is no longer tracked.", it=other or contact)
    table.campaign.contacts.remove(contact)
