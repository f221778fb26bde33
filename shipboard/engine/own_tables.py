"""The GM's own random tables: rumours, salvage, whatever a game leaves to them."""

import re

from shipboard.engine.catalog import Catalog, Item
from shipboard.engine.dice import Pool, dice, notation
from shipboard.model import limits
from shipboard.model.errors import Misfit, Refusal
from shipboard.model.records import fixed

HOUSE = "house"
"""Stands in a ruleset's place in the campaign's homebrew, for tables that belong to no game."""

_NUMBERED = r"(?s)([0-9]{1,6})(?: *[-–] *([0-9]{1,6}))?: +(.*)"


@fixed
class RandomTable(Item):
    """With no `roll`, the die fits the table. A result may give its range: `2-4: All quiet`."""

    results: tuple[str, ...] = ()
    roll: str = ""

    def __post_init__(self) -> None:
        if not self.results or not all(result.strip() for result in self.results):
            raise Misfit("a table needs results, and none can be empty.", "results")
        try:
            low, high = self._span()
        except Refusal as refusal:
            raise Misfit(str(refusal), "roll") from None
        last = self.rows()[-1][0]
        if last > limits.SIDES and not self.roll:
            raise Misfit(f"a die has at most {limits.SIDES:,} sides.", "results")
        if self.roll and last != high:
            problem = f"{self.roll} runs from {low} to {high}, but the results end at {last}."
            raise Misfit(problem, "results")

    def _span(self) -> tuple[int, int]:
        pool = notation(self.roll or "d1")
        return pool.throw([1] * pool.number).total, pool.throw([pool.sides] * pool.number).total

    def rows(self) -> list[tuple[int, str]]:
        """Each result, after the highest total that gives it."""
        rows, due = [], self._span()[0]
        for index, result in enumerate(self.results):
            last = due
            if numbered := re.fullmatch(_NUMBERED, result):
                last, result = int(numbered[2] or numbered[1]), numbered[3]
                if int(numbered[1]) != due or last < due:
                    raise Misfit(f"this range must start at {due} and go up.", "results", index)
            rows.append((last, result))
            due = last + 1
        return rows

    @property
    def pool(self) -> Pool:
        return notation(self.roll) if self.roll else dice(1, self.rows()[-1][0])

    def result(self, total: int) -> str:
        """A roll that was nudged off either end reads as that end."""
        rows = self.rows()
        return next((text for last, text in rows if total <= last), rows[-1][1])


RANDOM = Catalog("random", RandomTable, None)
RANDOM.ruleset = HOUSE
