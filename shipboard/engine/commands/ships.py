"""Adding, choosing, copying, renaming and removing ships."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any

from shipboard.engine.actions import action, campaign_action
from shipboard.engine.combat import put_out
from shipboard.engine.fields import find_field
from shipboard.engine.game import Game
from shipboard.engine.keys import Key
from shipboard.engine.questions import UNSET, Choice, Name, any_ship, option_for
from shipboard.engine.sheets import fill_sheets
from shipboard.engine.table import Table
from shipboard.model import limits
from shipboard.model.campaign import Topic
from shipboard.model.errors import Refusal
from shipboard.model.records import clone, forget
from shipboard.model.ship import Ship
from shipboard.model.words import fold
from shipboard.views.prompts import Option

CUSTOM = Option("custom", "Custom", "give its numbers yourself")


def _presets(game: Game, ship: Ship | None) -> list[Any]:
    presets = game.rulebook.main.presets
    return [*(presets.all(game) if presets else ()), None]


SHIP_NAME = Name("name", "What is it called?")
NEW_NAME = Name("to", "What is the new name?")
PRESET = Choice(
    "preset",
    "What kind of ship?",
    _presets,
    default=None,
    show=lambda preset: option_for(preset) if preset else CUSTOM,
)
WHICH = any_ship("name", "Which ship?")
ORIGINAL = Name("name", "Which ship?", default="", quiet=True)


def free_name(game: Game, stem: str) -> str:
    """The stem, or the stem with the first number that no ship has."""
    taken = {fold(ship.name) for ship in game.ships}
    stem = stem[: limits.NAME_LENGTH - 4]
    names = (f"{stem} {n}" if n > 1 else stem for n in count(1))
    return next(name for name in names if fold(name) not in taken)


def _claim(game: Game, name: str, ship: Ship | None = None) -> str:
    for other in game.ships:
        if other is not ship and fold(other.name) == fold(name):
            raise Refusal(f"There is already a ship called {other.name}.")
    return name


def new_ship(table: Table, name: str, *, ours: bool = False) -> Ship:
    """Put a ship with blank sheets in the campaign. The first one is the crew's."""
    if len(table.ships) >= limits.SHIPS:
        raise Refusal(f"A campaign can have at most {limits.SHIPS} ships.")
    ship = Ship(table.new_id(), _claim(table, name), ours=ours or not table.ships)
    ship.hidden = table.secret
    fill_sheets(table, [ship])
    table.campaign.ships[ship.id] = ship
    if ship.ours:
        table.campaign.active = ship.id
    return ship


def fill_in_ship(
    table: Table, ship: Ship, essentials: Sequence[str], given: Mapping[str, str]
) -> set[str]:
    """Set the given fields, then ask for the other essentials. Returns the names of both."""
    done = set()
    for name in [*given, *essentials]:
        field = find_field(table, ship, name, adding=True)
        if field.owner is not ship:
            raise Refusal(f"{name} is not one of a ship's own fields.")
        own = field.name
        for ruleset in table.rulebook.rulesets:
            own = own.removeprefix(ruleset.id + ".")
        if name in given or own not in done:
            prompt = f"{ship.name}: {own.replace('_', ' ').replace('.', ' ')}?"
            question = field.question(table)
            field.set(
                field.parse(table, given[name])
                if name in given
                else table.ask(question, default=field.get(), prompt=prompt)
            )
            done.add(own)
    return done


def _add(table: Table, *, ours: bool) -> None:
    main, *lenders = table.rulebook.rulesets
    preset = table.ask(PRESET)
    name = table.ask(SHIP_NAME, default=free_name(table, preset.name) if preset else UNSET)
    ship = new_ship(table, name, ours=ours)
    if preset:
        main.outfit(table, ship, preset)
    essentials = [] if preset else list(main.essentials)
    essentials += [f"{lender.id}.{field}" for lender in lenders for field in lender.essentials]
    given = fill_in_ship(table, ship, essentials, table.extras)
    table.say("{ship} joins the campaign.", ship=ship)
    for ruleset in table.rulebook.rulesets:
        ruleset.launch(table, ship, given)


@campaign_action(
    "ship add", Topic.SHIPS, asks=[SHIP_NAME, PRESET], key=Key.ADD_SHIP, takes_extras=True
)
def add_ship(table: Table) -> None:
    """Add a ship as it stands, at no cost.

    The first ship is the crew's. Give `ours=yes` for any other that the players run.
    """
    _add(table, ours=False)


@campaign_action("ship create", Topic.SHIPS, asks=[SHIP_NAME, PRESET], takes_extras=True)
def create_ship(table: Table) -> None:
    """Create the crew's ship, step by step."""
    _add(table, ours=True)


@action("ship use", Topic.SHIPS, asks=[WHICH])
def use_ship(table: Table, ship: Ship) -> None:
    """Make a ship the active one, which commands mean when they name none."""
    chosen = table.ask(WHICH)
    table.campaign.active = chosen.id
    table.confide("{ship} is the active ship.", ship=chosen)


def _original_and_name(table: Table, ship: Ship, *, numbered: bool) -> tuple[Ship, str]:
    """`OLD NEW`, or `NEW` alone for the ship at hand."""
    first = table.ask(ORIGINAL)
    if first and not table.given(NEW_NAME):
        existing = next((s for s in table.ships if fold(s.name) == fold(first)), None)
        if existing is None or (existing is ship and not numbered):
            return ship, first
    ship = table.ship_named(first) if first else ship
    return ship, table.ask(NEW_NAME, default=free_name(table, ship.name) if numbered else UNSET)


@action("ship copy", Topic.SHIPS, asks=[ORIGINAL, NEW_NAME])
def copy_ship(table: Table, ship: Ship) -> None:
    """Add a twin of a ship, with its damage and cargo."""
    original, name = _original_and_name(table, ship, numbered=True)
    blank = new_ship(table, name)
    twin = table.campaign.ships[blank.id] = clone(original)
    twin.id, twin.name, twin.ours = blank.id, name, False
    twin.hidden |= blank.hidden
    table.say("{twin} joins the campaign, a copy of {ship}.", twin=twin, ship=original)


@action("ship rename", Topic.SHIPS, asks=[ORIGINAL, NEW_NAME])
def rename_ship(table: Table, ship: Ship) -> None:
    """Give a ship a new name."""
    ship, name = _original_and_name(table, ship, numbered=False)
    old, ship.name = ship.name, _claim(table, name, ship)
    table.say("{old} is now called {ship}.", old=old, ship=ship)


def remove_ship(table: Table, ship: Ship) -> None:
    """Take a ship out of the campaign, and out of everything that mentions it."""
    if table.fighting and ship in table.fighters:
        put_out(table, ship, "removed")
    del table.campaign.ships[ship.id]
    forget(table.campaign, {ship.id})


@action("ship remove", Topic.SHIPS, asks=[WHICH])
def strike_ship(table: Table, ship: Ship) -> None:
    """Remove a ship from the campaign."""
    chosen = table.ask(WHICH, default=ship)
    table.say("{ship} leaves the campaign.", ship=chosen)
    remove_ship(table, chosen)
