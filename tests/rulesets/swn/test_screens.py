from tests.tui.driver import dashboard


def number_of(screen, key):
    """Letters are hotkeys until a step has begun, so an action is picked by its number."""
    return str(1 + [option.key for option in screen.prompt.options].index(key))


async def test_a_lock_a_chase_a_fight_an_escape_and_a_drill_by_keys(swn):
    c = swn("free-merchant skill=9", "star add Ash 0000", "star add Birch 0100")
    c.do("ship add Tug hull=shuttle cp_budget=0", "rutter add Birch age=old")
    async with dashboard(c) as screen:
        await screen.press("i")
        await screen.answer("lock", "", "66")
        assert c["locks.Tug"] == "true"

        await screen.press("i")
        await screen.answer("chase", "66", "8")
        assert "Round 1" in screen.text and "Alibi 4 CP" in screen.text

        await screen.answer(number_of(screen, "fire-one-weapon"), "multi", "19", "3")
        assert c.get("Tug.hp", "cp") == "12 2"
        await screen.press("S")
        for _ in range(3):
            await screen.answer("")
            await screen.answer(number_of(screen, "escape-combat"), "66")
            assert c["escape.Tug"] == str(c.game.fight.round - 1)
        assert c.get("fight.over", "fight.winner") == "true Alibi"

        await screen.press("j")
        await screen.answer("Birch")
        assert "Difficulty 8: base 7, rutter 1 to 5 years old +1" in screen.text
        await screen.answer("", "11")
        assert c.get("star", "fuel") == "Birch 1"


async def test_the_catalogue_is_searched_by_name_and_shows_what_each_item_takes(swn):
    c = swn("hull=free-merchant")
    async with dashboard(c) as screen:
        await screen.command("fit")
        await screen.type("scoop")
        assert "50,000   2 power  2 mass" in screen.text
        await screen.press("enter")
        assert c["fittings"] == "fuel-scoops"


async def test_a_new_ship_takes_several_of_a_fitting_at_once_and_a_crew(start):
    c = start("swn", "ship add Tug shuttle")
    async with dashboard(c) as screen:
        await screen.command("ship create Alibi free-merchant")
        await screen.answer("cargo s", "8", "", "4", "2")
        assert not screen.prompt
        assert c.get("Alibi.cargo_tons", "Alibi.crew", "Alibi.skill") == "160 4 2"


async def test_a_drill_with_no_rutter_on_record_takes_four_keys_and_offers_the_rutters(swn):
    c = swn("free-merchant skill=11", "star add Ash 0000", "star add Birch 0100")
    async with dashboard(c) as screen:
        await screen.press("j")
        await screen.answer("")
        assert "no rutter on record" in screen.text and "difficulty 13" in screen.text
        await screen.answer("", "11")
        assert c["star"] == "Birch" and screen.presses == 4

        await screen.press("u", "j")
        await screen.answer("", "month", "")
        assert c["star"] == "Birch" and "No roll is needed" in c.do("amend")
        assert "Stores      113d" in screen.text


async def test_the_dashboard_preselects_a_way_out_of_a_fatal_hit(swn):
    c = swn("free-merchant hp=3", "ship add Foe patrol-boat")
    async with dashboard(c) as screen:
        await screen.command("fire plasma-beam Alibi ship=Foe dice=15,3,3,3")
        assert "its last 3 HP" in screen.text and screen.prompt.default == "crisis"


async def test_taking_a_hit_says_what_it_leaves_and_not_the_odds_of_the_next_shot(swn):
    c = swn("free-merchant", "ship add Foe patrol-boat", "fight start Alibi Foe dice=1,8")
    async with dashboard(c) as screen:
        await screen.command("step dice=18,5,5,5")
        assert "leaves 5 HP, 25% of the hull" in screen.text and "miss" not in screen.text


async def test_a_drill_with_no_map_takes_four_keys_and_offers_the_other_rutters(swn):
    c = swn("free-merchant skill=9")
    async with dashboard(c) as screen:
        await screen.press("j")
        await screen.answer("", "", "")
        assert c["hours"] == "144.5" and screen.presses == 4

        await screen.press("j")
        await screen.answer("", "ancient")
        assert "Difficulty 9: base 7, rutter over 5 years old +2" in screen.text
        await screen.answer("trimmed", "")
        assert c.get("hours", "fuel") == "217 0"


async def test_a_trip_takes_three_keys_on_the_map(swn):
    c = swn("free-merchant", "star add Ash 0000", "region add Cinder Ash")
    async with dashboard(c) as screen:
        await screen.press("t")
        await screen.answer("")
        assert "A pass makes it 24h, and a failure 4d." in screen.text
        await screen.answer("")
        assert c["region"] == "Cinder" and screen.presses == 3


async def test_the_only_repair_that_is_wanted_is_booked_without_a_question(swn):
    c = swn("free-merchant", "earn 9000", "damage 4")
    async with dashboard(c) as screen:
        await screen.command("repair")
        assert not screen.prompt and c["money"] == "5000"


async def test_a_ship_being_built_has_the_hp_of_its_hull(start):
    async with dashboard(start("swn")) as screen:
        await screen.command("ship create Alibi corvette")
        assert "HP 40/40" in screen.text
