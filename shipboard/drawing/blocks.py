"""Fits a panel's blocks to the room that it has: the bare facts first, then pictures and asides."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from shipboard.drawing import hexmap, meters, schematic, scope
from shipboard.drawing.text import Line, beside, cell_span, centre, spread, width_of, wrap
from shipboard.views.panels import (
    Bands,
    Block,
    Dial,
    Gauge,
    HexMap,
    Row,
    Schematic,
    Timeline,
    Track,
    Tug,
)

_SCOPE_HEIGHT = 17
_EMPTY_SCOPE = 9


def _row(block: Row, width: int) -> list[Line]:
    pieces = [cell_span(cell) for cell in block.cells]
    between = 1 if block.cells and block.cells[0].text.endswith(":") else 2
    # A first cell that is padded with spaces is a column, and the rest wraps clear of it.
    column = pieces[0].width + between if pieces and pieces[0].text.endswith(" ") else 0
    lines = wrap(pieces, width, between, column if column < width // 2 else 0)
    if block.right is None:
        return lines
    right = [cell_span(block.right)]
    if width_of(lines[-1]) + width_of(right) >= width:
        lines.append([])
    return [*lines[:-1], spread(lines[-1], right, width)]


@lru_cache(maxsize=1024, typed=True)
def _least(block: Block, width: int, leftward: bool, longest: int) -> list[Line]:
    """The block at its smallest, even if it is an extra."""
    match block:
        case Row():
            return _row(block, width)
        case Track():
            return meters.track(block, width, longest)
        case Gauge():
            return meters.gauge(block, width)
        case Dial():
            return meters.dial(block, width)
        case Bands():
            return scope.strip(block, width)
        case Timeline():
            return meters.timeline(block, width)
        case Schematic():
            return schematic.outline(block, width, leftward)
        case Tug():
            return meters.tug(block, width)
        case HexMap():
            return [[]] * min(hexmap.LEAST_HEIGHT, hexmap.full_height(block))


def _pictures(block: Block, width: int, room: int, leftward: bool) -> Iterator[list[Line] | None]:
    """Larger forms of the block, best first. `room` is how many lines it may have."""
    match block:
        case Track():
            yield meters.large_track(block, width)
        case Bands() if len(block.bands) > 1:
            yield scope.scope(
                block, width, min(room, _SCOPE_HEIGHT if block.marks else _EMPTY_SCOPE)
            )
        case Timeline():
            yield meters.timeline(block, width, numbered=True)
        case Schematic():
            if room >= schematic.LARGE_HEIGHT:
                yield schematic.pictured(block, width, leftward, large=True)
            if room >= schematic.SMALL_HEIGHT:
                yield schematic.pictured(block, width, leftward, large=False)
        case HexMap():
            yield hexmap.hexmap(block, width, room)


def _is_extra(block: Block) -> bool:
    return bool(getattr(block, "extra", False))


def least_height(blocks: Sequence[Block], width: int) -> int:
    return sum(len(_least(block, width, False, 0)) for block in blocks if not _is_extra(block))


def draw_blocks(
    blocks: Sequence[Block], width: int, height: int, *, leftward: bool = False, art: bool = True
) -> list[Line]:
    """More than `height` lines come back only if the bare facts need them."""
    if art and (faces := _with_faces(blocks, width, height)):
        return faces
    longest = max((block.size for block in blocks if isinstance(block, Track)), default=0)
    drawn = [[] if _is_extra(b) else _least(b, width, leftward, longest) for b in blocks]
    spare = height - sum(map(len, drawn))
    for n, block in enumerate(blocks) if art else ():
        room = max(spare, 0) + len(drawn[n])
        for picture in (
            _pictures(block, width, room, leftward)
            if spare > 0 or isinstance(block, HexMap)
            else ()
        ):
            if picture and len(picture) <= room:
                spare -= len(picture) - len(drawn[n])
                drawn[n] = picture
                break
    extras = [n for n, b in enumerate(blocks) if _is_extra(b) and not isinstance(b, Schematic)]
    last_fact = max((n for n, block in enumerate(blocks) if not _is_extra(block)), default=0)
    among_facts = [n for n in extras if n < last_fact] if spare > 0 else []
    if sum(len(_least(blocks[n], width, leftward, 0)) for n in among_facts) > 2 * spare:
        # A list in which only the first entry or two had a remark would look broken.
        extras = extras[len(among_facts) :]
    # Extras that stand together among the facts are a table, which is shown whole or not at all.
    for _, run in groupby(enumerate(extras), lambda at: at[1] - at[0] * (at[1] < last_fact)):
        if spare <= 0:
            break
        table = {n: _least(blocks[n], width, leftward, 0) for _, n in run}
        if (need := sum(map(len, table.values()))) > spare:
            break
        spare -= need
        for n, lines in table.items():
            drawn[n] = lines
    return [line for lines in drawn for line in lines]


def _with_faces(blocks: Sequence[Block], width: int, height: int) -> list[Line] | None:
    """Clocks as round faces, as many as fit in a row, with the other blocks below or beside."""
    dials = [block for block in blocks if isinstance(block, Dial)]
    largest = 9 if height < 20 else 15
    for number in range(min(len(dials), 4), 0, -1) if height >= 8 else ():
        rest = [block for block in blocks if not any(block is dial for dial in dials[:number])]
        each = (width + 2) // number - 2
        rows = min(each // 2, height - 1 - least_height(rest, width), largest)
        # The words beside a face give up two columns, if only so can there be a face at all.
        widest = max((width - 26) // 2, min((width - 24) // 2, 7))
        aside = min(widest, height - 1, largest + 2) if number == 1 and rest else 0
        if aside > max(rows, 6) and (
            len(dials) > 1 or least_height(rest, width - aside * 2 - 3) <= height
        ):
            aside -= 1 - aside % 2
            text = draw_blocks(rest, width - aside * 2 - 3, height, art=False)
            if text:
                text = [[]] * ((aside - len(text)) // 2) + text
                return beside(
                    [(meters.face(dials[0], aside), aside * 2), (text, width - aside * 2 - 3)], 3
                )
        if rows >= 7:
            rows -= 1 - rows % 2
            faces = [
                [centre(line, each) for line in meters.face(dial, rows)] for dial in dials[:number]
            ]
            return beside([(face, each) for face in faces], 2) + draw_blocks(
                rest, width, height - rows - 1
            )
    return None
