"""Draws the running program as SVG. Blocks, dots and frames are shapes, so no font can gap them."""

import os
import tempfile
from collections import defaultdict
from html import escape
from itertools import groupby
from types import SimpleNamespace

from shipboard.storage.folders import copy_demo
from shipboard.storage.session import Session
from tests.tui.driver import dashboard

WIDE, TALL = 9, 18
_BLOCKS = {"█": (0, 18), "▀": (0, 9), "▄": (9, 9), "▆": (5, 12), "▁": (16, 1)}
_LINES = {
    "─": "m0 9h9",
    "│": "m4.5 0v18",
    "╭": "m9 9q-4.5 0-4.5 4.5v4.5",
    "╮": "m0 9q4.5 0 4.5 4.5v4.5",
    "╰": "m9 9q-4.5 0-4.5-4.5v-4.5",
    "╯": "m0 9q4.5 0 4.5-4.5v-4.5",
}
_DOTS = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))


def _is_shape(letter):
    return letter in _BLOCKS or letter in _LINES or "⠀" <= letter <= "⣿"


def svg(surface):
    width, height = surface.size
    backs, fills, strokes, texts = defaultdict(str), defaultdict(str), defaultdict(str), []
    for row in range(height):
        x, y = 0, row * TALL
        for text, style, _ in surface.render_line(row):
            ink, back = (colour.get_truecolor().hex for colour in (style.color, style.bgcolor))
            ink, back = (back, ink) if style.reverse else (ink, back)
            backs[back] += f"M{x} {y}h{len(text) * WIDE}v{TALL}H{x}z"
            for shaped, letters in groupby(text, _is_shape):
                run = "".join(letters)
                if not shaped and (words := run.strip()):
                    places = " ".join(
                        str(x + (run.index(words) + n) * WIDE) for n in range(len(words))
                    )
                    bold = ' font-weight="bold"' * bool(style.bold)
                    texts.append(
                        f'<text x="{places}" y="{y + 14}" fill="{ink}"{bold}>{escape(words)}</text>'
                    )
                for left, letter in zip(range(x, 10**6, WIDE), run if shaped else "", strict=False):
                    if letter in _BLOCKS:
                        top, tall = _BLOCKS[letter]
                        fills[ink] += f"M{left} {y + top}h9v{tall}h-9z"
                    elif letter in _LINES:
                        strokes[ink] += f"M{left} {y}{_LINES[letter]}"
                    else:
                        for bit, (across, down) in enumerate(_DOTS):
                            if ord(letter) >> bit & 1:
                                fills[ink] += (
                                    f"M{left + 1 + across * 4.5:g} {y + 1 + down * 4.5:g}h3v3h-3z"
                                )
                x += len(run) * WIDE
    crisp = 'shape-rendering="crispEdges"'
    shapes = [f'<path fill="{c}" {crisp} d="{d}"/>' for c, d in (*backs.items(), *fills.items())]
    shapes += [f'<path fill="none" stroke="{c}" d="{d}"/>' for c, d in strokes.items()]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width * WIDE} {height * TALL}" '
        'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15" '
        f'xml:space="preserve">\n{chr(10).join([*shapes, *texts])}\n</svg>\n'
    )


async def picture(ruleset, size, *keys):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SHIPBOARD_HOME"] = folder
        async with dashboard(SimpleNamespace(session=Session(copy_demo(ruleset))), size) as gm:
            await gm.press(*keys)
            await gm.pilot.pause(1)
            return svg(gm.app.surface)
