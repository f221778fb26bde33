from itertools import islice

import pytest

from shipboard.cli.opening import open_session
from shipboard.engine.players import PlayersView
from shipboard.model.journal import Entry
from shipboard.views.prompts import Asking, Option, Prompt

RAIDER = "ship add Raider class=corvette quality=3 upgrades=railgun,missile-bays salvos=2"


@pytest.fixture
def table(start):
    return start("witd", "earn 20", "ship add Kestrel hound", RAIDER, "contact add Raider partial")


def view(campaign):
    return PlayersView(campaign.game, campaign.session.history)


def log(campaign):
    return [line.text for line in view(campaign).log()][::-1]


def everything(campaign):
    seen = view(campaign)
    return repr((seen.dashboard(), seen.battle(), seen.campaign, list(seen.passages())))


def asked(campaign, command):
    result = campaign.session.advance(campaign.session.begin(command, prompting=True))
    return view(campaign).prompt(result.waiting.prompt, result.so_far)


def test_players_see_what_the_sensor_band_grants_and_no_more(table):
    assert "corvette" in everything(table)
    assert "Railgun" not in repr(view(table).dashboard().panels[3])
    assert "quality 3" not in everything(table)
    table.do("contact move Raider full")
    assert "quality 3" in everything(table)


def test_a_ship_that_is_not_on_the_scope_is_unknown(table):
    table.do("ship add Lurker")
    assert "Lurker" not in everything(table)


def test_a_hidden_ship_leaves_the_log_and_comes_back_when_revealed(table):
    before = log(table)
    assert "Raider is at the Partial band." in before
    table.do("hide raider")
    assert "Raider" not in everything(table)
    table.do("reveal Raider")
    assert log(table) == before


@pytest.mark.parametrize(
    "making", ["clock add Ambush 4", "contact add Ambush high", "ship add Ambush"]
)
def test_whatever_is_made_in_secret_stays_hidden_until_revealed(table, making):
    table.do(making + " secret=yes")
    if making.startswith("ship"):
        table.do("contact add Ambush high")
    assert "Ambush" not in everything(table)
    table.do("reveal Ambush")
    assert "Ambush" in everything(table)


def test_a_secret_contact_hides_the_ship_that_it_stands_for(table):
    table.do("ship add Lurker", "contact add Lurker full secret=yes", "contact move Lurker high")
    assert "Lurker" not in everything(table)
    table.do("reveal Lurker")
    assert "Lurker" in everything(table)


def test_a_false_transponder_renames_a_ship_everywhere(table):
    table.do("transponder false Pilgrim ship=Raider anyway=yes", "fight start Kestrel Raider")
    assert "Raider" not in everything(table)
    assert log(table)[-1] == "A fight begins: Kestrel against Pilgrim."


def test_two_unknown_contacts_are_told_apart(table):
    table.do("set Raider.transponder off", "ship copy Raider Twin", "contact add Twin partial")
    names = [ship.name for ship in view(table).game.ships]
    assert names == ["Kestrel", "Unknown contact", "Unknown contact 2"]


def test_a_removed_enemy_stays_in_the_log_but_not_what_was_said_aboard_it(table):
    table.do("cargo add Contraband ship=Raider", "fight start Kestrel Raider", "fight end")
    table.do("ship remove Raider")
    assert "A fight begins: Kestrel against Raider." in log(table)
    assert "Contraband" not in everything(table)


@pytest.mark.parametrize("removal", ["ship remove Raider", "contact remove Raider secret=yes"])
def test_a_hidden_ship_does_not_come_back_by_being_removed(table, removal):
    table.do("hide Raider", removal)
    assert "Raider" not in everything(table)


def test_a_hidden_clock_does_not_come_back_by_being_put_away(table):
    table.do("clock add Doom", "clock add Fire", "hide Doom", "clock remove Doom")
    table.do("clock remove Fire")
    assert "Doom" not in everything(table)
    assert log(table)[-2:] == ["New clock: Fire, 0 of 4.", "Fire is put away."]


def test_text_that_names_a_hidden_ship_goes_with_it(table):
    table.do('clock add "Raider arrives"', "note Raider is near", "pay 2 bribing Raider")
    table.do('ship add "Raider 2"', 'contact add "Raider 2" high', "hide Raider")
    assert "Raider" not in everything(table).replace("Raider 2", "")
    assert log(table)[-1] == "Raider 2 is at the High band."
    table.do('clock remove "Raider arrives"', "ship remove Raider")
    assert "Raider" not in everything(table).replace("Raider 2", "")


@pytest.mark.parametrize(
    "moves",
    [
        ("hide Raider", "ship rename Raider Shadow"),
        ("ship rename Raider Shadow", "hide Shadow"),
        ("transponder false Tug ship=Raider anyway=yes", "ship rename Raider Shadow"),
    ],
)
def test_renaming_a_hidden_or_disguised_ship_does_not_bring_back_notes_on_it(table, moves):
    table.do("note Raider lurks", *moves)
    assert "Raider" not in everything(table)


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text.replace("ships.Lurker", "ships.Shadow"),
        lambda text: text.partition("[ships.Lurker]")[0],
    ],
    ids=["renamed", "removed"],
)
def test_a_hand_edit_does_not_bring_back_text_that_named_a_hidden_ship(table, edit):
    table.do("ship add Lurker hound", "note Lurker waits", "clock add 'Lurker strikes'")
    table.do("hide Lurker")
    table.path.write_text(edit(table.path.read_text()))
    session = open_session(str(table.path), for_players=True)
    seen = PlayersView(session.game, session.history)
    assert "Lurker" not in repr((seen.dashboard(), list(seen.passages())))
    assert "The file was changed" in table.do("undo")
    table.do("reveal Lurker", "contact add Lurker full")
    assert "Lurker waits" in log(table)
    assert [clock.name for clock in view(table).campaign.clocks] == ["Lurker strikes"]


def test_what_the_gm_types_of_a_hidden_ship_is_withheld_in_any_letter_case(table):
    table.do("note the raider lurks", "pay 1 RAIDER bribe", "clock add 'raider arrives'")
    table.do("ship add Corvette secret=yes", "ship add Tug class=corvette", "contact add Tug full")
    table.do("hide Raider")
    assert "raider" not in everything(table).lower()
    assert "corvette" in everything(table)


def test_an_enemys_overridden_opening_position_is_the_one_that_they_see(start):
    table = start("dmd", "ship add Moth trade-cog", "ship add Raider pirate-raider")
    table.do("contact add Raider", "set start_position 17 ship=Raider")
    table.do("set rooms_needed 4321 ship=Raider")
    assert "opens at 17" in everything(table)
    assert "4321" not in everything(table)


def test_undone_actions_and_their_undo_lines_are_left_out(table):
    before = log(table)
    table.do("note Oops", "undo")
    assert log(table) == before
    table.do("redo")
    assert log(table) == [*before, "Oops"]


def test_a_secret_payment_moves_the_purse_but_is_not_in_the_ledger(table):
    table.do("pay 5 blackmail secret=yes", "pay 1 lunch")
    assert "lackmail" not in everything(table)
    assert [line.money for line in view(table).payments()] == [-1, 20]
    assert view(table).dashboard().masthead.purse.text == "14 Cash"


def test_notes_on_sheets_are_the_gms(table):
    table.do("set note cursed", "crew add Pilot helm note=traitor")
    assert "cursed" not in everything(table)
    assert "traitor" not in everything(table)


def test_the_console_is_theirs_even_while_the_gm_works_another_ship(table):
    table.do("ship use Raider")
    assert view(table).dashboard(table.game.active).masthead.name.text == "Kestrel"


def test_an_enemys_card_shows_the_glimpse_and_not_a_blank_sheet(table):
    table.do("fight start Kestrel Raider")
    card = view(table).battle().cards[1].panel
    assert [block.cells[0].text for block in card.blocks] == ["Corvette", "Under power"]


def test_a_fight_with_a_hidden_enemy_is_no_fight_to_the_players(table):
    table.do("fight start Kestrel Raider", "hide Raider")
    assert view(table).battle() is None
    assert "fight" not in " ".join(log(table))


def test_the_crews_rolls_show_and_another_ships_do_not(table):
    table.do("damage 1 dice=1", "damage 1 ship=Raider dice=2")
    assert [line for line in log(table) if "[" in line] == [
        "Kestrel, crisis check: [1] → no crisis  (1d6 = upkeep 1)"
    ]


def test_a_prompt_for_the_crews_roll_passes_unless_the_action_is_secret(table):
    assert asked(table, "damage 1").hint == "1d6 = upkeep 1"
    assert asked(table, "damage 1 secret=yes") is None
    assert asked(table, "transponder ship=Raider") is None


def test_a_prompt_offers_only_what_they_know_by_the_names_they_know(table):
    table.do("contact add Mine high secret=yes", "contact add Buoy high")
    table.do("set Raider.transponder off")
    prompt = asked(table, "scan")
    assert [option.key for option in prompt.options] == ["Unknown contact", "Buoy"]
    assert "Raider" not in repr(prompt)


def test_a_question_about_a_hidden_ship_is_put_in_general_terms(table):
    table.do("hide Raider")
    options = (Option("half", "Half"),)
    real = Prompt(
        Asking.CHOICE, "volley", "Fire at Raider?", None, options, "", table.game.active.id
    )
    assert view(table).prompt(real, Entry(0)).text == "Volley"


def test_a_choice_that_only_a_hidden_ship_makes_necessary_is_the_gms(table):
    table.do("ship add Lurker secret=yes")
    options = (Option("Raider", "Raider"), Option("Lurker", "Lurker"))
    real = Prompt(Asking.CHOICE, "target", "Which enemy?", None, options, "", table.game.active.id)
    assert view(table).prompt(real, Entry(0)) is None


def test_odds_against_an_enemy_are_cut_from_the_options(table):
    table.do("fight start Kestrel Raider")
    options = (Option("laser", "Laser", "1d4 · hits 60%"), Option("gun", "Gun", "2d4"))
    real = Prompt(Asking.CHOICE, "weapon", "Which?", None, options, "", table.game.active.id)
    assert [o.detail for o in view(table).prompt(real, Entry(0)).options] == ["1d4", "2d4"]


@pytest.mark.parametrize(
    "commands",
    [
        ["lock Kestrel ship=Raider passive=no"],
        ["fight start Kestrel Raider"],
        ["fight start Kestrel Raider dice=8,1", "step"],
    ],
)
def test_a_hidden_ship_does_not_give_itself_away_by_calling_for_their_dice(start, commands):
    table = start("swn", "ship add Kestrel free-merchant", "ship add Raider free-merchant")
    table.do(*commands[:-1])
    assert asked(table, commands[-1])
    table.do("hide Raider")
    assert asked(table, commands[-1]) is None


@pytest.mark.parametrize(
    "afterwards", [(), ("undo",), ("undo", "redo"), ("amend",), ("amend", "undo", "redo")]
)
@pytest.mark.parametrize("action", ["pay 5 blackmail", "roll 3d6", "damage 1", "cargo add Spice"])
def test_nothing_of_a_secret_entry_is_heard_however_it_is_reworked(table, action, afterwards):
    before = log(table), list(view(table).payments())
    table.do(f"{action} secret=yes", *afterwards)
    assert (log(table), list(view(table).payments())) == before


def test_an_action_can_be_made_secret_afterwards_and_its_effects_still_show(table):
    table.do("cargo add Spice", "amend secret=yes")
    assert "Spice" not in " ".join(log(table))
    assert "Spice" in repr(view(table).dashboard())


def test_the_view_changes_nothing_and_offers_no_commands(table):
    table.do("fight start Kestrel Raider", "clock add Doom secret=yes")
    before = repr(table.game.campaign)
    assert "contact move" not in everything(table)
    assert repr(table.game.campaign) == before


def test_the_log_reads_no_further_than_it_is_asked(table):
    table.do(*["note filler"] * 30)
    table.reopen()
    assert [line.entry for line in islice(view(table).log(), 2)] == [34, 33]


def test_a_run_of_secret_entries_is_read_through_only_once(table, monkeypatch):
    table.do(*["note filler secret=yes"] * 30)
    before, journal, read = log(table), table.session.history, []
    skim = journal.skim
    monkeypatch.setattr(journal, "skim", lambda: (read.append(e) or e for e in skim()))
    table.do("note Landfall")
    assert log(table) == [*before, "Landfall"]
    assert len(read) == 2


def test_a_star_that_is_hidden_takes_the_lines_about_it_out_of_the_log(start):
    table = start("swn", "star add Haven 0101", "star add Tomb 0202", "note We make for Tomb")
    assert "Tomb" in everything(table)
    table.do("star hide Tomb")
    assert "Tomb" not in everything(table)
    assert "Haven" in everything(table)


def test_an_enemy_in_plain_sight_does_not_give_away_the_hidden_star_it_came_from(start):
    table = start("swn", "star add Haven 0101", "star add Tomb 0202 secret=yes")
    table.do("ship add Kestrel free-merchant", "ship add Raider free-merchant")
    table.do("set Raider.star Tomb", "fight start Kestrel Raider")
    assert "Raider" in everything(table)
    assert "Tomb" not in everything(table)


def test_hiding_something_unknown_suggests_the_nearest(table):
    assert "Did you mean Raider?" in table.refuses("hide Raidr")
    assert table.refuses("reveal Raider") == "Nothing is hidden."
