"""A ship coloured by damage, with its parts named."""

from functools import lru_cache

from shipboard.drawing.canvas import pixels
from shipboard.drawing.text import Ink, Line, Shade, beside, cell_span, centre, gap, span, width_of
from shipboard.model.journal import Tone
from shipboard.views.panels import Part, Schematic, Zone

# The upper half of the ship, bow to the right. The lower half mirrors it.
_LARGE = (
    ".....hhhtttttttt..................",
    "......hhhhhh......................",
    ".......hhhhhhhh...ggggggggg.......",
    ".ffeeeeehhhhhhhhhhggg.............",
    "fffeeeeehhhhhhhhhhhhhhhhhhh.......",
    ".ffeeeeehhccchooooohqqqqhhhhhh....",
    ".....hhhhccccchoooohqqqqqhbbbhss..",
    "..ffeeehhccccchoooohqqqqqhbbbbssss",
)
_SMALL = (
    "...hhtttt.........",
    "feeehhhh.ggggg....",
    "feeehchoohqqhhhs..",
    "..hhcccoohqqhbbsss",
)
LARGE_HEIGHT, SMALL_HEIGHT = len(_LARGE), len(_SMALL)
_ZONES = dict(zip("ecogtqsh", Zone, strict=True))
_PLATING = (Shade.PLATE, Shade.DENTED, Shade.HOLED, Shade.WRECK)
_FITTINGS = (Shade.LIT, Tone.WARN, Tone.BAD, Shade.WRECK)
_GLYPHS = "■◪□✕"
_INKS = (Tone.GOOD, Tone.WARN, Tone.BAD, Tone.ALARM)


@lru_cache(maxsize=64)
def _picture(half: tuple[str, ...], harms: tuple[int, ...], leftward: bool) -> list[Line]:
    inks: dict[str, Ink | None] = {".": None, "b": Tone.STRONG}
    for letter, harm in zip(_ZONES, harms, strict=True):
        inks[letter] = (_PLATING if letter == "h" else _FITTINGS)[harm]
    inks["f"] = Tone.ACCENT if harms[0] < 2 else None
    rows = [row[::-1] if leftward else row for row in (*half, *reversed(half))]
    return pixels([[inks[letter] for letter in row] for row in rows])


def _harm(part: Part) -> int:
    return max(0, min(part.harm, 3))


def _label(part: Part, *, stated: bool) -> Line:
    harm = _harm(part)
    state = [span(" " + part.state, _INKS[min(harm, 2)])] if stated and part.state else []
    name = cell_span(
        part.cell, (stated and part.full) or None, _INKS[min(harm, 2)] if harm else None
    )
    return [span(_GLYPHS[harm], _INKS[min(harm, 2)]), gap(1), name, *state]


def _in_columns(labels: list[Line], width: int, most: int = 4) -> list[Line] | None:
    """As many columns as fit with nothing cut."""
    for across in range(min(most, len(labels)), 0, -1):
        down = -(-len(labels) // across)
        columns = [labels[n : n + down] for n in range(0, len(labels), down)]
        sized = [(column, max(map(width_of, column))) for column in columns]
        spare = width - sum(each for _, each in sized)
        if spare >= len(sized) - 1:
            return beside(sized, min(3, spare // max(len(sized) - 1, 1)))
    return None


def outline(block: Schematic, width: int, leftward: bool) -> list[Line]:
    """The parts alone, stern to bow, between an exhaust and a prow if those cost no line."""
    parts = sorted(block.parts, key=lambda part: list(Zone).index(part.zone), reverse=leftward)
    labels = [_label(part, stated=False) for part in parts]
    bare = _in_columns(labels, width) or labels
    stated = _in_columns([_label(part, stated=True) for part in parts], width - 5)
    inner = stated if stated and len(stated) <= len(bare) else _in_columns(labels, width - 5)
    if not inner or len(inner) > len(bare) or len(inner) < 2:
        return bare
    slopes = ("╱", "◀", "╲") if leftward else ("╲", "▶", "╱")
    bow = [slopes[0], *[slopes[1]] * (len(inner) - 2), slopes[2]]
    lines = []
    for line, tip in zip(inner, bow, strict=True):
        ends = [span("≡", Tone.ACCENT), span("▌" if leftward else "▐", Shade.PLATE)]
        hull = [*ends, gap(1), *line, gap(1), span(tip, Shade.LIT)]
        lines.append([hull[-1], gap(1), *line, gap(1), *ends[::-1]] if leftward else hull)
    return lines


@lru_cache(maxsize=32)
def pictured(block: Schematic, width: int, leftward: bool, *, large: bool) -> list[Line] | None:
    half = _LARGE if large else _SMALL
    across = len(half[0])
    if across > width:
        return None
    harms = tuple(max([0, *(_harm(p) for p in block.parts if p.zone is zone)]) for zone in Zone)
    picture = _picture(half, harms, leftward)
    for stated in (True, False):
        labels = [_label(part, stated=stated) for part in block.parts]
        most = -(-len(labels) // len(picture))
        legend = _in_columns(labels, width - across - 2, most)
        if legend and len(legend) <= len(picture):
            legend = [[]] * ((len(picture) - len(legend)) // 2) + legend
            sides = [(picture, across), (legend, width_of(legend[-1]))]
            between = min(4, width - across - width_of(legend[-1]))
            return [centre(line, width) for line in beside(sides, between)]
    centred = [centre(line, width) for line in picture]
    if block.extra:
        return centred
    return centred + (_in_columns([_label(p, stated=True) for p in block.parts], width) or [])
