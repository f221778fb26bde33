"""Contacts. The game has no ranges, so what the scope tells is who would open ahead."""

from shipboard.api import (
    CONTACT_NAME,
    Block,
    Cell,
    Contact,
    Game,
    Gauge,
    Glimpse,
    Key,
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
    name_of,
    new_contact,
    no_contacts,
    panel,
    quote,
    row,
    which_contact,
)
from shipboard_dmd.catalogs import SHIPS
from shipboard_dmd.ratings import OPENING, class_name, opening_position
from shipboard_dmd.sheet import Sheet
from shipboard_dmd.terms import COMPONENTS

_MOST_SHOWN = 6
_BEST_OPENING = 12
_ROWS = 3
"""What the panel has room for on the smallest screen."""
_ON_THE_SCOPE = ("class_", "capital", "electronics", "thrusters", "damage", "start_position")
_IN_A_FIGHT = (
    "class_", "capital", *(part.value for part in COMPONENTS), "shields", "damage",
    "position", "banked", "goal", "rigged", "boost", "start_position",
)  # fmt: skip

NOTE = Text("note", "What can be made out?", quiet=True, rest=True)
SEEN = which_contact()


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


@action("contact add", Topic.SENSORS, asks=[CONTACT_NAME, NOTE], key=Key.SCAN)
def add_contact(table: Table, ship: Ship) -> None:
    """Put a ship, or anything else, on the scope, where the players can see it."""
    taken = {fold(ship.name), *(fold(name_of(seen)) for seen in table.contacts(ship))}
    name = table.ask(CONTACT_NAME, among=[s.name for s in table.ships if fold(s.name) not in taken])
    if fold(name) in taken:
        raise Refusal(f"{name} is already on the scope.")
    contact, other = new_contact(table, ship, name)
    contact.note = table.ask(NOTE)
    table.announce("{it} shows on the scope.", it=other or contact, of=contact)


@action("contact remove", Topic.SENSORS, asks=[SEEN], key=Key.SCAN, impossible=no_contacts)
def remove_contact(table: Table, ship: Ship) -> None:
    """Take a contact off the scope."""
    contact, other = table.ask(SEEN)
    table.campaign.contacts.remove(contact)
    table.announce("{it} is gone from the scope.", it=other or contact, of=contact)


def _verdict(lead: int) -> tuple[str, Tone]:
    if lead > 0:
        return f"we lead by {lead}", Tone.GOOD
    return (f"it leads by {-lead}", Tone.WARN) if lead else ("level", Tone.PLAIN)


def _match_ups(game: Game, ship: Ship) -> list[Block]:
    """With nothing in sight, how it would open against each of the game's own ships."""
    # Players see this panel, and the GM's designs may be secrets.
    presets = [preset for preset in SHIPS.all(game) if SHIPS.own(preset.slug)]
    ours = opening_position(game, ship)
    widest = max((len(preset.name) for preset in presets), default=0)
    blocks: list[Block] = []
    for preset in presets:
        theirs = sum(getattr(preset, part) for part in OPENING)
        verdict, tone = _verdict(ours - theirs)
        text = f"{preset.name:<{widest}}  opens at {theirs:>2}, {verdict:<13}"
        cell = Cell(text, Tone.DIM, actions=(f"ship add preset={preset.slug}",), hint=preset.text)
        blocks.append(Gauge(cell, theirs, _BEST_OPENING, tone, extra=True))
    return blocks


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
    verdict, tone = _verdict(lead)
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
    if empty := not blocks:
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
    blocks += _match_ups(game, ship) if empty else ()
    opening = Cell(f"opens at Position {opening_position(game, ship)}", Tone.DIM, "start_position")
    return Panel("Sensor range", tuple(blocks), opening)
