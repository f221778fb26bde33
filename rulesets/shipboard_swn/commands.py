"""A command for each combat action, and for the plans that a ship follows by itself."""

from typing import Any

from shipboard.api import Action, Choice, Game, Key, Question, Ship, Table, Topic, action, no_fight
from shipboard_swn.catalogs import ORDERS
from shipboard_swn.combat import DEED, DEPARTMENT, ORDER, WEAPON, WHO
from shipboard_swn.crises import WHICH, ask_crisis, end_crisis, no_crisis
from shipboard_swn.sensors import TARGET, alone
from shipboard_swn.sheet import Goal, Sheet
from shipboard_swn.systems import SYSTEM

GOAL: Choice[Goal] = Choice("goal", "What is the ship trying to do?", Goal)
SYNONYMS = {
    "jump": "drill",
    "spike drill": "drill",
    "detect": "lock",
    "pursuit": "chase",
    "maintenance": "maintain",
    "jury rig": "jury-rig",
    "pay wages": "wages",
    "end turn": "skip",
}
"""Each combat command adds the book's name for its action."""


def _command(verb: str, slug: str, summary: str, *asks: Question[Any], **options: Any) -> Action:
    def rule(table: Table, ship: Ship) -> None:
        from shipboard_swn.fight.steps import give

        give(table, ship, ORDERS.get(table, slug))

    rule.__doc__ = summary
    SYNONYMS[slug.replace("-", " ")] = verb
    return action(verb, Topic.COMBAT, asks=asks, **{"impossible": no_fight, **options})(rule)


fire = _command(
    "fire",
    "fire-one-weapon",
    "Fire One Weapon, for 2 CP in a fight. `aim=SYSTEM` adds Target Systems.",
    WEAPON,
    TARGET,
    impossible=alone,
)
fire_all = _command("fire all", "fire-all-guns", "Fire All Guns: 3 CP.", TARGET, impossible=alone)
aim = _command("target systems", "target-systems", "Target Systems: 1 CP to aim the next shot.")
escape = _command("escape", "escape-combat", "Escape Combat: 4 CP to pull away from every enemy.")
evade = _command("evade", "evasive-maneuvers", "Evasive Maneuvers: 2 CP to add Pilot to AC.")
pursue = _command(
    "pursue",
    "pursue-target",
    "Pursue Target: 3 CP to take back 1 Escape.",
    TARGET,
    impossible=lambda game, _: None if game.fighting else "No fight is on. To catch a ship: chase",
)
boost = _command("boost", "boost-engines", "Boost Engines: 2 CP for Speed +2.")
patch = _command("damage control", "damage-control", "Damage Control: 3 CP to win back HP.")
mend = _command(
    "emergency repairs", "emergency-repairs", "Emergency Repairs: 3 CP to restore a system.", SYSTEM
)
crash = _command("crash systems", "crash-systems", "Crash Systems: 2 CP to cut a foe's CP.", TARGET)
ecm = _command("defeat ecm", "defeat-ecm", "Defeat ECM: 2 CP for a bonus to hit a foe.", TARGET)
ghost = _command("sensor ghost", "sensor-ghost", "Sensor Ghost: 2 CP to add Program to AC.")
sacrifice = _command("into the fire", "into-the-fire", "Into the Fire: Crew Lost for Lead + 1 CP.")
support = _command(
    "support", "support-department", "Support Department: one action costs 2 less.", DEPARTMENT
)
excel = _command(
    "above and beyond", "above-and-beyond", "Above and Beyond: risk 1 CP for more.", WHO
)
duty = _command("do your duty", "do-your-duty", "Do Your Duty: gain 1 CP.", WHO, DEED)
deal = _command(
    "crisis fix",
    "deal-with-a-crisis",
    "Deal With a Crisis: a check against 10. `use=aid` helps another's instead.",
    WHICH,
    key=Key.FIX,
    impossible=None,
)


@action("order", Topic.COMBAT, asks=[ORDER])
def give_order(table: Table, ship: Ship) -> None:
    """Take any combat action by its name, or `end` the turn."""
    from shipboard_swn.fight.steps import end_own_turn, give

    if order := table.ask(ORDER):
        give(table, ship, order)
    else:
        end_own_turn(table, ship)


def _no_foxer(game: Game, ship: Ship) -> str | None:
    from shipboard_swn.fight.steps import no_foxer

    return no_foxer(game, ship)


@action("foxer", Topic.COMBAT, impossible=no_fight, forbidden=_no_foxer)
def foxer(table: Table, ship: Ship) -> None:
    """Launch a Foxer Drone, for AC +2 until the ship's next turn. It costs no CP."""
    from shipboard_swn.fight.steps import launch_foxer

    launch_foxer(table, ship)


def _no_rally(game: Game, ship: Ship) -> str | None:
    from shipboard_swn.fight.departments import star_captain

    if star_captain(ship) < 2:
        return f"{ship.name} has no Star Captain of level 2 in command."
    return "That works once a fight." if "rally" in Sheet.of(ship).posture.used else None


@action("rally", Topic.COMBAT, asks=[WHICH], impossible=no_crisis, forbidden=_no_rally)
def rally(table: Table, ship: Ship) -> None:
    """Once a fight, a Star Captain of level 2 ends a crisis with no roll."""
    Sheet.of(ship).posture.used["rally"] = 0
    end_crisis(table, ship, ask_crisis(table, ship))


@action("goal", Topic.COMBAT, asks=[GOAL], also=[TARGET], key=Key.GOAL)
def set_goal(table: Table, ship: Ship) -> None:
    """Say whether a ship's suggested turns fight, aim to disable a drive, or escape.

    `target=` names the enemy that it goes for first.
    """
    sheet = Sheet.of(ship)
    sheet.goal = table.ask(GOAL, default=sheet.goal)
    if table.given(TARGET):
        sheet.target = table.ask(TARGET).id
    table.say("{ship} means to {goal}.", ship=ship, goal=sheet.goal)
