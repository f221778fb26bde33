"""The long trial: `python -m tests.soak` makes 1,000 kills and 100,000 random actions."""

import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import click

from shipboard.storage.folders import demos
from tests.soak.trials import trials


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
    with ProcessPoolExecutor() as pool:
        pieces = trials(examples, kills, actions, fuzz, seed)
        for name, running in [(name, pool.submit(piece)) for name, piece in pieces]:
            try:
                tallies.setdefault(name, Counter()).update(running.result())
            except Exception:
                faults += 1
                traceback.print_exc()
    for name, tally in tallies.items():
        print(f"{name}: " + ", ".join(f"{times:,} {what}" for what, times in tally.items()))
    print(f"{faults} faults in {time.monotonic() - began:.0f} s")
    raise SystemExit(bool(faults))


main()
