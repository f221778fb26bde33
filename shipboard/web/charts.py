"""The geometry of the page's charts: the sensor scope and the hex map."""

from math import cos, radians, sin, sqrt
from typing import NamedTuple

from shipboard.views.panels import Bands, HexMap, Mark

RADIUS = 172
"""The scope is a half circle that stands on the origin."""
_ANGLES = (52, 128, 28, 152, 68, 112, 40, 140, 14, 166, 78, 102)
_LETTER = 6.2
_LABEL = 16

Box = tuple[float, float, float, float]


class Blip(NamedTuple):
    """`label` is empty where the scope is too crowded for it."""

    mark: Mark
    x: float
    y: float
    label: str
    label_x: float


def rings(bands: Bands) -> list[tuple[float, float, str]]:
    """Each band's inner and outer radius, and its name. The nearest is widest, being smallest."""
    step = RADIUS / (len(bands.bands) + 0.7)
    edges = [0, *(round(step * (n + 1.7), 1) for n in range(len(bands.bands)))]
    return [(edges[n], edges[n + 1], band.text) for n, band in enumerate(bands.bands)]


def blips(bands: Bands) -> list[Blip]:
    """Each mark goes to the first bearing at which neither it nor its name covers another."""
    spans = rings(bands)
    taken = [_box(0, 10 - outer, len(name)) for _, outer, name in spans]
    placed = []
    for n, mark in enumerate(bands.marks if spans else ()):
        inner, outer, _ = spans[max(0, min(mark.at, len(spans) - 1))]
        radius = (max(inner, outer / 2.5) + outer) / 2
        text = mark.cell.text
        label = text if len(text) <= _LABEL else text[: _LABEL - 1] + "…"
        first = n % 4
        for angle in _ANGLES[first:] + _ANGLES[:first]:
            x, y = _point(radius, angle)
            edge = RADIUS + 6 - len(label) * _LETTER / 2
            label_x = max(-edge, min(edge, x))
            left, top, right, _ = _box(label_x, y - 12, len(label))
            if not any(_overlap((left, top, right, y + 5), other) for other in taken):
                taken.append((left, top, right, y + 5))
                placed.append(Blip(mark, x, y, label, round(label_x, 1)))
                break
        else:
            placed.append(Blip(mark, *_point(radius, 8 + n * 37 % 164), "", 0))
    return placed


def _point(radius: float, degrees: float) -> tuple[float, float]:
    return round(radius * cos(radians(degrees)), 1), round(-radius * sin(radians(degrees)), 1)


def _box(x: float, y: float, letters: int) -> Box:
    return x - letters * _LETTER / 2, y - 5, x + letters * _LETTER / 2, y + 5


def _overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


HEX = 30
_HIGH = HEX * sqrt(3)
_SPAN = 10
OUTLINE = "m-30 0 15-26h30l15 26-15 26h-30z"
"""A flat-topped hex, as a path that starts from its centre."""


def centre(column: int, row: int) -> tuple[float, float]:
    return column * HEX * 1.5, round((row + column % 2 / 2) * _HIGH, 1)


def window(chart: HexMap) -> tuple[list[tuple[int, int]], str]:
    """The hexes around the map's centre, and the view box that holds them."""

    def around(middle: int, size: int) -> range:
        first = max(0, min(middle - _SPAN // 2, size - _SPAN))
        return range(first, min(size, first + _SPAN))

    columns, rows = around(chart.centre[0], chart.columns), around(chart.centre[1], chart.rows)
    left, top = columns.start * HEX * 1.5 - HEX - 2, (rows.start - 0.5) * _HIGH - 2
    width, height = (len(columns) * 1.5 + 0.5) * HEX + 4, (len(rows) + 0.5) * _HIGH + 4
    hexes = [(column, row) for column in columns for row in rows]
    return hexes, f"{left:.0f} {top:.0f} {width:.0f} {height:.0f}"
