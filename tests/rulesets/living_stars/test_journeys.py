import pytest

from shipboard.testing import check_ruleset

QUIET = "20,20"
"""The two d20s of a trip on which nothing happens."""


@pytest.fixture
def boat(start):
    return start("living-stars", "ship add Thimble boat", "set frags 10")


@pytest.fixture
def ship(start):
    return start("living-stars", "ship add Heron ship", "set frags 10")


@pytest.fixture
def ark(start):
    return start("living-stars", "ship add Cathedral ark", "set frags 10")


@pytest.mark.parametrize(
    ("trip", "hours", "frags"), [("orbit", 7, 9), ("system", 168, 8), ("jump", 1176, 5)]
)
def test_each_kind_of_trip_has_house_values(ship, trip, hours, frags):
    ship.do(f"travel {trip} dice=3,4" + f",{QUIET}" * (trip != "orbit"))
    assert ship.get("hours", "frags") == f"{hours} {frags}"
    assert ship.panel("Routes").note.text == "house values"


def test_time_unit_and_cost_replace_the_house_values(boat):
    boat.do("travel system time=d4+1 unit=hour cost=7 dice=2")
    assert boat.get("hours", "frags") == "3 3"


def test_too_few_frags_keep_the_craft_in_port_unless_it_needs_none(boat):
    assert "holds 10 frags" in boat.refuses("travel orbit cost=11")
    boat.do("set fuel_free yes", "travel orbit cost=11")
    assert boat["frags"] == "10"


def test_another_crews_craft_can_burn_its_own_frags(boat):
    boat.do("ship add Barge boat", "travel orbit ship=Barge pays=no")
    assert boat["frags"] == "10"


def test_a_named_route_keeps_its_terms_and_names_the_destination(boat):
    boat.do('route add "Salt Run, East" system 3 hours 4', 'travel "salt run, east"')
    assert boat.get("hours", "frags", "location") == "3 6 Salt Run, East"
    boat.do("route remove salt-run-east")
    assert "not a choice" in boat.refuses("travel salt-run-east")


def test_a_plotted_route_can_be_kept(boat):
    boat.do("travel plot kind=orbit time=5 cost=2 keep=Moon")
    boat.reopen()
    boat.do("travel moon")
    assert boat.get("hours", "frags") == "10 6"


def test_the_house_values_can_be_changed_and_put_back(boat):
    boat.do("route add orbit cost=3", "travel orbit", "route remove orbit", "travel orbit")
    assert boat["frags"] == "6"


def test_a_route_can_be_impossible_for_some_craft(boat):
    boat.do("route add Deep barred=boat")
    assert "No Boat can fly" in boat.refuses("travel deep")


@pytest.mark.parametrize(
    "line", ["travel orbit time=soon", "route add Moon time=0", "route add plot"]
)
def test_a_route_that_makes_no_sense_is_refused(boat, line):
    assert boat.refuses(line)


@pytest.mark.parametrize(
    ("low", "points", "field"),
    [(3, 8, "damage.pierce"), (4, 10, "damage.burn"), (5, 12, "damage.crush")],
)
def test_three_hazards_strike_the_craft(boat, low, points, field):
    assert "cannot show" in boat.refuses(f"travel orbit shortcut=yes dice=6,{low},{points + 1}")
    boat.do(f"travel orbit shortcut=yes dice=6,{low},{points}")
    assert boat.get(field, "total_damage") == f"{points} {points}"


def test_a_shortcut_rounds_up_and_saves_no_frags(boat):
    boat.do(f"travel system shortcut=yes dice=5,4,1,{QUIET}")
    assert boat.get("hours", "frags") == "120 8"


def test_a_gravity_well_crushes_everyone_with_one_roll(boat):
    boat.do("crew add Pilot", "crew add Cook", "travel orbit shortcut=yes dice=1,1,12")
    assert boat.get("crew.Pilot.damage.crush", "crew.Cook.damage.crush") == "12 12"
    assert boat.get("total_damage", "hours") == "0 1"


def test_a_reality_fracture_rolls_for_each_person(boat):
    boat.do("crew add Pilot", "crew add Cook")
    said = boat.do("travel orbit shortcut=yes passengers=1 dice=6,6,10,2,7")
    assert boat.get("crew.Pilot.damage.warp", "crew.Cook.damage.warp", "hours") == "10 2 6"
    assert "Passenger 1 takes 7 warp" in said


def test_a_rift_replaces_all_the_time_dice_with_one_unhalved_d12(boat):
    boat.do("travel orbit time=3d6+4 shortcut=yes dice=2,5,6,11")
    assert boat.get("hours", "total_damage") == "11 0"


def test_a_fixed_time_rolls_a_d6_for_its_hazard(boat):
    boat.do("travel orbit time=9 shortcut=yes dice=3,2")
    assert boat.get("hours", "damage.pierce") == "5 2"


def test_a_lowest_die_above_six_meets_the_last_hazard(boat):
    assert "Reality fracture" in boat.do("travel orbit time=d12 shortcut=yes dice=9,1")


def test_the_shortcut_is_chosen_before_the_roll_unless_the_table_says_otherwise(boat):
    def first_prompt():
        pending = boat.session.begin("travel orbit dice=5,4", prompting=True)
        return boat.session.preview(pending).waiting.prompt.text

    assert "Star flare" not in first_prompt()
    boat.do("rule shortcut_after_roll yes")
    assert "9 hours" in first_prompt()
    assert "Star flare" in first_prompt()


def test_dice_go_time_hazard_launch_encounter_event_then_landing(ship):
    ship.do(
        "travel system shortcut=yes launch=atmosphere landing=ground type=burn "
        f"dice=3,5,2,11,4,{QUIET},11,6"
    )
    assert ship.get("hours", "damage.pierce", "damage.burn", "frags") == "96 2 10 8"


def test_a_save_passes_at_or_under_the_score(boat):
    boat.do("travel orbit launch=dangerous score=14 dice=1,1,14")
    assert boat["total_damage"] == "0"
    boat.do("travel orbit launch=dangerous score=14 dice=1,1,15,8")
    assert boat.get("damage.crush", "hours", "frags") == "8 4 8"


def test_the_gm_can_simply_say_how_the_save_went(boat):
    boat.do("travel orbit dangerous_launch=yes save=pass dice=1,1")
    boat.do("travel orbit dangerous_landing=yes save=fail dice=1,1,5")
    assert boat["total_damage"] == "5"


def test_air_and_open_ground_are_safe_for_a_boat_and_a_dock_for_anyone(boat, ship):
    assert "Save" not in boat.do("travel orbit launch=atmosphere landing=ground")
    assert "Save" not in ship.do("travel orbit landing=dock", "land dock")
    assert "Save" in ship.do("land ground")


def test_an_ark_is_warned_off_planets_but_may_try(ark):
    assert "never lift off" in ark.do("land ground dice=20,3")
    assert "cannot normally" in ark.do("travel orbit launch=atmosphere dice=1,1,20,4")
    assert ark["total_damage"] == "7"


def test_a_journey_halts_on_the_day_of_each_incident(boat):
    boat.do("travel system to=Rim dice=3,4,5,2")
    assert boat.get("hours", "frags", "journey.under_way") == "48 8 true"
    assert "encounter" in boat.do('continue note="A toll barge"')
    assert boat["hours"] == "120"
    boat.do("continue")
    assert boat.get("hours", "location", "journey.under_way") == "168 Rim false"
    assert "not on a journey" in boat.refuses("continue")


def test_two_incidents_on_the_last_day_are_one_halt_before_the_landing(boat):
    said = boat.do("travel system landing=dangerous dice=3,4,7,7")
    assert "an encounter" in said
    assert "an event" in said
    boat.do("continue dice=20,6")
    assert boat.get("hours", "damage.crush") == "168 6"


def test_incidents_go_by_the_final_days(boat):
    boat.do("travel system shortcut=yes dice=5,4,1,6,6")
    assert boat["journey.under_way"] == "false"
    assert "No roll needed" in boat.refuses("travel system time=1 dice=1")
    assert "No roll needed" in boat.refuses("travel orbit time=47 dice=1")
    boat.do(f"travel system time=3 unit=weeks dice={QUIET}")
    assert boat["hours"] == str(120 + 480)


def test_the_track_shows_only_what_has_happened(boat):
    boat.do("travel system dice=3,4,5,2")
    track = boat.panel("Journey").blocks[0]
    assert (track.length, track.done) == (7, 2)
    assert [(mark.cell.text, mark.at) for mark in track.marks] == [("Event", 2)]


def test_an_incident_rolls_on_the_gms_own_table(boat):
    boat.do("encounter add A toll barge", "encounter add A singing wreck")
    assert "A singing wreck" in boat.do("travel system dice=3,4,1,20,2")


def test_redirecting_is_free_but_another_orbit_is_another_journey(boat):
    boat.do("travel system to=Rim dice=3,4,2,20", "redirect Rim Station")
    assert boat.get("frags", "journey.destination") == "8 Rim Station"
    assert "gives up" in boat.do(f"travel system dice=1,2,{QUIET}")
    assert boat.get("frags", "hours") == "6 120"


def test_a_boat_jumps_only_when_carried_a_ship_by_gate_and_an_ark_alone(boat, ship, ark):
    assert "carried" in boat.refuses("travel jump")
    assert "gate" in ship.refuses("travel jump gate=no")
    assert "in jump" in boat.do("travel jump time=1 carried=yes")
    assert "in jump" in ark.do("travel jump time=1 gate=no")


def test_a_jump_keeps_two_calendars(ship):
    said = ship.do("ship add Barge boat", "travel jump dice=3,4,20,3")
    assert "no message gets in or out" in said
    assert "Machines" in said
    assert ship.get("hours_aboard", "hours", "Barge.hours_aboard") == "72 504 504"
    assert "mid-jump" in ship.refuses("travel system")
    ship.do("continue", "wait 2h")
    assert ship.get("hours_aboard", "hours") == "170 1178"


def test_a_craft_that_powers_down_gets_no_reminder(ship):
    assert "oddly" not in ship.do("power down", "travel jump time=1")


@pytest.mark.parametrize(("answer", "hours"), [("", "1176"), ("encounter=departure", "0")])
def test_an_encounter_on_a_jump_comes_at_one_end(ship, answer, hours):
    ship.do(f"travel jump {answer} dice=3,4,2,20")
    assert ship.get("hours", "journey.in_jump", "journey.under_way") == f"{hours} false true"
    ship.do("continue")
    assert ship.get("hours", "hours_aboard") == "1176 168"


def test_random_play_breaks_nothing():
    played = check_ruleset("living-stars", seed=1, actions=120, setup=["earn 500"])
    assert played["travel"]


def test_air_and_docks_can_be_given_as_yes_or_no(ship):
    ship.do("travel orbit atmosphere=yes dock=no save=fail dice=3,4,5,2")
    assert ship["damage.crush"] == "7"
    ship.do("travel orbit atmosphere=no dock=yes save=fail dice=3,4")
    assert ship["damage.crush"] == "7"


def test_a_launch_or_landing_apart_from_a_journey_needs_only_its_save(boat):
    boat.do("launch", "launch dangerous=yes type=burn dice=11,4")
    boat.do("land dangerous=yes save=fail dice=6")
    assert boat.get("damage.burn", "damage.crush", "frags", "hours") == "4 6 10 0"


def test_a_ship_lifting_off_through_air_must_save(ship):
    ship.do("launch dice=20,3")
    assert ship["damage.crush"] == "3"


def test_one_frag_is_not_plural(boat):
    assert "Paid 1 frag for" in boat.do("travel orbit dice=1,2")
    assert "Paid 2 frags for" in boat.do(f"travel system dice=1,2,{QUIET}")


def test_a_craft_halted_on_coming_out_of_jump_has_no_jump_left(ship):
    ship.do("travel jump to=Lamp dice=3,4,2,3")
    assert "rest of the jump" in str(ship.panel("Journey"))
    assert ship.game.rulebook.main.summary(ship.game, ship.game.active) == "ship · bound for Lamp"
    ship.do("continue")
    assert "Halted: encounter" in str(ship.panel("Journey"))
    assert "rest of the jump" not in str(ship.panel("Journey"))


def test_the_shortcut_is_put_to_the_pilots_own_station(ship):
    ship.do("crew add Kite helm")
    asked = ship.session.advance(ship.session.begin("travel system", prompting=True))
    assert (asked.waiting.prompt.name, asked.waiting.prompt.station) == ("shortcut", "helm")
