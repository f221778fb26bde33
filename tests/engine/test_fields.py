import pytest

from shipboard.engine.fields import fields_at_hand
from shipboard.engine.registry import installed
from shipboard.model.words import quote


@pytest.fixture
def campaign(start):
    return start("witd", "ship add Kestrel hound", 'ship add "Mk. II" hound', "clock add Air 4")


@pytest.mark.parametrize(
    ("field", "typed", "read"),
    [
        ("money", "1,500", "1500"),
        ("hours", "96.50", "96.5"),
        ("Armor-Marked", "YES", "true"),
        ("crises.life_support", "Minor", "minor"),
        ("class", "Corvette", "corvette"),
        ("origin", "none", "none"),
        ("upgrades", "Armor, Cargo Bay", "armor,cargo-bay"),
        ("upgrades.afterburners", "faulty", "faulty"),
        ("mk. ii.upkeep", "3", "3"),
        ("witd.upkeep", "2", "2"),
        ("clocks.air", "3", "3"),
        ("clocks.Air.size", "8", "8"),
        ("grudges.Dock Guild", "2", "2"),
    ],
)
def test_a_value_that_is_set_reads_back_plainly(campaign, field, typed, read):
    campaign.do(f"set {quote(field)} {quote(typed)}")
    campaign.reopen()
    assert campaign[field] == read


def test_a_ships_name_in_front_reaches_that_ship_alone(campaign):
    campaign.do('set "Mk. II.upkeep" 4')
    assert campaign.get("upkeep", "Mk. II.upkeep") == "0 4"


def test_add_moves_a_number_a_flag_or_a_state(campaign):
    campaign.do("add upkeep 2", "add upkeep -1", "add impaired", "add crises.hull 2")
    assert campaign.get("upkeep", "impaired", "crises.hull") == "1 true major"


def test_a_worked_out_number_keeps_an_override_until_it_is_set_to_auto(campaign):
    name = next(
        field.name
        for field in fields_at_hand(campaign.game, campaign.game.active)
        if field.derived and field.hint.kind is int
    )
    usual = campaign[name]
    campaign.do(f"set {name} 17")
    assert campaign[name] == "17" != usual
    campaign.do(f"set {name} auto")
    assert campaign[name] == usual


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("set upkep 1", "Did you mean upkeep?"),
        ("set upkeep 5", "from 0 to 4"),
        ("set upkeep 1.5", "a whole number"),
        ("add upkeep -1", "from 0 to 4"),
        ("add impaired 2", "cannot move by 2"),
        ("add note", "not a number"),
        ("set clocks.Air 5", "only 4 ticks"),
        ('set name "mk. ii"', "twice"),
        ("set fight.round 2", "no fight yet"),
    ],
)
def test_a_value_that_does_not_fit_is_refused(campaign, command, reason):
    assert reason in campaign.refuses(command)


@pytest.mark.parametrize("ruleset", installed())
def test_every_stored_value_can_be_typed_back_as_it_is_printed(start, ruleset):
    game = start(ruleset, "ship add Kestrel", "crew add Pilot").game
    for field in fields_at_hand(game, game.active):
        if field.hint.kind is not dict and not field.derived:
            assert field.parse(game, field.text(game)) == field.get(), field.name
