"""Initiative, and the passing of turns and rounds."""

from shipboard.api import Game, Ship, Table, Tone, dice, finish, put_out, total
from shipboard_swn.courses import ROUND_HOURS
from shipboard_swn.crew import hand_for, quicker
from shipboard_swn.crises import VIP, kind_of, resolve, strike
from shipboard_swn.fight.departments import add_cp, opening_cp, run_by_players, star_captain
from shipboard_swn.fight.orders import part_ships
from shipboard_swn.fight.tactics import can_hurt, can_run
from shipboard_swn.ratings import max_hp
from shipboard_swn.sheet import Battle, Sheet, Stance
from shipboard_swn.words import signed


def join(table: Table, ship: Ship) -> None:
    """Initiative is rolled once. The players win ties."""
    sheet, battle = Sheet.of(ship), Battle.of(table.fight)
    pilot = hand_for(ship, "pilot").traits
    pool = dice(1, 8, quicker(pilot))
    sheet.stance = Stance(
        initiative=table.roll("initiative", pool, total, ship=ship, station="bridge")
    )
    sheet.stance.temporary_hp = max(0, max_hp(table, ship)) // 5 * (star_captain(ship) == 2)
    sheet.escape, sheet.cp = {}, 0
    for other in table.fighters:
        Sheet.of(other).escape.pop(ship.id, None)
    joined = [s for s in table.fighters if s.id in battle.order or s is ship]
    joined.sort(key=lambda s: (-Sheet.of(s).posture.initiative, not s.ours))
    battle.order = [s.id for s in joined]


def turn_order(game: Game) -> list[Ship]:
    """Everyone still fighting, even a ship that the order has lost by a hand edit."""
    places = {ref: place for place, ref in enumerate(Battle.of(game.fight).order)}
    return sorted(game.fighters, key=lambda ship: places.get(ship.id, len(places)))


def acting(game: Game) -> Ship | None:
    ship = game.ship(Battle.of(game.fight).acting)
    return ship if ship and game.in_fight(ship) else None


def _begin_turn(table: Table, ship: Ship) -> None:
    sheet = Sheet.of(ship)
    Battle.of(table.fight).acting = ship.id
    stance = sheet.stance = sheet.posture
    terms = [term for term in opening_cp(ship) if term[1]]
    stance.evasion = stance.boost = stance.crashed = sheet.cp = 0
    stance.acted = {}
    add_cp(ship, sum(value for _, value in terms))
    working = ", ".join(f"{name} {signed(value)}" for name, value in terms)
    itemised = len(terms) > 1 or run_by_players(ship)
    text = "{ship} begins its turn with {cp} CP" + " ({working})" * bool(terms and itemised) + "."
    table.say(text, Tone.ACCENT, ship=ship, cp=sheet.cp, working=working)


def end_turn(table: Table, ship: Ship) -> None:
    """Unspent CP are lost, and anyone still mortally wounded dies."""
    sheet, stance, battle = Sheet.of(ship), Sheet.of(ship).posture, Battle.of(table.fight)
    sheet.cp = stance.aims = 0
    stance.support, stance.aided = "", False
    stance.manned, stance.attackers, stance.solutions = [], [], {}
    battle.acting = None
    battle.done.append(ship.id)
    if sheet.crises:
        strike(table, ship, [crisis for crisis in sheet.crises if crisis.kind == VIP])


def _end_round(table: Table) -> None:
    fight = table.fight
    for ship in table.fighters:
        acute = (c for c in Sheet.of(ship).crises if c.kind != VIP and kind_of(table, c).acute)
        strike(table, ship, [crisis for crisis in acute if crisis.due <= fight.round])
    table.pass_time(ROUND_HOURS)
    if not table.fighting:
        return
    if any(can_run(table, ship) or can_hurt(table, ship) for ship in table.fighters):
        fight.round += 1
        Battle.of(fight).done = []
    else:
        table.announce("No ship can harm another, or get away. The fight is over.", Tone.STRONG)
        finish(table)


def move_on(table: Table) -> None:
    """Put out the ships that are past fighting, and see that it is somebody's turn."""
    for ship in table.fighters:
        if table.fighting and Sheet.of(ship).wrecked:
            table.announce("{ship} is out of action.", Tone.STRONG, ship=ship)
            put_out(table, ship, "wrecked")
    if table.fighting and any(Sheet.of(ship).escape for ship in table.fighters):
        part_ships(table, table.fighters[0])
    while table.fighting and not acting(table):
        done = Battle.of(table.fight).done
        if waiting := [ship for ship in turn_order(table) if ship.id not in done]:
            table.fight.step = len(done)
            _begin_turn(table, waiting[0])
        else:
            _end_round(table)


def stand_down(table: Table, ship: Ship) -> None:
    """Every crisis ends when the fight does, for that ship."""
    sheet = Sheet.of(ship)
    for crisis in list(sheet.crises):
        resolve(table, ship, crisis)
    sheet.stance, sheet.cp, sheet.target = None, 0, None
