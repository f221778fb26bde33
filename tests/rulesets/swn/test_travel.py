import pytest

TWO = "hull=free-merchant drive=2"
MAP = "star add Ash 0000", "star add Birch 0002", "star add Cedar 0100", "star add Far 0909"


@pytest.mark.parametrize(
    ("answers", "difficulty"),
    [
        ("hexes=1 rutter=month", 5),
        ("hexes=1 rutter=year", 7),
        ("hexes=2 rutter=old", 9),
        ("hexes=1 rutter=ancient rush=yes", 11),
        ("hexes=2 rutter=none course=both", 18),
    ],
)
def test_a_drills_difficulty_is_itemised(swn, answers, difficulty):
    assert f"Difficulty {difficulty}" in swn(TWO).do(f"drill {answers} skill=20")


def test_a_drill_of_six_or_less_needs_no_roll(swn):
    c = swn()
    assert "No roll needed" in c.refuses("drill hexes=1 rutter=month dice=1,1")
    c.do("drill hexes=1 rutter=month rush=no")
    assert c.get("hours", "fuel") == "144.5 0"


def test_a_rushed_entry_takes_a_quarter_of_an_hour(swn):
    assert swn(TWO, "drill hexes=1 rutter=year rush=yes dice=6,6")["hours"] == "72.25"


@pytest.mark.parametrize(
    ("ship", "reason"),
    [
        ("hull=free-merchant fuel=0", "no fuel"),
        ("hull=free-merchant region=Belt", "from the rim"),
        ("hull=free-merchant spike_drive=system-drive", "no spike drive"),
        ("hull=small-station", "station"),
        ("hull=free-merchant drive=0", "is out"),
    ],
)
def test_a_drill_needs_fuel_the_rim_and_a_spike_drive(swn, ship, reason):
    assert reason in swn(ship).refuses("drill hexes=1 rutter=month")


@pytest.mark.parametrize(
    ("dice", "hours"),
    [
        ("6,6,6", "144.5"),
        ("6,5,5", "288.5"),
        ("6,6,5", "288.5"),
        ("5,5,5,6,6", "144.5"),
        ("4,4,4,6,6", "288.5"),
        ("3,3,3,1,1,4,4,4,6,6", "432.5"),
    ],
)
def test_mishaps_cost_the_planned_time_and_no_more_fuel(swn, dice, hours):
    c = swn("hull=free-merchant fuel=2", f"drill hexes=1 rutter=year dice=1,1,{dice}")
    assert c.get("hours", "fuel") == f"{hours} 1"


def test_a_mishap_of_six_to_eight_disables_a_system_and_checks_again(swn):
    c = swn("free-merchant", "drill hexes=1 rutter=year dice=1,1,2,2,2,2,6,6")
    assert c.get("weapons.sandthrower", "drive", "hours") == "disabled 1 288.5"


def test_a_mishap_that_takes_the_drive_is_the_worst_one(swn):
    c = swn("free-merchant", *MAP, "drill Cedar dice=1,1,2,2,2,7,1")
    assert c.get("drive", "weapons.sandthrower", "star", "hours") == "-1 destroyed Ash 144.5"


def test_a_mishap_of_four_or_five_throws_the_ship_back(swn):
    c = swn("free-merchant", *MAP, "drill Cedar dice=1,1,1,1,2,3,4,6,6,6,6,4")
    assert (
        c.get("star", "weapons.multifocal-laser", "weapons.sandthrower") == "Ash disabled working"
    )
    assert c["hours"] == "144.5"


def test_the_gm_can_say_where_a_mishap_ends(swn):
    assert swn(TWO, *MAP, "drill Cedar emerge=Far dice=1,1,1,1,1")["star"] == "Far"


def test_a_nav_computer_helps_only_with_a_rutter_under_a_year_old(swn):
    c = swn("hull=free-merchant fuel=2", "fit advanced-nav-computer")
    assert "Difficulty 5" in c.do("drill hexes=1 rutter=year")
    assert "Difficulty 8" in c.do("drill hexes=1 rutter=old dice=6,6")


@pytest.mark.parametrize(
    ("answers", "sure"),
    [
        ("rutter=ancient skill=1", True),
        ("rutter=none skill=1", False),
        ("rutter=old skill=1 trim=yes", False),
        ("rutter=old skill=0", False),
        ("rutter=old skill=1 regulator=no", False),
    ],
)
def test_a_course_regulator_holds_a_short_known_untrimmed_drill(swn, answers, sure):
    c = swn(TWO, "fit drill-course-regulator")
    assert ("No roll is needed" in c.do(f"drill hexes=2 {answers}")) is sure


def test_a_precog_passes_up_to_nine_and_softens_a_mishap(swn):
    c = swn("hull=free-merchant fuel=2", "fit precognitive-nav-chamber")
    c.do("crew add Seer none precognition=2")
    assert "precog sees" in c.do("drill hexes=1 rutter=ancient")
    assert "luck alone" in c.do("drill hexes=1 rutter=none dice=1,1,6,6,5")


def test_a_starfarer_passes_up_to_ten_and_then_goes_further_and_faster(swn):
    c = swn("hull=free-merchant fuel=2", "crew add Kite bridge pilot=2 starfarer=1")
    assert "Starfarer has" in c.do("drill hexes=1 rutter=old trim=yes")
    c.do("set crew.Kite.starfarer 2", "set hours 0")
    assert "mishap" not in c.do("drill hexes=2 rutter=none dice=5,5")
    assert c["hours"] == "72.5"


def test_a_check_uses_the_pilots_skill_and_int_and_a_lack_of_skill_is_minus_one(swn):
    c = swn("hull=free-merchant fuel=2 skill=3", "crew add Kite bridge fix=1 int=2 dex=3")
    assert "2d6 − Pilot 1 + Int 2" in c.do("drill hexes=1 rutter=year dice=3,3")


def test_a_helper_who_passes_adds_one(swn):
    assert "mishap" not in swn().do("drill hexes=1 rutter=year aid=0 dice=4,3,3,3")


def test_a_lone_pilot_is_warned_past_a_week(swn):
    assert "lone pilot" in swn("hull=free-merchant").do("drill hexes=2 rutter=month anyway=yes")


def test_drilling_to_a_star_works_out_the_hexes_and_leaves_a_new_rutter(swn):
    c = swn(f"{TWO} fuel=2", *MAP)
    assert "Difficulty 14" in c.do("drill Birch skill=20")
    assert "No roll" in c.do("drill Ash")
    assert c.get("star", "hours") == "Ash 289"
    assert "reaches 2" in c.do("refuel anyway=yes") + c.refuses("drill Far")


@pytest.mark.parametrize(
    ("age", "row"),
    [
        ("29d", "rutter −2"),
        ("30d", "rutter +0"),
        ("1y", "rutter +1"),
        ("5y", "rutter +1"),
        ("5y 1d", "rutter +2"),
    ],
)
def test_rutters_age_with_game_time(swn, age, row):
    c = swn("hull=free-merchant ours=no", *MAP, "rutter add Cedar", f"wait {age}")
    assert row in c.do("plot Cedar")


def test_fuel_costs_500_a_load_and_scoops_take_four_days(swn):
    c = swn("free-merchant fuel=0", "earn 500", "refuel 1")
    assert c.get("fuel", "money") == "1 0"
    assert c.do("scoop") and c.get("fuel", "hours") == "2 96"
    assert "no working Fuel scoops" in swn("hull=shuttle fuel=0").refuses("scoop")


@pytest.mark.parametrize(
    ("trip", "hours"),
    [
        ("Belt", "24"),
        ("local", "3"),
        ("Belt trim=yes dice=5,4", "16"),
        ("Belt trim=yes dice=4,4", "48"),
        ("Belt dampers=yes", "48"),
    ],
)
def test_trips_in_a_system_go_by_the_drive(swn, trip, hours):
    c = swn(TWO, "fit emissions-dampers", f"travel {trip}")
    assert c.get("hours", "fuel") == f"{hours} 1"


def test_a_ship_can_travel_while_other_things_happen(swn):
    c = swn(TWO, "travel Belt meanwhile=yes", "wait 23h")
    assert c["region"] == "rim"
    c.do("wait 1h")
    assert c["region"] == "Belt"


def test_ships_in_bays_come_through_a_drill_and_one_in_tow_does_not(swn):
    c = swn("hull=fleet-cruiser", "fit ship-bay-fighter", "fit tractor-beams", *MAP)
    c.do("ship add Dart strike-fighter", "ship add Hulk free-merchant", "ship add Third shuttle")
    c.do("carry Dart", "carry Hulk")
    assert "no free bay" in c.refuses("carry Third")
    c.do("drill Cedar rutter=month")
    assert c.get("Dart.star", "Hulk.star") == "Cedar Ash"


def test_travel_can_be_borrowed_by_another_game(start):
    c = start("witd", "ship add Kestrel", "borrow swn travel hull=shuttle drive=2", *MAP)
    c.do("drill Birch rutter=month")
    assert c.get("swn.star", "swn.fuel", "hours", "skill") == "Birch 0 144.5 2"
    assert c.panel("Sector").blocks[0].centre == (0, 2)
