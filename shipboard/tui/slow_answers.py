"""`odds round` may take a second, and must not hold up a key meanwhile."""

from __future__ import annotations

import asyncio
from concurrent.futures import Future, wait
from threading import Thread
from typing import TYPE_CHECKING

from shipboard.engine.pending import Pending
from shipboard.engine.play import Asked, Done
from shipboard.model.errors import Refusal
from shipboard.model.journal import Tone

if TYPE_CHECKING:
    from shipboard.tui.pages.table import TablePage

_PATIENCE = 0.01


def answer_soon(page: TablePage, pending: Pending) -> None:
    """Show the answer at once if it is quick, and else when it comes.

    A snapshot never changes, so reading one from another thread is safe.
    """
    future: Future[Asked | Done] = Future()

    def work() -> None:
        try:
            future.set_result(page.session.preview(pending))
        except Refusal as refusal:
            future.set_exception(refusal)

    def deliver() -> None:
        try:
            result = future.result()
        except Refusal as refusal:
            page.tell(str(refusal), Tone.BAD)
            return
        page.notice = []
        if isinstance(result, Done):
            page.read_out(pending, result)
        elif page.mode is None:
            page.enter(page.converse(pending, result))

    def deliver_late(late: asyncio.Future[Asked | Done]) -> None:
        late.exception()
        if page.app.page is page:
            page.app.act(lambda _: deliver())

    Thread(target=work, daemon=True).start()
    if wait([future], _PATIENCE).done:
        deliver()
    else:
        page.tell("Working it out…", Tone.DIM)
        asyncio.wrap_future(future).add_done_callback(deliver_late)
