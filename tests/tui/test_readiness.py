"""Playing ahead in a lull may make a key quicker, and must change nothing else."""

import re
from itertools import islice
from random import Random
from types import SimpleNamespace

import pytest

from shipboard.engine import history
from shipboard.engine.foresight import Foresight
from shipboard.storage.folders import copy_demo, demos
from shipboard.storage.session import Session
from tests.tui.driver import dashboard
from tests.tui.test_monkey import any_key


def lull(gm, steps=None):
    for _ in islice(gm.app.page.get_ready(), steps):
        pass


@pytest.fixture
def taken(monkeypatch):
    """The commands that were served from a foresight."""
    commands, take = [], Foresight.take

    def noting(self, pending, rng):
        commands.append(pending.command.text)
        return take(self, pending, rng)

    monkeypatch.setattr(Foresight, "take", noting)
    return commands


async def evening(ruleset, seed, *, lulls):
    """Every screen that some random keys bring up, and the two files that they leave."""
    keys, pauses, screens = Random(seed), Random(seed), []
    session = Session(copy_demo(ruleset), Random(seed))
    async with dashboard(SimpleNamespace(session=session), (120, 40)) as gm:
        gm.app.preferences.commands.clear()
        for _ in range(200):
            key = any_key(keys)
            if lulls:
                lull(gm, pauses.choice([None, None, None, 1, 2, 3, 4]))
            gm.app.act(lambda page, key=key: page.press(key))
            screens.append(gm.app.surface.lines if len(gm.app.pages) == 1 else None)
    journal = re.sub(r"\ntime = .*", "", session.save.journal.path.read_text())
    return screens, session.save.path.read_text(), journal


@pytest.mark.parametrize("ruleset", demos())
async def test_an_evening_goes_the_same_with_and_without_lulls(ruleset, taken):
    hurried = await evening(ruleset, 2, lulls=False)
    taken.clear()
    assert await evening(ruleset, 2, lulls=True) == hurried
    assert taken


async def test_an_entry_has_the_time_of_the_key_and_not_of_the_lull(start, taken, monkeypatch):
    table = start("witd")
    async with dashboard(table) as gm:
        await gm.type(":earn 5")
        lull(gm)
        monkeypatch.setattr(history, "_now", lambda: "2031-01-01T00:00:00+00:00")
        await gm.press("enter")
        lull(gm)
        await gm.press("u")
    assert taken == ["earn 5", "undo"]
    times = [entry.time for entry in Session(table.path).history.skim()]
    assert times == ["2031-01-01T00:00:00+00:00"] * 2


async def test_a_selected_value_is_nudged_ahead_the_way_that_it_last_went(start, taken):
    table = start("witd", "earn 9")
    before = table.game.campaign.money
    async with dashboard(table) as gm:
        await gm.press("up")
        for key in "+---":
            lull(gm)
            gm.app.act(lambda page, key=key: page.press(key))
    assert taken == ["add money 1", "add money -1", "add money -1"]
    assert Session(table.path).game.campaign.money == before - 2


async def test_a_step_that_asks_nothing_is_played_ahead(start, taken):
    ships = "ship add Scout patrol-boat", "ship add A patrol-boat", "ship add B patrol-boat"
    table = start("swn", *ships, "fight start A vs B")
    async with dashboard(table) as gm:
        assert gm.prompt is None
        lull(gm)
        gm.app.act(lambda page: page.press("enter"))
    assert taken == ["step"] == [table.session.history.last.command]


async def test_what_another_program_does_after_the_lull_is_kept(start):
    table = start("witd")
    before = table.game.campaign.money
    async with dashboard(table) as gm:
        await gm.type(":earn 5")
        lull(gm)
        Session(table.path).run("earn 100")
        gm.app.act(lambda page: page.press("enter"))
    assert Session(table.path).game.campaign.money == before + 105


async def test_a_hand_edit_after_the_lull_is_kept(start):
    table = start("witd")
    table.do("earn 7")
    money = table.game.campaign.money
    async with dashboard(table) as gm:
        await gm.type(":earn 5")
        lull(gm)
        table.path.write_text(table.path.read_text().replace(f"money = {money}", "money = 900"))
        gm.app.act(lambda page: page.press("enter"))
    assert Session(table.path).game.campaign.money == 905


async def test_a_file_is_read_when_enter_is_pressed(start, tmp_path):
    table, pack = start("witd"), tmp_path / "pack.toml"
    pack.write_text('[upgrades.grapnel]\nname = "Grapnel"\nrarity = "rare"\n')
    async with dashboard(table) as gm:
        await gm.press(":")
        gm.app.act(lambda page: page.paste(f'pack add "{pack}"'))
        lull(gm)
        pack.unlink()
        await gm.press("enter")
        assert "Cannot read" in gm.text
