"""Measures the speed targets: `python -m tests.benchmarks`. Linux only. See docs/performance.md."""

import argparse
import compileall
import json
import os
import subprocess
import sys
import tempfile
import time
import venv
from collections import defaultdict
from pathlib import Path
from statistics import median

from shipboard.storage.folders import demos
from tests.benchmarks import campaigns
from tests.benchmarks.keys import time_keys
from tests.benchmarks.terminal import Terminal

ROOT = Path(__file__).parents[2]
SHIPBOARD = str(Path(sys.executable).with_name("shipboard"))
FRAME = 1000 / 60
PARTS = ("start", "commands", "keys", "idle", "sector", "forecast", "phones")

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--rulesets", nargs="+", default=list(demos()), choices=list(demos()))
parser.add_argument("--parts", nargs="+", default=PARTS, choices=PARTS)
parser.add_argument("--runs", type=int, default=5)
parser.add_argument("--cache", type=Path, default=Path(tempfile.gettempdir(), "shipboard-bench"))
options = parser.parse_args()
scratch = Path(tempfile.mkdtemp())
env = {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor", "HOME": str(scratch)}
env |= {"SHIPBOARD_HOME": str(scratch), "PYTHONDONTWRITEBYTECODE": ""}
misses = []


def report(name, value, unit, limit=None, of=None):
    """With `of`, the limit applies to the value's ratio to that yardstick."""
    judged = value / of if of else value
    verdict = ""
    if limit is not None:
        verdict = f"{judged:5.2f}x of {limit}x" if of else f"limit {limit:.3g}"
        if judged > limit:
            verdict += "  MISS"
            misses.append(name)
    print(f"{name:<58}{value:9.1f} {unit:<4}{verdict}", flush=True)


def posting():
    folder = options.cache / "posting"
    if not (folder / "bin/posting").exists():
        venv.create(folder, with_pip=True)
        subprocess.run([folder / "bin/pip", "install", "-q", "posting"], check=True)
    return [str(folder / "bin/posting")]


def launch(command, marker="Help", size=(80, 24)):
    with Terminal(command, env, size) as terminal:
        first = terminal.first_frame(marker)
        terminal.settle(0.15)
        return first, terminal.peak_memory()


def finish(*args):
    started = time.perf_counter()
    subprocess.run([SHIPBOARD, *map(str, args)], env=env, check=True, stdout=subprocess.DEVNULL)
    return (time.perf_counter() - started) * 1000, 0


def in_turns(jobs, runs=options.runs):
    """Median time and memory for each job. They take turns, so that drift falls on all alike."""
    results = defaultdict(list)
    for _ in range(runs + 1):
        for name, job in {"bare": bare, **jobs}.items():
            results[name].append(job())
    return {
        name: [median(part) for part in zip(*found[1:], strict=True)]
        for name, found in results.items()
    }


def bare(size=(80, 24)):
    return launch([sys.executable, str(Path(__file__).with_name("bare.py"))], size=size)


def fresh(path):
    return campaigns.copy(path, Path(tempfile.mkdtemp(dir=scratch), "campaign.toml"))


def by_size(name, found, limit):
    """A long journal is held to the demo's own time, and a large fleet to the target's."""
    demo, long, large, yardstick = (found[key][0] for key in (*campaigns.SIZES, "bare"))
    report(f"{name}, demo", demo, "ms", limit, yardstick)
    report(f"{name}, 20,000 entries, beside the demo", long, "ms", 1.1, demo)
    report(f"{name}, those and 50 ships", large, "ms", round(limit * 1.1, 2), yardstick)


def start(ruleset, paths):
    saves = {size: str(fresh(path)) for size, path in paths.items()}
    jobs = {size: lambda save=save: launch([SHIPBOARD, save]) for size, save in saves.items()}
    jobs["wide"] = lambda: launch([SHIPBOARD, saves["demo"]], size=(160, 48))
    jobs["bare wide"] = lambda: bare((160, 48))
    if ruleset == options.rulesets[0]:
        jobs |= {
            "posting": lambda: launch(posting(), "Send"),
            "home": lambda: launch([SHIPBOARD], "Choose"),
        }
    found = in_turns(jobs)
    if "posting" in found:
        report("bare Textual app, first frame", found["bare"][0], "ms")
        report("Posting, first frame", found["posting"][0], "ms")
        report("home, first frame", found["home"][0], "ms", 1.4, found["bare"][0])
        report(
            f"{ruleset} first frame, beside Posting",
            found["demo"][0],
            "ms",
            0.5,
            found["posting"][0],
        )
    by_size(f"{ruleset} first frame", found, 1.4)
    report(
        f"{ruleset} first frame, demo at 160x48", found["wide"][0], "ms", 1.4, found["bare wide"][0]
    )
    report(f"{ruleset} peak memory, large", found["large"][1], "MB", 1.5, found["bare"][1])


def commands(ruleset, paths):
    saves = {size: fresh(path) for size, path in paths.items()}
    found = in_turns(
        {size: lambda s=save: finish("do", s, "earn 1") for size, save in saves.items()}
    )
    by_size(f"{ruleset} do", found, 0.6)
    for args in (("get", "money"), ("show",), ("log",)):
        jobs = {
            size: lambda s=saves[size], a=args: finish(a[0], s, *a[1:])
            for size in ("demo", "large")
        }
        found = in_turns(jobs, 3)
        for size in jobs:
            report(f"{ruleset} {args[0]}, {size}", found[size][0], "ms")


def keys(ruleset, paths):
    for screen in ((80, 24), (160, 48)):
        found = {}
        for size, path in paths.items():
            save = fresh(path)
            with Terminal([SHIPBOARD, str(save)], env, screen) as terminal:
                terminal.first_frame("Help")
                found[size] = time_keys(terminal, ruleset, save, options.runs)
        for job in found["demo"]:
            demo, long, large = (found[size][job] for size in campaigns.SIZES)
            name = f"{ruleset} {screen[0]}x{screen[1]} {job}: {demo:.1f}, {long:.1f}, {large:.1f}"
            report(name, max(demo, long, large), "ms", FRAME)
        totals = {size: sum(times.values()) for size, times in found.items()}
        report(
            f"{ruleset} {screen[0]}x{screen[1]} all keys, 20,000 entries",
            totals["long"],
            "ms",
            1.1,
            totals["demo"],
        )


def idle(ruleset, paths):
    if ruleset == options.rulesets[0]:
        with Terminal([SHIPBOARD, str(fresh(paths["large"]))], env, (160, 48)) as terminal:
            terminal.first_frame("Help")
            terminal.settle(2)
            before = terminal.cpu_seconds()
            terminal.settle(10)
            report(
                "idle, large, CPU time in each second",
                (terminal.cpu_seconds() - before) * 100,
                "ms",
                5,
            )


def sector():
    from tests.rulesets.swn.large_sector import large_export

    file, save = scratch / "sector.json", scratch / "sector.toml"
    file.write_text(json.dumps(large_export()))
    finish("new", save, "--ruleset", "swn")
    finish("do", save, "ship add Scout patrol-boat")
    charted, importing = fresh(save), f"import {file} star=S0000"
    finish("do", charted, importing)
    blanks = [fresh(save) for _ in range(options.runs + 1)]
    jobs = {"import": lambda: finish("do", blanks.pop(), importing)}
    jobs["plot"] = lambda: finish("do", charted, "plot S1919")
    found = in_turns(jobs)
    for name in jobs:
        report(f"swn {name}, 20x20 sector", found[name][0], "ms", 1, found["bare"][0])


def forecast():
    from tests.benchmarks.forecast import measure

    found = measure()
    ours, theirs = found["forecast_us_per_roll"], found["d20_us_per_roll"]
    report("d20, rolling 2d6+3", theirs, "us")
    report("dmd forecast, each roll with its rules", ours, "us", 0.5, theirs)
    report("the same, with named crew", found["crewed_forecast_us_per_roll"], "us", 0.5, theirs)
    report("dmd forecast, first estimate", found["first_estimate_ms"], "ms", 200)


def phones():
    from tests.benchmarks.phones import measure

    for name, figure in measure().items():
        report(name, figure, "ms", 100 if "pages" in name else FRAME)


compileall.compile_dir(ROOT / "shipboard", quiet=1)
compileall.compile_dir(ROOT / "rulesets", quiet=1)
for part in (start, commands, keys, idle):
    for ruleset in options.rulesets if part.__name__ in options.parts else ():
        part(ruleset, campaigns.build(options.cache, ruleset))
for part in (sector, forecast, phones):
    if part.__name__ in options.parts:
        part()
print(f"{len(misses)} missed" + "".join(f"\n  {name}" for name in misses))
sys.exit(bool(misses))
