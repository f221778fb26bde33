"""The fight as a GM plays it, by keys."""

import pytest

from tests.tui.driver import dashboard

CREW = ["Pilot helm", "Gunner guns", "Loader ordnance", "Hacker computers", "Mechanic engineering"]


@pytest.fixture
def ambush(start):
    ships = "ship add Runner blockade-runner skill=1", "ship add Raider pirate-raider skill=1"
    return start("dmd", *ships)


async def test_a_whole_fight_is_played_by_keys_and_undone_past_its_end(ambush):
    async with dashboard(ambush) as c:
        await c.press("c", "enter")
        assert (c.prompt.name, c.prompt.default) == ("goal", "escape")
        await c.press("enter")
        assert ambush.get("Runner.goal", "Raider.goal") == "escape board"
        for _ in range(250):
            if not ambush.game.fighting:
                break
            await c.press("enter")
        winner = ambush["fight.winner"]
        assert winner in ("Runner", "Raider")
        assert f"{winner} wins" in c.text
        await c.press("u")
        assert ambush.game.fighting


async def test_one_key_plays_the_round(ambush):
    ambush.do(
        "rule dice_prompts none", "set Runner.ours no", "fight start Runner Raider goal=board"
    )
    async with dashboard(ambush) as c:
        await c.press("R")
        assert ambush["fight.round"] == "2"


async def test_each_shift_is_offered_with_what_it_hits_and_costs(ambush):
    ambush.do("set Raider.skill -9", "set Raider.hold 0", "fight start Runner Raider")
    ambush.do("step dice=6,6,1,1", "set Runner.position 2", "set Raider.position 0")
    async with dashboard(ambush) as c:
        await c.answer("63")
        assert [option[:3] for option in c.prompt.options] == [
            ("-2", "Quarters", "costs 2 of 2"),
            ("-1", "no effect", "costs 1 of 2"),
            ("0", "Electronics", "as it stands"),
            ("+1", "Guns or Thrusters", "costs 1 of 2"),
            ("+2", "Gate Core or Ordnance", "costs 2 of 2"),
        ]
        assert "Gate Core or Ordnance" in c.text
        await c.answer("1", "guns")
        assert ambush.get("Raider.damage.guns", "Runner.position") == "damaged 1"


async def test_an_enemy_spends_position_on_its_goal_and_rigs_what_it_needs(start):
    ships = "ship add Cog trade-cog gate_core=0", "ship add Raider pirate-raider skill=20"
    fight = start("dmd", *ships, "set Cog.damage.thrusters damaged", "fight start Cog Raider")
    fight.do("goal board ship=Raider", "set Cog.position 0", "set Raider.manual yes")
    fight.do("set Raider.damage.guns damaged", "step dice=1,1,6,6", "skip")
    fight.do("set Raider.manual no", "rule dice_prompts all")
    async with dashboard(fight) as c:
        await c.answer("62", "11", "1", "1")
        assert fight.get("Cog.damage.thrusters", "Raider.position") == "breached 9"
        assert fight.get("Raider.rigged", "fight.round") == "guns 2"


async def test_a_small_screen_shows_the_stations_goals_and_position_of_a_reopened_fight(ambush):
    ambush.do(*(f"crew add {one}" for one in CREW), "fight start Runner Raider", "goal escape")
    ambush.do("step dice=6,6,1,1", "step dice=5,2,1,1")
    ambush.reopen()
    async with dashboard(ambush) as c:
        for words in ("Ord▶Loader", "Eng Mechanic", "▶ Escape", "✓lead 3", "Scuttle", "6 +5"):
            assert words in c.text
        assert "Runner hits Raider: 8 against 6" in c.text
        assert " more " not in c.text


async def test_every_station_stays_in_view_while_the_enemys_roll_is_shown(ambush):
    ambush.do(*(f"crew add {one}" for one in CREW), "fight start Runner Raider")
    ambush.do("step dice=1,1,6,6")
    async with dashboard(ambush) as c:
        assert "Helm▶Pilot" in c.text
        assert "Eng Mechanic" in c.text


async def test_six_ships_fit_a_large_screen(start):
    names = ["Ash", "Birch", "Cedar", "Dogwood", "Elm", "Fir"]
    fight = start("dmd", *(f"ship add {name} pirate-raider" for name in names))
    fight.do("fight start Ash Birch Cedar vs Dogwood Elm Fir", "step")
    async with dashboard(fight, size=(160, 48)) as c:
        assert all(f"─ {name} ─" in c.text for name in names)
        assert c.text.count("Scuttle") == 6
