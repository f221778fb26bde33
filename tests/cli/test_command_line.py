import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from shipboard.__main__ import SUBCOMMANDS
from shipboard.cli.app import shipboard
from shipboard.storage.folders import data_folder, demos


def run(*args, **options):
    return CliRunner().invoke(shipboard, args, catch_exceptions=False, **options)


@pytest.fixture
def rim():
    run("new", "rim", "--ruleset", "witd")
    run("do", "rim", "ship add Kestrel", "earn 1500", "wait 96.5h")
    return data_folder() / "rim.toml"


def test_get_prints_plain_values(rim):
    result = run("get", "rim", "money", "hours", "ours", "crises.hull")
    assert result.stdout == "1500\n96.5\ntrue\nnone\n"


def test_do_reads_lines_from_standard_input(rim):
    run("do", str(rim), "-", input=b"\xef\xbb\xbfpay 500\r\n\r\npay 1\r\n")
    assert run("get", "rim", "money").stdout == "999\n"


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("new", "rim", "--ruleset", "witd"), "already exists"),
        (("new", "other", "--ruleset", "wtid"), "Did you mean witd?"),
        (("do", "rim", "damge 1"), "Did you mean damage?"),
        (("do", "rim", "damage 1 dice=7"), "cannot show 7"),
        (("do", "rim", "clock add"), "name="),
        (("get", "rim", "money", "upkep"), "Did you mean upkeep?"),
        (("get", "rin", "money"), "Did you mean rim?"),
        (("demo", "chess"), "no demo"),
    ],
)
def test_a_failure_names_its_cause_and_changes_nothing(rim, args, cause):
    before = rim.read_bytes()
    result = run(*args)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr
    assert rim.read_bytes() == before


def test_show_prints_the_panels_or_the_values(rim):
    assert "Repair clock" in run("show", "rim").stdout
    assert json.loads(run("show", "rim", "--json").stdout)["money"] == 1500


@pytest.mark.parametrize("ruleset", demos())
def test_each_demo_is_sound_and_can_be_shown(ruleset):
    assert "is sound" in run("check", str(demos()[ruleset])).stdout
    assert "Log" in run("show", str(demos()[ruleset])).stdout
    assert ruleset in run("rulesets").stdout


def test_the_shell_completes_campaigns_and_commands(rim):
    def complete(words):
        env = {"_SHIPBOARD_COMPLETE": "bash_complete", "COMP_WORDS": words}
        env["COMP_CWORD"] = str(len(words.split()) - 1)
        return run(env=env, prog_name="shipboard").stdout

    assert "plain,rim" in complete("shipboard r")
    assert "plain,damage" in complete("shipboard do rim dam")
    assert "plain,upkeep" in complete("shipboard get rim upk")
    assert "plain,witd" in complete("shipboard demo w")


@pytest.mark.parametrize(
    "args", [["do", "rim", "earn 1"], ["get", "rim", "money"], ["show", "rim"]]
)
def test_the_quick_commands_never_import_textual(rim, args):
    command = [sys.executable, "-X", "importtime", "-m", "shipboard", *args]
    imports = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr
    assert "shipboard.engine" in imports
    assert "textual" not in imports
    assert "shipboard_swn" not in imports


def test_the_quick_way_in_knows_every_subcommand():
    assert set(shipboard.commands) == SUBCOMMANDS
