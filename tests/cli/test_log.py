import json
from datetime import date, timedelta

import pytest
from click.testing import CliRunner

from shipboard.cli.app import shipboard
from shipboard.engine import history
from shipboard.engine.recap import recap


@pytest.fixture
def table(start, monkeypatch):
    """Two game nights, a week apart. The second runs past midnight."""

    def at(time):
        monkeypatch.setattr(history, "_now", lambda: time + ":00+01:00")

    at("2031-03-07T19:00")
    table = start("witd", "ship add Kestrel hound", "earn 9 the first job")
    at("2031-03-14T22:00")
    table.do("pay 2 docking", "damage 2", "note A traitor is aboard secret=yes")
    at("2031-03-15T00:30")
    table.do("earn 5 salvage", "note Wrong", "undo", "clock add Air 6", "note Landfall")
    return table


def log(table, *options):
    result = CliRunner().invoke(shipboard, ["log", str(table.path), *options])
    assert result.exit_code == 0, result.output
    return result.output


def test_the_log_runs_oldest_first_and_marks_secrets_and_undone_actions(table):
    lines = log(table).splitlines()
    assert lines[0] == "2031-03-07 19:00  Kestrel joins the campaign."
    assert "2031-03-14 22:00  (secret) A traitor is aboard" in lines
    assert "2031-03-15 00:30  (undone) Wrong" in lines


@pytest.mark.parametrize("form", ["text", "markdown", "json"])
def test_the_players_log_has_no_secret_undo_or_command(table, form):
    text = log(table, "--players", "--format", form)
    assert "Landfall" in text
    assert not any(word in text for word in ("traitor", "Wrong", "Undid", "pay 2"))


def test_markdown_recaps_the_latest_night_for_the_players(table):
    text = log(table, "--format", "markdown")
    assert text.startswith("# campaign1: Friday 14 March 2031\n")
    assert "## Damage and trouble\n\n- Kestrel takes standard damage and is Impaired." in text
    assert "## Money\n\n- Docking: −2\n- Salvage: +5\n- **In all: +3 Cash**\n" in text
    assert "- Damage: Impaired" in text
    assert "first job" not in text
    assert "traitor" not in text
    assert "traitor" in log(table, "--format", "markdown", "--gm")


def test_an_earlier_night_does_not_end_with_todays_state(table):
    text = log(table, "--format", "markdown", "--night", "2")
    assert "The first job: +9" in text
    assert "Impaired" not in text
    assert log(table, "--format", "markdown", "--all").count("March 2031") == 2


def test_a_night_that_was_never_played_is_refused(table):
    result = CliRunner().invoke(shipboard, ["log", str(table.path), "--night", "3"])
    assert (result.exit_code, result.stderr) == (1, "The log has only 2 game nights.\n")


@pytest.mark.parametrize(
    ("typed", "written"),
    [("*a* [b](c) <i>", r"\*a\* \[b\](c) \<i\>"), ("1. x", r"1\. x"), ("- x", r"\- x")],
)
def test_typed_text_stays_text_in_markdown(table, typed, written):
    table.do(f'note "{typed}"')
    assert f"\n- {written}\n" in log(table, "--format", "markdown")


def test_the_log_can_be_searched_and_cut_short(table):
    assert log(table, "--search", "SALVAGE earned").count("\n") == 1
    assert log(table, "--last", "1") == "2031-03-15 00:30  Landfall\n"
    assert "docking" not in log(table, "--since", "2031-03-15")


def test_json_gives_the_gm_each_command_and_its_money(table):
    entries = json.loads(log(table, "--format", "json"))
    assert [(e["command"], e["money"]) for e in entries if e["money"] < 0] == [
        ("pay 2 docking", -2)
    ]


def test_an_empty_campaign_has_an_empty_log(start):
    empty = start("witd")
    assert log(empty) == log(empty, "--format", "markdown") == ""
    assert json.loads(log(empty, "--format", "json")) == []


def test_the_recap_on_opening_says_where_things_stood(table):
    lines = recap(table.game, table.session.history, date(2031, 3, 15) + timedelta(6))
    assert [line.text for line in lines] == [
        "Last played 6 days ago: Day 1, 12 Cash in the purse.",
        "Last: Landfall",
        "Damage: Impaired; Rolls risk a major crisis.",
        "Under way: Air 0 of 6.",
    ]
