"""The one-line strips: masthead, rail and key bar."""

from collections.abc import Sequence

from shipboard.drawing.text import (
    Line,
    Shade,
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
    left = [*clip([name], width // 3), gap(1), span(head.summary, Tone.PLAIN)]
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


def rail(heading: Cell, steps: Sequence[Step], width: int) -> Line:
    """Full labels if they fit, then short ones, then only those nearest the current step."""

    def drawn(shown: Sequence[Step], squeeze: int) -> Line:
        line = [gap(1), cell_span(heading), gap(2)]
        for n, step in enumerate(shown):
            line += [span((" › ", " › ", "›", "›")[squeeze], Shade.FRAME)] * bool(n)
            if step.current:
                line.append(span(f" ▶ {step.label if squeeze < 3 else step.short} ", Shade.BADGE))
            elif step.done:
                line.append(span("✓" + (step.label, step.short, "", "")[squeeze], Tone.DIM))
            else:
                line.append(span(step.short if squeeze else step.label))
        return line

    for squeeze in range(4):
        if width_of(line := drawn(steps, squeeze)) <= width:
            return fit(line, width)
    current = next((n for n, step in enumerate(steps) if step.current), 0)
    return fit(drawn(steps[max(0, current - 1) :], 2), width)


def key_bar(
    hints: Sequence[tuple[str, str]], always: Sequence[tuple[str, str]], width: int
) -> Line:
    """As many of the hints as fit before those that are always shown. Each can be clicked."""

    def pieces(key: str, label: str) -> Line:
        return [gap(1), span(key, Shade.KEY, None, key), span(f" {label} ", Tone.PLAIN, None, key)]

    right = [piece for hint in always for piece in pieces(*hint)]
    left: Line = []
    for hint in hints:
        if width_of(left) + width_of(pieces(*hint)) + width_of(right) > width:
            break
        left += pieces(*hint)
    return backed(fit([*fit(left, width - width_of(right)), *right], width), Shade.BAR)
