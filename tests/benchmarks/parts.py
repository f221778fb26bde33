"""What is timed, and its target. Each part takes the bench, a ruleset, and its campaigns."""

import json
from collections import defaultdict
from contextlib import ExitStack
from functools import partial
from itertools import zip_longest
from statistics import median
from time import perf_counter

from tests.benchmarks.bench import BARE, SHIPBOARD, SMALL, WIDE
from tests.benchmarks.keys import UNPAUSED, play_jobs

FRAME = 1000 / 60
GROWTH = 1.1


def _allowed(limit, size):
    return round(limit * GROWTH, 2) if size == "large" else limit


def _by_size(bench, name, times, limit):
    """A long journal is also held to the demo's own time."""
    for size in ("new", "demo", "long", "large"):
        bench.compare(f"{name}, {size}", times[size], times["bare"], _allowed(limit, size))
    bench.compare(f"{name}, long beside demo", times["long"], times["demo"], GROWTH)


def start(bench, ruleset, paths):
    saves = {size: bench.fresh(path) for size, path in paths.items()}
    for screen in (SMALL, WIDE):
        jobs = {n: partial(bench.launch, [SHIPBOARD, s], size=screen) for n, s in saves.items()}
        times = bench.in_turns(jobs | {"bare": partial(bench.bare, screen)})
        _by_size(bench, f"{ruleset} {screen[0]}x{screen[1]} first frame", times, 1.4)
    ours, bare = bench.memory([SHIPBOARD, saves["large"]]), bench.memory(BARE)
    bench.report(f"{ruleset} peak memory, large", ours, "MB", 1.5, ours / bare)


def home(bench, ruleset, paths):
    jobs = {"bare": bench.bare, "posting": bench.posting}
    jobs["home"] = partial(bench.launch, [SHIPBOARD], "Choose")
    jobs["large"] = partial(bench.launch, [SHIPBOARD, bench.fresh(paths["large"])])
    times = bench.in_turns(jobs)
    bench.report("bare Textual app, first frame", median(times["bare"]), "ms")
    bench.report("Posting, first frame", median(times["posting"]), "ms")
    bench.compare("home, first frame", times["home"], times["bare"], 1.4)
    bench.compare(f"{ruleset} large, beside Posting", times["large"], times["posting"], 0.5)


def commands(bench, ruleset, paths):
    saves = {size: bench.fresh(path) for size, path in paths.items()}
    jobs = {size: partial(bench.finish, "do", save, "earn 1") for size, save in saves.items()}
    _by_size(bench, f"{ruleset} do", bench.in_turns(jobs | {"bare": bench.bare}), 0.6)
    for name, *args in (("get", "money"), ("show",), ("log", "--last", 50), ("log",)):
        jobs = {size: partial(bench.finish, name, saves[size], *args) for size in ("new", "large")}
        for size, times in bench.in_turns(jobs, 3).items():
            words = " ".join(map(str, [name, *args]))
            bench.report(f"{ruleset} {words}, {size}", median(times), "ms")


def _pace():
    """Milliseconds for a fixed piece of Python. A shared machine's speed can swing twofold."""
    started = perf_counter()
    for _ in range(10):
        {str(number): [number] for number in range(2000)}
    return (perf_counter() - started) * 1000


def _key_times(bench, ruleset, paths, screen):
    """Every turn of every job, by campaign. The dashboards are all open, and take turns."""
    times, players = {size: defaultdict(list) for size in paths}, []
    with ExitStack() as stack:
        for size, path in paths.items():
            save = bench.fresh(path)
            terminal = stack.enter_context(bench.dashboard(save, screen))
            players.append(play_jobs(terminal, ruleset, save, bench.runs, times[size]))
        paces = [_pace() for _ in zip_longest(*players)]
    bench.report(f"{ruleset} {screen[0]}x{screen[1]} the machine's pace", median(paces), "ms")
    return times


def keys(bench, ruleset, paths):
    for screen in (SMALL, WIDE):
        where, turns = (
            f"{ruleset} {screen[0]}x{screen[1]}",
            _key_times(bench, ruleset, paths, screen),
        )
        found = {size: {job: median(t) for job, t in jobs.items()} for size, jobs in turns.items()}
        first = {size: max(t[0] for t in jobs.values()) for size, jobs in turns.items()}
        for job in next(iter(found.values())):
            times = {size: found[size][job] for size in paths}
            listed = ", ".join(f"{time:.1f}" for time in times.values())
            worst = max(times, key=lambda size: times[size] / _allowed(FRAME, size))
            limit = None if job == UNPAUSED else _allowed(FRAME, worst)
            bench.report(f"{where} {job}: {listed}", times[worst], "ms", limit)
        listed = ", ".join(f"{time:.1f}" for time in first.values())
        bench.report(f"{where} slowest first turn of any job: {listed}", max(first.values()), "ms")
        if "long" in found:
            long, demo = (sum(found[size].values()) for size in ("long", "demo"))
            bench.report(f"{where} all keys, long beside demo", long, "ms", GROWTH, long / demo)


def phones(bench, ruleset, paths):
    from tests.benchmarks.phones import measure

    for size in ("new", "large"):
        for name, figure in measure(bench.fresh(paths[size])).items():
            bench.report(f"{ruleset} {name}, {size}", figure, "ms", FRAME if "key" in name else 100)


def idle(bench, ruleset, paths):
    def resting(terminal):
        with terminal:
            terminal.settle(2)
            before = terminal.cpu_seconds()
            terminal.settle(10)
            return (terminal.cpu_seconds() - before) * 100

    bare, ours = bench.opened(BARE), bench.dashboard(bench.fresh(paths["large"]), WIDE)
    bench.report("bare Textual app, idle CPU time in each second", resting(bare), "ms")
    bench.report(f"{ruleset} large, idle CPU time in each second", resting(ours), "ms", 5)


def sector(bench, *_):
    from tests.rulesets.swn.large_sector import large_export

    file, save = bench.scratch / "sector.json", bench.scratch / "sector.toml"
    file.write_text(json.dumps(large_export()))
    bench.finish("new", save, "--ruleset", "swn")
    bench.finish("do", save, "ship add Scout patrol-boat", "ship add Rival patrol-boat")
    charted, importing = bench.fresh(save), f"import {file} star=S0000"
    bench.finish("do", charted, importing)
    jobs = {"import": lambda: bench.finish("do", bench.fresh(save), importing)}
    jobs["plot"] = partial(bench.finish, "do", charted, "plot S1919")
    times = bench.in_turns(jobs | {"bare": bench.bare})
    for name in jobs:
        bench.compare(f"swn {name}, 20x20 sector", times[name], times["bare"], 1)
    keys(bench, "swn", {"sector": charted})


def forecast(bench, *_):
    from tests.benchmarks.forecast import measure

    found = measure()
    d20 = found["d20_us_per_roll"]
    bench.report("d20, rolling 2d6+3", d20, "us")
    for name, key in (("flat skills", "forecast"), ("named crew", "crewed_forecast")):
        ours = found[f"{key}_us_per_roll"]
        bench.report(f"dmd forecast's roll, {name}", ours, "us", 0.5, ours / d20)
    bench.report("dmd forecast, first estimate", found["first_estimate_ms"], "ms", 200)
