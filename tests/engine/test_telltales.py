"""Names that outlive the secret that they mention."""

import pytest

from shipboard.engine.players import PlayersView
from tests.engine.test_players import RAIDER, everything, log

DISGUISE = "transponder false Tug ship=Raider anyway=yes"
TELLTALES = ("note Raider lurks", "clock add 'raider arrives'", "contact add 'Raider wake' high")


@pytest.fixture
def table(start):
    return start("witd", "ship add Kestrel hound", RAIDER, "contact add Raider partial")


@pytest.mark.parametrize("secret", ["hide Raider", DISGUISE])
@pytest.mark.parametrize(
    "ending",
    [
        "ship remove Raider",
        "ship remove Raider secret=yes",
        "ship rename Raider Shadow",
        "set Raider.name Shadow",
        "contact remove Raider",
    ],
)
def test_what_names_a_secret_ship_stays_unseen_whatever_becomes_of_it(table, secret, ending):
    table.do(secret, *TELLTALES, ending)
    assert "raider" not in everything(table).lower()
    view = PlayersView(table.game, table.session.history)
    assert not [line for line in view.search("raider") if line and "raider" in line.text.lower()]


def test_the_gm_is_told_of_a_clock_that_is_withheld_and_can_reveal_it_later(table):
    table.do("hide Raider")
    assert "the players do not see it" in table.do("clock add 'Raider arrives'")
    assert "players" not in table.do("clock tick 'Raider arrives'")
    assert "stays hidden until you reveal it" in table.do("ship remove Raider")
    table.do("reveal Raider arrives")
    assert log(table)[-1] == "Raider arrives: 1 of 4."


@pytest.mark.parametrize(
    "moves",
    [
        ("hide Raider", "reveal Raider"),
        ("hide Raider", "contact remove Raider", "reveal Raider"),
        ("hide Raider", "ship remove Raider", "undo", "reveal Raider"),
        (DISGUISE, "transponder on ship=Raider"),
        ("ship remove Raider",),
    ],
)
def test_a_clock_shows_when_the_ship_that_it_names_is_no_secret(table, moves):
    table.do("clock add 'Raider arrives'", *moves)
    assert "Raider arrives" in everything(table)


def test_a_clock_shows_once_its_own_name_is_harmless(table):
    table.do("hide Raider", "clock add 'Raider arrives'", 'set "clocks.Raider arrives.name" Soon')
    assert "Soon" in everything(table)


def test_a_withheld_clock_does_not_come_back_by_being_put_away(table):
    table.do("hide Raider", "clock add 'raider arrives'", "clock remove 'raider arrives'")
    assert "raider" not in everything(table).lower()


def test_a_clock_that_names_a_hidden_contact_is_withheld(table):
    table.do("contact add Mines high secret=yes", "clock add 'Mines arm'")
    assert "Mines" not in everything(table)
    table.do("contact remove Mines")
    assert "Mines" not in everything(table)


@pytest.mark.parametrize("adding", ["route add Backdoor", "homebrew add routes Backdoor"])
@pytest.mark.parametrize(("ending", "seen"), [("reveal", True), ("remove", False)])
def test_a_hidden_route_is_kept_like_any_hidden_place(start, adding, ending, seen):
    table = start("living-stars", "ship add Heron ship", f"{adding} secret=yes")
    table.do("note Backdoor is unguarded", "clock add 'Backdoor closes'")
    assert "Backdoor" not in everything(table)
    table.do(f"route {ending} Backdoor")
    assert [text in everything(table) for text in ("is unguarded", "closes")] == [seen, seen]


def test_the_routes_of_a_secret_pack_start_hidden(start, tmp_path):
    pack = tmp_path / "smugglers.toml"
    pack.write_text('ruleset = "living-stars"\n[routes.backdoor]\nname = "Backdoor"\n')
    table = start("living-stars", "ship add Heron ship", f'pack add "{pack}" secret=yes')
    assert "Backdoor" not in everything(table)
    table.do("route reveal Backdoor")
    assert "Backdoor" in everything(table)


def test_a_hidden_clock_that_is_renamed_does_not_bring_back_notes_on_it(table):
    table.do("clock add Doom secret=yes", "note Doom nears", "set clocks.Doom.name Bell")
    assert "Doom" not in everything(table)


@pytest.mark.parametrize(
    ("ending", "seen"), [("star remove 'Old Tomb'", False), ("star reveal 'Old Tomb'", True)]
)
def test_a_hidden_star_comes_back_by_being_revealed_but_not_by_being_removed(start, ending, seen):
    table = start("swn", "star add Haven 0101", "star add 'Old Tomb' 0202 secret=yes")
    table.do("note We make for Old Tomb", "clock add 'Old Tomb opens'", ending)
    table.reopen()
    view = PlayersView(table.game, table.session.history)
    assert ("We make for Old Tomb" in log(table)) is seen
    assert any(view.search("make")) is seen
    assert bool(view.game.campaign.clocks) is seen
