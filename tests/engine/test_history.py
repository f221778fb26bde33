from shipboard.engine.history import ledger, newest_first


def payments(campaign):
    return [line.money for line in ledger(campaign.session.history)]


def test_undo_and_redo_walk_the_same_path_across_reopening(start):
    campaign = start("witd", "earn 1", "earn 2", "earn 4")
    seen = []
    for command in ("undo", "undo 2", "redo", "redo", "undo", "redo 2"):
        campaign.reopen()
        campaign.do(command)
        seen.append(int(campaign["money"]))
    assert seen == [3, 0, 1, 3, 1, 7]


def test_a_new_action_ends_what_could_be_redone(start):
    campaign = start("witd", "earn 1", "earn 2", "undo", "earn 4")
    assert "nothing to redo" in campaign.refuses("redo")
    campaign.do("undo 2")
    assert campaign["money"] == "0"


def test_undoing_more_than_there_is_changes_nothing(start):
    assert "only 2 actions to undo" in start("witd", "earn 1", "earn 2").refuses("undo 3")


def test_redo_brings_back_the_same_dice(start):
    campaign = start("witd", "ship add Kestrel hound", "set upkeep 4", "damage 3")
    after = campaign.game.campaign
    campaign.do("undo", "redo")
    assert campaign.game.campaign == after


def test_the_ledger_holds_only_the_payments_that_stand(start):
    campaign = start("witd", "earn 9", "note a", "pay 2", "pay 3", "undo", "note b", "pay 1")
    assert payments(campaign) == [-1, -2, 9]
    campaign.do("undo 3")
    assert payments(campaign) == [9]
    campaign.do("redo")
    assert payments(campaign) == [-2, 9]


def test_the_log_knows_which_entries_stand_undone(start):
    history = start("witd", "note a", "note b", "note c", "undo 2", "redo").session.history
    assert [entry.command for entry, undone in newest_first(history) if undone] == ["note c"]


def test_a_removed_ship_comes_back_in_its_place(start):
    campaign = start("witd", *(f"ship add {name} hound" for name in "ABC"), "ship remove B", "undo")
    assert [ship.name for ship in campaign.game.ships] == ["A", "B", "C"]
