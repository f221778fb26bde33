"""One line of text being typed."""

import re

from shipboard.drawing.text import Line, Shade, span, width_of
from shipboard.model import limits
from shipboard.model.journal import Tone
from shipboard.model.words import printable


class Editor:
    def __init__(self, text: str = "") -> None:
        self.set(text)

    def set(self, text: str) -> None:
        self.text = text
        self.cursor = len(text)

    def insert(self, text: str) -> None:
        self._splice(
            self.cursor, self.cursor, printable(text)[: limits.TEXT_LENGTH - len(self.text)]
        )

    def _splice(self, start: int, end: int, text: str = "") -> None:
        self.text = self.text[:start] + text + self.text[end:]
        self.cursor = start + len(text)

    def press(self, key: str) -> bool:
        """Deal with an editing key, and say whether it was one."""
        at, end = self.cursor, len(self.text)
        moves = {"left": at - 1, "right": at + 1, "home": 0, "ctrl+a": 0, "end": end, "ctrl+e": end}
        if len(key) == 1 or key == "space":
            self.insert(" " if key == "space" else key)
        elif key in moves:
            self.cursor = max(0, min(moves[key], end))
        elif key == "backspace":
            self._splice(max(at - 1, 0), at)
        elif key == "delete":
            self._splice(at, at + 1)
        elif key == "ctrl+u":
            self._splice(0, at)
        elif key == "ctrl+k":
            self._splice(at, end)
        elif key == "ctrl+w":
            self._splice(len(re.sub(r"\S*$", "", self.text[:at].rstrip())), at)
        else:
            return False
        return True

    def draw(self, width: int, ghost: str = "") -> Line:
        """The text scrolled to its cursor. The ghost is shown after it, as what Enter would add."""
        before, after = self.text[: self.cursor][-width:], self.text[self.cursor :]
        while before and width_of([span(before)]) > width - 2:
            before = before[1:]
        ink = Tone.STRONG if after else Tone.DIM
        after = after or ghost or " "
        return [
            span(before, Tone.STRONG),
            span(after[0], ink, Shade.SELECTED),
            span(after[1:], ink),
        ]
