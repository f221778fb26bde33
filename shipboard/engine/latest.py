"""The end of the players' log and ledger, for a screen that must not wait for them."""

from collections.abc import Iterator
from itertools import islice

from shipboard.engine.history import PAYMENTS
from shipboard.model.journal import Line
from shipboard.views.log import Passage

PASSAGES = 40
LEDGER_REACH = 300
"""How many entries of their log the ledger looks through for its few lines."""
_AT_ONCE = 400


class Latest:
    """Usually `ready` from the start. Behind a long run of secrets, `rest` has more to read."""

    def __init__(self, reading: Iterator[Passage | None]) -> None:
        self.passages: list[Passage] = []
        self.payments: list[Line] = []
        self.ready = False
        self.rest = self._read(reading)
        self.read_on(_AT_ONCE)

    def read_on(self, steps: int) -> None:
        list(islice(self.rest, steps))

    def _read(self, reading: Iterator[Passage | None]) -> Iterator[None]:
        heard = 0
        for passage in reading:
            if passage:
                heard += 1
                self.passages += [passage] * (heard <= PASSAGES)
                self.payments += (line for line in reversed(passage.entry.lines) if line.money)
                if heard >= (PASSAGES if len(self.payments) >= PAYMENTS else LEDGER_REACH):
                    break
            yield
        self.ready = True
