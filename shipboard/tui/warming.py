"""Loads, after the first frame, what starting left out, so that no key has to wait for it."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from contextlib import suppress
from importlib import import_module
from itertools import islice
from pkgutil import walk_packages
from random import Random
from typing import TYPE_CHECKING

from shipboard import drawing, tui
from shipboard.engine.actions import Effect
from shipboard.engine.history import PAYMENTS, ledger
from shipboard.engine.play import Done, advance, begin
from shipboard.engine.weighing import Weighing
from shipboard.model.campaign import Topic
from shipboard.model.errors import Refusal
from shipboard.storage.entry_text import entry_bytes
from shipboard.views.prompts import Asking, Prompt

if TYPE_CHECKING:
    from shipboard.engine.history import History
    from shipboard.engine.snapshot import Snapshot
    from shipboard.storage.session import Session

_SELDOM = ("shipboard.tui.pages.palette", "shipboard.tui.pages.share")
_ANSWERS = 4


def warm_up(session: Session) -> Iterator[None]:
    """Yields wherever a key may come first. It changes nothing, and rolls dice of its own."""
    for package in (tui, drawing):
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            if module.name not in _SELDOM:
                import_module(module.name)
                yield
    rulebook = session.game.rulebook
    for ruleset in rulebook.rulesets:
        for catalog in ruleset.catalogs:
            with suppress(Refusal):
                catalog.entries(session.game)
            yield
    snapshot, history = session.save.snapshot, session.history
    for _ in islice(ledger(history), PAYMENTS):
        yield
    for action in rulebook.actions:
        if action.key and action.effect is Effect.ENTRY and action.topic is not Topic.COMBAT:
            yield from _try_out(action.verb, snapshot, history)
    fighting = yield from _try_out("fight start", snapshot, history)
    yield from _try_out("step", fighting, history)


def _try_out(verb: str, snapshot: Snapshot, history: History) -> Generator[None, None, Snapshot]:
    """Play an action with any answers that come to hand, and return the state that it leaves."""
    with suppress(Refusal):
        pending = begin(f"{verb} anyway=yes", snapshot, history, prompting=True)
        for _ in range(_ANSWERS):
            yield
            result = advance(pending, snapshot, history, Random(0))
            if isinstance(result, Done):
                entry_bytes(result.entries[-1])
                return result.snapshot
            yield
            Weighing(pending, result.waiting, snapshot, history)
            pending.answer(result.waiting, _any_answer(result.waiting.prompt))
            pending.hurrying = True
    return snapshot


def _any_answer(prompt: Prompt) -> str:
    if prompt.default is not None or prompt.asking is Asking.ROLL:
        return ""
    return prompt.options[0].key if prompt.options else "1"
