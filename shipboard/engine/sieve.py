"""Passing over journal entries on their raw text, which is ten times quicker than parsing them."""

import re
from collections.abc import Callable, Mapping
from itertools import count

from shipboard.engine.history import UNTOLD
from shipboard.model.records import Ref
from shipboard.model.words import fold

Test = Callable[[bytes], bool]

_NUMBER = re.compile(rb"number = ([0-9]+)")
_KNOWN = re.compile(rb"\n\[entry\.known\](.*?)(?:\n\[|\Z)", re.DOTALL)
_KEY = re.compile(rb'\n"?(.+?)"? =')
_VALUE = re.compile(r'(?:= |\n +)"?([^\r\n]*)')
_JOINED = re.compile(r"\{(?<=[^ -/:-@\[]\{)|\}[^ -/:-@\]]|\\[uUx]|'''|\"\"\"")
"""A blank that touches a letter may complete a word, and an escape may stand for any letter."""


def paced(test: Test, every: int) -> Test:
    """Let one in so many through regardless, so that a reader gets the chance to pause."""
    turns = count(1)
    return lambda data: test(data) or next(turns) % every == 0


def rewinds(data: bytes) -> bool:
    """True of every undo and redo."""
    return b"\ntarget = " in data


def number_of(data: bytes) -> int:
    return int(found[1]) if (found := _NUMBER.search(data)) else 0


def known_in(data: bytes) -> list[str]:
    """The keys of an entry's `known`."""
    found = _KNOWN.search(data)
    return [key.decode(errors="replace") for key in _KEY.findall(found[1])] if found else []


class Sieve:
    """It may pass an entry that does not match a search, but never stops one that does.

    Punctuation may come from the way that a line is set out, so only letters and digits are
    looked for. `names` is read afresh for each entry, since a reader may learn more on the way.
    """

    def __init__(self, wanted: str, names: Mapping[Ref, str]) -> None:
        self._runs = re.findall(r"\w+", fold(wanted))
        self._names = names

    def passes(self, data: bytes, added: str = "") -> bool:
        """`added` has the words that the reader will put with the entry's own."""
        start, untold = data.find(b"\n[[entry."), UNTOLD.search(data)
        end = untold.start() if untold else len(data)
        # An entry with no lines is known by its command.
        spoken = data.startswith(b"\n[[entry.lines]]", start)
        values = _VALUE.findall(data[start if spoken else 0 : end].decode(errors="replace"))
        text = " ".join(values)
        named = [name for value in values if (name := self._names.get(value[:-1]))]
        folded = fold(" ".join((text, added, *named)))
        return all(run in folded for run in self._runs) or bool(_JOINED.search(text))
