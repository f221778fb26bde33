"""The one widget: it shows a page's lines, and repaints only those that changed."""

from collections.abc import Iterator

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from shipboard.drawing.inks import MARKING_SPACES, TERMINAL, Inks
from shipboard.drawing.text import ASCII, Ink, Line, fit
from shipboard.tui.page import Click


def _runs(line: Line) -> Iterator[tuple[str, Ink, Ink | None]]:
    """Each run costs some 40 bytes of colour codes, so spaces join the text before them."""
    run, run_ink, run_back = "", None, None
    for text, _, ink, back, _ in line:
        blank = back is None and text.isspace() and not {ink, run_ink} & MARKING_SPACES
        if back is run_back and run_ink and (ink is run_ink or blank):
            run += text
        elif text:
            if run_ink:
                yield run, run_ink, run_back
            run, run_ink, run_back = text, ink, back
    if run_ink:
        yield run, run_ink, run_back


class Surface(Widget):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.styles.width = self.styles.height = "100%"
        self.lines: list[Line] = []
        self._inks = Inks(TERMINAL)
        self._ascii = False
        self._styles: dict[tuple[Ink, Ink | None], Style | None] = {}
        self._strips: dict[int, Strip] = {}

    def dress(self, inks: Inks, *, ascii_only: bool) -> None:
        self._inks, self._ascii, self._styles, self._strips = inks, ascii_only, {}, {}
        self.refresh()

    def show(self, lines: list[Line]) -> None:
        old, self.lines = self.lines, lines
        if len(old) != len(lines):
            self._strips = {}
            self.refresh()
        elif rows := [y for y, line in enumerate(lines) if line != old[y]]:
            width = self.size.width
            for y in rows:
                self._strips.pop(y, None)
            self.refresh(*(Region(0, y, width, 1) for y in rows))

    def _style(self, ink: Ink, back: Ink | None) -> Style | None:
        """Textual's filters, NO_COLOR among them, are applied once to a style, not to each line."""
        segments = [Segment(" ", self._inks.style(ink, back))]
        for line_filter in self.get_line_filters():
            segments = line_filter.apply(segments, self.background_colors[1])
        self._styles[ink, back] = segments[0].style
        return segments[0].style

    def _strip(self, y: int, width: int) -> Strip:
        if (strip := self._strips.get(y)) is None or strip.cell_length != width:
            line, styles = fit(self.lines[y] if y < len(self.lines) else [], width), self._styles
            segments = [
                Segment(
                    text.translate(ASCII) if self._ascii else text,
                    styles.get((ink, back)) or self._style(ink, back),
                )
                for text, ink, back in _runs(line)
            ]
            strip = self._strips[y] = Strip(segments, width)
        return strip

    def render_line(self, y: int) -> Strip:
        return self._strip(y, self.size.width)

    def render_lines(self, crop: Region) -> list[Strip]:
        """There is no border, padding or tint to add, so Textual's pass for those is left out."""
        width = self.size.width
        return [self._strip(y, width).crop(crop.x, crop.right) for y in crop.line_range]

    def at(self, x: int, y: int) -> Click:
        edge = 0
        for piece in self.lines[y] if 0 <= y < len(self.lines) else ():
            edge += piece.width
            if x < edge:
                return Click(x, y, piece.target)
        return Click(x, y, None)
