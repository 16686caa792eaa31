import pytest

from game import IllegalMove
from game.core.decision import Decision, Option, Ref, Refusal
from game.host.picker import Picker

A, B, C = (Ref("hand", card=card) for card in "abc")
HOME, RIVAL, DISCARD = Ref("seat", 0), Ref("seat", 1), Ref("discard")
OPTIONS = [
    Option("a", (A, RIVAL), "Attack"),
    Option("b cheaply", (B, HOME), "Pay"),
    Option("b dearly", (B, HOME), "Pay"),
    Option("waste b", (B, RIVAL), "Do it anyway", warning="It is wasted."),
    Option("discard", (DISCARD, A, A, B), "Discard", any_order=3),
]
REFUSALS = [Refusal((C,), "It costs too much."), Refusal((A, HOME), "Not on yourself.")]


@pytest.fixture
def picker():
    return Picker(Decision(0, "", "", OPTIONS, REFUSALS))


def test_the_last_step_makes_the_move_whatever_its_words(picker):
    assert picker.next_steps() == [A, B, DISCARD]
    assert picker.take(A) is None
    assert picker.take(Ref("seat", 1, label="Ben")).move == "a"
    assert picker.taken == []


def test_several_ways_or_a_warning_wait_to_be_confirmed(picker):
    assert picker.take(B, HOME) is None and picker.selected.move == "b cheaply"
    picker.select_next()
    assert picker.selected.move == "b dearly"
    assert picker.clear() and not picker.clear()
    assert picker.take(B, RIVAL) is None and picker.selected.warning


def test_cards_are_picked_in_any_order(picker):
    picker.take(DISCARD, B, A)
    assert picker.next_steps() == [A]
    picker.take(A)
    assert picker.selected.move == "discard"


@pytest.mark.parametrize(
    ("steps", "reason"),
    [((C, HOME), "costs too much"), ((A, HOME), "yourself"), ((RIVAL,), "cannot be done")],
)
def test_a_wrong_step_says_why_and_changes_nothing(picker, steps, reason):
    with pytest.raises(IllegalMove, match=reason):
        picker.take(*steps)
    assert picker.taken == []


def test_a_step_whose_every_move_is_barred_gives_the_first_reason():
    barred = [Refusal((A, RIVAL), "Follow the arrow."), *REFUSALS]
    assert Picker(Decision(0, "", "", [], barred)).why_not(A) == "Follow the arrow."
