"""Campaigns to time: a new one, the demo, that with a long journal, and a large fleet too."""

import shutil
from itertools import cycle, islice
from random import Random

from shipboard.engine.play import advance, begin
from shipboard.storage.folders import demos
from shipboard.storage.session import Session, create

ENTRIES = 20_000
SHIPS = 50
SIZES = ("new", "demo", "long", "large")
_CHORES = (
    "earn 7 odd jobs",
    "roll 2d6+1",
    "clock tick Chore",
    "note The cook complains about the galley again.",
    "pay 7 supplies",
    "clock tick Chore -1",
    "roll 3d6kh2",
    "undo",
)


class _Unsaved:
    """A history that runs ahead of the disk, so that thousands of actions commit at once."""

    def __init__(self, saved):
        self.saved, self.last, self.made = saved, saved.last, {}

    def get(self, number):
        return self.made.get(number) or self.saved.get(number)


def _play(path, lines):
    save, rng = Session(path).save, Random(1)
    snapshot, history = save.snapshot, _Unsaved(save.journal)
    for line in lines:
        done = advance(begin(line, snapshot, history, prompting=False), snapshot, history, rng)
        snapshot, history.last = done.snapshot, done.entries[-1]
        history.made |= {entry.number: entry for entry in done.entries}
    with save.locked():
        save.settle()
        save.commit(snapshot, list(history.made.values()))


def copy(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    for suffix in (".toml", ".journal.toml"):
        shutil.copy(source.with_suffix(suffix), target.with_suffix(suffix))
    return target


def build(folder, ruleset):
    """The campaigns by size. They are kept in the folder until the demo changes."""
    demo = demos()[ruleset]
    paths = {size: folder / f"{ruleset}-{size}" / "campaign.toml" for size in SIZES}
    built = all(path.exists() for path in paths.values())
    if not built or paths["demo"].read_bytes() != demo.read_bytes():
        for path in paths.values():
            shutil.rmtree(path.parent, ignore_errors=True)
        create(paths["new"], ruleset)
        game = Session(paths["new"]).game
        preset = game.rulebook.main.presets.all(game)[1].slug
        _play(paths["new"], [f"ship add {name} {preset}" for name in ("First", "Second")])
        chores = islice(cycle(_CHORES), ENTRIES)
        _play(
            copy(copy(demo, paths["demo"]), paths["long"]),
            ["clock add Chore 4", *chores, "clock remove Chore"],
        )
        ships = Session(demo).game.ships
        fleet = [
            f'ship copy "{ships[n % len(ships)].name}" "Hull {n}"' for n in range(len(ships), SHIPS)
        ]
        _play(copy(paths["long"], paths["large"]), fleet)
    return paths
