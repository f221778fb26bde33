"""Panels in their frames, and the log in its own."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby, islice
from typing import NamedTuple

from shipboard.drawing.blocks import draw_blocks, least_height
from shipboard.drawing.text import Ink, Line, Shade, cell_span, clip, fit, gap, span, width_of, wrap
from shipboard.model.journal import Tone
from shipboard.views.panels import Panel
from shipboard.views.screens import LogLine

MARGIN = 4
"""The cells that a frame and its padding take from a panel's width."""
NO_LOG = "Nothing has happened yet."


class Framed(NamedTuple):
    """`hidden` counts the lines that did not fit."""

    lines: list[Line]
    hidden: int = 0


def _rule(left: Line, right: Line, corners: str, width: int, ink: Ink) -> Line:
    left = clip([gap(1), *left, gap(1)], width - 4) if left else []
    room = width - 4 - width_of(left)
    right = [gap(1), *clip(right, room - 3), gap(1)] if right and room > 8 else []
    middle = span("─" * (room - width_of(right)), ink)
    return [span(corners[0] + "─", ink), *left, middle, *right, span("─" + corners[1], ink)]


def frame(
    body: list[Line],
    width: int,
    height: int,
    *,
    title: Line,
    note: Line | None = None,
    foot: Line | None = None,
    more: Line | None = None,
    ink: Ink = Shade.FRAME,
) -> list[Line]:
    left, right = span("│ ", ink), span(" │", ink)
    rows = [*body, *[[]] * (height - 2 - len(body))][: max(height - 2, 0)]
    return [
        _rule(title, note or [], "╭╮", width, ink),
        *([left, *fit(line, width - MARGIN), right] for line in rows),
        _rule(foot or [], more or [], "╰╯", width, ink),
    ]


@lru_cache(maxsize=256)
def least(panel: Panel, width: int) -> int:
    """The height, frame included, at which nothing vital is hidden."""
    return max(1, least_height(panel.blocks, width - MARGIN)) + 2


@lru_cache(maxsize=256)
def _body(panel: Panel, width: int, height: int, leftward: bool, art: bool) -> list[Line]:
    return draw_blocks(panel.blocks, width - MARGIN, height - 2, leftward=leftward, art=art)


def wanted(panel: Panel, width: int, most: int, art: bool = True) -> int:
    """The height, up to `most`, that the panel can make use of."""
    return min(most, max(1, len(_body(panel, width, most, False, art))) + 2)


def _tabs(key: str, titles: tuple[str, ...], room: int) -> Line:
    """As many whole titles as fit, and a count of the rest."""
    for shown in range(min(len(titles), 12), 0, -1):
        rest = len(titles) - shown
        names = " " + " · ".join(titles[:shown]) + f" +{rest}" * bool(rest)
        line = [span(key, Shade.KEY, None, key), span(names, Tone.DIM, None, key)]
        if width_of(line) <= room:
            break
    return clip(line, room)


@lru_cache(maxsize=128)
def draw_panel(
    panel: Panel,
    width: int,
    height: int,
    scroll: int = 0,
    leftward: bool = False,
    foot: tuple[str, ...] = (),
    art: bool = True,
    offered: int = 0,
) -> Framed:
    """`foot` is a key, then the titles of the other panels that it pages through.

    `offered` is the `most` that `wanted` was given. What it drew then serves, if it fits.
    """
    body = _body(panel, width, max(height, offered), leftward, art)
    if len(body) > height - 2:
        body = _body(panel, width, height, leftward, art)
    hidden = max(0, len(body) - (height - 2))
    scroll = max(0, min(scroll, hidden))
    below = hidden - scroll
    more = [span("▲ " * bool(scroll) + f"▼ {below} more" * bool(below), Tone.WARN)] * bool(hidden)
    room = width - 8 - (width_of(more) + 4) * bool(hidden)
    plain = panel.tone is Tone.PLAIN
    lines = frame(
        body[scroll:],
        width,
        height,
        title=[span(panel.title, Shade.TITLE if plain else panel.tone)],
        note=[cell_span(panel.note)] if panel.note else None,
        foot=_tabs(foot[0], foot[1:], room) if foot else None,
        more=more,
        ink=Shade.FRAME if plain else Tone.BAD if panel.tone is Tone.ALARM else panel.tone,
    )
    return Framed(lines, hidden)


@lru_cache(maxsize=512)
def log_line(line: LogLine, width: int, fresh: bool = False) -> list[Line]:
    """The latest action's lines are marked, and an undone one's are struck through."""
    ink: Ink = Shade.STRUCK if line.undone else line.tone
    mark = span(
        "✕ " if line.undone else "▌ " if fresh else "  ",
        Shade.FAINT if line.undone else Tone.ACCENT,
    )
    text = span(line.text, ink)
    if (roll := line.roll) and text.width > width - 2 and roll.working.startswith(roll.dice):
        faces = "".join(f"[{face}]" for face in roll.faces)
        working = roll.working.removeprefix(roll.dice).replace(" = ", " from ")
        text = span(f"{roll.label}: {faces}{working} → {roll.result}", ink)
    return [[mark, *part] for part in wrap([text], width - 2, indent=2)]


def latest_height(lines: Iterable[LogLine], width: int) -> int:
    """The height of a log that shows the whole of the latest action, up to a screenful."""
    _, latest = next(groupby(islice(lines, 24), key=lambda line: line.entry), (0, iter(())))
    return 2 + sum(len(log_line(line, width - MARGIN, True)) for line in latest)


def log_height(lines: Iterable[LogLine], width: int, most: int) -> int:
    """The height, up to `most`, of a log that shows everything."""
    height = 2
    for line in lines:
        if height >= most:
            break
        height += len(log_line(line, width - MARGIN, False))
    return min(height, most)


def draw_log(lines: Iterable[LogLine], width: int, height: int, key: str = "") -> list[Line]:
    """The newest lines that fit. They come newest first."""
    body: list[Line] = []
    latest = None
    cut = False
    for line in lines:
        latest = line.entry if latest is None else latest
        if len(body) >= height - 2:
            cut |= line.entry == latest
            break
        parts, room = log_line(line, width - MARGIN, line.entry == latest), height - 2 - len(body)
        if len(parts) > room:
            # The start of a line says more than its last few words.
            parts = [*parts[: room - 1], [*parts[room - 1], span("…", Tone.DIM)]]
            cut = line.entry == latest
        body[:0] = parts
    body = body or [[span(NO_LOG, Tone.DIM)]]
    words = " the rest" if cut else " search"
    note = [span(key, Shade.KEY, None, key), span(words, Tone.WARN if cut else Tone.DIM, None, key)]
    return frame(body, width, height, title=[span("Log", Shade.TITLE)], note=note if key else None)
