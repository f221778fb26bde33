"""The campaign as the players know it, built up from nothing."""

from typing import TypeVar, cast

from shipboard.engine.game import Game
from shipboard.engine.known import Known
from shipboard.engine.rulebook import Rulebook
from shipboard.engine.ruleset import Glimpse
from shipboard.engine.sheets import fill_sheets
from shipboard.model.campaign import Campaign, Contact, Fight
from shipboard.model.records import Ref, clone, evolve, forget
from shipboard.model.sheets import Sheet
from shipboard.model.ship import Ship
from shipboard.views.log import Names, names_in
from shipboard.views.panels import Cell, Row
from shipboard.views.veil import Veil

T = TypeVar("T")
SheetT = TypeVar("SheetT", bound=Sheet)


class PlayersGame(Game):
    def __init__(self, campaign: Campaign, rulebook: Rulebook) -> None:
        super().__init__(campaign, rulebook)
        self.glimpses: dict[Ref, Glimpse] = {}

    @property
    def active(self) -> Ship | None:
        return self.ship(self.campaign.active)

    def glimpsed(self, ship: Ship) -> Glimpse | None:
        return self.glimpses.get(ship.id)


def redact(real: Game, known: Known, names: Names, veil: Veil) -> PlayersGame:
    """`names` holds the things that the players see. Nothing mutable is shared with `real`."""
    whole = real.campaign
    campaign = Campaign(
        ruleset=whole.ruleset,
        title=whole.title,
        money=whole.money,
        hours=whole.hours,
        active=whole.active if whole.active in known.ours else next(iter(known.ours), None),
        borrowed=dict(whole.borrowed),
        rules=dict(whole.rules),
        clocks=[clone(clock) for clock in whole.clocks if names.get(clock.id)],
        contacts=[
            Contact(c.id, c.seen_from, "" if c.ship else c.name, c.ship, c.band, c.distance)
            for c in whole.contacts
            if names.get(c.id)
        ],
        sheets=_for_players(whole.sheets),
    )
    game = PlayersGame(campaign, real.rulebook)
    for ship in real.ships:
        if ship.id in known.ours:
            campaign.ships[ship.id] = _without_notes(ship)
        elif names.get(ship.id):
            views = known.glimpses(ship).items()
            glimpses = {key: _veiled(view, ship.sheets[key], veil) for key, view in views}
            _add_glimpsed(game, ship, names[ship.id], glimpses)
    campaign.fight = _fight(whole.fight, campaign) if whole.fight else None
    if unseen := {ref for ref in names_in(whole) if not names.get(ref)}:
        forget(campaign, unseen)
    campaign.homebrew = whole.homebrew
    return game


def _for_players(sheets: dict[str, SheetT]) -> dict[str, SheetT]:
    return {ruleset: clone(sheet.for_players()) for ruleset, sheet in sheets.items()}


def _without_notes(ship: Ship) -> Ship:
    return clone(evolve(ship, note="", crew=[evolve(person, note="") for person in ship.crew]))


def _veiled(glimpse: Glimpse, sheet: Sheet, veil: Veil) -> Glimpse:
    """A ship in plain sight may lie at a hidden star, or be chasing a hidden ship."""
    facts = (fact for fact in glimpse.facts if not veil.catches(fact))
    texts = {field: getattr(sheet, field, None) for field in glimpse.fields}
    fields = (f for f, text in texts.items() if not (isinstance(text, str) and veil.catches(text)))
    return Glimpse(glimpse.name, tuple(facts), tuple(fields))


def _add_glimpsed(game: PlayersGame, ship: Ship, name: str, glimpses: dict[str, Glimpse]) -> None:
    blank = game.campaign.ships[ship.id] = Ship(ship.id, name)
    fill_sheets(game, [blank])
    for ruleset, glimpse in glimpses.items():
        sheet, shown = ship.sheets[ruleset], blank.sheets[ruleset]
        for field in glimpse.fields:
            if field in sheet.overrides:
                shown.overrides[field] = sheet.overrides[field]
            elif hasattr(sheet, field):
                setattr(shown, field, clone(getattr(sheet, field)))
    facts = dict.fromkeys(fact for glimpse in glimpses.values() for fact in glimpse.facts)
    fields = (field for glimpse in glimpses.values() for field in glimpse.fields)
    game.glimpses[ship.id] = Glimpse(name, tuple(facts), tuple(fields))


def _fight(fight: Fight, campaign: Campaign) -> Fight | None:
    """A fight with one side in sight would tell of another that is not."""
    fighters = [clone(fighter) for fighter in fight.fighters if fighter.ship in campaign.ships]
    sides = sorted({fighter.side for fighter in fighters})
    standing = {fighter.side for fighter in fighters if fight.over or not fighter.out}
    if len(standing) < 2:
        return None
    for fighter in fighters:
        fighter.side = sides.index(fighter.side) + 1
    sheets = _for_players(fight.sheets)
    return Fight(fighters, fight.round, fight.step, fight.over, fight.winner, sheets)


def inert(data: T) -> T:
    """Panel data without its commands, fields and hints, which are the GM's tools."""
    if isinstance(data, Cell):
        return cast(T, Cell(data.text, data.tone, ship=data.ship))
    if isinstance(data, tuple):
        parts = (inert(part) for part in data if not (isinstance(part, Row) and part.gm))
        return cast(T, tuple(parts) if type(data) is tuple else type(data)(*parts))
    return data
