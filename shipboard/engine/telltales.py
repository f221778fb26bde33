"""Clocks and contacts whose names would give a secret away, as "Raider arrives" does."""

from shipboard.engine.game import Game
from shipboard.engine.known import HIDDEN, Known, hidden_places, lost_places
from shipboard.engine.table import Table
from shipboard.model.campaign import Clock, Contact
from shipboard.model.journal import Tone
from shipboard.model.records import Ref
from shipboard.model.ship import Ship
from shipboard.model.words import fold

Label = Clock | Contact
STAYS_HIDDEN = "{it} stays hidden until you reveal it."


def _labelled(game: Game) -> list[Label]:
    things: list[Label] = [*game.campaign.clocks, *game.campaign.contacts]
    return [thing for thing in things if thing.name and not thing.hidden]


def _suspects(game: Game, text: str) -> list[Ship | Contact]:
    """The ships and hidden contacts that a folded text might name. Few texts name any."""
    contacts = game.campaign.contacts
    shown = {contact.name for contact in contacts if not contact.hidden}
    things: list[Ship | Contact] = [*game.ships, *(c for c in contacts if c.name not in shown)]
    return [thing for thing in things if thing.name and fold(thing.name) in text]


def telltales(game: Game, known: Known) -> set[Ref]:
    """Those that name a hidden or disguised ship, a hidden contact or a hidden place."""
    things = _labelled(game)
    if not things:
        return set()
    text = fold("\n".join(thing.name for thing in things))
    names = [(thing.name, known.name(thing.id)) for thing in _suspects(game, text)]
    secrets = [place for place in hidden_places(game) if fold(place) in text]
    secrets += [true for true, name in names if name not in (true, None)]
    if not secrets:
        return set()
    from shipboard.views.veil import Veil

    veil = Veil(dict.fromkeys(secrets, HIDDEN), (name for _, name in names if name))
    return {thing.id for thing in things if veil.catches_typed(thing.name)}


def mind_telltales(table: Table, before: Game) -> None:
    """After an action: tell the GM of each new one, and hide any that has outlived its secret."""
    new, outlived = _changed_telltales(before, table)
    for thing in new:
        table.confide("{it} names a secret, so the players do not see it.", Tone.DIM, it=thing)
    for thing in outlived:
        thing.hidden = True
        table.confide(STAYS_HIDDEN, Tone.ACCENT, it=thing)


def hide_outlived(before: Game, after: Game) -> list[str]:
    """After a hand edit: hide any that has outlived its secret, and give their names."""
    outlived = _changed_telltales(before, after)[1]
    for thing in outlived:
        thing.hidden = True
    return [thing.name for thing in outlived]


def _changed_telltales(before: Game, after: Game) -> tuple[list[Label], list[Label]]:
    things = _labelled(after)
    if not things:
        return [], []
    were, are = telltales(before, Known(before)), telltales(after, Known(after))
    former = (thing for thing in things if thing.id in were and thing.id not in are)
    return (
        [thing for thing in things if thing.id in are and thing.id not in were],
        [thing for thing in former if _still_unheard(thing.name, before, after)],
    )


def _still_unheard(label: str, before: Game, after: Game) -> bool:
    """Whether it names a secret that was renamed, removed or lost from sight, and never told."""
    from shipboard.views.veil import Veil

    then, now, untold = Known(before), Known(after), lost_places(before, after)
    things: list[Ship | Contact] = [*after.ships, *after.campaign.contacts]
    unhidden = {thing.id for thing in things if not thing.hidden}
    for thing in _suspects(before, fold(label)):
        revealed = thing.hidden and thing.id in unhidden
        secret = then.name(thing.id) not in (thing.name, None)
        if secret and not revealed and now.name(thing.id) != thing.name:
            untold.append(thing.name)
    return Veil(dict.fromkeys(untold, HIDDEN), ()).catches_typed(label)
