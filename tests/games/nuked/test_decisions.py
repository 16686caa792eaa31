"""Nuked's decisions, as a client with no table gets them."""

from random import Random

import pytest

import game
from game.core.decision import Names, Ref
from game.games.nuked.decisions import DISCARDS, decide
from game.host.picker import Picker
from tests.games.nuked.rules.positions import position, seat

NAMES = Names(["Ann", "Ben", "Cy"], 0)


def decision(own, **options):
    match = game.arrange("nuked", position(own, seat("truce*5", "settler-40")), **options)
    return decide(match.view(0), NAMES)


def test_the_ways_to_pay_share_their_steps_and_the_least_wasteful_leads():
    picker = Picker(decision(seat("settler-50 truce*4", "supply-60 supply-40 supply-10")))
    assert [
        it.preview for it in picker.finished(Ref("hand", card="settler-50"), Ref("barracks", 0))
    ] == [
        "Move in: pay 40 + 10, nothing wasted",
        "Move in: pay 60, 10 wasted",
    ]


@pytest.mark.parametrize(("card", "first"), [("settler-75", "hand"), ("radar", DISCARDS.kind)])
def test_a_discard_is_announced_first_only_when_there_is_something_else_to_do(card, first):
    options = decision(seat(f"{card} truce*4"), warmonger=True).options
    assert {it.steps[0].kind for it in options if it.any_order} == {first}


@pytest.mark.parametrize("seed", range(4))
def test_every_card_in_a_hand_has_a_use_or_a_reason_and_every_step_has_words(seed):
    match, rng = game.new_game("nuked", 3, seed, warmonger=True, goal=400), Random(seed)
    for _ in range(100):
        for player in range(3):
            made = decide(match.view(player), NAMES)
            usable = Picker(made).next_steps()
            explained = [it.steps[0] for it in made.refusals if len(it.steps) == 1]
            for card in match.state.seats[match.state.seat_of(player)].hand:
                assert (Ref("hand", card=card) in usable) != (Ref("hand", card=card) in explained)
            assert "Drag" not in made.prompt and "lick" not in made.prompt
            for option in made.options:
                assert option.preview and all(step.then for step in option.steps[:-1])
                assert all(it.label or it.kind in ("hand", "seat") for it in option.steps)
        match.apply(match.to_move, rng.choice(match.legal_moves(match.to_move)))
