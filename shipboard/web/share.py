"""A shared table: what the phones are shown, and what they may do. It knows nothing of HTTP."""

import asyncio
from typing import Protocol

from shipboard.engine.latest import Latest
from shipboard.engine.play import Asked
from shipboard.engine.snapshot import Snapshot
from shipboard.model.errors import Refusal
from shipboard.storage.session import Session
from shipboard.web.call import Call, call_for
from shipboard.web.pages import Pages, Parts
from shipboard.web.seats import Seat, Seating

SETTLE_SECONDS = 0.02
"""Pages are drawn this long after a change, which lets the GM's screen go first."""
_STEPS = 32
"""How much of a long run of secrets is read through between two turns of the loop."""


class Host(Protocol):
    """The GM's side of a share."""

    @property
    def asked(self) -> Asked | None:
        """The open question. Each asking is a new object."""

    def answer(self, text: str) -> None:
        """Take a phone's reply as if the GM had typed it, or refuse it."""

    def company_changed(self) -> None:
        """A seat was taken or left, or a page came or went."""


class Share:
    """It runs on the dashboard's own event loop, so nothing here needs a lock."""

    def __init__(self, session: Session, host: Host) -> None:
        self._session = session
        self.host = host
        self.seating = Seating()
        self.listeners: set[asyncio.Event] = set()
        """One for each open page, set when there is news for it."""
        self._asked: Asked | None = None
        self._snapshot: Snapshot | None = None
        self._ticket = 0
        self._call: Call | None = None
        self._timer: asyncio.TimerHandle | None = None

    def changed(self) -> None:
        """The campaign or its open question may have changed. This only makes a note of it."""
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(SETTLE_SECONDS, self._wake)

    def _wake(self) -> None:
        self._timer = None
        for listener in self.listeners:
            listener.set()

    def _current(self) -> Pages:
        """Look at the table afresh, so that no reply is ever judged by a stale question."""
        session, asked = self._session, self.host.asked
        moved = session.save.snapshot is not self._snapshot
        if moved:
            self._snapshot = session.save.snapshot
            self._view = session.players_view()
            latest = self._latest = self._view.latest()
            self._pages = Pages(self._view, latest)
            if not latest.ready:
                asyncio.get_running_loop().call_soon(self._read_on, latest)
            self.seating.arrange(self._view.game)
        if moved or asked is not self._asked:
            self._ticket += asked is not self._asked
            self._asked = asked
            self._call = call_for(self._view, asked, self._ticket) if asked else None
        return self._pages

    def _read_on(self, latest: Latest) -> None:
        if latest is not self._latest:
            return
        latest.read_on(_STEPS)
        if latest.ready:
            self._pages = Pages(self._view, latest)
            self.changed()
        else:
            asyncio.get_running_loop().call_later(0.001, self._read_on, latest)

    def parts(self, phone: str) -> Parts:
        """All of that phone's page, as it should be now."""
        return self._current().parts(self.seating, phone, self._call)

    @property
    def seated(self) -> list[Seat]:
        self._current()
        return self.seating.taken

    @property
    def called(self) -> list[Seat]:
        """The taken seats that may answer the open question."""
        return [seat for seat in self.seated if self._call and self._call.is_for(seat)]

    def sit(self, phone: str, key: str, *, down: bool) -> None:
        self._current()
        (self.seating.take if down else self.seating.leave)(key, phone)
        self.changed()
        self.host.company_changed()

    def free(self, seat: Seat) -> None:
        self.seating.free(seat.key)
        self.changed()
        self.host.company_changed()

    def reply(self, phone: str, ticket: int, text: str) -> None:
        self._current()
        call = self._call
        if call is None or call.ticket != ticket:
            raise Refusal("That has been answered.")
        if not any(map(call.is_for, self.seating.of(phone))):
            raise Refusal("That question is for another seat.")
        self.host.answer(call.reply(text))
