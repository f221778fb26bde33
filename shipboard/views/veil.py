"""A second net for secrets: names inside finished text, such as a prompt, a note or a clock."""

import re
from collections.abc import Iterable, Iterator, Mapping

from shipboard.model.words import fold

_PIECE = re.compile(r"[0-9A-Za-z]+|\S")
"""Any other letter stands alone, since some scripts put no spaces round a name."""
_INSIDE_A_WORD = re.compile(r"(?<=[0-9A-Za-z])[0-9A-Za-z]")


class _Index:
    """Names by their first word, so that a thousand cost no more to look for than one."""

    def __init__(self) -> None:
        self.aliases: dict[str, str | None] = {}
        self._lengths: dict[str, set[int]] = {}

    def add(self, name: str, alias: str | None) -> None:
        """The first alias stands. None marks a name that may be said."""
        if first := _PIECE.match(name):
            self.aliases.setdefault(name, alias)
            self._lengths.setdefault(first[0], set()).add(len(name))

    def find(self, text: str) -> Iterator[tuple[int, str, str]]:
        """The place, name and alias of each withheld name. Raider is not found in Raider 2."""
        reached = 0
        for piece in _PIECE.finditer(text):
            if piece[0] in self._lengths and (at := piece.start()) >= reached:
                for length in sorted(self._lengths[piece[0]], reverse=True):
                    name = text[at : at + length]
                    if name in self.aliases and not _INSIDE_A_WORD.match(text, at + length):
                        reached = at + len(name)
                        if (alias := self.aliases[name]) is not None:
                            yield at, name, alias
                        break


class Veil:
    """`aliases` gives what to say in place of each withheld name, or "" if nothing may be said."""

    def __init__(self, aliases: Mapping[str, str], open_names: Iterable[str]) -> None:
        self._exact, self._folded = _Index(), _Index()
        for name in open_names:
            self._add(name, None)
        for name, alias in aliases.items():
            self._add(name, alias)

    def _add(self, name: str, alias: str | None) -> None:
        self._exact.add(name.strip(), alias)
        self._folded.add(fold(name), alias)

    def withhold(self, names: Iterable[str]) -> None:
        for name in names:
            self._add(name, "")

    def catches(self, *texts: str) -> bool:
        return any(self._exact.find("\n".join(texts)))

    def catches_typed(self, *texts: str) -> bool:
        """In any letter case. That is too strict for the rules' words, such as a ship's class."""
        return self.catches(*texts) or any(self._folded.find("\n".join(map(fold, texts))))

    def reword(self, text: str) -> str | None:
        """The text with the names that players know, or None if it tells of something unseen."""
        for at, name, alias in reversed(list(self._exact.find(text))):
            if not alias:
                return None
            text = text[:at] + alias + text[at + len(name) :]
        return text
