import pytest


@pytest.fixture
def near(kestrel):
    def near(distance, ours="", theirs="class=corvette quality=2 upgrades=railgun,brig"):
        return kestrel(ours, f"ship add Raider {theirs}", f"contact add Raider {distance}")

    return near


@pytest.mark.parametrize(
    ("distance", "band"),
    [
        ("0.9ls", "full"),
        ("1ls", "high"),
        ("5 light seconds", "high"),
        ("6ls", "partial"),
        ("1lm", "partial"),
        ("2lm", "minimal"),
        ("1lh", "minimal"),
        ("2lh", "blip"),
        ("point-blank", "point-blank"),
    ],
)
def test_a_distance_finds_its_band(near, distance, band):
    assert near(distance)["contacts.Raider"] == band


@pytest.mark.parametrize(
    ("band", "shown", "unseen"),
    [
        ("blip", "Something is there", "object"),
        ("minimal", "drive burning", "corvette"),
        ("partial", "corvette", "Railgun"),
        ("high", "fair quality, Railgun", "Brig"),
        ("full", "quality 2, Railgun, Brig", "fair"),
    ],
)
def test_each_band_shows_more_than_the_last(near, band, shown, unseen):
    said = near(band).do("scan Raider")
    assert shown in said and unseen not in said


def test_from_afar_a_coasting_ship_is_a_rock_and_a_fighter_nothing(near):
    assert "rock or wreck" in near("minimal", theirs="coasting=true").do("scan Raider")
    assert "object" not in near("minimal", theirs="class=fighter").do("scan Raider")


def test_hidden_compartments_do_not_show_on_a_scan(near):
    assert "Hidden" not in near("full", theirs="upgrades=hidden-compartments").do("scan Raider")


def test_a_scan_at_partial_or_better_is_noticed(near):
    assert "It knows" in near("partial").do("scan Raider")
    assert "It knows" not in near("minimal").do("scan Raider")


@pytest.mark.parametrize(
    ("band", "detail"), [("full", "high"), ("partial", "minimal"), ("minimal", "minimal")]
)
def test_passive_sensors_go_unnoticed_for_one_band_less(near, band, detail):
    said = near(band).do("sensors passive", "scan Raider")
    assert f"in {detail} detail" in said and "It knows" not in said


def test_high_energy_scanners_see_inside_at_combat_range_and_are_always_felt(near):
    game = near("full", "upgrades=high-energy-scanners passive=true")
    assert "insides" not in game.do("scan Raider deep=yes")
    said = game.do("contact close Raider", "scan Raider deep=yes")
    assert "insides" in said and "It knows" in said


def test_jamming_stops_detailed_scans_at_combat_range_only(near):
    game = near("full", "upgrades=high-energy-scanners", "upgrades=jamming")
    assert "in full detail" in game.do("jam ship=Raider", "scan Raider")
    said = game.do("contact move Raider missile", "scan Raider deep=yes")
    assert "in partial detail" in said and "insides" not in said


def test_each_use_of_stealth_adds_upkeep_and_the_drive_ends_it(kestrel):
    game = kestrel("upgrades=stealth", "stealth", "stealth off", "stealth")
    assert game.get("upkeep", "stealth", "coasting") == "2 true true"
    game.do("travel local")
    assert game.get("stealth", "coasting") == "false false"
    kestrel().refuses("stealth")


def test_only_a_rooted_transponder_can_lie(kestrel):
    game = kestrel("", "transponder off")
    assert game["transponder"] == "off"
    game.refuses("transponder false Mercy")
    game.do("upgrade add rooted", "transponder false Mercy", "transponder false Late Mail")
    assert game.get("transponder", "false_name") == "false Late Mail"


def test_contacts_move_by_steps_and_drop_off_the_scope(near):
    game = near("high")
    game.do("contact close Raider 3")
    assert game["contacts.Raider"] == "railgun"
    game.refuses("contact add raider")
    game.refuses("contact add Kestrel")
    game.do("contact remove Raider")
    assert "no contacts" in game.refuses("scan")


def test_a_broken_stealth_system_hides_nothing_on_the_scope(kestrel):
    c = kestrel("upgrades=stealth-system", "stealth")
    assert "stealth" in c.panel("Sensor range").note.text
    c.do("crisis add upgrade major")
    assert "stealth" not in c.panel("Sensor range").note.text
