import pytest

COMMON = (
    "Amphibious, Afterburners, Antigrav Grapple, Armor, Brig, Cargo Bay, Cutting Laser, Hangars, "
    "Planetary Sensor Suite, Point-Defense System, Remote Control, Workshop"
)
RARE = (
    "Autonomous System, Hidden Compartments, Hypersleep Bay, Llewellyn Drive, Maintenance Drones, "
    "Unusual Weaponry"
)
RESTRICTED = (
    "Jamming System, High-Energy Scanners, Missile Bays, Railgun, Rooted Transponder, "
    "Stealth System"
)


@pytest.mark.parametrize(("kind", "cost"), [("fighter", 8), ("scout", 12), ("corvette", 16)])
def test_raising_quality_costs_the_new_rating_times_four_six_or_eight(kestrel, kind, cost):
    game = kestrel(f"class={kind}", "earn 20", "improve")
    assert game.get("quality", "money") == f"2 {20 - cost}"


def test_every_step_is_paid_for_and_past_three_brings_a_warning(kestrel):
    game = kestrel("", "earn 200")
    assert "yard" not in game.do("improve 3")
    assert game["money"] == "170"
    assert "exceptional yard" in game.do("improve 6")
    assert game["money"] == "80"
    game.refuses("improve anyway=yes")


def test_the_gm_supplies_the_prices_that_the_game_lacks(kestrel):
    game = kestrel("class=cruiser upgrades=missile-bays", "earn 50")
    assert "cost=" in game.refuses("improve")
    assert "cost=" in game.refuses("restock")
    game.do("improve cost=30", "restock cost=12")
    assert game.get("quality", "salvos", "money") == "2 2 8"


@pytest.mark.parametrize("quality", [0, 1, 3])
def test_an_upgrade_costs_four_times_present_quality(kestrel, quality):
    game = kestrel(f"quality={quality}", "earn 12", "buy brig")
    assert game.get("upgrades", "money") == f"brig {12 - 4 * quality}"


def test_all_twenty_four_upgrades_fit_one_ship_and_each_says_what_it_needs(kestrel):
    game = kestrel("", "earn 96")
    for names, needs in ((COMMON, ""), (RARE, "It is rare"), (RESTRICTED, "It is restricted")):
        for name in names.split(", "):
            last = game.do(f'buy "{name}"').splitlines()[-1]
            assert last.startswith(needs or "Paid 4 Cash"), name
    assert len(game["upgrades"].split(",")) == 24
    assert game.get("money", "salvos", "warp_fuel") == "0 0 0"


def test_a_price_can_be_haggled_and_a_source_noted(kestrel):
    game = kestrel("", "earn 4")
    assert "a Rim chandler" in game.do('buy railgun cost=3 source="a Rim chandler"')
    assert game["money"] == "1"


def test_only_workshops_and_odd_weapons_repeat_and_then_by_label(kestrel):
    game = kestrel("quality=0", "buy brig", "buy workshop label=lab", "buy workshop label=medbay")
    game.do("buy unusual label=harpoon", "buy unusual label=flamer")
    assert "already has" in game.refuses("buy brig")
    assert "already has" in game.refuses("buy workshop label=Lab")
    assert len(game["upgrades"].split(",")) == 5


def test_only_a_hull_that_flies_in_air_can_be_amphibious(kestrel):
    assert "atmosphere" in kestrel("class=titan quality=0").refuses("buy amphibious")


def test_brig_and_hangars_say_what_they_hold(kestrel):
    game = kestrel("class=corvette upgrades=brig,hangars")
    assert "room for six" in repr(game.panel("Upgrades"))
    assert "several fighters" in game.do("help hangars")
    assert "Hangars" in game.do("help shuttle")


def test_an_upgrade_can_be_given_or_stripped_at_no_cost(kestrel):
    game = kestrel("", "upgrade add missile-bays", "set salvos 2", "crisis add upgrade")
    game.do("upgrade remove missile")
    assert game.get("money", "salvos", "crises.upgrade") == "0 0 none"


@pytest.mark.parametrize(("kind", "cost"), [("fighter", 4), ("scout", 6), ("corvette", 8)])
@pytest.mark.parametrize("left", [0, 1])
def test_restocking_has_one_price_for_each_class(kestrel, kind, cost, left):
    game = kestrel(f"class={kind} upgrades=missile-bays salvos={left}", "earn 20", "restock")
    assert game.get("salvos", "money") == f"2 {20 - cost}"
    assert "full" in game.refuses("restock")


def test_warp_fuel_is_a_cash_a_unit_and_the_tank_holds_quality(kestrel):
    game = kestrel("quality=3", "earn 9")
    assert "Llewellyn" in game.refuses("refuel 1")
    game.do("upgrade add llewellyn", "refuel 1")
    assert "only 2 units" in game.refuses("refuel 3")
    game.do("refuel")
    assert game.get("warp_fuel", "money") == "3 6"
    kestrel("quality=0 upgrades=llewellyn", "earn 1").refuses("refuel 1")


def test_an_autonomous_system_rolls_quality_and_flies_only_by_remote_control(kestrel):
    game = kestrel("quality=3")
    game.refuses("autonomous")
    said = game.do("upgrade add autonomous", "autonomous dice=1,1,6")
    assert "cannot fly" in said and said.endswith("success.")
    assert "cannot fly" not in game.do("upgrade add remote", "autonomous")
