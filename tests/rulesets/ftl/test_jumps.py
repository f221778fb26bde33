import pytest

HULK = "mass=160 hull=80"
"""Rows of 20, so that no jump brings a threshold check."""


@pytest.fixture
def fleet(start):
    ships = [f"ship add {name} {HULK} batteries=2" for name in ("Tern", "Escort", "Raider")]
    return start("ftl", *ships, "set velocity 9")


@pytest.fixture
def ready(fleet):
    fleet.do("jump", "turn")
    return fleet


def test_a_fight_bans_jumping_until_the_switch_allows_it(fleet):
    fleet.do("fight start Tern Raider")
    assert "rule jump_in_battle" in fleet.refuses("jump")
    fleet.do("rule jump_in_battle yes", "jump")
    assert fleet["status"] == "warming"


def test_a_ship_needs_a_working_drive(fleet):
    fleet.do("set lost ftl", "set Escort.ftl no")
    assert "knocked out" in fleet.refuses("jump")
    assert "no FTL drive" in fleet.refuses("jump ship=Escort")


def test_a_warming_ship_drifts_and_neither_thrusts_nor_attacks_until_it_resolves(fleet):
    assert "drifts 9 inches" in fleet.do("jump")
    assert "next turn" in fleet.refuses("jump")
    for _ in range(2):
        assert "warms up" in fleet.refuses("thrust 1")
        assert "warms up" in fleet.refuses("fire Raider 6")
        fleet.do("turn")


@pytest.mark.parametrize("deed", ["thrust 1", "fire Raider 20"])
def test_a_ship_that_has_thrust_or_fired_cannot_declare_that_turn(fleet, deed):
    fleet.do(deed)
    assert "thrust or fired" in fleet.refuses("jump")


def test_a_clear_jump_goes_half_the_velocity_with_no_roll(ready):
    assert "No roll needed" in ready.refuses("jump dice=6")
    assert "4.5 inches" in ready.do("jump")
    assert ready.get("status", "damage") == "jumped 0"


def test_a_ship_at_rest_jumps_in_place(ready):
    assert "where it lies" in ready.do("set velocity 0", "jump")


@pytest.mark.parametrize(("inches", "rolls"), [(6, True), (6.5, False)])
def test_a_contact_at_exactly_six_inches_is_near(ready, inches, rolls):
    ready.do(f"contact add Moon {inches}")
    assert ("crowded jump" in ready.do("jump")) is rolls


def test_the_gm_can_say_that_nothing_is_near_after_all(ready):
    assert "crowded" not in ready.do("contact add Escort 2", "jump near=none")


def test_on_a_one_the_ship_flies_on_and_must_warm_up_again(ready):
    assert "full 9 inches" in ready.do("jump near=missile dice=1")
    assert ready["status"] == "present"
    assert "used up the move" in ready.refuses("thrust 1")
    ready.do("turn", "jump")
    assert ready["status"] == "warming"


@pytest.mark.parametrize("face", [2, 3, 4])
def test_on_two_to_four_the_jumper_takes_a_d6_that_screens_do_not_stop(ready, face):
    ready.do("set screens 2", f"jump near=Escort,Raider dice={face},4")
    assert ready.get("status", "damage", "Escort.damage") == "jumped 4 0"


@pytest.mark.parametrize("face", [5, 6])
def test_on_five_or_six_it_is_destroyed_and_each_neighbour_takes_its_own_2d6(ready, face):
    said = ready.do(f"jump near=Raider,Rock,Escort dice={face},1,2,3,3,6,5")
    assert ready.get("status", "Raider.damage", "Escort.damage") == "destroyed 3 11"
    assert "Rock takes 6" in said


def test_a_misspelt_neighbour_is_not_taken_for_a_rock(ready):
    assert "Did you mean Escort" in ready.refuses("jump near=Escrot")


def test_threshold_checks_come_after_all_the_damage(ready):
    ready.do("set Escort.damage 19", "jump near=Escort,Raider dice=6,1,1,2,2,1,1,1,6")
    assert ready.get("Raider.damage", "Escort.lost") == "4 battery-2"


def test_a_ship_that_the_d6_finishes_is_lost_in_transit_with_no_blast(ready):
    assert "lost in transit" in ready.do("set damage 78", "jump near=Escort dice=2,2")
    assert ready.get("status", "Escort.damage") == "destroyed 0"


def test_a_blast_sets_off_no_other(ready):
    ready.do("set Escort.damage 79", "contact add Raider 1 ship=Escort")
    ready.do("jump near=Escort dice=5,1,1")
    assert ready.get("Escort.status", "Raider.damage") == "destroyed 0"


def test_two_ships_side_by_side_both_roll_before_either_suffers(fleet):
    fleet.do("jump", "jump ship=Escort", "turn", "jump near=Escort dice=6,3,4,4,2")
    assert fleet.get("status", "Escort.status", "Escort.damage") == "destroyed jumped 10"


def test_aborting_wastes_the_turn(ready):
    ready.do("jump abort")
    assert ready["status"] == "present"
    assert "wasted" in ready.refuses("fire Raider 6")
    ready.do("turn", "thrust 1")
    assert ready["velocity"] == "10"


def test_losing_the_drive_while_warming_cancels_the_jump(fleet):
    fleet.do("jump", "damage 20 dice=1,6,1,1")
    assert fleet["status"] == "present"
    assert "wasted" in fleet.refuses("fire Raider 6")


def test_an_advanced_drive_rolls_nothing_either_way(ready):
    said = ready.do("set advanced_ftl yes", "jump near=Escort", "arrive near=Escort")
    assert "[" not in said
    assert ready.get("status", "damage", "Escort.damage") == "present 0 0"


def test_an_arrival_deviates_and_that_is_its_whole_move(ready):
    said = ready.do("jump", "arrive dice=11,4")
    assert "4 inches from its entry point, towards 11 o'clock (stand-in)" in said
    assert "used up the move" in ready.refuses("thrust 1")


@pytest.mark.parametrize(("roll", "damage"), [("5", 5), ("6,3", 18)])
def test_a_crowded_arrival_hurts_the_ship_and_each_ship_near_it(fleet, roll, damage):
    fleet.do(f"arrive near=Moon,Escort dice=1,1,{roll},3,4")
    assert fleet.get("damage", "Escort.damage") == f"{damage} 7"


def test_a_ship_that_jumped_out_of_a_fight_can_arrive_back_in_it(fleet):
    fleet.do("rule jump_in_battle yes", "fight start Tern Escort vs Raider", "jump", "turn", "jump")
    assert len(fleet.game.fighters) == 2
    fleet.do("arrive")
    assert len(fleet.game.fighters) == 3


@pytest.mark.parametrize("words", ["jump cancel", "abort", "cancel jump"])
def test_a_jump_is_called_off_in_other_words_too(ready, words):
    ready.do(words)
    assert ready["status"] == "present"


def test_a_blast_is_rolled_in_the_name_of_each_ship_that_it_reaches(ready):
    said = ready.do("jump near=Escort,rock dice=6,1,2,3,4")
    assert "Escort, blast: [1][2]" in said
    assert "Tern, blast: [3][4]" in said


def test_the_range_panel_promises_no_jump_or_shot_that_would_be_refused(start):
    c = start("ftl", "ship add Lance batteries=2", "ship add Foe", "contact add Foe 20")

    def shown():
        return str(c.panel("Range in inches"))

    assert "Clear to jump" in shown() and "1 die in reach" in shown()
    c.do("thrust 1")
    assert "No jump this turn" in shown() and "has thrust" in c.refuses("jump")
    c.do("turn", "jump")
    assert "Clear to jump" in shown()
    assert "in reach" not in shown() and "cannot attack" in c.refuses("fire")
    c.do("jump abort", "turn", "fight start Lance Foe", "contact move Foe 3")
    assert "No jumping in this fight" in shown()
