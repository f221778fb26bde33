import pytest

from shipboard.engine.pending import Faces

KINDS = ("upgrade", "engines", "life_support", "sensors", "hull", "systems")


def crises(game):
    return {kind: game[f"crises.{kind}"] for kind in KINDS if game[f"crises.{kind}"] != "none"}


@pytest.mark.parametrize(
    ("dice", "found"),
    [
        ("3,3", {}),
        ("4,1,5", {"hull": "minor"}),
        ("5,5,5", {"hull": "minor"}),
        ("6,5,5", {"hull": "major"}),
        ("6,6,5,2", {"hull": "major", "engines": "major"}),
        ("6,6,5,5", {"hull": "catastrophic"}),
    ],
)
def test_a_crisis_check_rolls_upkeep_and_reads_the_highest_die(kestrel, dice, found):
    assert crises(kestrel("upkeep=2", f"crisis check dice={dice}")) == found


@pytest.mark.parametrize(("face", "kind"), list(enumerate(KINDS, 1)))
def test_one_more_die_gives_the_kind_of_crisis(kestrel, face, kind):
    game = kestrel("upkeep=1 upgrades=brig", f"crisis check dice=4,{face}")
    assert crises(game) == {kind: "minor"}


def test_with_no_upkeep_there_is_no_check(kestrel):
    game = kestrel()
    game.refuses("damage 2 dice=6,6")
    assert "risks no crisis" in game.do("damage 3")


def test_a_house_rule_checks_at_no_upkeep_on_the_lower_of_two(kestrel):
    game = kestrel("", "rule crisis_at_zero_upkeep yes", "crisis check dice=6,3")
    assert crises(game) == {}
    game.do("crisis check dice=6,6,2")
    assert crises(game) == {"engines": "major"}


@pytest.mark.parametrize(
    ("before", "rolled", "after"),
    [
        ("minor", 4, "major"),
        ("minor", 6, "major"),
        ("major", 4, "catastrophic"),
        ("major", 6, "catastrophic"),
        ("catastrophic", 4, "catastrophic"),
    ],
)
def test_a_repeat_is_one_step_worse_than_what_stood(kestrel, before, rolled, after):
    game = kestrel("upkeep=1", f"set crises.hull {before}", f"crisis check dice={rolled},5")
    assert crises(game) == {"hull": after}


def test_a_crisis_that_was_fixed_is_no_repeat(kestrel):
    game = kestrel("", "crisis add hull major", "crisis fix hull", "crisis add hull")
    assert crises(game) == {"hull": "minor"}


def test_the_failed_upgrade_is_picked_or_rolled(kestrel):
    game = kestrel("upkeep=1 upgrades=brig,point-defense", "crisis check dice=4,1 upgrade=point")
    assert game.get("upgrades.brig", "upgrades.point-defense-system") == "working faulty"
    game.do("crisis fix", "crisis check dice=4,1,1")
    assert game.get("upgrades.brig", "upgrades.point-defense-system") == "faulty working"


def test_a_repeat_falls_on_the_same_upgrade(kestrel):
    game = kestrel("upkeep=1 upgrades=brig,armor", "crisis add upgrade upgrade=armor")
    game.do("crisis check dice=4,1")
    assert game.get("upgrades.brig", "upgrades.armor") == "working disabled"


def test_with_no_upgrade_to_fail_the_table_is_rolled_again(kestrel):
    assert crises(kestrel("upkeep=1", "crisis check dice=4,1,1,6")) == {"systems": "minor"}


def test_an_upgrade_crisis_set_by_hand_still_worsens(kestrel):
    game = kestrel("upkeep=1", "set crises.upgrade minor", "crisis check dice=4,1")
    assert crises(game) == {"upgrade": "major"}


def test_a_disabled_upgrade_waits_for_the_repair_clock(kestrel):
    game = kestrel("upgrades=brig", "crisis add upgrade major")
    assert "repair clock" in game.refuses("crisis fix")
    game.do("crisis fix anyway=yes")
    assert game.get("crises.upgrade", "upgrades.brig") == "none working"


def test_engine_trouble_slows_the_ship_and_engine_failure_stops_it(kestrel):
    game = kestrel("quality=3", "crisis add engines", "travel local")
    assert game.get("manoeuvre_quality", "effective_quality") == "2 3"
    game.do("crisis add engines")
    assert game["manoeuvre_quality"] == "0"
    assert "no engines" in game.refuses("travel local")


def test_stale_air_brings_pounding_head_until_service(kestrel):
    game = kestrel("", "crew add Pilot", "crisis add life_support", "travel local", "travel local")
    assert game["crew.Pilot.conditions"] == "Pounding Head"
    assert "service" in game.refuses("crisis fix")


def test_failed_life_support_warns_a_ship_that_sets_out(kestrel):
    game = kestrel("", "crisis add life_support major")
    assert "backup air" in game.do("travel interplanetary")
    assert crises(game) and game.do("crisis fix") and not crises(game)


def test_degraded_comms_dull_the_sensors_and_dark_ones_cannot_scan(kestrel):
    game = kestrel("quality=3", "contact add Rock high", "crisis add sensors", "scan Rock")
    assert game.get("sensor_quality", "effective_quality") == "2 3"
    game.do("crisis add sensors")
    assert "dark" in game.refuses("scan Rock")


def test_all_systems_red_costs_quality_navigation_and_jamming(kestrel):
    game = kestrel("quality=3 upgrades=jamming", "crisis add systems")
    assert game["effective_quality"] == "3"
    game.do("crisis add systems")
    assert game["effective_quality"] == "2"
    assert "navigate" in game.refuses("travel interplanetary")
    assert "electronic warfare" in game.refuses("jam")


def test_a_catastrophe_stands_as_a_banner_until_it_is_eased(kestrel):
    game = kestrel("", "crisis add hull major", "crisis add hull", "wait 3d")
    assert "CATASTROPHE" in repr(game.panel("Hull"))
    game.do("crisis fix hull")
    assert crises(game) == {"hull": "major"}
    game.refuses("crisis fix hull destroyed")


@pytest.mark.parametrize("fate", ["inoperable", "destroyed"])
def test_the_gm_may_rule_that_a_catastrophe_wrecks_the_ship(kestrel, fate):
    game = kestrel("", "set crises.hull catastrophic", f"crisis fix hull {fate}")
    assert game["fate"] == fate
    assert "wreck" in game.refuses("travel local")


@pytest.mark.parametrize("result", ["partly", "locally", "parts", "cannibalise", "days"])
def test_a_poor_fix_leaves_the_crisis_standing(kestrel, result):
    game = kestrel("", "crisis add engines", f"crisis fix engines {result}")
    assert crises(game) == {"engines": "minor"}


def test_a_bonus_cannot_push_a_die_off_the_end_of_its_table(kestrel):
    game = kestrel("upgrades=brig,armor")
    pending = game.session.begin("crisis add upgrade minor random", prompting=True)
    slot = game.session.advance(pending).waiting.slot
    pending.nudges[slot], pending.faces[slot] = 1, Faces([2], typed=True)
    game.session.advance(pending)
    assert game["upgrades.armor"] == "faulty"


def test_the_hull_panel_names_the_upgrade_that_is_out(kestrel):
    assert "! Brig out" in repr(kestrel("upgrades=brig", "crisis add upgrade").panel("Hull"))


def test_several_penalties_are_worded_to_fit_the_masthead(kestrel):
    game = kestrel("quality=3", "crisis add engines")
    summary = game.game.rulebook.main.summary
    assert summary(game.game, game.game.active) == "scout · quality 3 (2 to manoeuvre)"
    game.do("crisis add systems major", "crisis add sensors")
    assert summary(game.game, game.game.active) == "scout · quality 3 (now 2, move 1, scan 1)"


def test_the_crisis_table_is_read_in_plain_words(kestrel):
    assert "[3] → life support" in kestrel().do("damage 1 dice=4,3")
