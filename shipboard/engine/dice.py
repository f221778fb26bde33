"""Pools of dice, how they fall, and the plainest ways to read them."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from shipboard.model import limits
from shipboard.model.errors import Refusal
from shipboard.model.words import count

Terms = tuple[tuple[str, int], ...]


class Throw(NamedTuple):
    """The dice that count, highest first, and their sum with the bonus."""

    kept: tuple[int, ...]
    total: int

    @property
    def high(self) -> int:
        return self.kept[0]

    @property
    def low(self) -> int:
        return self.kept[-1]

    def __str__(self) -> str:
        return str(self.total)


class Pool(NamedTuple):
    """Dice to roll, with the working behind them. Make one with `dice` or `sized`."""

    number: int
    sides: int = 6
    keep: int = 0
    bonus: int = 0
    terms: Terms = ()
    note: str = ""
    when_empty: int = 0
    loose: bool = False
    """Whether its size is only a guess, so that however many faces are typed will do."""

    @property
    def thrown(self) -> int:
        """How many dice hit the table."""
        return self.number if self.number > 0 else self.when_empty

    @property
    def keeping(self) -> int:
        """The highest so many count, or the lowest if negative, or all if 0."""
        return self.keep if self.number > 0 else -1

    @property
    def shape(self) -> str:
        """`2d6`. Faces are reused only for a pool of the same shape."""
        return f"{self.thrown}d{self.sides}"

    def throw(self, faces: Sequence[int]) -> Throw:
        ranked = sorted(faces, reverse=True)
        keep = self.keeping
        kept = ranked[:keep] if keep > 0 else ranked[keep:]
        return Throw(tuple(kept), sum(kept) + self.bonus)

    def toss(self, rng: Random) -> Throw:
        """A throw whose faces nobody needs to see."""
        return self.throw(rng.choices(range(1, self.sides + 1), k=self.thrown))

    def nudged(self, by: int) -> "Pool":
        """The pool after the GM's `+` or `-`: dice for a sized pool, else the bonus."""
        if not by:
            return self
        terms = (*self.terms, ("GM", by))
        if self.when_empty:
            return self._replace(number=self.number + by, terms=terms)
        return self._replace(bonus=self.bonus + by, terms=terms)

    def working(self) -> str:
        """`3d6 = upkeep 2 + Clunker 1`, or `3d6 best 2 + Gunnery 2 + Guns 3`."""
        text = self.shape
        if keep := self.keeping:
            text += f" {'best' if keep > 0 else 'worst'} {abs(keep)}"
        terms = "".join(
            f" {'−' if value < 0 else '+'} {name + ' ' if name else ''}{abs(value)}"
            for name, value in self.terms
            if value or (self.when_empty and len(self.terms) == 1)
        )
        if self.when_empty and terms:
            terms = (" =" if self.number > 0 else ", no dice:") + terms.removeprefix(" +")
        return text + terms + (f", {self.note}" if self.note else "")

    def check(self, faces: Sequence[int]) -> None:
        if self.thrown > limits.DICE:
            raise Refusal(f"A roll can have at most {limits.DICE} dice.")
        for face in faces:
            if not 1 <= face <= self.sides:
                raise Refusal(f"A d{self.sides} cannot show {face}.")

    def read_faces(self, text: str) -> list[int]:
        """Faces as typed at a prompt: `54`, `5 4` or `5,4`."""
        if self.sides < 10:
            text = " ".join(text)
        faces = read_faces(text)
        self.check(faces)
        if len(faces) != self.thrown and not (self.loose and 0 < len(faces) <= limits.DICE):
            raise Refusal(f"{self.shape} needs {count(self.thrown, 'face')}, not {len(faces)}.")
        return faces


def dice(number: int, sides: int, *bonuses: tuple[str, int], keep: int = 0, note: str = "") -> Pool:
    """Dice to add up, as in `dice(2, 6, ("Gunnery", 2))`. `keep=-2` keeps the lowest two."""
    return Pool(number, sides, keep, sum(value for _, value in bonuses), bonuses, note)


def sized(sides: int, *sources: tuple[str, int], when_empty: int, loose: bool = False) -> Pool:
    """A pool whose size is the sum. With no dice, roll `when_empty` and keep the lowest."""
    return Pool(sum(value for _, value in sources), sides, 0, 0, sources, "", when_empty, loose)


def read_faces(text: str) -> list[int]:
    words = text.replace(",", " ").split()
    for word in words:
        if not re.fullmatch(r"[0-9]{1,9}", word):
            raise Refusal(f'"{word}" is not the face of a die.')
    return list(map(int, words))


_DICE = r"([0-9]{0,9})d([0-9]{1,9}|%)(?:k([hl]?)([0-9]{0,9}))?((?:[+-][0-9]{1,9})*)"


def notation(text: str, *bonuses: tuple[str, int]) -> Pool:
    """Read `d20`, `2d6+2` or `3d6kh2+1`."""
    match = re.fullmatch(_DICE, re.sub(r"\s*([+-])\s*", r"\1", text.strip().lower()))
    if not match:
        raise Refusal(f'"{text}" is not dice. Write them like d20, 2d6+1 or 3d6kh2.')
    number = int(match[1] or 1)
    sides = 100 if match[2] == "%" else int(match[2])
    if not 1 <= number <= limits.DICE:
        raise Refusal(f"A roll has from 1 to {limits.DICE} dice.")
    if not 1 <= sides <= limits.SIDES:
        raise Refusal(f"A die has from 1 to {limits.SIDES:,} sides.")
    keep = 0
    if match[3] is not None:
        keep = int(match[4] or 1)
        if not 1 <= keep <= number:
            raise Refusal(f"You cannot keep {keep} of {number} dice.")
    flat = sum(map(int, re.findall(r"[+-][0-9]+", match[5])))
    return dice(number, sides, ("", flat), *bonuses, keep=-keep if match[3] == "l" else keep)


# A reader turns a throw into what the rule cares about. Odds and forecasts cache by reader,
# so each must be pure and made only once.


def total(throw: Throw) -> int:
    return throw.total


def whole(throw: Throw) -> Throw:
    """For rules that need single dice as well as the sum."""
    return throw


@cache
def at_least(target: int) -> Callable[[Throw], bool]:
    return lambda throw: throw.total >= target


@cache
def at_most(target: int) -> Callable[[Throw], bool]:
    return lambda throw: throw.total <= target


def reading(result: object, throw: Throw | None = None) -> str:
    """A reader's result in words."""
    if isinstance(result, bool):
        verdict = "pass" if result else "fail"
        return f"{throw.total}, {verdict}" if throw else verdict
    return str(result)
