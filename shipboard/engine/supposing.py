"""What if: plays commands on a campaign that exists only in memory."""

from collections.abc import Iterable
from random import Random

from shipboard.engine.actions import Effect
from shipboard.engine.command import parse
from shipboard.engine.game import Game
from shipboard.engine.history import History
from shipboard.engine.pending import Pending
from shipboard.engine.play import Done, advance
from shipboard.engine.snapshot import Snapshot
from shipboard.model.errors import Refusal


def supposing(snapshot: Snapshot, history: History, lines: Iterable[str], seed: int | None) -> Game:
    """The campaign as it would be after the commands. Any dice that they need fall once."""
    rng = Random(seed)
    for line in lines:
        try:
            command = parse(line, snapshot.game)
            if command.action.effect is not Effect.ENTRY:
                raise Refusal(f"{command.action.verb} cannot be supposed.")
            done = advance(Pending(command, prompting=False), snapshot, history, rng)
        except Refusal as refusal:
            raise Refusal(f"{line[:60]}: {refusal}") from None
        assert isinstance(done, Done)
        snapshot = done.snapshot
    return snapshot.game
