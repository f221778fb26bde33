"""A map of flat-topped hexes, drawn around its centre when it does not all fit."""

from functools import lru_cache
from math import hypot

from shipboard.drawing.canvas import Canvas
from shipboard.drawing.text import Line, Shade, cell_span, clip, gap, width_of
from shipboard.model.journal import Tone
from shipboard.views.panels import HexMap

LEAST_HEIGHT = 7


def full_height(block: HexMap) -> int:
    return block.rows * 2 + 2


def _window(size: int, room: int, centre: int) -> range:
    shown = max(1, min(size, room))
    first = max(0, min(centre - shown // 2, size - shown))
    return range(first, first + shown)


@lru_cache(maxsize=8)
def hexmap(block: HexMap, width: int, height: int) -> list[Line]:
    pitch = max(8, min(13, (width - 1) // max(block.columns, 1)))
    columns = _window(block.columns, (width - 1) // pitch, block.centre[0])
    rows = _window(block.rows, (height - 1) // 2, block.centre[1])
    canvas = Canvas(min(width, len(columns) * pitch + 1), min(height, len(rows) * 2 + 2))

    def corner(column: int, row: int) -> tuple[int, int]:
        return (column - columns[0]) * pitch, (row - rows[0]) * 2 + column % 2 + 1

    floor = "▁" * (pitch - 1)
    for column in columns:
        x, y = corner(column, rows[0])
        canvas.paint(x + 1, y - 1, floor, Shade.FAINT)
        for row in rows:
            canvas.paint(x, y, f"╱{'':{pitch - 1}}╲", Shade.FAINT)
            canvas.paint(x, y + 1, f"╲{floor}╱", Shade.FAINT)
            if (column, row) in block.reach:
                canvas.paint(x + 1, y, f"{'·':^{pitch - 1}}", Tone.DIM, Shade.WASH)
                canvas.paint(x + 1, y + 1, floor, Shade.FAINT, Shade.WASH)
            y += 2
    for ends in block.routes:
        if any(column in columns and row in rows for column, row in ends):
            (x0, y0), (x1, y1) = (corner(*end) for end in ends)
            dots = int(hypot((x1 - x0) * 2, (y1 - y0) * 4) / 1.5) + 1
            shares = (dot / dots for dot in range(dots))
            cells = ((x0 + (x1 - x0) * share, y0 + (y1 - y0) * share) for share in shares)
            canvas.dots(
                ((round(x * 2) + pitch + 1, round(y * 4) + 3) for x, y in cells), Tone.ACCENT
            )
    for place in block.places:
        if place.column in columns and place.row in rows:
            x, y = corner(place.column, place.row)
            text = f"{place.glyph} {place.cell.text}"
            # The next columns' names are a line higher or lower, so a long one can overhang.
            label = clip([cell_span(place.cell, text)], pitch * 3 // 2)
            start = x + 1 + (pitch - 1 - width_of(label)) // 2
            canvas.write(max(0, min(start, canvas.width - width_of(label))), y, label)
    return [[gap((width - canvas.width) // 2), *line] for line in canvas.lines()]
