import pytest

STARSHIP = "quality=3 upgrades=llewellyn-drive warp_fuel=3"


def test_a_local_trip_is_free_and_takes_hours(kestrel):
    game = kestrel("", "travel local")
    assert game.get("hours", "upkeep", "money") == "3 0 0"
    game.do("travel local hours=20")
    assert game["hours"] == "23"


def test_a_trip_between_planets_takes_a_week_and_one_upkeep(kestrel):
    game = kestrel("", "travel interplanetary")
    assert game.get("hours", "upkeep") == "168 1"
    game.do("travel interplanetary days=2")
    assert game.get("hours", "upkeep") == "216 2"


@pytest.mark.parametrize("plight", ["disabled", "out_of_fuel"])
def test_a_limping_ship_takes_a_month(kestrel, plight):
    game = kestrel(f"{plight}=true", "travel interplanetary")
    assert game["hours"] == "720"
    assert "at least a month" in game.refuses("travel interplanetary days=5")
    game.do("travel interplanetary days=5 anyway=yes")
    assert game["hours"] == "840"


def test_limping_to_the_edge_adds_a_month_to_a_star_trip(kestrel):
    game = kestrel(f"{STARSHIP} disabled=true")
    assert "at least a month" in game.refuses("travel interstellar days=14")
    game.do("travel interstellar from_edge=yes")
    assert game["hours"] == str(14 * 24)
    game.do("undo", "travel interstellar")
    assert game["hours"] == str(44 * 24)


def test_one_prompt_settles_how_a_star_trip_starts(kestrel, prompts):
    game = kestrel(STARSHIP)
    assert prompts(game, "travel interstellar") == ["parsecs", "days", "start"]
    assert prompts(game, "travel interstellar 2 9 from_edge=yes") == ["start"]
    assert prompts(game, "travel interstellar 2 9 from_edge=yes significant=no") == []


def test_the_stars_need_a_working_drive_and_fuel(kestrel):
    assert "no Llewellyn Drive" in kestrel().refuses("travel interstellar")
    game = kestrel(STARSHIP)
    assert "takes 4 warp fuel" in game.refuses("travel interstellar parsecs=7")
    game.do("crisis add upgrade")
    assert "no working Llewellyn Drive" in game.refuses("travel interstellar")


@pytest.mark.parametrize(("parsecs", "left"), [(1, 2), (2, 2), (3, 1), (4.5, 0), (6, 0)])
def test_a_unit_of_warp_fuel_goes_two_parsecs_rounded_up(kestrel, parsecs, left):
    game = kestrel(STARSHIP, f"travel interstellar parsecs={parsecs} days=10")
    assert game.get("warp_fuel", "hours") == f"{left} 240"


@pytest.mark.parametrize(
    ("answers", "upkeep"),
    [
        ("from_edge=yes", 2),
        ("from_edge=no", 3),
        ("from_edge=yes significant=yes", 3),
        ("from_edge=no significant=yes", 4),
        ("significant=yes", 4),
        ("start=edge", 2),
        ("start=edge-adventure", 3),
    ],
)
def test_a_star_trip_itemises_its_upkeep(kestrel, answers, upkeep):
    game = kestrel(STARSHIP)
    assert game.do(f"travel interstellar {answers}").count(": upkeep") == upkeep - 1
    assert game["upkeep"] == str(upkeep)


def test_a_star_trip_always_brings_downtime(kestrel):
    game = kestrel(f"{STARSHIP} flaw=leveraged edge=no-place-like-home", "earn 2")
    game.do("crew add Pilot stress=3", "travel interstellar")
    assert game.get("money", "crew.Pilot.stress") == "1 2"


@pytest.mark.parametrize(
    ("kind", "handling"), [("fighter", "at home"), ("scout", "well enough"), ("corvette", "pad")]
)
def test_landing_says_how_the_class_handles(kestrel, kind, handling):
    assert handling in kestrel(f"class={kind}").do("land")


@pytest.mark.parametrize("kind", ["cruiser", "titan"])
def test_the_largest_hulls_break_up_in_atmosphere(kestrel, kind):
    assert "break up" in kestrel(f"class={kind}").refuses("land")


def test_only_an_amphibious_ship_lands_on_water(kestrel):
    game = kestrel()
    game.refuses("land water=yes")
    assert "on water" in game.do("upgrade add amphibious", "land water=yes")


def test_restricted_space_takes_a_silent_ship_for_a_threat(kestrel):
    game = kestrel()
    said = game.do("approach")
    assert "speed and route" in said and "threat" not in said
    assert "threat" in game.do("transponder off", "approach")
