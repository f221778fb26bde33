import pytest

from shipboard.api import busy_fighting, name_of, not_fighting

SCOPES = [("witd", "partial"), ("ftl", "12"), ("dmd", "")]


def _seen(campaign, name):
    game = campaign.game
    return {
        name_of(seen): (seen[1] is not None, seen[0].hidden)
        for seen in game.contacts(game.ship_named(name))
    }


@pytest.mark.parametrize(("ruleset", "span"), SCOPES)
def test_a_contact_is_a_ship_or_just_a_name_in_every_game(start, ruleset, span):
    campaign = start(ruleset, "ship add Tern", "ship add Raider")
    assert "Use: contact add" in campaign.refuses("contact remove")
    campaign.do(f"contact add raider {span}", f"contact add Rock {span} secret=yes")
    assert _seen(campaign, "Tern") == {"Raider": (True, False), "Rock": (False, True)}
    assert _seen(campaign, "Raider") == {"Tern": (True, False)}
    campaign.do("contact remove Raider")
    assert list(_seen(campaign, "Tern")) == ["Rock"]


def test_a_ship_is_in_a_fight_until_it_leaves_or_the_fight_ends(start):
    campaign = start("dmd", *(f"ship add {name} pirate-raider" for name in "ABC"))

    def reasons(name):
        game = campaign.game
        return not_fighting(game, game.ship_named(name)), busy_fighting(game, game.ship_named(name))

    campaign.do("fight start A vs B C", "fight leave C")
    assert reasons("A") == (None, "A is in a fight.")
    assert reasons("C") == ("C is not in the fight.", None)
    campaign.do("fight end")
    assert reasons("A") == ("No fight is on. Begin one with: fight start SHIP SHIP", None)
