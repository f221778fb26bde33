import pytest

FREE = "relations=blew-off"


def test_a_campaign_needs_no_ship(start):
    game = start("witd", "earn 3", "grudge Customs", "session", "scene")
    assert game.get("money", "grudges.Customs") == "3 1"
    assert "no ship" in game.refuses("damage 1")


def test_creation_asks_origin_owner_relations_flaw_and_edge_in_that_order(start, prompts):
    asked = prompts(start("witd", "earn 9"), "ship create Kestrel")
    assert " ".join(asked) == "origin owner category upgrade relations players flaw creditor edge"


def test_with_no_answers_every_first_option_is_taken(start):
    game = start("witd", "ship create Kestrel")
    assert game.get("origin", "upgrades", "relations") == "scarab cargo-bay,armor paid-off"
    assert game.get("flaw", "edge") == "leveraged no-place-like-home"
    assert game.get("quality", "upkeep") == "1 0"


@pytest.mark.parametrize(
    ("faces", "built"),
    [
        ("12", "scarab scout cargo-bay,armor"),
        ("34", "hound scout afterburners,armor"),
        ("5", "aurochs corvette cargo-bay,armor"),
        ("6", "seraph corvette point-defense-system,armor"),
    ],
)
def test_the_origin_die_gives_a_class_and_an_upgrade(start, faces, built):
    for face in faces:
        game = start("witd", f"ship create Kestrel roll dice={face}")
        assert game.get("origin", "class", "upgrades") == built


@pytest.mark.parametrize(
    ("faces", "rolled"),
    [
        ("12", "paid-off leveraged no-place-like-home"),
        ("3", "paid-off clunker ship-of-theseus"),
        ("4", "blew-off clunker ship-of-theseus"),
        ("5", "blew-off finicky part-of-the-crew"),
        ("6", "bent-the-knee messy leaf-on-the-wind"),
    ],
)
def test_relations_flaw_and_edge_can_each_be_rolled(start, faces, rolled):
    for n in faces:
        game = start("witd", f"ship create K relations=roll flaw=roll edge=roll dice={n},{n},{n}")
        assert game.get("relations", "flaw", "edge") == rolled


@pytest.mark.parametrize(
    ("category", "offered"),
    [
        ("government", "armor jamming-system missile-bays point-defense-system"),
        ("corporation", "cargo-bay high-energy-scanners point-defense-system railgun"),
        ("clandestine", "afterburners hidden-compartments point-defense-system rooted-transponder"),
        ("fringe", "hidden-compartments point-defense-system unusual-weaponry workshop"),
    ],
)
def test_the_former_owners_kind_offers_four_upgrades(start, category, offered):
    origin = "hound" if category == "corporation" else "scarab"
    game = start("witd")
    for face, upgrade in enumerate(offered.split(), 1):
        game.do(f"ship create K{face} {origin} category={category} upgrade=roll dice={face}")
        assert game["upgrades"].split(",")[1] == upgrade
    assert "not a choice" in game.refuses(f"ship create X category={category} upgrade=brig")


def test_the_former_owners_kind_is_rolled_evenly(start):
    game = start("witd", "ship create Kestrel category=roll dice=4")
    assert game["upgrades"] == "cargo-bay,hidden-compartments"


def test_an_upgrade_that_the_origin_gave_must_be_chosen_again(start):
    game = start("witd")
    game.refuses("ship create Kestrel scarab category=corporation upgrade=cargo-bay")
    game.refuses("ship create Kestrel seraph upgrade=point-defense")


def test_missiles_from_the_former_owner_are_empty_unless_the_table_says_so(start):
    game = start("witd", "ship create A upgrade=missile-bays")
    game.do("ship create B upgrade=missile-bays loaded=yes")
    assert game.get("A.salvos", "B.salvos") == "0 2"


def test_paying_the_owner_off_costs_a_cash_a_player_and_leaves_a_grudge(start):
    game = start("witd", "earn 10", "ship create Kestrel owner=Navy relations=paid-off players=3")
    assert game.get("money", "grudges.Navy", "former_owner") == "7 1 Navy"


def test_the_characters_make_up_what_the_purse_lacks(start):
    game = start("witd", "earn 1")
    assert "costs 4 Cash" in game.refuses("ship create Kestrel players=4 cash=0")
    game.do("ship create Kestrel players=4")
    assert game["money"] == "0"


def test_blowing_the_owner_off_leaves_three_grudges(start):
    game = start("witd", f"ship create Kestrel owner=Navy {FREE}")
    assert game.get("money", "grudges.Navy") == "0 3"
    game.refuses("owner refuse")


def test_a_crew_that_bent_the_knee_earns_grudges_only_by_defiance(start):
    game = start("witd", "ship create Kestrel owner=Navy relations=bent-the-knee", "owner refuse")
    assert game["grudges.Navy"] == "1"
    game.do("owner leave")
    assert game["grudges.Navy"] == "4"
    game.refuses("owner leave")


def test_creation_names_the_creditor_or_the_keeper(start):
    game = start("witd", "ship create A flaw=leveraged creditor=Bank")
    game.do("ship create B flaw=finicky keeper=Pilot")
    assert game.get("A.creditor", "B.keeper") == "Bank Pilot"


def test_creation_warns_a_crew_with_no_point_defence(start):
    game = start("witd")
    assert "no point defence" in game.do("ship create A scarab")
    assert "no point defence" not in game.do("ship create B seraph")


def test_a_custom_ship_may_be_any_class_but_the_largest_two_are_not_for_crews(start):
    game = start("witd")
    assert "too large" in game.do("ship add Hulk class=cruiser")
    assert "too large" not in game.do("ship add Dart class=fighter ours=yes upgrades=llewellyn")


def test_quality_runs_from_0_to_6_and_each_step_is_described(kestrel):
    game = kestrel()
    game.refuses("set quality 7")
    game.refuses("set quality -1")
    assert len({game.do(f"help quality {n}").splitlines()[1] for n in range(7)}) == 7


def test_house_enemies_come_armed_and_are_not_offered_at_creation(kestrel):
    game = kestrel("upgrades=missile-bays", "ship add Cutter patrol")
    assert game.get("Cutter.quality", "Cutter.salvos", "salvos") == "2 2 0"
    assert "house value" in game.do("help patrol")
    game.refuses("ship create Other patrol")


def test_the_games_other_names_are_understood(start):
    game = start("witd", "ship create Kestrel category=military upgrade=missiles edge=theseus")
    game.do("ship add Raider upgrades=missiles,point-defence", "upgrade add armour")
    assert game.get("upgrades", "edge") == "cargo-bay,missile-bays,armor ship-of-theseus"
    assert game["Raider.upgrades"] == "missile-bays,point-defense-system"


def test_a_die_picks_the_right_one_of_two_flaws_with_one_name(start):
    game = start("witd", "homebrew edit flaws messy name=Clunker")
    game.do(f"ship create Kestrel {FREE} flaw=roll dice=6")
    assert game["flaw"] == "messy"
