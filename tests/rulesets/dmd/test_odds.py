from collections import Counter
from itertools import islice, product
from random import Random

import pytest

from shipboard.engine.forecast import Forecast
from shipboard.engine.forecast_report import forecast_values
from shipboard.engine.forecast_table import SilentTable
from shipboard.engine.game import Game
from shipboard.engine.pending import Pending
from shipboard.engine.play import Done, advance
from shipboard.engine.trials import see_through
from shipboard.model.records import clone
from tests.engine.odds_driver import Prompts, played, reckon


@pytest.fixture
def twins(start):
    """Two like ships with no armor, whose first attack is A's guns 2 against B's thrusters 2."""
    ratings = "guns=2 thrusters=2 armor=0"
    return start(
        "dmd",
        f"ship add A {ratings}",
        f"ship add B {ratings}",
        "fight start A B",
        "step dice=6,6,1,1",
    )


@pytest.fixture
def chase(start):
    return start(
        "dmd",
        "ship add Runner blockade-runner skill=2",
        "ship add Raider pirate-raider skill=2",
        "fight start Runner Raider",
    )


def outlook(campaign, runs, *, goals=False):
    forecast = Forecast(campaign.game, runs=runs, seed=1)
    if goals:
        forecast.compare_goals()
    see_through(forecast.steps())
    return forecast_values(forecast)


def test_like_ships_share_a_contest_but_for_dead_heats_which_go_to_the_helm(twins):
    # A dead heat needs the same two faces: 6 doubles one way, and 15 other pairs four ways.
    result = reckon(twins, "step")["result"]
    assert result.exact
    assert result.shares["hit"] * 1296 == pytest.approx((1296 - 66) / 2)


def test_a_hit_lands_on_the_low_die_of_a_winning_roll(twins):
    rolls = [(a + b, max(a, b), min(a, b)) for a, b in product(range(1, 7), repeat=2)]
    lows = Counter(shot[2] for shot, guard in product(rolls, rolls) if shot[:2] > guard[:2])
    location = reckon(twins, "step")["location"]
    assert location.exact
    shares = [location.shares[area] * 1296 for area in ("quarters", "hold", "electronics")]
    assert shares == pytest.approx([lows[1], lows[2], lows[3]])


def test_a_contests_odds_match_seeded_play(twins):
    ends = [done.snapshot.game.ship_named("B") for done in played(twins, "step", 600)]
    harmed = sum(bool(ship.sheets["dmd"].harmed()) for ship in ends) / 600
    odds = reckon(twins, "step")["location"].shares
    assert harmed == pytest.approx(sum(odds.values()) - odds.get("bridge", 0), abs=0.05)


def test_the_first_roll_of_a_contest_shows_who_wins_and_follows_a_nudge(twins):
    prompts = Prompts(twins, "step")
    result, location, *_ = prompts.odds().lines
    assert result == "result: hit 47% · miss 53%"
    assert location.startswith("location: ")
    prompts.pending.nudge(prompts.waiting, 11)
    assert "miss" not in prompts.odds().lines[0]


def test_a_whole_round_is_exact_as_far_as_it_can_be_counted(twins):
    round_ = reckon(twins, "round")
    assert round_["result"].exact
    assert not round_["result (3)"].exact
    assert sum(round_["result (2)"].shares.values()) == pytest.approx(1)
    assert round_["A"].shares["succeeds"] == pytest.approx(7 / 20, abs=0.05)


def test_the_forecast_agrees_with_fights_that_the_dashboard_plays_by_itself(chase):
    chase.do("set ours no", "fight end", "fight start Runner Raider")
    session, rng, wins = chase.session, Random(2), 0
    command = session.begin("round", prompting=True).command
    for _ in range(200):
        snapshot = session.save.snapshot
        while snapshot.game.fighting:
            pending = Pending(command, prompting=True)
            pending.hurrying = True
            done = advance(pending, snapshot, session.history, rng)
            assert isinstance(done, Done)
            snapshot = done.snapshot
        wins += snapshot.game.fight.winner == snapshot.game.ship_named("Runner").id
    assert outlook(chase, 2_000)["wins"]["Runner"] == pytest.approx(wins / 200, abs=0.08)


def test_a_runner_does_better_to_escape_than_to_board(chase):
    compared = outlook(chase, 400, goals=True)
    assert list(compared["goals"]) == ["escape", "board", "scuttle"]
    assert compared["goals"]["escape"]["wins"] > compared["goals"]["board"]["wins"] + 0.1
    assert compared["wins"] == outlook(chase, 400)["wins"]


def test_a_ship_with_a_harmed_core_and_no_engineer_gives_up_on_escape(chase):
    chase.do("crew add Gunner guns gunnery=4", "set damage.gate_core damaged", "goal escape")
    chase.do(*(f"set Raider.damage.{part} destroyed" for part in ("guns", "ordnance", "thrusters")))
    chase.do("set Raider.damage.gate_core destroyed")
    assert outlook(chase, 10)["wins"]["Runner"] == 1


def test_an_attacker_with_a_free_pick_is_not_asked_to_shift_it(twins):
    twins.do("set B.position 0")
    assert Prompts(twins, "step dice=6,6,1,1").waiting.prompt.name == "pick"
    assert Prompts(twins, "step dice=6,5,1,1").waiting.prompt.name == "spend"
    twins.do("step dice=6,6,1,1 spend=-3")
    assert twins["B.damage.electronics"] == "damaged"


def test_a_named_component_is_not_given_odds_of_being_hit(twins):
    assert list(Prompts(twins, "damage").odds().options) == ["roll"]


def unwatched(fight, seed=0):
    return SilentTable(Game(clone(fight.game.campaign), fight.game.rulebook), Random(seed))


@pytest.mark.parametrize(
    ("state", "jobs"), [("intact", [None, "guns"]), ("damaged", ["guns", None])]
)
def test_a_forecast_boosts_sound_guns_and_rigs_damaged_ones(duel, state, jobs):
    wrecked = [f"set damage.{part} destroyed" for part in ("thrusters", "ordnance")]
    fight = duel(*wrecked, f"set damage.guns {state}", "set skill 20", "goal board", step=5)
    table = unwatched(fight)
    table.rulebook.combat.step(table)
    sheet = table.active.sheets["dmd"]
    assert [sheet.rigged, sheet.boost] == jobs


def test_steps_played_in_one_run_end_just_as_those_played_one_by_one(start):
    fight = start("dmd", "ship add A pirate-raider", "ship add B military-frigate")
    posts = ("computers", "helm", "guns", "ordnance", "engineering")
    fight.do(*(f"crew add {post}-hand {post} gunnery=2" for post in posts))
    fight.do("ship add C militia-gunship", "ship add D blockade-runner", "fight start A D vs B C")
    combat, casualties = fight.game.rulebook.combat, 0
    for seed in range(40):
        running, stepped = unwatched(fight, seed), unwatched(fight, seed)
        for _ in islice(combat.steps(running), 200):
            combat.step(stepped)
        assert running.campaign == stepped.campaign
        casualties += sum(not one.sheets["dmd"].able for one in running.active.crew)
    assert casualties
