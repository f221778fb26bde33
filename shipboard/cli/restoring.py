"""`shipboard restore`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from shipboard.cli.output import show
from shipboard.model.errors import Refusal
from shipboard.model.words import count, plain

if TYPE_CHECKING:
    from shipboard.engine.history import History
    from shipboard.storage.restoring import Copy


def _describe(copy: Copy, history: History) -> str:
    game = copy.saved.snapshot.game
    day = f"day {plain(int(game.campaign.hours // 24) + 1)}"
    facts = [day, count(len(game.ships), "ship"), game.money(game.campaign.money)]
    entry = history.get(copy.saved.entry)
    after = f"  after: {entry.command[:28]}" if entry and entry.command else ""
    return f"{copy.when}  {', '.join(facts)}{after}"


@click.command()
@click.argument("save")
@click.argument("number", type=int, required=False)
def restore(save: str, number: int | None) -> None:
    """List a campaign's backups, or go back to the one with that NUMBER.

    It works even if the campaign file is broken or deleted. The present state is backed up
    first, and `undo` takes the restore back.
    """
    from shipboard.storage import restoring
    from shipboard.storage.backups import beside
    from shipboard.storage.folders import locate
    from shipboard.storage.journal import Journal
    from shipboard.storage.savefile import JOURNAL

    path = locate(save)
    copies = list(restoring.good_copies(path))
    if not copies:
        raise Refusal(f"{path} has no backup that can be opened.")
    if number is None:
        journal = Journal(beside(path.resolve(), JOURNAL))
        journal.head = journal.last_whole()
        show(f"{n:>2}  {_describe(copy, journal)}" for n, copy in enumerate(copies, 1))
        show([f"Go back to one with: {restoring.command_for(path)} NUMBER"])
        return
    if not 1 <= number <= len(copies):
        raise Refusal(f"There is no backup {number}. Choose from 1 to {len(copies)}.")
    broken = restoring.restore(path, copies[number - 1])
    show([f"Restored {path.name} to {copies[number - 1].when}."])
    show([f"The file that could not be opened is kept as {broken}"] if broken else [])


COMMANDS = (restore,)
