import pytest

from shipboard.engine.players import PlayersView
from shipboard_swn.pursuit import shortest_lead
from shipboard_swn.sheet import Sheet


@pytest.fixture
def pair(swn):
    return swn("hull=free-merchant region=Belt skill=1", "ship add Patrol patrol-boat")


@pytest.fixture
def chased(pair):
    pair.do("lock Alibi ship=Patrol dice=6,6,1,1", "chase Alibi ship=Patrol dice=1,1,6,6")
    return pair


def heard(campaign):
    view = PlayersView(campaign.game, campaign.session.history)
    return repr((view.dashboard(), [line.text for line in view.log()]))


@pytest.mark.parametrize(
    ("observer", "target", "answers", "margin"),
    [
        ("shuttle", "shuttle", "", -3),
        ("free-merchant", "free-merchant", "", -1),
        ("fleet-cruiser", "fleet-cruiser", "", 1),
        ("battleship", "battleship", "", 3),
        ("small-station", "large-station", "", 4),
        ("large-station", "shuttle", "", 1),
        ("shuttle", "shuttle", "observer=planet avoiding=yes", 0),
        ("battleship", "battleship", "passive=yes", 1),
        ("shuttle", "shuttle", "skill=4", 1),
        ("shuttle", "shuttle", "skill=4 Foe.skill=4", -3),
    ],
)
def test_each_side_adds_its_own_modifier_and_a_tie_goes_to_the_target(
    swn, observer, target, answers, margin
):
    c = swn(f"hull={observer}", f"ship add Foe hull={target}")
    c.do(f"lock Foe {answers} dice=3,3,{3 + margin // 2},{3 + margin - margin // 2}")
    assert c["locks.Foe"] == "false"
    c.do("wait 24h", f"lock Foe {answers} dice=4,3,{3 + margin // 2},{3 + margin - margin // 2}")
    assert c.get("locks.Foe", "Foe.locks.Alibi") == "true false"


def test_dampers_help_only_while_they_are_on(pair):
    pair.do("fit emissions-dampers")
    assert "dampers 2" not in pair.do("lock Alibi ship=Patrol dice=1,1,6,6")
    assert "dampers 2" in pair.do("dampers on", "wait 1d", "lock Alibi ship=Patrol")


def test_a_lock_needs_the_same_region_and_a_miss_costs_a_day(pair):
    pair.do("lock Patrol dice=1,1,6,6", "wait 20h")
    assert "again in 4 hours" in pair.refuses("lock Patrol")
    pair.do("travel rim ship=Patrol")
    assert "not in the same region" in pair.refuses("lock Patrol")


def test_observers_may_try_at_once_when_a_ship_arrives(pair):
    pair.do("set drive 6", "lock Alibi ship=Patrol dice=1,1,6,6", "travel rim", "travel Belt")
    assert "active lock" in pair.do("lock Alibi ship=Patrol dice=6,6,1,1")


def test_a_group_rolls_once_with_its_best(pair):
    pair.do("ship add Dart strike-fighter", "lock Alibi ship=Dart with=Patrol dice=4,2,4,3")
    assert pair.get("Dart.locks.Alibi", "Patrol.locks.Alibi") == "true true"


def test_the_crew_notice_an_active_lock_and_nothing_of_a_passive_one(pair):
    before = heard(pair)
    pair.do(
        "lock Alibi ship=Patrol passive=yes dice=6,6,1,1", "chase Alibi ship=Patrol dice=1,1,6,6"
    )
    assert heard(pair) == before
    pair.do("unlock Alibi ship=Patrol", "lock Alibi ship=Patrol dice=6,6,1,1")
    assert "someone has a lock" in heard(pair) and "Patrol" not in heard(pair)


@pytest.mark.parametrize(("dice", "kept"), [("4,3,3,2", "false"), ("4,3,3,3", "true")])
def test_leaving_a_region_repeats_the_check_and_a_tie_ends_the_lock(pair, dice, kept):
    pair.do("lock Alibi ship=Patrol dice=6,6,1,1", "travel local", f"travel rim dice={dice}")
    assert pair["Patrol.locks.Alibi"] == kept


def test_a_drill_ends_every_lock_and_leaves_the_others_behind(chased):
    chased.do("set region rim", "set Patrol.region rim", "drill hexes=1 rutter=month")
    assert chased.get("Patrol.locks.Alibi", "lead") == "false 0"
    assert "not in the same region" in chased.refuses("lock Patrol")


def test_a_pursuer_catches_on_a_tie_and_the_fight_begins(pair):
    pair.do("lock Alibi ship=Patrol dice=6,6,1,1", "chase Alibi ship=Patrol dice=3,2,4,3,8,1")
    assert pair.get("fight.round", "fight.acting", "Patrol.cp") == "1 Patrol 5"


def test_the_lead_runs_down_and_then_the_chase_is_rolled_again(chased):
    chased.do("wait 2h")
    assert chased["lead"] == "1"
    assert "still leads by 1 hour" in chased.refuses("chase Alibi ship=Patrol")
    assert "can chase again" in chased.do("wait 1h")
    chased.do("chase Alibi ship=Patrol dice=1,1,6,6")
    assert chased["lead"] == "3"


def test_a_fleeing_ship_spends_each_lead_on_its_trip(chased):
    assert "arrives" in chased.do("travel local dice=6,6,1,1")
    assert chased.get("hours", "lead") == "6 0"
    assert "45 hours" not in chased.do("travel rim dice=6,6,1,1,1,1,6,6")
    assert chased.get("hours", "region", "fight.round") == "9 Belt 1"


def test_a_pursuer_can_head_for_where_it_expects_the_quarry(chased):
    chased.do("travel rim ship=Patrol meanwhile=yes", "travel rim dice=1,1,6,6")
    assert chased.get("hours", "region", "Patrol.region") == "48 rim rim"


def test_each_scan_is_harder_and_a_failure_ends_them_for_the_day(pair):
    assert "gets its answer" in pair.do("scan Patrol dice=4,3")
    assert "nothing more" in pair.do("scan Patrol dice=4,3")
    assert "no more of Patrol today" in pair.refuses("scan Patrol")
    assert "gets its answer" in pair.do("scan Belt dice=4,3")
    assert "gets its answer" in pair.do("wait 1d", "scan Patrol dice=4,3")


def test_a_sensor_mask_holds_until_it_is_seen_through(pair):
    pair.do("fit sensor-mask ship=Patrol", 'mask "Ore Tug" ship=Patrol', "lock Patrol dice=6,6,1,1")
    pair.do("unmask Patrol dice=5,5")
    assert "Ore Tug" in heard(pair) and "Patrol" not in heard(pair)
    pair.do("unmask Patrol dice=6,5")
    assert "Patrol" in heard(pair)


def test_a_chase_only_catches_where_the_campaign_has_no_combat(start):
    c = start("living-stars", "ship add Alibi", "ship add Foe", "borrow swn sensors hull=shuttle")
    assert "catches" in c.do("lock Foe dice=6,6,1,1", "chase Foe dice=6,6,1,1")
    assert c.game.campaign.fight is None


def test_each_new_chase_roll_tells_the_gm_how_far_the_quarry_has_to_go(chased):
    assert "The trip has 3 hours to go" in chased.do("travel local dice=6,6,1,1")
    assert "to go" not in heard(chased)


def players_sheet(campaign):
    view = PlayersView(campaign.game, campaign.session.history)
    return Sheet.of(view.game.active), shortest_lead(view.game, view.game.active)


def test_a_covert_chase_leaves_no_trace_on_the_crews_own_sheet(pair):
    before = players_sheet(pair)
    pair.do("lock Alibi ship=Patrol passive=yes dice=6,6,1,1")
    pair.do("chase Alibi ship=Patrol dice=1,1,6,6")
    assert pair["lead"] == "3" and players_sheet(pair) == before
    pair.do("lock Patrol dice=6,6,1,1")
    assert "Alibi leads Patrol by 3h" in heard(pair)


def test_a_lead_set_by_hand_runs_down_like_any_other(chased):
    chased.do("set lead 10", "wait 4h")
    assert chased.get("lead", "Patrol.behind") == "6 6"


def test_each_pursuer_rolls_again_when_its_own_gap_is_closed(chased):
    chased.do("ship add Tug shuttle", "lock Alibi ship=Tug dice=6,6,1,1")
    chased.do("chase Alibi ship=Tug dice=1,1,6,6", "wait 3h")
    assert "still leads by 3 hours" in chased.refuses("chase Alibi ship=Tug")
    chased.do("chase Alibi ship=Patrol dice=1,1,6,6")
    assert chased["lead"] == "3"


def test_a_crowded_region_shows_who_hunts_us_first_and_counts_the_rest(swn):
    c = swn("free-merchant", *(f"ship add Tug{n} shuttle" for n in range(9)))
    c.do("lock Alibi ship=Tug8 dice=6,6,1,1")
    marks = [mark.cell.text for mark in c.panel("Sensors").blocks[0].marks]
    assert marks == ["Tug8", "Tug0", "Tug1", "Tug2", "Tug3", "4 more"]
