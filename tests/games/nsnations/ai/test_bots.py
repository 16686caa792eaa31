from random import Random

import pytest

import game
from benchmarks.ladder import entrant
from game.host.tournament import Tournament, play_out, wins
from tests.games.nsnations.kit import random_deck
from tests.games.nsnations.rules.positions import field, nsnations, seat
from tests.stories import play

BOTH = pytest.mark.parametrize("level", ["easy", "normal"])


def turn(match, level="normal", seed=0):
    """Play until the other player must decide, and return the moves."""
    player, made = match.to_move, []
    while match.to_move == player:
        made.append(str(game.make_bot(level, seed).choose(match.view(player))))
        match.apply(player, made[-1])
    return made


def test_normal_shares_out_its_attacks_to_clear_the_field():
    match = nsnations("kraven kraven bubblonia", "red-tide:8 ponzia:7")
    turn(match)
    assert match.winners == (0,)


def test_normal_plays_the_card_that_wins():
    match = nsnations(seat(safe_zone="arms-deal"), "ponzia:4")
    assert turn(match)[-2:] == ["play arms-deal on 1", "attack 1 1"]
    assert match.winners == (0,)


@BOTH
def test_the_last_nation_falls_on_its_sword_only_to_win(level):
    assert (
        turn(nsnations(seat("port-meridian:4", deck="arms-deal*9"), "red-tide"), level)[-1] == "end"
    )
    assert turn(nsnations("port-meridian:4", "kraven:3"), level)[-1] == "attack 1 1"


@BOTH
def test_nothing_is_spent_on_nothing(level):
    own = seat("vault-state spyprus exilia astrolinium", deck="", safe_zone="trade-mission")
    made = turn(nsnations(own, "red-tide", round=12), level)
    assert not {"use 1", "use 2", "use 3", "play trade-mission", "attack 1 1"} & set(made)


def test_normal_makes_room_to_draw_its_last_cards():
    own = seat("kraven*5", deck="vault-state kraven kraven")
    match = nsnations(own, "red-tide*5", round=10)
    turn(match)
    assert match.winners == (0,)


def test_normal_plays_an_uprising_before_reinforcements_rule_it_out():
    own = seat(deck="highlands*20", safe_zone="uprising ponzia")
    assert turn(nsnations(own, "bubblonia:1 red-tide:8"))[0].startswith("play uprising")


def test_a_battlefield_is_not_laid_for_the_opponent():
    made = turn(nsnations(seat("ponzia", safe_zone="open-plains"), "kraven*2"))
    assert "play open-plains" not in made


@pytest.mark.parametrize(("lead", "shreds"), [(20, True), (-20, False)])
def test_only_the_leader_hastens_the_count(lead, shreds):
    own = seat("red-tide*2", deck="long-winter*12", influence=20 + lead)
    made = turn(nsnations(own, seat("red-tide*2", deck="kraven*12", influence=20), round=12))
    assert ("play long-winter" in made) == shreds


@pytest.mark.parametrize(("guard", "ward", "steps_in"), [("", ":9", True), (":12", "", False)])
def test_a_guard_saves_a_friend_but_does_not_die_for_a_scratch(guard, ward, steps_in):
    match = nsnations("kraven", f"bouncer-isles{guard} ponzia{ward}")
    play(match, "0: attack 1 2")
    assert turn(match) == ["use 1" if steps_in else "pass"]


def test_a_wounded_nation_is_hidden_from_the_last_knockout():
    own = seat("red-tide:11 cheddar-union", deck="", influence=5)
    match = nsnations(own, seat("kraven", deck="highlands"), round=20)
    turn(match)
    assert field(match, 0) == "- cheddar-union"


@pytest.mark.parametrize("seed", range(16))
def test_any_legal_deck_is_played_to_the_end_without_dithering(seed):
    rng = Random(seed)
    decks = [random_deck(rng), random_deck(rng)]
    match = game.new_game("nsnations", 2, seed, decks=decks, ceasefire=seed % 2 == 0)
    bots = [game.make_bot(level, seed) for level in ("normal", "easy")]
    made = [move.verb for _, move, _ in play_out(match, bots)]
    assert match.winners is not None
    assert made.count("recall") < made.count("end")


@pytest.mark.parametrize(
    ("levels", "least"),
    [(("normal", "random"), 29), (("normal", "easy"), 18), (("priorities", "random"), 27)],
)
def test_the_stronger_player_wins(levels, least):
    tournament = Tournament("nsnations", [entrant(level) for level in levels])
    assert wins(list(tournament.outcomes(30)), 0) >= least


@pytest.mark.parametrize(("target", "answer"), [("kraven:4", "pass"), ("kraven:3", "use 2")])
def test_a_cheer_is_saved_when_the_blow_is_enough(target, answer):
    match = nsnations("kraven mobrovia", f"{target} ponzia")
    play(match, "0: attack 1 1")
    assert turn(match)[0] == answer
