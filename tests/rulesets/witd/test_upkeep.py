import pytest


def test_downtime_adds_upkeep_only_if_the_ship_mattered(kestrel):
    game = kestrel("", "downtime")
    assert game["upkeep"] == "0"
    game.do("downtime significant=yes")
    assert game["upkeep"] == "1"


def test_strain_adds_upkeep_and_what_passes_four_is_lost(kestrel):
    game = kestrel("upkeep=3", "strain a hard burn")
    assert "1 past the limit is lost" in game.do("strain")
    assert game["upkeep"] == "4"
    game.refuses("strain dice=1,1,1,1")
    game.refuses("set upkeep 5")


def test_a_house_rule_turns_lost_upkeep_into_one_crisis_check(kestrel):
    game = kestrel("upkeep=4", "rule upkeep_overflow yes", "strain dice=1,1,1,4,5")
    assert game["crises.hull"] == "minor"
    assert game.do("damage 1 dice=1,1,1,1").count("crisis check") == 1


@pytest.mark.parametrize("upkeep", [1, 4])
def test_service_costs_quality_however_much_upkeep_it_clears(kestrel, upkeep):
    game = kestrel(f"quality=3 upkeep={upkeep}", "earn 5", "service")
    assert game.get("money", "upkeep") == "2 0"
    assert "costs 3 Cash" in game.refuses("service")


@pytest.mark.parametrize(
    ("fields", "cost"),
    [
        ("quality=3 edge=ship-of-theseus", 2),
        ("quality=3 upgrades=maintenance-drones", 2),
        ("quality=3 edge=ship-of-theseus upgrades=maintenance-drones", 1),
        ("quality=1 edge=ship-of-theseus upgrades=maintenance-drones", 0),
        ("quality=0", 0),
    ],
)
def test_theseus_and_drones_each_take_one_off_service_down_to_nothing(kestrel, fields, cost):
    assert kestrel(fields, "earn 5", "service")["money"] == str(5 - cost)


def test_broken_drones_save_nothing(kestrel):
    game = kestrel("quality=3 upgrades=maintenance-drones", "crisis add upgrade")
    assert game["service_cost"] == "3"


def test_service_readies_armor_even_with_no_upkeep(kestrel):
    game = kestrel("upgrades=armor armor_marked=true", "earn 1", "service")
    assert game.get("armor_marked", "money") == "false 0"


def test_service_ends_struggling_life_support_and_no_other_crisis(kestrel):
    game = kestrel("quality=0", "crisis add life_support", "crisis add hull", "service")
    assert game.get("crises.life_support", "crises.hull") == "none minor"
    game.do("crisis add life_support major", "service")
    assert game["crises.life_support"] == "major"
