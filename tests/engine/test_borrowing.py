from itertools import permutations

import pytest

from shipboard.engine import console
from shipboard.engine.command import parse
from shipboard.engine.fields import find_field
from shipboard.engine.registry import load_ruleset
from shipboard.model.campaign import BORROWABLE
from shipboard.testing import check_ruleset
from shipboard.views.panels import Cell
from tests.tui.driver import dashboard

GAMES = ("witd", "dmd", "swn", "living-stars", "ftl")


def cells(data):
    if isinstance(data, Cell):
        yield data
    elif isinstance(data, tuple | list):
        for part in data:
            yield from cells(part)


def loans(campaign):
    return " ".join(
        f"{topic}:{lender}" for topic, lender in campaign.game.campaign.borrowed.items()
    )


@pytest.fixture
def stars(start):
    return start("living-stars", "ship add Thimble boat", "earn 10")


def test_a_living_stars_crew_fights_a_dark_matter_drifter_battle(stars):
    assert "borrow command" in stars.refuses("fight start Heron Raider")
    stars.do("damage 3 burn", "borrow dmd combat preset=blockade-runner skill=1")
    stars.do("ship add Raider pirate-raider skill=1", "fight start Thimble Raider")
    stars.do("goal escape", "goal board ship=Raider", "step dice=4,3,5,2")
    stars.do("step dice=5,4,3,2 pick=thrusters")
    assert stars["dmd.damage.thrusters"] == "damaged"
    assert "during a fight" in stars.refuses("return combat")
    for _ in range(50):
        if stars.game.fighting:
            stars.do("round")
    assert stars["fight.over"] == "true"
    stars.do("return combat", "travel orbit dice=1,2")
    assert stars.get("damage.burn", "frags", "hours") == "3 9 3"


@pytest.mark.parametrize(("own", "lender"), list(permutations(GAMES, 2)))
def test_every_game_lends_every_topic_to_every_other(start, own, lender):
    campaign = start(own, "ship add One", "ship add Two", "earn 5")
    for topic in (topic for topic in BORROWABLE if topic in load_ruleset(lender).topics):
        campaign.do(f"borrow {lender} {topic}")
        game = campaign.game
        screens = [console.dashboard(game, game.active)]
        if topic == "combat":
            campaign.do("ship add Three", "fight start One Three")
            screens.append(console.battle(campaign.game, campaign.game.active))
            campaign.do("fight end")
            game = campaign.game
        for cell in cells(screens):
            assert "panel failed" not in cell.text
            if cell.field:
                find_field(game, game.active, cell.field, adding=True)
            for line in filter(None, (*cell.actions, cell.more, cell.less)):
                parse(line, game)
        ships = game.campaign.ships
        campaign.do(f"return {topic}")
        assert (loans(campaign), campaign.game.campaign.ships) == ("", ships)


def test_a_topic_brings_those_that_it_needs_and_their_commands(stars):
    stars.do("borrow dmd combat")
    assert loans(stars) == "combat:dmd hull:dmd repair:dmd"
    verbs = stars.game.rulebook.verbs
    assert [verbs[verb].ruleset.id for verb in ("damage", "travel")] == ["dmd", "living-stars"]
    assert "loan" not in verbs


def test_numbers_can_be_given_for_every_ship_or_for_one(stars):
    stars.do('ship add "St. Elmo" ship', 'borrow dmd combat guns=2 "St. Elmo.GUNS"=3')
    assert stars.get("dmd.guns", "St. Elmo.dmd.guns") == "2 3"
    assert "Did you mean" in stars.refuses("borrow dmd combat gnus=2")


def test_a_ship_added_later_takes_a_preset_from_either_game(stars):
    stars.do("borrow ftl combat", "ship add Guard cruiser class=ark", "ship add Tub ship mass=60")
    stars.do("ship add Dart boat ftl.preset=picket")
    assert stars.get("Guard.class", "Guard.mass", "Tub.hull", "Dart.mass") == "ark 48 30 16"


def test_a_games_own_way_of_making_a_ship_asks_for_borrowed_numbers_too(start):
    campaign = start("witd", "earn 20", "borrow dmd combat", "ship create Kestrel hound guns=4")
    assert campaign["dmd.guns"] == "4"
    assert "no field" in campaign.refuses("ship create Wren hound gnus=4")


def test_a_field_that_two_games_share_is_the_own_games_unless_it_is_named(start):
    campaign = start("swn", "borrow ftl hull", "ship add Alibi hull=free-merchant ftl.hull=14")
    assert campaign.get("hull", "ftl.hull") == "free-merchant 14"
    assert campaign.panel("Hull").note.field == "ftl.hull"


def test_a_command_that_two_games_share_keeps_both_meanings(start):
    campaign = start("swn", "ship add Alibi free-merchant")
    assert "longer names: swn crisis fix" in campaign.do("borrow witd hull")
    assert parse("crisis fix", campaign.game).ruleset.id == "witd"
    assert parse("swn crisis fix", campaign.game).ruleset.id == "swn"
    campaign.do("return hull")
    assert parse("crisis fix", campaign.game).ruleset.id == "swn"


def test_a_borrowed_panel_does_not_crowd_the_games_own_out_of_its_place(start):
    game = start("witd", "ship add Kestrel", "borrow ftl yard").game
    places = {panel.title: place for place, panel in console.dashboard(game, game.active).panels}
    assert (places["Upkeep"], places["Mass budget"]) == ("upkeep", "side")


def test_a_topic_can_bring_a_command_without_taking_its_topic(stars):
    stars.do("borrow ftl combat", "jump", "turn", "jump", "travel orbit dice=1,1")
    assert stars.get("ftl.status", "hours") == "jumped 2"


def test_a_borrowed_price_is_asked_in_the_campaigns_currency(start):
    campaign = start("witd", "ship add Kestrel", "earn 5", "borrow living-stars travel")
    assert "1 frag. How many Cash?" in campaign.refuses("travel orbit")
    assert "Paid 2 Cash" in campaign.do("travel orbit price=2")
    assert campaign.get("money", "frags") == "3 3"


def test_a_borrowed_panel_quotes_prices_in_the_lenders_currency(stars):
    stars.do("borrow witd upkeep")
    shown = " ".join(cell.text for cell in cells(stars.panel("Upkeep")))
    assert "Cash" in shown
    assert "frags" not in shown


def test_a_price_that_falls_due_again_is_asked_once(stars):
    stars.do("borrow dmd upkeep", "dock price=0")
    pending = stars.session.begin("wait 3w", prompting=True)
    asked = 0
    while waiting := getattr(stars.session.advance(pending), "waiting", None):
        asked += waiting.prompt.name == "price"
        pending.answer(waiting, "1" if waiting.prompt.name == "price" else "")
    assert asked == 1
    assert int(stars["frags"]) < 10


def test_numbers_and_house_rules_outlast_the_loan(stars):
    stars.do("borrow ftl combat mass=60", "damage 2", "rule jump_in_battle yes", "return combat")
    stars.do("ship add Barge ship")
    stars.reopen()
    stars.do("borrow ftl combat Barge.mass=80")
    assert stars.get("ftl.mass", "ftl.damage", "Barge.ftl.hull") == "60 2 40"
    assert stars.game.campaign.rules == {"jump_in_battle": True}


def test_a_topic_that_was_borrowed_for_itself_stays_when_another_goes_back(stars):
    stars.do("borrow dmd hull", "borrow dmd combat", "return combat")
    assert loans(stars) == "hull:dmd repair:dmd"


def test_a_topic_that_is_still_needed_stays(stars):
    stars.do("borrow ftl combat", "borrow ftl travel", "return ftl combat")
    assert loans(stars) == "hull:ftl sensors:ftl repair:ftl travel:ftl"
    stars.do("return ftl")
    assert loans(stars) == ""


def test_one_game_owns_a_topic_so_a_new_loan_sends_its_dependants_back(stars):
    stars.do("borrow dmd combat", "borrow dmd travel")
    assert "Given back to Dark Matter Drifter: combat" in stars.do("borrow ftl hull")
    assert loans(stars) == "travel:dmd hull:ftl repair:ftl"


def test_the_gm_is_told_where_the_games_do_not_meet(start, stars):
    assert "own numbers for: " in start("witd").do("borrow dmd hull")
    assert "crew station" in stars.do("crew add Cook", "borrow dmd combat")
    assert "mark any harm there" in stars.do("travel orbit shortcut=yes dice=3,3,1")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("borrow living-stars hull", "own game"),
        ("borrow dnd combat", "Did you mean Dark Matter Drifter (dmd)?"),
        ("borrow ftl upkeep", "It can lend"),
        ('borrow "Dark Matter Drifter" hull', "already borrowed"),
        ("return travel", "not a choice"),
    ],
)
def test_a_loan_that_makes_no_sense_is_refused_with_the_cause(stars, line, cause):
    stars.do("borrow dmd combat")
    assert cause in stars.refuses(line)


def test_borrowing_is_undone_like_anything_else(stars):
    before = stars.game.campaign
    stars.do("borrow dmd combat guns=3", "undo")
    assert stars.game.campaign == before


async def test_the_dashboard_asks_each_ship_for_its_numbers(stars):
    stars.do("ship add Barge ship")
    async with dashboard(stars) as screen:
        await screen.command("borrow")
        await screen.answer("dmd", "combat")
        assert "What is Thimble most like" in screen.text
        await screen.answer("blockade", "custom")
        assert screen.prompt.text.startswith("Barge: ")
        await screen.press("tab")
        assert stars["dmd.thrusters"] == "4"
        assert "Journey" in screen.text
        await screen.press("c", "enter")
        assert "Position" in screen.text


def test_random_play_with_borrowing_breaks_nothing():
    setup = ["ship add Thimble boat", "borrow dmd combat", "borrow ftl travel"]
    assert check_ruleset("living-stars", seed=1, actions=80, setup=setup, borrowing=True)


def test_a_game_with_no_combat_borrows_that_by_default(stars):
    stars.do("borrow dmd")
    assert loans(stars) == "combat:dmd hull:dmd repair:dmd"
    assert "Which topic?" in stars.refuses("borrow swn")


def test_a_command_that_only_comes_along_takes_no_key(stars):
    stars.do("borrow ftl repair")
    assert stars.game.rulebook.verbs["turn"].action.key is None


async def test_a_borrowed_enemy_is_asked_its_class_once(stars):
    stars.do("borrow dmd combat")
    async with dashboard(stars) as console:
        await console.press("a")
        await console.answer("pirate-raider", "Raider", "")
        assert console.prompt is None
        assert stars.get("Raider.class", "Raider.dmd.guns") == "boat 2"


def test_a_borrowed_chase_takes_the_questions_of_the_fight_that_it_may_begin(start):
    rulebook = start("dmd", "ship add Moth trade-cog", "borrow swn sensors").game.rulebook
    assert "goal" in rulebook.questions(rulebook.verbs["chase"].action)
