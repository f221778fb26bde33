"""Launching and landing, and the pilot's Save when either is dangerous."""

from enum import StrEnum

from shipboard.api import (
    Choice,
    Game,
    Number,
    Option,
    Ship,
    Table,
    Tone,
    Topic,
    YesNo,
    action,
    at_most,
    dice,
    total,
)
from shipboard_living_stars.catalogs import Atmosphere, Harm
from shipboard_living_stars.craft import craft_of, helm, pilot_score
from shipboard_living_stars.damage import hit_craft
from shipboard_living_stars.sheet import Landing, Sheet


class Launch(StrEnum):
    CLEAR = "clear"
    ATMOSPHERE = "atmosphere"
    DANGEROUS = "dangerous"


class Save(StrEnum):
    ROLL = "roll"
    PASS = "pass"
    FAIL = "fail"


_LAUNCHES = {
    Launch.CLEAR: Option("clear", "Safe", "from orbit, or an airless world"),
    Launch.ATMOSPHERE: Option("atmosphere", "Atmosphere", "dangerous for all but Boats"),
    Launch.DANGEROUS: Option("dangerous", "Dangerous", "Save, or d8 damage"),
}
_LANDINGS = {
    Landing.DOCK: Option("dock", "Safe", "at a dock, with no roll"),
    Landing.GROUND: Option("ground", "Ground", "away from a dock: dangerous for all but Boats"),
    Landing.DANGEROUS: Option("dangerous", "Dangerous", "Save, or d8 damage"),
}

LAUNCH: Choice[Launch] = Choice(
    "launch", "What is the launch like?", Launch, default=Launch.CLEAR, show=_LAUNCHES.__getitem__
)
LANDING: Choice[Landing] = Choice(
    "landing", "And the landing?", Landing, default=Landing.DOCK, show=_LANDINGS.__getitem__
)
ROUGH_LAUNCH = YesNo("dangerous_launch", "Is the launch dangerous?", quiet=True)
ROUGH_LANDING = YesNo("dangerous_landing", "Is the landing dangerous?", quiet=True)
IN_AIR = YesNo("atmosphere", "Does it launch in an atmosphere?", quiet=True)
AT_DOCK = YesNo("dock", "Is there a dock to land at?", default=True, quiet=True)
ROUGH = YesNo("dangerous", "Is it dangerous?", quiet=True)
SAVE: Choice[Save] = Choice("save", "How does the Save go?", Save, default=Save.ROLL, quiet=True)
SCORE = Number("score", "What is the pilot's score?", 1, 20, quiet=True)
TYPE: Choice[Harm] = Choice("type", "What type of damage suits it?", Harm, default=Harm.CRUSH)

SAVE_ASKS = (SAVE, SCORE, TYPE)
LAUNCH_ASKS = (LAUNCH, ROUGH_LAUNCH, IN_AIR)
LANDING_ASKS = (LANDING, ROUGH_LANDING, AT_DOCK, *SAVE_ASKS)


def ask_launch(table: Table, usual: Launch, *, prompting: bool) -> Launch:
    if table.ask(ROUGH_LAUNCH):
        return Launch.DANGEROUS
    if table.given(IN_AIR):
        return Launch.ATMOSPHERE if table.ask(IN_AIR) else Launch.CLEAR
    return table.ask(LAUNCH, default=usual) if prompting or table.given(LAUNCH) else usual


def ask_landing(table: Table, planned: Landing, *, prompting: bool) -> Landing:
    if table.ask(ROUGH_LANDING):
        return Landing.DANGEROUS
    if table.given(AT_DOCK):
        return Landing.DOCK if table.ask(AT_DOCK) else Landing.GROUND
    return table.ask(LANDING, default=planned) if prompting or table.given(LANDING) else planned


def _save_or_suffer(table: Table, ship: Ship, feat: str) -> None:
    """Into the Odd's Save stands in: it fails if a d20 beats the pilot's score."""
    save = table.ask(SAVE)
    passed = save is Save.PASS
    if save is Save.ROLL:
        score = table.ask(SCORE, default=pilot_score(table, ship))
        die = dice(1, 20, note=f"{score} or under (stand-in)")
        passed = table.roll(f"{feat} Save", die, at_most(score), station=helm(ship))
    table.outcome(feat, "clean" if passed else "rough")
    if passed:
        table.say("The pilot brings {ship} through the {feat}.", Tone.GOOD, ship=ship, feat=feat)
    else:
        table.say("The {feat} goes badly for {ship}.", Tone.WARN, ship=ship, feat=feat)
        points = table.roll(f"{feat} damage", dice(1, 8), total, follows=save is Save.ROLL)
        hit_craft(table, ship, points, table.ask(TYPE))


def lift_off(table: Table, ship: Ship, launch: Launch) -> None:
    """A failed Save costs damage, but the craft still departs."""
    air = craft_of(table, ship).atmosphere if launch is Launch.ATMOSPHERE else Atmosphere.SAFE
    if air is Atmosphere.BARRED:
        table.warn("A craft the size of {ship} cannot normally lift off a planet.", ship=ship)
    if launch is Launch.DANGEROUS or air is not Atmosphere.SAFE:
        _save_or_suffer(table, ship, "launch")


def touch_down(table: Table, ship: Ship, landing: Landing) -> None:
    craft, grounded = craft_of(table, ship), landing is Landing.GROUND
    if grounded and craft.atmosphere is Atmosphere.BARRED:
        table.warn("A craft the size of {ship} may never lift off a planet again.", ship=ship)
    if landing is Landing.DANGEROUS or (grounded and craft.needs_dock):
        _save_or_suffer(table, ship, "landing")


def _under_way(game: Game, ship: Ship) -> str | None:
    return f"{ship.name} is in mid-journey." if Sheet.of(ship).journey.under_way else None


@action("launch", Topic.TRAVEL, asks=[LAUNCH], also=[*LAUNCH_ASKS, ROUGH, *SAVE_ASKS])
def launch_craft(table: Table, ship: Ship) -> None:
    """Lift off, with a Save if that is dangerous. It takes no time or frags: `travel` does."""
    rough = table.ask(ROUGH)
    launch = Launch.DANGEROUS if rough else ask_launch(table, Launch.ATMOSPHERE, prompting=True)
    table.say("{ship} lifts off.", ship=ship)
    lift_off(table, ship, launch)


@action("land", Topic.TRAVEL, asks=[LANDING], also=[*LANDING_ASKS, ROUGH], forbidden=_under_way)
def land(table: Table, ship: Ship) -> None:
    """Dock or land, apart from any journey."""
    rough = table.ask(ROUGH)
    landing = Landing.DANGEROUS if rough else ask_landing(table, Landing.GROUND, prompting=True)
    table.say("{ship} docks." if landing is Landing.DOCK else "{ship} sets down.", ship=ship)
    touch_down(table, ship, landing)
