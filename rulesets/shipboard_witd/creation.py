"""Ship creation, by the game's own steps."""

from collections.abc import Sequence
from typing import Any, TypeVar

from shipboard.api import (
    SHIP_NAME,
    Choice,
    Component,
    Item,
    Name,
    Number,
    Option,
    Ship,
    Table,
    Tone,
    Topic,
    YesNo,
    campaign_action,
    dice,
    new_ship,
    option_for,
)
from shipboard_witd.catalogs import EDGES, FLAWS, ORIGINS, OWNERS, RELATIONS, UPGRADES, Origin
from shipboard_witd.character import SOME_CREDITOR, SOME_OWNER, add_grudges
from shipboard_witd.rolls import one_of, told_apart
from shipboard_witd.sheet import FULL_LOAD, Setting, Sheet
from shipboard_witd.yard import LABEL, install

T = TypeVar("T", bound=Item)

ORIGIN: Choice[Any] = Choice("origin", "What was it built as?")
OWNER = Name("owner", "Which faction owned it last?", default=SOME_OWNER)
CATEGORY: Choice[Any] = Choice("category", "What kind of faction is that?")
UPGRADE: Choice[Any] = Choice("upgrade", "Which upgrade did they leave in it?")
LOADED = YesNo("loaded", "Are the Missile Bays loaded?")
TERMS: Choice[Any] = Choice("relations", "How did the crew leave things with them?")
PLAYERS = Number("players", "How many players are there?", 1, 20)
CASH = Number("cash", "How much do the characters put in the purse?")
FLAW: Choice[Any] = Choice("flaw", "What is its flaw?")
CREDITOR = Name("creditor", "Which faction is the creditor?", default=SOME_CREDITOR)
KEEPER = Name("keeper", "Who is the one person that it obeys?", default="Its keeper")
EDGE: Choice[Any] = Choice("edge", "What is its edge?")


def _faces(item: Item) -> tuple[int, ...]:
    return getattr(item, "faces", ())


def _show(item: Item | None) -> Option:
    if item is None:
        return Option("roll", "Roll for it", text="Leave it to the dice.")
    return option_for(item)._replace(detail=item.text)


def _pick(table: Table, question: Choice[Any], items: Sequence[T]) -> T:
    """Pick, take the first, or roll: a d6 where the game has a table, else evenly."""
    chosen: T | None = table.ask(question, among=[*items, None], default=items[0], show=_show)
    if chosen:
        return chosen
    named = dict(zip(told_apart([item.name for item in items]), items, strict=True))
    by_face = {number: name for name, item in named.items() for number in _faces(item)}
    if sorted(by_face) != [1, 2, 3, 4, 5, 6]:
        by_face = dict(enumerate(named, 1))
    names = [by_face[number] for number in sorted(by_face)]
    return named[table.roll(question.name, dice(1, len(names)), one_of(*names))]


def build_as(ship: Ship, origin: Origin) -> None:
    sheet = Sheet.of(ship)
    sheet.origin, sheet.class_, sheet.quality = origin.slug, origin.class_, origin.quality
    sheet.upgrades = [Component(slug) for slug in origin.upgrades]


def _former_owner(table: Table, ship: Ship) -> None:
    sheet = Sheet.of(ship)
    sheet.former_owner = table.ask(OWNER)
    category = _pick(table, CATEGORY, OWNERS.all(table))
    table.say("It last belonged to {owner}.", owner=sheet.former_owner, ship=ship)
    offered = [UPGRADES.get(table, slug) for slug in category.upgrades if not sheet.owns(slug)]
    if offered:
        part = install(table, ship, _pick(table, UPGRADE, offered))
        if part.kind == "missile-bays" and table.ask(LOADED):
            sheet.salvos = FULL_LOAD


def _settle_with_owner(table: Table, ship: Ship) -> None:
    sheet, setting = Sheet.of(ship), Setting.of(table)
    terms = _pick(table, TERMS, RELATIONS.all(table))
    sheet.relations = terms.slug
    table.say("The crew {terms}.", terms=terms.name.lower(), ship=ship)
    if terms.cash_each:
        setting.players = table.ask(PLAYERS, default=setting.players)
        cost = terms.cash_each * setting.players
        if (short := cost - table.campaign.money) > 0:
            prompt = f"That costs {table.money(cost)}. {CASH.prompt}"
            table.earn(table.ask(CASH, default=short, prompt=prompt), "the characters' pockets")
        table.pay(cost, "settling with {owner}", owner=sheet.former_owner)
    if terms.grudges:
        add_grudges(table, sheet.former_owner, terms.grudges)


def _flaw_and_edge(table: Table, ship: Ship) -> None:
    sheet = Sheet.of(ship)
    flaw = _pick(table, FLAW, FLAWS.all(table))
    sheet.flaw = flaw.slug
    if flaw.slug == "leveraged":
        sheet.creditor = table.ask(CREDITOR)
    elif flaw.slug == "finicky":
        sheet.keeper = table.ask(KEEPER)
    table.say("Its flaw is {flaw}. {text}", flaw=flaw, text=flaw.text, ship=ship)
    edge = _pick(table, EDGE, EDGES.all(table))
    sheet.edge = edge.slug
    table.say("Its edge is {edge}. {text}", edge=edge, text=edge.text, ship=ship)


@campaign_action(
    "ship create",
    Topic.SHIPS,
    asks=[SHIP_NAME, ORIGIN],
    also=[
        OWNER, CATEGORY, UPGRADE, LABEL, LOADED, TERMS, PLAYERS, CASH, FLAW, CREDITOR, KEEPER, EDGE,
    ],
)  # fmt: skip
def create(table: Table) -> None:
    """Create the crew's ship by the game's steps. At each, pick or answer `roll`."""
    ship = new_ship(table, table.ask(SHIP_NAME, prompt="What is the ship called?"), ours=True)
    origin = _pick(table, ORIGIN, [origin for origin in ORIGINS.all(table) if not origin.enemy])
    build_as(ship, origin)
    text = "{ship} began as the {origin} model. {text}"
    table.say(text, Tone.STRONG, ship=ship, origin=origin, text=origin.text)
    _former_owner(table, ship)
    _settle_with_owner(table, ship)
    _flaw_and_edge(table, ship)
    for ruleset in table.rulebook.rulesets:
        ruleset.launch(table, ship, set())
    if not Sheet.of(ship).owns("point-defense-system"):
        table.warn("{ship} has no point defence, and cannot shoot missiles down.", ship=ship)
