"""Hiding and revealing."""

from shipboard.engine.actions import campaign_action
from shipboard.engine.choices import Choice
from shipboard.engine.game import Game
from shipboard.engine.keys import Key
from shipboard.engine.known import Known
from shipboard.engine.table import Table
from shipboard.model.campaign import Clock, Contact, Topic
from shipboard.model.journal import Tone
from shipboard.model.ship import Ship
from shipboard.model.words import fold
from shipboard.views.log import names_in
from shipboard.views.prompts import Option

Namesakes = list[Ship | Clock | Contact]
"""All that go by one name, such as a ship and its contacts. They hide together."""


def _things(game: Game, ship: Ship | None = None) -> list[Namesakes]:
    """The crew's own ships come last, as the least likely to be meant."""
    campaign, names = game.campaign, names_in(game.campaign)
    things: Namesakes = [*game.ships, *campaign.clocks, *campaign.contacts]
    groups: dict[str, Namesakes] = {}
    for thing in things:
        name = names[thing.id]
        if isinstance(thing, Contact) and (seen := game.ship(thing.ship)) and seen.ours:
            name = names[thing.seen_from]
        groups.setdefault(fold(name), []).append(thing)
    return sorted(groups.values(), key=lambda group: getattr(group[0], "ours", False))


def _offer(group: Namesakes) -> Option:
    return Option(group[0].name, group[0].name, type(group[0]).__name__.lower())


def _in_view(game: Game) -> list[Namesakes]:
    return [group for group in _things(game) if not group[0].hidden]


def _out_of_view(game: Game) -> list[Namesakes]:
    return [group for group in _things(game) if any(thing.hidden for thing in group)]


THING = Choice("name", "Which ship, clock or contact?", _things, rest=True, show=_offer)


@campaign_action(
    "hide",
    Topic.TABLE,
    asks=[THING],
    key=Key.HIDE,
    impossible=lambda game: None if _things(game) else "There is nothing to hide.",
)
def hide(table: Table) -> None:
    """Hide a ship, clock or contact from the players.

    It leaves their log too, with all that was ever said of it.
    """
    among = None if table.given(THING) else _in_view(table)
    group = table.ask(THING, among=among, prompt="Hide what from the players?")
    for thing in group:
        # A ship takes its contacts out of view without any mark on them.
        thing.hidden |= not (isinstance(thing, Contact) and thing.ship)
    table.confide("{thing} is hidden from the players.", Tone.ACCENT, thing=group[0])


@campaign_action(
    "reveal",
    Topic.TABLE,
    asks=[THING],
    key=Key.HIDE,
    impossible=lambda game: None if _out_of_view(game) else "Nothing is hidden.",
)
def reveal(table: Table) -> None:
    """Let the players see a hidden ship, clock or contact."""
    among = None if table.given(THING) else _out_of_view(table)
    group = table.ask(THING, among=among, prompt="Reveal what?")
    for thing in group:
        thing.hidden = False
    table.confide("{thing} is no longer hidden.", Tone.ACCENT, thing=group[0])
    if not Known(table).name(group[0].id):
        table.confide("The players will see it once their sensors do.", Tone.DIM)
