"""Borrowing one game's rules for a topic that the campaign's own game lacks."""

from shipboard.engine.actions import campaign_action
from shipboard.engine.commands.ships import PRESET, fill_in_ship
from shipboard.engine.fields import ship_fields
from shipboard.engine.game import Game
from shipboard.engine.questions import Choice
from shipboard.engine.registry import installed, load_ruleset
from shipboard.engine.ruleset import Ruleset
from shipboard.engine.sheets import fill_sheets
from shipboard.engine.table import Table
from shipboard.model.campaign import BORROWABLE, Topic
from shipboard.model.errors import Refusal
from shipboard.model.ship import Ship
from shipboard.model.words import fold

LENDER: Choice[str] = Choice(
    "ruleset",
    "From which game?",
    lambda game, _: [name for name in installed() if name != game.campaign.ruleset],
)
TOPIC: Choice[Topic] = Choice("topic", "Which topic?", BORROWABLE)


def _with_needs(ruleset: Ruleset, topic: Topic) -> list[Topic]:
    topics = [topic]
    for found in topics:
        topics += [need for need in ruleset.needs.get(found, ()) if need not in topics]
    return topics


def _hand_over(table: Table, topics: list[Topic], lender: Ruleset | None) -> None:
    """Change the topics' owner. Whatever depended on the old owner's goes back too."""
    from shipboard.engine.rulebook import rulebook_for

    borrowed = table.campaign.borrowed
    going = [
        topic
        for topic in borrowed
        if (owner := table.rulebook.owner(topic)) is not lender
        and set(topics) & set(_with_needs(owner, topic))
    ]
    if table.fighting and Topic.COMBAT in (*topics, *going):
        raise Refusal("Combat rules cannot change during a fight. First: fight end")
    for topic in going:
        game = table.rulebook.owner(topic).name
        table.say("{game}'s {topic} rules go back. Its sheets are kept.", game=game, topic=topic)
        del borrowed[topic]
    if lender:
        borrowed.update(dict.fromkeys(topics, lender.id))
    table.rulebook = rulebook_for(table.campaign)


@campaign_action("borrow", Topic.TABLE, asks=[LENDER, TOPIC], takes_extras=True)
def borrow(table: Table) -> None:
    """Use another game's rules for one topic, with the topics that it depends on.

    Each ship is asked for the numbers that it lacks. `guns=2` answers for every ship, and
    `Raider.guns=3` for one.
    """
    lender = load_ruleset(table.ask(LENDER))
    topics = _with_needs(
        lender, table.ask(TOPIC, among=[t for t in BORROWABLE if t in lender.topics])
    )
    _hand_over(table, topics, lender)
    table.say("Borrowed from {game}: {topics}.", game=lender.name, topics=", ".join(topics))
    lacking = [ship for ship in table.ships if lender.id not in ship.sheets]
    fill_sheets(table, table.ships)
    names = {fold(ship.name) + "." for ship in table.ships}
    for ship in table.ships:
        own = fold(ship.name) + "."
        words = {fold(name): text for name, text in table.extras.items()}
        given = {name: text for name, text in words.items() if not name.startswith(tuple(names))}
        given |= {name.removeprefix(own): t for name, t in words.items() if name.startswith(own)}
        _fit(table, lender, ship, given, new=any(ship is other for other in lacking))


def _fit(table: Table, lender: Ruleset, ship: Ship, given: dict[str, str], *, new: bool) -> None:
    """Give a ship the lender's numbers, from one of its presets or one by one."""
    essentials = lender.essentials if new else ()
    preset = None
    if lender.presets and (new or "preset" in given):
        among = [*lender.presets.all(table), None]
        if "preset" in given:
            preset = PRESET.parse(given.pop("preset"), among)
        else:
            prompt = f"What is {ship.name} most like in {lender.name}?"
            preset = table.ask(PRESET, among=among, prompt=prompt, ship=ship)
    if preset:
        lender.outfit(table, ship, preset)
    prefix = lender.id + "."
    own = {field.name for field in ship_fields(table, ship, prefixed=True)}
    given = {prefix + name if prefix + name in own else name: text for name, text in given.items()}
    done = fill_in_ship(table, ship, [] if preset else [prefix + e for e in essentials], given)
    if new or preset:
        lender.launch(table, ship, done)


def _nothing_borrowed(game: Game) -> str | None:
    return None if game.campaign.borrowed else "Nothing is borrowed."


@campaign_action("return", Topic.TABLE, asks=[TOPIC], impossible=_nothing_borrowed)
def give_back(table: Table) -> None:
    """Give a borrowed topic back. The ships keep its numbers, should you borrow it again."""
    topic = table.ask(TOPIC, among=list(table.campaign.borrowed))
    _hand_over(table, _with_needs(table.rulebook.owner(topic), topic), None)
