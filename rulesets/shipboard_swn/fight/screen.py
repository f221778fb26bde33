"""The fight as the combat screen shows it."""

from shipboard.api import Block, Cell, Game, Panel, Ship, Step, Tone, Track, quote, row
from shipboard_swn.catalogs import ORDERS, Gear
from shipboard_swn.crew import DEPARTMENTS
from shipboard_swn.fight.departments import (
    GENERAL,
    cost_of,
    heads,
    opening_cp,
    run_by_players,
    seat_for,
)
from shipboard_swn.fight.gunnery import jammed, likely_target, prospect
from shipboard_swn.fight.tactics import REACTION, next_order, open_orders
from shipboard_swn.fight.turns import acting, turn_order
from shipboard_swn.panels import crisis_rows, rounds_left, schematic, system_cell, vitals
from shipboard_swn.ratings import hull_of
from shipboard_swn.sheet import Battle, Sheet
from shipboard_swn.systems import System, guns, state, systems
from shipboard_swn.yard import qualities

_SHORT = dict(zip(DEPARTMENTS, ("Bridge", "Guns", "Eng", "Comms", "Capt"), strict=True))
_MOST_PAIRS = 6


def _has_acted(ship: Ship, department: str) -> bool:
    acted = Sheet.of(ship).posture.acted
    return department in acted.values() or seat_for(ship, department) is None


def rail(game: Game) -> list[Step]:
    """The ships in initiative order. The turn of one that somebody runs opens into departments."""
    now, done, steps = acting(game), Battle.of(game.fight).done, []
    for ship in turn_order(game):
        mine = ship is now
        label = (
            f"{ship.name} {Sheet.of(ship).cp} CP" if mine and not game.glimpsed(ship) else ship.name
        )
        steps.append(Step(label, label, ship.id in done, mine))
        if mine and (ship.ours or ship.manual):
            steps += [Step(d.capitalize(), _SHORT[d], _has_acted(ship, d)) for d in DEPARTMENTS]
    return steps


def _arms(game: Game, ship: Ship) -> Block:
    """The guns, and any other system that is out."""
    cells = []
    for system in systems(game, ship).values():
        word, gun = state(game, ship, system), bool(system.gear.hardpoints)
        if word or gun:
            rounds = rounds_left(game, ship, system)
            text = " ".join(filter(None, (system.name, word or (rounds and rounds.text))))
            cell = system_cell(game, ship, system, text)
            if gun and not jammed(game, ship, system):
                cell = cell._replace(actions=(f"fire {quote(system.key)}", *cell.actions))
            cells.append(cell)
    return row(*cells or [Cell("Unarmed", Tone.DIM)])


def card(game: Game, ship: Ship) -> list[Block]:
    sheet = Sheet.of(ship)
    blocks: list[Block] = [schematic(game, ship), *vitals(game, ship)]
    if sheet.wrecked or not game.in_fight(ship):
        return blocks if sheet.wrecked else [*blocks, _arms(game, ship)]
    if acting(game) is ship:
        cp = Cell(f"{sheet.cp} CP now", Tone.ACCENT, "cp")
    else:
        cp = Cell(f"{sum(value for _, value in opening_cp(ship))} CP next", Tone.DIM)
    hint = "The goal sets what the ship's suggested turns try to do."
    goal = Cell(f"Goal: {sheet.goal}", Tone.PLAIN, "goal", ("goal",), hint)
    chiefs = heads(ship)
    posts = [Cell(f"{_SHORT[d]} {chiefs[d].name}", Tone.DIM) for d in DEPARTMENTS if d in chiefs]
    crew = posts or [
        Cell(f"{hull_of(game, ship).name}, crew skill {ship.skill:+}", Tone.DIM, "skill")
    ]
    # Named crew can take three rows, and the rail already shows their departments.
    stations = row(*crew, extra=len(crew) > 2)
    return [*blocks, row(cp, right=goal), *crisis_rows(game, ship), _arms(game, ship), stations]


def _shots(game: Game, ship: Ship) -> list[Block]:
    """Each kind of gun against the ship's likely target."""
    target = likely_target(game, ship)
    if target is None or game.glimpsed(ship):
        return []
    rows: list[Block] = []
    kinds: dict[Gear, System] = {}
    for gun in guns(game, ship):
        if not jammed(game, ship, gun):
            kinds.setdefault(gun.gear, gun)
    aimed = bool(Sheet.of(ship).posture.aims)
    for gear, gun in kinds.items():
        odds = "" if game.glimpsed(target) else prospect(game, ship, gun, target, aimed=aimed)
        name = Cell(f"{ship.name}: {gear.name}", Tone.PLAIN if ship.ours else Tone.WARN)
        rows.append(row(name, Cell(qualities(gear), Tone.DIM), right=odds or None, extra=True))
    return rows


def _escapes(game: Game) -> Panel:
    ships = [(game.campaign.ships[fighter.ship], fighter.side) for fighter in game.fight.fighters]
    pairs = [
        (Sheet.of(ship).escape.get(foe.id, 0), ship, foe)
        for ship, side in ships
        if (ship.ours or Sheet.of(ship).escape or len(ships) == 2) and not game.glimpsed(ship)
        for foe, its_side in ships
        if its_side != side
    ]
    pairs.sort(key=lambda pair: (-pair[0], not pair[1].ours))
    blocks: list[Block] = []
    for place, (escape, ship, foe) in enumerate(pairs[:_MOST_PAIRS]):
        hint = "3 points shake that enemy off."
        text, field = f"Escape: {ship.name} from {foe.name}", f"escape.{foe.name}"
        cell = Cell(text, Tone.PLAIN, field, ("escape",), hint, ship=ship.id)
        if escape or not place:
            blocks.append(Track(cell, min(escape, 3), 3))
        else:
            blocks.append(row(cell._replace(text=f"□ □ □  {text}", tone=Tone.DIM), extra=True))
    if not blocks:
        blocks.append(row(Cell("Nobody is getting away.", Tone.DIM)))
    for ship in sorted(game.fighters, key=lambda s: not s.ours)[: _MOST_PAIRS * game.fighting]:
        blocks += _shots(game, ship)
    return Panel("Escape and gunnery", tuple(blocks))


def _departments(game: Game, ship: Ship) -> Panel:
    """Every action by department. Those that can be taken now are lit."""
    its_turn = acting(game) is ship and not any(map(game.glimpsed, game.fighters))
    lit = list(open_orders(game, ship)) if its_turn else []
    likely = next_order(game, ship) if its_turn else None
    blocks = []
    for department in (*DEPARTMENTS, GENERAL):
        if department == "captain" and not run_by_players(ship):
            continue
        cells = []
        for order in (o for o in ORDERS.all(game) if o.department == department):
            tone = Tone.ACCENT if order == likely else Tone.PLAIN if order in lit else Tone.DIM
            verbs = (f"order {order.slug}",) * (order.slug != REACTION)
            text = "▸" * (order == likely) + f"{order.name} {cost_of(ship, order)}"
            cells.append(Cell(text, tone, "", verbs, order.text, ship=ship.id))
        blocks.append(row(Cell(f"{_SHORT.get(department, 'Any'):<7}", Tone.STRONG), *cells))
    return Panel("Actions and their CP", tuple(blocks), Cell(ship.name, Tone.DIM))


def between(game: Game) -> list[Panel]:
    now = acting(game) if game.fighting else None
    run = [ship for ship in game.fighters if ship.ours or ship.manual] if game.fighting else []
    chosen = next((ship for ship in run if ship is now), run[0] if run else None)
    return [_escapes(game), *([_departments(game, chosen)] if chosen else [])]
