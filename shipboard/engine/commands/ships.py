"""Adding, choosing, copying, renaming and removing ships."""

from itertools import count
from typing import Any

from shipboard.engine.actions import action, campaign_action
from shipboard.engine.choices import Choice, any_ship
from shipboard.engine.combat import put_out
from shipboard.engine.fitting import fit_ship, launch, show_preset
from shipboard.engine.game import Game
from shipboard.engine.keys import Key
from shipboard.engine.questions import UNSET, Name
from shipboard.engine.ruleset import Ruleset
from shipboard.engine.sheets import fill_sheets
from shipboard.engine.table import Table
from shipboard.model import limits
from shipboard.model.campaign import Topic
from shipboard.model.errors import Refusal
from shipboard.model.records import clone, forget
from shipboard.model.ship import Ship
from shipboard.model.words import fold


def _presets(game: Game) -> dict[str, tuple[Ruleset, Any]]:
    """Those of every game in use, by slug. Where two share one, the campaign's own game has it."""
    found: dict[str, tuple[Ruleset, Any]] = {}
    for ruleset in game.rulebook.rulesets:
        for preset in ruleset.presets.all(game) if ruleset.presets else ():
            found.setdefault(preset.slug, (ruleset, preset))
    return found


SHIP_NAME = Name("name", "What is it called?")
NEW_NAME = Name("to", "What is the new name?")
PRESET = Choice(
    "preset",
    "What kind of ship?",
    lambda game, _: [*(preset for _, preset in _presets(game).values()), None],
    default=None,
    show=show_preset,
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


def _add(table: Table, *, ours: bool) -> None:
    rulesets, preset = table.rulebook.rulesets, None
    # Whoever has typed the ship's numbers has already said what kind it is.
    if table.given(PRESET) or not table.extras:
        likely = PRESET.values(table, None)[0] if table.prompting else None
        preset = table.ask(PRESET, default=likely)
    name = table.ask(SHIP_NAME, default=free_name(table, preset.name) if preset else UNSET)
    ship = new_ship(table, name, ours=ours)
    maker = _presets(table)[preset.slug][0] if preset else table.rulebook.main
    launching = fit_ship(table, ship, rulesets, table.extras, chosen={maker: preset})
    table.say("{ship} joins the campaign.", ship=ship)
    launch(table, ship, launching)


@campaign_action(
    "ship add", Topic.SHIPS, asks=[SHIP_NAME, PRESET], key=Key.ADD_SHIP, takes_extras=True
)
def add_ship(table: Table) -> None:
    """Add a ready-made ship, without paying for it.

    The first ship is the crew's. Give `ours=yes` for any other that the players run. A borrowed
    game's presets serve too, and `dmd.preset=NAME` adds one to a preset of your own game.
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
