import pytest

BEAM = "fire plasma-beam Foe"


@pytest.fixture
def versus(swn):
    """A patrol boat, at +4 to hit, and a foe on the given hull."""

    def versus(hull, *commands):
        return swn("patrol-boat", f"ship add Foe hull={hull}", *commands)

    return versus


@pytest.mark.parametrize(
    ("hull", "fitting", "dice", "hp"),
    [
        ("corvette", "armory", "8", "40"),
        ("corvette", "armory", "9,4,4,4", "28"),
        ("corvette", "overlay", "9,4,4,4", "33"),
        ("fleet-cruiser", "overlay", "10,3,3,3", "60"),
        ("corvette", "augmented-plating", "10", "40"),
        ("corvette", "grav-eddy-displacer", "9,4,4,4,1", "40"),
        ("corvette", "grav-eddy-displacer", "9,4,4,4,2", "28"),
    ],
)
def test_a_shot_meets_ac_then_armor_less_ap(versus, hull, fitting, dice, hp):
    assert versus(hull, f"fit {fitting} ship=Foe", f"{BEAM} dice={dice}")["Foe.hp"] == hp


def test_an_overlay_never_makes_ap_negative(swn):
    c = swn("free-merchant", "ship add Foe hull=free-merchant", "fit overlay ship=Foe")
    c.do("fire sandthrower Foe dice=20,4,4")
    assert c["Foe.hp"] == "14"


def test_clumsy_guns_are_at_minus_four_against_fighters(swn):
    c = swn("strike-fighter", "ship add Foe hull=shuttle")
    assert "misses" in c.do("fire reaper-battery Foe dice=10")
    assert "hits" in c.do("fire reaper-battery Foe dice=11")


def test_flak_rolls_twice_against_fighters_and_keeps_the_better(swn):
    c = swn("free-merchant", "ship add Foe hull=shuttle", "fire sandthrower Foe dice=1,8,1,1,4,3")
    assert c["Foe.hp"] == "8"


def test_ammunition_runs_out_and_point_defense_counts_against_it(swn):
    c = swn("heavy-frigate", "ship add Foe hull=corvette", "fit point-defense-lasers ship=Foe")
    assert "misses" in c.do("set ammo.torpedo-launcher 1", "fire torpedo-launcher Foe dice=10")
    assert "out of ammunition" in c.refuses("fire torpedo-launcher Foe")
    assert "hits" in c.do(f"{BEAM} dice=9")


def test_nuclear_missiles_do_nothing_to_ships(swn):
    c = swn("hull=corvette", "fit nuclear-missiles", "ship add Foe shuttle")
    assert "cannot harm a ship" in c.refuses("fire nuclear-missiles Foe")


def test_a_named_gunner_adds_attack_shoot_and_the_better_attribute(versus):
    c = versus("corvette", "crew add Thumper gunnery attack=2 shoot=1 int=1 dex=2")
    c.do(f"{BEAM} dice=8,1,1,1")
    assert c["Foe.hp"] == "35"
    assert "attack 2 − Shoot 2 + Dex 2" in c.do("set crew.Thumper.shoot -1", BEAM)


def test_pilot_stands_in_for_shoot_in_a_fighter(swn):
    c = swn("strike-fighter", "crew add Kite bridge pilot=3", "ship add Foe corvette")
    assert "1d20 + Pilot 3" in c.do("fire reaper-battery Foe")


def test_an_aimed_shot_halves_damage_rounding_up_and_disables_then_destroys(versus):
    c = versus("corvette", "fit armory ship=Foe")
    assert "misses" in c.do(f"{BEAM} aim=armory dice=12")
    c.do(f"{BEAM} aim=armory dice=13,3,3,3")
    assert c.get("Foe.hp", "Foe.fittings.armory") == "35 disabled"
    c.do(f"{BEAM} aim=armory dice=13,1,1,1")
    assert c["Foe.fittings.armory"] == "destroyed"


def test_an_aimed_shot_that_armor_stops_disables_nothing(versus):
    assert versus("battleship", f"{BEAM} aim=drive dice=20,6,6,6")["Foe.drive"] == "1"


def test_a_drive_is_destroyed_only_below_zero_and_then_can_be_boarded(versus):
    c = versus("corvette", "fit sandthrower ship=Foe", "fit boarding-countermeasures ship=Foe")
    assert "still works" in c.refuses("board Foe")
    assert "down to 0" in c.do(f"{BEAM} aim=drive dice=20,1,1,1")
    assert "threaten the bridge" in c.do("board Foe dice=1")
    assert "destroyed" in c.do(f"{BEAM} aim=drive dice=20,1,1,1", "unfit boarding-tubes")
    assert "its guns" in c.refuses("board Foe")
    assert "keep out" in c.do("disable sandthrower ship=Foe", "board Foe rabble=yes")


def test_a_fighter_at_zero_is_destroyed(versus):
    assert versus("strike-fighter", f"{BEAM} dice=20,3,3,2")["Foe.fate"] == "destroyed"


@pytest.mark.parametrize(("dice", "fate"), [("5,5,3,4", "hulk"), ("5,4,3,4", "destroyed")])
def test_a_larger_ship_at_zero_explodes_unless_its_engineer_saves_it(swn, dice, fate):
    c = swn("hull=free-merchant", "fit armory")
    assert "7 minutes" in c.do(f"damage 25 dice={dice}")
    assert c.get("hp", "fate", "fittings.armory", "drive") == f"0 {fate} destroyed -1"


def test_damage_ignores_armor_unless_it_has_an_ap(swn):
    assert swn("corvette", "damage 3", "damage 9 ap=10")["hp"] == "33"


def test_a_command_cancels_no_hit_unless_it_says_so_even_a_fatal_one(swn):
    c = swn("free-merchant hp=3", "ship add Foe patrol-boat", "fight start Alibi Foe dice=1,8")
    c.do("fire ship=Foe dice=15,3,3,3")
    assert c.get("hp", "fight.winner") == "0 Foe"


def test_open_crises_can_be_read_as_a_field(swn):
    c = swn()
    assert c["crises"] == "none"
    c.do("crisis add armor-loss", "crisis add fuel-bleed")
    assert c["crises"] == "armor-loss,fuel-bleed"


@pytest.mark.parametrize("word", ["drive", "drive-1", "spike-drive", "engines"])
def test_a_drive_can_be_aimed_at_by_any_of_its_names(versus, word):
    c = versus("free-merchant", f"{BEAM} aim={word} dice=20,1,1,1")
    assert c["Foe.drive"] == "0"


@pytest.mark.parametrize("verb", ["evade", "Evasive Maneuvers", "evasive-maneuvers"])
def test_an_action_can_be_ordered_by_the_books_name(versus, verb):
    c = versus("shuttle", "fight start Alibi Foe dice=8,1", f"{verb} dice=4,4")
    assert c.get("cp", "ac") == "3 16"


def test_a_long_name_and_a_hyphenated_verb_are_both_understood(swn):
    c = swn("free-merchant", "crisis-add armor-loss", "deal with a crisis dice=6,6")
    assert c["crises"] == "none"
