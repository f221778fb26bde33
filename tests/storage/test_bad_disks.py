import errno
import os
import stat
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest

from shipboard.model.errors import Refusal
from shipboard.storage.session import Session, create
from tests.driver import Campaign
from tests.storage.disk import (
    assert_journal_agrees,
    at_each_write,
    backups_of,
    contents,
    document,
    edit,
    journal_of,
)

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and links")
NOBODY = 65534


def failing_at(number):
    calls = count()

    def fail(_):
        if next(calls) == number:
            raise OSError(errno.ENOSPC, "No space left on device")

    return at_each_write(fail, {"write", "flush", "fsync", "replace", "mkdir"})


def test_a_full_disk_at_any_write_either_saves_or_says_that_nothing_changed(start):
    campaign = start("witd")
    empty = document(campaign.path)
    campaign.do("earn 1")
    outcomes = []
    for number in range(16):
        before = campaign["money"], campaign.path.read_bytes(), campaign.session.history.last
        try:
            with failing_at(number):
                campaign.do("earn 1")
        except Refusal as refusal:
            assert "Not saved: No space left on device" in str(refusal)
            now = campaign["money"], campaign.path.read_bytes(), campaign.session.history.last
            assert now == before
            outcomes.append("refused")
        else:
            assert document(campaign.path)["money"] == int(before[0]) + 1
            outcomes.append("saved")
        assert_journal_agrees(campaign.path, empty)
        assert not list(campaign.path.parent.rglob("*.tmp"))
    assert outcomes.count("refused") >= 7
    assert outcomes[-1] == "saved"


@posix
def test_a_write_that_the_system_cuts_short_leaves_no_torn_entry(start):
    campaign = start("witd", "earn 1", "earn 2")
    before = contents(campaign.path.parent)
    room = journal_of(campaign.path).stat().st_size + 40
    limit = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))"
    code = f"{limit}; from shipboard.__main__ import main; main()"
    arguments = [sys.executable, "-B", "-c", code, "do", campaign.path, "earn 5"]
    result = subprocess.run(arguments, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith("Not saved: File too large")
    assert contents(campaign.path.parent) == before


@contextmanager
def as_a_plain_user(folder):
    """Permissions do not bind root, so root steps down for a moment."""
    if os.geteuid():
        yield
        return
    for path in (folder, *folder.rglob("*")):
        os.chown(path, NOBODY, -1)
    os.seteuid(NOBODY)
    try:
        yield
    finally:
        os.seteuid(0)


@posix
@pytest.mark.parametrize("backups_too", [True, False])
def test_a_read_only_folder_can_be_read_and_refuses_changes_clearly(backups_too):
    with tempfile.TemporaryDirectory() as name:
        campaign = Campaign(Path(name, "camp.toml"), "witd")
        campaign.do("earn 5")
        edit(campaign.path, "money = 5", "money = 6")
        if backups_too:
            journal_of(campaign.path).chmod(0o444)
            backups_of(campaign.path).chmod(0o555)
        Path(name).chmod(0o555)
        with as_a_plain_user(Path(name)):
            campaign.reopen()
            campaign.session.back_up()
            assert "Not saved: Permission denied" in campaign.refuses("earn 1")
            assert campaign["money"] == "6"
            with pytest.raises(Refusal, match="Permission denied"):
                create(Path(name, "other.toml"), "witd")
        for path in (Path(name), backups_of(campaign.path), journal_of(campaign.path)):
            path.chmod(0o755)
        campaign.do("earn 1", "undo 2")
        assert campaign["money"] == "5"


def test_a_read_only_campaign_is_not_replaced_even_by_root(start):
    campaign = start("witd")
    campaign.path.chmod(0o444)
    assert "is read-only" in campaign.refuses("earn 1")
    campaign.path.chmod(0o644)
    campaign.do("earn 1")


@posix
def test_a_linked_save_stays_a_link_and_keeps_its_permissions(start, tmp_path):
    campaign = start("witd")
    campaign.path.chmod(0o640)
    link = tmp_path / "elsewhere" / "link.toml"
    link.parent.mkdir()
    link.symlink_to(campaign.path)
    Session(link).run("earn 5")
    assert link.is_symlink()
    assert list(link.parent.iterdir()) == [link]
    assert document(campaign.path)["money"] == 5
    for path in (campaign.path, journal_of(campaign.path)):
        assert stat.S_IMODE(path.stat().st_mode) == 0o640


@posix
def test_a_save_keeps_its_owner_when_root_plays_it(start):
    campaign = start("witd")
    owner = os.geteuid() or NOBODY
    os.chown(campaign.path, owner, -1)
    campaign.do("earn 5")
    assert campaign.path.stat().st_uid == owner


@posix
@pytest.mark.parametrize(
    "planted",
    ["{}.journal.toml", "{}.backups/lock", "{}.backups/last-written.toml", ".{}.toml.tmp"],
)
def test_a_link_that_came_with_a_campaign_cannot_aim_a_write_elsewhere(start, tmp_path, planted):
    campaign = start("witd", "earn 1")
    diary = tmp_path / "diary.txt"
    diary.write_text("precious")
    link = tmp_path / planted.format(campaign.path.stem)
    link.unlink(missing_ok=True)
    link.symlink_to(diary)
    if "journal" in planted:
        assert "must be a plain file" in campaign.refuses("earn 1")
    else:
        campaign.do("earn 1")
    assert diary.read_text() == "precious"


@posix
def test_a_pipe_is_refused_and_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe.toml")
    with pytest.raises(Refusal, match="is not a file"):
        Session(tmp_path / "pipe.toml")
