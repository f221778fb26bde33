import pytest

from shipboard.tui.pages.forecast import ForecastPage
from tests.tui.driver import dashboard

ARMED = "class=corvette quality=2 upgrades=railgun,missile-bays,point-defense salvos=2"
TWO_DICE = "no crisis 25% · minor 44% · major 28% · two major 3%"


@pytest.fixture
def rivals(start, monkeypatch):
    monkeypatch.setattr("shipboard.tui.pages.forecast.RUNS", 3)
    return start(
        "witd", f"ship add Kestrel {ARMED} skill=2", "ship add Tug", f'ship add "[/] Jack" {ARMED}'
    )


@pytest.fixture
def duel(rivals):
    rivals.do('fight start Kestrel "[/] Jack"')
    return rivals


async def until(console, condition):
    for _ in range(2_000):
        if condition():
            return
        await console.pilot.pause(0.01)
    raise AssertionError(console.text)


async def test_a_roll_prompt_shows_its_odds_at_once_and_they_follow_a_nudge(start):
    async with dashboard(start("witd", "ship add Kestrel upkeep=1")) as console:
        await console.command("crisis check")
        assert "no crisis 50% · minor 33% · major 17%" in console.text
        await console.press("+")
        assert TWO_DICE in console.text


async def test_each_level_of_damage_comes_to_show_its_chance_of_a_crisis(start):
    async with dashboard(start("witd", "ship add Kestrel upkeep=1")) as console:
        await console.press("d")
        await until(console, lambda: "Odds shown: crisis" in console.text)
        assert TWO_DICE in next(line for line in console.lines if "Limited" in line)


async def test_odds_too_long_for_a_small_screen_go_under_one_heading(duel):
    duel.do("step")
    async with dashboard(duel) as console:
        await until(
            console, lambda: "Odds shown: failure / partial / success / critical" in console.text
        )
        assert "25 / 44 / 28 / 3%" in console.text


async def test_a_prompt_has_no_odds_when_they_are_off(start):
    async with dashboard(start("witd", "ship add Kestrel upkeep=1", "rule odds off")) as console:
        await console.command("crisis check")
        assert console.prompt.name == "crisis check"
        assert "%" not in console.text


async def test_the_forecast_fills_in_stops_goes_on_and_leaves_the_save_alone(duel, monkeypatch):
    before = duel.path.read_bytes()
    async with dashboard(duel) as console:
        monkeypatch.setattr("shipboard.tui.pages.forecast.RUNS", 1_000_000)
        await console.press("f")
        forecast = console.app.page.forecast
        await until(console, lambda: forecast.tally.runs)
        await console.press("enter")
        played = forecast.tally.runs
        await console.pilot.pause(0.05)
        assert forecast.tally.runs == played
        for words in ("stopped", "Who wins", "[/] Jack", "Ends in round", "Likely damage"):
            assert words in console.text
        forecast.runs = played + 5
        await console.press("enter")
        await until(console, lambda: "100% done" in console.text)
        assert f"{played + 5} fights" in console.text
        await console.press("escape")
        assert not isinstance(console.app.page, ForecastPage)
    assert duel.path.read_bytes() == before


async def test_closing_the_forecast_cancels_it(duel, monkeypatch):
    async with dashboard(duel) as console:
        monkeypatch.setattr("shipboard.tui.pages.forecast.RUNS", 1_000_000)
        await console.press("f")
        forecast = console.app.page.forecast
        await console.press("escape")
        played = forecast.tally.runs
        await console.pilot.pause(0.05)
        assert forecast.tally.runs == played


async def test_with_no_fight_on_the_forecast_weighs_an_encounter(rivals):
    def sides():
        return [ship.name for ship in console.app.page.forecast.start.fighters]

    async with dashboard(rivals) as console:
        await console.press("f")
        assert sides() == ["Kestrel", "[/] Jack"]
        await console.press("tab", "enter")
        assert sides() == ["Kestrel", "Tug"]
        await console.answer("Tug Tog")
        assert "Did you mean Tug?" in console.text
        await console.press("escape")
        await console.answer("Tug Kestrel")
        assert sides() == ["Tug", "Kestrel"]
    assert not rivals.game.fighting


async def test_the_forecast_starts_afresh_when_the_fight_moves_on_elsewhere(duel):
    async with dashboard(duel) as console:
        await console.press("f")
        duel.do("set fight.round 9")
        await until(console, lambda: "from round 9" in console.text)


async def test_one_ship_is_too_few_to_forecast(start):
    async with dashboard(start("witd", "ship add Kestrel")) as console:
        await console.press("f")
        assert "needs two ships" in console.text


async def test_a_contest_shows_who_wins_and_where_the_hit_lands_even_on_a_small_screen(start):
    ships = "ship add A pirate-raider", "ship add B pirate-raider"
    async with dashboard(start("dmd", *ships, "fight start A B", "step dice=6,6,1,1")) as console:
        before = console.lines.index(next(line for line in console.lines if "2d6" in line[:30]))
        await until(console, lambda: "location: " in console.text)
        assert "2d6" in console.lines[before]
        assert "hit" in console.lines[before + 1]


async def test_a_folded_option_with_no_roll_has_no_heading_for_odds(start):
    ships = "ship add A free-merchant", "ship add B patrol-boat"
    posts = "captain", "bridge", "gunnery", "engineering", "comms"
    crew = (f"crew add {post} {post}" for post in posts)
    async with dashboard(start("swn", *ships, *crew, "fight start A B dice=8,1")) as console:
        await until(console, lambda: console.app.page.conversation.odds.text)
        assert "↓ for all" in console.text
        assert "%" not in console.lines[-2]
        assert "Odds shown" not in console.text
        await console.press("down")
        await until(console, lambda: "Odds shown" in console.text)
