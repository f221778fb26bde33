"""Fortune, action and resistance rolls. The dice are stand-ins from Blades in the Dark."""

from collections import Counter
from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import lru_cache

from shipboard.api import (
    Choice,
    Crew,
    Game,
    Number,
    Option,
    Pool,
    Ship,
    Table,
    Throw,
    Tone,
    Topic,
    action,
    or_else,
    sized,
)
from shipboard_witd.ratings import effective_quality, lacks
from shipboard_witd.sheet import Person, Sheet


class Result(StrEnum):
    FAILURE = "failure"
    PARTIAL = "partial"
    SUCCESS = "success"
    CRITICAL = "critical"


def fortune(throw: Throw) -> Result:
    """The highest die. A roll with no dice keeps only one, so it can never be critical."""
    if throw.high == 6:
        return Result.CRITICAL if throw.kept.count(6) > 1 else Result.SUCCESS
    return Result.PARTIAL if throw.high >= 4 else Result.FAILURE


def d6s(*sources: tuple[str, int], loose: bool = False) -> Pool:
    return sized(6, *sources, when_empty=2, loose=loose)


@lru_cache(maxsize=64)
def one_of(*names: str) -> Callable[[Throw], str]:
    """Reads one die on a table with a name for each face. No bonus can push it off the end."""
    return lambda throw: names[throw.high - 1]


def told_apart(names: Sequence[str]) -> list[str]:
    """Numbers the repeats, so that a die read by name still points to one thing."""
    seen = Counter[str]()
    distinct = []
    for name in names:
        seen[name] += 1
        distinct.append(name if seen[name] == 1 else f"{name} #{seen[name]}")
    return distinct


def stress(throw: Throw) -> int:
    return 6 - throw.high


POOL = Number("pool", "How many dice does the character have?", 0, 12, quiet=True)
WHO: Choice[Crew | None] = Choice(
    "who",
    "Who takes the stress?",
    lambda game, ship: [*ship.crew, None],
    default=None,
    show=or_else(Option("none", "Nobody on the list")),
)


def character_pool(table: Table, ship: Ship, leaf: int = 0) -> Pool:
    """Character sheets are kept elsewhere, so the ship's `skill` is only a guess at the pool."""
    if Sheet.of(ship).edge != "leaf-on-the-wind":
        leaf = 0
    rating = table.ask(POOL, default=max(ship.skill, 0), ship=ship)
    return d6s(("crew", rating), ("Leaf on the Wind", leaf), loose=True)


def action_roll(table: Table, ship: Ship, label: str) -> Result:
    """A character's roll that relies on the ship, with all that the ship adds to it."""
    sheet = Sheet.of(ship)
    if sheet.threat:
        table.warn("Relying on {ship} risks {threat}.", ship=ship, threat=sheet.threat)
    if sheet.flaw == "messy":
        table.warn("{ship} is Messy, so expect noise and a mess.", ship=ship)
    return table.roll(label, character_pool(table, ship, leaf=+1), fortune, ship=ship)


def note_afterburners(table: Table, ship: Ship) -> None:
    if Sheet.of(ship).has("afterburners"):
        table.say("Afterburners give {ship} potency.", Tone.DIM, ship=ship)


def _report(table: Table, text: str, ship: Ship, result: Result) -> None:
    table.outcome("result", result)
    tone = {Result.FAILURE: Tone.BAD, Result.PARTIAL: Tone.WARN}.get(result, Tone.GOOD)
    table.say(text, tone, ship=ship, result=result)


@action("act", Topic.CREW, asks=[POOL])
def act(table: Table, ship: Ship) -> None:
    """Make an action roll that relies on the ship (stand-in dice)."""
    _report(table, "An action with {ship}: {result}.", ship, action_roll(table, ship, "action"))


@action("resist", Topic.CREW, asks=[POOL, WHO])
def resist(table: Table, ship: Ship) -> None:
    """Resist the consequence of a roll that used the ship (stand-in dice)."""
    cost = table.roll("stress to resist", character_pool(table, ship, leaf=-1), stress)
    table.outcome("stress", cost)
    if person := table.ask(WHO):
        Person.of(person).stress += cost
    table.say("{who} resists, for {cost} stress.", who=person or "Someone", cost=cost)


def _no_setup(game: Game, ship: Ship) -> str | None:
    sheet = Sheet.of(ship)
    if sheet.edge != "part-of-the-crew":
        return f"{ship.name} is not Part of the Crew."
    return f"{ship.name} has taken this session's setup action." if sheet.setup_used else None


def _roll_quality(table: Table, ship: Ship, label: str) -> Result:
    return table.roll(label, d6s(("quality", effective_quality(table, ship))), fortune)


@action("setup", Topic.CREW, forbidden=_no_setup)
def setup(table: Table, ship: Ship) -> None:
    """Let a ship that is Part of the Crew take its setup action."""
    Sheet.of(ship).setup_used = True
    _report(table, "{ship} sets the crew up: {result}.", ship, _roll_quality(table, ship, "setup"))


@action("autonomous", Topic.CREW, forbidden=lacks("autonomous-system"))
def autonomous(table: Table, ship: Ship) -> None:
    """Test the Autonomous System, which rolls the ship's quality."""
    if not Sheet.of(ship).has("remote-control"):
        table.warn("Without Remote Control, it cannot fly {ship}.", ship=ship)
    result = _roll_quality(table, ship, "Autonomous System")
    _report(table, "The Autonomous System of {ship}: {result}.", ship, result)
