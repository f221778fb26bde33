"""Makes up answers: mostly the likely ones, sometimes the furthest that a question allows."""

import re
from random import Random
from typing import Any

from shipboard.engine.fields import Field
from shipboard.engine.game import Game
from shipboard.engine.hints import hint_of
from shipboard.engine.live import ANYWAY
from shipboard.engine.pending import Waiting
from shipboard.engine.questions import Question
from shipboard.model.ship import Ship
from shipboard.views.prompts import Asking, Prompt

NAMES = (
    "Kestrel", "Moth", "Lodestar", "Tin Halo", "Mk. II", "Zoë's Luck", "星の船", "Bay [/", "{ship}",
    'The "Ace"', "a#b", "R, D", "x=y",
)  # fmt: skip
LARGE = 100_000
"""Stands in for the top of a range that has none to speak of."""


def number(rng: Random, low: float, high: float) -> int:
    low, high = max(-int(-low // 1), -LARGE), min(int(high), LARGE)
    if low >= high or rng.random() < (0.3 if high - low < 100 else 0.04):
        return rng.choice((low, high))
    start = min(max(low, 0), high)
    return rng.randint(start, min(high, start + rng.choice((3, 6, 20))))


def _text(rng: Random, prompt: Prompt) -> str:
    """A hint such as `like 6h, 3d or 2w` gives away what the question takes."""
    if prompt.hint.startswith("like "):
        return rng.choice(re.split(", | or ", prompt.hint.removeprefix("like ")))
    return rng.choice(NAMES) + rng.choice(("", "", " 2", " 3"))


def _answer(rng: Random, prompt: Prompt, question: Question[Any] | None) -> str:
    keys = [option.key for option in prompt.options]
    if keys and prompt.several:
        return ",".join(rng.sample(keys, rng.randint(1, min(len(keys), 3))))
    if keys and (prompt.asking is not Asking.TEXT or rng.random() < 0.8):
        return rng.choice(keys)
    if prompt.asking is not Asking.NUMBER:
        return _text(rng, prompt)
    bounds = getattr(question, "low", 0), getattr(question, "high", 10)
    if span := re.fullmatch(r"(-?[0-9.]+) to (-?[0-9.]+)", prompt.hint):
        bounds = float(span[1]), float(span[2])
    return str(number(rng, *bounds))


def reply(rng: Random, waiting: Waiting, question: Question[Any] | None) -> str:
    """What to type at a prompt. Nothing is a bare Enter."""
    prompt, pool = waiting.prompt, waiting.pool
    if pool:
        if rng.random() < 0.6:
            return ""
        faces = rng.choice(((1,), (pool.sides,), range(1, pool.sides + 1)))
        return " ".join(str(rng.choice(faces)) for _ in range(pool.thrown))
    if prompt.name == ANYWAY.name:
        return "yes" if rng.random() < 0.7 else "no"
    if prompt.default is not None and not waiting.error and rng.random() < 0.55:
        return ""
    return _answer(rng, prompt, question)


def in_advance(rng: Random, question: Question[Any], game: Game, ship: Ship | None) -> str:
    """An answer to give on the command line, before the question is asked."""
    return _answer(rng, question.put(question.values(game, ship)), question)


def value_for(rng: Random, field: Field, game: Game) -> str:
    """Something for `set` to put in a field."""
    hint = field.hint
    if (hint.optional or hint.kind is list) and rng.random() < 0.2:
        return "none"
    if hint.kind is list:
        each = hint_of(hint.args[0])
        field = field._replace(
            hint=each._replace(kind=str, marks=hint.marks) if hint.marks else each
        )
        return ",".join(value_for(rng, field, game) for _ in range(rng.randint(1, 4)))
    if hint.kind in (int, float):
        return str(number(rng, *hint.bounds)) + rng.choice(("", ".5")) * (hint.kind is float)
    plain = field._replace(hint=hint._replace(optional=False))
    return in_advance(rng, plain.question(game), game, None)
