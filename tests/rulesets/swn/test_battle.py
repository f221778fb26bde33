import pytest

from shipboard.engine.forecast import Forecast
from shipboard.testing import check_ruleset
from shipboard_swn.sheet import Sheet

CREW = (
    "crew add Kite bridge pilot=2",
    "crew add Thumper gunnery shoot=1",
    "crew add Spanner engineering fix=2",
    "crew add Static comms program=2",
    "crew add Skipper captain lead=2",
)
HIT = "fire plasma-beam Alibi ship=Foe anyway=yes"


@pytest.fixture
def fight(swn):
    """Alibi, a free merchant, has the first turn against a patrol boat."""

    def fight(*setup, ship="free-merchant", foe="patrol-boat"):
        return swn(ship, f"ship add Foe {foe}", *setup, "fight start Alibi Foe dice=8,1")

    return fight


@pytest.fixture
def crewed(fight):
    c = fight(*CREW)
    c.do("set cp 9")
    return c


def crises(campaign):
    return [crisis.kind for crisis in Sheet.of(campaign.game.active).crises]


def test_initiative_adds_the_pilots_better_attribute_and_the_players_win_ties(swn):
    c = swn("free-merchant", "crew add Kite bridge dex=2", "ship add Foe corvette")
    c.do("fight start Foe Alibi dice=5,3")
    assert c["fight.acting"] == "Alibi"
    c.do("fight end", "fight start Foe Alibi dice=6,3")
    assert c.get("fight.acting", "Foe.cp") == "Foe 5"


@pytest.mark.parametrize(("people", "cp"), [(0, "4"), (1, "4"), (3, "2"), (5, "0")])
def test_each_department_without_its_own_head_yields_a_point(fight, people, cp):
    assert fight(*CREW[:people])["cp"] == cp


def test_a_solo_pilot_acts_in_one_department(fight):
    c = fight(CREW[0])
    c.do("fire multifocal-laser dice=1")
    assert "Nobody is left to act for bridge" in c.refuses("evade")
    c.do("fire multifocal-laser dice=1")
    assert "costs 2 CP" in c.refuses("fire multifocal-laser")


def test_a_head_takes_department_actions_or_one_general_action(crewed):
    crewed.do("do your duty Kite", "boost dice=6,6")
    assert crewed["cp"] == "8"
    assert "Nobody is left" in crewed.refuses("evade")
    assert "already acted" in crewed.refuses("do your duty Spanner")


def test_duty_must_be_a_different_deed_each_round(crewed):
    crewed.do("do your duty Kite checks the charts", "skip", "skip")
    assert "something other" in crewed.refuses("do your duty Kite checks the charts")


def test_unspent_points_are_lost_and_a_round_takes_a_quarter_of_an_hour(crewed):
    crewed.do("order end")
    assert "turn of Foe" in crewed.refuses("evade")
    crewed.do("skip")
    assert crewed.get("cp", "fight.round", "hours") == "0 2 0.25"


def test_evasion_and_ghosts_last_until_the_ships_next_turn(crewed):
    crewed.do("evade dice=2,2", "sensor ghost dice=4,3")
    assert "once a round" in crewed.refuses("evade")
    crewed.do("skip")
    assert crewed["ac"] == "18"
    crewed.do("skip")
    assert crewed["ac"] == "14"


def test_three_escapes_get_clear_and_pursuit_takes_one_back(crewed):
    crewed.do("escape dice=4,3,3,3", "escape dice=3,3,3,3")
    assert crewed["escape.Foe"] == "1"
    crewed.do("skip", "pursue ship=Foe dice=3,3,4,3")
    assert crewed["escape.Foe"] == "1"
    crewed.do("set Foe.cp 3", "pursue ship=Foe dice=4,3,4,3", "skip", "set cp 14", "boost dice=6,6")
    assert crewed.get("escape.Foe", "speed") == "0 5"
    crewed.do(*["escape dice=6,6,1,1"] * 3)
    assert crewed.get("fight.over", "fight.winner") == "true Alibi"


def test_escape_is_counted_for_each_pair_of_ships(crewed):
    crewed.do("set cp 20", *["escape dice=6,6,1,1"] * 2, "ship add Late corvette")
    crewed.do("fight join Late dice=1", "escape dice=6,6,1,1")
    assert crewed.get("escape.Foe", "escape.Late", "fight.over") == "3 1 false"
    assert "not a choice" in crewed.refuses("fire sandthrower Foe")


def test_a_station_cannot_maneuver_or_stop_an_escape(fight):
    c = fight(foe="hull=small-station")
    c.do("escape", "skip")
    assert c["escape.Foe"] == "1"
    assert "cannot maneuver" in c.refuses("evade ship=Foe")


def test_comms_can_crash_a_ship_or_defeat_its_ecm(crewed):
    crewed.do("crash systems dice=3,3,3,3", "defeat ecm dice=3,3,3,3")
    assert "+ ECM 4" in crewed.do("fire sandthrower dice=1")
    crewed.do("skip")
    assert crewed["Foe.cp"] == "3"


def test_damage_control_gets_harder_each_try(crewed):
    crewed.do("set hp 5", "damage control dice=3,2", "damage control dice=3,2")
    assert crewed["hp"] == "11"


def test_fix_zero_restores_nothing_and_says_so(fight):
    assert "Fix-0" in fight("set hp 5").do("damage control skill=0 dice=6,6")


def test_emergency_repairs_restore_a_system_or_a_rating_but_nothing_destroyed(crewed):
    crewed.do("disable drive", "disable sandthrower", *["disable multifocal-laser"] * 2)
    crewed.do("emergency repairs drive dice=3,3", "emergency repairs sandthrower dice=3,3")
    assert crewed.get("drive", "weapons.sandthrower") == "1 working"
    assert "no disabled system" in crewed.refuses("emergency repairs")


def test_the_captain_can_spend_lives_or_support_a_department(fight):
    c = fight(*CREW)
    c.do("into the fire", "support gunnery", "target systems")
    assert (c["cp"], crises(c)) == ("3", ["crew-lost"])
    assert "aimed 4" in c.do("fire sandthrower dice=1")
    assert c["cp"] == "1"


def test_aiming_with_a_shot_costs_a_point_more(fight):
    c = fight()
    c.do("fire sandthrower aim=drive dice=1")
    assert c["cp"] == "1"


@pytest.mark.parametrize(("dice", "cp"), [("4,3", "3"), ("3,3", "-1")])
def test_above_and_beyond_risks_a_point(fight, dice, cp):
    c = fight(*CREW)
    c.do(f"above and beyond Kite dice={dice}")
    assert c["cp"] == cp


def test_a_budget_crew_raises_no_points(fight):
    assert "fixed budget" in fight().refuses("do your duty")


def test_each_gun_needs_a_gunner_or_an_auto_targeter(fight):
    c = fight("set crew 1")
    assert c.do("fire all").count("with its") == 1
    c = fight("set crew 1", "fit auto-targeting-system anyway=yes")
    assert "auto-targeting 2" in c.do("fire all dice=1,1")


def test_a_cloud_answers_every_fighter_that_attacked(swn):
    c = swn("fleet-cruiser", *(f"ship add {name} strike-fighter" for name in "ABC"))
    c.do("fight start Alibi A B C dice=1,8,7,6", "fire ship=A dice=1", "skip")
    c.do("fire ship=B dice=1", "skip", "skip")
    said = c.do("fire smart-cloud dice=1,1")
    assert "misses A" in said and "misses B" in said and "misses C" not in said


def test_a_foxer_drone_adds_two_to_ac(fight):
    c = fight("fit foxer-drones", ship="hull=fleet-cruiser")
    c.do("foxer")
    assert c.get("ac", "ammo.foxer-drones") == "16 4"


def test_an_expert_rerolls_and_a_warrior_hits_once_a_fight(crewed):
    crewed.do("set crew.Spanner.expert yes", "set crew.Thumper.warrior yes")
    assert "Speed 5" in crewed.do("boost reroll=yes dice=1,1,6,6")
    assert "fails" in crewed.do("boost reroll=yes dice=1,1")
    assert "hits" in crewed.do("fire sandthrower warrior=yes dice=1")
    assert "misses" in crewed.do("fire sandthrower warrior=yes dice=1")


def test_a_star_captain_brings_points_a_cushion_and_one_rally(fight):
    c = fight(*CREW, "set crew.Skipper.star_captain 2")
    c.do("damage 5", "crisis add engine-lock", "crisis add armor-loss", "rally engine-lock")
    assert (c.get("cp", "hp"), crises(c)) == ("2 19", ["armor-loss"])
    assert "once a fight" in c.refuses("rally")


def test_a_hit_is_traded_once_a_round_besides_the_captain_and_burst_ecm(crewed):
    crewed.do("fit burst-ecm-generator anyway=yes", f"{HIT} cancel=yes dice=20,6,6,6,1")
    crewed.do(f"{HIT} cancel=captain dice=20,6,6,6,4", f"{HIT} cancel=ecm dice=20,6,6,6", "skip")
    assert (crewed["hp"], crises(crewed)) == ("20", ["armor-loss", "engine-lock"])
    assert "already traded" in crewed.refuses("fire ship=Foe cancel=yes dice=20,6,6,6")


def test_an_npc_crew_accepts_one_crisis_a_fight(fight):
    c = fight()
    c.do("fire multifocal-laser cancel=yes dice=20,4,1", "skip", "skip")
    assert "one crisis" in c.refuses("fire multifocal-laser cancel=yes dice=20,4")


def test_continuing_crises_stack_and_all_end_with_the_fight(fight):
    c = fight(ship="corvette")
    kinds = "armor-loss", "armor-loss", "haywire", "haywire", "engine-lock", "target-decal"
    c.do(*(f"crisis add {kind}" for kind in kinds), "skip", "skip", "add cp 4")
    assert c.get("armor", "cp") == "2 5"
    assert "Engine Lock" in c.refuses("evade")
    assert "cannot lock on" in c.refuses("fire sandthrower")
    c.do("fight end")
    assert (c["armor"], crises(c)) == ("10", [])


@pytest.mark.parametrize(
    ("kind", "dice", "field", "before", "after"),
    [
        ("fuel-bleed", "", "fuel", "2", "0"),
        ("hull-breach", "3,4", "hp", "40", "33"),
        ("cargo-loss", "3", "cargo.Ore", "10", "7"),
        ("crew-lost", "", "crew", "30", "28"),
    ],
)
def test_an_acute_crisis_strikes_at_the_end_of_the_next_round(
    fight, kind, dice, field, before, after
):
    c = fight("cargo add Ore 10 anyway=yes", ship="corvette")
    c.do(f"crisis add {kind}", "skip", "skip", "skip")
    assert c[field] == before
    c.do(f"skip dice={dice}")
    assert (c[field], crises(c)) == (after, [])


def test_a_medbay_halves_the_dead_and_the_injured_return_in_a_week(swn):
    c = swn("corvette", "fit extended-medbay anyway=yes", "crisis add crew-lost", "wait 1h")
    assert c.get("crew", "injured") == "29 3"
    c.do("wait 1w")
    assert c["injured"] == "0"


def test_crew_lost_rounds_up_and_falls_on_a_pc_when_no_hands_remain(swn):
    c = swn("free-merchant crew=2", CREW[0], "crisis add crew-lost", "wait 1h")
    assert c["injured"] == "1"
    assert "mortally wounded" in c.do("crisis add crew-lost", "wait 1h dice=1")


def test_ending_system_damage_restores_the_system(crewed):
    crewed.do("crisis add system-damage dice=2")
    assert crewed["weapons.sandthrower"] == "disabled"
    crewed.do("crisis fix who=Kite use=aid dice=4,4", "crisis fix who=Spanner dice=4,3")
    assert (crewed["weapons.sandthrower"], crises(crewed)) == ("working", [])


def test_a_vip_saves_or_is_stabilized_or_dies_at_the_end_of_the_turn(fight):
    c = fight(CREW[0])
    assert "half their HP" in c.do("crisis add vip dice=15")
    assert "stabilize" in c.do("crisis add vip dice=14,5,4")
    c.do("crisis add vip dice=14,4,4", "skip")
    assert c["crew.Kite.dead"] == "true"


def test_an_enemy_spends_its_budget_in_one_step(fight):
    c = fight()
    said = c.do("skip", "step dice=1,1")
    assert said.count("Foe misses") == 2
    assert c.get("fight.round", "fight.acting") == "2 Alibi"


def test_an_unarmed_enemy_runs(fight):
    c = fight(foe="shuttle")
    c.do("skip", "step dice=6,6,1,1")
    assert c["Foe.escape.Alibi"] == "1"


def test_the_crews_suggested_turn_raises_points_and_then_fires(fight):
    said = fight(*CREW).do("step", "step", "step")
    assert "Support Department" in said and said.count("Do Your Duty") == 3 and "with its" in said


def test_the_gm_can_overrule_a_step(fight):
    c = fight()
    c.do("step order=evasive-maneuvers dice=1,1", "overrule pass")
    assert c["ac"] == "15"


def test_a_rushed_drill_out_of_a_fight_takes_one_round(fight):
    c = fight()
    drill = "drill hexes=1 rutter=month rush=yes"
    assert "again in round 2" in c.do(drill)
    assert "until round 2" in c.refuses(drill)
    c.do("skip", "skip", f"{drill} dice=6,6")
    assert c.get("fight.over", "fuel", "hours") == "true 1 144.25"


def test_ships_that_can_neither_hurt_nor_leave_stop_fighting(fight):
    c = fight(ship="hull=small-station", foe="hull=large-station")
    c.do("round")
    assert c.get("fight.over", "fight.winner") == "true none"


@pytest.mark.parametrize(
    ("foe", "people"),
    [("strike-fighter", 0), ("shuttle", 5), ("heavy-frigate", 5), ("fleet-cruiser", 2)],
)
def test_tactics_play_every_fight_to_an_end_under_every_goal(fight, foe, people):
    forecast = Forecast(fight(*CREW[:people], foe=foe).game, runs=3, seed=1)
    forecast.compare_goals()
    for _ in forecast.steps():
        pass
    assert "escape" in forecast.goals
    assert not any(tally.stalemates for tally in (forecast.tally, *forecast.goals.values()))


def test_random_play_in_a_fight_breaks_nothing():
    setup = [
        "ship add Alibi corvette",
        *CREW,
        "ship add Foe heavy-frigate",
        "fight start Alibi Foe",
    ]
    assert check_ruleset("swn", seed=1, actions=80, setup=setup)["step"]
