"""Every game's decisions, at every number of players."""

from random import Random

import pytest

import game
from game.core.decision import Names
from game.core.games import rules_for
from game.host.picker import Picker
from game.host.table_policy import policy_for
from tests.games.kits import kit_for

TABLES = [(name, players) for name in game.GAMES for players in rules_for(name).players]


def views(name, players, moves=70):
    """Of the player to move and of one other, through random games with each set of options."""
    for seed, options in enumerate(kit_for(name).option_sets(players)):
        match, rng = game.new_game(name, players, seed, **options), Random(seed)
        for _ in range(moves):
            if match.to_move is None:
                break
            yield match.view(match.to_move)
            yield match.view(rng.randrange(players))
            match.apply(match.to_move, rng.choice(match.legal_moves(match.to_move)))


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_the_options_are_exactly_the_legal_moves_and_each_can_be_picked(name, players):
    names, rng = Names([f"Name {number}" for number in range(players)]), Random(0)
    for view in views(name, players):
        decision = policy_for(name).decision(view, names)
        assert sorted(it.move for it in decision.options) == sorted(map(str, view.legal_moves))
        assert all(option.label and option.steps for option in decision.options)
        for option in rng.sample(decision.options, min(2, len(decision.options))):
            picker = Picker(decision)
            for step in option.steps[:-1]:
                assert step in picker.next_steps()
                assert picker.take(step) is picker.selected is None
            assert picker.take(option.steps[-1]) is option or option in picker.finished()
        for refusal in rng.sample(decision.refusals, min(2, len(decision.refusals))):
            assert refusal.reason and not Picker(decision).options(*refusal.steps)
