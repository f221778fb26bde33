"""The commands that every ruleset has."""

import pytest

from shipboard.engine.history import ledger


@pytest.fixture
def campaign(start):
    return start("witd", "ship add Kestrel quality=2", "ship add Tug")


def test_the_first_ship_is_the_crews_and_stays_active(campaign):
    assert campaign.get("name", "ours", "Tug.ours") == "Kestrel true false"
    campaign.do("ship use tug")
    assert campaign["name"] == "Tug"


def test_a_copy_is_a_separate_ship(campaign):
    campaign.do("ship copy Kestrel Twin", "set Twin.quality 5", "ship copy")
    assert (
        campaign.get("quality", "Twin.quality", "Twin.ours", "Kestrel 2.quality") == "2 5 false 2"
    )


def test_the_log_follows_a_rename(campaign):
    campaign.do("strain ship=Tug", "ship rename Tug Mule", "ship rename Hawk")
    assert campaign.get("name", "Mule.upkeep") == "Hawk 1"
    assert "already a ship called Mule" in campaign.refuses("ship rename Hawk MULE")


def test_a_removed_ship_leaves_the_scope_and_the_fight_and_undo_brings_it_back(campaign):
    campaign.do("contact add Tug high", "fight start Kestrel Tug")
    before = campaign.session.save.snapshot.document
    campaign.do("ship remove Tug")
    assert not campaign.game.campaign.contacts
    assert not campaign.game.fighting
    campaign.do("undo")
    assert campaign.session.save.snapshot.document == before


def test_a_derived_number_takes_an_override_until_it_is_freed(campaign):
    campaign.do("set service_cost 7", "earn 7", "service")
    assert campaign["money"] == "0"
    campaign.do("set service_cost auto")
    assert campaign["service_cost"] == "2"


def test_crew_are_named_stationed_and_removed(campaign):
    campaign.do("crew add Ace stress=3", "crew station ace helm")
    assert campaign.get("crew.Ace.station", "crew.Ace.stress") == "helm 3"
    assert "Did you mean stress?" in campaign.refuses("crew add Doc stres=1")
    campaign.do("crew remove Ace")
    assert not campaign.game.active.crew


def test_a_clock_stops_at_its_ends(campaign):
    assert "Air is full" in campaign.do("clock add Air 4", "clock tick air 9")
    campaign.do("clock tick Air -9")
    assert campaign["clocks.Air"] == "0"
    assert "from 1 to 100" in campaign.refuses("clock add Vast 101")


def test_the_ledger_holds_only_the_payments_that_stand(campaign):
    campaign.do("earn 10 a job", "note between", "pay 3 fees", "pay 2", "undo", "pay 1")
    assert [line.money for line in ledger(campaign.session.history)] == [-1, -3, 10]
    assert "anyway=yes" in campaign.refuses("pay 7")


def test_cargo_stacks_and_unloads(campaign):
    campaign.do('cargo add "Seed stock" 2', 'cargo add "seed STOCK" 1.5')
    assert campaign["cargo.Seed stock"] == "3.5"
    assert "only 3.5" in campaign.refuses('cargo remove "Seed stock" 4')
    campaign.do('cargo remove "Seed stock"')
    assert not campaign.game.active.cargo


@pytest.mark.parametrize(
    ("time", "hours"), [("3d", "72"), ("90m", "1.5"), ("1 week 2 hours", "170")]
)
def test_waiting_moves_the_calendar(campaign, time, hours):
    campaign.do(f"wait {time}")
    assert campaign["hours"] == hours


@pytest.mark.parametrize("time", ["3", "-1d", "soon", "101y"])
def test_an_unclear_or_endless_wait_is_refused(campaign, time):
    assert campaign.refuses(f"wait {time}")


def test_undo_and_redo_survive_a_restart(campaign):
    campaign.do("earn 1", "earn 2", "earn 4", "undo 3")
    campaign.reopen()
    campaign.do("redo 2")
    assert campaign["money"] == "3"
    campaign.do("earn 8")
    assert "nothing to redo" in campaign.refuses("redo")


def test_amend_changes_one_answer_and_keeps_the_dice(campaign):
    campaign.do("upgrade add armor", "set upkeep 2", "damage 3 dice=5,1,4", "amend armor=yes")
    assert campaign.get("impaired", "disabled", "crises.sensors") == "true false minor"
    campaign.do("undo")
    assert campaign.get("impaired", "crises.sensors") == "false none"


def test_help_explains_a_verb_or_an_item_and_changes_nothing(campaign):
    before = campaign.path.read_bytes()
    assert "damage [LEVEL] [ARMOR]" in campaign.do("help damage")
    assert "Cargo Bay" in campaign.do("help cargo-bay")
    assert "John Harper" in campaign.do("help")
    assert campaign.path.read_bytes() == before


def test_help_words_a_record_inside_an_entry(start):
    told = start("witd").do("help engines")
    assert "minor: name Engine Trouble" in told
    assert "{" not in told


def test_undoing_an_overridden_action_names_the_action(start):
    table = start("witd", "pay 5 bribes anyway=yes")
    assert table.do("undo").startswith("Undid: Paid 5 Cash")


def test_undoing_a_whole_round_says_so(start):
    table = start("ftl", "ship add A cruiser", "ship add B monitor", "fight start A B", "round")
    assert table.do("undo") == "Undid: The rest of turn 1 is played."
