"""Turns inks into Rich styles, from a theme's handful of colours."""

from typing import NamedTuple

from rich.color import Color, blend_rgb
from rich.style import Style

from shipboard.drawing.text import Ink, Shade
from shipboard.model.journal import Tone


class Colours(NamedTuple):
    background: Color
    foreground: Color
    primary: Color
    accent: Color
    good: Color
    warn: Color
    bad: Color


TERMINAL = Colours(
    *map(Color.parse, ("default", "default", "cyan", "cyan", "green", "yellow", "red"))
)
"""The terminal's own colours, which cannot be blended."""


MARKING_SPACES = frozenset((Tone.ALARM, Shade.STRUCK, Shade.BADGE))
"""The inks that show even on a space."""


class Inks:
    """Selection is reversed, change underlined and undoing struck through: none needs colour."""

    def __init__(self, colours: Colours) -> None:
        back, fore, primary, accent, good, warn, bad = colours
        self._blends = not back.is_default
        faint = self._mix(back, fore, 0.2, "bright_black")
        self.base = Style(color=fore, bgcolor=back)
        self._styles: dict[Ink, Style] = {
            Tone.PLAIN: Style(color=fore),
            Tone.DIM: Style(
                color=self._mix(back, fore, 0.66, "default"), dim=not self._blends or None
            ),
            Tone.STRONG: Style(color=fore, bold=True),
            Tone.ACCENT: Style(color=accent),
            Tone.GOOD: Style(color=good),
            Tone.WARN: Style(color=warn),
            Tone.BAD: Style(color=bad, bold=True),
            Tone.ALARM: Style(color=bad, bgcolor=back, bold=True, reverse=True),
            Shade.FRAME: Style(color=self._mix(back, primary, 0.45, "bright_black")),
            Shade.TITLE: Style(color=primary, bold=True),
            Shade.FAINT: Style(color=faint),
            Shade.KEY: Style(color=accent, bold=True),
            Shade.STRUCK: Style(color=self._mix(back, fore, 0.5, "bright_black"), strike=True),
            Shade.PLATE: Style(color=self._mix(back, primary, 0.33, "bright_black")),
            Shade.LIT: Style(color=self._mix(back, primary, 0.72, "cyan")),
            Shade.DENTED: Style(color=self._mix(back, warn, 0.42, "yellow")),
            Shade.HOLED: Style(color=self._mix(back, bad, 0.62, "red")),
            Shade.WRECK: Style(color=self._mix(back, bad, 0.33, "magenta")),
            Shade.BADGE: Style(color=primary, bgcolor=back, bold=True, reverse=True),
        }
        self._backs: dict[Ink, Style] = {
            Shade.BAR: Style(bgcolor=self._mix(back, primary, 0.13, "default")),
            Shade.WASH: Style(bgcolor=self._mix(back, primary, 0.16, "default")),
            Shade.CHANGED: Style(bgcolor=self._mix(back, accent, 0.22, "default"), underline=True),
            Shade.SELECTED: Style(color=accent, bgcolor=back, bold=True, reverse=True, dim=False),
        }
        self._made: dict[tuple[Ink, Ink | None], Style] = {}

    def _mix(self, one: Color, other: Color, share: float, otherwise: str) -> Color:
        if not self._blends:
            return Color.parse(otherwise)
        return Color.from_triplet(blend_rgb(one.get_truecolor(), other.get_truecolor(), share))

    def style(self, ink: Ink, back: Ink | None) -> Style:
        if (style := self._made.get((ink, back))) is None:
            style = self.base + self._styles[ink]
            if back and (back is Shade.SELECTED or not style.reverse):
                style += self._backs.get(back) or Style(bgcolor=self._styles[back].color)
            self._made[ink, back] = style
        return style
