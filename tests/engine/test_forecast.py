import json
from itertools import count

import pytest
from click.testing import CliRunner

from shipboard.cli.app import shipboard
from shipboard.engine.forecast import Forecast, Tally
from shipboard.engine.forecast_report import forecast_panels, forecast_values
from shipboard.engine.trials import see_through, work_on
from shipboard.model.errors import Refusal
from shipboard.model.records import clone
from shipboard.views.panels import Gauge

ARMED = "class=corvette quality=2 upgrades=railgun,missile-bays,point-defense salvos=2"


@pytest.fixture
def rivals(start):
    return start("witd", f"ship add Kestrel {ARMED} skill=2", f'ship add "Red Jack" {ARMED}')


@pytest.fixture
def duel(rivals):
    rivals.do('fight start Kestrel "Red Jack"')
    return rivals


def outlook(campaign, runs=60, **options):
    forecast = Forecast(campaign.game, runs=runs, **{"seed": 1} | options)
    see_through(forecast.steps())
    return forecast


def run(campaign, *words):
    return CliRunner().invoke(shipboard, ["forecast", str(campaign.path), *words])


def test_every_fight_is_won_drawn_or_a_stalemate(duel):
    values = forecast_values(outlook(duel))
    assert set(values["wins"]) == {"Kestrel", "Red Jack"}
    assert all(0 < share < 1 for share in values["wins"].values())
    assert sum(values["wins"].values()) + values["draws"] + values["stalemates"] == pytest.approx(1)
    assert sum(values["rounds"].values()) + values["stalemates"] == pytest.approx(1)


def test_a_forecast_touches_neither_the_campaign_nor_its_files(duel):
    campaign, files = clone(duel.game.campaign), sorted(duel.path.parent.glob("*.toml"))
    before = [file.read_bytes() for file in files]
    outlook(duel)
    assert run(duel, "--runs", "5", "--suppose", "damage 2").exit_code == 0
    assert duel.game.campaign == campaign
    assert [file.read_bytes() for file in files] == before


def test_a_seed_gives_the_same_forecast_however_the_work_is_sliced(duel):
    sliced = Forecast(duel.game, runs=60, seed=1)
    steps, seen = sliced.steps(), set()
    while work_on(steps, 0):
        seen.add(sliced.tally.runs)
    assert seen == set(range(61))
    assert forecast_values(sliced) == forecast_values(outlook(duel))
    assert forecast_values(sliced)["rounds"] != forecast_values(outlook(duel, seed=2))["rounds"]


def test_a_fight_that_outlasts_fifty_more_rounds_is_a_stalemate(duel, monkeypatch):
    rounds = []

    def circle(rules, table):
        rounds.append(table.fight.round)
        table.fight.round += 1

    duel.do("set fight.round 7")
    monkeypatch.setattr(type(duel.game.rulebook.combat), "step", circle)
    values = forecast_values(outlook(duel, runs=2))
    assert rounds == [*range(7, 57)] * 2
    assert (values["stalemates"], sum(values["wins"].values()), values["rounds"]) == (1, 0, {})
    assert "No fight has ended" in run(duel, "--runs", "1").stdout


def test_allies_share_their_sides_chance_and_bystanders_have_none(rivals):
    rivals.do(f"ship add Wing {ARMED}", "ship add Tug", "contact add Tug high")
    values = forecast_values(outlook(rivals, encounter='Kestrel Wing vs "Red Jack"'))
    assert [side["ships"] for side in values["sides"]] == [["Kestrel", "Wing"], ["Red Jack"]]
    assert values["wins"]["Kestrel"] == values["wins"]["Wing"] > values["wins"]["Red Jack"]
    assert "Tug" not in values["wins"]


def test_an_encounter_is_weighed_as_if_its_fight_had_begun(rivals):
    weighed = forecast_values(outlook(rivals, encounter='Kestrel "Red Jack"'))
    assert not rivals.game.fighting
    rivals.do('fight start Kestrel "Red Jack"')
    assert weighed == forecast_values(outlook(rivals))


def test_a_ship_can_be_supposed_and_weighed_while_another_fight_is_on(duel):
    words = "Kestrel", "Barge", "--suppose", "ship add Barge", "--runs", "20", "--json"
    wins = json.loads(run(duel, *words, "--seed", "1").stdout)["wins"]
    assert wins["Barge"] == 0 < wins["Kestrel"]
    assert len(duel.game.ships) == 2


def test_the_margin_is_never_zero_and_narrows_with_more_fights():
    tally = Tally()
    tally.runs = 100
    assert tally.margin(50) == pytest.approx(0.096, abs=0.001)
    assert tally.margin(0) == pytest.approx(0.037, abs=0.001)
    tally.runs = 10_000
    assert tally.margin(5_000) == pytest.approx(0.0098, abs=0.0001)


@pytest.mark.parametrize("bars", [1, 3, 8])
def test_the_histogram_holds_every_fight_that_ended(duel, bars):
    forecast = outlook(duel)
    histogram = forecast_panels(forecast, bars)[1][0].blocks
    assert all(isinstance(bar, Gauge) for bar in histogram)
    assert len(histogram) <= bars
    assert sum(bar.value for bar in histogram) == 60 - forecast.tally.stalemates


def test_a_forecast_can_be_drawn_before_its_first_fight(duel):
    chances, _ = forecast_panels(Forecast(duel.game, seed=1))
    assert chances[0].note.text == "0 fights, seed 1"


def test_the_command_prints_chances_rounds_and_damage(duel):
    printed = run(duel, "--runs", "40", "--seed", "3").stdout
    for words in ("40 fights, seed 3", "Red Jack", "±", "50 rounds", "Ends in", "Likely damage"):
        assert words in printed


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ((), "No fight is on"),
        (("Kestrel",), "two sides"),
        (("Kestrel", "Red Jak"), "Did you mean Red Jack?"),
        (("Kestrel", "Red Jack", "--runs", "0"), "from 1 to 1,000,000"),
        (("Kestrel", "Red Jack", "--runs", "1000001"), "from 1 to 1,000,000"),
        (("--suppose", "undo"), "cannot be supposed"),
    ],
)
def test_a_forecast_that_cannot_be_made_says_why(rivals, words, reason):
    result = run(rivals, *words)
    assert (result.exit_code, result.stdout) == (1, "")
    assert reason in result.stderr


def test_a_fault_in_the_rules_ends_the_forecast_with_a_message(duel, monkeypatch):
    monkeypatch.setattr(type(duel.game.rulebook.combat), "step", lambda self, table: 1 / 0)
    with pytest.raises(Refusal, match="fault in Worlds in the Dark"):
        outlook(duel)


def test_a_round_that_never_ends_is_refused(duel, monkeypatch):
    monkeypatch.setattr(type(duel.game.rulebook.combat), "step", lambda self, table: None)
    with pytest.raises(Refusal, match="never ends"):
        outlook(duel)


@pytest.mark.parametrize(
    ("ruleset", "setup"),
    [
        ("dmd", ["ship add A pirate-raider", "ship add B militia-gunship"]),
        ("swn", ["ship add A patrol-boat", "ship add B strike-fighter"]),
        ("ftl", ["ship add A", "ship add B"]),
    ],
)
def test_every_game_with_combat_can_be_forecast_with_its_goals(start, ruleset, setup):
    campaign = start(ruleset, *setup)
    values = json.loads(run(campaign, "A", "B", "--runs=8", "--seed=1", "--goals", "--json").stdout)
    assert values["stalemates"] < 1
    assert sum(values["wins"].values()) + values["draws"] + values["stalemates"] == pytest.approx(1)
    assert all(0 <= goal["wins"] <= 1 for goal in values["goals"].values())


def test_a_game_without_combat_has_no_forecast(start):
    assert "has no combat" in run(start("living-stars")).stderr


def test_a_slow_forecast_stops_early_unless_its_runs_or_seed_are_given(duel, monkeypatch):
    seconds = count()
    monkeypatch.setattr("shipboard.engine.forecast.process_time", lambda: next(seconds))
    monkeypatch.setattr("shipboard.engine.forecast.RUNS", 7)
    hurried = json.loads(run(duel, "--json").stdout)
    assert hurried["runs"] == 4
    assert sum(hurried["wins"].values()) + hurried["draws"] + hurried["stalemates"] == 1
    assert json.loads(run(duel, "--json", "--seed", "1").stdout)["runs"] == 7
    assert json.loads(run(duel, "--json", "--runs", "5").stdout)["runs"] == 5
