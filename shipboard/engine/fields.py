"""Every value of a campaign by name, for `get`, `set`, `add` and the dashboard's nudges."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from shipboard.engine.field_questions import question_for, spell
from shipboard.engine.hints import Hint, has_fields, hint_of, keys_of
from shipboard.model.errors import Refusal
from shipboard.model.records import Ref, is_record
from shipboard.model.ship import Component, Ship
from shipboard.model.words import clean_name, fold, suggest

if TYPE_CHECKING:
    from shipboard.engine.declarations import Derived
    from shipboard.engine.game import Game
    from shipboard.engine.questions import Question

_UNLISTED = {"id", "sheets", "overrides", "seen_from", "fighters"}
_OF_CAMPAIGN = ("title", "money", "hours")


class Field(NamedTuple):
    """`owner` is the ship, clock or contact that it belongs to, and `name` its name there."""

    name: str
    hint: Hint
    get: Callable[[], Any]
    set: Callable[[Any], None]
    owner: object = None
    derived: Derived[Any] | None = None

    def text(self, game: Game) -> str:
        return spell(self.get(), game)

    def question(self, game: Game, name: str = "") -> Question[Any]:
        label = self.name.replace("_", " ").replace(".", " ")
        question = question_for(self.hint, self.name, label[:1].upper() + label[1:] + "?", game)
        return question.called(name or self.name)

    def parse(self, game: Game, text: str) -> Any:
        question = self.question(game)
        return question.parse(text, question.values(game, None))


def _attribute(name: str, holder: object, key: str, owner: object) -> Field:
    field = keys_of(type(holder))[key]
    get, put = partial(getattr, holder, field.name), partial(setattr, holder, field.name)
    return Field(name, hint_of(field.type), get, put, owner)


def _within(prefix: str, holder: object, game: Game, owner: object = None) -> Iterator[Field]:
    """The fields of a record, and of the records and tables inside it."""
    for key in keys_of(type(holder)):
        if key not in _UNLISTED:
            yield from _spread(_attribute(prefix + key, holder, key, owner), game)
    for sheet in getattr(holder, "sheets", {}).values() if not isinstance(holder, Ship) else ():
        yield from _within(prefix, sheet, game, owner)


def _spread(field: Field, game: Game) -> Iterator[Field]:
    value, hint, owner = field.get(), field.hint, field.owner
    if is_record(value):
        yield from _within(field.name + ".", value, game, owner)
    elif hint.kind is dict:
        keys = {key: spell(key, game) for key in value}
        if hint.args[0] is Ref and not has_fields(hint_of(hint.args[1]).kind):
            keys = {ship.id: ship.name for ship in game.ships} | keys
        for key, name in keys.items():
            yield from _spread(_entry(field, key, name), game)
        yield field
    elif hint.kind is list and hint.args[0] is Component:
        yield field
        for part in value:
            name = f"{field.name}.{part.kind}" + (f":{part.label}" if part.label else "")
            yield _attribute(name, part, "condition", owner)
            yield _attribute(name + ".count", part, "count", owner)
    elif hint.kind is list and has_fields(hint_of(hint.args[0]).kind):
        for item in value:
            if is_record(item) and hasattr(item, "name"):
                if hasattr(item, "amount"):
                    yield _attribute(f"{field.name}.{item.name}", item, "amount", owner)
                yield from _within(f"{field.name}.{item.name}.", item, game, owner)
    elif not has_fields(hint.kind):
        yield field


def _entry(table: Field, key: object, name: str) -> Field:
    """One entry of a table. An absent one reads as false, 0 or empty."""
    hint, entries = hint_of(table.hint.args[1]), table.get()
    blank = hint.kind() if hint.kind in (bool, int, float, str) else None
    get, put = partial(entries.get, key, blank), partial(entries.__setitem__, key)
    return Field(f"{table.name}.{name}", hint, get, put, table.owner)


def _derived(prefix: str, derived: Derived[Any], game: Game, ship: Ship) -> Field:
    overrides = ship.sheets[derived.ruleset].overrides
    returns = derived.formula.__annotations__.get("return")
    kind = {"int": int, "float": float}.get(getattr(returns, "__name__", str(returns)))

    def override(value: float | None) -> None:
        if kind is None:
            raise Refusal(f"{derived.name} is worked out from other values, so set those instead.")
        if value is None:
            overrides.pop(derived.name, None)
        else:
            overrides[derived.name] = value

    hint = hint_of(kind | None) if kind else hint_of(str)
    return Field(prefix + derived.name, hint, partial(derived, game, ship), override, ship, derived)


def ship_fields(game: Game, ship: Ship, *, prefixed: bool = False) -> Iterator[Field]:
    """With `prefixed`, each ruleset's fields come with its id in front, as in `dmd.guns`."""
    for ruleset in game.rulebook.rulesets:
        prefix = f"{ruleset.id}." if prefixed else ""
        yield from _within(prefix, ship.sheets[ruleset.id], game, ship)
        yield from (_derived(prefix, derived, game, ship) for derived in ruleset.derived)
        if not prefixed and ruleset is game.rulebook.main:
            yield from _within("", ship, game, ship)


def campaign_fields(game: Game) -> Iterator[Field]:
    campaign = game.campaign
    yield from (_attribute(key, campaign, key, None) for key in _OF_CAMPAIGN)
    for ruleset in game.rulebook.rulesets:
        yield from (_attribute(its, campaign, key, None) for its, key in ruleset.aliases.items())
    for clock in campaign.clocks:
        yield _attribute(f"clocks.{clock.name}", clock, "ticks", clock)
        yield from _within(f"clocks.{clock.name}.", clock, game, clock)
    if campaign.fight:
        yield from _within("fight.", campaign.fight, game)
    for ruleset_id, sheet in campaign.sheets.items():
        yield from _within("", sheet, game)
        yield from _within(f"{ruleset_id}.", sheet, game)


def _contact_fields(game: Game, ship: Ship) -> Iterator[Field]:
    for contact, other in game.contacts(ship):
        name = f"contacts.{(other or contact).name}"
        yield _attribute(name, contact, "band", contact)
        for key in ("band", "distance", "note", "hidden"):
            yield _attribute(f"{name}.{key}", contact, key, contact)


def fields_at_hand(game: Game, ship: Ship | None) -> Iterator[Field]:
    """The fields that need no ship's name in front."""
    if ship:
        yield from ship_fields(game, ship)
    yield from campaign_fields(game)
    if ship:
        yield from _contact_fields(game, ship)
        yield from ship_fields(game, ship, prefixed=True)


def find_field(game: Game, ship: Ship | None, name: str, *, adding: bool = False) -> Field:
    """The field called `upkeep`, `Raider.upkeep` or `clocks.Fire`.

    With `adding`, a table keyed by names, such as grudges, accepts a new one.
    """
    if fold(name) in _OF_CAMPAIGN:
        return _attribute(fold(name), game.campaign, fold(name), None)
    places = [(ship, name)]
    for other in sorted(game.ships, key=lambda other: len(other.name)):
        dots = other.name.count(".") + 1
        *head, tail = name.split(".", dots)
        if len(head) == dots and fold(".".join(head)) == fold(other.name):
            places.insert(0, (other, tail))
    known = []
    tables = []
    for owner, rest in places:
        for field in fields_at_hand(game, owner):
            if field.hint.kind is dict:
                tables.append((field, rest))
            elif _same(field.name, rest):
                return field
            elif rest is places[0][1]:
                known.append(name.removesuffix(rest) + field.name)
    for table, rest in tables if adding else ():
        head_name, key = rest[: len(table.name) + 1], rest[len(table.name) + 1 :]
        scalar = hint_of(table.hint.args[1]).kind in (bool, int, float, str)
        if scalar and table.hint.args[0] is str and _same(head_name, table.name + "."):
            return _entry(table, clean_name(key), clean_name(key))
    if fold(name).startswith("fight.") and not game.campaign.fight:
        raise Refusal("There has been no fight yet.")
    raise Refusal(f'There is no field "{name}".{suggest(name, known)}')


def _same(one: str, other: str) -> bool:
    return fold(one).replace("-", "_") == fold(other).replace("-", "_")


def record_fields(holder: object, game: Game) -> dict[str, Field]:
    """The fields of one crew member or other record, by folded name."""
    return {fold(field.name): field for field in _within("", holder, game)}
