"""Trading Position to move a hit's location die."""

import re
from collections.abc import Sequence
from functools import cache

from shipboard.api import Choice, Number, Option, Refusal, Ship, Switch, Table, fold
from shipboard_dmd.locations import Standing, areas_at, describe
from shipboard_dmd.sheet import Sheet
from shipboard_dmd.stations import Duty
from shipboard_dmd.tactics import Plan, best_shift, spare_position

WIDEST = 5


class _Cap(Number):
    def parse(self, text: str, among: Sequence[int]) -> int:
        return WIDEST if fold(text) in ("none", "off", "no") else super().parse(text, among)


class _Shift(Choice[int]):
    def parse(self, text: str, among: Sequence[int]) -> int:
        typed = fold(text).replace("−", "-")
        if not re.fullmatch(r"[+-]?[0-9]{1,9}", typed):
            raise Refusal(f'{self.name} is a shift such as 1 or -2, not "{text}".')
        if int(typed) not in among:
            raise Refusal(
                f"{self.name} must be from {among[0]} to {among[-1]} here: the die stays within "
                "1 to 6, and only Position in hand can be spent."
            )
        return int(typed)


SPEND_CAP = Switch(
    _Cap("position_spend_cap", "Most Position a ship may spend on a hit? 5 is no cap.", default=5)
)
SPEND = _Shift("spend", "Shift the hit?", range(-WIDEST, WIDEST + 1), default=0)
COUNTER = _Shift("counter", "Shift the enemy's hit?", range(-WIDEST, WIDEST + 1), default=0)


def _offer(die: int, standing: Standing, shift: int) -> Option:
    key, where = f"{shift:+}" if shift else "0", describe(die + shift, standing)
    cost = f"costs {abs(shift)}" if shift else "free"
    text = f"Location {die + shift}: {where}. It {cost} Position." if shift else "Leave it there."
    return Option(key, f"{key} {where}", cost, text)


@cache
def _prompt(die: int, standing: Standing, attacking: bool) -> str:
    whose = "The hit" if attacking else "The enemy's hit"
    return f"{whose} is on {die}: {describe(die, standing)}. Spend Position to shift it?"


def shift_die(
    table: Table, ship: Ship, enemy: Ship, duty: Duty, hit: tuple[Plan, Standing, int], *, own: bool
) -> int:
    """Offer one ship its one shift, of its `own` hit or its enemy's. Returns the new face."""
    sheet, (_, standing, die) = Sheet.of(ship), hit
    most = min(sheet.position, SPEND_CAP(table), WIDEST)
    shift = table.ask(
        SPEND if own else COUNTER,
        among=range(max(1 - die, -most), min(6 - die, most) + 1),
        prompt=_prompt(die, standing, own),
        show=lambda shift: _offer(die, standing, shift),
        ship=ship,
        station=duty.station,
        tactic=lambda: best_shift(
            *hit, most if own else min(most, spare_position(sheet, Sheet.of(enemy))), own
        ),
    )
    if shift:
        if own and not areas_at(die + shift, standing):
            table.warn("{ship} is aiming where nothing is left to harm.", ship=ship)
        sheet.position -= abs(shift)
        text = "{ship} spends {cost} Position: location {old} → {new}."
        table.announce(text, ship=ship, cost=abs(shift), old=die, new=die + shift)
    return die + shift
