import os

import pytest

from shipboard.storage.restoring import good_copies, restore
from shipboard.storage.session import Session, create
from tests.storage.disk import (
    assert_journal_agrees,
    at_each_write,
    backups_of,
    document,
    edit,
    journal_of,
    kills_during,
)


def money(path):
    return Session(path).game.campaign.money


@pytest.mark.parametrize(
    ("command", "after", "undone"),
    [("earn 1500", 1507, 7), ("undo 2", 0, None), ("amend amount=9", 12, 3)],
)
def test_a_kill_at_any_write_leaves_the_action_whole_or_absent(start, command, after, undone):
    campaign = start("witd")
    empty = document(campaign.path)
    campaign.do("earn 3", "earn 4")
    seen = []
    for path in kills_during(campaign.path, lambda: campaign.do(command)):
        seen.append(money(path))
        session = Session(path)
        assert not session.save.edited
        session.run("note still here")
        assert_journal_agrees(path, empty)
        if seen[-1] == 7 or undone is not None:
            session.run("undo 2")
            assert money(path) == (3 if seen[-1] == 7 else undone)
    assert len(seen) >= 6
    assert seen == [7] * seen.count(7) + [after] * seen.count(after)
    assert (seen[0], seen[-1]) == (7, after)


def test_a_hand_edit_after_any_kill_is_one_entry_that_undoes_alone(start):
    campaign = start("witd", "earn 7")
    for path in kills_during(campaign.path, lambda: campaign.do("earn 10")):
        before = document(path)
        edit(path, "hours = 0", "hours = 48")
        Session(path).run("undo")
        assert document(path) == before


def test_a_kill_while_a_hand_edit_is_recorded_records_it_once(start):
    campaign = start("witd")
    empty = document(campaign.path)
    campaign.do("earn 7")
    edit(campaign.path, "money = 7", "money = 70")
    for path in kills_during(campaign.path, campaign.session.refresh):
        session = Session(path)
        session.run("undo")
        assert (money(path), session.history.last.number) == (7, 3)
        assert_journal_agrees(path, empty)


def test_a_journal_torn_at_any_byte_loses_only_the_unfinished_action(start):
    campaign = start("witd", "earn 7")
    path, journal = campaign.path, journal_of(campaign.path)
    copy = backups_of(path) / "last-written.toml"
    saved, whole = path.read_bytes(), journal.stat().st_size
    campaign.do("earn 1493")
    written = journal.read_bytes()
    for size in range(whole, len(written) + 1):
        path.write_bytes(saved)
        copy.write_bytes(saved)
        journal.write_bytes(written[:size])
        session = Session(path)
        assert (session.game.campaign.money, session.history.last.command) == (7, "earn 7")
        assert session.save.journal.tail() == (whole, written[whole:size])


def test_an_unmatched_tail_is_set_aside_and_never_deleted(start):
    campaign = start("witd", "earn 7")
    torn = b'\n[[entry]]\nnumber = 2\ncommand = "earn 15'
    with journal_of(campaign.path).open("ab") as file:
        file.write(torn)
    campaign.do("earn 1")
    (kept,) = backups_of(campaign.path).glob("journal-tail_*")
    assert kept.read_bytes() == torn
    assert b"earn 15" not in journal_of(campaign.path).read_bytes()


def test_a_kill_while_a_campaign_is_made_leaves_it_whole_or_the_name_free(tmp_path):
    path = tmp_path / "new.toml"
    for left in kills_during(path, lambda: create(path, "witd")):
        if not left.exists():
            create(left, "witd")
        assert money(left) == 0


def test_a_kill_during_a_restore_loses_neither_state(start):
    campaign = start("witd", "earn 7")
    oldest = list(good_copies(campaign.path))[-1]
    for path in kills_during(campaign.path, lambda: restore(campaign.path, oldest)):
        if money(path) == 0:
            Session(path).run("undo")
        assert money(path) == 7


def test_both_files_are_synced_before_the_rename(start):
    campaign = start("witd", "earn 1")
    calls = []
    with at_each_write(calls.append, {"write", "fsync", "replace"}):
        campaign.do("earn 1")
    assert calls[:5] == ["write", "fsync", "write", "fsync", "replace"]
    assert calls[5] == "fsync" or os.name == "nt"


def test_a_power_cut_that_empties_the_unsynced_copy_costs_nothing(start):
    campaign = start("witd", "earn 3", "earn 4")
    (backups_of(campaign.path) / "last-written.toml").write_bytes(b"\0" * 50)
    campaign.reopen()
    campaign.do("undo")
    assert campaign["money"] == "3"
