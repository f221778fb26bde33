"""Free clocks, and the calendar."""

from shipboard.engine.actions import campaign_action
from shipboard.engine.choices import Choice
from shipboard.engine.game import Game
from shipboard.engine.keys import Key
from shipboard.engine.questions import Duration, Name, Number
from shipboard.engine.table import Table
from shipboard.model import limits
from shipboard.model.campaign import Clock, Topic
from shipboard.model.errors import Refusal
from shipboard.model.journal import Tone
from shipboard.model.words import duration, fold

NAME = Name("name", "What is the clock for?")
SIZE = Number("size", "How many segments?", 1, limits.CLOCK_SIZE, default=4)
WHICH: Choice[Clock] = Choice("name", "Which clock?", lambda game, _: game.campaign.clocks)
TICKS = Number("ticks", "How many ticks?", -limits.CLOCK_SIZE, limits.CLOCK_SIZE, default=1)
TIME = Duration("time", "How long?", rest=True)


def _no_clocks(game: Game) -> str | None:
    return None if game.campaign.clocks else "There is no clock. Start one with: clock add"


def _unused(game: Game, name: str) -> str:
    if any(fold(clock.name) == fold(name) for clock in game.campaign.clocks):
        raise Refusal(f"There is already a clock called {name}.")
    return name


@campaign_action("clock add", Topic.CLOCKS, asks=[NAME, SIZE], key=Key.CLOCK)
def add_clock(table: Table) -> None:
    """Start a clock for anything: a fire, the air, a pursuit."""
    name = _unused(table, table.ask(NAME))
    clock = Clock(table.new_id(), name, table.ask(SIZE), hidden=table.secret)
    table.campaign.clocks.append(clock)
    table.say("New clock: {clock}, 0 of {size}.", clock=clock, size=clock.size)


@campaign_action("clock tick", Topic.CLOCKS, asks=[WHICH, TICKS], impossible=_no_clocks)
def tick_clock(table: Table) -> None:
    """Tick a clock, or wind it back with a negative number."""
    clock = table.ask(WHICH)
    clock.ticks = max(0, min(clock.size, clock.ticks + table.ask(TICKS)))
    if clock.ticks == clock.size:
        table.say("{clock} is full.", Tone.WARN, clock=clock)
    else:
        table.say("{clock}: {ticks} of {size}.", clock=clock, ticks=clock.ticks, size=clock.size)


@campaign_action("clock remove", Topic.CLOCKS, asks=[WHICH], impossible=_no_clocks)
def remove_clock(table: Table) -> None:
    """Put a clock away."""
    clock = table.ask(WHICH)
    table.say("{clock} is put away.", clock=clock)
    table.campaign.clocks.remove(clock)


@campaign_action("wait", Topic.CLOCKS, asks=[TIME], key=Key.WAIT)
def wait(table: Table) -> None:
    """Let game time go by, and settle whatever falls due."""
    hours = table.ask(TIME)
    table.say("Time goes by: {time}.", time=duration(hours))
    table.pass_time(hours)
