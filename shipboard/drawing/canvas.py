"""Pictures made of characters: a grid to write on, braille dots, and half-block pixels."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from shipboard.drawing.text import Ink, Line, Span, clip
from shipboard.model.journal import Tone
from shipboard.views.panels import Cell

_DOT = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
_Look = tuple[Ink, Ink | None, Cell | str | int | None]
_PLAIN: _Look = (Tone.PLAIN, None, None)


class Canvas:
    """Scenery goes down first, then dots, two to a cell across and four down, and then text."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self._glyphs = [[" "] * width for _ in range(height)]
        self._looks = [[_PLAIN] * width for _ in range(height)]
        self._taken = [[False] * width for _ in range(height)]

    def copy(self) -> "Canvas":
        """The scenery and dots, to write other text on."""
        twin = Canvas(self.width, self.height)
        twin._glyphs = [row.copy() for row in self._glyphs]
        twin._looks = [row.copy() for row in self._looks]
        return twin

    def paint(self, x: int, y: int, glyphs: str, ink: Ink, back: Ink | None = None) -> None:
        """Scenery, a cell to each glyph."""
        if 0 <= y < self.height and 0 <= x < self.width:
            glyphs = glyphs[: self.width - x]
            self._glyphs[y][x : x + len(glyphs)] = glyphs
            self._looks[y][x : x + len(glyphs)] = [(ink, back, None)] * len(glyphs)

    def dots(self, places: Iterable[tuple[int, int]], ink: Ink) -> None:
        """A cell has one colour, so the last ink to touch it wins."""
        cells: dict[tuple[int, int], int] = {}
        for x, y in places:
            cell = x >> 1, y >> 2
            cells[cell] = cells.get(cell, 0x2800) | _DOT[x & 1][y & 3]
        for (x, y), bits in cells.items():
            if 0 <= x < self.width and 0 <= y < self.height:
                old = self._glyphs[y][x]
                self._glyphs[y][x] = chr(bits | ord(old) if "⠀" <= old <= "⣿" else bits)
                self._looks[y][x] = ink, self._looks[y][x][1], None

    def free(self, x: int, y: int, width: int) -> bool:
        inside = 0 <= y < self.height and x >= 0 and x + width <= self.width
        return inside and not any(self._taken[y][max(x - 1, 0) : x + width + 1])

    def write(self, x: int, y: int, line: Line) -> None:
        """Text that would run into other text is cut short."""
        if not (0 <= y < self.height and 0 <= x < self.width):
            return
        taken, looks = self._taken[y], self._looks[y]
        for text, width, ink, back, target in clip(line, [*taken[x:], True].index(True)):
            if width:
                self._glyphs[y][x : x + width] = [text, *[""] * (width - 1)]
                looks[x : x + width] = [(ink, back or looks[x][1], target)] * width
                taken[x : x + width] = [True] * width
                x += width

    def lines(self) -> list[Line]:
        return list(map(_merged, self._glyphs, self._looks))


def _merged(glyphs: Sequence[str], looks: Sequence[_Look]) -> Line:
    """Neighbours that look alike as one span."""
    line, x = [], 0
    for look, run in groupby(looks):
        width = len([*run])
        line.append(Span("".join(glyphs[x : x + width]), width, *look))
        x += width
    return line


def _pixel_pair(top: Ink | None, bottom: Ink | None) -> tuple[str, _Look]:
    if top is None:
        return ("▄", (bottom, None, None)) if bottom else (" ", _PLAIN)
    return ("█", (top, None, None)) if top is bottom else ("▀", (top, bottom, None))


def pixels(rows: Sequence[Sequence[Ink | None]]) -> list[Line]:
    """Square pixels, two to a cell."""
    cells = (map(_pixel_pair, *pair) for pair in zip(rows[::2], rows[1::2], strict=True))
    return [_merged(*zip(*row, strict=True)) for row in cells]
