import json

import pytest

from shipboard.drawing.text import Shade
from shipboard.storage.preferences import config_folder
from tests.rulesets.swn.large_sector import large_export
from tests.tui.driver import dashboard


@pytest.fixture
def campaign(start):
    return start(
        "witd", 'ship add "Bay [/ 海鷗" upgrades=armor', "ship add Tug", "clock add Fire 4"
    )


def backed(gm, shade):
    return [piece.text for line in gm.app.surface.lines for piece in line if piece.back is shade]


async def test_the_mouse_selects_nudges_and_presses_keys(campaign):
    async with dashboard(campaign) as gm:
        await gm.click("Fire")
        await gm.click("+ more")
        assert campaign["clocks.Fire"] == "1"
        await gm.click("Undo")
        assert campaign["clocks.Fire"] == "0"
        await gm.click("Fire")
        await gm.click("clock remove")
        assert not campaign.game.campaign.clocks


async def test_enter_explains_a_value_and_offers_its_actions(campaign):
    async with dashboard(campaign) as gm:
        await gm.press("down", "enter")
        assert "Each point is a die in a crisis check." in gm.text
        await gm.answer("set", "3")
    assert campaign["upkeep"] == "3"


async def test_what_changed_stays_lit_until_the_next_action(campaign):
    async with dashboard(campaign) as gm:
        await gm.command("strain")
        assert backed(gm, Shade.CHANGED) == ["1 of 4"]
        await gm.press("e", "1", "enter")
        assert backed(gm, Shade.CHANGED) == ["1 Cash"]


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
async def test_the_arrows_reach_every_value(campaign, size):
    async with dashboard(campaign, size) as gm:
        board = gm.app.page.board
        await gm.press("down")
        reached, frontier = set(), [board.selected]
        while frontier:
            if (mark := frontier.pop()) not in reached:
                reached.add(mark)
                for arrow in ("up", "down", "left", "right"):
                    board.selected = mark
                    board.press(arrow)
                    frontier.append(board.selected)
        assert reached >= {spot.mark for spot in board.spots if spot.cell.selectable}


async def test_a_small_screen_pages_to_the_other_panels(campaign):
    async with dashboard(campaign) as gm:
        assert "Buy an upgrade" not in gm.text
        await gm.press("v")
        assert "Buy an upgrade" in gm.text


async def test_a_large_screen_has_a_round_clock_and_a_scope(campaign):
    async with dashboard(campaign, (160, 48)) as gm:
        dotted = {
            p.panel.title
            for p in gm.app.page.board.placed
            if any("⠁" <= c <= "⣿" for c in gm.lines[p.y + 3][p.x : p.x + p.width])
        }
    assert dotted == {"Repair clock", "Sensor range"}


async def test_help_and_the_log_can_be_searched(campaign):
    async with dashboard(campaign) as gm:
        await gm.press("?", *"warp")
        assert "refuel" in gm.text
        assert "Take damage" not in gm.text
        await gm.press("escape", "l", *"tug")
        await gm.pilot.pause(0.1)
        assert "Tug joins" in gm.text
        assert "New clock" not in gm.text


async def test_the_house_rules_screen_flips_a_switch(campaign):
    async with dashboard(campaign) as gm:
        await gm.press("H")
        await gm.click("upkeep_overflow")
        await gm.press("+")
        assert "Changed from no" in gm.text
        await gm.press("escape")
        assert "Repair clock" in gm.text
    assert campaign.game.campaign.rules == {"upkeep_overflow": True}


async def test_the_theme_and_the_ship_on_screen_are_remembered(campaign):
    async with dashboard(campaign) as gm:
        gm.app.theme = "nord"
        await gm.press("tab")
    async with dashboard(campaign) as gm:
        assert gm.app.theme == "nord"
        assert "TUG" in gm.lines[0]


async def test_every_theme_can_be_worn(campaign):
    async with dashboard(campaign) as gm:
        for name in gm.app.available_themes:
            gm.app.theme = name
            await gm.pilot.pause()
            assert "Repair clock" in gm.text


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
async def test_plain_characters_leave_only_ascii(start, monkeypatch, size):
    monkeypatch.setenv("SHIPBOARD_ASCII", "1")
    async with dashboard(start("witd", "ship add A", "damage 2"), size) as gm:
        assert "# Impaired" in gm.text
        assert gm.text.isascii()


@pytest.mark.parametrize(
    ("keys", "outcome"),
    [
        ('Earn = "F2"', "Earn how much?"),
        ('earn = "d"', "d is both damage and earn"),
        ('ern = "f2"', "Did you mean earn?"),
    ],
)
async def test_keys_can_be_moved(campaign, keys, outcome):
    config_folder().mkdir(parents=True)
    (config_folder() / "keys.toml").write_text(keys)
    async with dashboard(campaign, (200, 24)) as gm:
        if "F2" in keys:
            await gm.press("f2")
        assert outcome in gm.text


async def test_the_arrows_walk_across_a_map_that_does_not_fit(start, tmp_path):
    (tmp_path / "wide.json").write_text(json.dumps(large_export()))
    campaign = start("swn", "ship add A patrol-boat", f'import "{tmp_path}/wide.json" star=S0000')
    async with dashboard(campaign, (160, 48)) as gm:
        await gm.click("○ S0101")
        assert "S1919" not in gm.text
        await gm.press("z", *["down"] * 30, *["right"] * 12)
        assert "S1919" in gm.text
