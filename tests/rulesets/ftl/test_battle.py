import pytest

from shipboard.engine.forecast import Forecast
from shipboard.engine.players import PlayersView
from shipboard.testing import check_ruleset
from shipboard_ftl.batteries import dice_at
from tests.tui.driver import dashboard


@pytest.fixture
def duel(start):
    hulk = "mass=160 hull=80"
    return start(
        "ftl", f"ship add Tern {hulk} batteries=4,2", f"ship add Raider {hulk} batteries=1"
    )


@pytest.mark.parametrize(
    ("inches", "dice"), [(0, 3), (12, 3), (12.5, 2), (24, 2), (36, 1), (37, 0)]
)
def test_a_battery_loses_a_die_for_each_further_twelve_inches(inches, dice):
    assert dice_at(3, inches) == dice


@pytest.mark.parametrize(("screens", "damage"), [(0, "4"), (1, "3"), (2, "2"), (3, "2")])
def test_screens_blunt_the_dice_and_sixes_do_not_reroll(duel, screens, damage):
    duel.do(f"set Raider.screens {screens}", "fire Raider 12 dice=1,2,3,4,5,6")
    assert duel["Raider.damage"] == damage


def test_a_battery_fires_once_a_turn_and_only_in_range(duel):
    assert "reaches 49 inches" in duel.refuses("fire Raider 49")
    duel.do("fire Raider 20 batteries=2 dice=6", "fire Raider dice=4,4,4")
    assert "no battery ready" in duel.refuses("fire Raider")
    duel.do("turn", "set lost battery-4", "fire Raider dice=5")
    assert duel["Raider.damage"] == "6"


def test_each_target_takes_a_fire_control(duel):
    duel.do("ship add Tug freighter", "fire Raider 6 batteries=4")
    assert "no fire control free" in duel.refuses("fire Tug 6")
    duel.do("set fire_controls 2", "fire Tug 6 dice=4,1")
    assert duel["Tug.damage"] == "1"


def test_a_new_fight_records_no_distances(duel):
    duel.do("fight start Tern Raider")
    assert not duel.game.campaign.contacts
    assert "range=" in duel.refuses("fire Raider")


def test_a_turn_steps_through_orders_movement_fire_and_damage_control(duel):
    duel.do("set lost drive", "fight start Tern Raider", "step Tern.thrust=2 Raider.order=steady")
    assert duel.get("velocity", "fight.phase") == "2 move"
    duel.do("step range=10", "step dice=6,6,1,1,1,1", "step dice=5")
    assert duel.get("Raider.damage", "damage", "fight.phase") == "4 1 repair"
    duel.do("step dice=4")
    assert duel.get("lost", "fight.round", "fight.phase") == " 2 orders"


def test_thrust_for_one_ship_leaves_the_others_steady(duel):
    duel.do("fight start Tern Raider", "step Tern.thrust=2")
    assert duel.get("velocity", "Raider.velocity") == "2 0"


def test_a_ship_that_has_fired_by_command_has_no_step(duel):
    duel.do("fight start Tern Raider", "fire Raider 30 dice=1,1", "step", "step")
    assert duel["fight.round"] == "2"


def test_a_jump_ordered_in_one_round_is_made_in_the_next(duel):
    duel.do("rule jump_in_battle yes", "fight start Tern Raider", "round Tern.order=jump")
    assert duel.get("status", "Raider.damage") == "warming 0"
    duel.do("round")
    assert duel.get("status", "fight.winner") == "jumped Raider"


def test_a_blast_that_takes_both_sides_leaves_no_winner(duel):
    duel.do("rule jump_in_battle yes", "set Raider.damage 79", "fight start Tern Raider")
    duel.do("jump", "turn", "jump near=Raider dice=6,1,1")
    assert duel.get("fight.over", "fight.winner") == "true none"


def test_a_wreck_cannot_start_a_fight(duel):
    duel.do("damage 80")
    assert "destroyed" in duel.refuses("fight start Tern Raider")


@pytest.mark.parametrize("jumping", ["no", "yes"])
@pytest.mark.parametrize("ships", ["picket picket", "cruiser freighter", "custom custom"])
def test_a_forecast_plays_every_fight_to_an_end(start, ships, jumping):
    ours, theirs = ships.split()
    game = start(
        "ftl", f"ship add A {ours}", f"ship add B {theirs}", f"rule jump_in_battle {jumping}"
    )
    forecast = Forecast(game.game, runs=20, seed=1, encounter="A B")
    for _ in forecast.steps():
        pass
    assert (forecast.tally.runs, forecast.tally.stalemates) == (20, 0)


def test_players_see_an_enemys_damage_but_not_its_systems(duel):
    duel.do("fight start Tern Raider", "damage 20 ship=Raider dice=1,1,1,6")
    view = PlayersView(duel.game, duel.session.history)
    shown = repr((view.battle(), view.dashboard(), list(view.log())))
    assert "20 of 80 boxes gone" in shown
    assert "Class 1" not in shown


def test_random_play_breaks_nothing():
    setup = [
        "ship add A cruiser",
        "ship add B picket",
        "rule jump_in_battle yes",
        "fight start A B",
    ]
    assert check_ruleset("ftl", seed=1, actions=70, setup=setup)["step"]


async def test_an_evening_of_fire_and_flight(start):
    game = start(
        "ftl", "ship add Tern destroyer velocity=9", "ship add Tub freighter batteries=none"
    )
    game.do("rule jump_in_battle yes", "set Tub.ftl no")
    async with dashboard(game) as console:
        assert "Mass budget" in console.text
        await console.press("c", "enter")
        assert "▶ Orders" in console.text
        await console.answer("", "20", "", "51")
        assert game.get("Tub.damage", "fight.round") == "1 2"
        assert "■ □ □" in console.text

        await console.answer("3", "5")
        assert game["fight.round"] == "3"
        assert "FTL READY" in console.text
        assert "destroyed 33%" in console.text
        await console.answer("", "", "", "3", "2")
        assert game.get("status", "damage", "fight.winner") == "jumped 2 Tub"

        await console.press("u")
        assert game["status"] == "warming"


def test_a_new_fight_does_not_inherit_the_last_ones_ranges(duel):
    duel.do("rule jump_in_battle yes", "fight start Tern Raider", "contact add Raider 3")
    duel.do("contact add Moon 30", "fight end", "fight start Tern Raider", "jump", "turn")
    assert duel["contacts.Moon.distance"] == "30"
    assert "No roll needed" in duel.refuses("jump dice=6")


def test_a_declared_jump_that_the_scenario_bans_is_called_off_with_the_reason(duel):
    duel.do("jump", "fight start Tern Raider", "step", "step range=60")
    assert "jump_in_battle" in duel.do("step")
    assert duel["status"] == "present"


def test_a_jump_declared_despite_the_ban_needs_no_second_override(duel):
    duel.do("fight start Tern Raider", "jump anyway=yes", "turn", "jump near=Raider dice=1")
    assert "jump_in_battle" in duel.refuses("jump")
    duel.do("turn", "jump anyway=yes", "turn", "step", "step range=60", "step")
    assert duel["status"] == "jumped"


def test_the_losses_of_a_hit_are_summed_up_after_its_dice(duel):
    said = duel.do("damage 40 dice=6,1,1,6,1,5,1,5,1")
    assert said.endswith("Knocked out on Tern: Main drive, Class 4 battery, Fire control.")
    assert duel.do("damage 20 dice=1,1").endswith("Every system on Tern holds.")


async def test_a_crippled_ship_shows_its_losses_on_a_small_card(start):
    game = start("ftl", "ship add Tern cruiser", "ship add Raider destroyer")
    game.do("set Raider.lost drive,ftl,battery-1,battery-1,fire-control", "fight start Tern Raider")
    async with dashboard(game) as console:
        assert "✕ Firecon  ✕ Beam 1 ×2" in console.text
        assert "✕ FTL" in console.text
        assert any("2 screens" in line and "24/24" in line for line in console.lines)


async def test_the_jump_key_carries_a_ship_through_both_turns(duel):
    async with dashboard(duel) as console:
        for choice in ("", "turn", ""):
            await console.press("j")
            await console.answer(choice)
        await console.answer("")
        assert duel["status"] == "jumped"
