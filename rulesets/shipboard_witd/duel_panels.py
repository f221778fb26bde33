"""The duel as the combat screen shows it."""

from shipboard.api import Bands, Block, Cell, Game, Panel, Row, Ship, Step, Tone, aside, pips, row
from shipboard_witd.duel_state import Duel, Phase, target_of
from shipboard_witd.factors import weigh
from shipboard_witd.hull_panel import crisis_rows, damage_rows, schematic, summary
from shipboard_witd.locks import can_aim_missiles
from shipboard_witd.ranges import Range, range_of
from shipboard_witd.scope import contact_mark
from shipboard_witd.sheet import FULL_LOAD, Sheet
from shipboard_witd.turns import SHARED, due

_STEPS = [distance for distance in Range if distance.within(Range.HIGH)]


def _factor_rows(game: Game, ship: Ship) -> list[Row]:
    """How its next salvo would stand. The players' view has no enemy sheet to weigh."""
    if not (can_aim_missiles(ship) and game.in_fight(ship) and game.foes(ship)):
        return []
    if game.glimpsed(target := target_of(game, ship)):
        return []
    volley = Duel.of(game.fight).volleys.get(ship.id)
    factors = weigh(game, ship, target, volley)
    return [aside(f"Salvo at {target.name}: {factors.words()}")]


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
    aim = Cell(lock, Tone.ACCENT) if locked else Cell("No lock", Tone.DIM)
    volley = duel.volleys.get(ship.id)
    posts = [f"{person.name}: {person.station}" for person in ship.crew if person.station]
    return [
        schematic(ship),
        row(
            Cell(summary(game, ship), Tone.DIM), Cell(f"upkeep {sheet.upkeep}", Tone.DIM, "upkeep")
        ),
        *damage_rows(game, ship),
        row(*arms),
        *[row(aim, volley and Cell(f"firing {volley}", Tone.WARN))] * bool(locked or sheet.salvos),
        *_factor_rows(game, ship),
        *crisis_rows(game, ship),
        *[row(*posts, extra=True)] * bool(posts),
    ]


def range_panel(game: Game) -> Panel:
    ships = [game.campaign.ships[fighter.ship] for fighter in game.fight.fighters]
    ship = next((ship for ship in ships if ship.ours), ships[0])
    marks = tuple(
        contact_mark(game, ship, contact, other, min(range_of(contact).step, len(_STEPS) - 1))[0]
        for contact, other in game.contacts(ship)
        if other and game.side(other)
    )
    names = [step.capitalize() for step in _STEPS[:-1]] + ["Beyond"]
    return Panel(f"Range from {ship.name}", (Bands(tuple(map(Cell, names)), marks),))


def rail(game: Game) -> list[Step]:
    now = Duel.of(game.fight).phase
    # The players see no enemy's sheet, so their rail cannot tell whose step it is.
    waiting = [] if any(map(game.glimpsed, game.fighters)) else due(game)
    steps = []
    for place, phase in enumerate(Phase):
        short = label = "Salvo" if phase is Phase.MISSILES else phase.capitalize()
        if phase is now and waiting and phase not in SHARED:
            target = target_of(game, waiting[0])
            short = "Defence" if phase is Phase.MISSILES and target.ours else short
            label = f"{short}: {waiting[0].name} → {target.name}"
        steps.append(Step(label, short, place < list(Phase).index(now), phase is now))
    return steps
