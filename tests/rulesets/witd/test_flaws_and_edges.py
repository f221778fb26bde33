import pytest


def test_a_leveraged_crew_pays_or_takes_a_grudge_at_every_downtime(kestrel):
    game = kestrel("flaw=leveraged creditor=Bank", "earn 2", "downtime")
    assert game["money"] == "1"
    game.do("downtime creditor=grudge")
    assert game.get("money", "grudges.Bank") == "1 1"
    game.do("downtime", "downtime")
    assert game.get("money", "grudges.Bank") == "0 2"


def test_downtime_falls_on_all_the_crews_ships_and_on_no_other(kestrel):
    game = kestrel("flaw=leveraged", "earn 5", "ship add Tender flaw=leveraged ours=yes")
    game.do("ship add Rival flaw=leveraged", "downtime ship=Kestrel")
    assert game["money"] == "3"


@pytest.mark.parametrize(("upkeep", "pool"), [(0, "1d6"), (4, "5d6")])
def test_a_clunker_adds_a_die_to_every_crisis_check(kestrel, upkeep, pool):
    assert pool in kestrel(f"flaw=clunker upkeep={upkeep}").do("crisis check")


def test_a_finicky_ship_is_worse_while_its_keeper_is_ashore(kestrel):
    game = kestrel("flaw=finicky quality=3", "finicky ashore")
    assert game.get("quality", "effective_quality") == "3 2"
    game.do("finicky aboard")
    assert game["effective_quality"] == "3"


def test_a_keeper_who_is_gone_costs_one_quality_once_and_no_fuel(kestrel):
    game = kestrel("flaw=finicky quality=3 upgrades=llewellyn warp_fuel=3", "finicky ashore")
    game.do("finicky gone")
    assert game.get("quality", "effective_quality", "warp_fuel", "warp_tank") == "2 2 3 2"
    game.refuses("finicky gone")


def test_penalties_add_up_stop_at_zero_and_leave_prices_alone(kestrel):
    game = kestrel("flaw=finicky quality=3 upgrades=llewellyn", "finicky ashore")
    game.do("crisis add systems major", "crisis add engines")
    assert game.get("effective_quality", "manoeuvre_quality", "sensor_quality") == "1 0 1"
    assert game.get("service_cost", "tick_cost", "upgrade_cost", "warp_tank") == "3 2 12 3"
    game.do("set quality 1")
    assert game.get("effective_quality", "manoeuvre_quality") == "0 0"


def test_a_messy_ship_is_a_reminder_on_its_rolls(kestrel):
    game = kestrel("flaw=messy")
    assert "Messy" in game.do("act dice=6,1")
    assert "quiet" in game.do("help messy")


def test_a_flaw_can_be_removed(kestrel):
    game = kestrel("flaw=clunker", "flaw remove")
    assert game["flaw"] == "none"
    game.refuses("flaw remove")


def test_no_place_like_home_clears_stress_for_those_who_can_get_there(kestrel):
    game = kestrel("edge=no-place-like-home", "crew add Pilot stress=2", "crew add Cook")
    game.do("downtime cut_off=yes")
    assert game["crew.Pilot.stress"] == "2"
    game.do("downtime")
    assert game.get("crew.Pilot.stress", "crew.Cook.stress") == "1 0"


def test_part_of_the_crew_sets_up_once_a_session_with_its_quality(kestrel):
    game = kestrel("edge=part-of-the-crew quality=3")
    assert "success" in game.do("setup dice=1,2,6")
    game.do("downtime")
    game.refuses("setup")
    assert "partial" in game.do("session", "setup dice=4,1,1")
    kestrel().refuses("setup")


def test_leaf_on_the_wind_adds_a_die_to_act_and_takes_one_to_resist(kestrel):
    game = kestrel("edge=leaf-on-the-wind", "crew add Pilot")
    assert "critical" in game.do("act pool=2 dice=1,6,6")
    game.do("resist pool=2 who=Pilot dice=2")
    assert game["crew.Pilot.stress"] == "4"


def test_leaf_on_the_wind_never_helps_a_fortune_roll(kestrel, duel):
    assert "(1d6" in kestrel("edge=leaf-on-the-wind").do("damage 1 dice=1")
    game = duel("edge=leaf-on-the-wind upgrades=missile-bays salvos=2", "upgrades=point-defense")
    assert "(2d6" in game.do("step", "step", "step dice=1,1")


def test_an_edge_is_exchanged_and_never_added_to(kestrel):
    game = kestrel("edge=ship-of-theseus", "edge swap Leaf on the Wind")
    assert game.get("edge", "service_cost") == "leaf-on-the-wind 1"
    game.refuses("edge swap none")


@pytest.mark.parametrize(
    ("roll", "result"),
    [
        ("pool=2 dice=3,1", "failure"),
        ("pool=2 dice=4,1", "partial"),
        ("pool=2 dice=5,5", "partial"),
        ("pool=2 dice=6,5", "success"),
        ("pool=3 dice=6,1,6", "critical"),
        ("pool=0 dice=6,2", "failure"),
        ("pool=0 dice=6,6", "success"),
    ],
)
def test_a_pool_reads_its_highest_die_and_an_empty_one_its_lowest(kestrel, roll, result):
    assert kestrel().do(f"act {roll}").endswith(f"{result}.")


def test_grudges_are_a_counter_for_each_faction(kestrel):
    game = kestrel("", "grudge Navy 3", "grudge navy -1", "grudge Bank -4")
    assert game.get("grudges.Navy", "grudges.Bank") == "2 0"
