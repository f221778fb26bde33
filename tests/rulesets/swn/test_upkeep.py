import pytest


def test_wages_and_stores_come_to_43800_a_year_for_each_hired_hand(swn):
    c = swn("hull=free-merchant crew=2", "crew add Kite bridge", "earn 60000", "wait 1y")
    assert c.get("wages_due", "stores_due") == "36500 14600"
    c.do("set fuel 0", "port")
    assert c.get("money", "wages_due", "stores", "fuel") == "8400 0 360 1"


def test_only_the_players_ships_keep_books(swn):
    c = swn("free-merchant", "ship add Foe corvette", "wait 1y")
    assert c.get("Foe.wages_due", "Foe.skipped") == "0 0"


def test_life_support_lasts_longer_for_fewer_and_only_warns_when_it_ends(swn):
    c = swn("free-merchant")
    assert c["life_support"] == "120"
    assert "less than a week" in c.do("wait 115d")
    assert "run out" in c.do("wait 9d")
    assert c.get("life_support", "crew") == "0 3"


def test_hydroponics_sleepers_and_bots_use_no_stores(swn):
    c = swn("hull=fleet-cruiser", "fit hydroponic-production", "wait 10d")
    assert c["stores_due"] == "0"
    c = swn("hull=free-merchant sleepers=6", "fit cold-sleep-pods", "fit automation-support")
    c.do("earn 2000", "bots 2", "wait 10d")
    assert c.get("stores_due", "wages_due", "money") == "200 1000 0"


def test_each_missed_maintenance_is_minus_one_to_checks_and_attacks(swn):
    c = swn("free-merchant", "ship add Foe shuttle", "wait 179d")
    assert c["skipped"] == "0"
    c.do("wait 181d")
    assert "− maintenance 2" in c.do("lock Foe")
    assert "− maintenance 2" in c.do("fire multifocal-laser Foe")


def test_at_four_missed_a_ship_may_break_down_each_month_until_it_catches_up(swn):
    c = swn("free-merchant", "earn 155000")
    assert "breakdown" not in c.do("wait 749d")
    c.do("wait 31d dice=2,1")
    assert "broken down" in c.refuses("travel Belt")
    c.do("maintain")
    assert c.get("broken_down", "skipped", "money") == "false 0 0"


@pytest.mark.parametrize(
    ("hull", "hours"), [("shuttle", "24"), ("corvette", "168"), ("carrier", "720")]
)
def test_maintenance_takes_longer_on_a_larger_hull(swn, hull, hours):
    assert swn(f"hull={hull}", "earn 9000000", "maintain")["hours"] == hours


def test_maintenance_away_from_a_yard_needs_a_cruisers_workshop(swn):
    assert "Workshop" in swn("hull=corvette", "fit workshop").refuses("maintain away=yes")
    c = swn("hull=fleet-cruiser", "fit workshop", "earn 600000")
    assert "is maintained" in c.do("maintain away=yes")


def test_the_hull_mends_at_fix_a_day_for_1000_each(swn):
    c = swn("free-merchant hp=13 skill=2", "earn 7000", "repair hull", "wait 36h")
    assert c.get("money", "hp") == "0 15"
    c.do("wait 2d")
    assert c["hp"] == "19"
    c.do("repair finish")
    assert c.get("hp", "hours") == "20 96"


def test_fix_zero_mends_no_hull(swn):
    c = swn("hull=shuttle hp=3", "earn 99000", "fit sandthrower")
    assert "Fix-0" in c.refuses("repair")
    assert "Fix-0" in c.do("disable sandthrower", "repair all", "repair finish")
    assert c.get("hp", "weapons.sandthrower") == "3 working"


def test_a_jury_rig_is_cheap_and_breaks_for_good(swn):
    c = swn("patrol-boat", "earn 70000", "disable plasma-beam", "jury-rig plasma-beam")
    c.do("repair finish")
    assert c.get("money", "hours", "weapons.plasma-beam") == "0 72 working"
    assert "destroyed" in c.do("disable plasma-beam")


def test_a_full_repair_includes_the_drive_and_replaces_what_is_destroyed(swn):
    c = swn("patrol-boat hp=23", "earn 302000", "disable plasma-beam", "disable drive")
    c.do("disable armory", "disable armory", "repair all", "repair finish")
    assert c.get("money", "hp", "drive", "fittings.armory", "hours") == "0 25 2 working 312"


def test_the_gm_is_asked_what_a_drive_1_is_worth(swn):
    c = swn("free-merchant", "earn 10000", "disable drive")
    assert "drive_price" in c.refuses("repair")
    c.do("repair drive drive_price=40000", "wait 1d")
    assert c.get("money", "drive") == "0 1"


def test_away_from_a_yard_work_is_four_times_slower_and_uses_spares(swn):
    c = swn("free-merchant hp=15", "earn 10000")
    assert "0.5 tons of spares" in c.refuses("repair away=yes")
    c.do("spares 1", "repair away=yes", "wait 7d")
    assert c.get("hp", "cargo.Spares") == "16 0.5"
    c.do("repair finish")
    assert c.get("hp", "hours") == "20 480"


def test_a_ship_that_borrows_upkeep_counts_the_crew_it_has_already_named(start):
    c = start("living-stars", "ship add Heron ship", "crew add Pilot", "crew add Cook")
    c.do("borrow swn upkeep")
    assert c.get("swn.crew", "daily_cost") == "2 40"


def test_the_head_count_follows_named_crew_as_they_come_and_go(swn):
    c = swn("hull=free-merchant crew=2", "crew add Kite", "crew add Spanner")
    assert c["crew"] == "2"
    c.do("crew add Static", "hire 1")
    assert c.get("crew", "daily_cost") == "4 180"
    c.do("crew remove Static")
    assert c.get("crew", "daily_cost") == "3 160"
