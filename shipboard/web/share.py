"""A shared table: what the phones are shown, and what they may do. It knows nothing of HTTP."""

import asyncio
from collections.abc import Callable

from shipboard.engine.play import Asked
from shipboard.engine.players import PlayersView
from shipboard.model.errors import Refusal
from shipboard.storage.session import Session
from shipboard.web.call import Call, call_for
from shipboard.web.pages import Pages, Parts
from shipboard.web.seats import Seat, Seating

SETTLE_SECONDS = 0.02
"""Pages are drawn this long after a change, which lets the GM's screen go first."""


class Share:
    """It runs on the dashboard's own event loop, so nothing here needs a lock.

    `answer` gets what a phone replied, as the GM would have typed it. `notice` is called when
    seats or pages come and go.
    """

    def __init__(
        self, session: Session, answer: Callable[[str], object], notice: Callable[[], object]
    ) -> None:
        self._session = session
        self._answer = answer
        self.notice = notice
        self.seating = Seating()
        self.listeners: set[asyncio.Event] = set()
        """One for each open page, set when there is news for it."""
        self._asked: Asked | None = None
        self._ticket = 0
        self._answered = False
        self._call: Call | None = None
        self._pages: Pages | None = None
        self._timer: asyncio.TimerHandle | None = None

    def show(self, asked: Asked | None = None) -> None:
        """The campaign or its open question has changed. This only makes a note of it."""
        if asked is not self._asked:
            self._asked, self._ticket, self._answered = asked, self._ticket + 1, False
        self._pages = None
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(SETTLE_SECONDS, self._wake)

    def _wake(self) -> None:
        self._timer = None
        for listener in self.listeners:
            listener.set()

    def _current(self) -> Pages:
        if self._pages is None:
            view = PlayersView(self._session.game, self._session.history)
            self.seating.arrange(view.game)
            asked = None if self._answered else self._asked
            self._call = call_for(view, asked, self._ticket) if asked else None
            self._pages = Pages(view)
        return self._pages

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
        self._wake()
        self.notice()

    def free(self, seat: Seat) -> None:
        self.seating.free(seat.key)
        self._wake()
        self.notice()

    def reply(self, phone: str, ticket: int, text: str) -> None:
        self._current()
        call = self._call
        if call is None or call.ticket != ticket:
            raise Refusal("That has been answered.")
        if not any(map(call.is_for, self.seating.of(phone))):
            raise Refusal("That question is for another seat.")
        text = call.reply(text)
        self._answered = True
        self.show(self._asked)
        self._answer(text)
