import subprocess
import sys

import pytest
from click.testing import CliRunner

from shipboard.cli.app import shipboard
from shipboard.model import limits
from shipboard.model.errors import Refusal
from shipboard.storage.session import Session
from tests.storage.disk import contents, document, edit, journal_of


@pytest.fixture
def campaign(start):
    return start("witd", "ship add Kestrel hound", "earn 7", "clock add Air 4")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("money = 7", 'money = "7"', 'money: expected a whole number, found "7"'),
        ("money = 7", "money = 7.5", "money: expected a whole number, found 7.5"),
        ("money = 7", "money = 0x" + "f" * 5000, "money: a huge number is out of range"),
        ("hours = 0", "hours = nan", "hours: nan is out of range"),
        ("ours = true", 'ours = "false"', "ships.Kestrel.ours: expected true or false"),
        ("upkeep = 0", "upkep = 0", "sheets.witd.upkep: unknown key. Did you mean upkeep?"),
        ("upkeep = 0", "upkeep = 9", "upkeep: 9 is out of range: it must be from 0 to 4"),
        ('engines = "none"', 'engines = "minr"', "is not a choice. Did you mean minor?"),
        ('"scout"', '"scoot"', 'class: "scoot" is not among the classes. Did you mean scout?'),
        ("ticks = 0,", "ticks = 5,", "clocks[1].ticks: Air has only 4 ticks"),
        ("money = 7", "money = ", "not valid TOML: Invalid value (at line 5"),
        ("money = 7", "money =\u00a07", "line 5, column 8). It has a no-break space there"),
        ('"witd"', "“witd”", "It has a left double quotation mark there"),
        ("\n", "\r", "Save it with Unix or Windows line ends"),
        ("[ships.Kestrel]", "[ships.KESTREL]\n[ships.Kestrel]", '"Kestrel" is there twice'),
        ("format = 1\n", "", "not a shipboard campaign"),
    ],
    ids=lambda text: text[:20],
)
def test_a_faulty_file_is_refused_with_the_key_and_left_as_it_is(campaign, old, new, message):
    edit(campaign.path, old, new)
    before = contents(campaign.path.parent)
    with pytest.raises(Refusal) as refusal:
        Session(campaign.path)
    cause, offer = str(refusal.value).split("\n")
    assert cause.startswith(f"{campaign.path.name}: ")
    assert message in cause
    assert "shipboard restore" in offer
    assert contents(campaign.path.parent) == before


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 2\nwarp = 9", "format 2, from a newer shipboard"),
        ('ruleset = "witd"', 'ruleset = "traveller"', '"traveller" is not installed'),
        ("[sheets.witd]", "[sheets.traveller]\n[sheets.witd]", '"traveller" is not installed'),
        ('ruleset = "witd"', 'ruleset = "../../os"', "is not installed"),
    ],
)
def test_a_save_that_needs_other_software_is_refused_by_name(campaign, old, new, message):
    edit(campaign.path, old, new)
    before = contents(campaign.path.parent)
    assert message in campaign.refuses("earn 1")
    assert contents(campaign.path.parent) == before


def test_a_save_from_windows_in_any_letter_case_reads_as_a_clean_one(campaign):
    campaign.do("ship rename 星の船", "rule dice_prompts all")
    clean = campaign.game.campaign
    text = campaign.path.read_text(encoding="utf-8")
    for word in ("witd", "scout", "none", "working", "afterburners", "hound"):
        text = text.replace(f'"{word}"', f'"{word.upper()}"')
    campaign.path.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    session = Session(campaign.path)
    assert session.game.campaign == clean
    assert not session.save.edited


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_refused_as_such(campaign, encoding):
    campaign.do("ship rename Zoë")
    campaign.path.write_bytes(campaign.path.read_text(encoding="utf-8").encode(encoding))
    assert "is not UTF-8 text" in campaign.refuses("earn 1")


def test_text_in_a_save_or_journal_cannot_drive_the_terminal(campaign):
    escape = "\\u001b]0;owned\\u0007\\u009b"
    edit(campaign.path, 'name = "Air"', f'name = "Air{escape}"')
    edit(campaign.path, "skill = 2", f'skill = 2\nnote = "one\\ntwo{escape}"')
    edit(journal_of(campaign.path), "Earned", f"Earned{escape}")
    session = Session(campaign.path)
    assert session.game.active.note == "one\ntwo ]0;owned  "
    assert session.game.campaign.clocks[0].name == "Air ]0;owned  "
    assert session.history.get(2).lines[0].text.startswith("Earned ]0;owned  ")
    edit(campaign.path, "money = 7", f'"money{escape}" = 7')
    result = CliRunner().invoke(shipboard, ["check", str(campaign.path)])
    assert "owned" in result.stderr
    assert result.stderr.replace("\n", "").isprintable()


def test_opening_a_save_opens_no_file_but_its_own(campaign):
    Session(campaign.path)
    opened = []
    sys.setprofile(
        lambda frame, event, _: (
            event == "call"
            and frame.f_code.co_name == "open"
            and opened.append(str(frame.f_locals["self"]))
        )
    )
    try:
        Session(campaign.path)
    finally:
        sys.setprofile(None)
    assert opened
    assert all(path.startswith(str(campaign.path.with_suffix(""))) for path in opened)


def test_a_note_that_looks_like_a_deep_key_still_reopens(campaign):
    campaign.do("set note " + "a." * 200)
    assert document(campaign.path)["ships"]["Kestrel"]["note"] == "a." * 200


def test_an_action_that_would_make_the_file_too_large_is_refused(campaign, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", campaign.path.stat().st_size + 100)
    assert "would not reopen" in campaign.refuses("set note " + "x" * 200)


HEAD = 'format = 1\nruleset = "witd"\n'
TOO_MUCH = {
    "over the limit of 4,000,000 bytes": "#" * limits.FILE_BYTES,
    "brackets and dots": "".join(f"[t{n}]\n" for n in range(limits.BRACKETS + 1)),
    "nested more than 32": "a = " + "[" * 100_000,
    "nested more than 32 deep": "a = " + "[" * 40 + "]" * 40,
    "is nested": "a." * 100_000 + "a = 1",
    "it is nested": "a = {" + '"a" . ' * 100_000 + "a = 1}",
    "at most 500": "".join(f"[ships.s{n}]\n" for n in range(limits.SHIPS + 1)),
    "at most 5,000 entries": "clocks = [" + '{name = "a"},' * 5001 + "]",
    "from 1 to 100": 'clocks = [{name = "a", size = 1_000_000_000}]',
    "at most 10,000 characters": f'title = "{"x" * 3_000_000}"',
    "not valid TOML": "money = " + "9" * 1_000_000,
    "Unterminated": 'a = """' + "." * 40 + '\\"""' * 500_000,
}
TOO_FAR = {
    "roll 1000000d6": "from 1 to 100 dice",
    "roll d999999999": "from 1 to 1,000 sides",
    "clock add Doom 1000000": "from 1 to 100",
    "wait 999999999y": "At most 100 years",
    "undo 999999999": "from 1 to 1,000",
    "note " + "x" * 10_000: "at most 10,000 characters",
}
CAPPED = """
import resource, sys
from pathlib import Path
from shipboard.model.errors import Refusal
from shipboard.storage.session import Session

resource.setrlimit(resource.RLIMIT_DATA, (300 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (20,) * 2)
for path, command in zip(sys.argv[1::2], sys.argv[2::2]):
    try:
        Session(Path(path)).run(command)
    except Refusal as refusal:
        print(refusal)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's resource limits")
def test_each_stated_limit_is_refused_under_a_cap_on_memory_and_time(campaign, tmp_path):
    arguments = []
    for number, text in enumerate(TOO_MUCH.values()):
        (path := tmp_path / f"{number}.toml").write_text(HEAD + text)
        arguments += [path, "earn 1"]
    for command in TOO_FAR:
        arguments += [campaign.path, command]
    result = subprocess.run([sys.executable, "-c", CAPPED, *arguments], capture_output=True)
    assert result.stderr == b""
    for said, cause in zip(result.stdout.splitlines(), [*TOO_MUCH, *TOO_FAR.values()], strict=True):
        assert cause in said.decode()
