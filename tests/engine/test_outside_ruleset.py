"""The game in docs/writing-a-ruleset.md, installed as a package of its own."""

import re
import shlex
import sys
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

from shipboard import api
from shipboard.cli.app import shipboard
from shipboard.engine import registry, rulebook
from shipboard.testing import Fault, check_ruleset
from tests.tui.driver import dashboard

GUIDE = (Path(__file__).parents[2] / "docs" / "writing-a-ruleset.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)```", GUIDE, re.DOTALL | re.MULTILINE))


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Lay the listings out as an installer would, with some of the code replaced."""

    def install(old="", new=""):
        project = tomllib.loads(FILES["pyproject.toml"])["project"]
        ((group, points),) = project["entry-points"].items()
        info = f"{project['name']}-{project['version']}.dist-info"
        assert old in FILES["rustbucket/__init__.py"]
        files = FILES | {
            "rustbucket/__init__.py": FILES["rustbucket/__init__.py"].replace(old, new, 1),
            f"{info}/METADATA": f"Name: {project['name']}\nVersion: {project['version']}\n",
            f"{info}/entry_points.txt": "\n".join([f"[{group}]", *map(" = ".join, points.items())]),
        }
        for name, text in files.items():
            (tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "site" / name).write_text(text, encoding="utf-8")
        monkeypatch.syspath_prepend(tmp_path / "site")

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    yield install
    sys.modules.pop("rustbucket", None)
    registry.load_ruleset.cache_clear()
    rulebook._rulebook.cache_clear()


def run(*arguments):
    return CliRunner().invoke(shipboard, arguments, catch_exceptions=False)


def test_the_guides_commands_play_the_game(install):
    install()
    for line in re.findall(r"^shipboard ((?:new|do) .*)", GUIDE, re.MULTILINE):
        assert run(*shlex.split(line)).exit_code == 0
    assert run("get", "scrap.toml", "money", "dents", "plating").output == "30\n0\n6\n"
    assert "Rustbucket" in run("rulesets").output


async def test_the_game_plays_on_the_dashboard(install, start):
    install()
    campaign = start("rustbucket", "ship add Barnacle tug", "ship add Wasp cutter")
    async with dashboard(campaign) as console:
        assert "Dents" in console.text and "□ Braced" in console.text
        await console.press("d")
        await console.answer("2")
        await console.press("y")
        await console.answer("12")
        assert "Barnacle takes 2 dents." in console.text and "■ Braced" in console.text
        await console.command("fight start Barnacle Wasp")
        assert "Round 1" in console.text
    assert campaign["dents"] == "2"


def test_the_game_gets_homebrew_and_a_fight_that_ends(install, start):
    install()
    campaign = start("rustbucket", "homebrew add hulls Brute like=cutter guns=5")
    campaign.do("ship add Anvil brute", "ship add Barnacle tug", "fight start", "step dice=1,1")
    assert campaign["fight.winner"] == "Anvil"


def test_the_game_passes_the_guides_own_test(install):
    install()
    exec(re.search(r"```python\n(from shipboard.testing.*?)```", GUIDE, re.DOTALL)[1], names := {})
    names["test_random_play_breaks_nothing"]()


def test_the_guide_covers_the_whole_api():
    assert set(api.__all__) - set(re.findall(r"`(\w+)[`.]", GUIDE)) == set()


@pytest.mark.parametrize("fault", ["import missing_library", "sys.exit(3)", "def ("])
def test_a_ruleset_that_fails_to_import_says_so_and_costs_no_other(install, start, fault):
    install("HULLS =", f"{fault}\nHULLS =")
    result = run("new", "scrap.toml", "--ruleset", "rustbucket")
    assert (result.exit_code, Path("scrap.toml").exists()) == (1, False)
    assert result.output.startswith("The ruleset rustbucket failed to load: ")
    assert "Worlds in the Dark" in run("rulesets").output
    assert "Earned" in start("witd").do("earn 1")


async def test_a_rule_that_raises_costs_only_that_action(install, start):
    install("sheet.dents, sheet.braced = 0, False", "sheet.dents = 1 // 0")
    campaign = start("rustbucket", "ship add Barnacle tug", "earn 50", "set dents 1")
    async with dashboard(campaign, size=(160, 48)) as console:
        await console.press("r")
        assert "patch hit a fault in Rustbucket (ZeroDivisionError" in console.text
        await console.command("earn 1")
    assert campaign.get("money", "dents") == "51 1"


@pytest.mark.parametrize(
    ("old", "new", "report"),
    [
        ("sheet.dents += dents", "sheet.dents += dents // 0", "hit a fault"),
        ("sheet.dents += dents", "sheet.dents -= 999_999", "out of range"),
        ("asks = (BRACE,)", "asks = ()", 'asks "brace", which it does not declare'),
        ("[_dents(game, ship)]", "[][0]", "This panel failed"),
        ('field="braced"', 'field="brased"', "leads nowhere"),
        ("    braced = Cell(", "    ship.skill += 1\n    braced = Cell(", "Did a panel change it"),
        ("1, 12, default=1", "1, 12, default=0", "refuses what it offers"),
    ],
)
def test_the_stateful_check_catches_each_kind_of_fault(install, old, new, report):
    install(old, new)
    with pytest.raises(Fault, match=report):
        check_ruleset("rustbucket", seed=1)


def test_a_fault_comes_with_a_command_that_shows_it_again(install):
    install("sheet.dents += dents", "sheet.dents += dents // 0")
    with pytest.raises(Fault) as fault:
        check_ruleset("rustbucket", seed=1)
    command = re.search("^Try: shipboard (.*)", str(fault.value), re.MULTILINE)[1]
    assert "ZeroDivisionError" in run(*shlex.split(command)).output
