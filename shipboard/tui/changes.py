"""Tells one value on screen from another, and which of them an action has changed."""

from collections.abc import Iterator

from shipboard.views.panels import Bands, Cell, Dial, Gauge, Panel, Row, Schematic, Track, Tug
from shipboard.views.screens import Battle, Dashboard

Screen = Dashboard | Battle
Mark = tuple[str, str, str, tuple[str, ...]]
"""A cell's panel, subject, ship and actions. These stay the same when its value changes."""


def subject_of(cell: Cell) -> str:
    return cell.field or cell.more or cell.text


def mark_of(panel: str, cell: Cell) -> Mark:
    return panel, subject_of(cell), cell.ship, cell.actions


def panels_of(screen: Screen) -> Iterator[tuple[str, Panel]]:
    if isinstance(screen, Dashboard):
        yield from ((panel.title, panel) for _, panel in screen.panels)
    else:
        yield from ((card.ship, card.panel) for card in screen.cards)
        yield from ((panel.title, panel) for panel in screen.panels)


def _values(panel: Panel) -> Iterator[tuple[Cell, object]]:
    """Each cell, with whatever else must change for it to count as changed."""
    for block in panel.blocks:
        match block:
            case Row(cells, Cell() as right) if right.field:
                yield from ((cell, None) for cell in (*cells, right))
            case Row():
                yield from ((cell, block.right) for cell in block.cells)
            case Track() | Gauge() | Dial():
                yield block.cell, block[1]
            case Bands():
                yield from ((mark.cell, mark.at) for mark in block.marks)
            case Schematic():
                yield from ((part.cell, part.harm) for part in block.parts)
            case Tug():
                yield from ((pull.cell, pull[1:3]) for pull in block.pulls)


def _readings(screen: Screen, other: Screen) -> dict[Mark, object]:
    """The values in those panels that are not just the same on the other screen."""
    same = dict(panels_of(other))
    panels = (pair for pair in panels_of(screen) if same.get(pair[0]) != pair[1])
    cells = [("", cell, None) for cell in (screen.masthead.date, screen.masthead.purse)]
    found = ((key, cell, value) for key, panel in panels for cell, value in _values(panel))
    return {
        mark_of(key, cell): (cell.text, cell.hint * bool(cell.more), value)
        for key, cell, value in (*cells, *found)
        if cell.field or cell.more
    }


def changes(old: Screen, new: Screen) -> set[Mark]:
    """A value that only offers other actions than it did has not changed."""
    if type(old) is not type(new) or old.masthead.name.text != new.masthead.name.text:
        return set()
    before = _readings(old, new)
    but_for_actions = {mark[:-1]: value for mark, value in before.items()}
    return {
        mark
        for mark, value in _readings(new, old).items()
        if before.get(mark, but_for_actions.get(mark[:-1])) != value
    }
