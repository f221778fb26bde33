"""Contacts. The game has no ranges, so what the scope tells is who would open ahead."""

from shipboard.api import (
    Block,
    Cell,
    Choice,
    Contact,
    Game,
    Glimpse,
    Key,
    Name,
    Option,
    Panel,
    Place,
    Pull,
    Refusal,
    Ship,
    Table,
    Text,
    Tone,
    Topic,
    Tug,
    action,
    aside,
    fold,
    panel,
    quote,
    row,
)
from shipboard_dmd.ratings import class_name, opening_position
from shipboard_dmd.sheet import Sheet
from shipboard_dmd.terms import COMPONENTS

_MOST_SHOWN = 6
_ROWS = 3
"""What the panel has room for on the smallest screen."""
_ON_THE_SCOPE = ("class_", "capital", "electronics", "thrusters", "damage", "start_position")
_IN_A_FIGHT = (
    "class_", "capital", *(part.value for part in COMPONENTS), "shields", "damage",
    "position", "banked", "goal", "rigged", "boost", "start_position",
)  # fmt: skip

NAME = Name("name", "What is out there? Name a ship, or anything else.")
NOTE = Text("note", "What can be made out?", quiet=True, rest=True)
SEEN: Choice[tuple[Contact, Ship | None]] = Choice(
    "name",
    "Which contact?",
    Game.contacts,
    show=lambda seen: Option(name := (seen[1] or seen[0]).name, name),
)


def glimpse(game: Game, observer: Ship, other: Ship) -> Glimpse | None:
    """Contests are rolled in the open and goals are stated, so a fight shows a ship's numbers."""
    sheet = Sheet.of(other)
    facts = (class_name(game, sheet), *(f"{p} {sheet.state(p)}" for p in sheet.harmed()))
    ours = {topic for topic in Topic if game.rulebook.owner(topic).id == Sheet.ruleset}
    if Topic.COMBAT in ours and game.campaign.fight and game.side(observer) and game.side(other):
        return Glimpse(other.name, facts, _IN_A_FIGHT)
    if Topic.SENSORS in ours and game.contact(observer, other):
        return Glimpse(other.name, facts, _ON_THE_SCOPE)
    return None


@action("contact add", Topic.SENSORS, asks=[NAME, NOTE], key=Key.SCAN)
def add_contact(table: Table, ship: Ship) -> None:
    """Put a ship, or anything else, on the scope, where the players can see it."""
    taken = {fold(ship.name), *(fold((s or c).name) for c, s in table.contacts(ship))}
    ships = {other.name: other for other in table.ships if fold(other.name) not in taken}
    name = table.ask(NAME, among=list(ships))
    if fold(name) in taken:
        raise Refusal(f"{name} is already on the scope.")
    contact = Contact(table.new_id(), ship.id, note=table.ask(NOTE), hidden=table.secret)
    if name in ships:
        contact.ship = ships[name].id
    else:
        contact.name = name
    table.campaign.contacts.append(contact)
    table.announce("{it} shows on the scope.", it=ships.get(name, contact), of=contact)


def _empty_scope(game: Game, ship: Ship) -> str | None:
    return None if game.contacts(ship) else f"{ship.name} has no contacts."


@action("contact remove", Topic.SENSORS, asks=[SEEN], key=Key.SCAN, impossible=_empty_scope)
def remove_contact(table: Table, ship: Ship) -> None:
    """Take a contact off the scope."""
    contact, other = table.ask(SEEN)
    table.campaign.contacts.remove(contact)
    table.announce("{it} is gone from the scope.", it=other or contact, of=contact)


def _ship_row(game: Game, ship: Ship, other: Ship, contact: Contact | None) -> Block:
    sheet, word = Sheet.of(other), quote(other.name)
    verbs: tuple[str, ...] = (f"contact {'remove' if contact else 'add'} {word}",)
    if game.rulebook.combat:
        verbs = (f"fight start {quote(ship.name)} vs {word}", *verbs)
    name = Cell(f"{'◆' if contact else '◇'} {other.name}", Tone.STRONG, actions=verbs)
    kind = class_name(game, sheet)
    about = None if other.name.startswith(kind) else Cell(kind, Tone.DIM)
    if sheet.capital:
        return row(name, about, right=Cell("scenery: it cannot be beaten", Tone.DIM))
    theirs = opening_position(game, other)
    lead = opening_position(game, ship) - theirs
    verdict = f"we lead by {lead}" if lead > 0 else f"it leads by {-lead}" if lead else "level"
    tone = Tone.GOOD if lead > 0 else Tone.WARN if lead else Tone.PLAIN
    note = contact.note if contact else ""
    return row(name, about, note, right=Cell(f"opens at {theirs}, {verdict}", tone))


@panel(Topic.SENSORS, Place.SENSORS)
def scope(game: Game, ship: Ship) -> Panel:
    sheet, contacts = Sheet.of(ship), game.contacts(ship)
    seen = {other.id for _, other in contacts if other} | {ship.id}
    unseen = [other for other in game.ships if other.id not in seen and not other.ours]
    ships = [(other, contact) for contact, other in contacts if other]
    blocks = [_ship_row(game, ship, other, contact) for other, contact in ships]
    blocks += [_ship_row(game, ship, other, None) for other in unseen[-_MOST_SHOWN:]]
    for contact in (contact for contact, other in contacts if not other):
        name = Cell(f"· {contact.name}", actions=(f"contact remove {quote(contact.name)}",))
        blocks.append(row(name, contact.note and Cell(contact.note, Tone.DIM)))
    if not blocks:
        blocks.append(row(Cell("Nothing on the scope.", Tone.DIM, actions=("contact add",))))
    rivals = [other for other in [*(other for other, _ in ships), *unseen] if not other.ours]
    if rivals and len(blocks) < _ROWS and not Sheet.of(rivals[0]).capital:
        pulls = (
            Pull(Cell(one.name), opening_position(game, one), side=side)
            for side, one in enumerate((ship, rivals[0]), 1)
        )
        blocks.append(Tug(tuple(pulls)))
    where = "Too near a planet to jump." if sheet.near_planet else "Clear of any planet."
    if sheet.gate_core:
        blocks.append(row(Cell(where, Tone.DIM, "near_planet"), extra=len(blocks) >= _ROWS))
    blocks.append(aside("A ship opens a fight at a Position of Electronics + Thrusters."))
    opening = Cell(f"opens at Position {opening_position(game, ship)}", Tone.DIM, "start_position")
    return Panel("Sensor range", tuple(blocks), opening)
