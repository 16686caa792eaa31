"""Shuffles mix all their words at once, and must agree with rolling one at a time."""

import pytest

from game.core.chance import Chance


def test_the_first_words_are_those_of_splitmix64():
    chance = Chance(1234567)
    assert [chance.below(2**64) for _ in range(2)] == [6457827717110365317, 3203168211198807973]


@pytest.mark.parametrize("word", [0, 1234567, 2**64 - 1, 2**65 + 3])
@pytest.mark.parametrize("size", [0, 1, 2, 3, 30, 500])
def test_a_shuffle_takes_one_roll_for_each_swap(word, size):
    at_once, singly = Chance(word), Chance(word)
    shuffled, swapped = list(range(size)), list(range(size))
    at_once.shuffle(shuffled)
    for last in range(size - 1, 0, -1):
        other = singly.below(last + 1)
        swapped[last], swapped[other] = swapped[other], swapped[last]
    assert (shuffled, at_once) == (swapped, singly)
