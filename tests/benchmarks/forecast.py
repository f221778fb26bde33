"""How fast a Dark Matter Drifter forecast rolls, beside the `d20` package.

Run it alone with `python -m tests.benchmarks.forecast`.
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from shipboard.engine.forecast import Forecast
from shipboard.engine.trials import see_through
from tests.driver import Campaign

SCENE = (
    "ship add Runner blockade-runner skill=2",
    "ship add Raider pirate-raider skill=2",
    "fight start Runner Raider",
)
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


def _forecast_roll(campaign: Campaign, seed: int) -> float:
    began = process_time()
    forecast = Forecast(campaign.game, runs=400, seed=seed)
    see_through(forecast.steps())
    return (process_time() - began) / forecast.tally.rolls


def _d20_roll(times: int = 5_000) -> float:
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
        campaign = Campaign(Path(folder) / "fight.toml", "dmd")
        campaign.do(*SCENE)
        turns = [(_forecast_roll(campaign, seed), _d20_roll()) for seed in range(9)]
        first = min(_first_estimate(campaign) for _ in range(3))
    ours, theirs = map(min, zip(*turns, strict=True))
    return {
        "forecast_us_per_roll": ours * 1e6,
        "d20_us_per_roll": theirs * 1e6,
        "first_estimate_ms": first * 1e3,
    }


if __name__ == "__main__":
    for name, figure in measure().items():
        print(f"{name:<22}{figure:8.2f}")
