"""Losing HP, and what happens at zero."""

from shipboard.api import (
    Game,
    Key,
    Number,
    Ship,
    Table,
    Tone,
    Topic,
    action,
    count,
    dice,
    put_out,
    total,
)
from shipboard_swn.catalogs import Size
from shipboard_swn.checks import REROLL, SKILL, check, stated
from shipboard_swn.crew import hand_for
from shipboard_swn.ratings import armor, lifeboats, max_hp, size_of
from shipboard_swn.sheet import Fate, Sheet
from shipboard_swn.systems import SYSTEM, choose, destroy_all, knock_out, standing

AMOUNT = Number("amount", "How much damage?", 0, 100_000)
AP = Number("ap", "At what AP? Leave it out to ignore Armor.", 0, 1000, quiet=True)


def stopping(game: Game, ship: Ship, ap: int) -> int:
    """The Armor that counts against a weapon. An Overlay takes 5 off its AP, down to 0."""
    if ap and Sheet.of(ship).has("hardened-polyceramic-overlay"):
        ap = max(0, ap - 5)
    return max(0, armor(game, ship) - ap)


def lose_hp(table: Table, ship: Ship, amount: int) -> None:
    """A Star Captain's temporary HP go first."""
    sheet, stance = Sheet.of(ship), Sheet.of(ship).posture
    cushion = min(amount, stance.temporary_hp)
    stance.temporary_hp -= cushion
    sheet.hp = max(0, sheet.hp - amount + cushion)
    table.announce("{ship} takes {n} damage.", Tone.BAD, ship=ship, n=amount)
    table.say("It has {hp} of {most} HP.", Tone.DIM, hp=sheet.hp, most=max_hp(table, ship))
    if not sheet.hp and sheet.fate is Fate.NONE:
        _founder(table, ship)


def _founder(table: Table, ship: Ship) -> None:
    sheet = Sheet.of(ship)
    sheet.fate = Fate.DESTROYED
    if size_of(table, ship) is Size.FIGHTER:
        table.announce("{ship} is destroyed, with everyone aboard.", Tone.ALARM, ship=ship)
    else:
        engineer = stated(table, ship, hand_for(ship, "fix"), acting=ship is table.subject)
        saved = check(table, ship, "save the ship", engineer, 10, own=False)
        minutes = table.roll("minutes left", dice(2, 6), total, ship=ship, follows=True)
        time = count(max(1, minutes), "minute")
        if saved:
            sheet.fate = Fate.HULK
            text = "With {time} to spare, {ship} is kept from exploding. It is a hulk."
        else:
            text = "{ship} is out of action, and explodes in {time}."
        table.announce(text, Tone.ALARM, ship=ship, time=time)
        if not saved and (boats := lifeboats(table, ship)):
            table.say("It has {boats}, of 20 seats each.", boats=count(boats, "lifeboat"))
    destroy_all(table, ship)
    sheet.crises, sheet.jobs, sheet.locks, sheet.heading = [], [], {}, ""
    if table.in_fight(ship):
        put_out(table, ship, sheet.fate.value)


@action("damage", Topic.HULL, asks=[AMOUNT], also=[AP, SKILL, REROLL], key=Key.DAMAGE)
def take_damage(table: Table, ship: Ship) -> None:
    """Take HP off the hull. Give ap= for damage that Armor can stop."""
    amount = table.ask(AMOUNT)
    stopped = stopping(table, ship, table.ask(AP)) if table.given(AP) else 0
    lose_hp(table, ship, max(0, amount - stopped))


@action(
    "disable",
    Topic.HULL,
    asks=[SYSTEM],
    impossible=lambda game, ship: None if standing(game, ship) else "Nothing is left to disable.",
)
def disable(table: Table, ship: Ship) -> None:
    """Knock out a system, as an aimed hit does. A second time destroys it."""
    knock_out(table, ship, choose(table, ship, standing(table, ship)))
