import pytest

ARMED = "upgrades=missile-bays,point-defense salvos=2"
GUARDED = "upgrades=point-defense"
LOCKS = ("locks.Raider", "Raider.locks.Kestrel")


def salvo(duel, ours="", theirs="", volley="half"):
    """Kestrel has locked on to a ship with no missiles, and is about to fire."""
    game = duel(f"{ARMED} {ours}", theirs if "upgrades" in theirs else f"{GUARDED} {theirs}")
    game.do("step", f"step volley={volley}")
    return game


def incoming(duel, ours=GUARDED, theirs="", volley="half"):
    game = duel(ours, f"{ARMED} {theirs}")
    game.do("step", f"step volley={volley}")
    return game


@pytest.mark.parametrize(
    ("ours", "distance"),
    [
        (ARMED, "full"),
        ("upgrades=missile-bays", "missile"),
        (f"{ARMED} crises.sensors=major", "missile"),
    ],
)
def test_a_lock_needs_range_missiles_and_sensors(duel, ours, distance):
    assert duel(ours, GUARDED, distance).get("fight.round", "fight.phase") == "2 range"


def test_a_lock_on_a_ship_without_missiles_needs_no_roll_and_is_noticed(duel):
    game = duel(ARMED, GUARDED)
    game.refuses("step dice=1")
    assert "Raider knows at once" in game.do("step")
    assert game.get(*LOCKS) == "true false"


def test_dark_sensors_do_not_notice_a_lock(duel):
    assert "blind to it" in duel(ARMED, "crises.sensors=major").do("step")


@pytest.mark.parametrize(
    ("dice", "first", "shooter"),
    [("6,1", ["Kestrel"], "Kestrel"), ("4,1", [], "Kestrel"), ("3,1", ["Raider"], "Raider")],
)
def test_the_race_for_a_lock_decides_who_fires_first(duel, dice, first, shooter):
    game = duel(ARMED, ARMED)
    said = game.do(f"step dice={dice}")
    assert [line.split()[0] for line in said.splitlines() if "potency" in line] == first
    assert game.get(*LOCKS) == "true true"
    game.do("step")
    assert game.do("step result=partial").startswith(f"{shooter} fires")


def test_high_energy_scanners_are_an_edge_in_the_race(duel):
    assert "an edge" in duel("upgrades=missile-bays,high-energy salvos=1", ARMED).do("step")


def test_a_ship_at_the_fringe_can_outrun_a_lock(duel):
    game = duel("upgrades=afterburners", ARMED)
    assert "Afterburners" in game.do("step Kestrel.intent=run dice=4,1")
    assert game.get("fight.over", "fight.winner", "contacts.Raider") == "true Raider full"


def test_a_failed_escape_ends_in_a_lock(duel):
    game = duel("", ARMED)
    game.do("step Kestrel.intent=run dice=3,1")
    assert game.get("fight.over", *LOCKS) == "false false true"


def test_nobody_escapes_from_deeper_in_or_without_engines(duel):
    duel("", ARMED, "railgun").refuses("step Kestrel.intent=run")
    duel("crises.engines=major", ARMED).refuses("step Kestrel.intent=run")


def test_a_ship_that_nobody_tries_to_lock_leaves_with_no_roll(duel):
    game = duel("", ARMED)
    game.do("step Kestrel.intent=run Raider.intent=hold")
    assert game["fight.over"] == "true"


def test_a_lock_is_lost_beyond_missile_range(duel):
    game = duel(ARMED, GUARDED)
    game.do("round volley=hold", "step range=full")
    assert game["locks.Raider"] == "false"


@pytest.mark.parametrize(("volley", "left"), [("hold", 2), ("few", 2), ("half", 1), ("all", 0)])
def test_a_full_load_is_two_halves(duel, volley, left):
    game = duel(ARMED, GUARDED)
    game.do(f"round volley={volley} result=failure")
    assert game["salvos"] == str(left)


def test_a_few_missiles_matter_only_to_the_defenceless(duel):
    assert "so few" in salvo(duel, volley="few").do("step")
    game = salvo(duel, theirs="upgrades=brig", volley="few")
    assert "no point defence" in game.do("step dice=6,1,5")
    assert game.get("Raider.crises.hull", "Raider.fate") == "major none"


@pytest.mark.parametrize(
    ("ours", "theirs", "volley", "working"),
    [
        ("", "", "half", "2d6 = base 1 + potency 1"),
        ("", "", "all", "3d6 = base 1 + scale 1 + potency 1"),
        ("quality=2", "", "half", "3d6 = base 1 + quality 1 + potency 1"),
        ("quality=6", "", "half", "4d6 = base 1 + quality 2 + potency 1"),
        ("quality=2 crises.sensors=minor", "", "half", "2d6 = base 1 + potency 1"),
        ("", "class=corvette", "half", "1d6 = base 1 − scale 1 + potency 1"),
        ("class=titan", "class=titan", "all", "3d6 = base 1 + scale 1 + potency 1"),
        ("", "upgrades=point-defense,jamming jamming=true", "half", "1d6 = base 1"),
        ("", "class=titan quality=5", "half", "2d6 worst 1, no dice: base 1 − quality 2 − scale 2"),
    ],
)
def test_each_factor_gives_a_die_or_two_for_a_wide_gap(duel, ours, theirs, volley, working):
    assert f"({working}" in salvo(duel, ours, theirs, volley).do("step")


def test_the_last_half_is_no_full_salvo(duel):
    game = duel("upgrades=missile-bays salvos=1", GUARDED)
    assert "scale" not in game.do("round volley=all dice=1,1")


def test_the_gm_may_give_any_factor(duel):
    assert "(1d6 = base 1 + quality 2 − potency 2" in salvo(duel).do("step quality=2 potency=-2")


def test_potency_lasts_as_long_as_the_lock_that_came_first(duel):
    game = duel(ARMED, GUARDED)
    game.do("round volley=hold")
    assert "potency 1" in game.do("round dice=1,1")


def test_an_empty_pool_is_never_critical(duel):
    game = salvo(duel, theirs="class=titan")
    game.do("step dice=6,6,5")
    assert game.get("Raider.crises.hull", "Raider.disabled") == "major false"


@pytest.mark.parametrize(
    ("answers", "after"),
    [
        ("dice=3,3", "none false none false"),
        ("dice=5,1,5", "minor false none false"),
        ("dice=6,1,5", "major false none false"),
        ("dice=6,6", "none true none true"),
        ("dice=6,6 fate=destroyed", "none false destroyed true"),
    ],
)
def test_the_salvos_roll_says_what_the_enemy_suffers(duel, answers, after):
    game = salvo(duel)
    game.do(f"step {answers}")
    assert game.get("Raider.crises.hull", "Raider.disabled", "Raider.fate", "fight.over") == after


@pytest.mark.parametrize("volley", ["few", "half"])
@pytest.mark.parametrize(
    "commands", [["step overmatch=yes"], ["step result=failure", "overrule overmatch"]]
)
def test_the_gm_can_always_call_an_overmatch(duel, volley, commands):
    game = salvo(duel, volley=volley)
    game.do(*commands)
    assert game.get("Raider.fate", "fight.winner") == "destroyed Kestrel"


def test_an_overmatch_can_be_overruled_in_its_turn(duel):
    game = salvo(duel)
    game.do("step overmatch=yes", "overrule failure")
    assert game.get("Raider.fate", "fight.over") == "none false"


def test_an_overmatch_is_suggested_only_when_the_odds_are_lopsided(duel, prompts):
    assert prompts(salvo(duel), "step dice=1,1") == []
    assert prompts(salvo(duel, "quality=4", volley="all"), "step dice=1,1,1,1,1") == ["overmatch"]
    assert prompts(salvo(duel, theirs="upgrades=brig"), "step dice=1,1") == ["overmatch"]


def test_firing_first_stops_the_reply_only_of_a_ship_put_out_of_action(duel):
    game = duel(ARMED, ARMED)
    game.do("step dice=6,1", "step", "step dice=6,1,1,1")
    assert game["Raider.upgrades.missile-bays"] == "disabled"
    assert "Raider fires" in game.do("step dice=6,1")
    game.do("undo 2", "step dice=6,6")
    assert game.get("fight.winner", "Raider.salvos") == "Kestrel 2"


def test_ships_that_locked_together_can_finish_each_other(duel):
    game = duel(ARMED, ARMED)
    game.do("step dice=4,1", "step", "step overmatch=yes")
    assert game["fight.over"] == "false"
    game.do("step level=4 dice=1,1")
    assert game.get("fight.over", "fight.winner") == "true none"


@pytest.mark.parametrize(
    ("dice", "after"), [("6,1", "false false"), ("4,1", "true false"), ("3,1", "false true")]
)
def test_the_crew_rolls_to_defend_at_the_risk_that_the_factors_suggest(duel, dice, after):
    game = incoming(duel)
    game.do(f"step dice={dice}")
    assert game.get("impaired", "disabled") == after


def test_a_better_ship_faces_less_risk_and_the_gm_has_the_last_word(duel):
    game = incoming(duel, f"{GUARDED} quality=3")
    assert "takes a Hit" in game.do("step dice=1,1,1")
    assert "is Disabled" in game.do("undo", "step level=great dice=1,1")


@pytest.mark.parametrize(("ours", "call"), [("", ""), (GUARDED, "overmatch=yes")])
def test_only_a_ruse_saves_a_crew_that_is_unguarded_or_overmatched(duel, ours, call):
    game = incoming(duel, ours)
    game.do(f"step {call}")
    assert game.get("scuttled", "fight.winner") == "true Raider"
    assert "untouched" in game.do("undo", f"step {call} ruse=yes dice=6,1")


def test_even_a_doomed_crew_can_be_spared_by_overruling(duel):
    game = incoming(duel, "")
    game.do("step", "overrule success")
    assert game.get("scuttled", "fight.over") == "false false"


def test_two_ships_can_be_set_side_by_side(kestrel):
    game = kestrel("quality=2 upgrades=afterburners", "ship add Raider class=titan impaired=true")
    said = game.do("compare Raider")
    assert "scout, quality 2 (2 to manoeuvre, 2 to target), Afterburners" in said
    assert "titan, quality 1 (1 to manoeuvre, 1 to target), damaged" in said
