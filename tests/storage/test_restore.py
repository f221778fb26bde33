import time

import pytest
from click.testing import CliRunner

from shipboard.cli.app import shipboard
from shipboard.model.errors import Refusal
from shipboard.storage.backups import KEEP_DAYS, KEEP_LATEST
from shipboard.storage.session import Session, create
from tests.storage.disk import backups_of, contents, document, edit, journal_of


def restore(path, *number):
    result = CliRunner().invoke(shipboard, ["restore", str(path), *number], catch_exceptions=False)
    return result.exit_code, result.output


@pytest.fixture
def campaign(start):
    campaign = start("witd", "earn 7")
    campaign.session.back_up()
    campaign.do("earn 10")
    return campaign


def backed_up(campaign):
    return [document(path)["money"] for path in campaign.session.save.backups.all()]


def test_opening_takes_a_backup_unless_nothing_has_changed(campaign):
    for _ in range(2):
        Session(campaign.path).back_up()
    assert backed_up(campaign) == [17, 7, 0]


def test_a_campaign_left_open_is_backed_up_daily_and_old_backups_thin_out(campaign, monkeypatch):
    now, localtime, strftime = [time.time()], time.localtime, time.strftime
    monkeypatch.setattr(time, "time_ns", lambda: int(now[0] * 10**9))
    monkeypatch.setattr(time, "strftime", lambda f, t=None: strftime(f, t or localtime(now[0])))
    for _ in range(KEEP_DAYS + 5):
        now[0] += 86400
        campaign.do("earn 1", "earn 1")
    assert backed_up(campaign) == list(range(85, 85 - 2 * KEEP_DAYS, -2))
    for _ in range(KEEP_LATEST + 5):
        now[0] += 0.001
        campaign.do("earn 1")
        campaign.session.back_up()
    assert len(backed_up(campaign)) == KEEP_LATEST + KEEP_DAYS


def test_the_list_says_what_each_backup_holds_and_changes_nothing(campaign):
    before = contents(campaign.path.parent)
    code, output = restore(campaign.path)
    first, second, third, advice = output.splitlines()
    assert code == 0
    assert first.startswith(" 1  2") and first.endswith("day 1, 0 ships, 17 Cash  after: earn 10")
    assert second.endswith("7 Cash  after: earn 7") and third.endswith("0 Cash")
    assert advice.endswith("NUMBER")
    assert contents(campaign.path.parent) == before


def test_a_restore_backs_up_first_and_can_be_undone(campaign):
    assert restore(campaign.path, "2")[0] == 0
    assert document(campaign.path)["money"] == 7
    assert backed_up(campaign)[0] == 17
    assert "Undid: Restored the backup of" in campaign.do("undo")
    assert campaign["money"] == "17"


def test_a_hand_edit_that_nothing_has_seen_yet_is_kept_by_a_restore(campaign):
    edit(campaign.path, "money = 17", "money = 99")
    restore(campaign.path, "3")
    assert backed_up(campaign)[0] == 99
    campaign.do("undo")
    assert campaign["money"] == "99"


def test_a_broken_file_is_kept_and_replaced_by_the_last_state_written(campaign):
    edit(campaign.path, "money = 17", "money = 17  # ours")
    campaign.do("earn 1")
    campaign.path.write_bytes(b"\xff broken")
    code, output = restore(campaign.path, "1")
    (kept,) = backups_of(campaign.path).glob("broken_*")
    assert (code, kept.read_bytes()) == (0, b"\xff broken")
    assert kept.name in output
    assert "money = 18  # ours" in campaign.path.read_text()
    campaign.do("undo 2")
    assert campaign["money"] == "7"


@pytest.mark.parametrize("journal_too", [False, True])
def test_a_deleted_campaign_comes_back_and_its_name_is_held_meanwhile(campaign, journal_too):
    campaign.path.unlink()
    if journal_too:
        journal_of(campaign.path).unlink()
    with pytest.raises(Refusal, match="shipboard restore"):
        create(campaign.path, "witd")
    assert restore(campaign.path, "1")[0] == 0
    campaign.do("earn 1")
    assert campaign["money"] == "18"


def test_a_damaged_backup_is_passed_over(campaign):
    (backups_of(campaign.path) / "last-written.toml").write_text("money = ")
    campaign.path.write_text("")
    restore(campaign.path, "1")
    assert document(campaign.path)["money"] == 7
    campaign.do("undo")
    assert campaign["money"] == "17"


def test_a_newer_format_is_never_restored_over(campaign):
    edit(campaign.path, "format = 1", "format = 2")
    assert "restore" not in campaign.refuses("earn 1")
    code, output = restore(campaign.path, "1")
    assert (code, "newer shipboard" in output) == (1, True)
    assert campaign.path.read_text().startswith("format = 2")


def test_a_backup_that_is_not_there_is_refused(campaign, tmp_path):
    assert restore(campaign.path, "4") == (1, "There is no backup 4. Choose from 1 to 3.\n")
    assert "has no backup" in restore(tmp_path / "never.toml")[1]
    assert not list(tmp_path.glob("never*"))


def test_a_new_campaign_never_overwrites(campaign):
    with pytest.raises(Refusal, match="already exists"):
        create(campaign.path, "witd")
    assert document(campaign.path)["money"] == 17
