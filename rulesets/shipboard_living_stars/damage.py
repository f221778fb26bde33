"""Damage to a craft and to the people in it. The game gives no more than a tally by type."""

from shipboard.api import (
    Choice,
    Crew,
    Game,
    Key,
    Number,
    Option,
    Ship,
    Table,
    Tone,
    Topic,
    action,
    derived,
    or_else,
)
from shipboard_living_stars.catalogs import ID, Harm
from shipboard_living_stars.sheet import Damage, Person, Sheet

AMOUNT = Number("amount", "How much damage?", 1)
TYPE: Choice[Harm] = Choice("type", "Of what type?", Harm, default=Harm.CRUSH)
WHO: Choice[Crew] = Choice("name", "Who?", lambda game, ship: ship.crew)
MENDED = Number("amount", "How much is mended?", 1)
MENDED_TYPE: Choice[Harm | None] = Choice(
    "type",
    "Which type?",
    [None, *Harm],
    default=None,
    show=or_else(Option("all", "All types")),
)
COST = Number("cost", "What does it cost?", default=0, quiet=True)


@derived("total_damage")
def total_damage(game: Game, ship: Ship) -> int:
    """Damage of all four types together."""
    return Sheet.of(ship).damage.total


def hull_on_loan(game: Game) -> bool:
    """If so, the tally is only what the GM has yet to mark on the other game's hull."""
    return not game.rulebook.follows(Topic.HULL, ID)


def hit_craft(table: Table, ship: Ship, points: int, harm: Harm) -> None:
    sheet, points = Sheet.of(ship), max(0, points)
    sheet.damage[harm] += points
    table.outcome("damage", points)
    table.say("{ship} takes {points} {harm}.", Tone.BAD, ship=ship, points=points, harm=harm)
    table.point_to_hull(ID)
    if sheet.wrecked and not hull_on_loan(table):
        text = "{ship} has taken all that it can: {most} damage."
        table.say(text, Tone.ALARM, ship=ship, most=sheet.max_damage)


def hit_person(table: Table, ship: Ship, person: Crew, points: int, harm: Harm) -> None:
    points = max(0, points)
    Person.of(person).damage[harm] += points
    text = "{person} takes {points} {harm} aboard {ship}."
    table.say(text, Tone.BAD, person=person, points=points, harm=harm, ship=ship)


def _mend(table: Table, damage: Damage) -> str:
    """Take points off a tally, and say how many of what."""
    mixed = sum(damage[harm] > 0 for harm in Harm) > 1
    harm = table.ask(MENDED_TYPE) if mixed or table.given(MENDED_TYPE) else None
    kinds = [harm] if harm else list(Harm)
    marked = sum(damage[kind] for kind in kinds)
    left, mended = table.ask(MENDED, default=marked) if marked else 0, Damage()
    for kind in kinds:
        mended[kind] = min(left, damage[kind])
        damage[kind] -= mended[kind]
        left -= mended[kind]
    return mended.words or "nothing"


@action("damage", Topic.HULL, asks=[AMOUNT, TYPE], key=Key.DAMAGE)
def take_damage(table: Table, ship: Ship) -> None:
    """Tally damage to the craft."""
    hit_craft(table, ship, table.ask(AMOUNT), table.ask(TYPE))


def _undamaged(game: Game, ship: Ship) -> str | None:
    return None if Sheet.of(ship).damage.total else f"{ship.name} has no damage."


@action(
    "repair", Topic.REPAIR, asks=[MENDED, MENDED_TYPE, COST], key=Key.REPAIR, impossible=_undamaged
)
def repair(table: Table, ship: Ship) -> None:
    """Take damage off the craft's tally. The game sets no price or time, so the GM does."""
    mended = _mend(table, Sheet.of(ship).damage)
    table.say("Repairs to {ship} mend {mended}.", Tone.GOOD, ship=ship, mended=mended)
    table.pay(table.ask(COST), "repairing {ship}", ship=ship)


def _nobody_named(game: Game, ship: Ship) -> str | None:
    return None if ship.crew else f"Nobody aboard {ship.name} is named. Use: crew add"


@action("hurt", Topic.CREW, asks=[WHO, AMOUNT, TYPE], impossible=_nobody_named)
def hurt(table: Table, ship: Ship) -> None:
    """Tally damage to someone aboard."""
    hit_person(table, ship, table.ask(WHO), table.ask(AMOUNT), table.ask(TYPE))


@action("heal", Topic.CREW, asks=[WHO, MENDED, MENDED_TYPE], impossible=_nobody_named)
def heal(table: Table, ship: Ship) -> None:
    """Take damage off someone's tally."""
    person = table.ask(WHO)
    healed = _mend(table, Person.of(person).damage)
    text = "{person} recovers from {healed} aboard {ship}."
    table.say(text, Tone.GOOD, person=person, healed=healed, ship=ship)
