"""Two-player Nuked, where `hard` has an evaluation of its own."""

from itertools import islice
from random import Random

import pytest

import game
from game.ai.nuked.duel import Duel, duel_evaluation
from game.ai.nuked.judgement import JUDGEMENT
from game.ai.rollouts import prospects
from game.host.contest import play_out
from tests.rules.nuked.tables import seat, table


def views(seed, **options):
    match = game.new_game("nuked", 2, seed, **options)
    for _ in islice(play_out(match, [game.make_bot("random", seed)] * 2), 150):
        yield from (match.view(player) for player in (0, 1) if match.legal_moves(player))


def chance(match):
    judgement = JUDGEMENT.suited_to(match.view(0))
    return prospects(judgement, match.state, 0)


@pytest.mark.parametrize(
    ("players", "options", "learned"),
    [
        (2, {}, True),
        (2, {"fewer_nukes": True, "free_discard": True}, True),
        (2, {"warmonger": True}, False),
        (2, {"goal": 100}, False),
        (2, {"round_limit": 5}, False),
        (3, {}, False),
    ],
)
def test_it_is_used_only_in_the_kind_of_game_that_it_learned(players, options, learned):
    view = game.new_game("nuked", players, 1, **options).view(0)
    assert (JUDGEMENT.suited_to(view) is not JUDGEMENT) == learned


@pytest.mark.parametrize("options", [{}, {"fewer_nukes": True, "free_discard": True}])
def test_every_option_is_legal_and_leads_to_positions_that_the_weights_fit(options):
    widths = set()
    for view in (view for seed in range(3) for view in views(seed, **options)):
        duel = Duel(view)
        for move in duel.options():
            assert move is None or move in view.legal_moves
            forks = duel.forks(move)
            assert sum(odds for odds, _ in forks) == pytest.approx(1)
            assert all(odds > 0 for odds, _ in forks)
            widths |= {len(end) for _, end in forks if isinstance(end, list)}
    assert widths == {len(duel_evaluation().weights)}


def test_a_guessed_world_is_rated_without_a_look_at_the_rivals_hand():
    for view in islice(views(4), 0, 100, 10):
        judgement, rng = JUDGEMENT.suited_to(view), Random(1)
        worlds = islice(judgement.worlds(view, rng), 5)
        assert len({prospects(judgement, world, view.player) for world in worlds}) == 1


def test_settlers_help_and_so_does_a_truce_to_keep_them():
    def with_cards(card, built):
        own = seat(f"{card} supply-20 supply-40 settler-30 swarm", built)
        rival = seat("supply-10*5", "settler-40 supply-20")
        return chance(table(own, rival, deck="nuke*3 supply-20*40", fate="rats*9", turn=1))

    town = "settler-60 settler-50"
    assert with_cards("robot-10", "") < with_cards("robot-10", town) < with_cards("truce", town)
