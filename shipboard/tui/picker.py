"""A list of options that narrows as you type, or jumps to a number."""

import re
from collections.abc import Mapping, Sequence

from shipboard.drawing.abridging import abridged, first_figures
from shipboard.drawing.frames import MARGIN, frame
from shipboard.drawing.text import Line, Shade, backed, beside, fit, gap, span, width_of, wrap
from shipboard.model.journal import Tone
from shipboard.model.words import fold, slugify
from shipboard.views.prompts import Option

_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")


def _columns(needs: Sequence[int], width: int) -> list[int]:
    """Up to three even columns for rows of these widths, or else two uneven ones."""
    across = max(1, min((width + 2) // (max(needs, default=width) + 2), 3))
    half = -(-len(needs) // 2)
    if across == 1 and len(needs) > 6 and max(needs[:half]) + 2 + max(needs[half:]) <= width:
        return [max(needs[:half]), width - 2 - max(needs[:half])]
    return [(width + 2) // across - 2] * across


class Picker:
    """Options whose keys are numbers go by those; the rest are numbered from 1."""

    def __init__(
        self, options: Sequence[Option], default: str | None = None, *, numbered: bool = True
    ) -> None:
        self.options = options
        self.explains_details = self.previews = True
        self._tag_width = self._detail_width = 0
        self.dimmed: set[int] = set()
        self.tags = [""] * len(options)
        if any(_NUMBER.fullmatch(option.key) for option in options):
            self.tags = [option.key * bool(_NUMBER.fullmatch(option.key)) for option in options]
        elif numbered:
            self.tags = [str(n + 1) for n in range(len(options))]
        self._default = next((n for n, o in enumerate(options) if o.key == default), None)
        self.narrow("")

    def narrow(self, typed: str, *, choose: bool = True) -> None:
        """Without `choose`, the list only suggests, and nothing is picked until an arrow key."""
        everything = range(len(self.options))
        tag = typed.strip().removeprefix("+")
        tagged = [n for n in everything if tag and self.tags[n].removeprefix("+") == tag]
        self.shown = list(everything)
        numbers = (tagged and _NUMBER.fullmatch(tag)) or (not choose and self.by_tags(typed))
        if typed.strip() and not numbers:
            ranks = ((self._rank(self.options[n], typed), n) for n in everything)
            self.shown = [n for _, n in sorted(pair for pair in ranks if pair[0] < 9)]
            self.shown = self.shown or self._near(typed) * choose
            tagged = self.shown[:1] * any(
                self._rank(self.options[n], typed) < 9 for n in self.shown
            )
        first = self._default if self._default is not None else next(iter(self.shown), None)
        self.index = None if not choose else next(iter(tagged), None) if tag else first

    def _near(self, typed: str) -> list[int]:
        """What a slip might have meant. These are listed, but none is chosen."""
        from difflib import get_close_matches

        labels = [fold(option.label) for option in self.options]
        return [labels.index(near) for near in get_close_matches(fold(typed)[:60], set(labels))]

    @staticmethod
    def _rank(option: Option, typed: str) -> int:
        wanted = slugify(typed)
        names = [slugify(name) for name in (option.key, option.label, *option.aliases)]
        if wanted in names:
            return 0
        if any(name.startswith(wanted) for name in names):
            return 1
        if any(wanted in name for name in names):
            return 2
        words = fold(f"{option.label} {option.detail}")
        begun = (re.search(rf"(?<!\w){re.escape(word)}", words) for word in fold(typed).split())
        return 3 if not wanted[0].isdigit() and all(begun) else 9

    @property
    def chosen(self) -> Option | None:
        return None if self.index is None else self.options[self.index]

    def runs_on(self, typed: str, key: str) -> bool:
        """Whether a number has made the choice, and this key can only begin the next answer.

        Where the numbers are the values themselves, a further digit is a wrong value instead.
        """
        chosen = self.chosen
        if not (chosen and typed.isdigit() and typed in self.tags):
            return False
        fits = key in ("y", "n") or (key.isdigit() and typed != chosen.key)
        names = (*self.tags, *(fold(option.label) for option in self.options))
        return fits and not any(name.startswith(typed + key) for name in names)

    def by_tags(self, typed: str) -> list[Option]:
        """The options that `1 3` stands for, or none if any word is not a tag."""
        words = typed.replace(",", " ").split()
        tagged = all(word in self.tags for word in words)
        return [self.options[self.tags.index(word)] for word in words] if tagged else []

    def press(self, key: str) -> bool:
        step = {"up": -1, "down": 1, "pageup": -8, "pagedown": 8}.get(key)
        if step and self.shown:
            if self.index is None:
                self.index = self.shown[0 if step > 0 else -1]
            else:
                at = self.shown.index(self.index) + step
                last = len(self.shown) - 1
                self.index = self.shown[
                    at % (last + 1) if abs(step) == 1 else max(0, min(at, last))
                ]
        return bool(step)

    def _compact(self, n: int, notes: Mapping[str, str]) -> Line:
        option = self.options[n]
        tag = self.tags[n] * (self.tags[n] != option.label)
        detail = " · ".join(filter(None, (option.detail, notes.get(option.key))))
        label = f" {self._label(n)}{':' * bool(detail)} "
        pieces = [span(f" {tag}" * bool(tag), Shade.KEY, None, n)]
        pieces.append(span(label, Tone.PLAIN if n in self.shown else Tone.DIM, None, n))
        pieces += [span(f"{detail} ", Tone.DIM, None, n)] * bool(detail)
        return backed(pieces, Shade.SELECTED) if n == self.index else pieces

    def current(self, notes: Mapping[str, str]) -> Line:
        return [] if self.index is None else self._compact(self.index, notes)

    def inline(self, width: int, notes: Mapping[str, str]) -> Line | None:
        """Every option on one line, if they all fit with nothing left out."""
        line = [p for n in range(min(len(self.options), 10)) for p in self._compact(n, notes)]
        explained = any(option.text and option.text != option.detail for option in self.options)
        return (
            line if len(self.options) <= 10 and width_of(line) <= width and not explained else None
        )

    def ribbon(self, width: int) -> Line:
        """Labels alone, on one line that scrolls to the chosen one."""
        labels = [span(f" {self.options[n].label} ", Tone.DIM, None, n) for n in self.shown[:500]]
        at = next((n for n, label in enumerate(labels) if label.target == self.index), None)
        if at is not None:
            labels[at] = labels[at]._replace(back=Shade.SELECTED)
            first = next((n for n in range(at) if width_of(labels[n : at + 1]) < width - 2), at)
            labels = labels[first:]
        return fit(labels[:width], width)

    def _row(self, n: int, labels: int, room: int, notes: Mapping[str, str]) -> Line:
        option, tag = self.options[n], self.tags[n]
        # The chosen option's whole text is shown under the list.
        explained = option.text in ("", option.detail) and option.key not in notes
        detail = abridged(option.detail, room) if explained else option.detail
        note = first_figures(notes.get(option.key, ""), room - len(detail) - 2 * bool(detail))
        if note and self._detail_width + 2 + len(note) <= room:
            detail = detail.ljust(self._detail_width)
        detail = "  ".join(filter(None, (detail, note)))
        label = [span(self._label(n), Tone.DIM if n in self.dimmed else Tone.STRONG)]
        line = [span(tag.rjust(self._tag_width), Shade.KEY), gap(bool(self._tag_width))]
        return line + ([*fit(label, labels), gap(2), span(detail, Tone.DIM)] if detail else label)

    def _label(self, n: int) -> str:
        return (
            self.options[n].label.removeprefix(f"{self.tags[n]} ")
            if self.tags[n]
            else self.options[n].label
        )

    def _explanation(self, option: Option, room: int) -> str:
        """Its text, unless its row already shows the whole of it."""
        text = option.text or option.detail * self.explains_details
        return "" if text == option.detail and len(text) <= room else text

    def box(self, title: str, width: int, most: int, notes: Mapping[str, str] = {}) -> list[Line]:
        """The list in a frame at most `most` tall, with the chosen option explained beneath."""
        inner, chosen, few = width - MARGIN, self.chosen, len(self.options) <= 30
        self._tag_width = max(map(len, self.tags), default=0)
        self._detail_width = max((len(o.detail) for o in self.options if o.key in notes), default=0)
        lengths = sorted(span(self._label(n)).width for n in range(len(self.options))) or [0]
        # In a long list, the odd very long name does not push all the details aside.
        whole = few or lengths[-1] <= inner // 3
        labels = min(inner // 2, lengths[-1 if whole else len(lengths) * 49 // 50])
        room = inner - labels - self._tag_width - 3
        longest = max((len(self._explanation(o, room)) for o in self.options), default=0)
        foot = min(-(-longest // (inner - 8)), 2 if most < 12 else 3) if most > 5 else 0
        about = self._explanation(chosen, room) if chosen and foot else ""

        # A few short options go side by side, to leave the panels their room.
        everything = range(len(self.options)) if 4 < len(self.options) <= 30 else ()
        needs = [width_of(self._row(n, labels, room, notes)) for n in everything]
        columns = _columns(needs, inner)
        rows = max(1, min(-(-len(self.options) // len(columns)), most - 2 - foot))
        if len(set(columns)) > 1 and self.shown != list(range(rows * 2))[: len(needs)]:
            # Uneven columns suit only the whole list, in its own order.
            columns = [inner]
        # A single column with room to spare begins each option's text on its row.
        spare = inner - max(needs, default=inner) - 2
        preview = spare if self.previews and len(columns) == 1 and spare >= 30 else 0
        places = rows * len(columns)
        at = self.shown.index(self.index) if self.index in self.shown else 0
        first = max(0, min(at - places // 2, len(self.shown) - places))
        drawn = []
        for place, n in enumerate(self.shown[first : first + places]):
            line = self._row(n, labels, room, notes)
            if preview and (text := self.options[n].text) != self.options[n].detail:
                line = [*fit(line, inner - preview), span(abridged(text, preview), Tone.DIM)]
            line = fit(line, columns[place // rows])
            line = [piece._replace(target=n) for piece in line]
            drawn.append(backed(line, Shade.SELECTED) if n == self.index else line)
        body = beside([(drawn[n * rows : (n + 1) * rows], w) for n, w in enumerate(columns)], 2)
        body = body or [[span("Nothing matches.", Tone.DIM)]]
        body += [[]] * (rows - len(body)) + wrap([span(about, Tone.ACCENT)], inner)[:foot]
        beyond = len(self.shown) > places
        more = [span(f"{at + 1} of {len(self.shown)}", Tone.DIM)] if beyond else None
        heading = [span(title, Tone.ACCENT)] if title else []
        return frame(body, width, rows + foot + 2, title=heading, more=more, ink=Tone.ACCENT)
