from random import Random

import pytest

from shipboard.engine.command import Word, parse, split
from shipboard.model.errors import Refusal
from shipboard.model.words import quote


@pytest.fixture
def game(start):
    return start("witd", "ship add Kestrel hound", 'ship add "Mk. II" hound').game


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("  pay\t5  ", [(None, "pay"), (None, "5")]),
        ('a="b c" d=', [("a", "b c"), ("d", "")]),
        ("“Late Fee” 'Tin Halo'", [(None, "Late Fee"), (None, "Tin Halo")]),
        ("the crew's pay", [(None, "the"), (None, "crew's"), (None, "pay")]),
        ('"say ""hi"""', [(None, 'say "hi"')]),
        ('"Late Fee".rig=a=b', [("Late Fee.rig", "a=b")]),
        (r"C:\packs\rim.toml", [(None, r"C:\packs\rim.toml")]),
        ("a\x1b[2Jb", [(None, "a"), (None, "[2Jb")]),
    ],
)
def test_a_line_splits_into_values_and_their_names(line, words):
    assert split(line) == words


def test_any_text_that_is_quoted_comes_back_whole():
    rng = Random(0)
    for _ in range(2000):
        text = "".join(rng.choices("ab \"'=.,“”\\é", k=rng.randrange(7)))
        assert split(f"{quote(text)} x={quote(text)}") == [Word(None, text), Word("x", text)]


def test_bare_values_go_to_the_questions_that_were_not_named(game):
    command = parse("CLOCK Add Name=Air 6", game)
    assert command.action.verb == "clock add"
    assert command.answers == {(None, "name"): "Air", (None, "size"): "6"}


def test_the_last_question_may_take_the_rest_of_the_line(game):
    assert parse("pay 5 docking fees", game).answers[None, "reason"] == "docking fees"


def test_every_command_takes_a_ship_dice_anyway_and_secret(game):
    command = parse('roll 2d6 ship="mk. ii" dice=5,3 anyway=Y secret=true', game)
    assert command.ship == game.ship_named("Mk. II").id
    assert (command.dice, command.anyway, command.secret) == ((5, 3), True, True)


def test_an_answer_can_be_for_one_ship_even_with_a_dot_in_its_name(game):
    answers = parse('damage "Mk. II".armor=yes armor=no', game).answers
    assert answers == {(game.ship_named("Mk. II").id, "armor"): "yes", (None, "armor"): "no"}


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("", "The command is empty"),
        ("damge 2", "Did you mean damage?"),
        ("clock", "clock add, clock tick, clock remove"),
        ('note "open', "never closed"),
        ("damage armr=yes", "Did you mean armor?"),
        ("pay amount=1 Amount=2", "given twice"),
        ("clock add Air 4 slowly", '"slowly" is one value too many'),
        ("roll ship=Kestral", "Did you mean Kestrel?"),
        ("roll dice=five", "not the face of a die"),
        ("roll secret=perhaps", "yes or no"),
    ],
)
def test_a_faulty_command_is_refused_with_the_cause(game, line, reason):
    with pytest.raises(Refusal) as refusal:
        parse(line, game)
    assert reason in str(refusal.value)


def test_a_mistyped_choice_is_answered_with_names_and_the_words_to_type(start):
    table = start("witd", "ship add Kestrel hound")
    assert "engines, Life support (life_support)" in table.refuses("crisis add zzz")
    assert "Did you mean Standard (2)?" in table.refuses("damage standrad")
