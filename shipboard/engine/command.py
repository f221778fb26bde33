"""Reads a table command: `VERB [VALUE...] [name=value...]`."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from shipboard.engine.choices import Several
from shipboard.engine.dice import read_faces
from shipboard.engine.questions import YesNo
from shipboard.model import limits
from shipboard.model.errors import Refusal
from shipboard.model.words import fold, printable, suggest

if TYPE_CHECKING:
    from shipboard.engine.actions import Action
    from shipboard.engine.game import Game
    from shipboard.engine.rulebook import Rulebook, Verb
    from shipboard.engine.ruleset import Ruleset
    from shipboard.model.records import Ref

COMMON = ("ship", "dice", "anyway", "secret")

# Inside double quotes, a doubled quote is one. An apostrophe opens a quote only at a word's start.
_PIECE = re.compile(
    r""""((?:[^"]|"")*)"|“([^”]*)”|(?<![^\s=])'([^']*)'(?![^\s=.])|(=)|([^\s"“=]+)|(\s+)|(.)"""
)


class Word(NamedTuple):
    """A value, with the name that came before its `=`, if any."""

    name: str | None
    value: str


class Command(NamedTuple):
    text: str
    action: Action
    ruleset: Ruleset
    answers: dict[tuple[Ref | None, str], str]
    """By the ship that the answer is meant for, if just one, and the question's name."""
    extras: dict[str, str]
    ship: Ref | None = None
    dice: tuple[int, ...] = ()
    anyway: bool = False
    secret: bool = False


def split(line: str) -> list[Word]:
    if len(line) > limits.TEXT_LENGTH:
        raise Refusal(f"A command can have at most {limits.TEXT_LENGTH:,} characters.")
    words: list[Word] = []
    name: str | None = None
    value: str | None = None
    for piece in _PIECE.finditer(printable(line) + " "):
        if piece[7]:
            raise Refusal("A quote is opened and never closed.")
        if piece[6]:
            words += [Word(name, value)] if value is not None else []
            name = value = None
        elif piece[4] and name is None and value:
            name, value = value, ""
        else:
            text = piece[piece.lastindex or 0]
            value = (value or "") + (text.replace('""', '"') if piece[1] else text)
    return words


def find_verb(words: list[Word], rulebook: Rulebook) -> tuple[Verb, list[Word]]:
    """The longest verb that the words begin with, and the words after it."""
    if not words:
        raise Refusal("The command is empty. Try: help")
    spoken = [fold(word.value) if word.name is None else "=" for word in words[:4]]
    for length in range(len(spoken), 0, -1):
        if verb := rulebook.verb_for(" ".join(spoken[:length])):
            return verb, words[length:]
    if family := [verb for verb in rulebook.verbs if verb.startswith(spoken[0] + " ")]:
        raise Refusal(f"That needs one of: {', '.join(family)}.")
    typed = words[0].name or words[0].value
    advice = suggest(typed, {verb.split()[0] for verb in rulebook.verbs}) or " Try: help"
    raise Refusal(f'There is no command "{typed}".{advice}')


def parse(line: str, game: Game) -> Command:
    (action, ruleset), words = find_verb(split(line), game.rulebook)
    questions = game.rulebook.questions(action)
    answers: dict[tuple[Ref | None, str], str] = {}
    common: dict[str, str] = {}
    extras: dict[str, str] = {}
    seen = set()
    for word in words:
        if word.name is None:
            continue
        if fold(word.name) in seen:
            raise Refusal(f"{word.name} is given twice.")
        seen.add(fold(word.name))
        owner, _, name = word.name.rpartition(".")
        name = fold(name).replace("-", "_")
        if name in COMMON and not owner:
            common[name] = word.value
        elif name in questions and not (owner and action.takes_extras):
            answers[game.ship_named(owner).id if owner else None, name] = word.value
        elif action.takes_extras:
            extras[word.name] = word.value
        else:
            advice = suggest(name, [*questions, *COMMON])
            raise Refusal(f'{action.verb} does not ask "{word.name}".{advice}')
    _place([word.value for word in words if word.name is None], action, answers)
    return Command(
        printable(line).strip(),
        action,
        ruleset,
        answers,
        extras,
        game.ship_named(common["ship"]).id if "ship" in common else None,
        tuple(read_faces(common.get("dice", ""))),
        YesNo("anyway", "").parse(common.get("anyway", "no")),
        YesNo("secret", "").parse(common.get("secret", "no")),
    )


def _place(values: list[str], action: Action, answers: dict[tuple[Ref | None, str], str]) -> None:
    """Give the bare values, in order, to the questions that were not answered by name."""
    for question in action.asks:
        if values and (None, question.name) not in answers:
            taken = len(values) if question.rest else 1
            between = "," if isinstance(question, Several) else " "
            answers[None, question.name] = between.join(values[:taken])
            values = values[taken:]
    if values:
        raise Refusal(
            f'"{values[0]}" is one value too many for: {action.usage}. '
            "Put quotes around a value that has spaces."
        )
