import pytest

from shipboard.engine.dice import dice, notation, sized
from shipboard.model.errors import Refusal


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("d20", [17], 17),
        ("3d6kh2+1", [2, 6, 4], 11),
        ("3D6KL2 - 1", [2, 6, 4], 5),
        ("2d20k", [3, 9], 9),
        ("d%", [100], 100),
    ],
)
def test_notation_is_read(text, faces, total):
    assert notation(text).throw(faces).total == total


@pytest.mark.parametrize("text", ["", "6", "0d6", "2d0", "101d6", "1d1001", "2d6kh3", "2d6+x"])
def test_impossible_dice_are_refused(text):
    with pytest.raises(Refusal):
        notation(text)


def test_small_faces_can_be_run_together_but_large_ones_cannot():
    assert dice(2, 6).read_faces("54") == dice(2, 6).read_faces("5, 4") == [5, 4]
    assert dice(1, 20).read_faces("15") == [15]
    with pytest.raises(Refusal, match="needs 2 faces, not 3"):
        dice(2, 6).read_faces("543")


def test_a_pool_shows_its_working():
    assert (
        sized(6, ("upkeep", 2), ("Clunker", 1), when_empty=2).working()
        == "3d6 = upkeep 2 + Clunker 1"
    )
    assert dice(3, 6, ("Guns", 2), ("fog", -1), keep=-2).working() == "3d6 worst 2 + Guns 2 − fog 1"


def test_an_empty_pool_keeps_its_lowest_die():
    pool = sized(6, ("upkeep", 1), when_empty=2).nudged(-1)
    assert pool.throw([6, 3]).kept == (3,)
