"""Key presses for each frequent job, not counting digits or typed names."""

import pytest

from tests.tui.driver import dashboard

SCENE = (
    "ship add Kestrel class=scout quality=2 upkeep=1 warp_fuel=2 upgrades=llewellyn-drive",
    "ship add Tug",
    "contact add Tug high",
    "earn 10",
)


@pytest.mark.parametrize(
    ("budget", "keys", "field", "value"),
    [
        pytest.param(1, "u", "money", "0", id="undo"),
        pytest.param(2, "down +", "upkeep", "2", id="nudge a value"),
        pytest.param(2, "p 3 enter", "money", "7", id="money"),
        pytest.param(2, "m +", "contacts.Tug", "full", id="move a contact"),
        pytest.param(4, "d 1 enter 5 2 enter 2 enter", "crises.engines", "minor", id="damage"),
        pytest.param(4, "s", "upkeep", "0", id="port call"),
        pytest.param(4, "t 2 enter 4 enter", "hours", "96", id="trip"),
        pytest.param(4, "t 3 3 enter 9 enter enter", "hours", "216", id="star trip"),
        pytest.param(8, "a 4 enter enter c enter", "fight.round", "1", id="enemy and fight"),
    ],
)
async def test_a_frequent_job_is_within_its_budget(start, budget, keys, field, value):
    campaign = start("witd", *SCENE)
    async with dashboard(campaign) as gm:
        await gm.press(*keys.split())
    assert campaign[field] == value
    assert gm.presses <= budget


async def test_damage_with_armor_and_both_rolls_typed_takes_four_keys(start):
    campaign = start("witd", "ship add Kestrel quality=2 upkeep=1 upgrades=armor")
    async with dashboard(campaign) as gm:
        await gm.press("d", "2", "y", "5", "2", "enter", "2", "enter")
    assert campaign["crises.engines"] == "minor"
    assert gm.presses == 4


async def test_one_key_switches_ship_and_is_no_action(start):
    campaign = start("witd", *SCENE)
    async with dashboard(campaign) as gm:
        await gm.press("tab")
        assert "TUG" in gm.lines[0]
        await gm.press("down", "+")
        assert campaign.get("Tug.upkeep", "Kestrel.upkeep") == "1 1"
        await gm.press("tab", "u")
    assert campaign["Tug.upkeep"] == "0"


async def test_one_key_rolls_and_advances_but_a_doubled_enter_does_not(start):
    campaign = start("dmd", "ship add A trade-cog", "ship add B pirate-raider", "fight start A B")
    async with dashboard(campaign) as gm:
        gm.app.enter_guard = 60
        before = campaign.session.history.last.number
        await gm.press("enter")
        assert campaign.session.history.last.number == before + 1
        await gm.press("enter", "enter")
        assert campaign.session.history.last.number == before + 1
        assert gm.app.page.mode is None
