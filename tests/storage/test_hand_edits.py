import re
import shutil

import pytest

from shipboard.engine.history import ledger
from shipboard.model.errors import Refusal
from shipboard.storage.folders import demos
from shipboard.storage.session import Session
from tests.storage.disk import at_each_write, backups_of, document, edit, journal_of


@pytest.fixture
def campaign(start):
    return start("witd", "ship add Kestrel hound", "earn 7")


def commands(campaign):
    return [entry.command or entry.kind for entry in campaign.session.history.skim()][::-1]


@pytest.mark.parametrize("reopened", [True, False])
def test_a_hand_edit_is_one_entry_that_can_be_undone_and_redone(campaign, reopened):
    edit(campaign.path, "money = 7", "money = 70")
    edit(campaign.path, "upkeep = 0", "upkeep = 3")
    edited = campaign.path.read_bytes()
    if reopened:
        campaign.reopen()
    assert campaign.session.refresh()
    assert campaign.get("money", "upkeep") == "70 3"
    assert campaign.path.read_bytes() == edited
    assert [line.money for line in ledger(campaign.session.history)] == [63, 7]
    assert "Undid: The file was changed: money, ships.Kestrel" in campaign.do("undo")
    assert campaign.get("money", "upkeep") == "7 0"
    campaign.do("redo")
    assert campaign.get("money", "upkeep") == "70 3"


def test_an_edit_that_changes_no_value_makes_no_entry(campaign):
    edit(campaign.path, "money = 7", "money   =   7 # lucky")
    campaign.do("undo")
    assert commands(campaign) == ["ship add Kestrel hound", "earn 7", "undo"]


def test_an_edit_made_just_before_the_rename_is_not_overwritten(campaign):
    edits = ["hours = 48"]

    def meddle(_):
        if edits:
            edit(campaign.path, "hours = 0", edits.pop())

    with at_each_write(meddle, {"fsync"}):
        campaign.do("earn 1")
    assert campaign.get("money", "hours") == "8 48"
    assert commands(campaign)[2:] == ["edit", "earn 1"]


def test_a_ship_and_a_clock_can_be_added_by_hand_with_no_ids(campaign):
    with campaign.path.open("a") as file:
        file.write('\n[ships.Moth]\n[[clocks]]\nname = "Air"\n')
    campaign.do("clock tick Air", "set Moth.upkeep 2")
    campaign.reopen()
    assert campaign.get("clocks.Air", "Moth.upkeep") == "1 2"


@pytest.mark.parametrize("copy_kept", [True, False])
def test_checking_out_an_older_campaign_file_can_be_undone(campaign, copy_kept):
    older = campaign.path.read_bytes()
    campaign.do("earn 10", "earn 100")
    campaign.path.write_bytes(older)
    if not copy_kept:
        shutil.rmtree(backups_of(campaign.path))
    campaign.reopen()
    assert campaign["money"] == "7"
    campaign.do("undo 2")
    assert campaign["money"] == "17"


def both_files(path):
    return {file: file.read_bytes() for file in (path, journal_of(path))}


def check_out(files):
    for file, data in files.items():
        file.write_bytes(data)


def test_checking_out_both_files_can_be_undone_and_undo_stops_there(campaign):
    older = both_files(campaign.path)
    campaign.do("earn 10", "earn 100")
    check_out(older)
    campaign.do("undo")
    assert campaign["money"] == "117"
    assert "nothing to undo" in campaign.refuses("undo")
    campaign.do("redo")
    assert campaign["money"] == "7"


def test_switching_to_another_branch_of_play_can_be_undone(campaign):
    fork = both_files(campaign.path)
    copy = backups_of(campaign.path) / "last-written.toml"
    campaign.do("set upkeep 3")
    theirs = both_files(campaign.path)
    check_out(fork | {copy: fork[campaign.path]})
    campaign.do("earn 100")
    check_out(theirs)
    campaign.do("undo")
    assert campaign.get("money", "upkeep") == "107 0"
    assert "nothing to undo" in campaign.refuses("undo")


def test_pulling_play_from_another_machine_keeps_its_history(campaign):
    copy = backups_of(campaign.path) / "last-written.toml"
    ours = copy.read_bytes()
    campaign.do("earn 10", "earn 100")
    copy.write_bytes(ours)
    campaign.reopen()
    campaign.do("undo")
    assert campaign["money"] == "17"


def test_an_edit_to_a_campaign_copied_without_its_backups_can_be_undone(campaign):
    shutil.rmtree(backups_of(campaign.path))
    edit(campaign.path, "upkeep = 0", "upkeep = 3")
    campaign.reopen()
    campaign.do("undo")
    assert campaign.get("money", "upkeep") == "7 0"


def test_an_open_campaign_keeps_its_last_good_state_until_the_file_is_mended(campaign):
    edit(campaign.path, "money = 7", "money = seven")
    for _ in range(2):
        with pytest.raises(Refusal, match=r"line 5.*\n.*shipboard restore"):
            campaign.session.refresh()
    assert campaign["money"] == "7"
    assert "not valid TOML" in campaign.refuses("earn 1")
    edit(campaign.path, "seven", "8")
    campaign.do("earn 1")
    assert campaign["money"] == "9"


def test_a_deleted_campaign_is_not_quietly_written_again(campaign):
    campaign.path.unlink()
    with pytest.raises(Refusal, match="Cannot read"):
        campaign.do("earn 1")
    assert not campaign.path.exists()


def test_comments_stay_with_their_lines_through_play(campaign):
    campaign.do("ship add Moth hound", "crew add Pilot", "crew add Cook")
    edit(campaign.path, "format", "# Season two\nformat")
    edit(campaign.path, "money = 7", "money = 7 # owe the bar 2")
    edit(campaign.path, "[ships.Kestrel]", "# Our ship\n[ships.Kestrel]")
    edit(campaign.path, '    { name = "Cook"', '    # a spy\n    { name = "Cook"')
    edit(campaign.path, "upkeep = 0", '# it\'s "fine" [sic\nupkeep = 0')
    campaign.do("earn 1", "ship rename Kestrel Owl", "crew remove Pilot", "set upkeep 2")
    campaign.do("ship remove Moth", "undo", "clock add Air")
    text = campaign.path.read_text()
    assert text.startswith("# Season two\nformat")
    for kept in (
        "money = 8  # owe the bar 2\n",
        "# Our ship\n[ships.Owl]",
        '    # a spy\n    { name = "Cook"',
        '# it\'s "fine" [sic\nupkeep = 2',
    ):
        assert kept in text
    assert text.count("#") == 5


def test_a_comment_outlives_the_thing_that_it_was_on(campaign):
    edit(campaign.path, "upkeep = 0", "upkeep = 0 # rusty")
    campaign.do("ship remove", "earn 1", "ship add Moth hound")
    assert campaign.path.read_text().endswith("\n\n# rusty\n")


def test_an_open_campaign_follows_comments_that_are_added_and_deleted(campaign):
    edit(campaign.path, "upkeep = 0", "upkeep = 0 # rusty")
    campaign.do("earn 1")
    edit(campaign.path, "  # rusty", "")
    edit(campaign.path, "hours = 0", "hours = 0 # dawn")
    campaign.do("earn 1", "wait 2h")
    assert re.findall(r".*#.*", campaign.path.read_text()) == ["hours = 2.0  # dawn"]


def test_a_hash_inside_text_is_not_a_comment(campaign):
    note = 'note = """one # two\n[three]\n# four""" # five\nskill = 2'
    edit(campaign.path, "skill = 2", note)
    campaign.do("cargo add 'Crate #9'", "earn 1")
    assert document(campaign.path)["ships"]["Kestrel"]["note"] == "one # two\n[three]\n# four"
    assert '# four"  # five\n' in campaign.path.read_text()
    assert campaign.path.read_text().count("#") == 4


def test_comments_survive_in_a_file_saved_by_notepad(campaign):
    text = "# Season two\n" + campaign.path.read_text()
    campaign.path.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    campaign.do("earn 1")
    assert campaign.path.read_bytes().startswith(b"# Season two\nformat")
    assert not Session(campaign.path).save.edited


@pytest.mark.parametrize("ruleset", demos())
def test_a_comment_on_every_line_survives_any_change(ruleset, tmp_path):
    lines = demos()[ruleset].read_text(encoding="utf-8").splitlines()
    path = tmp_path / "noted.toml"
    path.write_bytes("".join(f"{line} # <{n}>\n" for n, line in enumerate(lines)).encode())
    session = Session(path)
    for command in ("earn 1", "ship copy", "ship rename Owl", "ship remove", "undo 4"):
        session.run(command)
        kept = re.findall(r"# <(\d+)>", path.read_text(encoding="utf-8"))
        assert sorted(map(int, kept)) == list(range(len(lines)))
        assert document(path) == session.save.snapshot.document
