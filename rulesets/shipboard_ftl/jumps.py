"""Leaving the table: a turn to warm the drive, then the jump and its 6-inch danger."""

from enum import StrEnum

from shipboard.api import (
    Game,
    Key,
    Ship,
    Table,
    Throw,
    Tone,
    Topic,
    YesNo,
    action,
    dice,
    toggle,
    total,
)
from shipboard_ftl.catalogs import FTL_DRIVE
from shipboard_ftl.damage import cancel_jump, deal, destroy, off_table
from shipboard_ftl.ranges import NEAR, ask_near, forget_ranges, inches
from shipboard_ftl.sheet import Sheet, Status

IN_BATTLE = toggle("jump_in_battle", "May ships jump in or out during a fight?")

TOGETHER = YesNo("together", "Do they jump together?", default=True, quiet=True)

Near = list[Ship | str]


class Mishap(StrEnum):
    CLEAN = "clean"
    NO_JUMP = "no jump"
    SHAKEN = "jumps, damaged"
    BLAST = "destroyed"


def read_mishap(throw: Throw) -> Mishap:
    return (
        Mishap.NO_JUMP if throw.total <= 1 else Mishap.SHAKEN if throw.total < 5 else Mishap.BLAST
    )


def banned(game: Game, ship: Ship) -> str | None:
    """What stops a ship from using FTL in either direction."""
    sheet = Sheet.of(ship)
    if not sheet.ftl:
        return f"{ship.name} has no FTL drive."
    if game.fighting and not (IN_BATTLE(game) or sheet.excused):
        return "Ships may not jump during a fight. Allow it with: rule jump_in_battle yes."
    return None


def drive_held(game: Game, ship: Ship) -> str | None:
    """Why the rules let it neither declare a jump nor make one now."""
    sheet = Sheet.of(ship)
    if reason := banned(game, ship):
        return reason
    if not sheet.working(FTL_DRIVE):
        return f"The FTL drive of {ship.name} is knocked out."
    if sheet.status is Status.WARMING:
        wait = (
            f"The drive of {ship.name} is warming up, and jumps next turn. End this one with: turn."
        )
        return None if sheet.ready_to_jump else wait
    if sheet.turn.thrust or sheet.turn.fired:
        return f"{ship.name} has thrust or fired this turn, so it cannot warm its drive."
    return None


def declare(table: Table, ship: Ship) -> None:
    sheet = Sheet.of(ship)
    sheet.turn.excused = table.fighting and not IN_BATTLE(table)
    sheet.status, sheet.turn.declared = Status.WARMING, True
    text = "{ship} warms its FTL drive: no thrust and no attack until it jumps, next turn."
    table.announce(text, Tone.ACCENT, ship=ship)
    if sheet.velocity:
        table.announce("It drifts {far} straight ahead.", Tone.DIM, far=inches(sheet.velocity))


def _gather(table: Table, first: Ship) -> list[tuple[Ship, Near]]:
    """Each ship that jumps now, with what is near it. Neighbours that are ready go too."""
    jumpers = [first]
    found: list[tuple[Ship, Near]] = []
    for ship in jumpers:
        sheet = Sheet.of(ship)
        halfway = f"the jump point of {ship.name}, {inches(sheet.velocity / 2)} ahead"
        near = [] if sheet.advanced_ftl else ask_near(table, ship, halfway)
        near += [other for other, theirs in found if ship in theirs and other not in near]
        found.append((ship, near))
        for other in near:
            if isinstance(other, Ship) and Sheet.of(other).ready_to_jump and other not in jumpers:
                jumpers += [other] * (not drive_held(table, other) and table.ask(TOGETHER))
    return found


def _roll_mishap(table: Table, ship: Ship, near: Near) -> Mishap:
    if not near or Sheet.of(ship).advanced_ftl:
        return Mishap.CLEAN
    return table.roll("crowded jump", dice(1, 6), read_mishap, ship=ship)


def blast(table: Table, ship: Ship, near: Near) -> list[tuple[Ship, int]]:
    """Roll 2d6 for each thing in turn. Screens are no help, and no blast sets off another."""
    blows = []
    for thing in near:
        # The label stays free of names, which may be secrets.
        whose = thing if isinstance(thing, Ship) else ship
        points = max(0, table.roll("blast", dice(2, 6), total, ship=whose, follows=True))
        if isinstance(thing, Ship):
            blows.append((thing, points))
        else:
            table.confide("{thing} takes {points}.", Tone.BAD, thing=thing, points=points)
    return blows


def _suffer(table: Table, ship: Ship, near: Near, mishap: Mishap) -> list[tuple[Ship, int]]:
    sheet = Sheet.of(ship)
    if mishap is Mishap.NO_JUMP:
        sheet.status, sheet.turn.moved = Status.PRESENT, True
        text = (
            "The drive of {ship} fails to engage. It moves its full {far}, and must warm up again."
        )
        table.announce(text, Tone.WARN, ship=ship, far=inches(sheet.velocity))
        return []
    if mishap is Mishap.BLAST:
        table.announce("Space tears open around {ship}.", Tone.ALARM, ship=ship)
        destroy(table, ship)
        return blast(table, ship, near)
    sheet.status = Status.JUMPED
    text = "{ship} moves {far} and jumps." if sheet.velocity else "{ship} jumps where it lies."
    table.announce(text, Tone.STRONG, ship=ship, far=inches(sheet.velocity / 2))
    forget_ranges(table, ship)
    if mishap is Mishap.CLEAN:
        return []
    return [(ship, table.roll("jump damage", dice(1, 6), total, ship=ship, follows=True))]


def go_through(table: Table, first: Ship) -> None:
    """Every mishap is rolled before any is applied."""
    rolled = [(ship, near, _roll_mishap(table, ship, near)) for ship, near in _gather(table, first)]
    table.outcome("jump", rolled[0][2])
    deal(table, [blow for jump in rolled for blow in _suffer(table, *jump)])


@action(
    "jump",
    Topic.TRAVEL,
    asks=[NEAR],
    also=[TOGETHER],
    key=Key.JUMP,
    impossible=off_table,
    forbidden=drive_held,
)
def jump(table: Table, ship: Ship) -> None:
    """Warm the FTL drive, or make the jump declared last turn.

    `near` names what is within 6 inches of the halfway point. By default, that is every contact
    recorded so close.
    """
    (go_through if Sheet.of(ship).status is Status.WARMING else declare)(table, ship)


def _not_warming(game: Game, ship: Ship) -> str | None:
    return None if Sheet.of(ship).status is Status.WARMING else f"{ship.name} has declared no jump."


@action("jump abort", Topic.TRAVEL, key=Key.JUMP, impossible=_not_warming)
def abort(table: Table, ship: Ship) -> None:
    """Call a jump off. The ship's turn is wasted."""
    cancel_jump(ship)
    table.announce("{ship} calls off its jump, and its turn is wasted.", Tone.WARN, ship=ship)
