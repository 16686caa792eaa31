"""The options that scenarios twist the games with, and the computer's grasp of them."""

import pickle
from collections import Counter
from random import Random

import pytest

import game
from game.core.events import GameOver
from game.core.matches import undealt
from game.games.nuclear_war.rules.previews import forecast, warning
from game.host.tournament import play_out

TWISTED = [
    ("nuked", 3, {"swarm_steals": True, "mix": {"swarm": 20, "rats": 0}, "round_limit": 12}),
    ("nuclear-war", 3, {"populations": [9, 40, 40], "round_limit": 5, "hold_out": 0}),
    ("nuclear-war", 2, {"mix": {"anti-s": 9, "polaris": 0}, "round_limit": 4}),
    ("clans", 3, {"clans": ["tide", "gale"], "open_characters": True, "recycle_limit": 1}),
    ("clans", 2, {"mix": {"scrap": 12, "peek": 0}, "recycle_limit": 1}),
]


@pytest.mark.parametrize(("name", "players", "options"), TWISTED)
def test_every_moment_of_a_twisted_game_can_be_saved_and_guessed_at(name, players, options):
    for seed in range(3):
        match = game.new_game(name, players, seed, **options)
        for player, _, _ in play_out(match, [game.make_bot("random", seed)] * players):
            assert game.loads(game.dumps(match)).state == match.state
            view = match.view(player)
            assert view.sample(Random(seed)).view(player) == view
        assert match.winners is not None


@pytest.mark.parametrize(
    ("name", "card", "other"),
    [("nuked", "swarm", "nuke"), ("nuclear-war", "saturn", "atlas"), ("clans", "peek", "scrap")],
)
def test_a_mix_changes_only_the_cards_that_it_names(name, card, other):
    usual = Counter(undealt(name, 2, 0, {}).state.deck)
    twisted = Counter(undealt(name, 2, 0, {"mix": {card: 17, other: 0}}).state.deck)
    usual[card], usual[other] = 17, 0
    assert twisted == usual


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("nuked", {"mix": {"swam": 2}}, "Did you mean 'swarm'"),
        ("nuked", {"mix": {"swarm": 41}}, "0 to 40 copies of swarm"),
        ("nuked", {"mix": "swarm"}, "gives each card its copies"),
        ("nuked", {"mix": [[["a"], 1]]}, "gives each card its copies"),
        ("nuclear-war", {"populations": [5]}, "needs 2 numbers"),
        ("nuclear-war", {"populations": [0, 5]}, "from 1 to 200"),
        ("nuclear-war", {"hold_out": 0}, "needs a round_limit"),
        ("nuclear-war", {"hold_out": 2, "round_limit": 3}, "no seat 2"),
        ("clans", {"clans": ["tied"]}, "some of tide"),
        ("clans", {"mix": {"tide-1": 2}}, "not a card that can be in the mix"),
        ("clans", {"clans": ["tide"], "mix": {"scrap": 0, "peek": 0}}, None),
    ],
)
def test_a_bad_switch_is_refused_with_its_cause(name, options, words):
    players = 2 if words else 3
    with pytest.raises(ValueError, match=words or "too few cards"):
        game.new_game(name, players, 0, **options)


def test_a_stealing_swarm_brings_the_supplies_home_and_the_computer_knows_it():
    seats = [{"hand": ["swarm", "supply-40"]}, {"settlement": ["supply-20", "supply-10"]}]
    position = {"seats": seats, "deck": ["supply-10"] * 20}
    choices = {}
    for steals in (False, True):
        match = game.arrange("nuked", position, swarm_steals=steals)
        choices[steals] = str(game.make_bot("normal", 0).choose(match.view(0)))
    assert choices == {False: "play supply-40", True: "play swarm on 1"}
    match.apply(0, "play swarm on 1")
    towns = [seat["settlement"] for seat in match.position()["seats"]]
    assert towns == [["supply-20", "supply-10"], []]


def last_round(people, **options):
    seats = [{"population": each, "hand": ["polaris"] * 3} for each in people]
    return game.arrange("nuclear-war", {"seats": seats, "round": 4}, round_limit=4, **options)


@pytest.mark.parametrize(
    ("people", "options", "ending"),
    [
        ((2, 50), {}, GameOver((1,), "round-limit")),
        ((9, 9, 3), {}, GameOver((0, 1), "round-limit")),
        ((2, 50), {"hold_out": 0}, GameOver((0,), "held-out")),
        ((0, 50, 20), {"hold_out": 0}, GameOver((1,), "round-limit")),
    ],
)
def test_who_wins_when_time_runs_out(people, options, ending):
    match = last_round(people, **options)
    *_, (_, _, events) = play_out(match, [game.make_bot("normal", 0)] * len(people))
    assert (events[-1], match.state.round) == (ending, 4)


def test_a_card_that_would_turn_up_after_the_limit_says_so():
    seats = [{"population": 9, "hand": ["warhead-50"], "face_down": ["atlas", "polaris"]}] * 2
    match = game.arrange("nuclear-war", {"seats": seats, "round": 3}, round_limit=4)
    move = match.rules.parse(["place", "warhead-50"])
    assert [it.too_late for it in forecast(match.state, 0, move)] == [False, False, True]
    assert warning(match.state, 0, move) is None


def test_the_odds_know_that_holding_out_is_enough():
    assert game.analyse(last_round((2, 50), hold_out=0).view(0))[0].chance == 1
    assert game.analyse(last_round((2, 50)).view(0))[0].chance == 0


def test_rivals_go_for_whoever_is_holding_out():
    attacker = {"hand": ["atlas"], "face_up": ["atlas"], "face_down": ["warhead-20"]}
    seats = [{"population": 30} | attacker, {"population": 90}, {"population": 20}]
    targets = []
    for options in ({}, {"hold_out": 2, "round_limit": 9}):
        match = game.arrange("nuclear-war", {"seats": seats}, **options)
        match.apply(0, "place atlas")
        targets.append(str(game.make_bot("normal", 0).choose(match.view(0))))
    assert targets == ["target 1", "target 2"]


def test_open_characters_are_seen_by_all():
    match = game.new_game("clans", 3, 1, open_characters=True)
    seen = [seat.character for seat in match.view(None).state.seats]
    assert seen == [seat.character for seat in match.state.seats]


def test_the_search_can_guess_at_a_pack_with_few_objects():
    for seed in range(6):
        match = game.new_game("clans", 4, seed, clans=["tide", "gale"], mix={"scrap": 0})
        match.apply(3, match.legal_moves(3)[0])
        assert game.analyse(match.view(0), match.legal_moves(0)[:1])


@pytest.mark.parametrize(("name", "players", "options"), TWISTED)
def test_a_view_can_be_sent_to_the_computers_process(name, players, options):
    view = game.new_game(name, players, 0, **options).view(0)
    assert pickle.loads(pickle.dumps(view)) == view
