"""The duel as the combat screen shows it."""

from shipboard.api import Bands, Block, Cell, Game, Panel, Ship, Tone, pips, row
from shipboard_witd.duel_state import Duel
from shipboard_witd.panels import crisis_rows, damage_rows, schematic, summary
from shipboard_witd.ranges import Range, range_of
from shipboard_witd.scope import contact_mark
from shipboard_witd.sheet import FULL_LOAD, Sheet

_STEPS = [distance for distance in Range if distance.within(Range.HIGH)]


def ship_card(game: Game, ship: Ship) -> list[Block]:
    sheet, duel = Sheet.of(ship), Duel.of(game.fight)
    arms = []
    if sheet.has("missile-bays"):
        arms.append(Cell(f"Salvos {pips(sheet.salvos, FULL_LOAD)}", field="salvos"))
    if sheet.has("railgun"):
        state = "charged" if sheet.railgun_charged else "charging"
        arms.append(Cell(f"Railgun {state}", field="railgun_charged"))
    guarded = sheet.has("point-defense-system")
    arms.append(
        Cell("Point defence", Tone.GOOD) if guarded else Cell("No point defence", Tone.WARN)
    )
    locked = [other.name for ref, held in sheet.locks.items() if held and (other := game.ship(ref))]
    lock = f"Lock on {', '.join(locked)}" + " (first)" * (ship.id in duel.first)
    volley = duel.volleys.get(ship.id)
    posts = [f"{person.name}: {person.station}" for person in ship.crew if person.station]
    return [
        schematic(ship),
        row(
            Cell(summary(game, ship), Tone.DIM), Cell(f"upkeep {sheet.upkeep}", Tone.DIM, "upkeep")
        ),
        *damage_rows(game, ship),
        row(*arms),
        row(
            Cell(lock, Tone.ACCENT) if locked else Cell("No lock", Tone.DIM),
            volley and Cell(f"firing {volley}", Tone.WARN),
        ),
        *crisis_rows(game, ship, explained=True),
        *[row(*posts, extra=True)] * bool(posts),
    ]


def range_panel(game: Game) -> Panel:
    ships = [game.campaign.ships[fighter.ship] for fighter in game.fight.fighters]
    ship = next((ship for ship in ships if ship.ours), ships[0])
    marks = tuple(
        contact_mark(game, ship, contact, other, min(range_of(contact).step, len(_STEPS) - 1))
        for contact, other in game.contacts(ship)
        if other and game.side(other)
    )
    names = [step.capitalize() for step in _STEPS[:-1]] + ["Beyond"]
    return Panel(f"Range from {ship.name}", (Bands(tuple(map(Cell, names)), marks),))
