"""The frequent jobs on the dashboard, each timed at the key that completes it."""

from collections import defaultdict
from statistics import median
from time import sleep

# A job is the keys that lead up to it, the timed key, and the keys that put things back.
EVERY_GAME = {
    "earn": (["e", "5"], "enter", []),
    "undo": ([], "u", []),
    "nudge": (["\x1b[A"], "+", ["u", "escape"]),
    "next ship": ([], "tab", ["\x1b[Z"]),
    "menu": ([], "space", ["escape"]),
    "command line": ([], ":", ["escape"]),
    "next panel": ([], "v", []),
    "log": ([], "l", ["escape"]),
}
ONE_GAME = {
    "witd": {
        "damage": (["d", "1", "enter", "1111"], "enter", ["u"]),
        "catalogue": ([":", "buy"], "enter", ["escape"]),
    },
    "dmd": {"a week": ([":", "wait 1w"], "enter", ["u"])},
    "swn": {
        "catalogue": ([":", "buy"], "enter", ["escape"]),
        "travel": ([":", "travel local trim=no anyway=yes"], "enter", ["u"]),
    },
    "living-stars": {"an hour": ([":", "wait 1h"], "enter", ["u"])},
    "ftl": {"catalogue": ([":", "fit"], "enter", ["escape"])},
}
READING = {"next ship", "menu", "command line", "next panel", "log", "catalogue"}
_PAST_THE_GUARD = 0.32


def _until_saved(terminal, save):
    """Press Enter through an action's prompts. The slowest press stands for the action."""
    before, times = save.read_bytes(), []
    while save.read_bytes() == before:
        assert len(times) < 30, terminal.text
        sleep(_PAST_THE_GUARD)
        times.append(terminal.press("enter"))
    return max(times)


def _fight(terminal, save, runs, times):
    if "returns to the fight" not in terminal.text:
        terminal.press("c")
        _until_saved(terminal, save)
        terminal.press("c")
    for _ in range(runs):
        times["combat screen"].append(terminal.press("c"))
        times["step"].append(_until_saved(terminal, save))
        terminal.press("u")
        terminal.press("c")


def time_keys(terminal, ruleset, save, runs):
    """Median milliseconds by job. A job that should save is checked to have done so by then."""
    times = defaultdict(list)
    terminal.settle(0.3)
    if "Forecast" in terminal.text:
        terminal.press("c")
    for _ in range(runs):
        for job, (lead, key, back) in (EVERY_GAME | ONE_GAME[ruleset]).items():
            for each in lead:
                terminal.press(each)
            before = save.read_bytes()
            times[job].append(terminal.press(key))
            assert (save.read_bytes() == before) == (job in READING), f"{job}:\n{terminal.text}"
            for each in back:
                terminal.press(each)
    if "Combat" in terminal.text:
        _fight(terminal, save, runs, times)
    return {job: median(found) for job, found in times.items()}
