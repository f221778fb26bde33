"""Hull boxes and threshold checks."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate

from shipboard.api import (
    Game,
    Key,
    Number,
    Ship,
    Table,
    Throw,
    Tone,
    Topic,
    action,
    count,
    derived,
    dice,
    put_out,
)
from shipboard_ftl.catalogs import FTL_DRIVE, ID, MAIN_DRIVE, MOST_MASS, SYSTEMS
from shipboard_ftl.ranges import forget_ranges
from shipboard_ftl.sheet import ROWS, Sheet, Status

AMOUNT = Number("amount", "How many boxes?", 1, MOST_MASS)


@derived("boxes_left")
def boxes_left(game: Game, ship: Ship) -> int:
    """Hull boxes that are not crossed off."""
    sheet = Sheet.of(ship)
    return max(0, sheet.hull - sheet.damage)


@derived("rows")
def rows(game: Game, ship: Ship) -> str:
    """The hull boxes in each of the four rows."""
    return "/".join(map(str, Sheet.of(ship).rows))


def in_our_fight(game: Game) -> bool:
    return game.fighting and game.rulebook.owner(Topic.COMBAT).id == ID


def is_destroyed(game: Game, ship: Ship) -> str | None:
    return f"{ship.name} is destroyed." if Sheet.of(ship).status is Status.DESTROYED else None


def off_table(game: Game, ship: Ship) -> str | None:
    if Sheet.of(ship).status is Status.JUMPED:
        return f"{ship.name} has jumped away. Bring it back with: arrive"
    return is_destroyed(game, ship)


def clear_table(table: Table) -> None:
    """Take out of the fight, all at once, the ships that have jumped or been destroyed."""
    gone = [s for s in table.fighters if not Sheet.of(s).on_table] if in_our_fight(table) else []
    fates = {ship.id: Sheet.of(ship).status.value for ship in gone}
    if gone:
        for fighter in table.fight.fighters:
            fighter.out = fates.get(fighter.ship, fighter.out)
        put_out(table, gone[0], fates[gone[0].id])


def destroy(table: Table, ship: Ship) -> None:
    sheet = Sheet.of(ship)
    text = "{ship} is lost in transit." if sheet.status is Status.JUMPED else "{ship} is destroyed."
    sheet.status, sheet.damage = Status.DESTROYED, sheet.hull
    table.announce(text, Tone.ALARM, ship=ship)
    forget_ranges(table, ship)


def cancel_jump(ship: Ship) -> None:
    sheet = Sheet.of(ship)
    sheet.status, sheet.turn.wasted = Status.PRESENT, True


def _report(table: Table, ship: Ship, lost: Counter[str]) -> None:
    """The results come after all the dice, so that they are what a short log shows."""
    sheet = Sheet.of(ship)
    if not lost:
        table.say("Every system on {ship} holds.", Tone.GOOD, ship=ship)
    if MAIN_DRIVE in lost and sheet.working(MAIN_DRIVE):
        table.say("The main drive of {ship} falls to half thrust.", Tone.BAD, ship=ship)
        del lost[MAIN_DRIVE]
    if lost:
        names = (
            SYSTEMS.get(table, slug).name + f" ×{number}" * (number > 1 and slug != MAIN_DRIVE)
            for slug, number in lost.items()
        )
        table.say("Knocked out on {ship}: {what}.", Tone.BAD, ship=ship, what=", ".join(names))
    if FTL_DRIVE in lost and sheet.status is Status.WARMING:
        cancel_jump(ship)
        table.announce("The jump of {ship} is off, and its turn is wasted.", Tone.WARN, ship=ship)


def threshold(row: int) -> str:
    """What loses a system once that row is gone: 6, 5+ or 4+."""
    return f"{7 - row}" + "+" * (row > 1)


def _check_threshold(table: Table, ship: Ship, row: int, first: bool) -> list[str]:
    """Roll for each working system, and return those that are lost."""
    sheet, lost_on, lost = Sheet.of(ship), 7 - row, []
    table.say("{ship} has lost row {row}: threshold check.", Tone.WARN, ship=ship, row=row)
    die = dice(1, 6, note=f"lost on {threshold(row)}")
    standing = [slug for slug in sheet.fitted for _ in range(sheet.working(slug))]
    for number, slug in enumerate(standing):
        system = SYSTEMS.get(table, slug)
        follows = number > 0 or not first
        if table.roll(system.name, die, _fate(lost_on), ship=ship, follows=follows) == "lost":
            lost.append(slug)
    sheet.lost += lost
    return lost


@cache
def _fate(lost_on: int) -> Callable[[Throw], str]:
    return lambda throw: "lost" if throw.total >= lost_on else "holds"


def deal(table: Table, blows: Sequence[tuple[Ship, int]]) -> None:
    """Cross off boxes on each ship, then make the survivors' threshold checks in the same order."""
    before = {ship.id: (ship, Sheet.of(ship).damage) for ship, _ in blows}
    for ship, points in blows:
        sheet = Sheet.of(ship)
        if points > 0 and sheet.status is not Status.DESTROYED:
            sheet.damage = min(sheet.hull, sheet.damage + points)
            text, left = "{ship} takes {points}: {left} left.", sheet.hull - sheet.damage
            table.announce(
                text, Tone.BAD, ship=ship, points=points, left=count(left, "box", "boxes")
            )
            if not left:
                destroy(table, ship)
    for ship, had in before.values():
        sheet = Sheet.of(ship)
        ends = enumerate(accumulate(sheet.rows[: ROWS - 1]), 1)
        finished = [row for row, end in ends if had < end <= sheet.damage]
        if finished and sheet.status is not Status.DESTROYED:
            lost = Counter[str]()
            for row in finished:
                lost.update(_check_threshold(table, ship, row, row == finished[0]))
            _report(table, ship, lost)
    if table.listening and any(Sheet.of(ship).damage > had for ship, had in before.values()):
        table.point_to_hull(ID, "set damage 0")
    clear_table(table)


@action("damage", Topic.HULL, asks=[AMOUNT], key=Key.DAMAGE, impossible=is_destroyed)
def take_damage(table: Table, ship: Ship) -> None:
    """Cross off hull boxes, with a threshold check for each row that is finished."""
    deal(table, [(ship, table.ask(AMOUNT))])
    table.outcome("status", Sheet.of(ship).status)
