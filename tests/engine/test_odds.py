from collections import Counter

import pytest

from shipboard.engine.odds import Spread
from shipboard.engine.odds_words import in_columns, in_words
from shipboard_witd.crises import Check
from shipboard_witd.sheet import Kind
from tests.engine.odds_driver import Prompts, played, reckon

TWO_DICE = "no crisis 25% · minor 44% · major 28% · two major 3%"


@pytest.fixture
def scout(start):
    return start("witd", "ship add Kestrel upkeep=1 upgrades=armor")


def test_a_hit_adds_its_upkeep_before_the_crisis_dice_are_counted(scout):
    crisis = reckon(scout, "damage 1")["crisis"]
    assert crisis.exact
    assert [crisis.shares[check] * 36 for check in Check] == pytest.approx([9, 16, 10, 1])
    assert f"Crisis: {TWO_DICE}" in scout.do("odds damage 1")


def test_the_odds_match_seeded_play_through_the_real_action(scout):
    checks = Counter(done.entries[0].rolls[0].result for done in played(scout, "damage 1", 1200))
    shares = {check: number / 1200 for check, number in checks.items()}
    assert shares == pytest.approx(reckon(scout, "damage 1")["crisis"].shares, abs=0.035)


def test_asking_the_odds_changes_neither_the_save_nor_the_next_roll(start):
    asked, unasked = (start("witd", "ship add Kestrel upkeep=3", seed=4) for _ in range(2))
    files = sorted(asked.path.parent.glob("*.toml"))
    before = [file.read_bytes() for file in files]
    asked.do("odds damage 2", "odds roll 40d20kh20")
    assert [file.read_bytes() for file in files] == before
    assert asked.do("damage 2", "roll 9d20") == unasked.do("damage 2", "roll 9d20")


@pytest.mark.parametrize(
    "line",
    [
        "odds damage 2 armor=yes",
        'ODDS "damage 2" armor=yes',
        "odds damage armor=yes level=2",
        'odds command="damage 2 armor=yes"',
        "odds damage 2 Kestrel.armor=yes ship=kestrel",
    ],
)
def test_the_odds_take_a_command_however_it_is_answered(scout, line):
    assert TWO_DICE in scout.do(line)


def test_the_odds_can_be_another_ships(scout):
    scout.do('ship add "Ore Tug" upkeep=2')
    assert TWO_DICE in scout.do('odds crisis check ship="Ore Tug"')


def test_faces_that_have_fallen_narrow_the_odds(scout):
    assert "Crisis: minor 83% · major 17%" in scout.do("odds damage 1 dice=4")
    assert "Crisis: no crisis 100%" in scout.do("odds damage 1 dice=1,2")
    assert "cannot show 7" in scout.refuses("odds damage 1 dice=7")


def test_a_free_roll_lists_its_totals_or_sums_them_up(scout):
    assert "6: 14% · 7: 17% · 8: 14%" in scout.do("odds roll 2d6")
    assert "Total: average 350, mostly 328 to 372" in scout.do("odds roll 100d6")


def test_sampled_odds_say_so(scout):
    said = scout.do("odds roll 40d20kh20")
    assert "(sampled)" in said
    assert "(sampled)" not in scout.do("odds roll 40d20kh2")


def test_a_table_that_may_be_rolled_again_for_ever_leaves_the_odds_before_it_exact(start):
    crisis = reckon(start("witd", "ship add Bare upkeep=2"), "crisis check", effort=200)["crisis"]
    assert crisis.exact
    assert [crisis.shares[check] * 36 for check in Check] == pytest.approx([9, 16, 10, 1])


def test_the_odds_of_a_forbidden_action_come_with_the_reason(scout):
    assert "Only if you go ahead anyway: That costs 5" in scout.do("odds pay 5")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("odds", "which command"),
        ("odds damag", "Did you mean damage?"),
        ("odds damage 9", "not a choice"),
        ("odds damage 1 armour=yes", "Did you mean armor?"),
        ("odds step", "No fight is on"),
        ("odds pay", "amount=VALUE"),
        ("odds undo", "nothing to chance"),
        ("odds odds roll", "nothing to chance"),
    ],
)
def test_a_command_that_cannot_be_played_has_no_odds(scout, line, reason):
    assert reason in scout.refuses(line)


def test_a_roll_prompt_shows_its_odds_and_follows_a_nudge(scout):
    prompts = Prompts(scout, "crisis check")
    assert prompts.odds().lines == ["no crisis 50% · minor 33% · major 17%"]
    prompts.pending.nudge(prompts.waiting, 1)
    assert prompts.odds().lines == [TWO_DICE]


def test_a_roll_for_a_number_shows_what_the_rule_makes_of_it(scout):
    assert Prompts(scout, "roll 3d6").odds().lines == ["total: average 10.5, mostly 7 to 14"]


def test_each_answer_to_a_question_shows_its_own_odds(scout):
    assert Prompts(scout, "damage 2").odds().options == {
        "yes": TWO_DICE,
        "no": "no crisis 50% · minor 33% · major 17%",
    }


def test_a_choice_that_leads_to_no_roll_has_no_odds(scout):
    assert Prompts(scout, "crisis add").odds().options == {}


def test_a_die_that_picks_from_a_list_has_odds_only_if_they_are_uneven(start):
    prompts, rolls = Prompts(start("witd"), "ship create"), []
    while len(rolls) < 2:
        odds, waiting = prompts.odds(), prompts.waiting
        assert odds.options == {}
        keys = [option.key for option in waiting.prompt.options]
        rolls += [odds.lines] * bool(waiting.pool)
        usual = "" if keys or waiting.pool else "Kestrel"
        prompts.pending.answer(waiting, "roll" if "roll" in keys else usual)
    assert rolls == [["Hound 33% · Scarab 33% · Aurochs 17% · Seraph 17%"], []]


def test_results_are_named_in_plain_words():
    assert in_words(Spread("crisis", {Kind.LIFE_SUPPORT: 1})) == "life support 100%"


def test_columns_line_up_results_that_only_some_answers_have():
    spreads = {"a": Spread("shot", {"miss": 0.4, "hit": 0.6}), "b": Spread("shot", {"miss": 0.5})}
    figures = {"a": "60 / 40 / 0%", "b": "0 / 50 / 50%"}
    assert in_columns(spreads) == ("hit / miss / none", figures)


def test_weighing_a_prompt_leaves_it_waiting_as_it_was(scout):
    prompts = Prompts(scout, "damage", "2")
    prompts.odds()
    assert prompts.waiting.prompt.name == "armor"
    assert not prompts.pending.faces


def test_an_amended_action_is_weighed_on_the_campaign_as_it_was_before(scout):
    scout.do("damage 2 armor=yes dice=1,1")
    assert set(Prompts(scout, "amend", "2").odds().options) == {"yes", "no"}


def test_the_switch_turns_all_odds_off(scout):
    scout.do("rule odds off")
    assert "rule odds on" in scout.refuses("odds damage 1")
    assert Prompts(scout, "crisis check").odds().lines == []
    assert Prompts(scout, "damage 2").odds().options == {}
