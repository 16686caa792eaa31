import pytest

import game
from game.core.events import TurnBegan
from game.core.matches import undealt
from game.games.nsnations.rules.cards import CARDS, NATIONS
from game.games.nsnations.rules.decks import STARTERS, deck_problems
from tests.games.nsnations.rules.positions import moves
from tests.stories import cards, of_type, play, refused, zone

ONE_NATION = cards(
    "kraven highlands*4 sanctions*4 iron-pact*4 open-plains*4 arms-deal*4 uprising*4 "
    "trade-mission*4 long-winter"
)


def new(seed=1, **options):
    return game.new_game("nsnations", 2, seed, **options)


@pytest.mark.parametrize("seed", range(10))
def test_the_opening_four_are_reshuffled_until_one_is_a_nation(seed):
    match = new(seed, decks=[ONE_NATION, ONE_NATION])
    for player in (0, 1):
        opening = zone(match, "safe_zone", player)
        assert "kraven" in opening
        assert len(opening) == 4
        assert sorted(opening + zone(match, "deck", player)) == sorted(ONE_NATION)


def test_set_up_is_deploying_and_then_the_first_turn_draws():
    match = new(decks=[ONE_NATION, ONE_NATION], scores=(2, 1))
    assert moves(match) == ["deploy kraven"]
    assert "Deploy at least one" in refused(match, "1: end")
    play(match, "1: deploy kraven")
    for move in ("attack 1 1", "recall 1", "use 1", "play highlands"):
        assert "set-up" in refused(match, f"1: {move}")
    events = play(match, "1: end", "0: deploy kraven", "0: end")
    assert of_type(events, TurnBegan) == [TurnBegan(0, 0, 0), TurnBegan(1, 1, 1)]
    assert [len(zone(match, "deck", player)) for player in (0, 1)] == [26, 25]
    events = play(match, "1: end", "0: end")
    assert of_type(events, TurnBegan) == [TurnBegan(0, 0, 1), TurnBegan(1, 1, 2)]


@pytest.mark.parametrize(("scores", "firsts"), [((0, 1), {0}), ([5, 2], {1}), ((3, 3), {0, 1})])
def test_the_lower_score_goes_first_and_a_coin_settles_a_tie(scores, firsts):
    assert {new(seed, scores=scores).to_move for seed in range(20)} == firsts


def test_the_seed_chooses_two_different_starters():
    pairs = [new(seed).state.options.decks for seed in range(40)]
    assert all(one != other for one, other in pairs)
    assert {deck for pair in pairs for deck in pair} == set(STARTERS)


def test_a_deck_is_the_same_by_id_by_name_and_as_a_list_in_any_order():
    blitz = STARTERS["blitz"]
    forms = ("blitz", blitz.name.upper(), blitz.cards[::-1])
    one, *others = [new(decks=[deck, "tycoons"]).position() for deck in forms]
    assert others == [one, one]


def test_the_undealt_table_has_a_player_to_move_and_can_be_stored():
    match = game.loads(game.dumps(undealt("nsnations", 2, 1, {"scores": (1, 0)})))
    assert match.to_move == 1
    assert len(zone(match, "deck", 0)) == 30


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"decks": "blitz"}, "a list of two"),
        ({"decks": ["blitz"]}, "a list of two"),
        ({"decks": ["blitz", "blits"]}, "Did you mean 'blitz'"),
        ({"decks": ["blitz", [1, 2]]}, "list of card ids"),
        ({"decks": ["blitz", ONE_NATION[1:]]}, "Player 1's deck .* add 1. .* one nation"),
        ({"scores": (1,)}, "two whole numbers"),
        ({"scores": (True, 0)}, "two whole numbers"),
        ({"scores": (-1, 0)}, "two whole numbers"),
        ({"deck_out_turns": -1}, "from 0 up"),
        ({"ceasefire": 1}, "true or false"),
    ],
)
def test_a_bad_option_says_what_is_allowed(options, reason):
    with pytest.raises(ValueError, match=reason):
        new(**options)


def test_every_problem_of_a_deck_is_given():
    assert deck_problems(cards("highlands*30 kravn")) == [
        "A deck has exactly 30 cards, and this has 31 cards: take out 1.",
        "At most 4 copies of Highlands are allowed, not 30.",
        "There is no card 'kravn'. Did you mean 'kraven'?",
        "A deck needs at least one nation.",
    ]


def test_the_six_starters_are_legal_and_show_off_every_card():
    assert len(STARTERS) == 6
    for starter in STARTERS.values():
        assert deck_problems(starter.cards) == []
        assert sum(card in NATIONS for card in starter.cards) >= 18
    assert {card for starter in STARTERS.values() for card in starter.cards} == set(CARDS)
