"""The code that phones scan, and who has taken which seat. Players may look at this page."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

import segno

from shipboard.drawing import bars
from shipboard.drawing.frames import MARGIN, frame
from shipboard.drawing.text import Line, Shade, beside, centre, clip, span, spread, wrap
from shipboard.model.journal import Tone
from shipboard.model.words import count
from shipboard.tui.keymap import Move
from shipboard.tui.page import Page
from shipboard.web.addresses import THIS_COMPUTER

if TYPE_CHECKING:
    from shipboard.tui.app import ShipboardApp
    from shipboard.tui.sharing import Sharing
    from shipboard.web.server import Server

_QUIET_ZONE = 3
_SIDE = 36
_ADVICE = "Scan the code with a phone on the same Wi-Fi, or open the link on a TV."
_SMALL = "A larger window shows a QR code."
_PLAIN = "Plain characters cannot draw a QR code. ctrl+p turns them off."
_ALONE = "Only this computer can open the link. For phones, join a network and share again."


@lru_cache(maxsize=4)
def qr_code(text: str, *, light_ink: bool, scale: int = 1) -> list[str]:
    """Two modules to a character. Light ink draws the light ones, so dark is dark in any theme."""
    modules = segno.make_qr(text, error="l").matrix_iter(scale, border=_QUIET_ZONE)
    rows = [[bool(dark) != light_ink for dark in row] for row in modules]
    rows += [[False] * len(rows[0])] * (len(rows) % 2)
    return [
        "".join(" ▄▀█"[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]


class SharePage(Page):
    def __init__(self, app: ShipboardApp, sharing: Sharing, server: Server) -> None:
        super().__init__(app)
        self._sharing = sharing
        self._share = server.share
        self._url = server.url
        self._at = 0

    def draw(self, width: int, height: int) -> list[Line]:
        inner, dark = width - MARGIN, self.app.current_theme.dark
        link = [centre(line, inner) for line in wrap([span(self._url, Tone.ACCENT)], inner)]
        room = height - 4 - len(link)
        codes = (qr_code(self._url, light_ink=dark, scale=scale) for scale in (2, 1))
        fitting = (c for c in codes if len(c) <= room and len(c[0]) + _SIDE + 2 <= inner)
        if not self.app.plain and (code := next(fitting, None)):
            picture: list[Line] = [[span(line)] for line in code]
            body = beside([(picture, len(code[0])), (self._company(len(code)), _SIDE)], 2)
        else:
            why = wrap([span(_PLAIN if self.app.plain else _SMALL, Tone.WARN)], _SIDE)
            body = beside([([*why, *self._company(room - len(why))], _SIDE)])
        above: list[Line] = [[]] * ((room - len(body)) // 2)
        lines = [*above, *(centre(line, inner) for line in body), [], *link]
        title, note = span("Share with the players", Shade.TITLE), f" {self._sharing.badge} "
        hints = [("↑↓", "Seat"), ("f", "Free it")] if self._share.seated else []
        return [
            *frame(lines, width, height - 1, title=[title], note=[span(note, Tone.ALARM)]),
            bars.key_bar(hints, [("s", "Stop sharing"), ("esc", "Back, still sharing")], width),
        ]

    def _company(self, height: int) -> list[Line]:
        seated = self._share.seated
        self._at = max(0, min(self._at, len(seated) - 1))
        alone = f"//{THIS_COMPUTER.host}:" in self._url
        lines = wrap([span(_ALONE, Tone.WARN) if alone else span(_ADVICE)], _SIDE)
        pages = span(f"{count(len(self._share.listeners), 'page')} open", Tone.DIM)
        lines += [[], spread([span("Seats", Shade.TITLE)], [pages], _SIDE)]
        seats = []
        for seat in sorted(self._share.seating.seats.values(), key=lambda s: s not in seated):
            taken, chosen = seat in seated, seated[self._at : self._at + 1] == [seat]
            text = f"{'●' if taken else '○'} {seat.name}"
            name = span(text, Tone.GOOD if taken else Tone.DIM, Shade.SELECTED if chosen else None)
            # A seat that goes by its station, or has none, needs its ship's name instead.
            ship = self._sharing.page.session.game.ship(seat.ship)
            unnamed = ship and seat.station.lower() in ("", seat.name.lower())
            where = ship.name if ship and unnamed else seat.station
            seats.append(spread([name], clip([span(where, Tone.DIM)], _SIDE // 2), _SIDE))
        room = max(1, height - len(lines))
        return lines + seats[max(0, self._at + 1 - room) :][:room]

    def press(self, key: str) -> None:
        if key in ("up", "down"):
            self._at += 1 if key == "down" else -1
        elif key == "f":
            for seat in self._share.seated[self._at : self._at + 1]:
                self._share.free(seat)
        elif key == "s":
            self._sharing.stop()
            self._sharing.page.tell("Sharing has stopped, and its link no longer works.", Tone.DIM)
            self.app.close()
        elif key in ("escape", "enter") or self.app.keymap.meaning(key) is Move.SHARE:
            self.app.close()
