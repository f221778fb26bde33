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
        "begin a fight": (["c"], "enter", []),
        "step": (["3"], "enter", ["u", "u"]),
    },
}
SAVING = {"earn", "undo", "nudge", "damage", "begin a fight", "step"}


def time_keys(terminal, ruleset, save, runs):
    """Median milliseconds by job. A job that should save is checked to have done so by then."""
    times = defaultdict(list)
    terminal.settle(0.3)
    if "Round " in terminal.text:
        terminal.press("c")
    for _ in range(runs):
        for job, (lead, key, back) in (EVERY_GAME | ONE_GAME.get(ruleset, {})).items():
            for each in lead:
                terminal.press(each)
            if job == "step":
                sleep(0.35)
            before = save.read_bytes()
            times[job].append(terminal.press(key))
            assert (save.read_bytes() != before) == (job in SAVING), f"{job}:\n{terminal.text}"
            for each in back:
                terminal.press(each)
    return {job: median(found) for job, found in times.items()}
