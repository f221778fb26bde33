"""How long a key on the dashboard takes to reach 12 pages, and what they cost the dashboard."""

import asyncio
import os
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median
from time import perf_counter
from unittest.mock import patch

from shipboard.web.addresses import SETTING
from tests.driver import Campaign
from tests.tui.driver import dashboard
from tests.web.host import Phone, share

PAGES = 12
SHIPS = 50
ROUNDS = 30


def measure() -> dict[str, float]:
    """Milliseconds. The pages are event streams in this process, so their reading is counted."""
    with tempfile.TemporaryDirectory() as folder:
        settings = {SETTING: "127.0.0.1", "SHIPBOARD_HOME": folder}
        with patch.dict(os.environ, settings):
            return asyncio.run(_measure(Path(folder) / "phones.toml"))


async def _measure(path: Path) -> dict[str, float]:
    table = Campaign(path, "witd")
    table.do("earn 100", *(f"ship add S{n} hound" for n in range(SHIPS)))
    table.do(*(f"contact add S{n} high" for n in range(1, 9)), *(f"note {n}" for n in range(40)))
    async with dashboard(table) as gm, AsyncExitStack() as stack:
        alone, _ = await _press(gm, [])
        url = await share(gm)
        shared, arrivals = await _press(gm, [await Phone.join(url, stack) for _ in range(PAGES)])
    return {
        "change to 12 pages, median": median(arrivals),
        "change to 12 pages, slowest": max(arrivals),
        "key saved and drawn, sharing": median(shared),
        "key saved and drawn, not sharing": median(alone),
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


if __name__ == "__main__":
    for name, milliseconds in measure().items():
        print(f"{name:<34}{milliseconds:6.1f} ms")
