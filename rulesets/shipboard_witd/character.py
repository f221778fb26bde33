"""Living with the ship's past: grudges, its former owner, its flaw and its edge."""

from enum import StrEnum

from shipboard.api import (
    Choice,
    Game,
    Name,
    Number,
    Ship,
    Table,
    Tone,
    Topic,
    action,
    campaign_action,
    fold,
)
from shipboard_witd.catalogs import EDGES, FLAWS, RELATIONS
from shipboard_witd.sheet import Setting, Sheet

SOME_OWNER = "the old owners"
SOME_CREDITOR = "the creditor"


class Keeper(StrEnum):
    ASHORE = "ashore"
    ABOARD = "aboard"
    GONE = "gone"


FACTION = Name("faction", "Which faction?")
GRUDGES = Number("grudges", "How many more? A negative number clears them.", -100, 100, default=1)
KEEPER: Choice[Keeper] = Choice("keeper", "Where is the one person it obeys?", Keeper)
EDGE = Choice("edge", "Exchange it for which edge?", lambda game, _: EDGES.all(game), rest=True)


def add_grudges(table: Table, faction: str, number: int) -> None:
    """The crew learn of a secret change at that faction's next open one."""
    grudges, believed = Setting.of(table).grudges, Setting.of(table).known_grudges
    faction = next((known for known in grudges if fold(known) == fold(faction)), faction)
    before = grudges.get(faction, 0)
    grudges[faction] = max(0, before + number)
    if table.secret:
        believed.setdefault(faction, before)
    else:
        believed.pop(faction, None)
    tone = Tone.WARN if number > 0 else Tone.GOOD
    text = "Grudges with {faction}: {old} → {new}."
    table.say(text, tone, faction=faction, old=before, new=grudges[faction])


@campaign_action("grudge", Topic.CREW, asks=[FACTION, GRUDGES])
def grudge(table: Table) -> None:
    """Gain or clear grudges with a faction.

    The players see a secret change only after the next open one, which can be of 0.
    """
    faction = table.ask(FACTION, among=list(Setting.of(table).grudges))
    add_grudges(table, faction, table.ask(GRUDGES))


def _serves_nobody(game: Game, ship: Ship) -> str | None:
    relations = Sheet.of(ship).relations
    serves = relations and RELATIONS.get(game, relations).serves
    return None if serves else "The crew does not work for the ship's former owner."


def _owner(ship: Ship) -> str:
    return Sheet.of(ship).former_owner or SOME_OWNER


@action("owner refuse", Topic.CREW, forbidden=_serves_nobody)
def refuse_order(table: Table, ship: Ship) -> None:
    """Refuse an order from the former owner, for 1 grudge."""
    table.say("The crew refuses an order.")
    add_grudges(table, _owner(ship), 1)


@action("owner leave", Topic.CREW, forbidden=_serves_nobody)
def break_away(table: Table, ship: Ship) -> None:
    """Break away from the former owner, for 3 grudges."""
    table.say("The crew works for {owner} no longer.", owner=_owner(ship))
    Sheet.of(ship).relations = "blew-off"
    add_grudges(table, _owner(ship), 3)


def _not_finicky(game: Game, ship: Ship) -> str | None:
    sheet = Sheet.of(ship)
    return None if sheet.flaw == "finicky" else f"{ship.name} is not Finicky."


@action("finicky", Topic.CREW, asks=[KEEPER], impossible=_not_finicky)
def finicky(table: Table, ship: Ship) -> None:
    """Say whether a Finicky ship's keeper is ashore, aboard, or gone for good."""
    sheet = Sheet.of(ship)
    where = table.ask(KEEPER, default=Keeper.ABOARD if sheet.keeper_ashore else Keeper.ASHORE)
    who = sheet.keeper or "Its keeper"
    sheet.keeper_ashore = where is Keeper.ASHORE
    if where is Keeper.GONE:
        # The loss falls once, and with nobody left to miss, the flaw is spent.
        sheet.quality = max(0, sheet.quality - 1)
        sheet.flaw, sheet.keeper = None, ""
        text = "{who} is gone, and {ship} falls to quality {quality} for good."
        table.say(text, Tone.BAD, who=who, ship=ship, quality=sheet.quality)
    elif sheet.keeper_ashore:
        table.warn("{who} is ashore, so {ship} is 1 quality lower.", who=who, ship=ship)
    else:
        table.say("{who} is aboard, and {ship} behaves.", Tone.GOOD, who=who, ship=ship)


def _no_flaw(game: Game, ship: Ship) -> str | None:
    return None if Sheet.of(ship).flaw else f"{ship.name} has no flaw."


@action("flaw remove", Topic.YARD, impossible=_no_flaw)
def remove_flaw(table: Table, ship: Ship) -> None:
    """Remove the flaw, once the agreed projects or mission are done."""
    sheet = Sheet.of(ship)
    name = FLAWS.get(table, sheet.flaw or "").name
    sheet.flaw, sheet.creditor, sheet.keeper, sheet.keeper_ashore = None, "", "", False
    table.say("{ship} is no longer {flaw}.", Tone.GOOD, ship=ship, flaw=name)


@action("edge swap", Topic.YARD, asks=[EDGE])
def swap_edge(table: Table, ship: Ship) -> None:
    """Exchange the ship's one edge for another, by agreement."""
    edge = table.ask(EDGE)
    Sheet.of(ship).edge = edge.slug
    table.say("The edge of {ship} is now {edge}. {text}", ship=ship, edge=edge, text=edge.text)


@campaign_action("session", Topic.CREW)
def new_session(table: Table) -> None:
    """Begin a game night, which gives Part of the Crew its setup action back."""
    table.say("A new session begins.", Tone.STRONG)
    for ship in table.ships:
        Sheet.of(ship).setup_used = False
