"""The lines that the dashboard keeps between actions are those that the journal would give."""

from contextlib import suppress
from itertools import islice
from random import Random

from shipboard.engine.log import log
from shipboard.model.errors import Refusal
from shipboard.storage.session import Session
from shipboard.tui.saved_log import SavedLog

MOVES = (
    "earn 3", "roll 2d6", "note Quiet secret=yes", "set upkeep 1", "set upkeep 2", "undo", "redo",
    "amend secret=yes", "ship rename Owl", "ship rename Moth", "clock add Air", "clock remove Air",
)  # fmt: skip


def test_the_kept_log_follows_actions_undos_renames_and_other_programs(start):
    session, rng = start("witd", "ship add Kestrel hound").session, Random(1)
    kept = SavedLog(session.history)
    for _ in range(250):
        with suppress(Refusal):
            (session if rng.random() < 0.9 else Session(session.save.path)).run(rng.choice(MOVES))
        session.refresh()
        if rng.random() < 0.9:
            shown = rng.choice([0, 1, 5, 30])
            fresh = log(session.game, session.history)
            assert list(islice(kept.lines(session.game), shown)) == list(islice(fresh, shown))
