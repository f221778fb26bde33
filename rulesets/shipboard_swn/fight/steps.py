"""The fight an action at a time, whether suggested or ordered by name."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from shipboard.api import Game, Option, Refusal, Ship, Table, Tone, not_fighting, option_for
from shipboard_swn.catalogs import ORDERS, Order
from shipboard_swn.combat import AIM, END, ORDER, USE, WHO
from shipboard_swn.crises import no_crisis
from shipboard_swn.fight import turns
from shipboard_swn.fight.departments import (
    GENERAL,
    Seat,
    barred,
    engaged,
    free_seats,
    mark_used,
    pay_for,
    seat_for,
    seats,
    used_this_round,
)
from shipboard_swn.fight.gunnery import ready_guns
from shipboard_swn.fight.orders import EFFECTS, Deed
from shipboard_swn.fight.tactics import (
    REACTION,
    next_order,
    open_orders,
    pointless,
    price_tag,
    spare_seats,
)
from shipboard_swn.sheet import Sheet
from shipboard_swn.systems import disabled

FOXER = "foxer-drones"
OTHERS = "others"


class _Later(Sequence[Order | None]):
    """Answers that are listed only when somebody looks, which a forecast never does."""

    def __init__(self, make: Callable[[], list[Order | None]]) -> None:
        self._make = make

    @cached_property
    def _listed(self) -> list[Order | None]:
        return self._make()

    def __getitem__(self, place: Any) -> Any:
        return self._listed[place]

    def __len__(self) -> int:
        return len(self._listed)


def _ask_seats(table: Table, ship: Ship, order: Order, *, suggested: bool) -> list[Seat]:
    """Who acts. Everyone who is not needed elsewhere can do their duty in one go."""
    everyone = seats(ship)
    if order.department != GENERAL:
        own = (seat for seat in everyone if seat.heads == order.department)
        return [seat_for(ship, order.department) or next(own, everyone[0])]
    free = free_seats(ship)
    offered = {seat.name: [seat] for seat in free or everyone}
    spare = spare_seats(table, ship) if table.in_fight(ship) else []
    likely = spare[0].name if spare else next(iter(offered))
    if not ship.crew:
        return offered[likely]
    if order.slug == "do-your-duty" and len(spare) > 1 and OTHERS not in offered:
        offered = {OTHERS: spare, **offered}
        likely = OTHERS if suggested else likely

    if table.given(WHO) and not table.lenient:
        offered |= {seat.name: [seat] for seat in everyone}

    def show(name: str) -> Option:
        names = ", ".join(seat.name for seat in offered[name])
        posts = ", ".join(seat.heads for seat in offered[name] if seat.heads)
        return Option(name, names, f"{posts:<11}")

    among = list(offered)
    who = table.ask(WHO, among=among, default=likely, show=show, ship=ship, tactic=lambda: likely)
    if free and offered[who][0] not in free:
        table.forbid(f"{who} has already acted this turn.")
    return offered[who]


def _take(table: Table, ship: Ship, order: Order, *, suggested: bool = True) -> None:
    for seat in _ask_seats(table, ship, order, suggested=suggested):
        _act(table, ship, order, seat)


def _act(table: Table, ship: Ship, order: Order, seat: Seat) -> None:
    """Pay for an action and carry it out. `aim=` on a shot buys Target Systems with it."""
    pay_for(table, ship, order, seat)
    aiming = order.slug == "fire-one-weapon" and table.given(AIM)
    if aiming and table.in_fight(ship) and not Sheet.of(ship).posture.aims:
        targeting = ORDERS.get(table, "target-systems")
        if reason := barred(table, ship, targeting):
            table.forbid(reason)
        pay_for(table, ship, targeting, seat)
    EFFECTS[order.slug](Deed(table, ship, order, seat))


def _ask_order(table: Table, ship: Ship) -> Order | None:
    def show(order: Order | None) -> Option:
        return option_for(order)._replace(detail=price_tag(ship, order)) if order else END

    likely, cp = next_order(table, ship), Sheet.of(ship).cp
    among = _Later(lambda: list(dict.fromkeys([likely, *open_orders(table, ship), None])))
    prompt = f"{ship.name} has {cp} CP. {ORDER.prompt}"
    return table.ask(
        ORDER, among=among, default=likely, show=show, prompt=prompt, ship=ship, station="captain",
        tactic=lambda: likely,
    )  # fmt: skip


def no_foxer(game: Game, ship: Ship) -> str | None:
    sheet = Sheet.of(ship)
    if not (sheet.has(FOXER) and sheet.ammo.get(FOXER)):
        return f"{ship.name} has no Foxer Drones ready."
    return "A drone is already out." if used_this_round(game, ship, FOXER) else None


def launch_foxer(table: Table, ship: Ship) -> None:
    sheet = Sheet.of(ship)
    sheet.ammo[FOXER] = max(0, sheet.ammo.get(FOXER, 0) - 1)
    sheet.posture.evasion += 2
    mark_used(table, ship, FOXER)
    table.announce("{ship} launches a foxer drone.", ship=ship)


def _finish_turn(table: Table, ship: Ship, *, spent: bool) -> None:
    if spent and turns.acting(table) is ship:
        turns.end_turn(table, ship)
    turns.move_on(table)


def step(table: Table) -> None:
    """One action of a ship that someone runs, or the whole turn of one that runs itself."""
    turns.move_on(table)
    if not (ship := turns.acting(table)):
        return
    if not ship.ours and not no_foxer(table, ship):
        launch_foxer(table, ship)
    if ship.ours or ship.manual or table.given(ORDER):
        if order := _ask_order(table, ship):
            _take(table, ship, order)
        over = not (order and table.in_fight(ship) and any(open_orders(table, ship)))
        _finish_turn(table, ship, spent=over)
        return
    while table.in_fight(ship) and (order := next_order(table, ship)):
        _take(table, ship, order)
    _finish_turn(table, ship, spent=True)


def skip(table: Table) -> None:
    turns.move_on(table)
    if ship := turns.acting(table):
        table.say("{ship} ends its turn.", Tone.DIM, ship=ship)
        _finish_turn(table, ship, spent=True)


def _refusal(table: Table, ship: Ship, order: Order) -> str | None:
    """What no override can get past."""
    if order.slug == REACTION:
        return "Keep It Together answers a hit. Give cancel=captain with the shot."
    if order.slug == "emergency-repairs" and not disabled(table, ship):
        return pointless(table, ship, order)
    if order.department == "gunnery" and not Sheet.of(ship).weapons:
        return f"{ship.name} has no weapons."
    if table.in_fight(ship):
        return None if engaged(table, ship) else f"{ship.name} is clear of every enemy."
    anytime = ("fire-one-weapon", "fire-all-guns", "deal-with-a-crisis")
    return None if order.slug in anytime else not_fighting(table, ship)


def give(table: Table, ship: Ship, order: Order) -> None:
    """An order given by name. Outside a fight it costs nothing."""
    if fighting := table.in_fight(ship):
        turns.move_on(table)
    if reason := _refusal(table, ship, order):
        raise Refusal(reason)
    if Sheet.of(ship).wrecked:
        table.forbid(f"{ship.name} is a wreck.")
    if table.in_fight(ship):
        if (now := turns.acting(table)) and now is not ship:
            table.forbid(f"It is the turn of {now.name}.")
        if reason := barred(table, ship, order):
            table.forbid(reason)
    if order.slug == "fire-all-guns" and not ready_guns(table, ship):
        raise Refusal(f"{ship.name} has no gun that can fire.")
    if order.slug == "deal-with-a-crisis" and not table.given(USE) and no_crisis(table, ship):
        raise Refusal(f"{ship.name} has no crisis.")
    _take(table, ship, order, suggested=False)
    if table.fighting and (fighting or not turns.acting(table)):
        turns.move_on(table)


def end_own_turn(table: Table, ship: Ship) -> None:
    """End the turn of this ship, and of no other."""
    if not (table.fighting and turns.acting(table) is ship):
        raise Refusal(f"It is not the turn of {ship.name}.")
    skip(table)
