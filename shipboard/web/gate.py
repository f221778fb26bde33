"""The caps on what the network may ask of the GM's laptop."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable
from typing import cast

BODY_BYTES = 2_048
PAGES = 32
CONNECTIONS = 192
CONNECTIONS_EACH = 64
BURST = 150
PER_SECOND = 15
IDLE_SECONDS = 15
_CALLERS = 1_024


class Allowance:
    """Each address may make a burst of requests, and then so many a second."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._left: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, caller: str) -> bool:
        now = self._now()
        left, then = self._left.pop(caller, (BURST, now))
        left = min(BURST, left + (now - then) * PER_SECOND)
        self._left[caller] = (left - 1 if left >= 1 else left, now)
        if len(self._left) > _CALLERS:
            self._left.popitem(last=False)
        return left >= 1


class Gate:
    """Counts connections as they open, which is before the web server sees a request."""

    def __init__(self, serve: Callable[[], asyncio.Protocol]) -> None:
        self._serve = serve
        self._open: dict[asyncio.Transport, str] = {}

    def __call__(self) -> asyncio.Protocol:
        return _Arrival(self._admit)

    def _admit(self, transport: asyncio.Transport) -> None:
        caller = (transport.get_extra_info("peername") or ("",))[0]
        self._open = {t: host for t, host in self._open.items() if not t.is_closing()}
        theirs = sum(host == caller for host in self._open.values())
        if len(self._open) >= CONNECTIONS or theirs >= CONNECTIONS_EACH:
            transport.abort()
            return
        self._open[transport] = caller
        protocol = self._serve()
        transport.set_protocol(protocol)
        protocol.connection_made(transport)

    def shut(self) -> None:
        for transport in self._open:
            transport.abort()


class _Arrival(asyncio.Protocol):
    def __init__(self, admit: Callable[[asyncio.Transport], None]) -> None:
        self._admit = admit

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._admit(cast(asyncio.Transport, transport))
