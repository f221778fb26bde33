"""Prints screens with Rich, for `show` and `forecast`."""

from collections.abc import Iterable

from rich.console import Console
from rich.segment import Segment, Segments

from shipboard.drawing import bars
from shipboard.drawing.frames import draw_log, draw_panel, least, wanted
from shipboard.drawing.inks import TERMINAL, Inks
from shipboard.drawing.text import ASCII, Line, beside
from shipboard.views.panels import Panel, Place
from shipboard.views.screens import Battle, Dashboard, LogLine

_TALLEST = 16


def print_lines(lines: Iterable[Line]) -> None:
    console, inks = Console(), Inks(TERMINAL)
    segments = []
    for line in lines:
        for piece in line:
            text = piece.text
            if not console.encoding.startswith("utf"):
                text = (
                    text.translate(ASCII)
                    .encode(console.encoding, "replace")
                    .decode(console.encoding)
                )
            segments.append(Segment(text, inks.style(piece.ink, piece.back)))
        segments.append(Segment.line())
    console.print(Segments(segments), end="")


def screen_width() -> int:
    return max(60, min(Console().width, 160))


def in_rows(panels: list[Panel], across: int, width: int, *, roomy: bool = False) -> list[Line]:
    """Panels side by side, each row tall enough to hide nothing."""
    lines = []
    for start in range(0, len(panels), across):
        row = panels[start : start + across]
        widths = [(width + n) // len(row) for n in range(len(row))]
        height = max(
            max(least(panel, each), wanted(panel, each, _TALLEST) * roomy)
            for panel, each in zip(row, widths, strict=True)
        )
        drawn = zip(row, widths, strict=True)
        lines += beside([(draw_panel(panel, each, height).lines, each) for panel, each in drawn])
    return lines


def print_table(board: Dashboard, battle: Battle | None, log: Iterable[LogLine]) -> None:
    width = screen_width()
    lines = [bars.masthead(board.masthead, width)]
    wide, side = (Place.SENSORS, Place.MAP), (Place.SIDE,)
    for places, across in (
        ((Place.HULL, Place.UPKEEP, Place.REPAIR), 3),
        (wide, 1),
        (side, width // 40),
    ):
        panels = [panel for place, panel in board.panels if place in places]
        lines += in_rows(panels, across, width, roomy=width >= 120 and places != side)
    if battle:
        lines.append(bars.rail(battle.heading, battle.rail, width))
        lines += in_rows([card.panel for card in battle.cards], 2, width)
        lines += in_rows(list(battle.panels), 1, width)
    print_lines(lines + draw_log(log, width, 8))
