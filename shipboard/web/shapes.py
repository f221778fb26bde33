"""The geometry of the page's small pictures: clock faces, bars and the ship."""

import re
from math import cos, sin, tau

from shipboard.model.words import plain
from shipboard.views.panels import Schematic, Tug, Zone

MOST_PIPS = 40

ZONES = {
    Zone.HULL: "M44 36 70 22H196L262 44 312 62V68L262 86 196 108H70L44 94Z",
    Zone.ENGINES: "M16 28 24 22H62V46H24L16 40ZM16 90 24 84H62V108H24L16 102Z"
    "M24 57 30 52H66V78H30L24 73Z",
    Zone.CORE: "M76 65 87 45H109L120 65 109 85H87Z",
    Zone.HOLD: "M128 34H182V62H128ZM128 68H182V96H128Z",
    Zone.GUNS: "M112 18 120 8H150L154 11H196V15H156L158 18Z"
    "M112 112 120 122H150L154 119H196V115H156L158 112Z",
    Zone.TUBES: "M190 31H198L244 46H190ZM190 99H198L244 84H190Z",
    Zone.QUARTERS: "M190 52H246L258 57V73L246 78H190Z",
    Zone.SENSORS: "M265 53 300 65 265 77Z",
}
"""A ship seen from above, bow to the right, in a box of 320 by 130."""


def zones(schematic: Schematic) -> list[tuple[str, str]]:
    """Each zone's outline and class: the worst harm of its parts, if it has any."""
    harm = {part.zone: part.harm for part in sorted(schematic.parts, key=lambda part: part.harm)}
    return [
        (path, f"{zone} " + (f"harm{harm[zone]}" if zone in harm else "bare"))
        for zone, path in ZONES.items()
    ]


def segments(size: int) -> list[str]:
    """A clock's ring, clockwise from noon, in a box from -50 to 50."""

    def at(turn: float, radius: int) -> str:
        return f"{radius * sin(turn * tau):.1f} {-radius * cos(turn * tau):.1f}"

    paths = []
    for n in range(size):
        gap = min(0.008, 0.12 / size)
        start, end = n / size + gap, (n + 1) / size - gap
        wide = int(end - start > 0.5)
        outer = f"M{at(start, 45)}A45 45 0 {wide} 1 {at(end, 45)}"
        paths.append(f"{outer}L{at(end, 29)}A29 29 0 {wide} 0 {at(start, 29)}Z")
    return paths


def percent(value: float, size: float) -> float:
    return round(max(0, min(100, 100 * value / size)), 1) if size > 0 else 0


def figures(label: str, value: float, size: float) -> str:
    """What a bar stands at, unless its label has the figures already."""
    return "" if re.search("[0-9]", label) else f"{plain(value)}/{plain(size)}"


def longest(tug: Tug) -> int:
    """The value that fills a bar of the tug."""
    return max([10, *(pull.value + pull.banked for pull in tug.pulls)])


def with_dice(text: str) -> list[tuple[str, list[str]]]:
    """A line of the log as runs of words, each with the faces that follow it, as in `[5][2]`."""
    pieces = [*re.split(r"((?:\[[0-9]{1,4}\])+)", text), ""]
    runs = zip(pieces[::2], pieces[1::2], strict=True)
    return [(words, re.findall("[0-9]+", dice)) for words, dice in runs]
