"""No computer player, and no player imagined by the search, reads a card that it cannot see."""

from itertools import islice
from random import Random

import pytest

import game
from game.ai.game_ai import ai_for
from game.games.nsnations.ai import rollout_policy
from game.host.tournament import play_out

TABLES = pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("nuked", 2, {}),
        ("nuked", 4, {"warmonger": True, "teams": True}),
        ("nuclear-war", 2, {}),
        ("nuclear-war", 5, {}),
        ("nsnations", 2, {}),
        ("clans", 2, {}),
        ("clans", 4, {}),
    ],
)


def scrambled(match, player, seed):
    """Another whole game, which this player cannot tell from the true one."""
    other = match.view(player).sample(Random(seed))
    assert other.state != match.state
    return other


@TABLES
def test_the_rollout_policy_chooses_alike_when_hidden_cards_are_scrambled(name, players, options):
    model, step = ai_for(name).search_model, 0

    def choice(match, player):
        rollout_policy._remembered.clear()
        if player == match.to_move:
            return next(model.rollout_moves(match.state, Random(step)))
        return model.out_of_turn_move(match.state, player, Random(step))

    while step < 400:
        match = game.new_game(name, players, step, **options)
        while match.to_move is not None and step < 400:
            step += 1
            for player in {match.to_move, step % players}:
                assert choice(scrambled(match, player, step), player) == choice(match, player)
            match.apply(match.to_move, choice(match, match.to_move))


@TABLES
def test_a_view_carries_no_secret_to_hard(name, players, options):
    """Views compare by their masked state alone, so everything that a view holds is checked."""
    match, bot = game.new_game(name, players, 3, **options), game.make_bot("hard", 5)
    for _ in islice(play_out(match, [game.make_bot("easy", 1)] * players), 3, 24, 7):
        view = match.view(match.to_move)
        other = scrambled(match, view.player, 1).view(view.player)
        assert vars(view) == vars(other)
        before = view.state.clone()
        assert bot.choose(view) in view.legal_moves
        assert view.state == before
