import pytest

from shipboard_ftl.catalogs import DESIGNS
from tests.engine.odds_driver import Prompts
from tests.tui.driver import dashboard

GUNSHIP = "ship add Tern mass=40 hull=16 thrust=5 screens=1 batteries=3,1"
"""Its systems, in the order of a threshold check: drive, FTL, fire control, screen, batteries."""


@pytest.mark.parametrize(
    ("design", "limits"),
    [
        ("mass=40", "20 16"),
        ("mass=40 ftl=no", "30 24"),
        ("mass=19", "9 7"),
        ("mass=19 ftl=no", "14 11"),
    ],
)
def test_the_limits_follow_the_drive_and_round_down(start, design, limits):
    assert start("ftl", f"ship add Tern {design}").get("systems_limit", "cargo_limit") == limits


def test_systems_have_their_masses_and_the_ftl_drive_has_none(start):
    game = start("ftl", "ship add Tern mass=40 screens=2 batteries=1,2,3,4")
    assert game.get("systems_mass", "free_mass") == "17 3"


def test_the_two_limits_are_alternatives_and_not_a_sum(start):
    game = start("ftl", "ship add Tern mass=40 batteries=4,4 hangars=4")
    assert "room for 6" in game.refuses("cargo add Ore 7")
    game.do("cargo add Ore 2", "set role merchant")
    assert game["free_mass"] == "0"
    assert "3 mass over" in game.refuses("fit screen")


def test_systems_are_fitted_and_taken_out(start):
    game = start("ftl", "ship add Tern mass=40", "fit battery-2 count=3", "fit screen", "unfit ftl")
    game.do("unfit class 2 battery")
    assert game.get("batteries", "screens", "ftl", "free_mass") == "2,2 1 false 23"
    assert "at most 100" in game.refuses("fit screen count=100 anyway=yes")


def test_a_design_that_breaks_the_rules_gets_a_warning(start):
    game = start("ftl")
    assert "10 to 20 boxes" in game.do("ship add Brick mass=40 hull=30")
    assert "cannot travel with a fleet" in game.do("ship add Monitor ftl=no")
    assert "over its allowance" in game.do("ship add Tub mass=8 batteries=4")
    assert "0 to 8" in game.refuses("set thrust 9")


def test_the_hull_is_half_a_warships_mass_and_a_quarter_of_a_merchants(start):
    game = start("ftl", "ship add Tern mass=60", "ship add Tub mass=60 role=merchant")
    assert game.get("hull", "Tub.hull") == "30 15"


def test_every_house_design_keeps_the_rules(start):
    game = start("ftl")
    for design in DESIGNS.all(game.game):
        said = game.do(f"ship add {design.slug} {design.slug}")
        assert "allowance" not in said
        assert "should be" not in said


@pytest.mark.parametrize(("hull", "rows"), [(14, "3/3/4/4"), (16, "4/4/4/4"), (5, "1/1/1/2")])
def test_spare_boxes_go_in_the_later_rows(start, hull, rows):
    assert start("ftl", f"ship add Tern hull={hull}")["rows"] == rows


def test_the_hull_is_drawn_as_rows_of_boxes(start):
    game = start("ftl", "ship add Tern hull=14 damage=4")
    tracks = game.panel("Hull").blocks[1:]
    assert [(track.filled, track.size) for track in tracks] == [(3, 3), (1, 3), (0, 4), (0, 4)]


def test_each_finished_row_makes_systems_easier_to_lose(start):
    game = start("ftl", GUNSHIP)
    assert "No roll needed" in game.refuses("damage 3 dice=6")
    game.do("damage 4 dice=5,5,5,5,5,6")
    assert game["lost"] == "battery-1"
    game.do("damage 4 dice=4,4,4,5,4")
    assert game["lost"] == "battery-1,screen"
    game.do("damage 4 dice=3,3,4,3")
    assert game["lost"] == "battery-1,screen,fire-control"


def test_the_main_drive_halves_and_then_stops(start):
    game = start("ftl", GUNSHIP, "damage 4 dice=6,1,1,1,1,1")
    assert game["max_thrust"] == "2"
    game.do("damage 4 dice=5,1,1,1,1,1")
    assert game["max_thrust"] == "0"
    assert "no thrust" in game.refuses("thrust 1")


def test_two_rows_at_once_are_two_checks(start):
    game = start("ftl", GUNSHIP, "damage 8 dice=5,1,1,1,1,1,5,1,1,1,1,1")
    assert game["lost"] == "drive"


def test_the_last_box_destroys_the_ship_with_no_check(start):
    game = start("ftl", GUNSHIP)
    assert "threshold" not in game.do("damage 99")
    assert game.get("status", "damage", "boxes_left") == "destroyed 16 0"


@pytest.mark.parametrize(("damage", "parties"), [(0, "3"), (1, "2"), (9, "1"), (17, "0")])
def test_there_is_a_party_for_each_eight_boxes_left(start, damage, parties):
    assert start("ftl", f"ship add Tern hull=17 damage={damage}")["parties"] == parties


@pytest.mark.parametrize(("parties", "needs"), [(1, 6), (2, 5), (3, 4)])
def test_more_parties_restore_a_system_more_easily(start, parties, needs):
    game = start("ftl", "ship add Tern mass=80 screens=1 lost=screen")
    game.do(f"repair screen {parties} dice={needs - 1}")
    assert "had its roll" in game.refuses("repair screen 1")
    game.do("turn", f"repair screen {parties} dice={needs}")
    assert game["screen_level"] == "1"


def test_a_party_does_one_job_a_turn(start):
    game = start("ftl", GUNSHIP + " lost=screen,ftl", "repair screen dice=5")
    assert "0 parties free" in game.refuses("repair ftl")
    game.do("overhaul")
    assert game["lost"] == ""


def test_thrust_changes_velocity_up_to_the_drives_rating(start):
    game = start("ftl", GUNSHIP + " velocity=4", "thrust 2 steering=1")
    assert "has 2 left" in game.refuses("thrust 3")
    game.do("turn", "thrust -5")
    assert game["velocity"] == "1"


def test_a_ship_with_an_ftl_drive_is_not_offered_another(start):
    yard = start("ftl", GUNSHIP)
    assert "ftl" not in [option.key for option in Prompts(yard, "fit").waiting.prompt.options]
    assert "already has" in yard.refuses("fit ftl")


def test_repair_points_to_the_overhaul_when_only_boxes_are_lost(start):
    assert "overhaul" in start("ftl", GUNSHIP, "damage 1").refuses("repair")


async def test_one_key_rolls_the_checks_of_every_row_and_one_overhauls(start):
    battered = start("ftl", GUNSHIP)
    async with dashboard(battered) as gm:
        await gm.press("d")
        await gm.answer("12")
        await gm.press("enter")
        assert battered["damage"] == "12"
        await gm.press("s")
        assert battered.get("damage", "lost") == start("ftl", GUNSHIP).get("damage", "lost")


def test_damage_control_says_how_far_off_the_next_check_is(start):
    panel = start("ftl", GUNSHIP, "set damage 5").panel("Damage control")
    assert "After 3 more boxes, systems are lost on 5+." in str(panel)
