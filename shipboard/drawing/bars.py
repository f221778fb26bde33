"""The one-line strips: masthead, rail and key bar."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from shipboard.drawing.text import (
    Line,
    Shade,
    Span,
    backed,
    cell_span,
    clip,
    fit,
    gap,
    span,
    spread,
    width_of,
)
from shipboard.model.journal import Tone
from shipboard.views.panels import Cell, Step
from shipboard.views.screens import Masthead


def masthead(head: Masthead, width: int, badge: str = "") -> Line:
    """The other ships are listed as far as they fit. `badge` is a standing notice."""
    name = cell_span(head.name, f" {head.name.text.upper()} ", Shade.BADGE)
    right = [cell_span(head.date), gap(2), cell_span(head.purse), gap(1)]
    if badge:
        right[:0] = [span(f" {badge} ", Tone.ALARM), gap(2)]
    summary = head.summary * (head.summary != head.name.text)
    left = [*clip([name], width // 3), gap(1), span(summary, Tone.PLAIN)]
    room = width - width_of(left) - width_of(right) - 4
    others: Line = []
    for n, other in enumerate(head.others):
        piece, rest = span(other.text, Tone.DIM, None, other), len(head.others) - n
        if width_of(others) + piece.width + (2 if rest == 1 else 6) > room:
            if room - width_of(others) >= 3:
                others += [span(f"+{rest}", Tone.DIM, None, other), gap(2)]
            break
        others += [piece, gap(2)]
    return backed(spread(left, [*others, *[gap(2)] * bool(others), *right], width), Shade.BAR)


def _stop(step: Step, *, short: bool) -> Span:
    if step.current:
        return span(f" ▶ {step.label} ", Shade.BADGE)
    name = step.short if short else step.label
    return span("✓" + name, Tone.DIM) if step.done else span(name)


def rail(heading: Cell, steps: Sequence[Step], width: int) -> Line:
    """Full labels if they fit, then short ones, then those nearest the current step and a count."""
    head = [gap(1), cell_span(heading), gap(2)]

    def drawn(stops: Line, joint: str) -> Line:
        between = span(joint, Shade.FRAME)
        return head + [piece for stop in stops for piece in (between, stop)][1:]

    for short, joint in ((False, " › "), (True, " › "), (True, "›")):
        stops = [_stop(step, short=short) for step in steps]
        if width_of(line := drawn(stops, joint)) <= width:
            return fit(line, width)
    first = next((n for n, step in enumerate(steps) if step.current), 0)
    past = [span(f"✓{first} done", Tone.DIM)] * bool(first)
    used = width_of(drawn(past, " › "))
    ends = accumulate(stop.width + 3 for stop in stops[first:])
    fitting = [used + end <= width - len(" › 99 more") for end in ends]
    last = first + max(1, sum(fitting))
    whole = drawn(past + stops[first:], " › ")
    if width_of(whole) <= width or last >= len(steps):
        return fit(whole, width)
    rest = span(f"{len(steps) - last} more", Tone.DIM)
    return fit(drawn([*past, *stops[first:last], rest], " › "), width)


def key_bar(
    hints: Sequence[tuple[str, str]], always: Sequence[tuple[str, str]], width: int
) -> Line:
    """As many of the hints as fit before those that are always shown. Each can be clicked."""

    return _key_bar(tuple(hints), tuple(always), width)


@lru_cache(maxsize=16)
def _key_bar(
    hints: Sequence[tuple[str, str]], always: Sequence[tuple[str, str]], width: int
) -> Line:
    def pieces(key: str, label: str) -> Line:
        return [gap(1), span(key, Shade.KEY, None, key), span(f" {label} ", Tone.PLAIN, None, key)]

    right = [piece for hint in always for piece in pieces(*hint)]
    left: Line = []
    for hint in hints:
        if width_of(left) + width_of(pieces(*hint)) + width_of(right) > width:
            break
        left += pieces(*hint)
    return backed(fit([*fit(left, width - width_of(right)), *right], width), Shade.BAR)
