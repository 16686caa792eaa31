"""`hard`: the shared search, on positions where the right answer is plain."""

from itertools import islice
from random import Random

import pytest

import game
from game.ai import Bot
from game.ai import search as search_module
from game.ai.game_ai import ai_for
from game.ai.rollouts import utility
from game.ai.sampling import bias_hand
from game.ai.search import best_move
from game.core.zones import HIDDEN
from game.host.tournament import play_out
from tests.games.nuclear_war.rules import positions as war
from tests.games.nuked.rules.positions import seat, table
from tests.stories import play

NUKED, NUCLEAR_WAR = ai_for("nuked").search_model, ai_for("nuclear-war").search_model
NEARLY_THERE = "settler-75 settler-60 settler-40"
TABLES = [
    ("nuked", 2, {"round_limit": 4}),
    ("nuked", 4, {"warmonger": True, "teams": True}),
    ("nuclear-war", 2, {"short_war": True}),
    ("nuclear-war", 5, {}),
]


def named(view, notation):
    return next(move for move in view.legal_moves if str(move) == notation)


def positions(name, players, options, step):
    match = game.new_game(name, players, 3, **options)
    for _ in islice(play_out(match, [game.make_bot("easy", 1)] * players), 0, 12 * step, step):
        if match.winners is None:
            yield match


def about_to_win():
    own = seat("settler-30 supply-60 bunker", f"{NEARLY_THERE} supply-40")
    return table(own, seat("nuke swarm", "supply-20")).view(0)


@pytest.fixture
def rollouts(monkeypatch):
    """The moves that have been rolled out."""
    made, real = [], search_module.rollout

    def counted(model, state, player, move, *rest):
        made.append(move)
        return real(model, state, player, move, *rest)

    monkeypatch.setattr(search_module, "rollout", counted)
    return made


def test_clear_evidence_overrules_the_usual_move_without_using_the_whole_budget(rollouts):
    view = about_to_win()
    best = best_move(NUKED, view, named(view, "play supply-60"), Random(1))
    assert str(best) == "play settler-30 pay supply-40"
    assert 0 < len(rollouts) < NUKED.iterations


def test_a_deadline_that_has_passed_leaves_the_usual_move(rollouts):
    view = about_to_win()
    assert Bot("hard", 1, deadline=0).choose(view) == Bot("normal", 1).choose(view)
    assert not rollouts


def test_a_forced_move_takes_no_search(rollouts):
    view = table(seat("supply-10"), seat("nuke")).view(0)
    assert str(game.make_bot("hard", 1).choose(view)) == "play supply-10"
    assert not rollouts


def test_of_two_moves_that_are_as_good_the_usual_one_stays():
    view = table(seat("settler-30 settler-40", f"{NEARLY_THERE} supply-40"), seat("nuke")).view(0)
    for move in view.legal_moves:
        assert best_move(NUKED, view, move, Random(1)) == move


@pytest.mark.parametrize(("fate", "answer"), [("stragglers*3", "fate"), ("meltdown", "None")])
def test_out_of_turn_it_draws_only_good_fate(fate, answer):
    match = table(
        seat("nuke", NEARLY_THERE), seat("supply-10"), deck="settler-30*9", fate=fate, turn=1
    )
    for usual in (None, *match.legal_moves(0)):
        assert str(best_move(NUKED, match.view(0), usual, Random(1))) == answer


def test_partners_share_their_prospects():
    seats = [seat("supply-10", built) for built in ("", "", "settler-75*3", "")]
    state = table(*seats, teams=True).state
    first, second, third, _ = (utility(NUKED, state, player) for player in range(4))
    assert first == third == pytest.approx(1 - second)
    assert first > 0.6


def test_a_win_beats_a_game_that_nobody_wins_which_beats_a_loss():
    state, worth = war.table(war.seat(), war.seat()).state, []
    for state.winners in ((0,), (), (1,)):
        worth.append(utility(NUCLEAR_WAR, state, 0))
    assert worth[0] > worth[1] > worth[2]


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_every_guessed_world_fits_the_view(name, players, options):
    for match in positions(name, players, options, 9):
        view = match.view(match.to_move)
        for world in islice(ai_for(name).search_model.worlds(view, Random(1)), 4):
            guessed = type(match)(match.rules, world).view(view.player)
            assert (guessed, guessed.unseen) == (view, view.unseen)


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_the_rollout_policy_plays_legal_games_that_the_weights_fit(name, players, options):
    model, rng = ai_for(name).search_model, Random(1)
    for seed in range(3):
        match = game.new_game(name, players, seed, **options)
        widths = {len(side) for side in model.features(match.state) if side}
        assert widths == {len(model.evaluation.weights)}
        moves = model.rollout_moves(match.state, rng)
        while match.winners is None:
            match.apply(match.to_move, next(moves))


def test_cards_that_are_held_back_gather_in_the_hidden_places_of_a_guessed_hand():
    rng, truces = Random(1), 0
    for _ in range(200):
        hand, deck = ["nuke", "swarm"], ["swarm", "truce"] * 10
        bias_hand(hand, ["nuke", HIDDEN], deck, {"truce": 4.0}, rng)
        assert hand[0] == "nuke"
        truces += hand[1] == "truce"
    assert 130 < truces < 180


def test_the_last_survivor_intercepts_a_deadly_retaliation():
    winner = war.armed("atlas", "warhead-20", 3, hand="anti-s")
    match = war.table(winner, war.seat(2, hand="saturn warhead-50"))
    war.strike(match, 1)
    play(match, "1: launch saturn warhead-50 at 0", "1: pass")
    assert str(game.make_bot("hard", 1).choose(match.view(0))) == "intercept anti-s"
