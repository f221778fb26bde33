"""The long trial, cut into pieces that can run side by side."""

import shutil
import tempfile
from functools import partial
from random import Random

from shipboard.testing import check_ruleset
from tests.soak.fuzz import READERS
from tests.soak.kills import kill_repeatedly

GAME = 250


def _in_a_folder(trial):
    """The folder is left behind if the trial fails."""
    folder = tempfile.mkdtemp(prefix="shipboard-")
    tally = trial(folder=folder)
    shutil.rmtree(folder)
    return tally


def _game(ruleset, seed):
    extras = {"homebrew": seed % 4 == 1, "borrowing": seed % 4 == 3}
    return {"actions": check_ruleset(ruleset, seed=seed, actions=GAME, **extras).total()}


def trials(examples, kills, actions, fuzz, seed):
    for ruleset, example in examples.items():
        rng = Random(seed)
        if times := kills // len(examples):
            trial = partial(kill_repeatedly, example, rng=rng, times=times)
            yield "kills", partial(_in_a_folder, trial)
        for game in range(seed, seed + actions // len(examples) // GAME):
            yield ruleset, partial(_game, ruleset, game)
        for reader in READERS if fuzz else ():
            trial = partial(reader, rng, fuzz // len(examples), example)
            yield reader.__name__, partial(_in_a_folder, trial)
