import pytest

BOXES = ("impaired", "disabled", "scuttled")


def marked(game):
    return [box for box in BOXES if game[box] == "true"]


@pytest.mark.parametrize(
    ("risk", "boxes"),
    [
        ("limited dice=1", []),
        ("standard", ["impaired"]),
        ("great", ["disabled"]),
        ("extreme", ["scuttled"]),
        ("Disabled", ["disabled"]),
    ],
)
def test_the_risk_sets_the_level(kestrel, risk, boxes):
    assert marked(kestrel("", f"damage {risk}")) == boxes


def test_a_hit_adds_its_upkeep_before_its_own_check(kestrel):
    game = kestrel("", "damage 1 dice=4,5")
    assert game.get("upkeep", "crises.hull") == "1 minor"


def test_hits_never_pile_up_into_a_box(kestrel):
    game = kestrel("upkeep=4", *["damage 1 dice=1,1,1,1"] * 3)
    assert marked(game) == []


@pytest.mark.parametrize("level", [2, 3])
def test_worse_damage_checks_for_a_crisis_and_adds_no_upkeep(kestrel, level):
    game = kestrel("upkeep=1", f"damage {level} dice=6,5")
    assert game.get("upkeep", "crises.hull") == "1 major"


def test_only_the_worse_box_threatens_a_roll(kestrel):
    game = kestrel("", "damage 2")
    assert "risks a major crisis" in game.do("act")
    said = game.do("damage 3", "act")
    assert "risks a catastrophe" in said and "risks a major" not in said


def test_damage_on_a_marked_box_moves_up(kestrel):
    assert marked(kestrel("", "damage 2", "damage 2")) == ["impaired", "disabled"]


def test_standard_damage_marks_impaired_on_a_ship_that_is_only_disabled(kestrel):
    assert marked(kestrel("", "damage 3", "damage 2")) == ["impaired", "disabled"]


def test_standard_damage_that_cascades_to_scuttled_must_be_confirmed(kestrel):
    game = kestrel("impaired=true disabled=true")
    assert "scuttle" in game.refuses("damage 2")
    game.do("damage 2 anyway=yes")
    assert marked(game) == list(BOXES)


def test_great_damage_scuttles_a_disabled_ship(kestrel):
    assert marked(kestrel("disabled=true", "damage 3")) == ["disabled", "scuttled"]


def test_the_list_of_risks_shows_where_each_would_land(kestrel):
    session = kestrel("impaired=true").session
    options = session.advance(session.begin("damage", prompting=True)).waiting.prompt.options
    assert [option.detail for option in options] == ["Hit", "Disabled", "Disabled", "Scuttled"]


def test_a_scuttled_ship_makes_no_check_and_the_gm_keeps_its_countdown(kestrel):
    game = kestrel("upkeep=4")
    assert "crisis" not in game.do("damage 4 countdown=2d")
    assert "crisis" not in game.do("damage 1 countdown=6h", "wait 2h")
    assert game["hours_left"] == "4"
    assert "Time is up" in game.do("wait 1d")


def test_armor_is_optional_and_good_for_one_use(kestrel):
    game = kestrel("upgrades=armor", "damage 1 dice=1")
    assert game["armor_marked"] == "false"
    game.do("damage 1 armor=yes")
    assert game.get("armor_marked", "upkeep") == "true 1"
    assert "no Armor ready" in game.do("damage 2 armor=yes dice=1")
    assert marked(game) == ["impaired"]


def test_armor_counts_before_damage_moves_up_and_leaves_a_full_hit(kestrel):
    game = kestrel("upgrades=armor impaired=true", "damage 2 armor=yes dice=4,5")
    assert marked(game) == ["impaired"]
    assert game.get("upkeep", "crises.hull") == "1 minor"


def test_broken_armor_is_no_help(kestrel):
    game = kestrel("upgrades=armor", "crisis add upgrade", "damage 2 armor=yes")
    assert game.get("impaired", "armor_marked") == "true false"


def test_damage_asks_about_armor_only_when_it_is_ready(kestrel, prompts):
    game = kestrel("upgrades=armor")
    assert prompts(game, "damage") == ["level", "armor"]
    game.do("set armor_marked true")
    assert prompts(game, "damage") == ["level"]


def test_armor_is_not_offered_where_the_damage_would_move_back_up(kestrel, prompts):
    game = kestrel("upgrades=armor impaired=true")
    assert prompts(game, "damage 3") == []
    game.do("undo", "damage 3 armor=yes")
    assert game.get("armor_marked", "disabled") == "true true"


@pytest.mark.parametrize(
    ("subject", "words"),
    [
        ("scuttled", "minutes or days"),
        ("upkeep", "long trips"),
        ("engine trouble", "speed and manoeuvre"),
        ("pounding head", "until the ship is serviced"),
    ],
)
def test_help_knows_the_words_on_the_panels(kestrel, subject, words):
    assert words in kestrel().do(f"help {subject}")


def test_the_die_that_picks_an_upgrade_names_it(kestrel):
    game = kestrel("upgrades=brig,hangars")
    assert "[2] → Hangars" in game.do("damage 1 dice=4,1,2")
    assert game["upgrades.hangars"] == "faulty"


def test_a_scuttled_ship_shows_no_odds_of_a_check_that_it_never_makes(kestrel):
    c = kestrel("upkeep=3", "damage 4")
    assert "Crisis on a Hit" not in str(c.panel("Upkeep"))
    assert "No roll needed" in c.refuses("damage 1 dice=6,6,6,6")
