"""The body of a screen, as panels are placed on it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from shipboard.drawing.frames import draw_log, draw_panel, log_height, wanted
from shipboard.drawing.text import Line, gap
from shipboard.views.panels import Block, Cell, HexMap, Panel
from shipboard.views.screens import Card, LogLine

ROOMY = (120, 28)
"""From this size of body up, side panels are shown alongside rather than paged."""

LEAST_LOG = 4
_SHORT_LOG = 5
_LEAST_GUIDE = 6
_MOST_LENT = 3


class Placed(NamedTuple):
    """Where a panel was drawn. `key` is its title, or on the combat screen its ship."""

    key: str
    panel: Panel
    x: int
    y: int
    width: int
    height: int
    hidden: int
    ship: str = ""


class Arrangement(NamedTuple):
    """The GM's choices about the layout. `menu` is a list that must fit under the log."""

    page: int = 0
    zoom: str = ""
    scrolls: Mapping[str, int] = {}
    menu: Sequence[Line] = ()
    page_key: str = ""
    log_key: str = ""
    focus: Cell | None = None
    """The selected value. A map is drawn around it, so that the arrows walk across a sector."""
    asked: str = ""
    """The ship that the open prompt is about."""
    guide: Callable[[int, int], list[Line]] | None = None
    """Draws something useful in a width and height that the log has no need of."""
    vacancies: Sequence[Panel] = ()
    """Side panels with nothing in them yet, for a column that has room left over."""
    taken: int = 0
    """How many of the body's usual lines a prompt or a notice has just now."""


def _centred(block: Block, focus: Cell) -> Block:
    if isinstance(block, HexMap):
        for place in reversed(block.places):
            if place.cell == focus:
                return block._replace(centre=(place.column, place.row))
    return block


class Sheet:
    """The body of a screen, filled from left to right."""

    def __init__(self, width: int, height: int, view: Arrangement) -> None:
        self.width = width
        self.height = height
        self.view = view
        self.roomy = is_roomy(width, height + view.taken)
        steady = self.roomy and view.taken <= _MOST_LENT
        self.usual = height + view.taken * steady
        """The height to plan for. Where there is room, no panel moves aside for a short prompt."""
        self.lines: list[Line] = [[] for _ in range(height)]
        self.placed: list[Placed] = []
        self._filled = [0] * height

    def put(self, x: int, y: int, width: int, lines: Iterable[Line]) -> None:
        for at, line in zip(range(y, self.height), lines, strict=False):
            self.lines[at] += [gap(x - self._filled[at]), *line] if x > self._filled[at] else line
            self._filled[at] = x + width

    def panel(
        self,
        panel: Panel,
        box: tuple[int, int, int, int],
        card: Card | None = None,
        *,
        leftward: bool = False,
        art: bool = True,
        others: Sequence[str] = (),
        offered: int = 0,
    ) -> None:
        x, y, width, height = box
        key, view = card.ship if card else panel.title, self.view
        foot = (view.page_key, *others) if others and view.page_key else ()
        if view.focus:
            panel = panel._replace(blocks=tuple(_centred(b, view.focus) for b in panel.blocks))
        scroll = view.scrolls.get(key, 0)
        drawn = draw_panel(panel, width, height, scroll, leftward, foot, art, offered)
        self.put(x, y, width, drawn.lines)
        self.placed.append(Placed(key, panel, *box, drawn.hidden, card.ship if card else ""))

    def log_and_menu(self, log: Iterable[LogLine], y: int, width: int) -> None:
        menu = self.view.menu
        height = self.height - y - len(menu)
        if self.view.guide and (most := height - _LEAST_GUIDE + 1) > _SHORT_LOG:
            spare = height - max(log_height(log, width, most), _SHORT_LOG)
            guide = self.view.guide(width, spare) if spare >= _LEAST_GUIDE else []
            self.put(0, y, width, guide)
            y, height = y + len(guide), height - len(guide)
        if height >= 3:
            self.put(0, y, width, draw_log(log, width, height, self.view.log_key))
        self.put(0, max(y, self.height - len(menu)), width, menu)


def shares_of(total: int, weights: Sequence[int]) -> list[tuple[int, int]]:
    """Each share's start and size."""
    edges = [total * sum(weights[:n]) // max(sum(weights), 1) for n in range(len(weights) + 1)]
    return [(start, end - start) for start, end in pairwise(edges)]


def is_roomy(width: int, height: int) -> bool:
    return width >= ROOMY[0] and height >= ROOMY[1]


def zoomed(
    sheet: Sheet, panels: Iterable[tuple[Panel, Card | None]], log: Iterable[LogLine]
) -> bool:
    """Lay out the one panel that is asked for, if any is. The log has what that cannot use."""
    view, width = sheet.view, sheet.width
    most = sheet.height - len(view.menu)
    for panel, card in panels:
        if view.zoom == (card.ship if card else panel.title):
            height = wanted(panel, width, most)
            height = height if most - height >= LEAST_LOG else most
            sheet.panel(panel, (0, 0, width, height), card, offered=most)
            sheet.log_and_menu(log, height, width)
            return True
    return False
