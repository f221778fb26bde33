"""Shortens words to their room at a place where they still read well."""


def abridged(text: str, room: int) -> str:
    """The sentences that fit, or else the clauses, or else the words, marked as cut."""
    if len(text) <= room:
        return text
    for stop, end in ((". ", "."), ("; ", "…"), (": ", "…"), (", ", "…"), (" ", "…")):
        if (at := text.rfind(stop, 0, max(room, 0))) > (0 if stop == ". " else room // 3):
            return text[:at] + end
    return text


def first_figures(odds: str, room: int) -> str:
    """As much of the odds as fits, with no figure cut in half."""
    if len(odds) <= room:
        return odds
    at = max(odds.rfind(stop, 0, max(room, 0)) for stop in (" · ", ", "))
    return odds[:at] + "…" if at > 0 else ""
