"""Ways to interfere with a campaign's files, and to judge what is left."""

import shutil
import sys
import tomllib
from contextlib import contextmanager

from shipboard.engine.changes import apply
from shipboard.storage.session import Session

CALLS = {"open", "write", "flush", "fsync", "replace", "truncate", "chmod", "unlink", "mkdir"}


@contextmanager
def at_each_write(act, calls=CALLS):
    """Call `act` before every call that may change a file, however the code comes to make it."""

    def watch(frame, event, function):
        if event == "c_call" and function.__name__ in calls:
            owner = getattr(function, "__self__", None)
            if not isinstance(owner, str | bytes):
                act(function.__name__)

    sys.setprofile(watch)
    try:
        yield
    finally:
        sys.setprofile(None)


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def kills_during(path, play):
    """The campaign as a kill would leave it, at each different moment of `play`."""
    moments = []

    def look(_):
        if (now := contents(path.parent)) not in moments:
            moments.append(now)

    with at_each_write(look):
        play()
    look(None)
    for number, files in enumerate(moments):
        folder = path.parent / f"killed{number}"
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        yield folder / path.name
        shutil.rmtree(folder, ignore_errors=True)


def journal_of(path):
    return path.with_suffix(".journal.toml")


def backups_of(path):
    return path.with_suffix(".backups")


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_bytes(text.replace(old, new, 1).encode())


def document(path):
    return Session(path).save.snapshot.document


def assert_journal_agrees(path, start, since=0):
    """The journal is valid TOML with no gap, and its changes lead from `start` to the campaign."""
    session = Session(path)
    entries = tomllib.loads(journal_of(path).read_text(encoding="utf-8"))["entry"]
    assert [entry["number"] for entry in entries] == list(range(1, session.history.last.number + 1))
    for entry in entries[since:]:
        start = apply(start, session.history.get(entry["number"]).changes)
    assert start == session.save.snapshot.document
