"""shipboard's own themes, and the inks for any of Textual's."""

from rich.color import Color as RichColor
from textual.color import Color
from textual.theme import Theme

from shipboard.drawing.inks import TERMINAL, Colours, Inks

NIGHT = Theme(
    name="shipboard",
    primary="#4fd6e0",
    secondary="#2b7f8e",
    accent="#ffb454",
    success="#7ddc8a",
    warning="#f5d76e",
    error="#ff6b6b",
    foreground="#d5e4ec",
    background="#070d14",
    surface="#0e1a25",
    panel="#152838",
)
DAY = Theme(
    name="shipboard-light",
    primary="#0b6a7a",
    secondary="#4a8994",
    accent="#a85400",
    success="#1d7433",
    warning="#866400",
    error="#bd2130",
    foreground="#18262e",
    background="#f7f4ec",
    surface="#ece8dc",
    panel="#ddd8c8",
    dark=False,
)


def inks_for(theme: Theme, variables: dict[str, str], *, no_colour: bool) -> Inks:
    """`variables` supplies the colours that a theme leaves to Textual."""
    if theme.ansi:
        return Inks(TERMINAL)
    back = Color.parse(variables["background"])

    def legible(name: str) -> RichColor:
        colour = back + Color.parse(getattr(theme, name) or variables[name])
        # Some themes mean these for backgrounds, and they are too near ours to read as text.
        if abs(colour.brightness - back.brightness) < 0.38:
            colour = colour.blend(back.get_contrast_text(1), 0.35)
        return colour.rich_color

    names = ("foreground", "primary", "accent", "success", "warning", "error")
    # As a grey, red is fainter than plain text, which would make the worst news the quietest.
    names = ("foreground",) * 6 if no_colour else names
    return Inks(Colours(back.rich_color, *map(legible, names)))
