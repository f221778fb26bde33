"""The one hand edit that has the file rewritten: it would let a clock give a secret away."""

import pytest

from shipboard.storage.restoring import good_copies, restore
from shipboard.storage.session import Session
from tests.storage.disk import at_each_write, document, edit, kills_during


@pytest.fixture
def campaign(start):
    return start("witd", "ship add Lurker hound", "clock add 'Lurker strikes'", "hide Lurker")


def rename(path):
    text = path.read_text().replace("ships.Lurker", "ships.Shadow")
    path.write_text(text.replace("money = 0", "money = 0  # broke"))


def hidden(path):
    return Session(path).game.campaign.clocks[0].hidden


def test_a_kill_while_the_clock_is_hidden_loses_neither_the_edit_nor_its_comment(campaign):
    before = document(campaign.path)
    rename(campaign.path)
    for path in kills_during(campaign.path, campaign.session.refresh):
        session = Session(path)
        session.refresh()
        assert hidden(path)
        assert "Shadow" in document(path)["ships"]
        assert "# broke" in path.read_text()
        session.run("undo")
        assert (document(path), session.history.last.number) == (before, 5)


def test_a_second_edit_made_while_the_clock_is_hidden_is_not_overwritten(campaign):
    edits = ["hours = 48"]

    def meddle(_):
        if edits:
            edit(campaign.path, "hours = 0", edits.pop())

    rename(campaign.path)
    with at_each_write(meddle, {"fsync"}):
        campaign.session.refresh()
    campaign.do("earn 1")
    assert hidden(campaign.path)
    assert [document(campaign.path)[key] for key in ("hours", "money")] == [48, 1]


def test_a_read_only_file_is_left_alone_until_it_can_be_written(campaign):
    rename(campaign.path)
    edited = campaign.path.read_bytes()
    campaign.path.chmod(0o444)
    campaign.session.refresh()
    assert campaign.path.read_bytes() == edited
    campaign.path.chmod(0o644)
    campaign.session.refresh()
    assert hidden(campaign.path)


def test_an_edit_that_cannot_be_recorded_still_gives_no_secret_away(campaign):
    campaign.do("note Lurker is behind the moon", "note All is quiet")
    rename(campaign.path)
    campaign.path.chmod(0o444)
    campaign.session.refresh()
    assert campaign.session.save.edited
    view = campaign.session.players_view()
    assert [line.text for line in view.log()] == ["All is quiet"]
    assert not any(view.search("moon"))
    assert "Lurker" not in repr((view.document(), view.dashboard()))


def test_a_restore_that_worked_is_not_refused_for_a_clock_that_cannot_be_hidden_yet(start):
    campaign = start("witd", "clock add 'Lurker strikes'")
    campaign.session.back_up()
    campaign.do("ship add Lurker hound secret=yes")
    campaign.path.chmod(0o444)
    restore(campaign.path, list(good_copies(campaign.path))[1])
    assert not document(campaign.path)["ships"]
    campaign.path.chmod(0o644)
    campaign.do("undo")
    assert "Lurker" in document(campaign.path)["ships"]
