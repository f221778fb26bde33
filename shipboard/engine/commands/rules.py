"""House rules, and the core's own switches."""

from enum import StrEnum
from typing import Any

from shipboard.engine.actions import campaign_action
from shipboard.engine.choices import Choice
from shipboard.engine.declarations import Switch
from shipboard.engine.questions import Text
from shipboard.engine.table import Table
from shipboard.engine.writing import unstructure
from shipboard.model.campaign import Topic
from shipboard.views.prompts import Option


class Prompting(StrEnum):
    CREW = "crew"
    ALL = "all"
    NONE = "none"


DICE_PROMPTS = Switch(
    Choice("dice_prompts", "Whose rolls wait for real dice?", Prompting, default=Prompting.CREW)
)

NAME: Choice[str] = Choice("name", "Which house rule?", lambda game, _: game.rulebook.switches)
VALUE = Text("value", "Set it to what?")


@campaign_action("rule", Topic.TABLE, asks=[NAME, VALUE])
def set_rule(table: Table) -> None:
    """See and change the house rules."""
    switches = table.rulebook.switches

    def offer(name: str) -> Option:
        question = switches[name].question
        now = question.option(switches[name](table)).key
        return Option(name, name, f"{now:<9}{question.prompt}", question.prompt)

    switch: Switch[Any] = switches[table.ask(NAME, show=offer)]
    value = table.ask(switch.question.called(VALUE.name), default=switch(table))
    name = switch.question.name
    if value == switch.question.default:
        table.campaign.rules.pop(name, None)
    else:
        table.campaign.rules[name] = unstructure(value)
    table.say("House rule {name}: {value}.", name=name, value=switch.question.option(value).key)
