import pytest

GUN = "upgrades=railgun"


def test_a_railgun_needs_its_own_shorter_range(duel):
    assert duel(GUN, "", "missile")["fight.round"] == "2"
    assert duel(GUN, "", "railgun")["fight.phase"] == "railgun"


@pytest.mark.parametrize(
    ("dice", "said"),
    [("3,1", "misses"), ("4,1,1", "takes a Hit"), ("6,1", "is Impaired"), ("6,6", "is Disabled")],
)
def test_a_railgun_needs_no_lock_and_point_defence_cannot_stop_it(duel, dice, said):
    assert said in duel(GUN, "upgrades=point-defense", "railgun").do(f"step dice={dice}")


def test_a_railgun_spends_a_step_recharging(duel):
    game = duel(GUN, "", "railgun")
    game.do("step dice=1,1")
    assert "still charging" in game.do("round recharged=no")
    assert "fires" not in game.do("round")
    assert "fires" in game.do("round dice=1,1")


@pytest.mark.parametrize("after", ["fight end", "scene"])
def test_a_railgun_is_charged_again_afterwards(duel, after):
    game = duel(GUN, "", "railgun")
    game.do("step dice=1,1", after)
    assert game["railgun_charged"] == "true"


def test_a_miss_may_let_a_ship_with_engines_open_the_range(duel):
    for theirs, distance in (("", "missile"), ("crises.engines=major", "railgun")):
        game = duel(GUN, theirs, "railgun")
        game.do("step dice=1,1 opens=yes")
        assert game["contacts.Raider"] == distance


@pytest.mark.parametrize(
    ("dice", "said"), [("6,1", "untouched"), ("4,1,1", "takes a Hit"), ("1,1", "is Impaired")]
)
def test_the_crew_rolls_to_evade(duel, dice, said):
    assert said in duel("", GUN, "railgun").do(f"step dice={dice}")


def test_size_hinders_a_dodge_and_afterburners_help_it(duel):
    said = duel("class=corvette upgrades=afterburners", GUN, "railgun").do("step")
    assert "size of Kestrel is against it" in said and "Afterburners" in said
    assert "size of Raider is against it" in duel(GUN, "class=titan", "railgun").do("step")


def test_at_point_blank_there_is_no_dodging_unless_the_gm_allows_it(duel):
    game = duel("", GUN, "point-blank")
    assert "is Impaired" in game.do("step")
    assert "untouched" in game.do("overrule success")
    assert "untouched" in game.do("undo", "step dodge=yes dice=6,1")


@pytest.mark.parametrize("weapon", ["railgun", "cutting-laser", "missile-bays"])
def test_a_long_shot_or_a_laser_lands_on_a_ship_that_cannot_move(kestrel, weapon):
    game = kestrel(f"upgrades={weapon} salvos=2", "ship add Hulk")
    assert "comes to nothing" in game.do(f"fire {weapon} Hulk")
    game.do("undo", "set Hulk.crises.engines major", f"fire {weapon} Hulk")
    assert game["Hulk.impaired"] == "true"


def test_a_long_shot_still_spends_its_missiles_or_its_charge(kestrel):
    game = kestrel("upgrades=missile-bays,railgun salvos=2", "ship add Hulk", "fire missile Hulk")
    assert game["salvos"] == "1"
    game.do("fire missile Hulk volley=all", "fire railgun Hulk")
    game.refuses("fire missile Hulk")
    assert "recharged" in game.refuses("fire railgun Hulk")


def test_point_defence_is_a_weapon_at_point_blank(kestrel):
    game = kestrel("upgrades=point-defense", "ship add Hulk", "contact add Hulk railgun")
    assert "comes to nothing" in game.do("fire")
    assert "is Impaired" in game.do("contact close Hulk", "fire")
