"""The panels on screen: which are shown, and which value is selected."""

from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from shipboard.drawing.dashboard import lay_out_dashboard, main_width
from shipboard.drawing.sheet import Arrangement, Placed, Sheet
from shipboard.drawing.text import Line, Shade, width_of
from shipboard.tui.changes import Mark, Screen, mark_of, panels_of, subject_of
from shipboard.tui.keymap import Keymap, Move
from shipboard.views.panels import Bands, Cell
from shipboard.views.screens import Dashboard, LogLine

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_PLAIN = Arrangement()


class Spot(NamedTuple):
    """A cell that can be selected, and where it was drawn."""

    mark: Mark
    cell: Cell
    x: int
    y: int
    width: int
    piece: int
    placed: Placed | None

    @property
    def ship(self) -> str:
        return self.cell.ship or (self.placed.ship if self.placed else "")


def _lay_out(
    screen: Screen, log: Iterable[LogLine], size: tuple[int, int], view: Arrangement
) -> Sheet:
    width, height = size
    if isinstance(screen, Dashboard):
        return lay_out_dashboard(screen, log, width, height - 1, view)
    from shipboard.drawing.battle import lay_out_battle

    return lay_out_battle(screen, log, width, height - 1, view)


class Board:
    def __init__(self, keymap: Keymap) -> None:
        self.keymap = keymap
        self.page = 0
        self.zoom = ""
        self.selected: Mark | None = None
        self.changed: set[Mark] = set()
        self.placed: list[Placed] = []
        self._lines: list[Line] = []
        self._cells: list[tuple[int, int, Cell]] = []
        self._scrolls: dict[str, int] = {}
        self._last_drawn: tuple[Iterable[LogLine], tuple[int, int], Arrangement] | None = None

    def reset(self) -> None:
        self.page, self.zoom, self.selected, self.changed, self._scrolls = 0, "", None, set(), {}

    def menu_room(self, screen: Screen, width: int, height: int) -> tuple[int, int]:
        """The width and height that a menu may have, in a window of this size."""
        body, share = height - 4, 11 if isinstance(screen, Dashboard) else 8
        return width if self.zoom else main_width(screen, width, body), max(7, body * share // 20)

    def draw(
        self,
        screen: Screen,
        head: Line,
        log: Iterable[LogLine],
        size: tuple[int, int],
        view: Arrangement = _PLAIN,
    ) -> list[Line]:
        """The masthead and all the panels, with the selection and the changes lit."""
        view = view._replace(
            page=self.page,
            zoom=self.zoom,
            scrolls=self._scrolls,
            page_key=self.keymap[Move.VIEW],
            log_key=self.keymap[Move.LOG],
            focus=self.cell,
        )
        self._last_drawn = log, size, view
        sheet = _lay_out(screen, log, size, view)
        self.placed = [placed._replace(y=placed.y + 1) for placed in sheet.placed]
        self._lines = [head, *sheet.lines]
        self._cells = [
            (y, index, piece.target)
            for y, line in enumerate(self._lines)
            for index, piece in enumerate(line)
            if type(piece.target) is Cell
        ]
        lines = self._lines.copy()
        lit = self.changed | ({self.selected} if self.selected else set())
        for spot in self._find({subject for _, subject, _, _ in lit}) if lit else ():
            if spot.mark in lit:
                back = Shade.SELECTED if spot.mark == self.selected else Shade.CHANGED
                line = lines[spot.y] = lines[spot.y].copy()
                line[spot.piece] = line[spot.piece]._replace(back=back)
        return lines

    def rehearse(self, screen: Screen) -> None:
        """Lay out a screen in the room that the last one had. Its panels are then quick to draw."""
        if self._last_drawn:
            _lay_out(screen, *self._last_drawn)

    @property
    def spots(self) -> list[Spot]:
        return list(self._find())

    def _find(self, subjects: Container[str] | None = None) -> Iterator[Spot]:
        """Every value on screen, or only those with these subjects."""
        for y, index, cell in self._cells:
            if subjects is None or subject_of(cell) in subjects:
                line = self._lines[y]
                x = width_of(line[:index])
                placed = self.panel_at(x, y)
                mark = mark_of(placed.key if placed else "", cell)
                yield Spot(mark, cell, x, y, line[index].width, index, placed)

    def panel_at(self, x: int, y: int) -> Placed | None:
        for placed in self.placed:
            if 0 <= x - placed.x < placed.width and 0 <= y - placed.y < placed.height:
                return placed
        return None

    @property
    def spot(self) -> Spot | None:
        spots = self._find({self.selected[1]}) if self.selected else ()
        return next((spot for spot in spots if spot.mark == self.selected), None)

    @property
    def cell(self) -> Cell | None:
        spot = self.spot
        return spot.cell if spot else None

    def spot_at(self, x: int, y: int) -> Spot | None:
        """The value under the pointer, or else the nearest on that line of the same panel."""
        placed = self.panel_at(x, y)
        near = (s for s in self.spots if s.y == y and s.placed is placed)
        spot = min(near, key=lambda s: max(s.x - x, x - s.x - s.width + 1), default=None)
        return spot if spot and (placed or 0 <= x - spot.x < spot.width) else None

    def scroll(self, placed: Placed, lines: int) -> bool:
        now = min(self._scrolls.get(placed.key, 0), placed.hidden)
        self._scrolls[placed.key] = max(0, min(now + lines, placed.hidden))
        return self._scrolls[placed.key] != now

    def press(self, key: str) -> bool:
        """Deal with a key that only changes what is looked at, and say whether it was one."""
        meaning = self.keymap.meaning(key)
        if key in _ARROWS:
            self._move(*_ARROWS[key])
        elif key in ("pageup", "pagedown"):
            for placed in [self.spot.placed] if self.spot and self.spot.placed else self.placed:
                self.scroll(placed, (placed.height - 3) * (1 if key == "pagedown" else -1))
        elif meaning is Move.VIEW:
            self.page, self.zoom = self.page + 1, ""
        elif meaning is Move.ZOOM:
            self.zoom = "" if self.zoom else self._worth_zooming()
        elif key == "escape" and (self.spot or self.zoom):
            self.selected, self.zoom = None, self.zoom * bool(self.spot)
        else:
            return False
        return True

    def _worth_zooming(self) -> str:
        """The selected panel, or else the one that hides most, or the widest."""
        if self.spot and self.spot.placed:
            return self.spot.placed.key
        best = max(self.placed, key=lambda placed: (placed.hidden, placed.width), default=None)
        return best.key if best else ""

    def _move(self, dx: int, dy: int) -> None:
        here = self.spot
        if here is None:
            self._enter(dx, dy)
            return

        def distance(spot: Spot) -> float:
            apart = max(spot.x - here.x - here.width, here.x - spot.x - spot.width, 0)
            rise = abs(spot.y - here.y)
            elsewhere = spot.mark[0] != here.mark[0]
            return (apart + rise * 12 if dx else rise * 4 + apart / 2 + elsewhere * 12) + abs(
                spot.x - here.x
            ) / 100

        ahead = [
            spot
            for spot in self.spots
            if spot.mark != here.mark
            and (
                (spot.y - here.y) * dy > 0
                or (dx > 0 and spot.x >= here.x + here.width)
                or (dx < 0 and spot.x + spot.width <= here.x)
            )
        ]
        best = min(ahead, key=distance, default=None)
        leaving = best is None or best.mark[0] != here.mark[0]
        if not (leaving and dy and here.placed and self.scroll(here.placed, dy)) and best:
            self.selected = best.mark

    def _enter(self, dx: int, dy: int) -> None:
        """From nothing, each arrow goes straight to one panel's chief value.

        Left, down and right reach the first three panels, and up reaches the purse.
        """
        panels = [placed.key for placed in self.placed]
        wanted = "" if dy < 0 or not panels else panels[min(dx + 1, len(panels) - 1)]
        own = [spot for spot in self.spots if spot.mark[0] == wanted] or self.spots
        # A note on the frame is no panel's chief value.
        own = [s for s in own if not (s.placed and s.y == s.placed.y)] or own
        chief = [spot for spot in own if spot.cell.field and "." not in spot.cell.field]
        if spots := own[::-1] if dy < 0 else own if dx > 0 else chief or own:
            self.selected = spots[0].mark

    def next_contact(self, screen: Screen) -> bool:
        """Select the next thing on a scope, paging to it if need be."""
        found = [
            mark_of(key, mark.cell)
            for key, panel in panels_of(screen)
            for block in panel.blocks
            if isinstance(block, Bands)
            for mark in block.marks
            if mark.cell.selectable
        ]
        if found:
            self.selected = found[
                (found.index(self.selected) + 1) % len(found) if self.selected in found else 0
            ]
            if self.spot is None:
                self.page, self.zoom = 0, ""
        return bool(found)
