"""The one widget: it shows a page's lines, and repaints only those that changed."""

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from shipboard.drawing.inks import TERMINAL, Inks
from shipboard.drawing.text import ASCII, Line, fit
from shipboard.tui.page import Click


class Surface(Widget):
    DEFAULT_CSS = "Surface { width: 100%; height: 100%; }"
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self._inks = Inks(TERMINAL)
        self._ascii = False

    def dress(self, inks: Inks, *, ascii_only: bool) -> None:
        self._inks, self._ascii = inks, ascii_only
        self.refresh()

    def show(self, lines: list[Line]) -> None:
        old, self.lines = self.lines, lines
        if len(old) != len(lines):
            self.refresh()
        elif rows := [y for y, line in enumerate(lines) if line != old[y]]:
            self.refresh(*(Region(0, y, self.size.width, 1) for y in rows))

    def render_line(self, y: int) -> Strip:
        width, style = self.size.width, self._inks.style
        line = fit(self.lines[y] if y < len(self.lines) else [], width)
        if self._ascii:
            line = [piece._replace(text=piece.text.translate(ASCII)) for piece in line]
        return Strip([Segment(p.text, style(p.ink, p.back)) for p in line if p.width], width)

    def at(self, x: int, y: int) -> Click:
        edge = 0
        for piece in self.lines[y] if 0 <= y < len(self.lines) else ():
            edge += piece.width
            if x < edge:
                return Click(x, y, piece.target)
        return Click(x, y, None)
