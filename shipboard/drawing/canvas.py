"""Pictures made of characters: a grid to write on, braille dots, and half-block pixels."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import itemgetter

from shipboard.drawing.text import Ink, Line, Span, clip, width_of
from shipboard.model.journal import Tone

_DOT = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
_BLANK = Span(" ", 1)
_COVERED = Span("", 0)
_TEXT, _STYLE = itemgetter(0), itemgetter(2, 3, 4)


class Canvas:
    """Dots are two to a cell across and four down. Text is written over them."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self._cells = [[_BLANK] * width for _ in range(height)]
        self._taken = [[False] * width for _ in range(height)]

    def copy(self) -> "Canvas":
        twin = Canvas(self.width, 0)
        twin.height = self.height
        twin._cells = [row.copy() for row in self._cells]
        twin._taken = [row.copy() for row in self._taken]
        return twin

    def glyph(self, x: int, y: int, glyph: str, ink: Ink, back: Ink | None = None) -> None:
        """Scenery, which text may cover."""
        if 0 <= x < self.width and 0 <= y < self.height and not self._taken[y][x]:
            self._cells[y][x] = Span(glyph, 1, ink, back or self._cells[y][x].back)

    def dots(self, places: Iterable[tuple[int, int]], ink: Ink) -> None:
        """A cell has one colour, so the last ink to touch it wins."""
        cells: defaultdict[tuple[int, int], int] = defaultdict(int)
        for x, y in places:
            cells[x >> 1, y >> 2] |= _DOT[x & 1][y & 3]
        for (column, row), bits in cells.items():
            if 0 <= column < self.width and 0 <= row < self.height:
                old = self._cells[row][column].text
                self.glyph(
                    column, row, chr(bits | (ord(old) if "⠀" <= old <= "⣿" else 0x2800)), ink
                )

    def free(self, x: int, y: int, width: int) -> bool:
        inside = 0 <= y < self.height and x >= 0 and x + width <= self.width
        return inside and not any(self._taken[y][max(x - 1, 0) : x + width + 1])

    def write(self, x: int, y: int, line: Line) -> None:
        """Text that would run into other text is cut short."""
        if not (0 <= y < self.height and 0 <= x < self.width):
            return
        taken = self._taken[y]
        room = next((at for at in range(x, self.width) if taken[at]), self.width) - x
        for piece in clip(line, room):
            if piece.width:
                back = piece.back or self._cells[y][x].back
                self._cells[y][x : x + piece.width] = [piece._replace(back=back)] + [_COVERED] * (
                    piece.width - 1
                )
                taken[x : x + piece.width] = [True] * piece.width
                x += piece.width

    def lines(self) -> list[Line]:
        return [merged([cell for cell in row if cell.width]) for row in self._cells]


def merged(cells: Sequence[Span]) -> Line:
    """Neighbours of one style as one span."""
    line = []
    for style, group in groupby(cells, key=_STYLE):
        run = list(group)
        line.append(Span("".join(map(_TEXT, run)), width_of(run), *style))
    return line


def pixels(rows: Sequence[Sequence[Ink | None]]) -> list[Line]:
    """Square pixels, two to a cell."""
    lines = []
    for upper, lower in zip(rows[::2], rows[1::2], strict=True):
        cells = []
        for top, bottom in zip(upper, lower, strict=True):
            if top is None:
                cells.append(Span("▄", 1, bottom) if bottom else Span(" ", 1, Tone.PLAIN))
            else:
                cells.append(Span("█", 1, top) if top is bottom else Span("▀", 1, top, bottom))
        lines.append(merged(cells))
    return lines
