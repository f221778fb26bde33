"""Range bands: a strip where room is short, and a scope where it is not."""

from functools import lru_cache
from math import copysign, cos, radians, sin, sqrt, tau
from zlib import crc32

from shipboard.drawing.canvas import Canvas
from shipboard.drawing.text import Line, Shade, Span, beside, cell_span, fit, gap, span, wrap
from shipboard.model.journal import Tone
from shipboard.views.panels import Bands, Mark

_BEARINGS = (24, -24, 156, -156, 45, -45, 135, -135, 0, 66, -66, 114, -114, 90, -90, 12, -12)


def _blip(mark: Mark) -> Span:
    return cell_span(mark.cell, f"{mark.glyph} {mark.cell.text}")


def _by_band(block: Bands) -> list[list[Mark]]:
    last = len(block.bands) - 1
    return [[m for m in block.marks if max(0, min(m.at, last)) == n] for n in range(last + 1)]


def strip(block: Bands, width: int) -> list[Line]:
    """Bands side by side, each as wide as its contacts need, or else one to a line."""
    groups = [[_blip(mark) for mark in marks] for marks in _by_band(block)]
    names = [
        cell_span(band, ink=Tone.DIM if band.tone is Tone.PLAIN else None) for band in block.bands
    ]
    widths = [
        max([name.width + 1, *(min(b.width, 18) for b in group)])
        for name, group in zip(names, groups, strict=True)
    ]
    spare = width - sum(widths) - 2 * len(widths)
    if spare < 0 or not widths:
        pad = max((name.width for name in names), default=0) + 1
        listed = [
            beside([([[name]], pad), (wrap(group, width - pad), width - pad)])
            for name, group in zip(names, groups, strict=True)
        ]
        return [line for lines in listed for line in lines]
    widths = [each + (spare + n) // len(widths) for n, each in enumerate(widths)]
    stacks = [
        wrap(group, each) if group else [] for group, each in zip(groups, widths, strict=True)
    ]
    height = max(map(len, stacks))
    columns = []
    for n, (name, stack, each) in enumerate(zip(names, stacks, widths, strict=True)):
        wall = span("┊ ", Shade.FRAME) if n else gap(2)
        head = [wall if n else span("▶ ", Tone.ACCENT), name, gap(1)]
        head.append(span("─" * (each - name.width - 1), Shade.FAINT))
        rest = [[wall, *fit(stack[y] if y < len(stack) else [], each)] for y in range(height)]
        columns.append(([head, *rest], each + 2))
    return beside(columns)


@lru_cache(maxsize=8)
def _rings(width: int, height: int, bands: int) -> Canvas:
    canvas = Canvas(width, height)
    across, down = width - 0.5, height * 2 - 0.5
    for ring in range(1, bands + 1):
        wide, tall = across * ring / bands, down * ring / bands
        points = int(wide * 1.6) + 1
        turns = (point / points * tau / 4 for point in range(points + 1))
        quarter = {(int(wide * cos(turn)), int(tall * sin(turn))) for turn in turns}
        rim = (
            (mirrored, y)
            for dx, dy in quarter
            for mirrored in (width + dx, width - 1 - dx)
            for y in (height * 2 + dy, height * 2 - 1 - dy)
        )
        canvas.dots(rim, Shade.TITLE if ring == bands else Shade.FRAME)
    return canvas


@lru_cache(maxsize=16)
def scope(block: Bands, width: int, height: int) -> list[Line] | None:
    """Rings around the ship, seen at a slant. Bearings are decoration: only range is known."""
    bands = len(block.bands)
    height -= 1 - height % 2
    named = bands * 2 * max((len(band.text) + 1 for band in block.bands), default=0)
    span_x = min(width, max(height * 10, named)) // 2 * 2
    if not bands or height < max(9, bands + 2) or span_x < named:
        return None
    canvas = _rings(span_x, height, bands).copy()
    middle_x, middle_y, step = span_x // 2, height // 2, span_x / 2 / bands
    canvas.write(middle_x, middle_y, [span("▶", Tone.ACCENT)])
    for n, band in enumerate(block.bands):
        name = cell_span(band, ink=Tone.DIM)
        canvas.write(round(middle_x - step * (n + 0.5) - name.width / 2), middle_y, [name])
    for n, marks in enumerate(_by_band(block)):
        share = (n + (0.5 if n else 0.7)) / bands
        for mark in marks:
            blip = _blip(mark)
            first = crc32(blip.text.encode()) % 4 if n > 1 else 0
            for bearing in map(radians, (*_BEARINGS[first:], *_BEARINGS[:first])):
                # A line is a coarse step, so the column is chosen to suit it and stay in the band.
                rise = round(height / 2 * share * sin(bearing))
                if (run := share**2 - (2 * rise / height) ** 2) < 0:
                    continue
                x = int(middle_x + copysign(span_x / 2 * sqrt(run), cos(bearing)))
                y = middle_y - rise
                leftward = x + blip.width > span_x
                if leftward:
                    blip = cell_span(mark.cell, f"{mark.cell.text} {mark.glyph}")
                if canvas.free(x - (blip.width - 1) * leftward, y, blip.width):
                    canvas.write(x - (blip.width - 1) * leftward, y, [blip])
                    break
                blip = _blip(mark)
            else:
                return None
    return [[gap((width - span_x) // 2), *line] for line in canvas.lines()]
