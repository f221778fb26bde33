"""The values of a table entry as questions, so that any game's entries can be typed in."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from shipboard.engine.field_questions import question_for
from shipboard.engine.hints import Hint, has_fields, hint_of, keys_of
from shipboard.engine.questions import Question, Text
from shipboard.engine.writing import unstructure
from shipboard.model.errors import Misfit, Refusal
from shipboard.model.records import evolve
from shipboard.model.words import fold, plain
from shipboard.views.prompts import Option

if TYPE_CHECKING:
    from shipboard.engine.game import Game


class Phrases(Question[list[str]]):
    """Pieces of text that may hold commas, with semicolons between them."""

    def parse(self, text: str, among: Sequence[list[str]]) -> list[str]:
        return [phrase.strip() for phrase in text.split(";") if phrase.strip()]

    def option(self, value: list[str]) -> Option:
        return Option("; ".join(value), "; ".join(value))

    def hint(self, among: Sequence[list[str]]) -> str:
        return "semicolons between them"


class _Pairs(Question[dict[str, Any]]):
    """`laser:2,railgun:1`."""

    def __init__(self, key: Question[Any], each: Question[Any], game: Game) -> None:
        super().__init__(key.name, key.prompt)
        self._parts = [(part, part.values(game, None)) for part in (key, each)]

    def parse(self, text: str, among: Sequence[dict[str, Any]]) -> dict[str, Any]:
        (key, keys), (each, values) = self._parts
        pairs = [] if fold(text) == "none" else [p.partition(":") for p in text.split(",") if p]
        return {
            plain(key.parse(name.strip(), keys)): each.parse(value.strip() or "1", values)
            for name, _, value in pairs
        }

    def option(self, value: dict[str, Any]) -> Option:
        text = ",".join(f"{name}:{plain(each)}" for name, each in value.items()) or "none"
        return Option(text, text)

    def hint(self, among: Sequence[dict[str, Any]]) -> str:
        return "name:value, with commas between them"


class _Checked(Question[str]):
    """Text that its entry has rules for, such as dice. A slip is caught at its own prompt."""

    def __init__(self, inner: Question[str], item: object, attribute: str) -> None:
        super().__init__(inner.name, inner.prompt)
        self._item = item
        self._attribute = attribute

    def parse(self, text: str, among: Sequence[str]) -> str:
        try:
            evolve(self._item, **{self._attribute: text})
        except Misfit as misfit:
            if misfit.path == (self._attribute,):
                raise Refusal(misfit.problem) from None
        return text


class EntryField(NamedTuple):
    """`path` leads into the entry's row: `("minor", "effect")` is typed as `minor.effect`."""

    path: tuple[str, ...]
    question: Question[Any]
    value: Any
    blank: Any
    """What an answer of `none` stores."""

    @property
    def text(self) -> str:
        return self.question.option(self.value).key

    def write(self, row: dict[str, Any], value: Any) -> None:
        for key in self.path[:-1]:
            row = row.setdefault(key, {})
        value = self.blank if value is None else value
        if value is None:
            row.pop(self.path[-1], None)
        else:
            row[self.path[-1]] = unstructure(value)


def _question(hint: Hint, name: str, game: Game) -> Question[Any]:
    prompt = name.replace("_", " ").replace(".", " ").capitalize() + "?"
    if name == "results":
        return Phrases(name, prompt)
    if hint.kind is dict:
        key = hint_of(hint.args[0])
        key = key._replace(marks=(*key.marks, *hint.marks))
        parts = (question_for(part, name, prompt, game) for part in (key, hint_of(hint.args[1])))
        return _Pairs(next(parts), next(parts), game)
    return question_for(
        hint._replace(kind=list) if hint.kind is tuple else hint, name, prompt, game
    )


def entry_fields(item: object, game: Game, *outer: str) -> Iterator[EntryField]:
    """Values of a shape that no prompt can take are left to packs."""
    for key, field in keys_of(type(item)).items():
        hint, value, path = hint_of(field.type), getattr(item, field.name), (*outer, key)
        if has_fields(type(value)):
            yield from entry_fields(value, game, *path)
        elif outer or key not in ("slug", "origin", "aliases"):
            blank = "" if field.default == "" and hint.marks else None
            if blank == "":
                hint, value = hint._replace(optional=True), value or None
            try:
                question = _question(hint, ".".join(path), game)
            except Refusal:
                continue
            if isinstance(question, Text) and hasattr(item, "__post_init__"):
                question = _Checked(question, item, field.name)
            yield EntryField(path, question, list(value) if type(value) is tuple else value, blank)
