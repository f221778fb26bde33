"""A stateful check that any installed ruleset can run in its own tests."""

import shutil
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random

from shipboard.testing.player import Player
from shipboard.testing.trial import Fault, Trial

__all__ = ["Fault", "check_ruleset"]


def check_ruleset(
    ruleset: str,
    *,
    seed: int = 0,
    actions: int = 200,
    setup: Sequence[str] = (),
    commands: Sequence[str] = (),
    borrowing: bool = False,
    homebrew: bool = False,
) -> Counter[str]:
    """Play one random campaign, and return how often each verb was saved.

    `setup` is played first. `commands` are mixed in, for whatever chance would seldom type.
    With `borrowing`, the other installed rulesets lend their topics, and with `homebrew` the
    tables are altered and added to. A Fault says what went wrong and how to see it again, and its
    campaign is left on disk.
    """
    folder = Path(tempfile.mkdtemp(prefix="shipboard-"))
    player = Player(Random(seed), commands, borrowing, homebrew)
    trial = Trial(folder / "campaign.toml", ruleset, player)
    try:
        trial.run(setup, actions)
    except Exception as error:
        again = f"check_ruleset({ruleset!r}, seed={seed}, actions={actions}"
        extras = {
            "setup": setup,
            "commands": commands,
            "borrowing": borrowing,
            "homebrew": homebrew,
        }
        again += "".join(f", {name}={value!r}" for name, value in extras.items() if value)
        problem = str(error) if isinstance(error, Fault) else repr(error)
        report = [problem, *trial.evidence(), f"The whole game again: {again})"]
        raise Fault("\n".join(report)) from error
    shutil.rmtree(folder)
    return trial.played
