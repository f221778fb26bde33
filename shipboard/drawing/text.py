"""Lines of styled text, measured in terminal cells."""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size

from shipboard.model.journal import Tone
from shipboard.model.words import printable
from shipboard.views.panels import Cell


class Shade(StrEnum):
    """The inks of the console itself, beside the tones that rules speak in."""

    FRAME = "frame"
    TITLE = "title"
    FAINT = "faint"
    KEY = "key"
    STRUCK = "struck"
    PLATE = "plate"
    LIT = "lit"
    DENTED = "dented"
    HOLED = "holed"
    WRECK = "wreck"
    BAR = "bar"
    WASH = "wash"
    CHANGED = "changed"
    SELECTED = "selected"
    BADGE = "badge"


Ink = Tone | Shade


class Span(NamedTuple):
    """Make one with `span`. `target` is what a click on it means: a cell, a key or a row number."""

    text: str
    width: int
    ink: Ink = Tone.PLAIN
    back: Ink | None = None
    target: Cell | str | int | None = None


Line = list[Span]

_WIDTH = itemgetter(1)
_WORD = re.compile(r" *[^ ]+")


def span(
    text: str,
    ink: Ink = Tone.PLAIN,
    back: Ink | None = None,
    target: Cell | str | int | None = None,
) -> Span:
    """All text reaches the terminal through here, so no control character can."""
    if not text.isprintable():
        text = printable(text)
    return Span(text, len(text) if text.isascii() else cell_len(text), ink, back, target)


def cell_span(cell: Cell, text: str | None = None, ink: Ink | None = None) -> Span:
    target = cell if cell.selectable else None
    return span(cell.text if text is None else text, ink or cell.tone, None, target)


@lru_cache(maxsize=512)
def gap(width: int, back: Ink | None = None) -> Span:
    width = max(width, 0)
    return Span(" " * width, width, Tone.PLAIN, back)


def width_of(line: Iterable[Span]) -> int:
    return sum(map(_WIDTH, line))


def clip(line: Line, width: int) -> Line:
    """The line cut to fit, with an ellipsis if anything was lost."""
    if width_of(line) <= width:
        return line
    kept, room = [], width - 1
    for piece in line:
        if piece.width > room:
            if room >= 0:
                kept.append(
                    piece._replace(text=set_cell_size(piece.text, room) + "…", width=room + 1)
                )
            break
        kept.append(piece)
        room -= piece.width
    return kept


def fit(line: Line, width: int, back: Ink | None = None) -> Line:
    """The line at exactly that width."""
    spare = width - width_of(line)
    return [*line, gap(spare, back)] if spare > 0 else clip(line, width) if spare else line


def spread(left: Line, right: Line, width: int) -> Line:
    """One at each end. The left gives way."""
    right = clip(right, width)
    return [*fit(left, width - width_of(right) - 1), gap(1), *right] if right else fit(left, width)


def centre(line: Line, width: int) -> Line:
    return fit([gap((width - width_of(line)) // 2), *line], width)


def backed(line: Line, back: Ink) -> Line:
    return [piece if piece.back else piece._replace(back=back) for piece in line]


def _words(text: str, longest: int) -> list[tuple[str, int]]:
    """Each word with the space before it, and its width. One that is too long is chopped."""
    measure = len if text.isascii() else cell_len
    words = [(word, measure(word)) for word in _WORD.findall(text)]
    if any(length > longest for _, length in words):
        return [(part, measure(part)) for word, _ in words for part in chop_cells(word, longest)]
    return words


def wrap(pieces: Sequence[Span], width: int, between: int = 2, indent: int = 0) -> list[Line]:
    """Flow pieces over lines. A short piece moves down whole; a long one breaks between words."""
    width = max(width, indent + 2)
    lines: list[Line] = [[]]
    used = 0
    for piece in pieces:
        lead = between if used else 0
        if used + lead + piece.width <= width:
            lines[-1] += [gap(lead), piece] if lead else [piece]
            used += lead + piece.width
            continue
        words = [(piece.text, piece.width)]
        if piece.width > min(width - indent, 28):
            words = _words(piece.text, width - indent)
        text, size = "", 0
        for word, length in words:
            if used + lead + size + length > width:
                lines[-1] += [gap(lead), Span(text, size, *piece[2:])] if text else []
                lines.append([gap(indent)] if indent else [])
                text, size, used, lead = word.lstrip(" "), length, indent, 0
                size -= len(word) - len(text)
            else:
                text, size = text + word, size + length
        lines[-1] += [gap(lead), Span(text, size, *piece[2:])][not lead :]
        used += lead + size
    return lines


def inset(pieces: Sequence[Span], width: int, between: int = 2) -> list[Line]:
    """Wrapped lines that keep a cell clear of each edge of the screen."""
    return [[gap(1), *line] for line in wrap(pieces, width - 2, between)]


def beside(columns: Sequence[tuple[Sequence[Line], int]], between: int = 0) -> list[Line]:
    """Blocks of lines side by side, each at its width."""
    height = max((len(lines) for lines, _ in columns), default=0)
    joined: list[Line] = [[] for _ in range(height)]
    for n, (lines, width) in enumerate(columns):
        for y, line in enumerate(joined):
            if n and between:
                line.append(gap(between))
            line += fit(lines[y], width) if y < len(lines) else [gap(width)]
    return joined


ASCII = str.maketrans(
    {
        **dict.fromkeys("╭╮╰╯┌┐└┘├┤┬┴┼", "+"),
        **dict.fromkeys("─━−–—┄▷", "-"),
        **dict.fromkeys("│┃┊▏▌▐", "|"),
        **dict.fromkeys("█■▓▆", "#"),
        **dict.fromkeys("●◆◉★✦✓", "*"),
        **dict.fromkeys("○◇□◌", "o"),
        **dict.fromkeys("░·", "."),
        **dict.fromkeys("▶▸›→", ">"),
        **dict.fromkeys("◀‹←", "<"),
        **dict.fromkeys("✕✗×", "x"),
        **dict.fromkeys("▲↑", "^"),
        **dict.fromkeys("▼↓", "v"),
        **dict.fromkeys("╱◪", "/"),
        **dict.fromkeys("…±", "~"),
        # Braille goes by its density, so that a clock's ticked segments stay solid.
        **{chr(0x2800 + dots): " ....:###"[dots.bit_count()] for dots in range(1, 256)},
        "▒": ":",
        "▀": '"',
        "▄": "m",
        "▁": "_",
        "▔": "-",
        "╲": "\\",
        "≡": "=",
        "″": '"',
    }
)
"""For fonts that lack box drawing. Each stand-in has the width of what it replaces."""
