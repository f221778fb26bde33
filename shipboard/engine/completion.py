"""What could come next in a half-typed command."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from shipboard.engine.actions import Action
from shipboard.engine.choices import Several, any_ship
from shipboard.engine.command import COMMON, Word, find_verb, split
from shipboard.engine.commands.overrides import add_to_field, set_field
from shipboard.engine.commands.ships import add_ship
from shipboard.engine.fields import find_field, ship_fields
from shipboard.engine.game import Game
from shipboard.engine.questions import Question, YesNo
from shipboard.model.errors import Refusal
from shipboard.model.ship import Ship
from shipboard.model.words import fold, quote, slugify
from shipboard.views.prompts import Option

_COMMON = {
    "ship": "Which ship acts?",
    "dice": "What your own dice showed, first roll first",
    "anyway": "Go ahead where a rule forbids it?",
    "secret": "Keep it from the players?",
}


class Completion(NamedTuple):
    """Each option's key is text to put after `stem`."""

    stem: str
    options: list[Option]
    usage: str = ""


def complete(line: str, game: Game, ship: Ship | None) -> Completion:
    spoken = " ".join(fold(line).split()) + " " * line.endswith(" ")
    verbs = [
        Option(action.verb, action.verb, action.summary)
        for action in game.rulebook.actions
        if action.verb.startswith(spoken.lstrip())
    ]
    if verbs and (len(verbs) > 1 or verbs[0].key != spoken):
        return Completion("", verbs)
    open_quote = line.count('"') % 2
    last = re.search(r'(?:[^\s"]*=)?"[^"]*$' if open_quote else r'[^\s"]*$', line[-200:])
    stem = line[: len(line) - len(last[0])] if last else line
    try:
        (action, _), words = find_verb(split(line if verbs else stem), game.rulebook)
    except Refusal as refusal:
        return Completion(line, [], str(refusal) if line.endswith(" ") else "")
    usage = f"{action.usage}   {action.summary}"
    if verbs:
        return Completion("", verbs, usage)
    name, equals, begun = line[len(stem) :].rpartition("=")
    begun = begun.lstrip('"')
    questions = game.rulebook.questions(action)
    if equals:
        named = {**questions, "ship": any_ship("ship", "")}
        named |= {flag: YesNo(flag, "") for flag in ("anyway", "secret")}
        question = named.get(fold(name).rpartition(".")[2]) or _field(game, ship, name)
        return Completion(stem + name + "=", _matching(_values(question, game, ship), begun), usage)
    given = {fold(word.name) for word in words if word.name}
    names = {name: question.prompt for name, question in reversed(questions.items())}
    if action is add_ship and ship:
        names |= {field.name: "" for field in ship_fields(game, ship) if not field.derived}
    names |= {name: _COMMON[name] for name in COMMON}
    options = _values(_positional(action, words, game, ship), game, ship)
    if action in (set_field, add_to_field) and not words and begun:
        options += _of_other_ships(game, begun)
    options += [Option(f"{n}=", f"{n}=", text) for n, text in names.items() if n not in given]
    return Completion(stem, _matching(options, begun), usage)


def _of_other_ships(game: Game, begun: str) -> list[Option]:
    """`Raider.upkeep`, for the ships whose names agree with what has been typed."""
    return [
        Option(quote(name := f"{ship.name}.{field.name}"), name)
        for ship in game.ships[:60]
        if fold(ship.name + ".")[: len(begun)] == fold(begun)[: len(ship.name) + 1]
        for field in ship_fields(game, ship)
    ]


def _field(game: Game, ship: Ship | None, name: str) -> Question[Any] | None:
    try:
        return find_field(game, ship, name).question(game)
    except Refusal:
        return None


def _positional(
    action: Action, words: list[Word], game: Game, ship: Ship | None
) -> Question[Any] | None:
    bare = [word.value for word in words if word.name is None]
    if action is set_field and len(bare) == 1:
        return _field(game, ship, bare[0])
    named = {fold(word.name) for word in words if word.name}
    left = [question for question in action.asks if question.name not in named]
    if left and isinstance(left[-1], Several) and len(bare) >= len(left):
        return left[-1]
    return left[len(bare)] if len(bare) < len(left) else None


def _values(question: Question[Any] | None, game: Game, ship: Ship | None) -> list[Option]:
    try:
        options = question.options(question.values(game, ship)) if question else ()
    except Exception:
        # Listing a question's answers out of turn is only a guess, and may well not work.
        return []
    return [
        Option(quote(o.key), o.key, o.detail or o.label * (slugify(o.label) != slugify(o.key)))
        for o in options
    ]


def _matching(options: Iterable[Option], begun: str) -> list[Option]:
    return [option for option in options if fold(option.label).startswith(fold(begun))]
