"""How fast a Dark Matter Drifter forecast rolls, beside the `d20` package.

Run it alone with `python -m tests.benchmarks.forecast`.
"""

import subprocess
import sys
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from unittest.mock import patch

from shipboard.engine.forecast import Forecast
from shipboard.engine.forecast_table import FightTable
from shipboard.engine.trials import see_through
from tests.driver import Campaign

SHIPS = ("ship add Runner blockade-runner skill=2", "ship add Raider pirate-raider skill=2")
CREW = (
    "crew add Pilot helm piloting=4",
    "crew add Gunner guns gunnery=2",
    "crew add Loader ordnance gunnery=2",
    "crew add Hacker computers computer=2",
    "crew add Mechanic engineering engineering=2",
)
FIGHT = ("fight start Runner Raider", "goal escape", "goal board ship=Raider")
FIGHTS = 600
FIRST_ESTIMATE = 100
"""Fights, which put the margin within ten points."""

# In a new process, so that no cache is warm: from the key press, imports included, to the panels.
_FROM_COLD = f"""
import sys, time, pathlib
from shipboard.storage.session import Session
game = Session(pathlib.Path(sys.argv[1])).game
began = time.perf_counter()
from shipboard.engine.forecast import Forecast
from shipboard.engine.forecast_report import forecast_panels
forecast = Forecast(game, runs={FIRST_ESTIMATE}, seed=1)
list(forecast.steps())
forecast_panels(forecast)
print(time.perf_counter() - began)
"""


def _play(campaign: Campaign) -> float:
    began = process_time()
    see_through(Forecast(campaign.game, runs=FIGHTS, seed=1).steps())
    return process_time() - began


def _rolls(campaign: Campaign) -> int:
    """Counted in a play of its own, which the seed makes the same as those that are timed."""
    rolls, real = count(), FightTable.roll

    def counted(*args, **keywords):
        next(rolls)
        return real(*args, **keywords)

    with patch.object(FightTable, "roll", counted):
        _play(campaign)
    return next(rolls)


def _d20_roll(times: int = 10_000) -> float:
    import d20

    began = process_time()
    for _ in range(times):
        d20.roll("2d6+3")
    return (process_time() - began) / times


def _first_estimate(campaign: Campaign) -> float:
    command = [sys.executable, "-c", _FROM_COLD, str(campaign.path)]
    return float(subprocess.run(command, capture_output=True, check=True).stdout)


def measure() -> dict[str, float]:
    """The best of several turns each, taken alternately so that both meet the same machine."""
    with TemporaryDirectory() as folder:
        flat, crewed = (Campaign(Path(folder) / f"{name}.toml", "dmd") for name in "ab")
        flat.do(*SHIPS, *FIGHT)
        crewed.do(*SHIPS, *CREW, *FIGHT)
        turns = [(_play(flat), _play(crewed), _d20_roll()) for _ in range(15)]
        with_skill, with_crew, d20_roll = map(min, zip(*turns, strict=True))
        return {
            "forecast_us_per_roll": with_skill / _rolls(flat) * 1e6,
            "crewed_forecast_us_per_roll": with_crew / _rolls(crewed) * 1e6,
            "d20_us_per_roll": d20_roll * 1e6,
            "first_estimate_ms": min(_first_estimate(crewed) for _ in range(3)) * 1e3,
        }


if __name__ == "__main__":
    for name, figure in measure().items():
        print(f"{name:<28}{figure:8.2f}")
