"""What a ship does in each step of a turn, and what it does when left to itself."""

from enum import StrEnum

from shipboard.api import Choice, Game, Option, Ship, Table, Tone, YesNo, finish, or_else
from shipboard_ftl import batteries, control, jumps, movement
from shipboard_ftl.catalogs import SYSTEMS, System
from shipboard_ftl.ranges import NEAR, OPENING_RANGE, RANGE, distance, inches, measure
from shipboard_ftl.sheet import Sheet, Status

CLOSING = 6
CLOSEST = 9
"""A forecast has no map. Its ships close by 6 inches a turn, and stop at 9."""


class Order(StrEnum):
    STEADY = "steady"
    THRUST = "thrust"
    JUMP = "jump"


ORDER: Choice[Order] = Choice("order", "What are its orders?", Order, default=Order.STEADY)
AIM: Choice[Ship | None] = Choice(
    "target",
    "At which ship?",
    lambda game, _: [*game.ships, None],
    show=or_else(Option("hold", "Hold fire")),
)
JOB: Choice[System | None] = Choice(
    "system",
    "Which system?",
    lambda game, _: [*SYSTEMS.all(game), None],
    show=or_else(Option("none", "No more")),
)
STAND_OFF = YesNo("stand_off", "No ship in the fight can fire. Call it a draw?")


ASKS = (
    ORDER, movement.CHANGE, movement.STEERING, RANGE, STAND_OFF, NEAR, jumps.TOGETHER, AIM,
    batteries.GUNS, JOB, control.PARTIES,
)  # fmt: skip


def _is_armed(ship: Ship) -> bool:
    sheet = Sheet.of(ship)
    return bool(sheet.batteries and sheet.fire_controls)


def _orders_open(game: Game, ship: Ship) -> list[Order]:
    """A ship that is warming its drive has no say."""
    if Sheet.of(ship).status is Status.WARMING:
        return [Order.STEADY]
    held = {Order.THRUST: movement.helm_held, Order.JUMP: jumps.drive_held}
    return [Order.STEADY, *(order for order, why in held.items() if not why(game, ship))]


def targets(game: Game, ship: Ship) -> list[Ship]:
    """The enemies that it may be able to hit, nearest first."""
    if batteries.guns_held(game, ship):
        return []
    best = max(batteries.unfired(ship))
    foes = [foe for foe in game.foes(ship) if batteries.can_aim_at(ship, foe)]
    near = [foe for foe in foes if batteries.dice_at(best, distance(game, ship, foe) or 0)]
    return batteries.by_range(game, ship, near)


def give_orders(table: Table, ship: Ship) -> None:
    sheet, orders = Sheet.of(ship), _orders_open(table, ship)
    fleeing = Order.JUMP in orders and (sheet.damage * 2 >= sheet.hull or not _is_armed(ship))
    thrusting = table.given(movement.CHANGE) and Order.THRUST in orders
    order = table.ask(
        ORDER,
        among=orders,
        default=Order.THRUST if thrusting else Order.STEADY,
        prompt=f"What are the orders for {ship.name}?",
        ship=ship,
        tactic=lambda: Order.JUMP if fleeing else Order.STEADY,
    )
    if order is Order.THRUST:
        movement.apply_thrust(table, ship)
    elif order is Order.JUMP:
        jumps.declare(table, ship)
    elif sheet.status is Status.PRESENT:
        table.announce("{ship} holds velocity {speed}.", Tone.DIM, ship=ship, speed=sheet.velocity)


def _ask_range(table: Table, ship: Ship, other: Ship) -> float:
    known = distance(table, ship, other)
    now = OPENING_RANGE if known is None else known
    closer = now if known is None else max(min(now, CLOSEST), now - CLOSING)
    prompt = f"How many inches from {ship.name} to {other.name}?"
    span = table.ask(RANGE, default=now, prompt=prompt, tactic=lambda: closer)
    measure(table, ship, other, span)
    return span


def move(table: Table, ships: list[Ship]) -> None:
    """The miniatures move, and the GM measures from each ship to its nearest enemy."""
    pairs: dict[frozenset[str], tuple[Ship, Ship]] = {}
    for ship in ships:
        foe = batteries.by_range(table, ship, table.foes(ship))[0]
        pairs.setdefault(frozenset((ship.id, foe.id)), (ship, foe))
    for ship, foe in pairs.values():
        span = inches(_ask_range(table, ship, foe))
        table.announce("{ship} and {foe} are {range} apart.", ship=ship, foe=foe, range=span)
    if not any(map(_is_armed, table.fighters)) and table.ask(STAND_OFF, tactic=lambda: True):
        table.announce("The ships draw apart, and the fight is over.", Tone.STRONG)
        finish(table)


def jump(table: Table, ship: Ship) -> None:
    if reason := jumps.drive_held(table, ship):
        table.confide("{reason}", Tone.WARN, reason=reason)
        jumps.abort(table, ship)
    else:
        jumps.go_through(table, ship)


def fire(table: Table, ship: Ship) -> None:
    foes = targets(table, ship)
    prompt = f"What does {ship.name} fire at?"
    target = table.ask(
        AIM, among=[*foes, None], default=foes[0], prompt=prompt, ship=ship, tactic=lambda: foes[0]
    )
    span = distance(table, ship, target) if target else None
    if target and (span is None or table.given(RANGE)):
        span = _ask_range(table, ship, target)
    if target and span is not None and batteries.dice_at(max(batteries.unfired(ship)), span):
        batteries.open_fire(table, ship, target, span)
    else:
        table.announce("{ship} holds its fire.", Tone.DIM, ship=ship)


def _ask_job(table: Table, ship: Ship, jobs: list[System]) -> System | None:
    prompt = f"Where does damage control go on {ship.name}?"
    return table.ask(
        JOB, among=[*jobs, None], default=jobs[0], prompt=prompt, ship=ship, tactic=lambda: jobs[0]
    )


def repair(table: Table, ship: Ship) -> None:
    while control.idle_parties(table, ship) and (jobs := control.untried(table, ship)):
        if (system := _ask_job(table, ship, jobs)) is None:
            table.say("Damage control on {ship} stands by.", Tone.DIM, ship=ship)
            return
        control.send_parties(table, ship, system)
