"""Free rolls, notes, and taking things back."""

from shipboard.engine.actions import Effect, campaign_action
from shipboard.engine.dice import notation, total
from shipboard.engine.keys import Key
from shipboard.engine.questions import Number, Question, Text
from shipboard.engine.table import Table
from shipboard.model import limits
from shipboard.model.campaign import Topic
from shipboard.model.errors import Refusal
from shipboard.model.journal import Tone


class Dice(Question[str]):
    """Dice notation, checked as it is typed."""

    def parse(self, text: str, among: object) -> str:
        notation(text)
        return text

    def hint(self, among: object) -> str:
        return "like d20, 2d6+1 or 3d6kh2"


POOL = Dice("pool", "Which dice?", default="1d6", rest=True)
NOTE = Text("text", "Note:", rest=True)
TIMES = Number("times", "How many?", 1, limits.REWIND, default=1, quiet=True)


@campaign_action("roll", Topic.TABLE, asks=[POOL], key=Key.ROLL)
def roll(table: Table) -> None:
    """Roll any dice, such as 3d6kh2+1."""
    text = table.ask(POOL)
    result = table.roll("roll", notation(text), total)
    table.outcome("total", result)
    table.say("{dice} comes up {result}.", Tone.STRONG, dice=text, result=result)


@campaign_action("note", Topic.TABLE, asks=[NOTE], key=Key.NOTE)
def note(table: Table) -> None:
    """Write a line in the log."""
    text = table.ask(NOTE)
    if not text:
        raise Refusal("The note is empty.")
    table.say("{text}", Tone.STRONG, text=text)


@campaign_action("undo", Topic.TABLE, asks=[TIMES], key=Key.UNDO, effect=Effect.UNDO)
def undo(table: Table) -> None:
    """Take back the last action, or several."""
    table.rewind = table.ask(TIMES)


@campaign_action("redo", Topic.TABLE, asks=[TIMES], key=Key.REDO, effect=Effect.REDO)
def redo(table: Table) -> None:
    """Put back what was undone."""
    table.rewind = table.ask(TIMES)


@campaign_action("amend", Topic.TABLE, key=Key.AMEND, effect=Effect.AMEND, takes_extras=True)
def amend(table: Table) -> None:
    """Reopen the last action with its dice kept.

    `amend armor=yes` changes one answer and keeps the rest.
    """
