"""The Computer step, the two attacks, and the dice that each station rolls."""

import pytest


def steps(campaign):
    return [step.label for step in campaign.game.rulebook.combat.rail(campaign.game)]


def first(campaign):
    return steps(campaign)[1].split()[0]


@pytest.mark.parametrize(
    ("preset", "ratings", "price", "position"),
    [
        ("militia-gunship", "0 2 1 3 2 1 1 1", "70000", "4"),
        ("military-frigate", "1 4 4 1 3 4 3 4", "300000", "5"),
        ("trade-cog", "1 1 1 2 0 0 4 2", "85000", "3"),
        ("blockade-runner", "1 1 2 4 1 2 2 1", "200000", "6"),
        ("pirate-raider", "1 3 2 3 2 3 4 2", "250000", "5"),
    ],
)
def test_each_preset_has_its_printed_numbers(start, preset, ratings, price, position):
    c = start("dmd", f"ship add A {preset}", "ship add B trade-cog", "fight start A B")
    parts = ["gate_core", "armor", "electronics", "thrusters", "guns", "ordnance", "hold"]
    assert c.get(*parts, "quarters") == ratings
    assert c.get("price", "position", "shields") == f"{price} {position} false"


def test_damage_does_not_lower_the_opening_position_but_destruction_does(duel):
    c = duel("set Hawk.damage.thrusters breached", "set Wren.damage.thrusters destroyed")
    assert c.get("Hawk.position", "Wren.position") == "4 2"


@pytest.mark.parametrize(
    ("dice", "position", "winner", "why"),
    [
        ("3,3,4,3", 4, "Wren", "9 against 8"),
        ("4,3,5,2", 9, "Wren", "on Impact, 5 against 4"),
        ("4,3,3,4", 3, "Wren", "on Position, 4 against 3"),
        ("4,3,3,4", 4, "Hawk", "referee"),
        ("4,3,3,4 first=Wren", 4, "Wren", "referee"),
    ],
)
def test_initiative_goes_to_the_total_then_impact_then_position_then_the_referee(
    duel, dice, position, winner, why
):
    c = duel(step=0)
    said = c.do(f"set Hawk.position {position}", f"step dice={dice}")
    assert first(c) == winner
    assert why in said


def test_the_computer_roll_earns_no_position_and_is_made_every_round(duel):
    c = duel(step=0)
    c.do("step dice=6,6,1,1", *["skip"] * 5)
    assert c.get("Hawk.position", "fight.round") == "4 2"
    c.do("step dice=1,1,6,6")
    assert first(c) == "Wren"


def test_unmanned_computers_lose_the_initiative(duel):
    c = duel("crew add Pilot helm", wren="skill=-9", step=0)
    c.do("step dice=1,1")
    assert first(c) == "Wren"


def test_with_no_computers_on_either_side_position_decides(duel):
    c = duel(hawk="electronics=0", wren="electronics=0 thrusters=3", step=0)
    assert "on Position" in c.do("step")
    assert first(c) == "Wren"


@pytest.mark.parametrize(
    ("step", "dice", "position", "banked", "why"),
    [
        (1, "4,2,3,2", 4, "4 0", "8 against 7"),
        (1, "3,2,4,2", 4, "0 4", "dodges the guns: 8 against 7"),
        (1, "4,2,3,3", 0, "4 0", "on Impact, 4 against 3"),
        (1, "4,2,4,2", 5, "4 0", "on Position, 5 against 4"),
        (1, "4,2,4,2", 4, "0 4", "dead heat"),
        (2, "4,2,4,2", 3, "0 4", "stops the ordnance: a tie, won on Position, 4 against 3"),
        (2, "4,2,4,2", 4, "4 0", "dead heat"),
    ],
)
def test_a_contest_goes_to_total_impact_position_then_the_helm_or_the_ordnance(
    duel, step, dice, position, banked, why
):
    c = duel(step=step)
    assert why in c.do(f"set Hawk.position {position}", f"step dice={dice}")
    assert c.get("Hawk.banked", "Wren.banked") == banked


def test_banked_position_breaks_no_tie_and_arrives_once_as_the_round_ends(duel):
    c = duel()
    c.do("step dice=6,2,1,1", "step dice=1,1,5,1", "step dice=4,2,4,2")
    assert c.get("Hawk.position", "Hawk.banked", "Wren.banked") == "4 10 5"
    c.do("skip", "step dice=1,1")
    assert c.get("Hawk.position", "Wren.position", "Hawk.banked") == "14 9 0"


@pytest.mark.parametrize(
    ("step", "wren", "hold"),
    [
        (1, "armor=4", "damaged"),
        (1, "armor=5", "intact"),
        (2, "armor=6", "damaged"),
        (2, "armor=4 shields=yes", "damaged"),
        (2, "armor=5 shields=yes", "intact"),
    ],
)
def test_impact_must_beat_armor_which_stops_ordnance_only_if_shields(duel, step, wren, hold):
    c = duel(wren=wren, step=step)
    c.do("step dice=5,2,1,1")
    assert c.get("Wren.damage.hold", "Hawk.banked", "Wren.damage.armor") == f"{hold} 5 intact"


def test_armor_six_draws_a_warning(start):
    c = start("dmd")
    assert "no gun can harm" in c.do("ship add A armor=6")
    assert "nothing can harm" in c.do("ship add B armor=6 shields=yes")


def test_a_team_has_advantage_and_the_best_skill_and_the_kept_dice_give_the_location(duel):
    c = duel("crew add One guns gunnery=2", "crew add Two guns gunnery=4")
    assert "14, Impact 5" in c.do("step dice=1,5,3,6,6")
    c.do("undo", "step dice=1,5,3,1,1")
    assert c["Wren.damage.electronics"] == "damaged"


def test_two_at_the_helm_have_no_advantage(duel):
    c = duel("crew add One helm piloting=2", "crew add Two helm", step=3)
    assert "2d6 + Piloting 2 + Thrusters 2" in c.do("step dice=1,1,2,2")


@pytest.mark.parametrize("state", ["damaged", "breached"])
def test_a_damaged_component_keeps_the_worst_two(duel, state):
    c = duel(f"set damage.guns {state}")
    c.do("step dice=6,4,2,1,1")
    assert c.get("Hawk.banked", "Wren.damage.hold") == "4 damaged"


def test_any_advantage_cancels_damage_and_advantages_do_not_stack(duel):
    c = duel("crew add One guns", "crew add Two guns")
    c.do("set boost guns")
    assert "3d6 best 2" in c.do("step dice=1,1,1,6,6")
    c.do("undo", "set damage.guns damaged")
    assert "(2d6 + Guns 2, boosted but damaged)" in c.do("step dice=1,1,6,6")


def test_an_absent_destroyed_or_unmanned_weapon_is_passed_over_without_a_step(duel):
    c = duel("crew add Loader ordnance", "set Wren.damage.ordnance destroyed", wren="guns=0")
    assert steps(c) == ["Computer", "Hawk ordnance", "Engineering"]
    c.do("step dice=1,1,3,3", "step dice=1")
    assert c.get("fight.round", "Hawk.position", "Wren.position") == "2 4 7"


def test_damage_applies_within_the_round(duel):
    c = duel("set Wren.damage.guns breached")
    c.do("step dice=5,4,1,1 pick=guns")
    assert "Wren guns" not in steps(c)


def test_against_no_defence_the_attacker_rolls_only_for_impact_and_location(duel):
    c = duel("set Wren.damage.thrusters destroyed", hawk="skill=-9")
    c.do("step dice=2,1")
    assert c.get("Hawk.banked", "Wren.damage.quarters") == "2 damaged"


def test_a_house_rule_gives_no_defence_a_bare_roll(duel):
    c = duel("set Wren.damage.thrusters destroyed", "rule unmanned_defence yes", wren="skill=4")
    assert "6 against 5" in c.do("step dice=2,1,3,3")
    assert c["Wren.banked"] == "3"


def test_skipping_plays_nothing_but_the_round_still_ends(duel):
    c = duel()
    c.do("step dice=6,2,1,1", *["skip"] * 4)
    assert c.get("fight.round", "Hawk.position", "Wren.position") == "2 10 4"


def test_an_overruled_attack_keeps_its_dice(duel):
    c = duel(wren="armor=6")
    c.do("step dice=3,2,6,5", "overrule hit")
    assert c.get("Wren.damage.hold", "Hawk.banked", "Wren.banked") == "damaged 3 0"
    c.do("overrule armor")
    assert c.get("Wren.damage.hold", "Hawk.banked") == "intact 3"
    c.do("overrule defender")
    assert c.get("Hawk.banked", "Wren.banked") == "0 6"


def test_initiative_and_engineering_can_be_overruled(duel):
    c = duel(step=0)
    c.do("step dice=6,6,1,1", "overrule Wren")
    assert first(c) == "Wren"
    c.do("set fight.step 5", "step dice=20,1", "overrule Wren succeeds")
    assert c.get("Hawk.boost", "Wren.boost") == "helm helm"
    c.do("overrule failure")
    assert c.get("Hawk.boost", "Wren.boost") == "none none"
