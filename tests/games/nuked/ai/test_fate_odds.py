from collections import Counter
from random import Random

import pytest

import game
from game.games.nuked.ai.fate_odds import fate_odds, totals
from tests.games.nuked.rules.positions import position, seat


def odds_for(towns, teams=False, **piles):
    seats = [seat("nuke", town) for town in towns]
    match = game.arrange("nuked", position(*seats, **piles), teams=teams)
    return fate_odds(match.view(0), 0)


@pytest.mark.parametrize(
    ("card", "own", "rival", "verdict"),
    [
        ("raiders", "", "supply-40", "help"),
        ("raiders", "", "settler-40", "neither"),
        ("raiders", "", "supply-40 bunker", "neither"),
        ("rats", "supply-10", "", "hurt"),
        ("rats", "", "", "hurt"),
        ("dust-storm", "", "", "hurt"),
        ("swap-seats-left", "settler-20 supply-60", "settler-30", "help"),
        ("swap-seats-left", "settler-30", "settler-20 supply-60", "hurt"),
        ("salvage", "", "", "neither"),
        ("swap-hands", "", "", "neither"),
    ],
)
def test_a_card_is_judged_by_what_it_would_do_now(card, own, rival, verdict):
    assert odds_for([own, rival], fate=card) == [(card, 1, verdict)]


def test_a_search_helps_only_if_its_card_may_be_in_the_deck():
    assert odds_for(["", ""], fate="storm-cellar", deck="bunker")[0].verdict == "help"
    assert odds_for(["", ""], fate="storm-cellar", deck="nuke")[0].verdict == "neither"


def test_the_odds_tell_nothing_of_a_hand():
    match = game.arrange("nuked", position(seat("bunker"), seat("nuke"), fate="storm-cellar"))
    assert fate_odds(match.view(0), 0) == fate_odds(match.view(1), 0)


def test_a_swap_between_teams_is_judged_by_the_teams_score():
    towns = ["settler-20", "settler-60", "settler-75", "settler-20"]
    assert odds_for(towns, True, fate="swap-seats-left")[0].verdict == "help"
    assert odds_for(towns, True, fate="musical-chairs")[0].verdict == "hurt"


def test_an_empty_deck_offers_its_discards():
    odds = odds_for(["", "supply-10"], fate="", fate_discards=["rats", "rats", "raiders"])
    assert totals(odds) == {"help": 1, "hurt": 2, "neither": 0}


def test_the_odds_list_the_true_deck_throughout_a_game():
    rng, match = Random(2), game.new_game("nuked", 5, seed=2, warmonger=True)
    for _ in range(120):
        player, state = match.to_move, match.state
        odds = fate_odds(match.view(player), player)
        assert odds == fate_odds(match.view(None), player)
        assert {it.card: it.copies for it in odds} == Counter(state.fate or state.fate_discards)
        match.apply(player, rng.choice(match.legal_moves(player)))
        if match.winners is not None:
            break
