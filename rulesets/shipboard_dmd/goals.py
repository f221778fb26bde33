"""Stating a goal, and surrender."""

from shipboard.api import (
    Key,
    Option,
    Ship,
    Table,
    Text,
    Tone,
    Topic,
    YesNo,
    action,
    not_fighting,
    option_for,
    other_ship,
    put_out,
)
from shipboard_dmd.requirements import TERMS
from shipboard_dmd.sheet import Sheet
from shipboard_dmd.tactics import instinct
from shipboard_dmd.terms import CUSTOM, ESCAPE, GATE_CORE, Goal, Term


def _offer(goal: Goal | None) -> Option:
    return option_for(goal)._replace(detail=TERMS[goal]) if goal else Option("none", "Undecided")


GOAL: Term[Goal | None] = Term("goal", "What is the goal?", [*Goal, None], show=_offer)
AIM = Text("aim", "To do what?", rest=True)
QUARRY = other_ship("target", "Against which enemy?")
REFUSED = YesNo("refused", "Does the enemy refuse the surrender?")
ACCEPT = YesNo("accept", "Does the enemy accept?", default=True, quiet=True)


def declare(table: Table, ship: Ship, goal: Goal | None) -> None:
    sheet = Sheet.of(ship)
    sheet.goal = goal
    aim = sheet.custom_goal if goal is CUSTOM else ""
    table.announce("{ship}'s goal: {goal}.", ship=ship, goal=aim or goal or "undecided")
    if goal is ESCAPE and not sheet.rating(GATE_CORE):
        table.warn("{ship} has no gate core to jump with. To outrun them: goal custom", ship=ship)
    elif goal is ESCAPE and sheet.near_planet:
        table.warn("{ship} is too near a planet to jump. To outrun them: goal custom", ship=ship)


def open_with_goal(table: Table, ship: Ship) -> None:
    """A ship is offered any goal that it had. One that runs itself never starts without."""
    sheet = Sheet.of(ship)
    likely = sheet.goal or instinct(sheet)
    # Only someone who sees the question is offered a goal that they have not stated.
    goal = table.ask(
        GOAL, default=likely if table.prompting else sheet.goal, ship=ship, tactic=lambda: likely
    )
    if goal:
        declare(table, ship, goal)
    else:
        table.say("{ship} has yet to state its goal.", Tone.DIM, ship=ship)


@action("goal", Topic.COMBAT, asks=[GOAL, AIM], also=[QUARRY], key=Key.GOAL)
def set_goal(table: Table, ship: Ship) -> None:
    """State or change a ship's goal. It is tested when the round ends."""
    sheet = Sheet.of(ship)
    goal = table.ask(GOAL, default=sheet.goal or instinct(sheet))
    sheet.custom_goal = table.ask(AIM) if goal is CUSTOM else ""
    sheet.quarry = table.ask(QUARRY).id if table.given(QUARRY) else None
    if sheet.quarry:
        sheet.targets.clear()
    declare(table, ship, goal)


@action("surrender", Topic.COMBAT, asks=[REFUSED], also=[ACCEPT], impossible=not_fighting)
def surrender(table: Table, ship: Ship) -> None:
    """Offer to give up, which hands the enemy its goal."""
    accepted = table.ask(ACCEPT) if table.given(ACCEPT) else not table.ask(REFUSED)
    if not accepted:
        table.announce("{ship} offers to surrender, and is refused.", Tone.BAD, ship=ship)
        return
    table.announce("{ship} surrenders.", Tone.STRONG, ship=ship)
    put_out(table, ship, "surrendered")
    winner = None if table.fighting else table.ship(table.fight.winner)
    if winner and (goal := Sheet.of(winner).goal):
        table.announce("{ship} has its goal: {goal}.", ship=winner, goal=goal)
