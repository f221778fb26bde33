from random import Random

import pytest

from shipboard.storage.folders import copy_demo, demos
from shipboard.storage.session import Session
from shipboard.tui.warming import warm_up


@pytest.mark.parametrize("ruleset", demos())
def test_warming_up_changes_neither_the_campaign_nor_the_dice_to_come(ruleset):
    path, rng = copy_demo(ruleset), Random(1)
    session, data = Session(path, rng), path.read_bytes()
    assert len(list(warm_up(session))) > 50
    assert path.read_bytes() == data
    assert session.game.campaign == Session(path).game.campaign
    assert rng.getstate() == Random(1).getstate()


def test_an_empty_campaign_is_still_empty_after_warming_up(start):
    table = start("witd")
    list(warm_up(table.session))
    assert (table.game.ships, table.session.history.last.number) == ([], 0)
