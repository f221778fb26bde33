"""What a ship does when left to itself: an enemy's turn, and the crew's suggested one."""

from collections.abc import Iterator

from shipboard.api import Condition, Game, Ship
from shipboard_swn.catalogs import ORDERS, WEAPONS, Order
from shipboard_swn.crew import hand_for
from shipboard_swn.crises import VIP
from shipboard_swn.fight.departments import (
    Seat,
    barred,
    cannot_maneuver,
    cost_of,
    engaged,
    free_seats,
    run_by_players,
    seat_for,
)
from shipboard_swn.fight.gunnery import chief_gunner, damage_bonus, likely_target, punch, ready_guns
from shipboard_swn.ratings import hull_of, max_hp
from shipboard_swn.sheet import Goal, Sheet
from shipboard_swn.systems import disabled

REACTION = "keep-it-together"
_SHOTS = ("fire-all-guns", "fire-one-weapon", "target-systems")


def pointless(game: Game, ship: Ship, order: Order) -> str | None:
    """Why an action has nothing to work on, if it has not."""
    sheet, slug = Sheet.of(ship), order.slug
    if slug in _SHOTS and not ready_guns(game, ship):
        return f"{ship.name} has no gun that can fire."
    if slug == "pursue-target" and not _furthest_escape(game, ship):
        return "No enemy has any Escape to take back."
    if slug == "damage-control" and sheet.hp >= max_hp(game, ship):
        return f"The hull of {ship.name} is whole."
    if slug == "emergency-repairs" and not disabled(game, ship):
        return f"{ship.name} has no disabled system."
    if slug == "deal-with-a-crisis" and not sheet.crises:
        return f"{ship.name} has no crisis."
    return "It is offered when the ship is hit." if slug == REACTION else None


def open_orders(game: Game, ship: Ship) -> Iterator[Order]:
    orders = ORDERS.all(game)
    return (o for o in orders if not barred(game, ship, o) and not pointless(game, ship, o))


def _furthest_escape(game: Game, ship: Ship) -> int:
    return max((Sheet.of(foe).escape.get(ship.id, 0) for foe in engaged(game, ship)), default=0)


def can_hurt(game: Game, ship: Ship) -> bool:
    """Whether any gun, once repaired, could get through any enemy's Armor."""
    sheet, foes = Sheet.of(ship), engaged(game, ship)
    for part in () if sheet.broken_down else sheet.weapons:
        gear = WEAPONS.get(game, part.kind)
        if part.condition is not Condition.DESTROYED and (
            not gear.ammo or sheet.ammo.get(gear.slug)
        ):
            for foe in foes:
                if punch(game, gear, foe) or punch(game, gear, foe, _bonus(game, ship)):
                    return True
    return False


def _bonus(game: Game, ship: Ship) -> int:
    return damage_bonus(chief_gunner(game, ship))


def can_run(game: Game, ship: Ship) -> bool:
    sheet = Sheet.of(ship)
    return not (hull_of(game, ship).station or sheet.drive < 0 or sheet.broken_down)


def _fleeing(game: Game, ship: Ship) -> bool:
    wants = Sheet.of(ship).goal is Goal.ESCAPE or not can_hurt(game, ship)
    return wants and can_run(game, ship)


def _wishes(game: Game, ship: Ship) -> Iterator[str]:
    """The actions worth their CP, best first."""
    sheet, stance = Sheet.of(ship), Sheet.of(ship).posture
    if sheet.cp < 2 and not stance.support:
        return
    if _fleeing(game, ship):
        yield from ["boost-engines"] * (sheet.cp >= 6 and not stance.boost)
        yield "escape-combat"
    elif _furthest_escape(game, ship) == 2 and "bridge" not in stance.acted.values():
        yield "pursue-target"
    patching = 3 * sheet.hp <= max_hp(game, ship) and stance.patches < 2
    if patching and "engineering" not in stance.acted.values() and hand_for(ship, "fix").level > 0:
        yield "damage-control"
    ready, target = ready_guns(game, ship), likely_target(game, ship)
    bonus = _bonus(game, ship)
    punches = [punch(game, gun.gear, target, bonus) for gun in ready] if target else []
    swarmed = any(gun.gear.cloud for gun in ready)
    if any(punches) or swarmed:
        # A Cloud weapon answers every fighter that attacked, so it is not aimed at one.
        disabling = sheet.goal is Goal.DISABLE and not swarmed
        crippling = disabling and target and Sheet.of(target).drive >= 0
        # Support would go on the aim, and save only its 1 CP.
        if crippling and not stance.aims and sheet.cp >= 3 - (stance.support == "gunnery"):
            yield "target-systems"
        # A volley costs as much as a shot and a half. With 4 CP, two shots are the measure.
        worth = 2 if sheet.cp == 4 and stance.support != "gunnery" else 1.5
        if not crippling and len(ready) > 1 and sum(punches) >= worth * max(punches):
            yield "fire-all-guns"
        yield "fire-one-weapon"
    yield "emergency-repairs"
    yield from ["evasive-maneuvers"] * (hand_for(ship, "pilot").level > 0)
    yield from ["sensor-ghost"] * (hand_for(ship, "program").level > 0)


def main_work(game: Game, ship: Ship) -> str | None:
    """The department that matters most this turn. It gets the captain's support."""
    if _fleeing(game, ship):
        return None if cannot_maneuver(game, ship) else "bridge"
    if ready_guns(game, ship):
        return "gunnery"
    return "engineering" if disabled(game, ship) else None


def spare_seats(game: Game, ship: Ship) -> list[Seat]:
    """Those who have not acted, the least needed first. The one with the main work is left out."""
    free = free_seats(ship)
    lead = seat_for(ship, work) if free and (work := main_work(game, ship)) else None
    spare = [seat for seat in free if not lead or seat.name != lead.name]
    rank = ("", "comms", "captain", "engineering", "bridge", "gunnery")
    if run_by_players(ship):
        rank = ("", "comms", "engineering", "bridge", "gunnery", "captain")
    return sorted(spare, key=lambda seat: rank.index(seat.heads))


def _preparations(game: Game, ship: Ship) -> Iterator[str]:
    """What comes before spending: the captain's support, the crises, and raising CP."""
    sheet, players = Sheet.of(ship), run_by_players(ship)
    if not (players or sheet.crises):
        return
    spare = spare_seats(game, ship)
    dying = sheet.suffers(VIP) and free_seats(ship)
    captain_free = players and not dying and any(seat.heads == "captain" for seat in spare)
    if captain_free and main_work(game, ship):
        yield "support-department"
    # An NPC crew makes one attempt a turn.
    first = "general" not in sheet.posture.acted.values()
    if dying or (sheet.crises and spare and (players or first)):
        yield "deal-with-a-crisis"
    if players and spare:
        yield "do-your-duty"


def next_order(game: Game, ship: Ship) -> Order | None:
    """None ends the turn."""
    orders = ORDERS.entries(game)
    for wishes in (_preparations, _wishes):
        for order in map(orders.__getitem__, wishes(game, ship)):
            # A pack may make an action free, and it is then still taken only once.
            again = order.department in Sheet.of(ship).posture.acted.values()
            endless = again and order.department != "general" and not order.cp
            if not (endless or barred(game, ship, order) or pointless(game, ship, order)):
                return order
    return None


def price_tag(ship: Ship, order: Order) -> str:
    return f"{cost_of(ship, order)} CP, {order.department}"
