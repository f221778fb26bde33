"""Tracks, gauges, clocks, journeys and the tug-of-war."""

from functools import lru_cache
from math import atan2, hypot, remainder, sin, sqrt, tau

from shipboard.drawing.canvas import Canvas
from shipboard.drawing.text import (
    Ink,
    Line,
    Shade,
    beside,
    cell_span,
    centre,
    clip,
    fit,
    gap,
    span,
    spread,
    width_of,
)
from shipboard.model.journal import Tone
from shipboard.views.panels import Dial, Gauge, Mark, Pull, Timeline, Track, Tug

_SIDES = (Tone.ACCENT, Tone.BAD, Tone.WARN, Tone.GOOD)


def bar(value: float, size: float, width: int, ink: Ink) -> Line:
    """Never looks empty or full unless it is."""
    width = max(width, 2)
    lit = round(width * value / size) if size > 0 else 0
    lit = max(value > 0, min(width - (value < size), lit))
    return [span("▆" * lit, ink), span("▁" * (width - lit), Shade.PLATE)]


def gauge(block: Gauge, width: int) -> list[Line]:
    """The bar shrinks to two cells if that saves the end of the label, where its figure is."""
    label = [cell_span(block.cell)]
    label = label if width_of(label) <= width - 3 else clip(label, width - 5)
    room = min(width - width_of(label) - 1, max(4, width * 2 // 5 if width > 30 else width // 3))
    return [[*bar(block.value, block.size, room, block.tone), gap(1), *label]]


def track(block: Track, width: int, longest: int = 0) -> list[Line]:
    """`longest` is the size of the panel's longest track, so that their labels line up."""
    label = cell_span(block.cell)
    filled, empty = max(block.filled, 0), max(block.size - max(block.filled, 0), 0)
    if filled + empty + 1 + label.width > width:
        return gauge(Gauge(block.cell, block.filled, block.size, block.tone), width)
    places = max(filled + empty, min(longest, width - label.width - 1))
    space = " " * (2 * places + 1 + label.width <= width)
    on, off = ("●", "○") if block.large else ("■", "□")
    pips = [span((on + space) * filled, block.tone), span((off + space) * empty, Tone.DIM)]
    return [[*fit(pips, places * (1 + len(space)) + 1), label]]


def large_track(block: Track, width: int) -> list[Line] | None:
    each = min(9, (width + 1) // max(block.size, 1) - 1)
    if each < 4 or not block.large:
        return None
    lit = [[span(glyph * each, block.tone)] for glyph in "▄██▀"]
    inner = each - 2
    frame = ["╭" + "─" * inner + "╮", *["│" + " " * inner + "│"] * 2, "╰" + "─" * inner + "╯"]
    dark = [[span(text, Shade.FAINT)] for text in frame]
    cells = beside([(lit if n < block.filled else dark, each) for n in range(block.size)], 1)
    return [*(centre(line, width) for line in cells), centre([cell_span(block.cell)], width), []]


def _clock_ink(block: Dial) -> Tone:
    return Tone.WARN if block.ticks >= block.size else Tone.ACCENT


def dial(block: Dial, width: int) -> list[Line]:
    figures = span(f"{block.ticks}/{block.size}", Tone.STRONG)
    label = cell_span(block.cell)
    room = width - figures.width - label.width - 2
    if room >= block.size > 0:
        each = min(room // block.size, 3)
        meter = bar(block.ticks, block.size, each * block.size, _clock_ink(block))
    else:
        meter = bar(block.ticks, block.size, min(room, 12), _clock_ink(block)) if room > 3 else []
    return [spread([label], [*meter, *[gap(1)] * bool(meter), figures], width)]


@lru_cache(maxsize=16)
def _segments(size: int, rows: int) -> list[tuple[int, int, int, bool]]:
    """Each dot of a clock's face: where it is, its segment, and whether it is on the edge."""
    radius, arc, last = rows * 2, tau / size, rows * 4 - 1
    hole, seamed = radius * 0.45, 1 < size <= radius
    dots: list[tuple[int, int, int, bool]] = []
    for y in range(rows * 4):
        rise = radius - y - 0.5
        for x in range(radius, int(radius + sqrt(radius**2 - rise**2) + 0.5)):
            run = x + 0.5 - radius
            if (distance := hypot(run, rise)) >= hole:
                angle = atan2(run, rise)
                seam = distance * sin(abs(remainder(angle, arc))) if seamed else radius
                if seam >= 0.8:
                    segment = int(angle / arc)
                    edge = seam < 1.8 or not hole + 1 <= distance <= radius - 1
                    dots += (x, y, segment, edge), (last - x, y, size - 1 - segment, edge)
    return dots


@lru_cache(maxsize=64)
def _ring(ticks: int, size: int, rows: int, ink: Ink) -> Canvas:
    """Ticked segments are solid and the rest are outlines, so no colour is needed."""
    canvas = Canvas(rows * 2, rows)
    dots = _segments(size, rows)
    canvas.dots(((x, y) for x, y, segment, edge in dots if edge and segment >= ticks), Shade.LIT)
    canvas.dots(((x, y) for x, y, segment, _ in dots if segment < ticks), ink)
    return canvas


@lru_cache(maxsize=32)
def face(block: Dial, rows: int) -> list[Line]:
    """A round clock, twice as many cells wide as it is tall, with its name beneath."""
    width = rows * 2
    canvas = _ring(block.ticks, max(block.size, 1), rows, _clock_ink(block)).copy()
    figures = span(f"{block.ticks}/{block.size}", Tone.STRONG)
    canvas.write((width - figures.width + 1) // 2, rows // 2, [figures])
    return [*canvas.lines(), centre([cell_span(block.cell)], width)]


def timeline(block: Timeline, width: int, *, numbered: bool = False) -> list[Line]:
    length = max(block.length, 1)
    reach = width - 1

    def place(step: int) -> int:
        return round(reach * max(0, min(step, length)) / length)

    canvas = Canvas(width, 1 + numbered)
    y, here = int(numbered), place(block.done)
    canvas.paint(0, y, "┄" * width, Shade.FRAME)
    canvas.paint(0, y, "━" * here, Tone.ACCENT)
    for step in range(length + 1) if length * 2 <= reach else (0, length):
        gone = step <= block.done
        canvas.paint(place(step), y, "●" if gone else "○", Tone.ACCENT if gone else Tone.DIM)
        x = min(place(step), width - len(str(step)))
        if numbered and canvas.free(x, 0, len(str(step))):
            canvas.write(x, 0, [span(str(step), Tone.DIM)])
    for mark in block.marks:
        canvas.paint(place(mark.at), y, mark.glyph, mark.cell.tone)
    canvas.paint(here, y, "▶", Tone.STRONG)
    start = clip([cell_span(block.start)], width // 2 - 1)
    end = clip([cell_span(block.end)], width - width_of(start) - 2)
    labels = [_label(mark, place(mark.at), width) for mark in block.marks]
    return [*canvas.lines(), *_in_rows([(0, start), (width - width_of(end), end), *labels])]


def _label(mark: Mark, x: int, width: int) -> tuple[int, Line]:
    """Where a mark's label begins so that its glyph is at `x`. Near the end it reads backwards."""
    after = [cell_span(mark.cell, f"{mark.glyph} {mark.cell.text}")]
    if x + width_of(after) <= width or x < width // 2:
        return x, clip(after, width - x)
    before = clip([cell_span(mark.cell, f"{mark.cell.text} {mark.glyph}")], x + 1)
    return x + 1 - width_of(before), before


def _in_rows(labels: list[tuple[int, Line]]) -> list[Line]:
    """Each label keeps its column, in the first row where it touches no other."""
    rows: list[dict[int, Line]] = []
    for x, label in labels:
        for row in rows:
            if all(
                x > at + width_of(there) or at > x + width_of(label) for at, there in row.items()
            ):
                row[x] = label
                break
        else:
            rows.append({x: label})
    lines: list[Line] = [[] for _ in rows]
    for line, row in zip(lines, rows, strict=True):
        for x in sorted(row):
            line += [gap(x - width_of(line)), *row[x]]
    return lines


def _score(pull: Pull, width: int = 200) -> Line:
    """The name gives way before the figures do."""
    figures = [span(f" {pull.value}", Tone.STRONG)]
    figures += [span(f" +{pull.banked}", Tone.GOOD)] * bool(pull.banked)
    return [*clip([cell_span(pull.cell)], width - width_of(figures)), *figures]


def _rope(pull: Pull, scale: float) -> tuple[Line, int]:
    ink = _SIDES[(pull.side - 1) % len(_SIDES)]
    held, coming = round(max(pull.value, 0) * scale), round(max(pull.banked, 0) * scale)
    return [span("█" * held, ink), span("▒" * coming, ink)], held + coming


def tug(block: Tug, width: int) -> list[Line]:
    totals = [max(pull.value, 0) + max(pull.banked, 0) for pull in block.pulls]
    if len(block.pulls) == 2:
        left, right = (_score(pull, width // 3) for pull in block.pulls)
        room = width - width_of(left) - width_of(right) - 3
        scale = (room - 1) / max(sum(totals), 1)
        (ours, pulled), (theirs, resisted) = (_rope(pull, scale) for pull in block.pulls)
        slack = room - pulled - resisted
        knot = [span("─" * (slack // 2), Shade.FAINT), span("┃", Tone.STRONG)]
        knot.append(span("─" * (slack - slack // 2), Shade.FAINT))
        return [clip([*left, gap(1), *ours, *knot, *reversed(theirs), gap(1), *right], width)]
    across = max(1, min(width // 36, 3))
    each, down = (width - 2 * (across - 1)) // across, -(-len(block.pulls) // across)
    names = min(each * 2 // 3, max((width_of(_score(pull)) for pull in block.pulls), default=0))
    scale = (each - names - 2) / max([*totals, 1])
    bars = [
        beside([([_score(pull, names)], names), ([_rope(pull, scale)[0]], each - names - 1)], 1)[0]
        for pull in block.pulls
    ]
    return beside([(bars[n * down : (n + 1) * down], each) for n in range(across)], 2)
