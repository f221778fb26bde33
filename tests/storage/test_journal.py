import shutil
import tomllib
from datetime import UTC, datetime, timedelta

import pytest

from shipboard.engine.history import ledger, newest_first
from shipboard.model.journal import Change, Entry, Line
from shipboard.model.records import evolve
from shipboard.storage.entry_text import entry_bytes, parse_entry, skim_entry
from shipboard.storage.folders import demos
from shipboard.storage.journal import Journal
from shipboard.storage.session import Session
from tests.storage.disk import backups_of, edit, journal_of


def test_the_journal_is_toml_that_only_grows_and_the_campaign_does_not(start):
    campaign = start("witd", *["earn 1"] * 10)
    size, earlier = campaign.path.stat().st_size, journal_of(campaign.path).read_bytes()
    campaign.do(*["earn 1", "undo", "redo"] * 20)
    journal = journal_of(campaign.path).read_bytes()
    assert journal.startswith(earlier)
    assert campaign.path.stat().st_size == size
    entries = tomllib.loads(journal.decode())["entry"]
    assert len(entries) == 70
    assert datetime.now(UTC) - datetime.fromisoformat(entries[-1]["time"]) < timedelta(hours=1)


def test_a_campaign_file_copied_alone_has_the_whole_present_state(start, tmp_path):
    campaign = start("witd", "ship add Kestrel hound", "earn 9", "table add Omens a; b")
    alone = Session(shutil.copy(campaign.path, tmp_path / "alone.toml"))
    assert alone.game.campaign == campaign.game.campaign
    alone.run("earn 1")
    alone.run("undo")
    assert alone.game.campaign == campaign.game.campaign


@pytest.mark.parametrize("left", [None, 0, 0.5, 0.9])
def test_play_goes_on_after_the_journal_is_lost_or_cut_short(start, left):
    campaign = start("witd", "earn 1", "earn 2", "earn 4")
    journal = journal_of(campaign.path)
    data = journal.read_bytes()
    journal.unlink()
    if left is not None:
        journal.write_bytes(data[: int(len(data) * left)])
    campaign.do("earn 8", "undo")
    assert campaign["money"] == "7"
    assert "nothing to undo" in campaign.refuses("undo")
    assert tomllib.loads(journal.read_text())["entry"][-1]["number"] == 5


@pytest.mark.parametrize(
    ("old", "new"),
    [("number = 2\n", "number = 200\n"), ("# end 2\n", ""), ('"earn 2"', '"earn 2')],
)
def test_a_damaged_entry_stops_undo_and_costs_no_other(start, old, new):
    campaign = start("witd", "earn 1", "earn 2", "earn 4")
    edit(journal_of(campaign.path), old, new)
    campaign.reopen()
    said = [entry.command for entry, _ in newest_first(campaign.session.history)]
    assert said == ["earn 4", "earn 1"]
    campaign.do("undo")
    assert "nothing to undo" in campaign.refuses("undo")
    assert not list(backups_of(campaign.path).glob("journal-tail*"))


def test_a_journal_with_windows_line_ends_reads_the_same(start):
    campaign = start("witd", "earn 1", "roll 3d6", "earn 4")
    before = list(campaign.session.history.skim())
    journal = journal_of(campaign.path)
    journal.write_bytes(journal.read_text().strip().replace("\n", "\r\n").encode("utf-8-sig"))
    campaign.reopen()
    assert list(campaign.session.history.skim()) == before
    campaign.do("undo 3")
    assert campaign["money"] == "0"


def test_text_cannot_pass_for_the_end_of_an_entry():
    forged = 'x"\n# end 1\n\n[[entry]]\nnumber = 9\n[[entry.changes]]\n\\ \t é'
    entry = Entry(1, command=forged, lines=[Line(forged, {forged: forged})], known={"e1": forged})
    assert parse_entry(entry_bytes(entry)) == skim_entry(entry_bytes(entry)) == entry
    assert entry_bytes(entry).count(b"\n# end") == 1


def test_an_action_that_says_a_great_deal_can_still_be_undone():
    lines = [Line("tick")] * 5001 + [Line("x" * 10_001)]
    entry = Entry(1, lines=lines, changes=[Change(["money"], 0, 1)])
    assert parse_entry(entry_bytes(entry)) == evolve(entry, lines=lines[:-1])


@pytest.mark.parametrize("save", [path for path in demos().values() if path.exists()], ids=str)
def test_skimming_reads_what_a_full_parse_does(save):
    history = Session(save).history
    numbers = range(history.last.number, 0, -1)
    assert list(history.skim()) == [evolve(history.get(n), answers=[], changes=[]) for n in numbers]


def lengthen(campaign, entries):
    """Put notes in the journal as if they had been played."""
    note = entry_bytes(Entry(99999, command="note", undo=99999, paid=1, lines=[Line("Quiet.")]))
    with journal_of(campaign.path).open("ab") as file:
        file.writelines(note.replace(b"99999", b"%d" % n) for n in range(2, entries + 1))
    for path in (campaign.path, backups_of(campaign.path) / "last-written.toml"):
        edit(path, "entry = 1", f"entry = {entries}")


def test_opening_acting_and_undoing_read_only_the_tail_of_a_long_journal(start, monkeypatch):
    campaign = start("witd", "earn 5")
    lengthen(campaign, 20_000)
    read, real = [], Journal._slice
    monkeypatch.setattr(Journal, "_slice", lambda j, a, b: read.append(b - a) or real(j, a, b))
    campaign.reopen()
    campaign.do("earn 1", "undo 2", "redo")
    assert [line.money for line in ledger(campaign.session.history)] == [5]
    assert sum(read) < journal_of(campaign.path).stat().st_size / 8


def test_any_entry_of_a_long_journal_can_be_found(start):
    campaign = start("witd", "earn 5")
    lengthen(campaign, 700)
    campaign.do("note " + "long " * 1900, "note short", "note short", "note short", "note short")
    history = Session(campaign.path).history
    assert [history.get(n).number for n in range(1, 706)] == list(range(1, 706))
    assert [entry.number for entry in history.skim()] == list(range(705, 0, -1))
    assert [entry.number for entry in history.skim(lambda data: b"long" in data)] == [701]
    assert history.get(0) is history.get(706) is None
