"""Where a hit lands, Position spent to move it, and what it does to the crew."""

import pytest

HIT_ON = {die: f"step dice=6,{die},1,1" for die in range(1, 7)}


def harmed(campaign, ship="Wren"):
    parts = ["gate_core", "electronics", "thrusters", "guns", "ordnance", "quarters", "hold"]
    return [part for part in parts if campaign[f"{ship}.damage.{part}"] != "intact"]


@pytest.mark.parametrize(
    ("die", "pick", "part"),
    [
        (1, "guns", "quarters"),
        (2, "guns", "hold"),
        (3, "guns", "electronics"),
        (4, "guns", "guns"),
        (4, "thrusters", "thrusters"),
        (5, "core", "gate_core"),
        (6, "hold", "hold"),
    ],
)
def test_the_low_die_gives_the_location(duel, die, pick, part):
    c = duel()
    c.do(f"{HIT_ON[die]} pick={pick}")
    assert harmed(c) == [part]


def test_a_pick_must_be_on_the_face_and_never_the_armor(duel):
    c = duel()
    assert "not a choice" in c.refuses(f"{HIT_ON[4]} pick=hold")
    assert "not a choice" in c.refuses(f"{HIT_ON[6]} pick=armor")


def test_three_hits_destroy_a_component_and_a_fourth_does_nothing(duel):
    c, states = duel(), []
    for _ in range(4):
        said = c.do("set fight.step 1", HIT_ON[2])
        states.append(c["Wren.damage.hold"])
    assert states == ["damaged", "breached", "destroyed", "destroyed"]
    assert "nothing to harm" in said


def test_a_hit_on_an_absent_component_takes_the_other_option(duel):
    c = duel(wren="guns=0")
    c.do(f"{HIT_ON[4]} pick=guns")
    assert harmed(c) == ["thrusters"]


def test_the_attacker_shifts_then_the_defender_and_neither_changes_the_impact(duel):
    c = duel(wren="armor=5")
    c.do(f"{HIT_ON[2]} spend=+3 counter=-2")
    assert harmed(c) == ["electronics"]
    assert c.get("Hawk.position", "Wren.position", "Hawk.banked") == "1 2 6"


def test_a_shift_keeps_the_die_on_the_table_and_cannot_spend_what_is_banked(duel):
    c = duel()
    assert "from -1 to 4" in c.refuses(f"{HIT_ON[2]} spend=-2")
    assert "from -4 to 1" in c.refuses(f"{HIT_ON[5]} counter=2")
    assert "shift such as" in c.refuses(f"{HIT_ON[5]} spend=lots")
    c.do("set position 1", "set banked 9")
    assert "from -1 to 1" in c.refuses(f"{HIT_ON[2]} spend=2")


def test_nothing_is_spent_on_a_hit_that_the_armor_stops(duel):
    c = duel(wren="armor=6")
    c.do(f"{HIT_ON[2]} spend=1 counter=1")
    assert c.get("Hawk.position", "Wren.position") == "4 4"


def test_spending_toward_nothing_draws_a_warning(duel):
    assert "nothing is left" in duel(wren="hold=0").do(f"{HIT_ON[3]} spend=-1")


def test_a_house_rule_caps_the_spending(duel):
    c = duel("rule position_spend_cap 1")
    assert "from -1 to 1" in c.refuses(f"{HIT_ON[3]} spend=2")
    c.do("rule position_spend_cap none", f"{HIT_ON[1]} spend=2")
    assert harmed(c) == ["electronics"]


def test_a_house_rule_leaves_the_pick_to_chance_or_the_defender_but_not_on_a_six(duel):
    c = duel("rule location_picked_by random")
    c.do(f"{HIT_ON[4]},3", "set fight.step 1", f"{HIT_ON[6]} pick=hold")
    assert harmed(c) == ["guns", "hold"]
    c = duel("rule location_picked_by defender")
    c.do(f"{HIT_ON[4]} Hawk.pick=guns Wren.pick=thrusters")
    assert harmed(c) == ["thrusters"]


@pytest.mark.parametrize("die", [5, 6])
def test_a_hit_on_the_ordnance_harms_a_further_location(duel, die):
    c = duel()
    c.do(f"{HIT_ON[die]},3 pick=ordnance")
    assert harmed(c) == ["electronics", "ordnance"]


def test_the_magazine_does_not_chain_and_its_further_hit_has_its_own_pick(duel):
    c = duel()
    assert "No roll needed" in c.refuses(f"{HIT_ON[5]},5,1 pick=ordnance")
    c.do(f"{HIT_ON[5]},5 pick=ordnance")
    assert c["Wren.damage.ordnance"] == "breached"
    c.do("undo", f"{HIT_ON[5]},5 pick=ordnance extra=gate_core")
    assert harmed(c) == ["gate_core", "ordnance"]


def test_a_hit_on_the_hold_or_quarters_names_what_is_at_risk_if_anything(duel):
    assert "at risk" not in duel().do(HIT_ON[2])
    assert "Cargo at risk on Wren: Tea" in duel("cargo add Tea ship=Wren").do(HIT_ON[2])
    assert "at risk on Wren: 2" in duel(wren="passengers=2").do(HIT_ON[1])


def crewed(duel, *crew, **options):
    return duel(*(f"crew add {one} ship=Wren" for one in ("Pilot helm", *crew)), **options)


def test_a_bridge_hit_deals_its_impact_to_everyone_at_the_helm(duel):
    c = crewed(duel, "Mate helm", "Gunner guns")
    c.do("step dice=5,5,1,1,3,4 spend=1 pick=bridge")
    assert c.get("Wren.crew.Pilot.wounds.arm", "Wren.crew.Mate.wounds.torso") == "5 5"
    assert c["Wren.crew.Gunner.damage"] == "0"
    assert not harmed(c)


def test_a_breach_takes_those_who_roll_under_twelve_after_the_magazine_is_rolled(duel):
    c = crewed(duel, "One ordnance athletics=2", "Two ordnance athletics=2")
    c.do("set Wren.damage.ordnance damaged", f"{HIT_ON[5]},2,10,9 pick=ordnance")
    assert c.get("Wren.damage.hold", "Wren.crew.One.fate", "Wren.crew.Two.fate") == (
        "damaged none lost"
    )


def test_destruction_deals_impact_and_a_d6_to_those_stationed_there(duel):
    c = crewed(duel, "Mechanic engineering")
    c.do("set Wren.damage.gate_core breached", "step dice=4,4,1,1,1,2 spend=1 pick=gate_core")
    assert c.get("Wren.crew.Mechanic.wounds.leg", "Wren.crew.Pilot.damage") == "5 0"


def test_a_ship_without_named_crew_makes_no_crew_checks(duel):
    c = duel("set Wren.damage.electronics damaged")
    assert "No roll needed" in c.refuses(f"{HIT_ON[3]},1")


def test_the_station_map_can_be_changed(start):
    c = start("dmd", "ship add A", "crew add Mechanic engineering", "set damage.thrusters damaged")
    c.do("homebrew edit stations engineering place=thrusters", "damage thrusters dice=1")
    assert c["crew.Mechanic.fate"] == "lost"


def test_six_damage_in_all_puts_someone_out_and_leaves_the_station_unmanned(duel):
    c = crewed(duel)
    c.do("crew hurt Pilot 3 arm ship=Wren", "crew hurt Pilot 3 leg ship=Wren")
    assert "no defence" in c.do("step dice=2,1")
    c.do("undo", "crew heal Pilot 1 ship=Wren")
    assert "dodges" in c.do("step dice=2,1,6,6")


@pytest.mark.parametrize(
    ("dice", "facts"),
    [("6", "dead none "), ("4,3", "none 3 "), ("3", "none none arm"), ("2", "none none leg")],
)
def test_six_in_one_place_kills_or_takes_a_limb(start, dice, facts):
    c = start("dmd", "ship add A", "crew add Pilot helm", f"crew hurt Pilot 6 dice={dice}")
    assert c.get("crew.Pilot.fate", "crew.Pilot.hours_left", "crew.Pilot.limbs_lost") == facts


def test_a_torso_wound_kills_in_time_unless_stabilised(start):
    c = start("dmd", "ship add A", "crew add One", "crew add Two")
    c.do("crew hurt One 6 torso dice=2", "crew hurt Two 6 torso dice=2", "wait 1h")
    c.do("crew stabilise Two", "wait 1h")
    assert c.get("crew.One.fate", "crew.Two.fate") == "dead none"


def test_luck_cancels_damage_point_for_point(start):
    c = start("dmd", "ship add A", "crew add Pilot helm luck=3")
    c.do("damage bridge 6 luck=2 dice=6")
    assert c.get("crew.Pilot.wounds.head", "crew.Pilot.luck", "crew.Pilot.fate") == "4 1 none"


def test_damage_outside_a_fight_is_named_or_rolled(start):
    c = start("dmd", "ship add A trade-cog", "damage hold", "damage dice=3")
    assert harmed(c, "A") == ["electronics", "hold"]
    assert "no Guns" in c.do("damage guns")
