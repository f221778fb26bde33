"""How long a key on the dashboard takes to reach 12 pages, and what they cost the dashboard."""

import asyncio
import os
from contextlib import AsyncExitStack
from statistics import median
from time import perf_counter
from types import SimpleNamespace
from unittest.mock import patch

from shipboard.storage.session import Session
from shipboard.web.addresses import SETTING
from tests.tui.driver import dashboard
from tests.web.host import Phone, share

PAGES = 12
ROUNDS = 20


def measure(save):
    """Milliseconds. The pages are event streams in this process, so their reading is counted."""
    with patch.dict(os.environ, {SETTING: "127.0.0.1", "SHIPBOARD_HOME": str(save.parent)}):
        return asyncio.run(_measure(Session(save)))


async def _measure(session):
    session.run("earn 5")
    async with dashboard(SimpleNamespace(session=session)) as gm, AsyncExitStack() as stack:
        url = await share(gm)
        drawn, arrivals = await _press(gm, [await Phone.join(url, stack) for _ in range(PAGES)])
    return {
        f"change to {PAGES} pages, median": median(arrivals),
        f"change to {PAGES} pages, slowest": max(arrivals),
        "key saved and laid out while sharing": median(drawn),
    }


async def _press(gm, phones):
    """Undo and redo in turn, each of which is one key, one save and a new log."""
    drawn, arrived = [], []
    for turn in range(ROUNDS):
        await asyncio.sleep(0.06)
        start = perf_counter()
        gm.app.act(lambda page, turn=turn: page.press("uU"[turn % 2]))
        drawn.append((perf_counter() - start) * 1000)
        changes = await asyncio.gather(*(phone.receive() for phone in phones))
        assert all("log" in changed for changed in changes)
        arrived.append((perf_counter() - start) * 1000)
    return drawn, arrived
