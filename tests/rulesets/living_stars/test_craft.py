import pytest


@pytest.mark.parametrize(("kind", "room"), [("boat", "5"), ("ship", "20"), ("ark", "100")])
def test_each_kind_of_craft_has_its_typical_room(start, kind, room):
    assert start("living-stars", f"ship add Heron {kind}")["free_containers"] == room


def test_fixtures_and_containers_share_the_spaces(start):
    game = start(
        "living-stars", "ship add Thimble boat", "fixture add Garden 2", "cargo add Salt 2"
    )
    assert game.get("containers", "free_containers") == "3 1"
    assert "room for 3" in game.refuses("cargo add Salt 2")
    assert "1 free" in game.refuses("fixture add Forge 2")
    game.do("fixture remove garden")
    assert game["free_containers"] == "3"


def test_frags_are_the_purse_and_take_no_room(start):
    game = start("living-stars", "ship add Thimble boat", "set frags 500", "pay 20")
    assert game.get("frags", "money", "free_containers") == "480 480 5"


def test_damage_is_tallied_by_type_and_mended_the_same_way(start):
    game = start("living-stars", "ship add Thimble boat", "damage 3", "damage 5 burn", "earn 4")
    assert game.get("damage.crush", "damage.burn", "total_damage") == "3 5 8"
    game.do("repair 2 burn cost=3")
    assert game.get("damage.crush", "damage.burn", "frags") == "3 3 1"
    game.do("repair")
    assert game["total_damage"] == "0"
    assert "no damage" in game.refuses("repair")


def test_no_damage_stops_a_craft_unless_the_gm_sets_a_maximum(start):
    game = start("living-stars", "ship add Thimble boat", "earn 9", "damage 900", "travel orbit")
    game.do("set max_damage 901")
    assert "all that it can" in game.do("damage 1 warp")
    assert "all the damage" in game.refuses("travel orbit")


def test_people_are_hurt_and_healed(start):
    game = start("living-stars", "ship add Thimble boat", "crew add Cook", "hurt Cook 5 warp")
    game.do("heal Cook 2")
    assert game["crew.Cook.damage.warp"] == "3"


def test_the_pilots_own_score_comes_before_the_ships_skill_and_the_house_value(start):
    game = start("living-stars", "ship add Thimble boat")
    assert game["pilot_score"] == "10"
    game.do("set skill 12")
    assert game["pilot_score"] == "12"
    game.do("crew add Cook score=6", "crew add Ace pilot score=15")
    assert game["pilot_score"] == "15"
