"""Gives a ship the numbers that a game needs: from a preset, as typed, or by asking."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from shipboard.engine.choices import Choice, option_for
from shipboard.engine.fields import find_field
from shipboard.engine.hints import keys_of
from shipboard.engine.ruleset import Ruleset
from shipboard.engine.table import Table
from shipboard.model.errors import Refusal
from shipboard.model.sheets import ShipSheet
from shipboard.model.ship import Ship
from shipboard.model.words import fold
from shipboard.views.prompts import Option

CUSTOM = Option("custom", "Custom", "give its numbers yourself")
PRESET = "preset"

Words = Mapping[str, str]


def show_preset(preset: object) -> Option:
    option = option_for(preset) if preset else CUSTOM
    return option._replace(detail=option.detail or option.text)


def _plain(name: str) -> str:
    return fold(name).replace("-", "_")


@cache
def _ship_keys(ruleset: Ruleset) -> set[str]:
    return {*keys_of(ruleset.sheet_classes[ShipSheet]), *(d.name for d in ruleset.derived)}


def is_field_of(ruleset: Ruleset, name: str) -> bool:
    """Whether a name such as `damage.guns` leads into this game's sheet for a ship."""
    return _plain(name.partition(".")[0]) in _ship_keys(ruleset)


def _share_out(rulesets: Sequence[Ruleset], words: Words) -> dict[Ruleset, dict[str, str]]:
    """`dmd.guns` is for that game, and plain `guns` for the first that has such a field."""
    shares: dict[Ruleset, dict[str, str]] = {ruleset: {} for ruleset in rulesets}
    for name, text in words.items():
        head, _, rest = name.partition(".")
        if named := next((r for r in rulesets if rest and _plain(r.id) == _plain(head)), None):
            shares[named][rest] = text
        else:
            shares[next((r for r in rulesets if is_field_of(r, name)), rulesets[0])][name] = text
    return shares


def _ask_preset(table: Table, ruleset: Ruleset, ship: Ship, words: Words, *, new: bool) -> Any:
    if ruleset.presets is None:
        return None
    prompt = f"What is {ship.name} most like in {ruleset.name}?"
    presets = [*ruleset.presets.all(table), None]
    question = Choice(f"{ruleset.id}.{PRESET}", prompt, presets, default=None, show=show_preset)
    named = {_plain(name): text for name, text in words.items()}
    if PRESET in named:
        return question.parse(named[PRESET], presets)
    # Where a game needs just one thing, a preset would ask for it twice.
    lacking = new and named.keys().isdisjoint(ruleset.essentials) and len(ruleset.essentials) != 1
    return table.ask(question) if lacking else None


def _fill_in(
    table: Table, ruleset: Ruleset, ship: Ship, words: Words, essentials: Sequence[str]
) -> set[str]:
    """Set the given fields, then ask for the other essentials. Returns the names of both."""
    done = set()
    prefix = "" if ruleset is table.rulebook.main else ruleset.id + "."
    for name in [*(name for name in words if _plain(name) != PRESET), *essentials]:
        field = find_field(table, ship, prefix * is_field_of(ruleset, name) + name, adding=True)
        if field.owner is not ship:
            raise Refusal(f"{name} is not one of a ship's own fields.")
        own = field.name.removeprefix(ruleset.id + ".")
        if name in words:
            field.set(field.parse(table, words[name]))
        elif own not in done:
            prompt = f"{ship.name}: {own.replace('_', ' ').replace('.', ' ')}?"
            field.set(table.ask(field.question(table), default=field.get(), prompt=prompt))
        done.add(own)
    return done


def fit_ship(
    table: Table,
    ship: Ship,
    rulesets: Sequence[Ruleset],
    words: Words,
    *,
    chosen: Mapping[Ruleset, Any] = {},
    new: bool = True,
) -> dict[Ruleset, set[str]]:
    """Fill in the ship's sheet for each game, and return those to launch, with the fields set.

    `chosen` holds the presets that are settled already, with None for a custom ship. A sheet that
    is not `new` is asked nothing, and takes only what is in `words`.
    """
    launching = {}
    for ruleset, share in _share_out(rulesets, words).items():
        preset = chosen.get(ruleset)
        if preset is None and (ruleset not in chosen or PRESET in map(_plain, share)):
            preset = _ask_preset(table, ruleset, ship, share, new=new)
        if preset:
            ruleset.outfit(table, ship, preset)
        essentials = ruleset.essentials if new and not preset else ()
        given = _fill_in(table, ruleset, ship, share, essentials)
        if new or preset:
            launching[ruleset] = given
    return launching


def launch(table: Table, ship: Ship, launching: Mapping[Ruleset, set[str]]) -> None:
    """Let each game finish its sheet."""
    speaking = table.speaking
    for ruleset, given in launching.items():
        table.speaking = ruleset
        ruleset.launch(table, ship, given)
    table.speaking = speaking
