"""What the screens and the suggested turns promise is what the actions then do."""

import pytest

from shipboard.engine import console
from shipboard_swn.fight.tactics import next_order

CREW = (
    "crew add Kite bridge",
    "crew add Thumper gunnery attack=4 shoot=2",
    "crew add Spanner engineering",
    "crew add Static comms",
    "crew add Skipper captain",
)


@pytest.fixture
def fight(swn):
    def fight(ship, foe, *setup):
        return swn(ship, f"ship add Foe {foe}", *setup, "fight start Alibi Foe dice=8,1")

    return fight


def shots(c):
    """The chance shown beside each of Alibi's guns."""
    panel = console.battle(c.game, c.game.active).panels[0]
    rows = (block for block in panel.blocks if hasattr(block, "cells"))
    return {
        row.cells[0].text.removeprefix("Alibi: "): row.right.text
        for row in rows
        if row.cells[0].text.startswith("Alibi: ")
    }


def offered(c, command):
    asked = c.session.advance(c.session.begin(command, prompting=True))
    return {option.key: option.detail for option in asked.waiting.prompt.options}


def test_an_aimed_shot_shows_its_lower_chance(fight):
    c = fight("free-merchant", "free-merchant")
    assert offered(c, "fire")["sandthrower"].endswith("hits 50%")
    assert offered(c, "fire aim=drive")["sandthrower"].endswith("hits 30%")
    c.do("order target-systems")
    assert offered(c, "fire")["sandthrower"].endswith("hits 30%")
    assert shots(c)["Sandthrower"] == "hits 30%"
    assert "misses" in c.do("fire sandthrower dice=14")


def test_a_second_gun_shows_the_chance_of_whoever_is_left_to_serve_it(fight):
    c = fight("free-merchant crew=6", "free-merchant", *CREW)
    c.do("set cp 4")
    assert set(shots(c).values()) == {"hits 65%"}
    c.do("fire sandthrower dice=1")
    assert shots(c) == {"Multifocal Laser": "hits 50%", "Sandthrower": "hits 65%"}
    assert "misses" in c.do("fire multifocal-laser dice=10")


def test_a_cloud_weapon_shows_no_chance_against_a_hull_that_it_cannot_harm(fight):
    assert shots(fight("fleet-cruiser", "corvette"))["Smart Cloud"] == "fighters only"


def test_a_crew_that_cannot_hurt_the_enemy_supports_the_bridge_and_runs(fight):
    c = fight("strike-fighter", "fleet-cruiser", *CREW)
    assert "next bridge action" in c.do("step")
    c.do("step")
    assert next_order(c.game, c.game.active).slug == "escape-combat"


def test_a_crew_that_cannot_run_supports_its_guns(fight):
    c = fight("free-merchant goal=escape drive=-1", "free-merchant", *CREW)
    assert "next gunnery action" in c.do("step")


def test_aiming_is_not_suggested_if_it_would_leave_too_little_for_the_shot(fight):
    c = fight("free-merchant goal=disable", "free-merchant", *CREW)
    c.do("step", "step", "set cp 1")
    assert next_order(c.game, c.game.active).slug == "fire-one-weapon"
    c.do("set cp 2")
    assert next_order(c.game, c.game.active).slug == "target-systems"


def test_a_destroyed_system_is_offered_neither_a_jury_rig_nor_more_damage(swn):
    c = swn("free-merchant", "disable sandthrower")

    def verbs(title):
        cells = (cell for block in c.panel(title).blocks for cell in getattr(block, "cells", ()))
        return [a.split()[0] for cell in cells if cell.text == "Sandthrower" for a in cell.actions]

    assert verbs("Repair clock") == ["repair", "jury-rig"]
    c.do("disable sandthrower")
    assert verbs("Repair clock") == ["repair"]
    assert verbs("Hull") == ["repair", "unfit"]


def test_an_enemy_does_not_aim_a_cloud_at_a_fighter_that_has_not_attacked(swn):
    c = swn("strike-fighter", "ship add Wing strike-fighter hp=1")
    c.do("ship add Foe fleet-cruiser goal=disable", "disable gravcannon ship=Foe")
    c.do("fight start Alibi Wing vs Foe dice=8,1,4", "fire dice=1", "skip")
    assert "misses Alibi with its Smart Cloud" in c.do("step dice=1,1")


def test_a_lone_captain_frees_a_locked_engine_rather_than_support_an_idle_bridge(fight):
    c = fight("shuttle", "free-merchant", "crew add Skipper captain")
    c.do("crisis add engine-lock")
    assert "Engine Lock is over" in c.do("step dice=6,6")
