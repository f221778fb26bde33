"""Which ships, clocks and contacts the players know of, and by what names."""

from shipboard.engine.game import Game
from shipboard.engine.ruleset import Glimpse
from shipboard.model.campaign import Contact, Topic
from shipboard.model.journal import Audience, Entry
from shipboard.model.records import Ref, evolve
from shipboard.model.ship import Ship
from shipboard.views.log import names_in

HIDDEN = ""
"""In place of a name: the GM hides the thing, which is more than its being out of sight."""


class Known:
    """Works each answer out when first asked, since an action needs only one or two."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.ours = {ship.id: ship for ship in game.ships if ship.ours and not ship.hidden}
        self._glimpses: dict[Ref, dict[str, Glimpse]] = {}
        self._clocks = {clock.id: clock for clock in game.campaign.clocks}
        self._contacts = {contact.id: contact for contact in game.campaign.contacts}
        self._masked = {
            frozenset((c.seen_from, c.ship)) for c in self._contacts.values() if c.hidden
        }

    def glimpses(self, ship: Ship) -> dict[str, Glimpse]:
        """The best view that any of their ships has, by ruleset, that of the sensors first."""
        if ship.id not in self._glimpses:
            game, best = self._game, {}
            observers = [] if ship.hidden or ship.ours else self._observers(ship)
            for rules in dict.fromkeys(map(game.rulebook.owner, (Topic.SENSORS, Topic.COMBAT))):
                views = filter(None, (rules.glimpse(game, ours, ship) for ours in observers))
                if view := max(views, key=lambda v: len(v.facts) + len(v.fields), default=None):
                    best[rules.id] = view
            self._glimpses[ship.id] = best
        return self._glimpses[ship.id]

    def _observers(self, ship: Ship) -> list[Ship]:
        return [s for s in self.ours.values() if frozenset((s.id, ship.id)) not in self._masked]

    def name(self, ref: Ref) -> str | None:
        """What they call a thing, or HIDDEN, or None if they are unaware of it."""
        if ship := self._game.ship(ref):
            if ship.id in self.ours:
                return ship.name
            if glimpses := self.glimpses(ship):
                return next(iter(glimpses.values())).name
            return HIDDEN if ship.hidden or len(self._observers(ship)) < len(self.ours) else None
        if clock := self._clocks.get(ref):
            return HIDDEN if clock.hidden else clock.name
        contact = self._contacts.get(ref)
        return self._contact_name(contact) if contact else None

    def _contact_name(self, contact: Contact) -> str | None:
        if contact.hidden:
            return HIDDEN
        if contact.seen_from in self.ours:
            return self.name(contact.ship) if contact.ship else contact.name
        return self.name(contact.seen_from) if contact.ship in self.ours else None


def hidden_places(game: Game) -> list[str]:
    """What the campaign's sheets hide, and any homebrew that is marked hidden, such as a route."""
    places = [name for sheet in game.campaign.sheets.values() for name in sheet.withheld()]
    for tables in game.campaign.homebrew.values():
        for rows in tables.values():
            places += [row["name"] for row in rows.values() if row.get("hidden") and "name" in row]
    return places


def lost_places(before: Game, after: Game) -> list[str]:
    """The hidden places that an action removed, as against those that it revealed."""
    then, now = ((game.campaign.sheets, game.campaign.homebrew) for game in (before, after))
    if then == now:
        return []
    changed = sorted({*hidden_places(before)} - {*hidden_places(after)})
    left = repr(now) if changed else ""
    return [place for place in changed if repr(place) not in left]


def lost_secrets(before: Game, after: Game) -> dict[Ref, str]:
    """What a hand edit's entry must record of the secrets that it renamed or removed.

    It has no lines to name them, so a name that is gone goes under itself, as a place does.
    """
    then, now, lost = Known(before), names_in(after.campaign), lost_places(before, after)
    for ref, true in names_in(before.campaign).items():
        if now.get(ref) != true and (name := then.name(ref)) not in (true, None):
            lost += [true] if ref in now or name else [true, ref]
    return dict.fromkeys(map(Ref, lost), HIDDEN)


def noting_known(entry: Entry, before: Game, after: Game) -> Entry:
    """Record what the players knew of the things in an entry, for when those things are gone.

    That is their names, and that what was said aboard another ship was for the GM alone. A hidden
    place that has left the map goes under its name.
    """
    refs = dict.fromkeys(ref for line in entry.lines for ref in line.refs.values())
    others = [r for r in refs if not ((ship := after.ship(r)) and ship.ours and not ship.hidden)]
    known = {Ref(place): HIDDEN for place in lost_places(before, after)}
    if not (others or known):
        return entry
    now, earlier = Known(after), Known(before)
    for ref in others:
        if (name := now.name(ref)) is not None or (name := earlier.name(ref)) is not None:
            known[ref] = name
    foreign = {r for r in others if (ship := after.ship(r) or before.ship(r)) and not ship.ours}
    lines = [
        evolve(line, audience=Audience.GM)
        if line.audience is Audience.ABOARD and not foreign.isdisjoint(line.refs.values())
        else line
        for line in entry.lines
    ]
    return evolve(entry, lines=lines, known=known)
