"""Gathers what each screen shows, from the rulesets' panels and the core's own."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice

from shipboard.engine.game import Game
from shipboard.model.journal import Line, Tone
from shipboard.model.ship import Ship
from shipboard.model.words import plain, quote
from shipboard.views.log import ledger_reason, names_in
from shipboard.views.panels import Block, Cell, Dial, Panel, Place, row
from shipboard.views.screens import Battle, Card, Dashboard, Masthead

_LEDGER_LINES = 12


def masthead(game: Game, ship: Ship | None) -> Masthead:
    campaign = game.campaign
    day, hour = divmod(campaign.hours, 24)
    clock = f" {int(hour):02}:{int(hour % 1 * 60 + 0.01):02}" if hour else ""
    date = Cell(f"Day {int(day) + 1:,}{clock}", actions=("wait",), field="hours", more="wait 1h")
    tone = Tone.BAD if campaign.money < 0 else Tone.STRONG
    purse = Cell(game.purse(campaign.money), tone, "money", ("pay", "earn"))
    if ship is None:
        return Masthead(Cell(campaign.title), game.rulebook.main.name, (), date, purse)
    verbs = ("ship rename", "ship copy", "ship remove", "ship add", "crew add", "cargo add")
    name = Cell(ship.name, Tone.STRONG, actions=verbs, hint=ship.note)
    others = tuple(Cell(s.name, Tone.DIM, ship=s.id) for s in game.ships if s is not ship)
    try:
        summary = game.rulebook.main.summary(game, ship)
    except Exception as error:
        summary = f"This panel failed: {error!r}"
    return Masthead(name, summary, others, date, purse)


def _guarded(title: str, describe: Callable[[], Panel | None]) -> Panel | None:
    """A ruleset's fault costs one panel, not the evening."""
    try:
        return describe()
    except Exception as error:
        return _failed(title, error)


def _failed(title: str, error: Exception) -> Panel:
    return Panel(title, (row(Cell(f"This panel failed: {error!r}", Tone.BAD)),), tone=Tone.BAD)


def dashboard(game: Game, ship: Ship | None, payments: Iterable[Line] = ()) -> Dashboard:
    panels: list[tuple[Place, Panel | None]] = []
    if ship:
        for source in game.rulebook.panels:
            describe = partial(source.describe, game, ship)
            panels.append((source.place, _guarded(source.topic.capitalize(), describe)))
    if clocks := _clocks(game):
        at = next((n for n, (place, p) in enumerate(panels) if place is Place.REPAIR and p), None)
        if at is not None and (repair := panels[at][1]):
            panels[at] = Place.REPAIR, repair._replace(blocks=(*repair.blocks, *clocks))
        else:
            panels.append((Place.REPAIR, Panel("Clocks", clocks)))
    if ship:
        panels.append((Place.SIDE, _guarded("Crew", partial(_crew, game, ship))))
        panels.append((Place.SIDE, _guarded("Cargo", partial(_cargo, game, ship))))
    order = list(Place)
    present = sorted(((at, p) for at, p in panels if p), key=lambda pair: order.index(pair[0]))
    return with_ledger(Dashboard(masthead(game, ship), tuple(present)), game, payments)


def with_ledger(board: Dashboard, game: Game, payments: Iterable[Line]) -> Dashboard:
    ledger = _ledger(game, payments)
    return board._replace(panels=(*board.panels, (Place.SIDE, ledger))) if ledger else board


def _clocks(game: Game) -> tuple[Block, ...]:
    dials = []
    for clock in game.campaign.clocks:
        name = quote(clock.name)
        cell = Cell(
            clock.name + " (hidden)" * clock.hidden,
            Tone.WARN if clock.ticks == clock.size else Tone.PLAIN,
            f"clocks.{clock.name}",
            (f"clock tick {name}", f"clock remove {name}"),
            more=f"clock tick {name} 1",
            less=f"clock tick {name} -1",
        )
        dials.append(Dial(cell, clock.ticks, clock.size))
    return tuple(dials)


def _crew(game: Game, ship: Ship) -> Panel | None:
    rows = []
    for person in ship.crew:
        name = quote(person.name)
        verbs = (f"crew station {name}", f"crew remove {name}", "crew add")
        facts = [ruleset.crew_summary(game, person) for ruleset in game.rulebook.rulesets]
        cell = Cell(
            person.name,
            Tone.STRONG,
            actions=verbs,
            hint=" ".join(filter(None, [person.note, *facts])),
        )
        summary = Cell(", ".join(filter(None, facts)), Tone.DIM)
        if len(person.name + summary.text + person.station) < 28:
            rows.append(row(cell, summary, right=person.station))
        else:
            rows += [row(cell, right=person.station), row(summary, extra=True)]
    return Panel("Crew", tuple(rows)) if rows else None


def _cargo(game: Game, ship: Ship) -> Panel | None:
    rows = [
        row(
            Cell(c.name, field=f"cargo.{c.name}", actions=(f"cargo remove {quote(c.name)}",)),
            right=f"×{plain(c.amount)}",
        )
        for c in ship.cargo
    ]
    hold = game.rulebook.main.hold(game, ship)
    load = sum(cargo.amount for cargo in ship.cargo)
    note = Cell(f"{plain(load)} of {plain(hold[0])} {hold[1]}", Tone.DIM) if hold else None
    return Panel("Cargo", tuple(rows), note) if rows else None


def _ledger(game: Game, payments: Iterable[Line]) -> Panel | None:
    names = names_in(game.campaign)
    rows: list[Block] = []
    for line in islice(payments, _LEDGER_LINES):
        tone = Tone.GOOD if line.money > 0 else Tone.WARN
        sum_ = Cell(f"{line.money:+,}".replace("-", "−"), tone)
        rows.append(row(ledger_reason(line, names), right=sum_, extra=bool(rows)))
    return Panel("Ledger", tuple(rows)) if rows else None


def battle(game: Game, ship: Ship | None, *, bare: bool = False) -> Battle:
    """A `bare` one has only its heading and rail, which take a fraction of the time."""
    fight, combat = game.fight, game.rulebook.fight_rules()
    cards = []
    for fighter in () if bare else fight.fighters:
        fighting = game.campaign.ships[fighter.ship]
        panel = _guarded(fighting.name, partial(_card, game, fighting, fighter.out))
        cards += [Card(panel, fighter.side, fighting.id)] if panel else []
    heading = Cell(f"{combat.round_name.capitalize()} {fight.round}", Tone.STRONG)
    if fight.over:
        winner = game.ship(fight.winner)
        heading = Cell(f"{winner.name} wins" if winner else "The fight is over", Tone.GOOD)
    try:
        rail = () if fight.over else tuple(combat.rail(game))
        panels = tuple(combat.panels(game)) if fight.fighters and not bare else ()
    except Exception as error:
        rail, panels = (), (_failed("Combat", error),)
    return Battle(masthead(game, ship), heading, rail, tuple(cards), panels)


def _card(game: Game, ship: Ship, out: str) -> Panel:
    if glimpse := game.glimpsed(ship):
        facts = [row(fact[:1].upper() + fact[1:]) for fact in glimpse.facts or ["no detail"]]
        seen = tuple(game.rulebook.fight_rules().glimpsed_card(game, ship) or facts)
        fate = Cell(out, Tone.BAD) if out else None
        return Panel(ship.name, seen, fate, Tone.DIM if out else Tone.PLAIN)
    blocks = tuple(game.rulebook.fight_rules().card(game, ship))
    if out or ship.ours:
        note = Cell(out or "crew", Tone.BAD if out else Tone.DIM)
    else:
        verbs = (f"fight control {quote(ship.name)}", f"fight leave {quote(ship.name)}")
        note = Cell("you run it" if ship.manual else "runs itself", Tone.DIM, actions=verbs)
    return Panel(ship.name, blocks, note, Tone.DIM if out else Tone.PLAIN)
