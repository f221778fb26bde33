"""Engineering, goals, surrender, and fights among more than two ships."""

import pytest

NEXT_ROUND = ("skip",) * 6


def test_engineering_needs_fourteen_and_boosts_the_helm_by_default(duel):
    c = duel(hawk="skill=2", wren="skill=2", step=5)
    c.do("step dice=12,11")
    assert c.get("Hawk.boost", "Wren.boost", "fight.round") == "helm none 2"


def test_several_engineers_roll_once_with_advantage_whatever_the_damage(duel):
    crew = "crew add One engineering", "crew add Two engineering engineering=4"
    c = duel(*crew, "set damage.gate_core destroyed", step=5)
    c.do("step dice=2,10,1")
    assert c["boost"] == "helm"


def test_the_default_rigs_the_part_that_serves_the_goal(duel):
    c = duel("set damage.gate_core damaged", "set damage.thrusters damaged", step=5)
    c.do("goal board", "step dice=20,1")
    assert c["rigged"] == "thrusters"
    c.do("undo", "goal escape", "step dice=20,1")
    assert c["rigged"] == "gate_core"


def test_a_rig_needs_damage_short_of_destruction_and_a_boost_needs_none(duel):
    c = duel("set damage.guns damaged", "set damage.thrusters destroyed", step=5)
    for job in ("rig=ordnance", "rig=thrusters", "boost=guns", "boost=helm"):
        assert "not a choice" in c.refuses(f"step dice=20,1 {job}")


def test_a_breach_can_be_rigged_unless_a_house_rule_says_not(duel):
    c = duel("set damage.guns breached", step=5)
    c.do("step dice=20,1 rig=guns", "undo", "rule rig_breached no")
    assert "not a choice" in c.refuses("step dice=20,1 rig=guns")


def test_each_ship_gets_the_answer_that_fits_it_or_names_it(duel):
    c = duel("set Wren.damage.guns damaged", step=5)
    c.do("step dice=20,20 rig=guns boost=ordnance")
    assert c.get("Hawk.boost", "Wren.rigged", "Wren.boost") == "ordnance guns none"
    c.do("undo", "set damage.guns damaged", "step dice=20,20 rig=guns Wren.boost=helm")
    assert c.get("Hawk.rigged", "Wren.rigged", "Wren.boost") == "guns none helm"


def test_a_rigged_component_works_normally_for_the_next_round_only(duel):
    c = duel("set damage.guns damaged", step=5)
    assert "(2d6 + Guns 2)" in c.do("step dice=20,1 rig=guns", "skip", "step dice=1,1,2,2")
    assert "worst 2" in c.do(*["skip"] * 5, "step dice=1,1,1,2,2")


def test_a_rigged_component_that_is_hit_worsens_from_its_true_state_and_loses_the_rig(duel):
    c = duel("set Wren.damage.guns damaged", step=5)
    c.do("step dice=1,20 rig=guns", "skip", "step dice=5,4,1,1 pick=guns")
    assert c.get("Wren.damage.guns", "Wren.rigged") == "breached none"


def test_a_boost_to_computers_serves_defence_unless_it_is_for_initiative(duel):
    c = duel(step=5)
    assert "best 2" not in c.do("step dice=20,1 boost=computers", "step dice=6,6,1,1")
    assert "best 2" in c.do("skip", "skip", "skip", "step dice=1,1,1,6,6")
    c = duel(step=5)
    assert "best 2" in c.do("step dice=20,1 boost=initiative", "step dice=1,6,6,1,1")
    assert c["boost"] == "none"


def test_an_unused_boost_lapses(duel):
    c = duel(step=5)
    c.do("step dice=20,1", *NEXT_ROUND)
    assert c["boost"] == "none"


@pytest.mark.parametrize(
    ("goal", "lead", "wrecked", "winner"),
    [
        ("escape", 3, "", "Hawk"),
        ("escape", 2, "", "none"),
        ("board", 3, "thrusters guns", "Hawk"),
        ("board", 2, "thrusters guns", "none"),
        ("board", 9, "thrusters ordnance", "none"),
        ("scuttle", 4, "gate_core thrusters hold", "Hawk"),
        ("scuttle", 3, "gate_core thrusters hold", "none"),
        ("scuttle", 9, "gate_core thrusters", "none"),
        ("scuttle", 9, "gate_core guns hold", "none"),
        ("custom Outrun them", 3, "", "Hawk"),
    ],
)
def test_a_goal_is_met_by_its_lead_and_its_damage(duel, goal, lead, wrecked, winner):
    c = duel(step=5)
    c.do(*(f"set Wren.damage.{part} destroyed" for part in wrecked.split()))
    c.do(f"set position {4 + lead}", f"goal {goal}", "step dice=1,1")
    assert c["fight.winner"] == winner


def test_goals_are_tested_only_as_the_round_ends_and_may_change_until_then(duel):
    c = duel()
    c.do("set position 20", "goal board", *["skip"] * 4)
    assert c["fight.over"] == "false"
    c.do("goal escape", "step dice=1,1")
    assert c.get("fight.winner", "position") == "Hawk 20"
    c.do("undo")
    assert c.get("fight.over", "fight.round") == "false 1"


def test_a_ship_with_no_goal_fights_on_unless_it_takes_one(duel):
    c = duel(step=5)
    c.do("set position 20", "step dice=1,1")
    assert c["fight.over"] == "false"
    c.do("undo", "step dice=1,1 goal=escape")
    assert c["fight.winner"] == "Hawk"


def test_a_rigged_core_can_jump_at_the_end_of_the_next_round(duel):
    c = duel("set damage.gate_core damaged", "goal escape", step=5)
    c.do("set position 20", "step dice=20,1 rig=gate_core")
    assert c["fight.over"] == "false"
    c.do(*NEXT_ROUND)
    assert c.get("fight.winner", "rigged", "damage.gate_core") == "Hawk none damaged"


def test_an_absent_component_meets_a_named_requirement_but_not_the_extra_one(duel):
    c = duel("set Wren.damage.thrusters destroyed", wren="guns=0 gate_core=0", step=5)
    c.do("set position 20", "goal scuttle", "step dice=1,1")
    assert c["fight.over"] == "false"
    c.do("undo", "goal board", "step dice=1,1")
    assert c["fight.winner"] == "Hawk"


def test_escaping_without_a_core_or_near_a_planet_draws_a_warning(duel):
    assert "no gate core" in duel(hawk="gate_core=0").do("goal escape")
    assert "near a planet" in duel(hawk="near_planet=yes").do("goal escape")


def test_surrender_hands_the_enemy_its_goal_unless_refused(duel):
    c = duel("goal board ship=Wren")
    c.do("surrender refused=yes", "surrender accept=no")
    assert c["fight.over"] == "false"
    assert "Wren has its goal: Board" in c.do("surrender")
    assert c["fight.winner"] == "Wren"


def test_a_stalemate_is_offered_when_nobody_can_attack(start):
    c = start("dmd", "ship add A trade-cog", "ship add B trade-cog", "fight start A B")
    assert "fight end" in c.do("round")
    c.do("round stalemate=yes")
    assert c.get("fight.over", "fight.winner") == "true none"


def test_a_capital_ship_is_scenery(start):
    c = start("dmd", "ship add A trade-cog", "ship add Leviathan capital=yes")
    assert "cannot be beaten" in c.refuses("fight start A Leviathan")


def test_moving_stations_mid_round_only_warns(duel):
    c = duel("crew add Pilot helm")
    assert "between rounds" in c.do("crew station Pilot guns")
    assert c["crew.Pilot.station"] == "guns"


@pytest.fixture
def melee(start):
    ships = (f"ship add {name} pirate-raider armor=0" for name in ("Hawk", "Wren", "Kite"))
    return start("dmd", *ships, "fight start Hawk Wren Kite", "step dice=6,6,1,1,3,3")


def due(campaign):
    rail = campaign.game.rulebook.combat.rail(campaign.game)
    return next(step.label for step in rail if step.current)


def test_every_ship_rolls_initiative_and_each_weapon_picks_its_own_target(melee):
    melee.do("step dice=6,2,1,1 target=Kite", "step dice=6,1,1,1 target=Wren")
    assert melee.get("Kite.damage.hold", "Wren.damage.quarters") == "damaged damaged"
    assert due(melee) == "Kite guns"
    assert melee.get("targets.guns", "targets.ordnance") == "Kite Wren"


def test_an_escape_must_lead_every_enemy(melee):
    melee.do("goal escape", "set position 8", "set Kite.position 6", *["skip"] * 7)
    assert melee["fight.over"] == "false"
    melee.do("set position 9", *["skip"] * 8)
    assert melee["fight.winner"] == "Hawk"


def test_boarding_one_enemy_leaves_the_other_fighting(melee):
    melee.do("set Kite.damage.guns destroyed", "set Kite.damage.thrusters destroyed")
    melee.do("set position 8", "set fight.step 7", "goal board target=Wren", "skip")
    assert len(melee.game.fighters) == 3
    melee.do("set fight.step 7", "goal board", "skip")
    assert [ship.name for ship in melee.game.fighters] == ["Hawk", "Wren"]


def test_an_ally_that_escapes_leaves_the_rest_fighting(melee):
    melee.do("goal escape ship=Kite", "set Kite.position 9", *["skip"] * 7)
    assert [ship.name for ship in melee.game.fighters] == ["Hawk", "Wren"]
    assert melee["fight.over"] == "false"


@pytest.mark.parametrize(
    ("skips", "leaver", "then"),
    [(3, "Kite", "Wren guns"), (3, "Wren", "Kite ordnance"), (5, "Kite", "Wren ordnance")],
)
@pytest.mark.parametrize("verb", ["fight leave", "ship remove"])
def test_a_ship_that_leaves_costs_nobody_a_turn(melee, verb, skips, leaver, then):
    melee.do(*["skip"] * skips, f"{verb} {leaver}")
    assert due(melee) == then


def test_a_latecomer_opens_at_its_own_position_and_attacks_last(melee):
    melee.do("ship add Crow blockade-runner", "fight join Crow 1", *["skip"] * 6)
    assert (due(melee), melee["Crow.position"]) == ("Crow guns", "6")


def test_another_game_can_borrow_the_fight_with_its_hull_and_repair(start):
    c = start("witd", "ship add Hawk", "ship add Wren", "earn 9")
    c.do("borrow dmd combat preset=pirate-raider", "fight start Hawk Wren", "step dice=1,1,6,6")
    c.do("step dice=6,2,1,1", "fight end")
    assert c["dmd.damage.hold"] == "damaged"
    c.do("repair price=2")
    assert c.get("dmd.damage.hold", "money") == "intact 7"


def test_an_engineer_left_to_itself_boosts_no_empty_station(duel):
    c = duel("crew add One engineering", "crew add Two guns", "goal board", step=5)
    pending = c.session.begin("step dice=20,1", prompting=True)
    pending.hurrying = pending.autopilot = True
    c.session.advance(pending)
    assert c["boost"] == "guns"
