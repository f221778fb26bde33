"""Kills a real `shipboard do` in mid-stream, again and again, and checks what it leaves."""

import shutil
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from shipboard.engine.changes import apply
from shipboard.storage.session import Session

# Each prints one line and makes one entry, so the lines read are the actions shown as done.
STREAM = b"earn 15\nset skill 3\nundo\nredo\nnote Quiet\nset skill 1\n"


def kill_repeatedly(example, folder, rng, times):
    """Count where the kills fell."""
    path = Path(folder, example.name)
    for suffix in (".toml", ".journal.toml"):
        shutil.copy(example.with_suffix(suffix), path.with_suffix(suffix))
    return Counter(_kill(path, rng.uniform(0, 0.02)) for _ in range(times))


def _kill(path, delay):
    before = Session(path)
    command = [sys.executable, "-m", "shipboard", "do", path, "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as program:
        program.stdin.write(STREAM * 30)
        program.stdin.flush()
        assert program.stdout.readline()
        time.sleep(delay)
        program.kill()
        shown = 1 + program.stdout.read().count(b"\n")
    after = Session(path)
    first, last = before.history.last.number, after.history.last.number
    assert last - first in (shown, shown + 1), f"{shown} actions were shown as done in {path}"
    assert not after.save.edited
    document = before.save.snapshot.document
    for number in range(first + 1, last + 1):
        document = apply(document, after.history.get(number).changes)
    assert document == after.save.snapshot.document
    if after.save.journal.tail()[1].strip():
        return "between the journal and the rename"
    return "saved but not yet shown" if last - first > shown else "before the journal"
