"""What a secret command adds to the setting stays out of the players' view."""

import pytest

from shipboard.engine.players import PlayersView


def shown(game):
    view = PlayersView(game.game, game.session.history)
    return repr((view.dashboard(), list(view.log()), view.document()))


@pytest.fixture
def heron(start):
    return start("living-stars", "ship add Heron ship", "earn 20")


@pytest.mark.parametrize(
    "commands",
    [
        ["route add Backdoor secret=yes"],
        ["route add Backdoor", "amend secret=yes"],
        ["travel orbit keep=Backdoor secret=yes"],
        ["route add Backdoor secret=yes", "route add Backdoor cost=7"],
        ["route add Backdoor secret=yes", "ship add Spy boat", "travel backdoor ship=Spy pays=no"],
    ],
)
def test_a_route_added_in_secret_is_the_gms_alone(heron, commands):
    heron.do(*commands)
    assert "Backdoor" not in shown(heron)
    assert "Backdoor (hidden)" in repr(heron.panel("Routes"))
    heron.do("route remove Backdoor")
    assert "Backdoor" not in shown(heron)


@pytest.mark.parametrize("command", ["route reveal Backdoor", "travel backdoor dice=3,4"])
def test_the_crew_learn_of_a_hidden_route_by_being_told_or_by_flying_it(heron, command):
    heron.do("route add Backdoor orbit secret=yes", command)
    assert "Cell(text='Backdoor'" in shown(heron)
    assert "No route is hidden" in heron.refuses("route reveal")


def test_a_secret_change_does_not_hide_a_route_that_the_crew_know(heron):
    heron.do("route add Backdoor", "route add Backdoor cost=7 secret=yes")
    assert "2d6 days, 7 frags" in shown(heron)


def test_a_secret_grudge_shows_only_at_the_next_open_change(start):
    game = start("witd", "ship add Kestrel hound", "grudge Syndicate 2 secret=yes")
    assert game["grudges.Syndicate"] == "2" and "Syndicate" not in shown(game)
    assert "Syndicate (hidden)" in repr(game.panel("Character"))
    game.do("grudge syndicate 0", "grudge Syndicate 3 secret=yes")
    assert "2 grudges" in shown(game) and "5 grudges" not in shown(game)
    assert "Syndicate (crew know 2)" in repr(game.panel("Character"))
    game.do("grudge Syndicate 1")
    assert "6 grudges" in shown(game)


def test_a_secret_rutter_does_not_reveal_its_stars(start):
    stars = "star add Ash 0000", "star add Covert 0100 secret=yes"
    game = start("swn", "ship add Alibi free-merchant", *stars, "rutter add Covert secret=yes")
    assert "Covert" not in shown(game)


def test_an_empty_scope_does_not_list_the_gms_own_designs(start):
    game = start("dmd", "ship add Moth runner", "homebrew add ships Nemesis like=pirate-raider")
    assert "Pirate Raider" in shown(game) and "Nemesis" not in shown(game)
