"""Runs a command against a snapshot, as far as its answers allow. Nothing here touches a disk."""

from random import Random
from typing import NamedTuple

from shipboard.engine.actions import Effect
from shipboard.engine.command import Command, parse
from shipboard.engine.commands.fights import overrule, step
from shipboard.engine.history import History, follow, rewind
from shipboard.engine.known import noting_known
from shipboard.engine.live import LiveTable
from shipboard.engine.pending import Pending, Waiting
from shipboard.engine.rulebook import rulebook_for
from shipboard.engine.snapshot import Snapshot, read_draft
from shipboard.engine.telltales import mind_telltales
from shipboard.model.campaign import Campaign
from shipboard.model.errors import Refusal
from shipboard.model.journal import Entry, Kind
from shipboard.model.records import Ref
from shipboard.model.words import quote


class Asked(NamedTuple):
    """An action that has stopped for an answer, with the draft and its story so far."""

    waiting: Waiting
    draft: Campaign
    so_far: Entry


class Done(NamedTuple):
    """The entries to commit, in order. A command that only reads has none, and a `reading`."""

    snapshot: Snapshot
    entries: list[Entry]
    reading: Entry | None = None


def begin(
    line: str, snapshot: Snapshot, history: History, *, prompting: bool, ship: Ref | None = None
) -> Pending:
    """`ship` is the one to act when the command names none, in place of the active ship."""
    command = parse(line, snapshot.game)
    if command.action.effect is Effect.AMEND:
        return _reopen(command, snapshot, history, prompting)
    return Pending(command, prompting=prompting, ship=ship)


def _reopen(amend: Command, snapshot: Snapshot, history: History, prompting: bool) -> Pending:
    entry = history.get(history.last.undo)
    if entry is None or entry.kind is not Kind.ACTION:
        raise Refusal(f"There is no action to {amend.action.verb}.")
    game = rewind(snapshot, history, Kind.UNDO, 1)[0].game
    old = parse(entry.command, game)
    extras = old.extras | amend.extras
    insists = set()
    if amend.action is overrule:
        question = game.rulebook.fight_rules().overrule
        if question is None or old.action is not step:
            raise Refusal("Only the result of a step can be overruled. Try amend.")
        insists.add(question.name)
        if verdict := amend.answers.get((None, "result")):
            extras[question.name] = verdict
        elif not prompting:
            raise Refusal(f"{question.prompt} Answer with: overrule RESULT")
    line = " ".join([old.action.verb, *(f"{quote(k)}={quote(v)}" for k, v in extras.items())])
    command = parse(line, game)._replace(
        dice=amend.dice,
        anyway=amend.anyway or (entry.override and not prompting),
        secret=amend.secret or entry.secret,
    )
    pending = Pending(command, prompting=prompting, ship=amend.ship or entry.ship)
    specific = amend.extras or amend.dice or amend.ship or insists
    pending.recall(entry, reopen=prompting and not specific)
    pending.insists = insists
    return pending


def advance(pending: Pending, snapshot: Snapshot, history: History, rng: Random) -> Asked | Done:
    """Play the action from the top, on a fresh draft."""
    entries: list[Entry] = []
    if pending.amends:
        if history.last.undo != pending.amends:
            raise Refusal("Something else has happened since, so that action cannot be amended.")
        snapshot, entries = rewind(snapshot, history, Kind.UNDO, 1)
    last = entries[-1] if entries else history.last
    draft, command = snapshot.draft(), pending.command
    table = LiveTable(draft, rulebook_for(draft), last.number + 1, pending, rng)
    try:
        table.play()
    except Waiting as waiting:
        # The traceback would tie each draft into a cycle, to be freed only by the collector.
        return Asked(waiting.with_traceback(None), draft, table.entry())
    except Refusal:
        raise
    except Exception as error:
        game = command.ruleset.name
        fault = f"{command.action.verb} hit a fault in {game} ({error!r}). Nothing has changed."
        raise Refusal(fault) from error
    effect = command.action.effect
    if effect is Effect.READING:
        return Done(snapshot, [], table.entry())
    if effect in (Effect.UNDO, Effect.REDO):
        kind = Kind.UNDO if effect is Effect.UNDO else Kind.REDO
        return Done(*rewind(snapshot, history, kind, table.rewind))
    mind_telltales(table, snapshot.game)
    after, changes = read_draft(draft, snapshot)
    entry = noting_known(table.entry(changes), snapshot.game, after.game)
    return Done(after, [*entries, follow(last, entry)])
