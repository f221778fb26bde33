"""Gatespace, the yard, debt and the fleet."""

import pytest

from tests.engine.odds_driver import Prompts


@pytest.fixture
def crew(start):
    return start("dmd", "ship add Moth blockade-runner", "ship add Cog trade-cog", "earn 100000")


def test_gatespace_covers_a_parsec_a_week_at_no_cost_but_living(crew):
    crew.do("travel 3")
    assert crew.get("hours", "money") == "504 100000"
    crew.do("crew add Pilot", "crew add Cook", "travel 2")
    assert crew["money"] == "99600"


def test_gatespace_needs_a_sound_core_and_room_to_jump(crew):
    crew.do("ship add Gnat militia-gunship", "damage gate_core ship=Cog", "set near_planet yes")
    assert "carrier" in crew.refuses("travel 1 ship=Gnat")
    assert "damaged" in crew.refuses("travel 1 ship=Cog")
    assert "clear of the planet" in crew.do("travel 1")


def test_docking_is_charged_each_week_until_the_ship_leaves(crew):
    crew.do("dock 2", "wait 1w", "undock", "wait 1w")
    assert crew["money"] == "99700"


@pytest.mark.parametrize(
    ("part", "state", "cost"),
    [
        ("guns", "damaged", 100),
        ("guns", "breached", 200),
        ("guns", "destroyed", 1300),
        ("gate_core", "damaged", 2000),
        ("gate_core", "breached", 2000),
        ("gate_core", "destroyed", 5000),
    ],
)
def test_a_repair_is_priced_by_the_hit(crew, part, state, cost):
    crew.do(f"set damage.{part} {state}", "repair weeks=0")
    assert int(crew["money"]) == 100000 - cost


def test_the_yard_takes_a_week_for_the_repairs_and_one_for_each_replacement(crew):
    states = {"guns": "damaged", "hold": "breached", "thrusters": "destroyed"}
    fields = [f"damage.{part}" for part in states]
    crew.do(*(f"set damage.{part} {state}" for part, state in states.items()), "wait 9w")
    crew.do("repair weeks=0", "wait 6d")
    assert crew.get(*fields) == "damaged breached destroyed"
    crew.do("wait 1d")
    assert crew.get(*fields, "repair.ticks") == "intact intact destroyed 1"
    assert crew.panel("Repair clock").blocks[0][1:] == (1, 2)
    assert "not finished" in crew.refuses("travel 1")
    crew.do("undock", "wait 2w")
    assert crew["damage.thrusters"] == "destroyed"
    crew.do("repair")
    assert crew.get("damage.thrusters", "repair.ticks", "money") == "intact 0 98200"


def test_a_crew_can_repair_only_what_it_can_afford(start):
    c = start("dmd", "ship add Moth", "earn 300", "damage gate_core", "damage guns")
    assert "2,100 nucs" in c.refuses("repair")
    assert "needs no repair" in c.refuses("repair hold")
    c.do("repair guns weeks=0", "repair tick")
    assert c.get("damage.guns", "damage.gate_core", "money", "hours") == "intact damaged 200 0"


def test_credit_is_flat_interest_in_a_hundred_monthly_parts(crew):
    crew.do("wait 1w", "buy trade-cog Mule credit=yes dice=4", "wait 3w")
    assert crew.get("Mule.debt", "Mule.instalment", "money") == "88400 884 100000"
    crew.do("wait 1w")
    assert crew.get("Mule.debt", "money") == "87516 99116"
    crew.do("wait 20y")
    assert crew.get("Mule.debt", "money") == "0 11600"


def test_a_ship_bought_outright_costs_its_price(crew):
    assert "300,000" in crew.refuses("buy military-frigate")
    crew.do("buy militia-gunship Gnat")
    assert crew.get("money", "Gnat.debt", "Gnat.ours", "name") == "30000 0 true Moth"


def test_a_bill_that_the_purse_cannot_meet_is_owed_and_repaid_first(start):
    c = start("dmd", "ship add Moth debt=10000", "wait 8w")
    assert c.get("money", "debt", "owed") == "0 9800 200"
    c.do("earn 1000", "repay 500")
    assert c.get("money", "debt", "owed") == "500 9500 0"


def test_each_fleet_ship_pays_its_own_d100_each_quarter(crew):
    crew.do("ship copy Cog Mule", "fleet join Cog", "fleet join Mule", "wait 11w")
    assert crew["money"] == "100000"
    crew.do("wait 1w dice=37,100")
    assert crew["money"] == "113700"


def test_a_fleet_ship_needs_its_least_crew(crew):
    crew.do("set Cog.min_crew 2", "crew add Skipper ship=Cog")
    assert "crew of 2" in crew.refuses("fleet join Cog")


def test_storage_costs_a_thousand_a_quarter_until_the_ship_is_recalled(crew):
    crew.do("fleet store Cog", "wait 24w", "fleet recall Cog", "wait 24w")
    assert crew["money"] == "98000"


def test_only_an_uncrewed_spare_is_stored_or_sold(crew):
    crew.do("crew add Skipper ship=Cog")
    assert "crew aboard" in crew.refuses("fleet sell Cog")
    assert "only ship" in crew.refuses("fleet store Moth")


def test_a_sale_pays_the_price_less_the_debt_and_a_shortfall_is_still_owed(crew):
    crew.do("set Cog.debt 30000", "fleet sell Cog")
    assert (crew["money"], len(crew.game.ships)) == ("155000", 1)
    crew.do("undo", "fleet sell Cog price=20000")
    assert crew.get("money", "owed") == "100000 10000"


def test_rooms_and_loads_are_counted(crew):
    crew.do("set officers 1", "set passengers 2", "set troops 5", "cargo add Tea 2")
    assert crew["rooms_needed"] == "5"
    assert "2 Loads" in crew.refuses("cargo add Silk")


def words(panel):
    rows = (block for block in panel.blocks if hasattr(block, "cells"))
    return " ".join(cell.text for row in rows for cell in (*row.cells, row.right) if cell)


def test_all_four_panels_say_something_useful(crew):
    crew.do("loan 50000 dice=2", "damage guns", "ship add Raider pirate-raider", "fleet join Cog")
    crew.do("contact add Raider", "contact add Buoy blinking")
    states = {part.full: part.state for part in crew.panel("Hull").blocks[0].parts}
    assert (states["Guns 1"], states["Thrusters 4"]) == ("damaged", "")
    assert "Debt 51,000 Due in 28d 510 Fleet +1d100" in words(crew.panel("Upkeep"))
    assert "To repair* 100 nucs" in words(crew.panel("Repair clock"))
    assert "opens at 5, we lead by 1 · Buoy blinking" in words(crew.panel("Sensor range"))
    crew.do("contact remove Buoy")
    assert "Buoy" not in words(crew.panel("Sensor range"))


def test_a_new_ship_shows_its_dice_its_match_ups_and_where_hits_land(start):
    new = start("dmd", "ship add Cog cog skill=2", "damage thrusters")
    assert "Helm 2d6+4↓ Guns none" in " ".join(words(new.panel("Stations")).split())
    assert "4 Thrusters 5 Gate Core" in words(new.panel("Hit locations"))
    assert "opens at  6, it leads by 3" in str(new.panel("Sensor range"))
    new.do("crew add Ace pilot piloting=4")
    assert "Computers unmanned Helm Ace 2d6+6↓" in " ".join(words(new.panel("Stations")).split())


def test_the_dashboard_proposes_the_spare_and_credit_for_what_the_purse_cannot_buy(crew):
    crew.do("set Cog.ours yes")
    assert Prompts(crew, "fleet store").waiting.prompt.default == "Cog"
    assert Prompts(crew, "buy frigate Big").waiting.prompt.default == "yes"
    assert Prompts(crew, "buy gunship Small").waiting.prompt.default == "no"


def test_there_is_nothing_to_recall_until_a_ship_is_a_spare(crew):
    assert "No ship is in the fleet" in crew.refuses("fleet recall")


def test_the_tables_other_words_are_taken(crew):
    crew.do("jump 2", "hit core", "ship store Cog")
    assert crew.get("hours", "damage.gate_core", "Cog.service") == "336 damaged stored"


def test_a_short_purse_is_offered_the_repairs_that_it_covers(start):
    poor = start("dmd", "ship add Moth runner", "earn 150", "damage core", "damage guns")
    assert Prompts(poor, "repair").waiting.prompt.default == "guns"
    assert Prompts(poor, "repair", "guns").waiting.prompt.name == "weeks"
    assert "2,100" in poor.refuses("repair")
    poor.do("earn 5000")
    assert Prompts(poor, "repair").waiting.prompt.name == "weeks"


@pytest.mark.parametrize("command", ["travel", "dock", "repair"])
def test_nobody_is_left_to_bleed_without_a_warning(crew, command):
    crew.do("crew add Ace helm", "crew hurt Ace 6 torso dice=3", "damage hold")
    assert "Ace dying, 3 hours unmanned" in words(crew.panel("Stations"))
    assert "Ace of Moth is dying" in crew.do(command)


def test_the_damage_menu_says_what_each_hit_would_do(crew):
    crew.do("set guns 0", "damage hold")
    effects = {one.key: one.detail for one in Prompts(crew, "damage").waiting.prompt.options}
    assert (effects["guns"], effects["hold"]) == ("nothing left to harm", "→ breached")
