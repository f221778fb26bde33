"""Making and rolling on the GM's own random tables."""

from typing import Any

from shipboard.engine.actions import campaign_action
from shipboard.engine.brewing import Brew, drop, put
from shipboard.engine.choices import from_catalog
from shipboard.engine.commands.homebrew import NAME, new_slug
from shipboard.engine.dice import total
from shipboard.engine.entry_fields import Phrases
from shipboard.engine.game import Game
from shipboard.engine.own_tables import RANDOM, RandomTable
from shipboard.engine.questions import Text
from shipboard.engine.table import Table
from shipboard.model.campaign import Topic
from shipboard.model.journal import Tone

RESULTS = Phrases("results", "What can come up?", rest=True)
ROLL = Text("roll", "Which dice?", quiet=True)
OWN = from_catalog("name", "Which table?", RANDOM)


@campaign_action("table add", Topic.TABLE, asks=[NAME, RESULTS], also=[ROLL])
def add_table(table: Table) -> None:
    """Make a random table of your own.

    `table add Rumours a wreck; a bounty; a ghost signal`. A result may give its range, as in
    `2-6: all quiet`, and `roll=2d6` chooses the dice.
    """
    name = table.ask(NAME)
    slug = new_slug(table, RANDOM, name)
    row: dict[str, Any] = {"name": name, "results": table.ask(RESULTS)}
    if roll := table.ask(ROLL):
        row["roll"] = roll
    put(table, Brew(RANDOM, slug, row))
    dice = RANDOM.get(table, slug).pool.shape
    table.confide("New table: {name}, rolled on {dice}.", name=name, dice=roll or dice)


def _no_tables(game: Game) -> str | None:
    return None if RANDOM.entries(game) else "You have no random table. Make one with: table add"


@campaign_action("table roll", Topic.TABLE, asks=[OWN], impossible=_no_tables)
def roll_on_table(table: Table) -> None:
    """Roll on a random table of your own."""
    chosen: RandomTable = table.ask(OWN)
    result = chosen.result(table.roll("your table", chosen.pool, total))
    table.outcome("result", result)
    table.say("{name}: {result}", Tone.STRONG, name=chosen.name, result=result)


@campaign_action("table remove", Topic.TABLE, asks=[OWN], impossible=_no_tables)
def remove_table(table: Table) -> None:
    """Remove a random table of your own."""
    chosen = table.ask(OWN)
    drop(table, Brew(RANDOM, chosen.slug, {}))
    table.confide("{name} is removed.", name=chosen.name)
