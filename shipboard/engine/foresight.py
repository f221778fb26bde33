"""An action played before it is confirmed, so that confirming it has only to save and draw."""

from copy import copy
from random import Random

from shipboard.engine.history import History, dated
from shipboard.engine.pending import Pending
from shipboard.engine.play import Asked, Done, advance
from shipboard.engine.snapshot import Snapshot


class Foresight:
    """It works on copies of the answers and the dice, so one that is never taken leaves no trace.

    Drop it as soon as `rng` is used for anything else, or the same dice would come up twice.
    """

    def __init__(self, pending: Pending, snapshot: Snapshot, history: History, rng: Random) -> None:
        self._given = vars(pending.fork()), snapshot, history.last
        self._played, self._rng = pending.fork(), copy(rng)
        self.result = advance(self._played, snapshot, history, self._rng)

    def fits(self, pending: Pending, snapshot: Snapshot, history: History) -> bool:
        return self._given == (vars(pending), snapshot, history.last)

    def take(self, pending: Pending, rng: Random) -> Asked | Done:
        """Leave everything as playing it now would, the time of its entries included."""
        vars(pending).update(vars(self._played))
        rng.setstate(self._rng.getstate())
        if isinstance(self.result, Asked):
            return self.result
        return self.result._replace(entries=list(map(dated, self.result.entries)))
