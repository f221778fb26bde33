"""Launches programs side by side, and holds each figure to its target."""

import os
import subprocess
import sys
import tempfile
import time
import venv
from collections import defaultdict
from pathlib import Path
from statistics import median

from tests.benchmarks import campaigns
from tests.benchmarks.terminal import Terminal

SHIPBOARD = str(Path(sys.executable).with_name("shipboard"))
BARE = [sys.executable, Path(__file__).with_name("bare.py")]
SMALL, WIDE = (80, 24), (160, 48)


class Bench:
    def __init__(self, scratch, cache, runs, launches):
        self.scratch, self.cache, self.runs, self.launches = scratch, cache, runs, launches
        self.misses = []
        self.env = {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        self.env |= {"HOME": str(scratch), "SHIPBOARD_HOME": str(scratch)}
        self.env |= {"PYTHONDONTWRITEBYTECODE": ""}

    def compare(self, name, turns, yardstick, limit, unit="ms"):
        """Judge the median of each turn's own ratio: the machine's speed swings between turns."""
        ratio = median(ours / theirs for ours, theirs in zip(turns, yardstick, strict=True))
        self.report(name, median(turns), unit, limit, ratio)

    def report(self, name, value, unit, limit=None, ratio=None):
        """With a `ratio`, the limit applies to that."""
        judged = ratio or value
        verdict = ""
        if limit is not None:
            verdict = f"{judged:5.2f}x of {limit}x" if ratio else f"limit {limit:.3g}"
            if judged > limit:
                verdict += "  MISS"
                self.misses.append(name)
        print(f"{name:<66}{value:9.1f} {unit:<4}{verdict}", flush=True)

    def fresh(self, path):
        """A copy that is already on the disk, or the first action would have to put it there."""
        copy = campaigns.copy(path, Path(tempfile.mkdtemp(dir=self.scratch), "campaign.toml"))
        os.sync()
        return copy

    def opened(self, command, size=SMALL):
        terminal = Terminal(command, self.env, size)
        terminal.first_frame("Help")
        return terminal

    def dashboard(self, save, size):
        return self.opened([SHIPBOARD, save], size)

    def launch(self, command, marker="Help", size=SMALL):
        """Milliseconds to the first frame."""
        with Terminal(command, self.env, size) as terminal:
            return terminal.first_frame(marker)

    def memory(self, command):
        """Peak megabytes, once it has warmed up."""
        with self.opened(command, WIDE) as terminal:
            terminal.settle(1.5)
            return terminal.peak_memory()

    def bare(self, size=SMALL):
        return self.launch(BARE, size=size)

    def posting(self):
        folder = self.cache / "posting"
        if not (folder / "bin/posting").exists():
            venv.create(folder, with_pip=True)
            subprocess.run([folder / "bin/pip", "install", "-q", "posting"], check=True)
        return self.launch([folder / "bin/posting"], "Send")

    def finish(self, *args):
        """Milliseconds until a subcommand exits."""
        started = time.perf_counter()
        command = [SHIPBOARD, *map(str, args)]
        subprocess.run(command, env=self.env, check=True, stdout=subprocess.DEVNULL)
        return (time.perf_counter() - started) * 1000

    def in_turns(self, jobs, runs=None):
        """Each job's figure in each turn. They take turns, so that drift falls on all alike.

        The first turn warms the disk's cache, and is left out.
        """
        results = defaultdict(list)
        for _ in range((runs or self.launches) + 1):
            for name, job in jobs.items():
                results[name].append(job())
        return {name: found[1:] for name, found in results.items()}
