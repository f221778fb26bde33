from tests.tui.driver import dashboard


async def test_an_evening_of_journeys(start):
    game = start("living-stars", "ship add Heron ship", "earn 10", "crew add Pilot score=12")
    async with dashboard(game) as console:
        await console.press("t")
        assert "System (house value)" in console.text
        await console.press("enter", "y")
        await console.answer("54", "7", "3", "20", "Barge")
        assert game.get("hours", "frags", "damage.burn") == "72 8 7"
        assert "Halted: encounter" in console.text
        assert "7 burn" in console.text

        await console.press("t", "enter")
        assert game.get("hours", "journey.under_way") == "120 false"

        await console.press("t")
        await console.answer("j", "", "34", "20", "2", "")
        assert "In jump" in console.text
        assert "day 8 aboard · day 20 outside" in console.text

        await console.press("u")
        assert game.get("hours", "frags") == "120 8"
        await console.press("r")
        await console.answer("")
        assert game["total_damage"] == "0"


async def test_a_quiet_trip_takes_four_keys(start):
    game = start("living-stars", "ship add Thimble boat", "earn 10", "route add system unit=hours")
    async with dashboard(game) as console:
        await console.press("t", "enter", "enter", "enter")
        assert console.prompt is None
        assert game.get("frags", "journey.under_way") == "8 false"


async def test_a_halt_asks_for_no_note_when_the_gms_table_has_one(start):
    game = start("living-stars", "ship add Thimble boat", "earn 10", "encounter add A toll barge")
    async with dashboard(game) as console:
        await console.press("t")
        assert "not possible" in console.text
        await console.press("enter", "n")
        await console.answer("54", "3", "20")
        assert console.prompt is None
        assert "A toll barge" in console.text


async def test_the_repairs_panel_comes_with_damage_and_goes_with_it(start):
    game = start("living-stars", "ship add Heron ship")
    async with dashboard(game) as console:
        assert "Repairs" not in console.text
        assert "earn something before you travel" in console.text
        await console.command("damage 3 burn")
        assert "3 to mend" in console.text
        await console.press("u")
        assert "Repairs" not in console.text
