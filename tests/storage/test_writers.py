import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from shipboard.engine.play import Asked
from shipboard.storage import backups
from shipboard.storage.session import Session
from tests.storage.disk import assert_journal_agrees, at_each_write, backups_of, document, edit


def test_every_action_of_several_programs_lands(start):
    campaign = start("witd")
    empty = document(campaign.path)
    command = [sys.executable, "-m", "shipboard", "do", campaign.path, "-"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen(command, **pipes) for _ in range(3)]
    for writer in writers:
        writer.stdin.write(b"earn 1\n")
        writer.stdin.flush()
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"earn 1\n" * 39)
        writer.stdin.flush()
    for _ in range(40):
        campaign.do("earn 1000")
    for writer in writers:
        writer.communicate()
        assert writer.returncode == 0
    assert document(campaign.path)["money"] == 40_120
    assert Session(campaign.path).history.last.number == 160
    assert_journal_agrees(campaign.path, empty)
    assert not list(backups_of(campaign.path).glob("journal-tail*"))


def test_sessions_in_one_program_take_turns_too(start):
    path = start("witd").path

    def earn(_):
        session = Session(path)
        for _ in range(20):
            session.run("earn 1")

    with ThreadPoolExecutor(3) as threads:
        list(threads.map(earn, range(3)))
    assert document(path)["money"] == 60


def test_an_open_campaign_notices_another_programs_action_once(start):
    campaign = start("witd")
    campaign.session.refresh()
    Session(campaign.path).run("earn 5")
    assert campaign.session.refresh()
    assert campaign["money"] == "5"
    assert not campaign.session.refresh()


def test_a_prompt_holds_no_lock_and_finishes_on_the_newer_state(start):
    campaign = start("witd")
    session = campaign.session
    pending = session.begin("earn", prompting=True)
    asked = session.advance(pending)
    assert isinstance(asked, Asked)
    Session(campaign.path).run("earn 100")
    pending.answer(asked.waiting, "5")
    session.advance(pending)
    assert document(campaign.path)["money"] == 105


def test_a_reader_between_any_two_writes_sees_a_whole_state_and_harms_nothing(start):
    campaign = start("witd")
    empty = document(campaign.path)
    campaign.do("earn 7")
    edit(campaign.path, "money = 7", "money = 8")
    readers = []
    with at_each_write(lambda _: readers.append(Session(campaign.path))):
        campaign.do("earn 10")
    assert {reader.game.campaign.money for reader in readers} == {8, 18}
    for reader in readers:
        reader.run("earn 1")
    assert Session(campaign.path).history.last.number == 3 + len(readers)
    assert_journal_agrees(campaign.path, empty)


def test_two_windows_record_one_hand_edit_once(start):
    campaign = start("witd", "earn 7")
    edit(campaign.path, "money = 7", "money = 8")
    windows = []
    with at_each_write(lambda _: windows.append(Session(campaign.path))):
        campaign.session.refresh()
    for window in reversed(windows):
        window.refresh()
        assert window.history.last.number == 2
    assert not list(backups_of(campaign.path).glob("journal-tail*"))


def test_a_lock_that_is_never_released_gives_a_message(start, monkeypatch):
    campaign = start("witd")
    monkeypatch.setattr(backups, "LOCK_SECONDS", 0.01)
    with Session(campaign.path).save.locked():
        assert "Another program is holding" in campaign.refuses("earn 1")
