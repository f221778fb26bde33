"""A search that passes over entries unread finds just what reading them all would."""

from random import Random

import pytest

from shipboard.engine import latest
from shipboard.engine.log import log, matches, search
from shipboard.engine.players import PlayersView
from shipboard.storage import journal
from shipboard.storage.folders import copy_demo, demos
from shipboard.storage.session import Session

EVENING = (
    "ship add Kestrel hound",
    "earn 1500 the Straße job",
    "ship add Raider class=corvette",
    "contact add Raider partial",
    'note "The ＣＡＦÉ is ""shut"" at C:\\up"',
    "note A plot secret=yes",
    "roll 3d6kh2",
    "pay 2 supplies",
    "note Second thoughts",
    "undo",
    "undo",
    "redo",
    "ship rename Kestrel Émeraude",
    "ship add Ghost",
    "contact add Ghost full",
    "note Ghost is near",
    "hide Ghost",
    "ship remove Ghost",
    "transponder false Tug ship=Raider anyway=yes",
    "ship remove Raider",
)
WANTED = (
    "", "e\u0301MERAUDE joins", "kestrel", "strasse", "café", '"shut"', "c:\\up", "(secret) plot",
    "undid: second", "redid supplies", "thoughts", "1,500", "→", "[", "tug", "raider", "ghost",
    "purse: 1,498.", "roll:",
)  # fmt: skip


def found(lines, wanted):
    return [line for line in lines if line and matches(line.text, wanted)]


def check(session, searches):
    game, history = session.game, session.history
    view = PlayersView(game, history)
    whole, theirs = list(log(game, history)), list(view.log())
    for wanted in searches:
        assert found(search(game, history, wanted), wanted) == found(whole, wanted), wanted
        assert found(view.search(wanted), wanted) == found(theirs, wanted), wanted


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_a_search_minds_accents_renames_secrets_and_undos(start, line_end):
    table = start("witd", *EVENING)
    path = table.session.history.path
    path.write_bytes(path.read_bytes().replace(b"\n", line_end))
    table.reopen()
    whole = list(log(table.game, table.session.history))
    assert [wanted for wanted in WANTED if not found(whole, wanted)] == []
    check(table.session, WANTED)


@pytest.mark.parametrize("ruleset", list(demos()))
def test_any_piece_of_any_line_of_a_demo_is_found(ruleset):
    session, rng = Session(copy_demo(ruleset)), Random(1)
    texts = [line.text for line in log(session.game, session.history)]
    starts = [(text, rng.randrange(len(text))) for text in rng.choices(texts, k=30)]
    check(session, [text[at : at + rng.randint(2, 25)] for text, at in starts])


def test_a_search_leaves_other_entries_unparsed(start, monkeypatch):
    table, parsed, skim = (
        start("witd", "note Landfall", *["note filler"] * 20),
        [],
        journal.skim_entry,
    )
    monkeypatch.setattr(journal, "skim_entry", lambda data: parsed.append(data) or skim(data))
    assert len(found(search(table.game, table.session.history, "landfall"), "landfall")) == 1
    assert len(parsed) == 1


@pytest.mark.parametrize(
    "unseen", [("note Plot secret=yes",) * 2, ("note Oops", "undo"), ("note Doom nears",) * 2]
)
def test_the_players_log_is_read_in_steps_behind_any_run_of_unseen_entries(
    start, monkeypatch, unseen
):
    monkeypatch.setattr(latest, "_AT_ONCE", 1)
    table = start("witd", "earn 5 salvage", "clock add Doom secret=yes", *unseen * 10)
    table.reopen()
    end = PlayersView(table.game, table.session.history).latest()
    assert (end.ready, end.passages) == (False, [])
    list(end.rest)
    assert end.ready
    assert [line.money for line in end.payments] == [5]
