"""What a GM meets in a campaign that has only just begun."""

import pytest

from shipboard.drawing.text import Shade
from tests.tui.driver import dashboard
from tests.tui.test_odds_screens import until

LARGE = (160, 48)


@pytest.fixture
def duel(start):
    ships = "ship add Flag cruiser", "ship add Foe destroyer"
    return start("ftl", *ships, "fight start Flag Foe")


def side_panels(gm):
    return [placed for placed in gm.app.page.board.placed if placed.x and placed.y > 1]


@pytest.mark.parametrize("menu", ["new", "demo"])
async def test_the_list_of_games_says_once_that_it_is_unofficial(menu):
    async with dashboard() as gm:
        await gm.answer(menu)
        assert gm.text.lower().count("unofficial") == 1
        assert "John Harper" in gm.text


@pytest.mark.parametrize(
    ("ruleset", "preset"),
    [("dmd", "trade-cog"), ("swn", "free-merchant"), ("living-stars", "boat"), ("ftl", "picket")],
)
async def test_a_fresh_ship_has_no_side_panel_that_is_mostly_blank(start, ruleset, preset):
    async with dashboard(start(ruleset, f"ship add Kestrel {preset}"), LARGE) as gm:
        assert side_panels(gm)
        for placed in side_panels(gm):
            inside = gm.lines[placed.y + 1 : placed.y + placed.height - 1]
            assert sum(not line[placed.x :].strip("│ ") for line in inside) <= 2


async def test_an_empty_hold_offers_its_first_cargo_to_the_gm_alone(start):
    campaign = start("dmd", "ship add Kestrel trade-cog")
    async with dashboard(campaign, LARGE) as gm:
        await gm.press("P")
        assert "Load some cargo" not in gm.text
        await gm.press("P")
        await gm.click("Load some cargo")
        await gm.press("z")
        assert gm.lines[1].startswith("╭─ Cargo")
        await gm.press("z", "enter")
        await gm.type("ore")
        await gm.press("tab")
        assert campaign["cargo.ore"] == "1"
        assert "Load some cargo" not in gm.text
        assert gm.text.count("╭─ Cargo") == 1


async def test_a_system_of_one_region_is_not_drawn_as_an_empty_ring(start):
    async with dashboard(start("swn", "ship add Alibi free-merchant"), (120, 35)) as gm:
        assert "▶ Rim ─" in gm.text
        assert "Things to do" in gm.text


async def test_a_game_of_turns_says_turn(duel):
    async with dashboard(duel) as gm:
        assert gm.lines[1].startswith(" Turn 1 ")
        await gm.press("f")
        assert "from turn 1" in gm.text


async def test_a_combat_key_with_no_fight_on_names_the_key_that_begins_one(duel):
    async with dashboard(duel) as gm:
        await gm.press("E", "R")
        assert "Press c for the dashboard" in gm.text
        await gm.press("c", "S")
        assert "No fight is on. Press c to begin one." in gm.text
        await gm.press("c")
        assert gm.prompt.text == "Who fights?"


@pytest.mark.parametrize("size", [(120, 32), (120, 35), LARGE])
async def test_the_ships_stay_put_while_a_prompt_grows(duel, size):
    async with dashboard(duel, size) as gm:
        placed = gm.app.page.board.placed
        await gm.press(":")
        assert gm.app.page.board.placed == placed
        await gm.answer("no such thing")
        assert gm.app.page.board.placed == placed


async def test_a_great_handful_of_dice_is_drawn_in_rows(duel):
    async with dashboard(duel, LARGE) as gm:
        await gm.command("roll 14d6 dice=" + ",".join("5" * 13 + "2"))
        assert (gm.text.count("│ 5 │"), gm.text.count("│ 2 │")) == (13, 1)


async def test_dice_that_find_no_room_are_counted(duel):
    async with dashboard(duel, (120, 32)) as gm:
        await gm.command("roll 30d6 dice=" + ",".join("5" * 30))
        assert f" +{30 - gm.text.count('│ 5 │')} " in gm.text
        assert "→ 150" in "".join(line[:60] for line in gm.lines)


async def test_odds_that_run_to_two_lines_keep_each_figure_by_its_result(start):
    async with dashboard(start("dmd", "ship add Kestrel militia-gunship")) as gm:
        await gm.press("d", "enter")
        await until(gm, lambda: "Hold" in "".join(gm.lines[-4:]))
        assert any(line.strip() == "Hold 17%" for line in gm.lines)


async def test_the_last_action_is_unmarked_once_the_next_has_had_an_effect(start):
    async with dashboard(start("witd", "ship add Kestrel upkeep=1")) as gm:

        def marked():
            return [
                p.text for line in gm.app.surface.lines for p in line if p.back is Shade.CHANGED
            ]

        await gm.command("earn 5")
        await gm.press("d")
        assert marked() == ["5 Cash"]
        await gm.answer("2")
        assert "Impaired." in gm.text
        assert marked() == []


@pytest.mark.parametrize("foes", [2, 4])
async def test_an_odd_number_of_ships_leaves_no_hole_among_the_cards(start, foes):
    names = [f"Foe{n}" for n in range(foes)]
    ships = [f"ship add {name} picket" for name in ("Flag", *names)]
    campaign = start("ftl", *ships, f"fight start Flag {' '.join(names)}")
    async with dashboard(campaign, (130, 50)) as gm:
        assert all(f"╭─ {name}" in gm.text for name in names)
        assert all(line[-1] in "╮│╯" for line in gm.lines[2:-4])


async def test_the_repair_clock_is_round_on_the_smallest_roomy_screen(start):
    async with dashboard(start("witd", "ship add Kestrel hound"), (120, 32)) as gm:
        clock = "".join(line[78:] for line in gm.lines[2:10])
        assert any("⠁" <= dot <= "⣿" for dot in clock)
        assert "0/6" in clock and "Nothing to repair" in clock
