"""Spare room, the palette, and what is left without colour or box drawing."""

import json

import pytest

from shipboard.storage.folders import demos
from tests.tui.driver import dashboard

LARGE = (160, 48)


@pytest.mark.parametrize("ruleset", demos())
async def test_an_empty_campaign_credits_its_game_and_lists_what_to_do(start, ruleset):
    campaign = start(ruleset)
    async with dashboard(campaign, LARGE) as gm:
        assert "Unofficial" in gm.text
        await gm.click("Earn  ")
        await gm.answer("5")
        assert campaign["money"] == "5"
        await gm.click("Damage  ")
        assert gm.prompt is None


async def test_the_things_to_do_give_way_to_the_log_and_are_not_for_players(start):
    campaign = start("dmd", "ship add Kestrel")
    async with dashboard(campaign, LARGE) as gm:
        assert "Things to do" in gm.text
        await gm.press("P")
        assert "Things to do" not in gm.text
    campaign.do(*(f"note Watch {n}" for n in range(25)))
    async with dashboard(campaign, LARGE) as gm:
        assert "Things to do" not in gm.text
        assert "Watch 15" in gm.text


@pytest.mark.parametrize("rows", [10, 12])
async def test_a_large_screen_shows_a_whole_sector_and_the_sensors(start, tmp_path, rows):
    places = {"Top": (1, 1), "Foot": (8, rows)}
    export = {
        "sector": {"s": {"name": "Reach", "rows": rows, "columns": 8}},
        "system": {n: {"name": n, "parent": "s", "x": x, "y": y} for n, (x, y) in places.items()},
    }
    (tmp_path / "reach.json").write_text(json.dumps(export))
    campaign = start("swn", "ship add A free-merchant", f'import "{tmp_path}/reach.json" star=Top')
    campaign.do("ship add B patrol-boat")
    async with dashboard(campaign, LARGE) as gm:
        await gm.press("escape")
        assert "○ Foot" in gm.text
        assert "◉ Top" in gm.text
        assert "Sensors" in gm.text


async def test_a_zoomed_panel_leaves_its_spare_rows_to_the_log(start):
    async with dashboard(start("witd", "ship add Kestrel", "note All quiet"), LARGE) as gm:
        await gm.press("left", "z")
        assert "Repair clock" not in gm.text
        assert "▌ All quiet" in gm.text.replace("Note: ", "")


async def test_help_takes_two_columns_where_they_fit(start):
    async with dashboard(start("witd"), LARGE) as gm:
        await gm.press("?")
        assert "d Damage" in gm.text
        assert "crisis check" in gm.text
        await gm.type("zzz")
        assert "Nothing matches" in gm.text


async def test_the_palette_changes_the_look_from_any_page_and_stays_plain():
    async with dashboard() as gm:
        await gm.press("ctrl+p", *"light", "enter")
        assert gm.app.theme == "shipboard-light"
        await gm.press("ctrl+p", *"plain", "enter", "ctrl+p")
        assert "Palette" in gm.text
        assert gm.text.isascii()
        await gm.press("ctrl+p")
        assert "Palette" not in gm.text


async def test_the_players_palette_has_no_actions(start):
    async with dashboard(start("witd", "ship add Kestrel"), watching=True) as gm:
        await gm.press("ctrl+p", *"damage")
        assert "Nothing matches" in gm.text


async def test_a_plain_clock_shows_its_ticks_without_colour(start, monkeypatch):
    monkeypatch.setenv("SHIPBOARD_ASCII", "1")
    solid = []
    async with dashboard(start("living-stars", "ship add A", "clock add Air 4"), LARGE) as gm:
        for _ in range(2):
            solid.append(gm.text.count("#"))
            await gm.command("clock tick Air 2")
    assert solid[1] > solid[0] + 30


async def test_the_palette_can_undo_the_plain_characters_of_the_environment(monkeypatch):
    monkeypatch.setenv("SHIPBOARD_ASCII", "1")
    async with dashboard() as gm:
        assert "S H I P B O A R D" in gm.text
        await gm.press("ctrl+p", *"plain", "enter")
        assert "╭─ Welcome" in gm.text
        assert not gm.app.preferences.ascii


async def test_plain_characters_tell_the_chosen_goal_from_the_others(start, monkeypatch):
    monkeypatch.setenv("SHIPBOARD_ASCII", "1")
    campaign = start("dmd", "ship add A trade-cog", "ship add B trade-cog", "fight start A B")
    campaign.do("goal board")
    async with dashboard(campaign) as gm:
        assert "> Board" in gm.text
        assert "- Scuttle" in gm.text


async def test_players_with_no_ship_are_told_so(start):
    async with dashboard(start("witd"), watching=True) as gm:
        assert "The crew's ship will appear here." in gm.text


async def test_the_things_to_do_stop_offering_a_ship_while_one_is_being_made(start):
    async with dashboard(start("witd"), LARGE) as gm:
        await gm.answer("", "Kestrel", "")
        assert "Things to do" in gm.text
        assert "enter Create" not in gm.text
