"""Harm that a game's own hazards deal while its hull follows another game."""

import pytest

from tests.tui.driver import dashboard

FLARE = "travel system shortcut=yes dice=5,4,7,15,14"
MISHAP = "drill hexes=1 rutter=none dice=1,1,2,2,2,1,6,6"


@pytest.mark.parametrize(
    ("ruleset", "before", "hazard"),
    [
        ("living-stars", ["ship add Heron ship", "earn 9"], FLARE),
        ("swn", ["ship add Alibi free-merchant"], MISHAP),
        ("swn", ["ship add A patrol-boat", "ship add B patrol-boat"], "fight start A B"),
        ("ftl", ["ship add Tern mass=40", "jump", "turn"], "jump near=rock dice=3,4"),
        ("witd", ["ship add Kestrel", "ship add Foe pirate"], "fire railgun Kestrel y 3 ship=Foe"),
        ("witd", ["ship add Kestrel upkeep=4", "rule upkeep_overflow y"], "strain dice=5,1,1,1,2"),
    ],
)
def test_the_gm_is_told_to_mark_it_on_the_borrowed_hull(start, ruleset, before, hazard):
    game = start(ruleset, *before)
    assert "The hull follows" not in game.do(hazard)
    game.do("undo", "borrow dmd hull")
    assert "The hull follows Dark Matter Drifter" in game.do(hazard)


async def test_a_journeys_damage_stays_in_sight_until_it_is_cleared(start):
    game = start("living-stars", "ship add Heron ship", "earn 9", "borrow dmd hull", FLARE)
    async with dashboard(game) as console:
        assert "to mark on the hull: 7 burn" in console.text
        await console.command(game.panel("Journey").note.actions[0])
        assert "to mark on the hull" not in console.text


def test_a_tally_that_no_repair_can_reach_does_not_ground_the_craft(start):
    game = start("living-stars", "ship add Heron ship max_damage=6", "earn 9", "borrow dmd hull")
    game.do(FLARE, "travel orbit dice=1,2")
    assert game["hours"] == "123"
