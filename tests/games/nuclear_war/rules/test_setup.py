from collections import Counter

import pytest

import game
from game.core.events import TurnBegan
from game.core.matches import undealt
from game.games.nuclear_war.rules.cards import CARDS, SECRETS
from game.games.nuclear_war.rules.events import PopulationDealt, SecretRevealed, Sheltered
from tests.games.nuclear_war.rules.positions import populations, seat, table
from tests.stories import cards, moves, of_type, play, zone


def stacked(*hands, deck="", **options):
    """A game dealt from a stacked deck, with its events. Hands are filled up with `anti-p`."""
    match = undealt("nuclear-war", len(hands), 1, options)
    full = [(cards(hand) + ["anti-p"] * 9)[:9] for hand in hands]
    dealt = [card for one_each in zip(*full, strict=True) for card in one_each]
    match.state.deck = dealt + cards(deck) + ["anti-p"] * 40
    return match, match.rules.deal(match.state)


def commit(match, *seats):
    return play(match, *(f"{number}: place anti-p" for number in seats for _ in range(2)))


def test_the_deck_has_a_hundred_cards():
    kinds = Counter(CARDS[card].kind for card in undealt("nuclear-war", 2, 1, {}).state.deck)
    assert kinds == {
        "warhead": 34, "missile": 21, "bomber": 6, "anti-missile": 4,
        "propaganda": 20, "secret": 10, "top-secret": 5,
    }  # fmt: skip


@pytest.mark.parametrize(("players", "each"), [(2, 15), (3, 10), (4, 8), (5, 7), (6, 6)])
def test_population_is_dealt_from_the_doubled_set(players, each):
    match, events = stacked(*[""] * players)
    dealt = [event.values for event in of_type(events, PopulationDealt)]
    assert [len(values) for values in dealt] == [each] * players
    assert [sum(values) for values in dealt] == populations(match)
    assert Counter(value for values in dealt for value in values) <= Counter([1, 2, 5, 10, 25] * 8)


def test_even_start_rounds_down_and_short_war_then_rounds_up():
    usual = populations(stacked("", "", "", "")[0])
    mean = sum(usual) // 4
    assert populations(stacked("", "", "", "", even_start=True)[0]) == [mean] * 4
    assert populations(stacked("", "", "", "", short_war=True)[0]) == [(p + 1) // 2 for p in usual]
    both, _ = stacked("", "", "", "", even_start=True, short_war=True)
    assert populations(both) == [(mean + 1) // 2] * 4


def test_the_opening_resolves_dealt_secrets_in_order_then_drawn_ones_then_asks_for_two_cards():
    match, events = stacked("red-tape atlas defectors", "exodus", deck="baby-boom")
    events += play(match, "0: target 1", "1: target 0")
    revealed = [event.card for event in of_type(events, SecretRevealed)]
    assert revealed == ["red-tape", "defectors", "baby-boom", "exodus"]
    assert [len(zone(match, "hand", number)) for number in (0, 1)] == [9, 9]
    assert moves(match, 0) == {"place atlas", "place anti-p"}
    assert [event.seat for event in of_type(commit(match, 0, 1), TurnBegan)] == [0, 1]


def test_a_seat_that_falls_in_the_opening_retaliates_and_an_interception_jumps_no_queue():
    match, _ = stacked("plague", "baby-boom polaris warhead-10", "")
    match.state.seats[1].population = 20
    play(match, "0: target 1", "1: launch polaris warhead-10 at 2", "1: pass")
    play(match, "2: intercept anti-p")
    assert (populations(match)[1], len(zone(match, "hand", 2))) == (0, 9)
    commit(match, 0, 2)
    assert (match.to_move, match.position()["war"]) == (0, False)


def test_fair_warning_keeps_the_last_million_until_a_first_turn_is_played():
    match, _ = stacked("brain-drain sabotage", "", deck="anti-p*2", fair_warning=True)
    thief, match.state.seats[1].population = populations(match)[0], 3
    assert of_type(play(match, "0: target 1", "0: target 1"), Sheltered) == [Sheltered(1)]
    assert populations(match) == [thief + 2, 1]
    commit(match, 0, 1)
    match.state.deck[:0] = cards("plague anti-p*2 plague")
    play(match, "0: place anti-p", "0: target 1")
    assert populations(match)[1] == 1
    play(match, "0: place anti-p", "1: place anti-p", "0: target 1")
    assert populations(match)[1] == 0


def test_fair_warning_holds_even_against_the_super_chain_reaction():
    match, _ = stacked("saturn warhead-100", "", "", deck="reactor-leak", fair_warning=True)
    match.state.seats[0].population, match.state.dice = 10, (99,)
    commit(match, 0, 1, 2)
    play(match, "0: launch saturn warhead-100 at 1", "0: pass", "1: pass", "1: pass", "2: pass")
    assert (populations(match), match.to_move) == ([0, 1, 1], 1)


def test_the_house_rules_leave_a_position_alone():
    options = {"even_start": True, "short_war": True, "fair_warning": True}
    match = table(seat(), seat(9), deck="plague", options=options)
    play(match, "0: target 1")
    assert populations(match) == [30, 0]


def test_no_hand_keeps_a_secret_past_the_opening():
    for seed in range(20):
        match = game.new_game("nuclear-war", 2 + seed % 5, seed)
        while match.state.round == 0:
            match.apply(match.to_move, match.legal_moves(match.to_move)[0])
        assert all(SECRETS.isdisjoint(each.cards) for each in match.state.seats)
