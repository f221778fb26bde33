"""A quick, seeded share of `python -m tests.soak`."""

from random import Random

import pytest

from shipboard.engine.registry import installed, load_ruleset
from shipboard.storage.folders import demos
from shipboard.testing import check_ruleset
from tests.soak.fuzz import READERS, fuzz_dice, fuzz_journals
from tests.soak.kills import kill_repeatedly


@pytest.mark.parametrize("ruleset", installed())
def test_random_play_breaks_nothing(ruleset):
    played = check_ruleset(ruleset, actions=150)
    assert played.total() == 150
    assert len(played.keys() & {action.verb for action in load_ruleset(ruleset).actions}) >= 3


@pytest.mark.parametrize("ruleset", demos())
def test_real_kills_lose_nothing_that_was_shown_as_done(ruleset, tmp_path):
    assert kill_repeatedly(demos()[ruleset], tmp_path, Random(0), 2).total() == 2


@pytest.mark.parametrize("reader", READERS)
def test_mangled_input_is_read_or_refused(reader, tmp_path):
    times = {fuzz_dice: 400, fuzz_journals: 4}.get(reader, 20)
    tallies = [reader(Random(name), times, save, tmp_path) for name, save in demos().items()]
    assert any(tally["read"] for tally in tallies) and any(tally["refused"] for tally in tallies)
