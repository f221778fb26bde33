from types import SimpleNamespace

import pytest

from shipboard.storage.folders import copy_demo
from shipboard.storage.session import Session
from shipboard.views.prompts import Asking
from tests.tui.driver import dashboard


@pytest.fixture
def campaign(start):
    return start("witd", "ship add Kestrel quality=2 upkeep=2 upgrades=armor", "earn 5")


async def test_going_back_for_armor_keeps_the_dice(campaign):
    async with dashboard(campaign) as gm:
        await gm.press("d", "3", "enter", "n")
        await gm.answer("52")
        assert gm.prompt.name == "crisis table"
        await gm.press("backspace", "backspace")
        assert gm.prompt.name == "armor"
        await gm.press("y")
        assert "Enter keeps 5 2" in gm.text
        await gm.answer("", "4")
    assert campaign.get("impaired", "disabled", "crises.sensors") == "true false minor"


async def test_escape_leaves_nothing_half_done(campaign):
    before = campaign.path.read_bytes()
    async with dashboard(campaign) as gm:
        await gm.press("d", "enter", "n")
        assert "■ Impaired" in gm.text
        await gm.press("escape")
        assert "□ Impaired" in gm.text
    assert campaign.path.read_bytes() == before


async def test_an_impossible_die_is_asked_for_again(campaign):
    async with dashboard(campaign) as gm:
        await gm.press("d", "enter", "n")
        await gm.answer("57")
        assert "A d6 cannot show 7." in gm.text
        await gm.answer("11")
    assert campaign["impaired"] == "true"


async def test_plus_adds_a_die_and_shows_the_working(campaign):
    async with dashboard(campaign) as gm:
        await gm.press("d", "enter", "n", "+")
        assert "3d6 = upkeep 2 + GM 1" in gm.text
        await gm.answer("111")
        assert "[1][1][1]" in gm.text


async def test_typing_never_fires_a_hotkey(campaign):
    async with dashboard(campaign) as gm:
        await gm.press("n")
        await gm.answer("quud+ [b]x[/")
        assert "quud+ [b]x[/" in gm.text
    assert campaign["money"] == "5"


async def test_one_key_overrides_a_rule_and_the_journal_marks_it(campaign):
    async with dashboard(campaign) as gm:
        await gm.press("p", "9", "enter")
        assert "the purse holds 5 Cash" in gm.text
        await gm.press("enter")
        assert campaign["money"] == "5"
        await gm.press("p", "9", "enter", "y")
    assert campaign["money"] == "-4"
    assert campaign.session.history.last.override


async def test_amending_asks_again_without_rerolling(campaign):
    campaign.do("damage 3 dice=5,1,5")
    async with dashboard(campaign) as gm:
        await gm.press("A", "enter", "y", "tab")
    assert campaign.get("impaired", "disabled", "crises.hull") == "true false minor"


async def test_a_refused_answer_is_asked_again_with_the_reason(campaign):
    async with dashboard(campaign) as gm:
        await gm.press("a", "enter")
        await gm.answer("kestrel")
        assert "already a ship called Kestrel" in gm.text
        assert gm.prompt.name == "name"


async def test_the_command_line_completes_and_remembers(campaign):
    async with dashboard(campaign) as gm:
        await gm.press(":", *"upg", "tab", "space", *"bri", "tab", "enter")
        assert campaign["upgrades"] == "armor,brig"
        await gm.command("damge 1")
        assert "Did you mean damage?" in gm.text
        await gm.press(":", "up", "up")
        assert gm.lines[-2].startswith(" : upgrade add brig")


async def test_the_menu_says_why_an_action_cannot_run(campaign):
    async with dashboard(campaign) as gm:
        await gm.press("space", *"refuel")
        assert "has no Llewellyn Drive" in gm.text


async def test_the_palette_runs_an_action(campaign):
    async with dashboard(campaign) as gm:
        await gm.press("ctrl+p", *"service")
        await gm.press("enter")
    assert campaign["upkeep"] == "0"


async def test_an_outside_change_lands_under_an_open_prompt(campaign):
    async with dashboard(campaign) as gm:
        await gm.press("p", "2")
        Session(campaign.path).run("earn 100")
        gm.app.act(lambda page: page.poll())
        assert "105 Cash" in gm.text
        await gm.press("enter")
    assert campaign["money"] == "103"


async def test_typed_dice_that_an_outside_change_overtakes_are_not_dropped_in_silence(start):
    table = start("dmd", "ship add Hawk", "ship add Crow", "fight start Hawk Crow")
    async with dashboard(table) as gm:
        while gm.prompt.asking is not Asking.ROLL:
            await gm.press("enter")
        await gm.press("3")
        Session(table.path).run("step")
        gm.app.act(lambda page: page.poll())
        assert '"3" was not used' in gm.text


async def test_none_is_no_failed_search_where_several_may_be_named(start):
    table = start("ftl", "ship add Tern mass=40", "contact add Rock 3", "jump", "turn")
    async with dashboard(table) as gm:
        await gm.command("jump")
        await gm.type("none")
        assert "or none" in gm.text and "Nothing matches" not in gm.text
        await gm.press("enter")
    assert table.session.history.last.rolls == []


async def test_a_broken_edit_keeps_the_last_good_state_until_it_is_mended(campaign):
    good = campaign.path.read_text()
    async with dashboard(campaign) as gm:
        campaign.path.write_text(good.replace("upkeep = 2", "upkeep = 9"))
        gm.app.act(lambda page: page.poll())
        assert "out of range" in gm.text
        assert "2 of 4" in gm.text
        campaign.path.write_text(good.replace("upkeep = 2", "upkeep = 3"))
        gm.app.act(lambda page: page.poll())
        assert "3 of 4" in gm.text
        await gm.press("u")
        assert "2 of 4" in gm.text


async def test_amending_a_sum_keeps_its_reason(campaign):
    async with dashboard(campaign) as gm:
        await gm.press("e")
        await gm.answer("30 the long job")
        await gm.press("A")
        await gm.answer("31")
        assert "Earned 31 Cash from the long job" in gm.text


async def test_a_doubled_enter_does_not_roll_the_players_dice(campaign):
    campaign.do("set armor_marked yes")
    async with dashboard(campaign) as gm:
        gm.app.enter_guard = 60
        await gm.press("d", "1", "enter", "enter")
        assert gm.prompt.name == "crisis check"


async def test_several_pasted_commands_are_not_run_together(campaign):
    async with dashboard(campaign) as gm:
        await gm.press(":")
        gm.app.act(lambda page: page.paste("earn 1\nearn 2\n"))
        assert "one command at a time" in gm.text
    assert campaign["money"] == "5"


@pytest.mark.parametrize(
    "typed", ["Kestrel Old Tug vs Hawk", "kestrel, old tug, vs, hawk", "1 2 4 3"]
)
async def test_sides_can_be_typed_in_any_natural_way(campaign, typed):
    campaign.do('ship add "Old Tug"', "ship add Hawk")
    async with dashboard(campaign) as gm:
        await gm.press("c")
        await gm.answer(typed)
    assert [fighter.side for fighter in campaign.game.fight.fighters] == [1, 1, 2]


async def test_slow_odds_do_not_hold_up_the_keys(start):
    campaign = start(
        "dmd", "ship add A pirate-raider", "ship add B pirate-raider", "fight start A B"
    )
    async with dashboard(campaign) as gm:
        await gm.press(":", *"odds", "space", *"round")
        gm.app.act(lambda page: page.press("enter"))
        assert "Working it out" in gm.text
        while "Working it out" in gm.text:
            await gm.pilot.pause(0.05)
        assert "%" in gm.text


async def test_the_next_answer_can_follow_a_number_without_enter(campaign):
    async with dashboard(campaign) as gm:
        await gm.press("d", "2", "y")
        assert gm.prompt.name == "crisis check"
        assert "Armor marked" in gm.text
        await gm.press("escape", "t", "2", "4", "enter")
    assert campaign["hours"] == "96"


async def test_a_second_digit_in_a_list_of_numbers_is_a_mistake_and_not_an_answer(campaign):
    async with dashboard(campaign) as gm:
        await gm.press("d")
        asked = gm.prompt
        await gm.answer("12")
        assert gm.prompt == asked
        assert "not a choice" in gm.text


async def test_a_yes_that_nothing_asks_for_fires_no_hotkey(start):
    async with dashboard(start("witd", "ship add Kestrel quality=2 upkeep=2")) as gm:
        await gm.press("d", "1", "y")
        assert gm.prompt.name == "crisis check"
        assert "Type the faces" in gm.text


async def test_down_opens_a_step_that_is_answered_in_words():
    session = Session(copy_demo("ftl"))
    async with dashboard(SimpleNamespace(session=session)) as gm:
        await gm.answer("", "", "")
        assert "Lantern   ↓ to change" in gm.text
        await gm.press("down")
        assert "3 Karst's moon" in gm.text
        await gm.answer("none")
        assert "Resolute moves 5 inches and jumps." in gm.text
