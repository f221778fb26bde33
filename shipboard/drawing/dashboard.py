"""Places the dashboard's panels, at any size."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress, product

from shipboard.drawing.blocks import least_height
from shipboard.drawing.frames import MARGIN, latest_height, least, wanted
from shipboard.drawing.hexmap import full_height
from shipboard.drawing.sheet import LEAST_LOG, Arrangement, Sheet, is_roomy, shares_of, zoomed
from shipboard.views.panels import HexMap, Panel, Place, Row
from shipboard.views.screens import Battle, Dashboard, LogLine

_TOP = {Place.HULL: 29, Place.UPKEEP: 25, Place.REPAIR: 26}
_TOP_ROOMY = {Place.HULL: 16, Place.UPKEEP: 10, Place.REPAIR: 14}
_TWO_COLUMNS = 68
_BESIDE_MAP = 9
_VACANT = 4


def _rough_height(panel: Panel) -> int:
    """About how tall a side panel is in a single column, without drawing it."""
    long = (row for row in panel.blocks if isinstance(row, Row) and len(row.cells) == 1)
    return 2 + len(panel.blocks) + sum(len(row.cells[0].text) // 44 for row in long)


def main_width(screen: Dashboard | Battle, width: int, height: int) -> int:
    """The width of the log, and of a menu under it."""
    if not is_roomy(width, height):
        return width
    if isinstance(screen, Battle):
        return width // 2
    sides = [panel for place, panel in screen.panels if place is Place.SIDE]
    crowded = sum(map(_rough_height, sides)) > height * 3 // 4
    # A tall map sends the other wide panels to the side, where they need the width.
    crowded |= any(_map_height(panel, width) > height // 2 for _, panel in screen.panels)
    return width - (
        0 if not sides else 72 if crowded and width >= 150 else 48 if width >= 140 else 40
    )


def lay_out_dashboard(
    board: Dashboard, log: Iterable[LogLine], width: int, height: int, view: Arrangement
) -> Sheet:
    sheet = Sheet(width, height, view)
    every = [panel for _, panel in board.panels]
    titles = {panel.title for panel in every}
    vacant = [panel for panel in view.vacancies if panel.title not in titles]
    if zoomed(sheet, ((panel, None) for panel in every + vacant), log):
        return sheet
    height = sheet.usual
    roomy, left = sheet.roomy, main_width(board, width, sheet.height + view.taken)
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
    chart = _map_height(paged[0][1], left) if roomy and paged else 0
    y = _top_row(sheet, top, roomy, least(paged[0][1], left) if paged else 0, chart)
    beside_map: list[Panel] = []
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
        below = sum(least(panel, left) for _, panel in wide) + LEAST_LOG
        if chart and width - left >= _TWO_COLUMNS and chart + below > height - y:
            stack, beside_map = first, [panel for _, panel in wide]
        heights = [min(least(panel, width - left), _BESIDE_MAP) for panel in beside_map]
        columns, unseen = _pack(sides, width - left, height - y - sum(heights))
    bottom = _main_column(
        sheet,
        [panel for _, panel in stack],
        y,
        left,
        [p.title for p in unseen],
        # A panel that the GM has paged to comes before the log.
        0 if turn else latest_height(log, left),
    )
    sheet.log_and_menu(log, bottom, left)
    if roomy and sides:
        vacant = [] if unseen else vacant
        for panel, tall in zip(beside_map, heights, strict=True):
            sheet.panel(panel, (left, y, width - left, tall))
            y += tall
        for (x, each), column in zip(
            shares_of(width - left, [1] * len(columns)), columns, strict=True
        ):
            vacant = _side_column(sheet, column, vacant, left + x, y, each)
    return sheet


def _top_row(sheet: Sheet, top: dict[Place, Panel], roomy: bool, below: int, chart: int) -> int:
    """`chart` is the height of a map beneath. The pictures shrink if that lets it be seen whole."""
    if not top:
        return 0
    shares = shares_of(sheet.width, [(_TOP_ROOMY if roomy else _TOP)[place] for place in top])
    boxes = list(zip(top.values(), shares, strict=True))
    # Any number of free clocks may hang under the repair clock. They scroll, and crises do not.
    clocks = top.get(Place.REPAIR)
    needs = ((panel, least(panel, width)) for panel, (_, width) in boxes)
    need = max(min(need, 8) if panel is clocks else need for panel, need in needs)
    most = max(need, sheet.usual * 3 // 8) * roomy
    if chart and (spare := sheet.usual - chart - LEAST_LOG) >= max(need, 10):
        most = min(most, spare)
    if roomy:
        height = min(max(wanted(p, width, most) for p, (_, width) in boxes), sheet.usual // 2)
    else:
        menu = len(sheet.view.menu)
        room = sheet.height - (menu or min(below, 4)) - (LEAST_LOG - 1)
        height = max(min(need, room), min(need, 6), min(sheet.height // 4, 12))
    for panel, (x, width) in boxes:
        sheet.panel(panel, (x, 0, width, height), art=roomy or sheet.height >= 32, offered=most)
    return height


def _is_map(panel: Panel) -> bool:
    return any(isinstance(block, HexMap) for block in panel.blocks)


def _map_height(panel: Panel, width: int) -> int:
    """The height at which a map is seen whole. Zero for any other panel."""
    maps = [block for block in panel.blocks if isinstance(block, HexMap)]
    rest = [block for block in panel.blocks if not isinstance(block, HexMap)] if maps else []
    return 2 + sum(map(full_height, maps)) + least_height(rest, width - MARGIN) if maps else 0


def _main_column(
    sheet: Sheet, panels: list[Panel], y: int, width: int, unseen: list[str], latest: int
) -> int:
    """Stack the wide panels over the log. They give way to a menu, the last first."""
    space = sheet.height - y - len(sheet.view.menu)
    room = space - LEAST_LOG
    # A map can use every line that it is given, so the log keeps fewer.
    log_share = LEAST_LOG if any(map(_is_map, panels)) else max(8, (sheet.height - y) // 3)
    ample = space - max(min(latest, 12), log_share)
    while panels and sum(min(least(p, width), 5 + 2 * _is_map(p)) for p in panels) > room + 1:
        panels = panels[:-1]
    for n, panel in enumerate(panels):
        after = sum(min(least(other, width), 7) for other in panels[n + 1 :])
        most = max(ample - after, 3)
        height = max(least(panel, width), wanted(panel, width, most))
        # The latest action is shown whole, if the panel can spare its last lines.
        height = min(
            height, max(space - latest - after, min(least(panel, width), 6 + 3 * _is_map(panel)))
        )
        height = max(3, min(height, room - after))
        last = n == len(panels) - 1
        sheet.panel(panel, (0, y, width, height), others=unseen if last else (), offered=most)
        y, room, ample, space = y + height, room - height, ample - height, space - height
    return y


def _pack(panels: list[Panel], width: int, height: int) -> tuple[list[list[Panel]], list[Panel]]:
    """Deal panels into columns. Returns those, and the panels that found no room."""
    number = 2 if width >= _TWO_COLUMNS and len(panels) > 1 else 1
    needs = tuple(min(least(panel, width // number), height // 2) for panel in panels)
    wants = tuple(wanted(panel, width // number, height) for panel in panels)
    dealt = list(zip(panels, _evenest(needs, wants, number, height), strict=False))
    columns = [[panel for panel, at in dealt if at == n] for n in range(number)]
    return [column for column in columns if column], panels[len(dealt) :]


@lru_cache(maxsize=16)
def _evenest(
    needs: tuple[int, ...], wants: tuple[int, ...], columns: int, height: int
) -> tuple[int, ...]:
    """The column, of one or two, for each of as many panels as fit."""

    def tallest(heights: tuple[int, ...], deal: tuple[int, ...]) -> int:
        second = sum(compress(heights, deal))
        return max(second, sum(heights[: len(deal)]) - second)

    for shown in range(min(len(needs), 7), 0, -1):
        deals = ((0, *rest) for rest in product(range(columns), repeat=shown - 1))
        if fitting := [deal for deal in deals if tallest(needs, deal) <= height]:
            return min(fitting, key=lambda deal: tallest(wants, deal))
    return ()


def _side_column(
    sheet: Sheet, panels: list[Panel], vacant: list[Panel], x: int, y: int, width: int
) -> list[Panel]:
    """The vacant panels fill what room is over. Returns those that it did not need."""
    room = sheet.usual - y
    heights = [min(least(panel, width), room // 2) for panel in panels]
    for goals in ([least(p, width) for p in panels], [wanted(p, width, room) for p in panels]):
        for n in sorted(range(len(panels)), key=lambda n: goals[n] - heights[n]):
            heights[n] += max(0, min(goals[n] - heights[n], room - sum(heights)))
    spare = room - sum(heights)
    number = min(len(vacant), spare // _VACANT)
    panels, heights = panels + vacant[:number], heights + [_VACANT] * number
    spare -= _VACANT * number
    # A mere line or two go to the last panel, since a prompt or a notice takes from it.
    spare = spare if spare > 2 else 0
    for n, panel in enumerate(panels):
        height = heights[n] + (spare + n) // len(panels)
        if n == len(panels) - 1 or sheet.height - y - height < 3:
            height = sheet.height - y
        if height >= 3:
            sheet.panel(panel, (x, y, width, height), offered=room)
            y += height
    return vacant[number:]
