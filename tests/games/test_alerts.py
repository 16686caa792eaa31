"""Who is said to be close to the end, and which moves are marked as winning."""

import pytest

import game
from game.core.decision import WINS, Names
from game.host.table_policy import policy_for

SEATS = {"nuked": 3, "nuclear-war": 3, "nsnations": 2, "clans": 4}


def moments(name, seed):
    match, bot = game.new_game(name, SEATS[name], seed=seed), game.make_bot("normal", seed)
    while match.winners is None:
        yield match
        match.apply(match.to_move, bot.choose(match.view(match.to_move)))


@pytest.mark.parametrize("name", SEATS)
def test_alerts_come_late_and_need_no_hidden_card(name):
    policy, seen = policy_for(name), []
    for seed in range(3):
        for number, match in enumerate(moments(name, seed)):
            alerts = policy.alerts(match.view(None))
            assert alerts == policy.alerts(match.view(match.to_move))
            assert number or not alerts
            seen.append(bool(alerts))
    assert 0 < sum(seen) < 0.7 * len(seen)


@pytest.mark.parametrize("name", ["nuked", "nsnations"])
def test_exactly_the_moves_that_win_are_marked(name):
    policy, marked = policy_for(name), 0
    for seed in range(4):
        for match in [each.clone() for each in moments(name, seed)][-6:]:
            player = match.to_move
            for option in policy.decision(match.view(player), Names("ABC")).options:
                (after := match.clone()).apply(player, option.move)
                wins = player in (after.winners or ())
                assert (option.winning == WINS) == wins or option.move == "fate", option.move
                marked += option.winning == WINS
    assert marked


@pytest.mark.parametrize("name", ["nuclear-war", "clans"])
def test_a_move_that_could_win_is_marked_but_never_promised(name):
    policy, marks = policy_for(name), set()
    for seed in range(8):
        for match in [each.clone() for each in moments(name, seed)][-20:]:
            view = match.view(match.to_move)
            for option in policy.decision(view, Names("ABCD")).options:
                if option.winning and name == "clans":
                    assert option.move == "nuke"
                    assert len(match.state.seats[view.player].goals) >= 2
                elif option.winning:
                    assert len(match.state.survivors()) == 2
                marks.add(option.winning)
    assert marks == {"", "Could win!"}
