"""The dashboard's end of sharing with phones. The web layer is imported only when it starts."""

from __future__ import annotations

import asyncio
from functools import partial
from typing import TYPE_CHECKING

from textual.message import Message

from shipboard.model.errors import Refusal
from shipboard.model.journal import Tone
from shipboard.views.prompts import Option

if TYPE_CHECKING:
    from shipboard.engine.play import Asked
    from shipboard.tui.pages.table import TablePage
    from shipboard.web.addresses import Address
    from shipboard.web.server import Server


def _network(address: Address) -> Option:
    about = address.network + ": the whole internet can reach this one" * address.public
    return Option(address.host, address.host, text=about)


class Sharing:
    def __init__(self, page: TablePage) -> None:
        self.page = page
        self.server: Server | None = None
        self._starting: asyncio.Task[None] | None = None

    @property
    def badge(self) -> str:
        """A few words for the masthead while anything is listening."""
        if self.server is None:
            return ""
        return f"SHARING {len(self.server.share.listeners) or ''}".strip()

    def show(self) -> None:
        """The share key was pressed."""
        from shipboard.tui.modes.menu import Menu, Offer
        from shipboard.tui.pages.share import SharePage
        from shipboard.web.addresses import addresses, usual

        if self.server:
            self.page.app.open(SharePage(self.page.app, self, self.server))
            return
        try:
            address = usual(found := addresses())
        except Refusal as refusal:
            self.page.tell(str(refusal), Tone.BAD)
            return
        if address:
            self._start(address)
        else:
            offers = [Offer(_network(each), partial(self._start, each)) for each in found]
            self.page.enter(Menu(self.page, "Which network are the phones on?", offers))

    def _start(self, address: Address) -> None:
        if self._starting is None:
            self._starting = asyncio.create_task(self._listen(address))

    async def _listen(self, address: Address) -> None:
        from shipboard.web.server import Server
        from shipboard.web.share import Share

        page, server = self.page, Server(Share(self.page.session, self))
        try:
            await server.start(address.host)
        except Refusal as refusal:
            page.tell(str(refusal), Tone.BAD)
        else:
            self.server = server
            page.arm()
            if page.app.page is page:
                self.show()
        finally:
            self._starting = None
        page.app.redraw()

    def changed(self) -> None:
        """The campaign or the open prompt may have changed."""
        if self.server:
            self.server.share.changed()

    def stop(self) -> None:
        if self._starting:
            self._starting.cancel()
        if self.server:
            self.server.stop()
            self.server = None

    @property
    def asked(self) -> Asked | None:
        """A fight's next step stays on the phones while the GM looks at something else."""
        conversation = self.page.conversation or self.page.next_step
        return conversation.asked if conversation else None

    def answer(self, text: str) -> None:
        page = self.page
        conversation = page.conversation or page.next_step
        if conversation is None or page.mode not in (None, conversation):
            raise Refusal("The GM is in the middle of something. Try again in a moment.")
        page.notice = []
        page.enter(conversation)
        conversation.answer(text)
        # An Enter that was meant for this question must not answer the next.
        page.app.key_time = Message().time
        page.guard.start()
        for open_page in page.app.pages[1:]:
            open_page.poll()
        page.app.redraw()

    def company_changed(self) -> None:
        if self.server:
            self.page.app.redraw()
