"""Whole fights, played by chance and by tactics."""

from random import Random

import pytest

from shipboard.engine import console
from shipboard.engine.forecast import Forecast
from shipboard.engine.trials import see_through
from shipboard.model.errors import Refusal
from shipboard.model.records import clone
from shipboard.testing import check_ruleset

PRESETS = ["militia-gunship", "military-frigate", "trade-cog", "blockade-runner", "pirate-raider"]
STATIONS = ["computers", "helm", "guns", "ordnance", "engineering"]
RULES = [
    "unmanned_defence yes",
    "rig_breached no",
    "position_spend_cap 1",
    "location_picked_by random",
    "location_picked_by defender",
]


def random_fight(start, rng, seed):
    c = start("dmd", *(f"rule {rule}" for rule in rng.sample(RULES, 2)), seed=seed)
    names = [f"S{n}" for n in range(rng.choice([2, 2, 3, 4]))]
    for name in [*names, "Late"]:
        c.do(f"ship add {name} {rng.choice(PRESETS)} shields={rng.choice(['yes', 'no'])}")
        for n in range(rng.choice([0, 0, 6])):
            c.do(f"crew add C{n} {rng.choice(STATIONS)} gunnery=4 luck=1 ship={name}")
    return c, names


def meddling(rng, names):
    name = rng.choice([*names, "Late"])
    return rng.choice(
        [
            f"goal {rng.choice(['escape', 'board', 'scuttle'])} ship={name}",
            f"round spend={rng.randint(-2, 3)} counter={rng.randint(-2, 2)} boost=guns",
            f"damage ship={name}",
            f"fight join {name} {rng.randint(1, 3)}",
            rng.choice([f"fight leave {name}", f"surrender ship={name}", "skip", "skip"]),
            "overrule hit",
        ]
    )


@pytest.mark.parametrize("seed", range(8))
def test_no_step_raises_or_sticks_and_undoing_everything_restores_the_start(start, seed):
    rng = Random(seed)
    c, names = random_fight(start, rng, seed)
    before, actions = clone(c.game.campaign), 1
    c.do(f"fight start {' '.join(names)}")
    while c.game.fighting and actions < 70:
        if rng.random() < 0.2:
            command = meddling(rng, names)
            try:
                c.do(command)
                actions += not command.startswith("overrule")
            except Refusal as refusal:
                assert "hit a fault" not in str(refusal)
        else:
            at = c.game.fight.round, c.game.fight.step
            c.do("step")
            actions += 1
            assert c.game.fight.over or (c.game.fight.round, c.game.fight.step) > at
        battle = console.battle(c.game, c.game.active)
        assert "failed" not in repr(battle)
        assert sum(step.current for step in battle.rail) == c.game.fighting
    c.do(f"undo {actions}")
    assert c.game.campaign == before


def test_random_play_from_inside_a_fight_breaks_nothing():
    setup = ["ship add A pirate-raider", "ship add B blockade-runner", "fight start A B"]
    assert check_ruleset("dmd", seed=1, actions=80, setup=setup, commands=["step"] * 9)["step"]


def forecast(campaign):
    played = Forecast(campaign.game, runs=60, seed=1)
    see_through(played.steps())
    return played.tally


@pytest.mark.parametrize("goal", ["escape", "board", "scuttle", "none"])
def test_tactics_play_a_fight_of_equals_to_its_end(start, goal):
    ships = "ship add A pirate-raider", "ship add B pirate-raider"
    tally = forecast(start("dmd", *ships, f"fight start A B goal={goal}"))
    assert tally.stalemates <= 1
    assert min(tally.wins[1], tally.wins[2]) >= 15


def test_tactics_end_a_fight_in_which_nobody_can_attack(start):
    c = start("dmd", "ship add A trade-cog", "ship add B trade-cog", "fight start A B")
    assert forecast(c).draws == 60
