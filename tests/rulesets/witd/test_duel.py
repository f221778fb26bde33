from random import Random

import pytest

from shipboard.engine import console
from shipboard.engine.players import PlayersView
from shipboard.engine.table import Table
from shipboard.model.records import clone

ARMED = "upgrades=missile-bays,point-defense salvos=2"
GUARDED = "upgrades=point-defense"


@pytest.fixture
def three(kestrel):
    """Kestrel against two others, at missile range."""

    def three(ours=ARMED, first=ARMED, second=ARMED):
        game = kestrel(ours, f"ship add Alpha {first}", f"ship add Beta {second}")
        game.do("fight start Kestrel Alpha Beta", "step")
        return game

    return three


def test_a_round_runs_range_lock_volley_missiles_and_railgun(duel):
    game = duel("upgrades=missile-bays,railgun salvos=2", GUARDED, "railgun")
    phases = []
    for _ in range(4):
        phases.append(game["fight.phase"])
        game.do("step result=failure")
    assert phases == ["lock", "volley", "missiles", "railgun"]
    assert game.get("fight.round", "fight.phase") == "2 range"


def test_round_plays_the_rest_of_the_round_with_one_set_of_answers(duel):
    game = duel(ARMED, ARMED)
    game.do("round volley=all Raider.volley=few dice=6,1,5,1,1,2")
    assert game.get("fight.round", "salvos", "Raider.salvos") == "2 0 2"
    assert game["Raider.crises.engines"] == "minor"


def test_the_table_is_asked_only_what_the_crew_and_the_gm_decide(duel, prompts):
    game = duel(ARMED, ARMED)
    asked = prompts(game, "round dice=6,1,1,1,6,1")
    assert asked == ["intent", "volley", "level"]
    assert prompts(game, "round dice=1,1") == ["range", "volley"]


def test_ships_with_only_railguns_are_expected_to_close(duel):
    game = duel("upgrades=railgun", "")
    game.do("step")
    assert game["contacts.Raider"] == "railgun"


def test_ships_with_nothing_to_fire_may_break_off(duel):
    game = duel("", "")
    game.do("round")
    assert game["fight.over"] == "false"
    game.do("step break_off=yes")
    assert game.get("fight.over", "fight.winner") == "true none"


def test_skipping_passes_one_step_and_spends_nothing(duel):
    game = duel(ARMED, ARMED)
    game.do("skip")
    assert game.get("fight.round", "locks.Raider", "Raider.locks.Kestrel") == "2 false false"
    game.do("step", "step dice=6,1", "step", "skip")
    assert game.do("step dice=6,1").startswith("Raider fires")
    assert game.get("salvos", "fight.round") == "2 3"


def test_overruling_the_race_changes_who_locked_first(duel):
    game = duel(ARMED, ARMED)
    game.do("step dice=1,1")
    assert "Kestrel locks on to Raider first" in game.do("overrule success")
    game.refuses("overrule overmatch")


def test_a_fight_carries_on_after_a_restart(duel):
    game = duel(ARMED, ARMED)
    game.do("step dice=6,1", "step Kestrel.volley=all")
    game.reopen()
    assert "scale 1 + potency 1" in game.do("step dice=1,1,1")


def test_each_pair_has_its_own_range(three):
    game = three("", GUARDED, "upgrades=railgun")
    game.do("undo", "step Alpha.range=high Beta.range=point-blank")
    assert game.get("contacts.Alpha", "contacts.Beta") == "high point-blank"


def test_winning_a_second_race_does_not_cost_the_first(three):
    game = three()
    game.do("step dice=6,1", "step dice=6,1", "step")
    assert "potency 1" in game.do("step dice=1,1")


def test_the_fight_goes_on_until_a_whole_side_is_out(three):
    game = three(ARMED, GUARDED, GUARDED)
    game.do("round overmatch=yes")
    assert game.get("Alpha.fate", "fight.over", "locks.Alpha") == "destroyed false false"
    game.do("round overmatch=yes")
    assert game.get("Beta.fate", "fight.winner") == "destroyed Kestrel"


def test_a_ship_may_choose_its_target(three):
    game = three(ARMED, GUARDED, GUARDED)
    game.do("target Beta", "round overmatch=yes")
    assert game.get("Alpha.fate", "Beta.fate") == "none destroyed"
    game.refuses("target Beta")
    assert "not in the fight" in game.refuses("target Kestrel ship=Beta")


@pytest.mark.parametrize(
    "change",
    [
        "ship remove Alpha",
        "fight leave Alpha",
        "fight join Alpha 1",
        "set Alpha.scuttled true",
        "contact move Alpha high",
        "target Beta",
    ],
)
def test_a_volley_whose_target_has_gone_stays_in_its_bays(three, change):
    game = three(ARMED, GUARDED, GUARDED)
    game.do("step", "step volley=all", change)
    assert "fires" not in game.do("round")
    assert game.get("salvos", "fight.round") == "2 2"


def test_escaping_one_hunter_is_no_escape_from_another(three):
    game = three("")
    game.do("step Kestrel.intent=run dice=6,1")
    assert game.get("fight.over", "contacts.Alpha") == "false full"
    game.do("step Kestrel.intent=run dice=6,1")
    assert game["fight.over"] == "true"


def test_a_latecomer_starts_out_of_range_and_closes_next_round(duel):
    game = duel(ARMED, GUARDED)
    game.do("ship add Cutter patrol", "fight join Cutter", "round volley=hold")
    assert game.get("contacts.Cutter", "Cutter.locks.Kestrel") == "full false"
    game.do("step", "step dice=1,1")
    assert game["Cutter.locks.Kestrel"] == "true"


def test_an_enemy_beaten_between_steps_takes_no_further_step(duel):
    game = duel("", ARMED)
    assert "lock" not in game.do("damage 3 ship=Raider", "step")
    assert game["fight.winner"] == "Kestrel"


@pytest.mark.parametrize(("ours", "theirs"), [("disabled=true", ""), ("", "disabled=true")])
def test_the_crew_and_a_ship_that_came_in_disabled_fight_on(duel, ours, theirs):
    assert duel(ours, theirs)["fight.over"] == "false"


def test_a_step_that_is_no_longer_possible_ends_the_round(duel):
    game = duel(ARMED, GUARDED)
    assert "Nothing more happens" in game.do("set salvos 0", "round")
    assert game.get("fight.round", "fight.phase") == "2 range"


def test_a_finished_fight_reopened_by_hand_closes_again(duel):
    game = duel(ARMED, GUARDED)
    game.do("round overmatch=yes", "set fight.over false", "step")
    assert game.get("fight.over", "fight.winner") == "true Kestrel"


def test_the_gm_hears_of_empty_bays_as_the_fight_begins(kestrel):
    game = kestrel("upgrades=missile-bays", "ship add Raider")
    assert "Missile Bays of Kestrel are empty" in game.do("fight start Kestrel Raider")


def test_only_the_gms_rail_says_whose_step_it_is(duel):
    game = duel(ARMED, ARMED)
    assert "Kestrel → Raider" in repr(console.battle(game.game, game.game.active))
    theirs = PlayersView(game.game, game.session.history).battle()
    assert theirs and "→" not in repr(theirs)


class Tacticians(Table):
    """Takes every tactic, rolls every die and goes ahead past any warning."""

    def ask(self, question, *, among=None, tactic=None, **likely):
        answer = tactic() if tactic else likely.get("default", question.default)
        assert among is None or answer in among
        return answer

    def roll(self, label, pool, read, **_):
        return read(pool.throw([self.rng.randint(1, pool.sides) for _ in range(pool.thrown)]))

    def forbid(self, reason):
        pass


@pytest.mark.parametrize("seed", range(12))
def test_with_every_tactic_taken_any_fight_comes_to_an_end(start, seed):
    rng, game = Random(seed), start("witd")
    names = [f"S{n}" for n in range(rng.randint(2, 5))]
    for name in names:
        arms = rng.sample(["missile-bays", "railgun", "point-defense", "armor", "brig"], 2)
        kind = rng.choice(["fighter", "scout", "corvette", "titan"])
        game.do(f"ship add {name} class={kind} upgrades={','.join(arms)} salvos=2")
    game.do("fight start " + rng.choice([" ", " vs "]).join(names))
    for _ in range(20):
        table = Tacticians(clone(game.game.campaign), game.game.rulebook)
        table.rng = rng
        while table.fighting and table.fight.round < 200:
            table.rulebook.fight_rules().step(table)
        assert table.fight.over
        assert table.fight.winner in (None, *(ship.id for ship in table.fighters))


def test_a_card_weighs_the_next_salvo_for_the_gm_alone(duel):
    game = duel(f"quality=2 {ARMED}", f"class=corvette quality=1 {GUARDED}")
    assert "Salvo at Raider: quality +1, scale -1" in repr(console.battle(game.game, None))
    game.do("step", "step volley=all")
    assert "Salvo at Raider: quality +1, potency +1" in repr(console.battle(game.game, None))
    assert "Salvo at" not in repr(PlayersView(game.game, game.session.history).battle())
