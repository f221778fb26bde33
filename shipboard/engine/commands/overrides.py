"""The GM's pencil and eraser: any value can be set, with no side effects."""

from enum import Enum

from shipboard.engine.actions import campaign_action
from shipboard.engine.fields import Field, fields_at_hand, find_field
from shipboard.engine.game import Game
from shipboard.engine.questions import Measure, Question, Text
from shipboard.engine.table import Table
from shipboard.model import limits
from shipboard.model.campaign import Topic
from shipboard.model.errors import Refusal
from shipboard.model.journal import Audience, Tone
from shipboard.model.ship import Ship
from shipboard.model.words import clean_name, plain


class _FieldName(Question[str]):
    def values(self, game: Game, ship: Ship | None) -> list[str]:
        names = (f.name for f in fields_at_hand(game, ship) if f.hint.kind is not dict)
        own = tuple(f"{ruleset.id}." for ruleset in game.rulebook.rulesets[:1])
        return [name for name in dict.fromkeys(names) if not name.startswith(own)]

    def parse(self, text: str, among: object) -> str:
        return text


FIELD = _FieldName("field", "Which field?")
VALUE = Text("value", "To what?", rest=True)
AMOUNT = Measure("amount", "Add how much?", -limits.NUMBER, default=1)


def _field(table: Table) -> Field:
    name = table.ask(FIELD, among=() if table.given(FIELD) else None)
    return find_field(table, table.subject, name, adding=True)


def _change(table: Table, field: Field, value: object) -> None:
    old, money = field.text(table), table.campaign.money
    field.set(clean_name(str(value)) if field.name.split(".")[-1] == "name" else value)
    label = field.name.replace("_", " ")
    values = {"field": label, "old": old or "none", "new": field.text(table) or "none"}
    text = "{field} {old} → {new}."
    if isinstance(field.owner, Ship):
        text = "{owner}: " + text
    else:
        values["field"] = label[:1].upper() + label[1:]
    about: dict[str, object] = {"owner": field.owner} if field.owner else {}
    # A value that belongs to no ship or clock may be a secret of the setting.
    known = field.owner or table.campaign.money != money
    audience = Audience.ABOARD if known and not field.name.endswith("note") else Audience.GM
    table.tell(text, Tone.PLAIN, audience, about | values, table.campaign.money - money)


@campaign_action("set", Topic.TABLE, asks=[FIELD, VALUE])
def set_field(table: Table) -> None:
    """Set any value, with no side effects.

    A number that is worked out from others keeps your value until you set it to `auto`.
    """
    field = _field(table)
    _change(table, field, table.ask(field.question(table, VALUE.name)))


@campaign_action("add", Topic.TABLE, asks=[FIELD, AMOUNT])
def add_to_field(table: Table) -> None:
    """Add to any number, or move a state up or down, with no side effects."""
    field = _field(table)
    amount, value = table.ask(AMOUNT), field.get()
    if isinstance(value, bool | Enum):
        states = [False, True] if isinstance(value, bool) else list(type(value))
        place = states.index(value) + amount  # type: ignore[arg-type]
        if place not in range(len(states)):
            raise Refusal(f"{field.name} is {plain(value)}, and cannot move by {plain(amount)}.")
        _change(table, field, states[int(place)])
    elif isinstance(value, int | float):
        _change(table, field, field.parse(table, plain(value + amount)))
    else:
        raise Refusal(f"{field.name} is not a number. Use set.")
