"""Trading Position to move a hit's location die."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from shipboard.api import Choice, Number, Option, Refusal, Switch, Table, fold
from shipboard_dmd.combatant import Combatant
from shipboard_dmd.locations import describe
from shipboard_dmd.stations import Duty
from shipboard_dmd.tactics import Aim, best_shift

WIDEST = 5


class _Cap(Number):
    def parse(self, text: str, among: Sequence[int]) -> int:
        uncapped = fold(text) in ("none", "off", "no")
        return WIDEST if uncapped else min(WIDEST, super().parse(text, among))


class _Shift(Choice[int]):
    def parse(self, text: str, among: Sequence[int]) -> int:
        typed = fold(text).replace("−", "-")
        if not re.fullmatch(r"[+-]?[0-9]{1,9}", typed):
            raise Refusal(f'{self.name} is a shift such as 1 or -2, not "{text}".')
        if int(typed) not in among:
            raise Refusal(
                f"{self.name} must be from {among[0]} to {among[-1]} here: the die stays within "
                "1 to 6, and only Position in hand can be spent, up to any house cap."
            )
        return int(typed)


SPEND_CAP = Switch(
    _Cap("position_spend_cap", "Most Position a ship may spend on a hit? 5 is no cap.", default=5)
)
_SHIFTS = range(-WIDEST, WIDEST + 1)
SPEND = _Shift("spend", "Spend Position to shift the hit?", _SHIFTS, default=0)
COUNTER = _Shift("counter", "Spend Position to shift the enemy's hit?", _SHIFTS, default=0)


@lru_cache(maxsize=1 << 14)
def _choice(
    aim: Aim, die: int, most: int, spare: int, attacking: bool
) -> tuple[range, Callable[[], int]]:
    """The shifts that are allowed, and the tactic that picks among them."""
    best = best_shift(aim, die, spare, attacking)
    return range(max(1 - die, -most), min(6 - die, most) + 1), lambda: best


def _offer(aim: Aim, die: int, position: int, shift: int) -> Option:
    where = describe(die + shift, aim.areas[die + shift])
    if not shift:
        return Option("0", where, "as it stands")
    return Option(f"{shift:+}", where, f"costs {abs(shift)} of {position}")


def shift_die(
    table: Table,
    question: Choice[int],
    spender: Combatant,
    duty: Duty,
    aim: Aim,
    die: int,
    spare: int,
) -> int:
    """Offer a ship its one shift, and return the new face. Its tactic spends at most `spare`."""
    ship, sheet = spender.ship, spender.sheet
    position, cap = sheet.position, SPEND_CAP(table)
    most = position if position < cap else cap
    spare = most if spare > most else spare if spare > 0 else 0
    shifts, tactic = _choice(aim, die, most, spare, question is SPEND)
    show = partial(_offer, aim, die, position)
    shift = table.ask(
        question, among=shifts, show=show, ship=ship, station=duty.station, tactic=tactic
    )
    if shift:
        if question is SPEND and not aim.areas[die + shift]:
            table.warn("{ship} is aiming where nothing is left to harm.", ship=ship)
        sheet.position -= abs(shift)
        text = "{ship} spends {cost} Position: location {old} → {new}."
        table.announce(text, ship=ship, cost=abs(shift), old=die, new=die + shift)
    return die + shift
