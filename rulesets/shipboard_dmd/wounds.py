"""What a hit does to the people aboard."""

from enum import StrEnum
from functools import cache

from shipboard.api import (
    Crew,
    Game,
    Number,
    Pool,
    Ship,
    Table,
    Throw,
    Tone,
    at_least,
    count,
    dice,
    total,
)
from shipboard_dmd.catalogs import STATIONS
from shipboard_dmd.locations import D6, face
from shipboard_dmd.sheet import OUT_AT, Fate, Person
from shipboard_dmd.terms import BREACHED, BRIDGE, DAMAGED, Area, State

HOLD_ON = 12


class Body(StrEnum):
    HEAD = "head"
    TORSO = "torso"
    ARM = "arm"
    LEG = "leg"


IMPACT = Number("impact", "What is the hit's Impact?", 1, 6, default=4)
LUCK = Number("luck", "Spend how much Luck?", default=0)


def body_part(throw: Throw) -> Body:
    faces = (Body.LEG, Body.LEG, Body.ARM, Body.TORSO, Body.TORSO, Body.HEAD)
    return faces[face(throw) - 1]


def people_at(game: Game, ship: Ship, area: Area) -> list[Crew]:
    """Those who are out of the fight still lie where they fell."""
    posts = [slug for slug, post in STATIONS.entries(game).items() if post.place is area]
    return [one for one in ship.crew if one.station in posts and Person.of(one).aboard]


def check_crew(
    table: Table, ship: Ship, hits: list[tuple[Area, State | None]], impact: int | None
) -> bool:
    """Play out breaches, destroyed components and bridge hits. True if anybody was there."""
    reached = False
    for area, state in hits:
        if state is DAMAGED:
            continue
        for one in people_at(table, ship, area):
            reached = True
            if state is BREACHED:
                _hold_on(table, ship, one)
                continue
            amount = impact = impact or table.ask(IMPACT)
            if area is not BRIDGE:
                blast = dice(1, 6, ("Impact", impact))
                label = f"damage to {one.name}"
                amount = table.roll(label, blast, total, ship=ship, station=one.station)
            wound(table, ship, one, amount)
    return reached


@cache
def _grip(athletics: int) -> Pool:
    return dice(1, 20, ("Athletics", athletics), note=f"needs {HOLD_ON}")


def _hold_on(table: Table, ship: Ship, one: Crew) -> None:
    person, label = Person.of(one), f"{one.name} holds on"
    if table.roll(
        label, _grip(person.athletics), at_least(HOLD_ON), ship=ship, station=one.station
    ):
        table.say("{who} holds on as {ship} vents.", Tone.GOOD, who=one, ship=ship)
    else:
        person.fate, person.hours_left = Fate.LOST, None
        table.say("{who} is pulled from {ship} into vacuum.", Tone.ALARM, who=one, ship=ship)


def _after_luck(table: Table, ship: Ship, one: Crew, amount: int) -> int:
    person = Person.of(one)
    most = min(person.luck, amount)
    needed = max(0, person.damage + amount - OUT_AT + 1)
    spent = most and table.ask(
        LUCK,
        among=range(most + 1),
        prompt=f"{one.name} faces {amount} damage, on top of {person.damage}. Spend how much Luck?",
        ship=ship,
        station=one.station,
        tactic=lambda: needed if needed <= most else 0,
    )
    if spent:
        person.luck -= spent
        table.say("{who} of {ship} spends {n} Luck.", who=one, ship=ship, n=spent)
    return amount - spent


def wound(table: Table, ship: Ship, one: Crew, amount: int, body: Body | None = None) -> None:
    person, label = Person.of(one), f"where {one.name} is hit"
    body = body or table.roll(label, D6, body_part, ship=ship, station=one.station)
    amount = _after_luck(table, ship, one, amount)
    if amount <= 0:
        return
    before = getattr(person.wounds, body)
    setattr(person.wounds, body, before + amount)
    person.damage += amount
    text = "{who} of {ship} takes {n} to the {body}" + ("." if person.able else ", and is out.")
    table.say(text, Tone.BAD, who=one, ship=ship, n=amount, body=body)
    if before + amount < OUT_AT:
        return
    if body is Body.HEAD:
        die(table, ship, one)
    elif body is Body.TORSO and person.hours_left is None:
        label = f"hours left to {one.name}"
        hours = person.hours_left = table.roll(label, dice(1, 4), face, ship=ship, follows=True)
        text = "{who} dies in {time} unless stabilised."
        table.say(text, Tone.ALARM, who=one, time=count(hours, "hour"))
    elif body is not Body.TORSO and before < OUT_AT:
        person.limbs_lost.append(body.value)
        table.say("{who} loses the {body}.", Tone.ALARM, who=one, body=body)


def die(table: Table, ship: Ship, one: Crew) -> None:
    person = Person.of(one)
    person.fate, person.hours_left = Fate.DEAD, None
    table.say("{who} of {ship} dies.", Tone.ALARM, who=one, ship=ship)
