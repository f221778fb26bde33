"""Coming out of FTL. The game only names the steps, so these are a stand-in from Full Thrust."""

from shipboard.api import Game, Key, Ship, Table, Tone, Topic, action, dice, total
from shipboard_ftl.damage import deal, in_our_fight, is_destroyed
from shipboard_ftl.jumps import Near, banned, blast
from shipboard_ftl.ranges import NEAR, ask_near, inches
from shipboard_ftl.sheet import Sheet, Status, Turn


def _cannot_arrive(game: Game, ship: Ship) -> str | None:
    if Sheet.of(ship).status is Status.WARMING:
        return f"{ship.name} is on the table, warming its drive."
    return is_destroyed(game, ship)


def _deviate(table: Table, ship: Ship) -> None:
    hour = table.roll("direction", dice(1, 12, note="stand-in"), total)
    far = inches(max(0, table.roll("deviation", dice(1, 6), total, follows=True)))
    text = "{ship} comes out of FTL {far} from its entry point, towards {hour} o'clock (stand-in)."
    table.announce(text, Tone.STRONG, ship=ship, far=far, hour=(hour - 1) % 12 + 1)


def _collide(table: Table, ship: Ship) -> None:
    near = ask_near(table, ship, f"where {ship.name} comes out")
    if near:
        points = table.roll("arrival damage", dice(1, 6), total)
        if points >= 6:
            points = 6 * table.roll("times six", dice(1, 6), total, follows=True)
        table.outcome("damage", points)
        ships: Near = [thing for thing in near if isinstance(thing, Ship)]
        deal(table, [(ship, points), *blast(table, ship, ships)])


@action(
    "arrive", Topic.TRAVEL, asks=[NEAR], key=Key.JUMP, impossible=_cannot_arrive, forbidden=banned
)
def arrive(table: Table, ship: Ship) -> None:
    """Come out of FTL, a little off the mark (a stand-in)."""
    sheet = Sheet.of(ship)
    sheet.status, sheet.turn = Status.PRESENT, Turn(moved=True)
    for fighter in table.fight.fighters if in_our_fight(table) else ():
        if fighter.ship == ship.id:
            fighter.out = ""
    if sheet.advanced_ftl:
        table.announce("{ship} comes out of FTL exactly on its mark.", Tone.STRONG, ship=ship)
    else:
        _deviate(table, ship)
        _collide(table, ship)
    if in_our_fight(table) and sheet.on_table and ship not in table.fighters:
        table.confide("To put {ship} in the fight: fight join", Tone.DIM, ship=ship)
