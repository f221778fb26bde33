"""The home screen's backdrop: a ship, the name and a field of stars."""

from functools import lru_cache
from random import Random

from shipboard.drawing.canvas import Canvas, pixels
from shipboard.drawing.schematic import pictured
from shipboard.drawing.text import Line, Shade, beside, span, width_of
from shipboard.model.journal import Tone
from shipboard.views.panels import Schematic

_LETTERS = {
    "S": ("####", "#...", "####", "...#", "####"),
    "H": ("#..#", "#..#", "####", "#..#", "#..#"),
    "I": ("#", "#", "#", "#", "#"),
    "P": ("####", "#..#", "####", "#...", "#..."),
    "B": ("###.", "#..#", "###.", "#..#", "###."),
    "O": ("####", "#..#", "#..#", "#..#", "####"),
    "A": ("####", "#..#", "####", "#..#", "#..#"),
    "R": ("####", "#..#", "###.", "#..#", "#..#"),
    "D": ("###.", "#..#", "#..#", "#..#", "###."),
}
_MOTTO = "Your starship's console, at the table"


@lru_cache(maxsize=4)
def _stars(width: int, height: int) -> Canvas:
    canvas, sky = Canvas(width, height), Random(7)
    for _ in range(width * height // 40):
        glyph, ink = sky.choice(
            [("·", Shade.FAINT)] * 5 + [("·", Tone.DIM)] * 3 + [("+", Shade.FRAME)]
        )
        canvas.paint(sky.randrange(width), sky.randrange(height), glyph, ink)
    return canvas


def _banner(width: int, room: int, plain: bool) -> list[Line]:
    rows = [".".join(_LETTERS[letter][y] for letter in "SHIPBOARD") for y in range(5)]
    dots = [
        [Shade.TITLE if dot == "#" else None for dot in row] for row in ["." * len(rows[0]), *rows]
    ]
    # Half blocks have no stand-in that still reads as lettering.
    letters = [[], [span(" ".join("SHIPBOARD"), Shade.TITLE)], []] if plain else pixels(dots)
    name = [*letters, [span(_MOTTO, Tone.DIM)]]
    large = room >= 10 and width >= 82
    across = 34 if large else 18
    ship = pictured(Schematic((), extra=True), across, False, large=large)
    if room < 5:
        return []
    if not ship or width < across + len(rows[0]) + 6:
        return [*name, []]
    return [*beside([(ship, across), ([[]] * 2 * large + name, len(rows[0]))], 4), []]


def splash(middle: list[Line], inner: int, width: int, height: int, *, plain: bool) -> list[Line]:
    """The lines, `inner` wide, centred under the banner."""
    canvas = _stars(width, height).copy()
    banner = _banner(width, height - max(len(middle), 13), plain)
    top = max(0, (height - len(banner) - max(len(middle), 13)) // 2)
    for y, line in enumerate(banner, top):
        canvas.write((width - width_of(line)) // 2, y, line)
    for y, line in enumerate(beside([(middle, inner)]), top + len(banner)):
        canvas.write((width - inner) // 2, y, line)
    return canvas.lines()
