"""The frequent jobs on the dashboard, each timed at its slowest key."""

# A job that saves is the keys that begin it. Enter then answers its prompts, and `u` undoes it.
ACTIONS = {"earn": ["e", "5"], "nudge": ["up", "+"], "roll": ["o", "2d6"], "an hour": ["w", "1h"]}
OWN_ACTIONS = {
    "witd": {"damage": [":", "damage 1 anyway=yes"]},
    "dmd": {"a week": ["w", "1w"]},
    "swn": {"travel": [":", "travel local trim=no anyway=yes"]},
    "living-stars": {"a day": ["w", "1d"]},
    "ftl": {"damage": [":", "damage 2"]},
}
# A job that only looks is its keys, and those that put things back.
LOOKS = {
    "next ship": (["tab"], ["shift+tab"]),
    "menu": (["space"], ["escape"]),
    "command line": ([":"], ["escape"]),
    "each panel and the map": (["v"] * 6, []),
    "zoom": (["z"], ["z"]),
    "log": (["l"], ["escape"]),
    "help": (["?"], ["escape"]),
}
CATALOGUES = {"witd": "buy", "swn": "buy", "ftl": "fit", "dmd": "fleet join"}
UNPAUSED = "an hour, with no pause"
"""Enter comes sooner than a finger could manage, so nothing has been played ahead."""
_PAST_THE_GUARD = 0.32
_BETWEEN_KEYS = 0.1
"""As for someone who types 120 words a minute."""


def _until_saved(terminal, save, keys=(), pause=_BETWEEN_KEYS):
    """Press the keys, and then Enter through the action's prompts."""
    before = save.read_bytes()
    times = [terminal.press(key, _BETWEEN_KEYS if len(key) == 1 else 0) for key in keys]
    while save.read_bytes() == before:
        assert len(times) < 30, terminal.text
        just_typed = keys and len(times) == len(keys)
        times.append(terminal.press("enter", pause if just_typed else _PAST_THE_GUARD))
    return max(times)


def _fight(terminal, save, runs, times):
    if "returns to the fight" not in terminal.text:
        _until_saved(terminal, save, ["c"])
        terminal.press("c")
    for _ in range(runs):
        yield
        times["combat screen"].append(terminal.press("c"))
        times["step"].append(_until_saved(terminal, save))
        terminal.press("u")
        terminal.press("c")


def play_jobs(terminal, ruleset, save, runs, times):
    """Add each job's milliseconds to `times`, yielding so that other dashboards can take a turn."""
    looks = dict(LOOKS)
    if ruleset in CATALOGUES:
        looks["catalogue"] = [":", CATALOGUES[ruleset], "enter"], ["escape"]
    terminal.settle(1)
    if "Forecast" in terminal.text:
        terminal.press("c")
    for _ in range(runs):
        for job, keys in (ACTIONS | OWN_ACTIONS[ruleset]).items():
            yield
            times[job].append(_until_saved(terminal, save, keys))
            times[f"undo {job}"].append(terminal.press("u", _BETWEEN_KEYS))
            terminal.press("escape")
        yield
        times[UNPAUSED].append(_until_saved(terminal, save, ACTIONS["an hour"], pause=0))
        terminal.press("u")
        for job, (keys, back) in looks.items():
            yield
            times[job].append(max(terminal.press(key) for key in keys))
            for key in back:
                terminal.press(key)
    if "Combat" in terminal.text:
        yield from _fight(terminal, save, runs, times)
