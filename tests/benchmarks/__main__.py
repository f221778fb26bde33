"""Measures the speed targets: `python -m tests.benchmarks`. Linux only. See docs/performance.md."""

import argparse
import compileall
import sys
import tempfile
from pathlib import Path

from shipboard.storage.folders import demos
from tests.benchmarks import campaigns, parts
from tests.benchmarks.bench import Bench

ROOT = Path(__file__).parents[2]
EACH_GAME = (parts.start, parts.commands, parts.keys, parts.phones)
ONCE = (parts.home, parts.idle, parts.sector, parts.forecast)
NAMES = [part.__name__ for part in (*EACH_GAME, *ONCE)]

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--rulesets", nargs="+", default=list(demos()), choices=list(demos()))
parser.add_argument("--parts", nargs="+", default=NAMES, choices=NAMES)
parser.add_argument("--runs", type=int, default=5, help="turns of each job on the dashboard")
parser.add_argument("--launches", type=int, default=21, help="turns of each program")
parser.add_argument("--cache", type=Path, default=Path(tempfile.gettempdir(), "shipboard-bench"))
options = parser.parse_args()

compileall.compile_dir(ROOT / "shipboard", quiet=1)
compileall.compile_dir(ROOT / "rulesets", quiet=1)
with tempfile.TemporaryDirectory() as scratch:
    bench = Bench(Path(scratch), options.cache, options.runs, options.launches)
    for part in (*EACH_GAME, *ONCE):
        if part.__name__ in options.parts:
            for ruleset in options.rulesets[: None if part in EACH_GAME else 1]:
                part(bench, ruleset, campaigns.build(options.cache, ruleset))
print(f"{len(bench.misses)} missed" + "".join(f"\n  {name}" for name in bench.misses))
sys.exit(bool(bench.misses))
