"""The latest rolls, drawn as dice with their working."""

from collections.abc import Iterable
from itertools import groupby, islice

from shipboard.drawing.frames import MARGIN, frame
from shipboard.drawing.text import Line, Shade, beside, span, wrap
from shipboard.model.journal import Tone
from shipboard.views.screens import Cast, LogLine

_PIPS = (
    ("     ", "  ●  ", "     "),
    ("●    ", "     ", "    ●"),
    ("●    ", "  ●  ", "    ●"),
    ("●   ●", "     ", "●   ●"),
    ("●   ●", "  ●  ", "●   ●"),
    ("●   ●", "●   ●", "●   ●"),
)
_LOOK_BACK = 40
_SMALL, _LARGE = 5, 9
"""The width of a die."""


def _die(face: int, *, pipped: bool, large: bool) -> tuple[list[Line], int]:
    rows = [f" {row} " for row in _PIPS[face - 1]] if pipped and large else [f"{face:^3}"]
    if large and not pipped:
        rows = [" " * 7, f"{face:^7}", " " * 7]
    wall, edge = span("│", Shade.LIT), "─" * len(rows[0])
    inside = [[wall, span(row, Tone.STRONG), wall] for row in rows]
    return [[span(f"╭{edge}╮", Shade.LIT)], *inside, [span(f"╰{edge}╯", Shade.LIT)]], len(edge) + 2


def _cast(cast: Cast, width: int, height: int, across: int, *, large: bool) -> list[Line]:
    """The dice go `across` to a row. Any that find no room are counted."""
    pipped = cast.dice.endswith("d6") and all(1 <= face <= 6 for face in cast.faces)
    places = across * max(1, height // 3)
    faces = cast.faces if len(cast.faces) <= places else cast.faces[: places - 1]
    drawn = [_die(face, pipped=pipped, large=large) for face in faces]
    if rest := len(cast.faces) - len(faces):
        drawn.append(([[], [span(f" +{rest}", Tone.DIM)]], _SMALL))
    dice = [line for n in range(0, len(drawn), across) for line in beside(drawn[n : n + across])]
    column = across * (_LARGE if large else _SMALL)
    room = width - column - 2
    words = [[span(cast.label, Tone.STRONG)], *wrap([span(cast.working, Tone.DIM)], room)]
    words.append([span(f"→ {cast.result}", Tone.ACCENT)])
    words = [[]] * ((len(dice) - len(words)) // 2) + words
    return beside([(dice, column), (words, room)], 2)


def latest_casts(log: Iterable[LogLine]) -> list[Cast]:
    """The rolls of the latest action. They and the log come newest first."""
    _, latest = next(groupby(islice(log, _LOOK_BACK), key=lambda line: line.entry), (0, iter(())))
    return [line.roll for line in latest if line.roll and not line.undone]


def draw_dice(casts: list[Cast], width: int, height: int) -> list[Line]:
    casts = casts[: max(1, (height - 2) // 3)]
    inner, most = width - MARGIN, max((len(cast.faces) for cast in casts), default=1)
    large = len(casts) * 5 <= height - 2 and most * _LARGE <= inner // 2
    across = max(1, min(most, inner * 2 // 3 // _SMALL))
    body: list[Line] = []
    for cast in casts:
        lines = _cast(cast, inner, height - 2, across, large=large)
        if body and len(body) + len(lines) > height - 2:
            break
        body[:0] = lines
    body = body or [[span("Each step's dice appear here, with their working.", Tone.DIM)]]
    body = [[]] * ((height - 2 - len(body)) // 2) + body
    return frame(body, width, height, title=[span("Dice", Shade.TITLE)])
