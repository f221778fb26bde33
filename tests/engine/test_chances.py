from collections import Counter
from itertools import product

import pytest

from shipboard.engine.chances import chances, is_exact, percent
from shipboard.engine.dice import at_least, dice, notation, sized, total, whole
from shipboard_witd.crises import Check, read_check


def test_two_crisis_dice_fall_9_16_10_and_1_in_36():
    odds = chances(sized(6, ("upkeep", 2), when_empty=2), read_check)
    assert odds == {
        Check.NONE: 9 / 36,
        Check.MINOR: 16 / 36,
        Check.MAJOR: 10 / 36,
        Check.TWO: 1 / 36,
    }


def test_an_empty_pool_keeps_the_lower_of_two_dice():
    odds = chances(sized(6, ("upkeep", 0), when_empty=2), read_check)
    assert odds == {Check.NONE: 27 / 36, Check.MINOR: 8 / 36, Check.MAJOR: 1 / 36}


@pytest.mark.parametrize("read", [whole, total])
@pytest.mark.parametrize(
    "text", ["1d20", "2d6+3", "3d6kh2", "3d6kl2-1", "2d20kl", "5d4kh3", "5d3kl4", "4d1kh2", "5d5"]
)
def test_the_chances_are_those_of_trying_every_face_of_every_die(text, read):
    pool = notation(text)
    faces = product(range(1, pool.sides + 1), repeat=pool.thrown)
    ways = Counter(read(pool.throw(each)) for each in faces)
    assert chances(pool, read) == {result: n / ways.total() for result, n in ways.items()}


def test_the_chances_follow_a_bonus():
    assert chances(dice(2, 6), at_least(8))[True] == 15 / 36
    assert chances(dice(2, 6).nudged(1), at_least(8))[True] == 21 / 36


def test_a_hundred_dice_are_exact_when_summed_or_when_few_are_kept():
    summed, best = notation("100d6"), notation("100d20kh1")
    assert is_exact(summed, total)
    assert chances(summed, total)[101] == 100 / 6**100
    assert is_exact(best, total)
    assert chances(best, total)[20] == pytest.approx(1 - 0.95**100)


def test_a_pool_too_large_to_count_is_sampled():
    pool = notation("40d100")
    assert not is_exact(pool, at_least(2021))
    assert chances(pool, at_least(2021))[True] == pytest.approx(0.5, abs=0.03)


def test_a_percentage_never_hides_a_small_chance():
    shares = (0, 0.001, 0.125, 0.999, 1)
    assert [percent(share) for share in shares] == ["0%", "<1%", "13%", ">99%", "100%"]
