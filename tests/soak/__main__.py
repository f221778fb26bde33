"""The long trial: `python -m tests.soak` makes 1,000 kills and 100,000 random actions."""

import shutil
import tempfile
import time
import traceback
from collections import Counter
from functools import partial
from random import Random

import click

from shipboard.storage.folders import demos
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


def _trials(examples, kills, actions, fuzz, seed):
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


@click.command()
@click.argument("rulesets", nargs=-1)
@click.option("--kills", default=1_000)
@click.option("--actions", default=100_000)
@click.option("--fuzz", default=0, help="Mangled inputs for each reader.")
@click.option("--seed", default=0)
def main(rulesets, kills, actions, fuzz, seed):
    """Share the work among RULESETS, by default all, and fail if anything breaks."""
    examples = {name: path for name, path in demos().items() if name in rulesets or not rulesets}
    began, faults, tallies = time.monotonic(), 0, {}
    for name, trial in _trials(examples, kills, actions, fuzz, seed):
        try:
            tallies.setdefault(name, Counter()).update(trial())
        except Exception:
            faults += 1
            traceback.print_exc()
    for name, tally in tallies.items():
        print(f"{name}: " + ", ".join(f"{times:,} {what}" for what, times in tally.items()))
    print(f"{faults} faults in {time.monotonic() - began:.0f} s")
    raise SystemExit(bool(faults))


main()
