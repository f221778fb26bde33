"""Skill checks, alone and opposed."""

from typing import NamedTuple

from shipboard.api import (
    Choice,
    Number,
    Option,
    Pool,
    Ship,
    Table,
    Throw,
    YesNo,
    at_least,
    dice,
    total,
)
from shipboard_swn.crew import Hand, Term
from shipboard_swn.sheet import Sheet

SKILL = Number("skill", "What do skill and attribute add?", -20, 20, quiet=True)
AID = Number("aid", "What do a helper's skill and attribute add?", -20, 20, quiet=True)
REROLL = YesNo("reroll", "Use the Expert's reroll?")
_VERDICTS = {"pass": ("hit", "success", "win"), "fail": ("miss", "failure"), "rolled": ()}
RESULT = Choice(
    "result",
    "What is the result?",
    _VERDICTS,
    default="rolled",
    quiet=True,
    show=lambda verdict: Option(verdict, verdict, aliases=_VERDICTS[verdict]),
)
CHECK_ASKS = (SKILL, AID, REROLL)


class Side(NamedTuple):
    """One side of an opposed check. `roller` makes the roll for a ship that must not know of it."""

    ship: Ship
    label: str
    hand: Hand
    terms: tuple[Term, ...] = ()
    roller: Ship | None = None


def face(throw: Throw) -> int:
    """One die as a row of a table, which no nudge can take off the table."""
    return throw.high


def stated(table: Table, ship: Ship, hand: Hand, *, acting: bool = True) -> Hand:
    """The hand after any `skill=`, which is the acting ship's unless it names another."""
    if not (table.given(SKILL) if acting else table.addressed(SKILL, ship)):
        return hand
    skill = table.ask(SKILL, default=hand.bonus, ship=ship)
    return hand if skill == hand.bonus else hand._replace(level=skill, terms=(("skill", skill),))


def neglect(ship: Ship) -> Term:
    return "maintenance", -Sheet.of(ship).skipped


def check_pool(ship: Ship, hand: Hand, *terms: Term, note: str = "") -> Pool:
    return dice(2, 6, *hand.terms, *terms, neglect(ship), note=note)


def overruled(table: Table, passed: bool) -> bool:
    verdict = table.ask(RESULT) if table.given(RESULT) else "rolled"
    return passed if verdict == "rolled" else verdict == "pass"


def unspent(ship: Ship, hand: Hand, talent: str) -> bool:
    """Whether someone still has a class talent that works once in a fight."""
    stance = Sheet.of(ship).stance
    if not (stance and hand.person and getattr(hand.traits, talent)):
        return False
    return f"{talent} {hand.person.name}" not in stance.used


def spends(table: Table, ship: Ship, hand: Hand, talent: str, question: YesNo) -> bool:
    if not (hand.person and unspent(ship, hand, talent)):
        return False
    if used := table.ask(question, ship=ship, station=hand.station, tactic=lambda: True):
        Sheet.of(ship).posture.used[f"{talent} {hand.person.name}"] = 0
    return used


def check(
    table: Table,
    ship: Ship,
    label: str,
    hand: Hand,
    difficulty: int,
    *terms: Term,
    own: bool = True,
) -> bool:
    """Roll against a difficulty. A helper rolls first, and adds 1 by passing.

    Aid and the GM's ruling are for the action's `own` check, not for those that it sets off.
    """
    note, passes = f"needs {difficulty}", at_least(difficulty)
    if own and table.given(AID):
        helper = dice(2, 6, ("helper", table.ask(AID)), note=note)
        terms = (*terms, ("aid", int(table.roll("aid", helper, passes, ship=ship))))
    pool = check_pool(ship, hand, *terms, note=note)
    passed = table.roll(label, pool, passes, ship=ship, station=hand.station)
    if not passed and spends(table, ship, hand, "expert", REROLL):
        passed = table.roll(label, pool, passes, ship=ship, station=hand.station)
    return overruled(table, passed) if own else passed


def _pool(side: Side, note: str = "") -> Pool:
    return check_pool(side.ship, side.hand, *side.terms, note=note)


def _total(table: Table, side: Side) -> int:
    ship = side.roller or side.ship
    return table.roll(side.label, _pool(side), total, ship=ship, station=side.hand.station)


def _reaches(table: Table, side: Side, bar: int) -> bool:
    pool, ship = _pool(side, f"needs {bar}"), side.roller or side.ship
    return table.roll(side.label, pool, at_least(bar), ship=ship, station=side.hand.station)


def opposed(table: Table, actor: Side, other: Side, *, wins_ties: bool) -> bool:
    """Whether the acting side, which rolls first, wins."""
    other = other._replace(hand=stated(table, other.ship, other.hand, acting=False))
    bar = _total(table, actor) + wins_ties
    if unspent(actor.ship, actor.hand, "expert"):
        theirs = _total(table, other)
        won = theirs < bar
        if not won and spends(table, actor.ship, actor.hand, "expert", REROLL):
            won = _reaches(table, actor, theirs + (not wins_ties))
    else:
        won = not _reaches(table, other, bar)
        if won and spends(table, other.ship, other.hand, "expert", REROLL):
            won = not _reaches(table, other, bar)
    return overruled(table, won)
