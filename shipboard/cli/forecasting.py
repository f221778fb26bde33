"""`shipboard forecast`."""

from __future__ import annotations

import gc
import sys
from math import inf
from typing import TYPE_CHECKING

import click

from shipboard.cli.opening import open_session
from shipboard.cli.output import show

if TYPE_CHECKING:
    from shipboard.engine.forecast import Forecast

_NOTCHES = 1_000
PATIENCE = 4.0
"""Seconds after which a forecast stops, unless it was asked for a set number or a repeat."""


@click.command()
@click.argument("save")
@click.argument("ships", metavar="[SHIP...]", nargs=-1)
@click.option(
    "--runs",
    type=int,
    metavar="N",
    help="How many fights to play.  [default: 2000, or with no --seed as many as fit in 4 seconds]",
)
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same forecast.")
@click.option("--goals", is_flag=True, help="Compare the goals open to the crew's ship.")
@click.option("--goals-of", metavar="SHIP", help="Compare the goals open to another ship.")
@click.option(
    "--suppose",
    multiple=True,
    metavar="COMMAND",
    help="Play a table command first, without saving it. Can be given several times.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def forecast(
    save: str,
    ships: tuple[str, ...],
    runs: int | None,
    seed: int | None,
    goals: bool,
    goals_of: str | None,
    suppose: tuple[str, ...],
    as_json: bool,
) -> None:
    """Play the fight to its end many times, and change nothing.

    Name ships, as for fight start, to weigh an encounter instead of the present fight.
    """
    from shipboard.engine.forecast import RUNS, Forecast
    from shipboard.engine.supposing import supposing
    from shipboard.model.words import quote

    session = open_session(save)
    game = supposing(session.save.snapshot, session.history, suppose, seed)
    encounter = " ".join(map(quote, ships))
    outlook = Forecast(game, runs=RUNS if runs is None else runs, seed=seed, encounter=encounter)
    if goals or goals_of:
        outlook.compare_goals(game.ship_named(goals_of) if goals_of else None)
    _play(outlook, PATIENCE if runs is None and seed is None else inf)
    (_print_json if as_json else _print_panels)(outlook)


def _play(outlook: Forecast, seconds: float) -> None:
    from shipboard.engine.trials import work_on

    # Collection is paused for a quick start, but a million fights could leave real garbage.
    gc.freeze()
    gc.enable()
    steps, hidden = outlook.steps(seconds), not sys.stderr.isatty()
    with click.progressbar(
        length=_NOTCHES, label="Forecast", file=sys.stderr, hidden=hidden
    ) as bar:
        while work_on(steps, 0.1):
            bar.update(int(outlook.progress * _NOTCHES) - bar.pos)
        bar.update(_NOTCHES - bar.pos)


def _print_json(outlook: Forecast) -> None:
    import json

    from shipboard.engine.forecast_report import forecast_values

    show(json.dumps(forecast_values(outlook), indent=2).split("\n"))


def _print_panels(outlook: Forecast) -> None:
    from shipboard.cli.report import in_rows, print_lines, screen_width
    from shipboard.engine.forecast_report import forecast_panels

    chances, details = forecast_panels(outlook, bars=10)
    width = min(screen_width(), 100)
    print_lines(in_rows(chances, 1, width, roomy=True) + in_rows(details, 2, width))
    if outlook.planner and not outlook.goals:
        show([f"{outlook.planner.name} has no goals to compare in this game."])


COMMANDS = (forecast,)
