"""What fittings let a ship do, where no other chapter covers it."""

from collections.abc import Callable

from shipboard.api import (
    Game,
    Measure,
    Name,
    Number,
    Ship,
    Table,
    Tone,
    Topic,
    YesNo,
    action,
    at_least,
    count,
    dice,
)
from shipboard_swn.catalogs import FITTINGS, Size
from shipboard_swn.checks import CHECK_ASKS, check, stated
from shipboard_swn.crew import hand_for, on_duty
from shipboard_swn.holds import load, take, tons_of
from shipboard_swn.ratings import size_of
from shipboard_swn.sensors import TARGET, alone, ask_other, locked
from shipboard_swn.sheet import DAY, Sheet
from shipboard_swn.systems import guns
from shipboard_swn.words import credits

ORE = "Raw materials"
BOT_PRICE = 1000

DAYS = Number("days", "For how many days?", 1, 3650, default=1)
BOTS = Number("count", "How many bots, at 1,000 credits each?", 1, 10_000, default=1)
HARDNESS = Number("difficulty", "How hard is the problem?", 1, 20, default=8)
SEARCHER = Number("skill", "What do the searchers' Wis and Notice add?", -20, 20, default=1)
THOROUGH = YesNo("week", "Do they take a week over it?")
WATER = YesNo("submerge", "Go under water?", quiet=True)
RABBLE = YesNo("rabble", "Are the boarders poorly equipped?", quiet=True)
VEHICLE = Name("name", "Which vehicle?")
TONS = Measure("tons", "How many tons is it?", 0.01, 1_000_000, default=10)


def _lacks(fitting: str, staff: int = 0) -> Callable[[Game, Ship], str | None]:
    """The test for an action that needs a working fitting, and people to run it."""

    def reason(game: Game, ship: Ship) -> str | None:
        name = FITTINGS.get(game, fitting).name
        if not Sheet.of(ship).has(fitting):
            return f"{ship.name} has no working {name}."
        return f"{name} needs {staff} crew." if on_duty(ship) < staff else None

    return reason


@action("research", Topic.YARD, asks=[HARDNESS], also=CHECK_ASKS, forbidden=_lacks("advanced-lab"))
def research(table: Table, ship: Ship) -> None:
    """Make a check in the Advanced lab. Give `skill=` for the researcher's own."""
    difficulty, hand = table.ask(HARDNESS), stated(table, ship, hand_for(ship, "program"))
    lab = "lab", size_of(table, ship).rank * bool(Sheet.of(ship).has("advanced-lab"))
    passed = check(table, ship, "research", hand, difficulty, lab)
    table.say("The lab of {ship} finds " + ("an answer." if passed else "nothing."), ship=ship)


@action("search", Topic.YARD, asks=[SEARCHER, THOROUGH], forbidden=_lacks("smugglers-hold"))
def search(table: Table, ship: Ship) -> None:
    """Let inspectors look for the Smuggler's hold. Routine customs never find it."""
    skill, difficulty = table.ask(SEARCHER), 7 if table.ask(THOROUGH) else 10
    pool = dice(2, 6, ("Notice", skill), note=f"needs {difficulty}")
    found = table.roll("inspection", pool, at_least(difficulty))
    text = "The hidden hold of {ship} " + ("is found." if found else "stays hidden.")
    table.say(text, Tone.BAD if found else Tone.GOOD, ship=ship)


@action("mine", Topic.YARD, asks=[DAYS], forbidden=_lacks("mobile-extractor", 5))
def mine(table: Table, ship: Ship) -> None:
    """Run the Mobile extractors: each yields a ton a day, with five crew."""
    days = table.ask(DAYS)
    tons = days * max(1, min(Sheet.of(ship).has("mobile-extractor"), on_duty(ship) // 5))
    load(table, ship, ORE, tons)
    table.say("It is worth about {worth}.", worth=credits(500 * tons))
    table.pass_time(days * DAY)


@action("manufacture", Topic.YARD, asks=[DAYS], forbidden=_lacks("mobile-factory", 100))
def manufacture(table: Table, ship: Ship) -> None:
    """Run the Mobile factory: two tons of raw materials a day become 10,000 credits of goods."""
    days = table.ask(DAYS)
    if (stock := tons_of(ship, ORE)) < 2 * days:
        table.forbid(f"That needs {2 * days} tons of {ORE}, and there are {stock:g}.")
    take(ship, ORE, 2 * days)
    table.say("{ship} makes goods worth {worth}.", ship=ship, worth=credits(10_000 * days))
    table.pass_time(days * DAY)


@action("bots", Topic.YARD, asks=[BOTS], forbidden=_lacks("automation-support"))
def buy_bots(table: Table, ship: Ship) -> None:
    """Buy bots to serve as crew, with skill 0 and no wages or stores."""
    bots = table.ask(BOTS)
    Sheet.of(ship).bots += bots
    table.say("{ship} takes on {bots}.", ship=ship, bots=count(bots, "bot"))
    table.pay(bots * BOT_PRICE, "bots", ship=ship)


@action("stow", Topic.YARD, asks=[VEHICLE, TONS])
def stow_vehicle(table: Table, ship: Ship) -> None:
    """Load a vehicle. With Vehicle transport fittings it takes half its tonnage."""
    share = 0.5 if Sheet.of(ship).has("vehicle-transport-fittings") else 1
    load(table, ship, table.ask(VEHICLE), share * table.ask(TONS))


@action("land", Topic.TRAVEL, asks=[WATER])
def land(table: Table, ship: Ship) -> None:
    """Set down on a world, if the ship is built for it."""
    sheet, diving = Sheet.of(ship), table.ask(WATER)
    flies = not diving and sheet.has("atmospheric-configuration")
    if (
        not (flies or sheet.has("amphibious-operation"))
        or size_of(table, ship).rank > Size.FRIGATE.rank
    ):
        boats = " Send a lighter or a pod." * bool(
            sheet.has("cargo-lighter") or sheet.has("drop-pod")
        )
        table.forbid(f"{ship.name} is not built to {'submerge' if diving else 'land'}.{boats}")
    table.say("{ship} submerges." if diving else "{ship} lands.", ship=ship)


@action("board", Topic.COMBAT, asks=[TARGET], also=[RABBLE], impossible=alone)
def board(table: Table, ship: Ship) -> None:
    """Send boarders: through tubes if its drive is out, or freely if drive and guns are gone."""
    other = ask_other(table, ship, table.foes(ship) if table.fighting else locked(table, ship))
    theirs = Sheet.of(other)
    armed = any(gun.part and gun.part.working for gun in guns(table, other))
    if theirs.drive > 0:
        table.forbid(f"The drive of {other.name} still works.")
    elif (armed or not theirs.drive) and not Sheet.of(ship).has("boarding-tubes"):
        table.forbid(f"Without Boarding tubes, {other.name} must lose its drive and its guns.")
    text = "Boarders from {ship} get into {other}."
    if theirs.has("boarding-countermeasures"):
        pool = dice(1, 6, note="reach the bridge on 1")
        if table.ask(RABBLE):
            text = "The countermeasures of {other} keep out the boarders from {ship}."
        elif table.roll("countermeasures", pool, at_least(2), ship=other):
            text += " Its countermeasures keep them from the bridge."
        else:
            text += " They threaten the bridge."
    table.announce(text, Tone.STRONG, ship=ship, other=other)
