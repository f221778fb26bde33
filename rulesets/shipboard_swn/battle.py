"""The fight, an action at a time, and the commands that give its orders directly."""

from shipboard.api import (
    Block,
    Choice,
    Combat,
    Game,
    Option,
    Panel,
    Refusal,
    Ship,
    Step,
    Table,
    Tone,
    Topic,
    action,
    no_fight,
    not_fighting,
    option_for,
    or_else,
)
from shipboard_swn import battle_panels, turns
from shipboard_swn.attacks import AIM, ATTACK_ASKS
from shipboard_swn.catalogs import ORDERS, Order
from shipboard_swn.checks import CHECK_ASKS, RESULT
from shipboard_swn.crises import WHICH, no_crisis
from shipboard_swn.departments import (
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
from shipboard_swn.gunnery import ready_guns
from shipboard_swn.orders import DEED, DEPARTMENT, DIFFICULTY, EFFECTS, USE, Deed
from shipboard_swn.ratings import max_hp
from shipboard_swn.sheet import Goal, Sheet
from shipboard_swn.systems import disabled
from shipboard_swn.tactics import (
    REACTION,
    can_hurt,
    can_run,
    next_order,
    open_orders,
    pointless,
    price_tag,
    spare_seats,
)
from shipboard_swn.words import Later

FOXER = "foxer-drones"
OTHERS = "others"

_END = Option("end", "End the turn", text="Unspent CP are lost.")

ORDER: Choice[Order | None] = Choice(
    "order",
    "Which action?",
    lambda game, _: [*ORDERS.all(game), None],
    rest=True,
    show=or_else(_END),
)
WHO: Choice[str] = Choice("who", "Who does it?")


def _ask_seats(table: Table, ship: Ship, order: Order, *, suggested: bool) -> list[Seat]:
    """Who acts. Everyone who is not needed elsewhere can do their duty in one go."""
    everyone = seats(ship)
    if order.department != GENERAL:
        own = (seat for seat in everyone if seat.heads == order.department)
        return [seat_for(ship, order.department) or next(own, everyone[0])]
    offered = {seat.name: [seat] for seat in free_seats(ship) or everyone}
    spare = spare_seats(table, ship) if table.in_fight(ship) else []
    likely = spare[0].name if spare else next(iter(offered))
    if not ship.crew:
        return offered[likely]
    if order.slug == "do-your-duty" and len(spare) > 1 and OTHERS not in offered:
        offered = {OTHERS: spare, **offered}
        likely = OTHERS if suggested else likely

    def show(name: str) -> Option:
        names = ", ".join(seat.name for seat in offered[name])
        return Option(name, names, ", ".join(seat.heads for seat in offered[name] if seat.heads))

    among = list(offered)
    return offered[
        table.ask(WHO, among=among, default=likely, show=show, ship=ship, tactic=lambda: likely)
    ]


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
        return option_for(order)._replace(detail=price_tag(ship, order)) if order else _END

    likely, cp = next_order(table, ship), Sheet.of(ship).cp
    among = Later(lambda: list(dict.fromkeys([likely, *open_orders(table, ship), None])))
    prompt = f"{ship.name} has {cp} CP. {ORDER.prompt}"
    return table.ask(
        ORDER, among=among, default=likely, show=show, prompt=prompt, ship=ship, station="captain",
        tactic=lambda: likely,
    )  # fmt: skip


def _no_foxer(game: Game, ship: Ship) -> str | None:
    sheet = Sheet.of(ship)
    if not (sheet.has(FOXER) and sheet.ammo.get(FOXER)):
        return f"{ship.name} has no Foxer Drones ready."
    return "A drone is already out." if used_this_round(game, ship, FOXER) else None


@action("foxer", Topic.COMBAT, impossible=no_fight, forbidden=_no_foxer)
def foxer(table: Table, ship: Ship) -> None:
    """Launch a Foxer Drone, for AC +2 until the ship's next turn. It costs no CP."""
    sheet = Sheet.of(ship)
    sheet.ammo[FOXER] = max(0, sheet.ammo.get(FOXER, 0) - 1)
    sheet.posture.evasion += 2
    mark_used(table, ship, FOXER)
    table.announce("{ship} launches a foxer drone.", ship=ship)


def _finish_turn(table: Table, ship: Ship, *, spent: bool) -> None:
    if spent and turns.acting(table) is ship:
        turns.end_turn(table, ship)
    turns.move_on(table)


class BattleRules(Combat):
    asks = (
        ORDER, WHO, WHICH, DEPARTMENT, DIFFICULTY, DEED, USE, RESULT, *CHECK_ASKS, *ATTACK_ASKS,
    )  # fmt: skip
    overrule = RESULT

    def join(self, table: Table, ship: Ship) -> None:
        turns.join(table, ship)

    def start(self, table: Table) -> None:
        turns.move_on(table)

    def step(self, table: Table) -> None:
        """One action of a ship that someone runs, or the whole turn of one that runs itself."""
        turns.move_on(table)
        if not (ship := turns.acting(table)):
            return
        if not ship.ours and not _no_foxer(table, ship):
            foxer(table, ship)
        if ship.ours or ship.manual or table.given(ORDER):
            if order := _ask_order(table, ship):
                _take(table, ship, order)
            over = not (order and table.in_fight(ship) and any(open_orders(table, ship)))
            _finish_turn(table, ship, spent=over)
            return
        while table.in_fight(ship) and (order := next_order(table, ship)):
            _take(table, ship, order)
        _finish_turn(table, ship, spent=True)

    def skip(self, table: Table) -> None:
        turns.move_on(table)
        if ship := turns.acting(table):
            table.say("{ship} ends its turn.", Tone.DIM, ship=ship)
            _finish_turn(table, ship, spent=True)

    def leave(self, table: Table, ship: Ship) -> None:
        turns.stand_down(table, ship)

    def end(self, table: Table) -> None:
        for ship in table.ships:
            if Sheet.of(ship).stance:
                turns.stand_down(table, ship)

    def rail(self, game: Game) -> list[Step]:
        return battle_panels.rail(game)

    def card(self, game: Game, ship: Ship) -> list[Block]:
        return battle_panels.card(game, ship)

    def panels(self, game: Game) -> list[Panel]:
        return battle_panels.between(game)

    def harm(self, game: Game, ship: Ship) -> tuple[float, str]:
        return max(0, max_hp(game, ship) - Sheet.of(ship).hp), "HP lost"

    def goals(self, game: Game, ship: Ship) -> dict[str, str]:
        open_ = [Goal.FIGHT, Goal.DISABLE] * can_hurt(game, ship) + [Goal.ESCAPE] * can_run(
            game, ship
        )
        return {goal.value: f"goal {goal}" for goal in open_}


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


@action("order", Topic.COMBAT, asks=[ORDER])
def give_order(table: Table, ship: Ship) -> None:
    """Take any combat action by its name, or `end` the turn."""
    if order := table.ask(ORDER):
        give(table, ship, order)
    elif table.fighting and turns.acting(table) is ship:
        table.rulebook.fight_rules().skip(table)
    else:
        raise Refusal(f"It is not the turn of {ship.name}.")
