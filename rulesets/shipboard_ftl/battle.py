"""A fight, step by step: orders, movement, jumps, fire and damage control."""

from collections.abc import Iterator
from itertools import pairwise

from shipboard.api import Block, Combat, Game, Panel, Ship, Step, Table, Tone, finish, row
from shipboard_ftl import control, damage, steps
from shipboard_ftl.panels import hull_rows, ship_card
from shipboard_ftl.ranges import forget_ranges
from shipboard_ftl.scope import range_panel
from shipboard_ftl.sheet import Sheet, Status, Turn
from shipboard_ftl.turns import Battle, Phase, end_turn, enter

_NEXT = dict(pairwise(Phase))
_ALL_AT_ONCE = (Phase.ORDERS, Phase.MOVE)
_PLAY = {
    Phase.ORDERS: steps.give_orders,
    Phase.JUMP: steps.jump,
    Phase.FIRE: steps.fire,
    Phase.REPAIR: steps.repair,
}


def _is_due(game: Game, phase: Phase, ship: Ship) -> bool:
    if phase is Phase.JUMP:
        return Sheet.of(ship).ready_to_jump
    if phase is Phase.FIRE:
        return bool(steps.targets(game, ship))
    if phase is Phase.REPAIR:
        return bool(control.untried(game, ship) and control.idle_parties(game, ship))
    return True


def _due(game: Game) -> list[Ship]:
    battle = Battle.of(game.fight)
    waiting = (ship for ship in game.fighters if ship.id not in battle.done and game.foes(ship))
    return [ship for ship in waiting if _is_due(game, battle.phase, ship)]


def _move_on(table: Table) -> list[Ship]:
    """Find the next phase in which any ships have a step, and return them. The turn may end."""
    damage.clear_table(table)
    if table.fighting and not any(map(table.foes, table.fighters)):
        finish(table, next(iter(table.fighters), None))
    while table.fighting:
        if due := _due(table):
            return due
        if phase := _NEXT.get(Battle.of(table.fight).phase):
            enter(table, phase)
        else:
            end_turn(table)
    return []


def _take_step(table: Table, due: list[Ship]) -> tuple[Phase, list[Ship]]:
    """Orders and movement are one step for everybody. The rest go ship by ship."""
    battle = Battle.of(table.fight)
    acting = due if battle.phase in _ALL_AT_ONCE else due[:1]
    battle.done += [ship.id for ship in acting]
    return battle.phase, acting


class BattleRules(Combat):
    asks = steps.ASKS
    round_name = "turn"

    def join(self, table: Table, ship: Ship) -> None:
        sheet = Sheet.of(ship)
        if sheet.status is Status.DESTROYED:
            table.forbid(f"{ship.name} is destroyed.")
        # Battles are fought after the ships have arrived.
        if not sheet.on_table:
            sheet.status = Status.PRESENT

    def start(self, table: Table) -> None:
        for ship in table.fighters:
            Sheet.of(ship).turn = Turn()

    def step(self, table: Table) -> None:
        next(self.steps(table), None)

    def steps(self, table: Table) -> Iterator[None]:
        turn, due = table.fight.round, _move_on(table)
        if table.fight.round != turn:
            yield
        while due:
            phase, ships = _take_step(table, due)
            if phase is Phase.MOVE:
                steps.move(table, ships)
            else:
                for ship in ships:
                    _PLAY[phase](table, ship)
            due = _move_on(table)
            yield

    def skip(self, table: Table) -> None:
        table.say("The {phase} step is skipped.", Tone.DIM, phase=_take_step(table, _due(table))[0])
        _move_on(table)

    def end(self, table: Table) -> None:
        """The miniatures are cleared away, so the next fight begins with its enemies unmeasured."""
        self.start(table)
        sides = {fighter.ship: fighter.side for fighter in table.fight.fighters}
        for ship in table.fighters:
            enemies = {other for other, side in sides.items() if side != sides[ship.id]}
            forget_ranges(table, ship, enemies)

    def rail(self, game: Game) -> list[Step]:
        now = Battle.of(game.fight).phase
        named = now not in _ALL_AT_ONCE and not any(map(game.glimpsed, game.fighters))
        stops = []
        for place, phase in enumerate(Phase):
            short = phase.capitalize()
            label = "Damage control" if phase is Phase.REPAIR else short
            if phase is now and named and (due := _due(game)):
                label += f": {due[0].name}"
            stops.append(Step(label, short, place < list(Phase).index(now), phase is now))
        return stops

    def card(self, game: Game, ship: Ship) -> list[Block]:
        return ship_card(game, ship)

    def glimpsed_card(self, game: Game, ship: Ship) -> list[Block]:
        glimpse = game.glimpsed(ship)
        return [*hull_rows(Sheet.of(ship)), *map(row, glimpse.facts if glimpse else ())]

    def panels(self, game: Game) -> list[Panel]:
        return [range_panel(game)] if game.fighting else []

    def harm(self, game: Game, ship: Ship) -> tuple[float, str]:
        return Sheet.of(ship).damage, "hull boxes"
