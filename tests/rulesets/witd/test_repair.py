import pytest


@pytest.mark.parametrize(("kind", "size"), [("fighter", 4), ("scout", 6), ("corvette", 8)])
def test_the_class_sets_the_size_of_the_clock(kestrel, kind, size):
    game = kestrel(f"class={kind} impaired=true", f"repair work {size - 1}")
    assert game.get("repair.size", "impaired") == f"{size} true"
    game.do("repair work 1")
    assert game.get("repair.ticks", "impaired") == "0 false"


@pytest.mark.parametrize(
    ("fix", "after"),
    [
        ("upgrades", "true true working"),
        ("impaired", "false true disabled"),
        ("disabled", "true false disabled"),
    ],
)
def test_a_full_clock_ends_every_crisis_and_makes_one_repair(kestrel, fix, after):
    game = kestrel("impaired=true disabled=true upgrades=brig", "crisis add upgrade major")
    game.do("set crises.hull catastrophic", f"repair work 6 fix={fix}")
    assert game.get("impaired", "disabled", "upgrades.brig") == after
    assert game.get("crises.upgrade", "crises.hull") == "none none"


def test_a_malfunction_ends_with_its_crisis_and_needs_no_pick(kestrel):
    game = kestrel("impaired=true upgrades=brig", "crisis add upgrade", "repair work 6")
    assert game.get("impaired", "upgrades.brig") == "false working"


def test_a_house_rule_restores_upgrades_besides_the_pick(kestrel):
    game = kestrel("impaired=true upgrades=brig", "rule clock_restores_upgrades yes")
    game.do("crisis add upgrade major", "repair work 6 fix=impaired")
    assert game.get("impaired", "upgrades.brig") == "false working"


def test_clearing_impaired_under_disabled_brings_a_warning(kestrel):
    game = kestrel("impaired=true disabled=true")
    assert "still Disabled" in game.do("repair work 6 fix=impaired")


def test_a_pick_that_would_mend_nothing_is_refused(kestrel):
    kestrel("impaired=true").refuses("repair work 6 fix=disabled")


def test_the_clock_serves_for_crises_alone_but_not_for_a_sound_ship(kestrel):
    game = kestrel("", "crisis add hull major", "repair work 6")
    assert game["crises.hull"] == "none"
    assert "nothing to repair" in game.refuses("repair work 1")


@pytest.mark.parametrize(("quality", "each"), [(0, 0), (1, 1), (2, 1), (3, 2), (6, 3)])
def test_a_paid_tick_costs_half_of_quality_rounded_up(kestrel, quality, each):
    game = kestrel(f"quality={quality} impaired=true", "earn 10", "repair pay 2")
    assert game.get("money", "repair.ticks") == f"{10 - 2 * each} 2"


@pytest.mark.parametrize(("dice", "ticks"), [("3,1", 1), ("5,1", 2), ("6,1", 3), ("6,6", 5)])
def test_rolled_work_gives_one_two_three_or_five_ticks(kestrel, dice, ticks):
    game = kestrel("impaired=true", f"repair work roll pool=2 dice={dice}")
    assert game["repair.ticks"] == str(ticks)


def test_spare_ticks_carry_over_while_anything_is_broken(kestrel):
    game = kestrel("disabled=true", "repair work 8")
    assert game.get("disabled", "impaired", "repair.ticks") == "false true 2"
    game.do("repair work 9")
    assert game.get("impaired", "repair.ticks") == "false 0"


def test_wasted_ticks_are_not_charged_for(kestrel):
    assert kestrel("impaired=true", "earn 10", "repair pay 9")["money"] == "4"


def test_theseus_adds_one_free_tick_to_each_repair_paid_or_worked(kestrel):
    game = kestrel("impaired=true edge=ship-of-theseus class=corvette", "earn 9", "repair pay 2")
    game.do("repair work 1")
    assert game.get("repair.ticks", "money") == "5 7"
    game.do("repair pay 5")
    assert game.get("impaired", "money") == "false 5"


def test_new_damage_leaves_the_ticks_alone(kestrel):
    assert kestrel("impaired=true", "repair work 3", "damage 2")["repair.ticks"] == "3"


def test_a_patch_revives_an_upgrade_until_the_scene_ends(kestrel):
    game = kestrel("quality=2 upgrades=maintenance-drones", "crisis add upgrade major")
    game.do("repair patch maintenance-drones with wire")
    assert game.get("service_cost", "upgrades.maintenance-drones") == "1 disabled"
    assert "with wire" in repr(game.panel("Hull"))
    game.do("scene")
    assert game["service_cost"] == "2"


def test_a_patch_holds_a_crisis_off_for_one_trip(kestrel):
    game = kestrel("", "crisis add engines major", "repair patch engines", "travel local")
    assert game["crises.engines"] == "major"
    game.refuses("travel local")


def test_a_patch_suspends_a_box_and_leaves_it_marked(kestrel):
    game = kestrel("impaired=true disabled=true", "repair patch disabled")
    assert "risks a major crisis" in game.do("act")
    assert "risks" not in game.do("repair patch impaired", "act")
    assert game.get("impaired", "disabled") == "true true"


def test_a_patch_buys_a_scuttled_ship_time(kestrel):
    game = kestrel("", "damage 4 countdown=1h", "repair patch scuttled countdown=1d")
    assert game["hours_left"] == "24"


def test_a_wreck_is_past_the_clock_until_it_is_salvaged(kestrel):
    game = kestrel("impaired=true", "earn 9", "damage 4 countdown=1h")
    assert "projects or missions" in game.refuses("repair pay 1")
    game.refuses("repair work 6")
    game.do("salvage", "repair work 1")
    assert game.get("scuttled", "hours_left", "impaired", "repair.ticks") == "false none true 1"
    game.refuses("salvage")
