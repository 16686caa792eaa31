from itertools import islice
from random import Random

import pytest

import game
from game.ai import Bot
from game.ai.move_traits import Traits
from game.core.match import Match
from game.games.nsnations.ai import armies, rollout_policy
from game.games.nsnations.ai.move_traits import harm, traits
from game.games.nsnations.ai.reasons import reason
from game.games.nsnations.ai.search_model import SEARCH_MODEL
from game.games.nsnations.ai.turn_planner import TurnPlanner
from tests.ai.names import NAMES
from tests.games.nsnations.kit import random_deck
from tests.games.nsnations.rules.positions import nsnations, seat


def named(view, text):
    return next(move for move in view.legal_moves if str(move) == text)


def views(seed):
    """Each decision of a game between two random decks, played by the rollout policy."""
    rng = Random(seed)
    decks = [random_deck(rng), random_deck(rng)]
    match = game.new_game("nsnations", 2, seed, decks=decks, ceasefire=bool(seed % 2))
    moves = SEARCH_MODEL.rollout_moves(match.state, rng)
    while (player := match.to_move) is not None:
        yield match.view(player)
        match.apply(player, next(moves))


@pytest.mark.parametrize("seed", range(6))
def test_any_deck_gets_legal_candidates_and_short_reasons(seed):
    for view in views(seed):
        assert set(SEARCH_MODEL.candidates(view)) <= set(view.legal_moves)
        for move in view.legal_moves:
            assert 20 < len(reason(view, move, NAMES)) < 110


def test_a_guessed_world_gives_the_view_that_it_was_guessed_from():
    for view in islice(views(0), 0, None, 10):
        for world in islice(SEARCH_MODEL.worlds(view, Random(0)), 5):
            assert Match(view.rules, world).view(view.player) == view


@pytest.mark.parametrize("seed", range(12))
def test_what_is_remembered_of_other_positions_changes_no_answer(seed):
    def answers(view, forget):
        for module in (armies, rollout_policy) * forget:
            module._remembered.clear()
        return armies.armies(view.state), rollout_policy.planned_attacks(view.state)

    seen = [view for view in views(seed) if all(seat.field for seat in view.state.seats)]
    assert [answers(view, False) for view in seen] == [answers(view, True) for view in seen]


def test_the_weights_fit_the_features():
    for view in islice(views(1), 12, 60, 12):
        sides = SEARCH_MODEL.features(view.sample(Random(0)).state)
        assert len(sides.pop(view.state.turn)) == len(SEARCH_MODEL.evaluation.weights)
        assert sides == [[]]


def test_the_evaluation_prefers_the_stronger_field():
    def chance(mine, theirs):
        state = nsnations(seat(mine, "kraven*15"), seat(theirs, "kraven*15"), round=8).state
        return SEARCH_MODEL.evaluation.chances(SEARCH_MODEL.features(state), False)[0]

    strong, weak = "bullmark goosestan spinland fort-nightly", "bullmark:8 goosestan"
    assert chance(strong, weak) > 0.7 > 0.3 > chance(weak, strong)


def test_a_turn_is_planned_through_a_move_that_only_pays_with_a_second():
    """Two recalls leave the field outnumbered, which wakes both of those that stay."""
    own = seat("last-ditch micronia red-tide red-tide", "kraven*20")
    match = nsnations(own, "fort-nightly fort-nightly fort-nightly", first=1)
    match.state.seats[0].safe_zone.clear()
    planner = TurnPlanner(
        match.state, lambda end: sum(piece.damage for piece in end.seats[1].field.values())
    )
    turn = planner.best_after(named(match.view(0), "recall 3"))
    assert [str(move) for move in turn.moves[:2]] == ["recall 3", "recall 4"]
    assert turn.chance > planner.best_after(named(match.view(0), "attack 3 1")).chance


@pytest.mark.parametrize("seed", range(3))
def test_a_follow_up_stays_within_the_turn_and_does_not_depend_on_the_other_moves(seed):
    planned = 0
    for view in islice(views(seed), 10, 60, 7):
        moves = view.legal_moves[:4]
        for move, follow_up in SEARCH_MODEL.follow_ups(view, moves).items():
            assert SEARCH_MODEL.follow_ups(view, [move]) == {move: follow_up}
            assert "end" not in map(str, follow_up[:-1])
            planned += bool(follow_up)
    assert planned


def test_hard_clears_the_field_when_it_can():
    match = nsnations("kraven kraven bubblonia", "red-tide:8 ponzia:7")
    while match.to_move == 0:
        match.apply(0, Bot("hard", 0).choose(match.view(0)))
    assert match.winners == (0,)


@pytest.mark.parametrize(
    ("rivals", "move", "ending"),
    [
        ("ponzia:8 kraven", "attack 1 1", "Bullmark to knock it out and gain 10 Influence."),
        ("ponzia:8 bouncer-isles", "attack 1 1", ": unless it is saved, you gain 10 Influence."),
        ("ponzia:8", "attack 1 1", "to knock it out and win the game."),
        ("kraven", "attack 1 1", ": a blow of 2 wears it down for a knockout."),
        ("ponzia:8 kraven", "play sanctions on 1", "Play Sanctions to knock out Ponzia."),
        ("ponzia", "play sanctions on 1", "Play Sanctions for 2 damage to Ponzia."),
        ("ponzia", "play trade-mission", "to draw 2 cards and thin your deck."),
    ],
)
def test_reasons_say_what_the_rules_would_do(rivals, move, ending):
    view = nsnations(seat("bullmark", safe_zone="sanctions"), rivals).view(0)
    assert reason(view, named(view, move), NAMES).endswith(ending)


def test_traits_tell_a_safe_attack_from_a_costly_one():
    view = nsnations("boomerangia", "ponzia:5 red-tide").view(0)
    assert traits(view, named(view, "attack 1 1")) == Traits((1,), cautious=True)
    assert traits(view, named(view, "attack 1 1 with 2")) == Traits((1,), gamble=True)
    assert traits(view, named(view, "end")) == Traits()


@pytest.mark.parametrize(
    ("move", "harms"), [("attack 1 2", 1), ("play leaked-memo", 1), ("play trade-mission", 0)]
)
def test_a_move_is_one_harm_however_many_nations_it_hits(move, harms):
    match = nsnations(seat("landlocked-navy", safe_zone="leaked-memo"), "ponzia ponzia ponzia")
    found = [harm(event) for event in match.apply(0, move)]
    assert [it for it in found if it] == [(0, 1)] * harms
