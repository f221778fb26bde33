"""The other ways in which a GM may put the same thing."""

import pytest

from shipboard_swn.sheet import Sheet

CREW = "crew add Kite bridge pilot=2", "crew add Thumper gunnery shoot=1"


def test_a_stated_skill_serves_the_engineer_of_a_ship_at_zero_hp(swn):
    c = swn("hull=free-merchant", "damage 20 skill=3 dice=4,3,2,2")
    assert c["fate"] == "hulk"


def test_a_stated_skill_serves_a_ship_that_slips_a_lock(swn):
    c = swn("hull=free-merchant", "ship add Foe patrol-boat", "lock Alibi ship=Foe dice=6,6,1,1")
    c.do("travel Belt skill=3 dice=3,3,3,3")
    assert c["Foe.locks.Alibi"] == "false"


@pytest.mark.parametrize(("observer", "bonus"), [("minor-outpost", 2), ('"major station"', 4)])
def test_an_observer_goes_by_its_full_name(swn, observer, bonus):
    c = swn("hull=free-merchant", "ship add Foe shuttle")
    assert f"→ {2 + bonus} " in c.do(f"lock Foe observer={observer} dice=1,1,6,6")


def test_a_number_of_hp_means_the_hull_alone(swn):
    c = swn("free-merchant", "earn 9000", "damage 5", "disable drive", "repair hp=2")
    assert c.get("money", "repair_days") == "7000 2"


def test_a_crisis_goes_by_its_face_on_the_die(swn):
    assert (
        swn("free-merchant", "crisis add 4", "crisis add 1")["crises"] == "engine-lock,armor-loss"
    )


def test_a_hull_has_a_class(swn):
    assert swn("bulk-freighter")["class"] == "cruiser"


def test_pursuing_outside_a_fight_points_to_the_chase(swn):
    assert "chase" in swn("free-merchant", "ship add Foe shuttle").refuses("pursue Foe")


def test_someone_who_has_acted_is_told_so_and_can_be_overruled(swn):
    c = swn("free-merchant", *CREW, "ship add Foe shuttle", "fight start Alibi Foe dice=8,1")
    c.do("do your duty Kite")
    assert "Kite has already acted" in c.refuses("do your duty Kite")
    c.do("do your duty Kite anyway=yes")
    assert c["cp"] == "5"
    c.do("end turn")
    assert c["fight.acting"] == "Foe"


def test_a_volley_names_the_gun_that_has_no_gunner(swn):
    c = swn("free-merchant crew=2", *CREW, "ship add Foe corvette")
    assert "no gunner for its Sandthrower" in c.do("fire all dice=1")


def test_a_scan_is_counted_without_writing_down_what_was_scanned(swn):
    c = swn("free-merchant", 'scan "Dead Relay" secret=yes dice=6,6')
    assert "relay" not in str(Sheet.of(c.game.active).scans).lower()
    assert "needs 9" in c.do('scan "dead relay" dice=6,6')


def test_a_station_goes_by_the_name_of_whoever_holds_it(swn):
    c = swn("free-merchant", "crew add Kite pilot", "crew add Static station=Communications")
    assert [person.station for person in c.game.active.crew] == ["bridge", "comms"]


def test_a_bare_fight_is_against_a_ship_in_the_same_region(swn):
    c = swn("free-merchant", "ship add Near shuttle", "ship add Far shuttle region=Belt")
    assert "Alibi against Near" in c.do("fight start")


def test_a_game_that_only_borrows_the_drill_hears_nothing_of_watches(start):
    c = start("witd", "ship add Fee", "borrow swn travel hull=free-merchant drive=2")
    assert "watches" not in c.do("drill hexes=1 rutter=month")
