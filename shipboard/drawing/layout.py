"""Places the panels of the dashboard and of the combat screen, at any size."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from shipboard.drawing import bars
from shipboard.drawing.frames import draw_log, draw_panel, least, wanted
from shipboard.drawing.text import Line, gap
from shipboard.views.panels import Panel, Place, Schematic
from shipboard.views.screens import Battle, Card, Dashboard, LogLine

ROOMY = (120, 32)
"""From this size up, side panels are shown alongside rather than paged."""

_TOP = {Place.HULL: 29, Place.UPKEEP: 25, Place.REPAIR: 26}
_TOP_ROOMY = {Place.HULL: 16, Place.UPKEEP: 10, Place.REPAIR: 14}
_LEAST_LOG = 4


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


class Sheet:
    """The body of a screen, filled from left to right."""

    def __init__(self, width: int, height: int, view: Arrangement) -> None:
        self.width = width
        self.height = height
        self.view = view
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
        others: Sequence[str] = (),
    ) -> None:
        x, y, width, height = box
        key, view = card.ship if card else panel.title, self.view
        foot = (view.page_key, *others) if others and view.page_key else ()
        drawn = draw_panel(panel, width, height, view.scrolls.get(key, 0), leftward, foot)
        self.put(x, y, width, drawn.lines)
        self.placed.append(Placed(key, panel, *box, drawn.hidden, card.ship if card else ""))

    def log_and_menu(self, log: Iterable[LogLine], y: int, width: int) -> None:
        menu = self.view.menu
        height = self.height - y - len(menu)
        if height >= 3:
            self.put(0, y, width, draw_log(log, width, height, self.view.log_key))
        self.put(0, max(y, self.height - len(menu)), width, menu)


def _split(total: int, weights: Sequence[int]) -> list[tuple[int, int]]:
    """Each share's start and size."""
    edges = [total * sum(weights[:n]) // sum(weights) for n in range(len(weights) + 1)]
    return [(start, end - start) for start, end in pairwise(edges)]


def is_roomy(width: int, height: int) -> bool:
    return width >= ROOMY[0] and height >= ROOMY[1] - 4


def main_width(screen: Dashboard | Battle, width: int, height: int) -> int:
    """The width of the log, and of a menu under it."""
    if isinstance(screen, Battle) or not is_roomy(width, height):
        return width
    sides = sum(place is Place.SIDE for place, _ in screen.panels)
    return width - (0 if not sides else 72 if sides > 2 and width >= 150 else 44)


def _zoomed(sheet: Sheet, panels: Iterable[tuple[Panel, Card | None]]) -> bool:
    view = sheet.view
    for panel, card in panels:
        if view.zoom == (card.ship if card else panel.title):
            sheet.panel(panel, (0, 0, sheet.width, sheet.height - len(view.menu)), card)
            sheet.put(0, sheet.height - len(view.menu), sheet.width, view.menu)
            return True
    return False


def lay_out_dashboard(
    board: Dashboard, log: Iterable[LogLine], width: int, height: int, view: Arrangement
) -> Sheet:
    sheet = Sheet(width, height, view)
    if _zoomed(sheet, ((panel, None) for _, panel in board.panels)):
        return sheet
    roomy, left = is_roomy(width, height), main_width(board, width, height)
    top: dict[Place, Panel] = {}
    paged: list[tuple[Place, Panel]] = []
    for place, panel in board.panels:
        if place in _TOP and place not in top:
            top[place] = panel
        else:
            paged.append((place, panel))
    if roomy:
        paged.sort(key=lambda pair: pair[0] is not Place.MAP)
    elif (
        not any(place in (Place.SENSORS, Place.MAP) for place, _ in paged)
        and len(top) < 3
        and paged
    ):
        top[Place.REPAIR if Place.REPAIR not in top else Place.UPKEEP] = paged.pop(0)[1]
    turn = view.page % max(len(paged), 1)
    paged = paged[turn:] + paged[:turn]
    y = _top_row(sheet, top, roomy, least(paged[0][1], left) if paged else 0)
    if not roomy:
        stack, sides = paged[:1], []
        rest = paged[1:]
        while rest and sum(least(p, left) for _, p in (*stack, rest[0])) + 8 <= height - y:
            stack.append(rest.pop(0))
        unseen = [panel for _, panel in rest]
    else:
        wide = [pair for pair in paged[1:] if pair[0] is not Place.SIDE]
        first = paged[:1] if paged and (turn or paged[0][0] is not Place.SIDE) else []
        stack = first + wide
        sides = [panel for place, panel in paged[len(first) :] if place is Place.SIDE]
        columns, unseen = _pack(tuple(sides), width - left, height - y)
    bottom = _main_column(sheet, [panel for _, panel in stack], y, left, [p.title for p in unseen])
    sheet.log_and_menu(log, bottom, left)
    if roomy and sides:
        for (x, each), column in zip(
            _split(width - left, [1] * len(columns)), columns, strict=True
        ):
            _side_column(sheet, column, left + x, y, each)
    return sheet


def _top_row(sheet: Sheet, top: dict[Place, Panel], roomy: bool, below: int) -> int:
    if not top:
        return 0
    shares = _split(sheet.width, [(_TOP_ROOMY if roomy else _TOP)[place] for place in top])
    boxes = list(zip(top.values(), shares, strict=True))
    need = max(least(panel, width) for panel, (_, width) in boxes)
    if roomy:
        most = max(need, sheet.height * 3 // 8)
        height = min(max(wanted(p, width, most) for p, (_, width) in boxes), sheet.height // 2)
    else:
        menu = len(sheet.view.menu)
        room = sheet.height - (menu or min(below, 5)) - (_LEAST_LOG - 1)
        height = max(min(need, room), min(need, 6), min(sheet.height // 4, 12))
    for panel, (x, width) in boxes:
        sheet.panel(panel, (x, 0, width, height))
    return height


def _main_column(sheet: Sheet, panels: list[Panel], y: int, width: int, unseen: list[str]) -> int:
    """Stack the wide panels over the log. They give way to a menu, the last first."""
    space = sheet.height - y - len(sheet.view.menu)
    room, ample = space - _LEAST_LOG, space - max(_LEAST_LOG + 1, (sheet.height - y) // 3)
    while panels and sum(min(least(panel, width), 5) for panel in panels) > room + 1:
        panels = panels[:-1]
    for n, panel in enumerate(panels):
        after = sum(min(least(other, width), 7) for other in panels[n + 1 :])
        height = max(least(panel, width), wanted(panel, width, max(ample - after, 3)))
        height = max(3, min(height, room - after))
        last = n == len(panels) - 1
        sheet.panel(panel, (0, y, width, height), others=unseen if last else ())
        y, room, ample = y + height, room - height, ample - height
    return y


@lru_cache(maxsize=8)
def _pack(
    panels: tuple[Panel, ...], width: int, height: int
) -> tuple[list[list[Panel]], list[Panel]]:
    """Deal panels into the most even columns. Returns those, and the panels that found no room."""
    number = 2 if width >= 68 and len(panels) > 1 else 1
    needs = [min(least(panel, width // number), height // 2) for panel in panels]
    wants = [wanted(panel, width // number, height) for panel in panels]

    def tallest(heights: list[int], deal: tuple[int, ...]) -> int:
        pairs = list(zip(heights, deal, strict=False))
        return max(sum(each for each, at in pairs if at == column) for column in range(number))

    for shown in range(min(len(panels), 7), 0, -1):
        deals = ((0, *rest) for rest in product(range(number), repeat=shown - 1))
        if fitting := [deal for deal in deals if tallest(needs, deal) <= height]:
            best = min(fitting, key=lambda deal: tallest(wants, deal))
            dealt = list(zip(panels, best, strict=False))
            columns = [[panel for panel, at in dealt if at == n] for n in range(number)]
            return [column for column in columns if column], list(panels[shown:])
    return [], list(panels)


def _side_column(sheet: Sheet, panels: list[Panel], x: int, y: int, width: int) -> None:
    room = sheet.height - y
    heights = [min(least(panel, width), room // 2) for panel in panels]
    for goals in ([least(p, width) for p in panels], [wanted(p, width, room) for p in panels]):
        for n in sorted(range(len(panels)), key=lambda n: goals[n] - heights[n]):
            heights[n] += max(0, min(goals[n] - heights[n], room - sum(heights)))
    spare = room - sum(heights)
    for n, panel in enumerate(panels):
        height = heights[n] + (spare + n) // len(panels)
        sheet.panel(panel, (x, y, width, height))
        y += height


def _without_pictures(panel: Panel) -> Panel:
    blocks = (b for b in panel.blocks if not (isinstance(b, Schematic) and b.extra))
    return panel._replace(blocks=tuple(blocks))


def lay_out_battle(
    battle: Battle, log: Iterable[LogLine], width: int, height: int, view: Arrangement
) -> Sheet:
    sheet = Sheet(width, height, view)
    everything = [
        *((card.panel, card) for card in battle.cards),
        *((p, None) for p in battle.panels),
    ]
    if _zoomed(sheet, everything):
        return sheet
    sheet.put(0, 0, width, [bars.rail(battle.heading, battle.rail, width)])
    cards = sorted(battle.cards, key=lambda card: card.side)
    shares = _split(width, [1] * len(battle.panels)) if battle.panels else []
    shared = list(zip(battle.panels, shares, strict=True))
    between = min(max((least(p, each) for p, (_, each) in shared), default=0), height // 4)
    log_height = max(_LEAST_LOG + 1, height // 4)
    room = height - 1 - between - log_height
    down = max(1, min(room // 10, -(-len(cards) // max(2, min(width // 50, 3)))))
    across = max(1, min(-(-len(cards) // down), max(2, width // 38)))
    shown, unseen = cards, []
    if len(cards) > across * down:
        # The first ship stays put while the rest page past it.
        turn = view.page % (len(cards) - 1)
        others = cards[1 + turn :] + cards[1 : 1 + turn]
        shown, unseen = [cards[0], *others[: across * down - 1]], others[across * down - 1 :]
    columns = _split(width, [1] * across)
    need = max((least(card.panel, columns[0][1]) for card in shown), default=3)
    if view.menu:
        squeeze = len(view.menu) + _LEAST_LOG - log_height
        if squeeze > 0 and (room - squeeze) // down < need:
            room, between = room + between, 0
        room -= max(squeeze, 0)
    elif need * down > room:
        room += log_height - _LEAST_LOG - 1
    most = max(3, room // down)
    if most - need < 4:
        # One ship's picture beside another's bare facts would look lopsided.
        shown = [card._replace(panel=_without_pictures(card.panel)) for card in shown]
    each = max((wanted(card.panel, columns[0][1], most) for card in shown), default=3)
    for n, card in enumerate(shown):
        x, card_width = columns[n // down]
        box = (x, 1 + n % down * each, card_width, each)
        more = [other.panel.title for other in unseen] if card is shown[-1] else []
        sheet.panel(card.panel, box, card, leftward=card.side != cards[0].side, others=more)
    y = 1 + each * down
    for panel, (x, panel_width) in shared if between else ():
        sheet.panel(panel, (x, y, panel_width, between))
    sheet.log_and_menu(log, y + between, width)
    return sheet
