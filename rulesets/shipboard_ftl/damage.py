"""Hull boxes, threshold checks and damage control."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate
from math import ceil

from shipboard.api import (
    Choice,
    Game,
    Key,
    Number,
    Ship,
    Table,
    Throw,
    Tone,
    Topic,
    action,
    at_least,
    count,
    derived,
    dice,
    put_out,
)
from shipboard_ftl.catalogs import (
    BATTERIES,
    FIRE_CONTROL,
    FTL_DRIVE,
    ID,
    MAIN_DRIVE,
    SCREEN,
    SYSTEMS,
    System,
)
from shipboard_ftl.ranges import forget_ranges
from shipboard_ftl.sheet import ROWS, Sheet, Status

BOXES_A_PARTY = 8
MOST_PARTIES = 3

_URGENCY = (FIRE_CONTROL, SCREEN, *BATTERIES, MAIN_DRIVE, FTL_DRIVE)

AMOUNT = Number("amount", "How many boxes?", 1)
BROKEN: Choice[System] = Choice("system", "Which system?", lambda game, _: SYSTEMS.all(game))
PARTIES = Number("parties", "How many parties? 1 needs a 6, 2 a 5, and 3 a 4.", 1, MOST_PARTIES)


@derived("boxes_left")
def boxes_left(game: Game, ship: Ship) -> int:
    """Hull boxes that are not crossed off."""
    sheet = Sheet.of(ship)
    return max(0, sheet.hull - sheet.damage)


@derived("rows")
def rows(game: Game, ship: Ship) -> str:
    """The hull boxes in each of the four rows."""
    return "/".join(map(str, Sheet.of(ship).rows))


@derived("parties")
def parties(game: Game, ship: Ship) -> int:
    """Damage control parties: one for each 8 boxes left, rounded up."""
    return ceil(boxes_left(game, ship) / BOXES_A_PARTY)


def idle_parties(game: Game, ship: Ship) -> int:
    return max(0, parties(game, ship) - Sheet.of(ship).turn.parties)


def in_our_fight(game: Game) -> bool:
    return game.fighting and game.rulebook.owner(Topic.COMBAT).id == ID


def off_table(game: Game, ship: Ship) -> str | None:
    status = Sheet.of(ship).status
    if status is Status.JUMPED:
        return f"{ship.name} has jumped away. Bring it back with: arrive"
    return f"{ship.name} is destroyed." if status is Status.DESTROYED else None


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


def _check_threshold(table: Table, ship: Ship, row: int) -> list[str]:
    """Roll for each working system, and return those that are lost."""
    sheet, lost_on, lost = Sheet.of(ship), 7 - row, []
    table.say("{ship} has lost row {row}: threshold check.", Tone.WARN, ship=ship, row=row)
    die = dice(1, 6, note=f"lost on {threshold(row)}")
    standing = [slug for slug in sheet.fitted for _ in range(sheet.working(slug))]
    for number, slug in enumerate(standing):
        system = SYSTEMS.get(table, slug)
        fate = table.roll(system.name, die, _fate(lost_on), ship=ship, follows=number > 0)
        if fate == "lost":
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
            lost = (slug for row in finished for slug in _check_threshold(table, ship, row))
            _report(table, ship, Counter(lost))
    clear_table(table)


def _destroyed(game: Game, ship: Ship) -> str | None:
    return f"{ship.name} is destroyed." if Sheet.of(ship).status is Status.DESTROYED else None


@action("damage", Topic.HULL, asks=[AMOUNT], key=Key.DAMAGE, impossible=_destroyed)
def take_damage(table: Table, ship: Ship) -> None:
    """Cross off hull boxes, with a threshold check for each row that is finished."""
    deal(table, [(ship, table.ask(AMOUNT))])
    table.outcome("status", Sheet.of(ship).status)


def urgency(slug: str) -> int:
    return _URGENCY.index(slug) if slug in _URGENCY else len(_URGENCY)


def untried(game: Game, ship: Ship) -> list[System]:
    """The lost systems that have not had their one roll this turn, the most pressing first."""
    sheet = Sheet.of(ship)
    slugs = [slug for slug in sheet.broken if sheet.losses(slug) > sheet.turn.tried.count(slug)]
    return [SYSTEMS.get(game, slug) for slug in sorted(slugs, key=urgency)]


def send_parties(table: Table, ship: Ship, system: System) -> None:
    sheet, idle = Sheet.of(ship), idle_parties(table, ship)
    usual = max(1, min(idle, MOST_PARTIES))
    if idle > 1 or table.given(PARTIES):
        sent = table.ask(PARTIES, default=usual, ship=ship, tactic=lambda: usual)
    else:
        sent = 1
    if sent > idle:
        table.forbid(f"{ship.name} has {count(idle, 'party', 'parties')} free this turn.")
    sheet.turn.parties += sent
    die = dice(1, 6, note=f"{count(sent, 'party', 'parties')}, needs {7 - sent}")
    restored = table.roll("damage control", die, at_least(7 - sent), ship=ship)
    table.outcome("restored", restored)
    if restored:
        sheet.lost.remove(system.slug)
        table.say("Restored on {ship}: {system}.", Tone.GOOD, ship=ship, system=system)
    else:
        sheet.turn.tried.append(system.slug)
        table.say("Still out on {ship}: {system}.", ship=ship, system=system)


def _nothing_lost(game: Game, ship: Ship) -> str | None:
    whole = None if Sheet.of(ship).broken else f"{ship.name} has lost no systems."
    return _destroyed(game, ship) or whole


@action("repair", Topic.REPAIR, asks=[BROKEN, PARTIES], key=Key.REPAIR, impossible=_nothing_lost)
def repair(table: Table, ship: Ship) -> None:
    """Send one to three damage control parties to a lost system, once a turn."""
    lost, fresh = [SYSTEMS.get(table, slug) for slug in Sheet.of(ship).broken], untried(table, ship)
    system = table.ask(BROKEN, among=lost, default=(fresh or lost)[0])
    if system not in fresh:
        table.forbid("That system has had its roll this turn. First: turn")
    send_parties(table, ship, system)


@action("overhaul", Topic.REPAIR, forbidden=_destroyed)
def overhaul(table: Table, ship: Ship) -> None:
    """Clear all damage and restore every system, between battles."""
    sheet = Sheet.of(ship)
    if in_our_fight(table) and table.in_fight(ship):
        table.forbid("A ship cannot be overhauled in the middle of a fight.")
    sheet.damage, sheet.lost = 0, []
    if sheet.status is Status.DESTROYED:
        sheet.status = Status.PRESENT
    table.say("{ship} is overhauled, and as good as new.", Tone.GOOD, ship=ship)
