"""The deal, teams and the other options."""

from collections import Counter

import pytest

import game
from game.core.events import GameOver
from tests.games.nuked.kit import census
from tests.games.nuked.rules.positions import seat, table
from tests.stories import each_seat, moves, play, zone


@pytest.mark.parametrize(
    ("players", "options", "main", "fate", "nukes"),
    [
        (2, {}, 80, 34, 4),
        (3, {"fewer_nukes": True}, 78, 35, 2),
        (4, {"warmonger": True}, 104, 39, 4),
        (5, {}, 160, 36, 8),
        (8, {"warmonger": True, "fewer_nukes": True}, 204, 40, 4),
    ],
)
def test_the_decks_fit_the_table_and_everyone_is_dealt_five(players, options, main, fate, nukes):
    match = game.new_game("nuked", players, 3, **options)
    assert (len(zone(match, "deck")), len(zone(match, "fate"))) == (main - 5 * players, fate)
    assert Counter(census(match))["nuke"] == nukes
    assert [len(hand) for hand in each_seat(match, "hand")] == [5] * players
    assert match.to_move == 0


@pytest.mark.parametrize(
    ("players", "options", "reason"),
    [
        (1, {}, "2 to 8 players"),
        (9, {}, "2 to 8 players"),
        (2, {"teams": True}, "4, 6 or 8 players, not 2"),
        (5, {"teams": True}, "4, 6 or 8 players, not 5"),
        (2, {"goal": 49}, "from 50 to 400"),
        (2, {"goal": 401}, "from 50 to 400"),
        (2, {"goal": 0}, "from 50 to 400"),
        (2, {"round_limit": 0}, "from 1 up"),
        (2, {"warmonger": "yes"}, "true or false"),
        (2, {"team": True}, "Did you mean 'teams'"),
    ],
)
def test_a_bad_table_is_refused_with_what_is_allowed(players, options, reason):
    with pytest.raises(ValueError, match=reason):
        game.new_game("nuked", players, 1, **options)


@pytest.mark.parametrize(("goal", "winners"), [(60, (0,)), (61, None)])
def test_the_goal_can_be_set(goal, winners):
    match = table(seat("settler-60", "bunker"), seat(), goal=goal)
    play(match, "0: play settler-60")
    assert match.winners == winners


def test_a_free_discard_is_open_beside_a_play():
    match = table(seat("supply-10 truce*2"), seat(), free_discard=True)
    assert moves(match, 0) == {"play supply-10", "discard supply-10 truce truce"}


@pytest.mark.parametrize(("town", "winners"), [("supply-60", (0,)), ("robot-30", (0, 1))])
def test_the_highest_score_wins_when_the_last_round_ends(town, winners):
    match = table(seat("", "settler-30"), seat("", town), round_limit=2, deck="")
    play(match, "0: pass", "1: pass", "0: pass")
    assert match.winners is None
    assert play(match, "1: pass")[-1] == GameOver(winners, "round-limit")


def test_the_last_round_can_end_on_a_lost_turn():
    match = table(seat("", "settler-30"), seat(), round_limit=1, fate="dust-storm", turn=1)
    play(match, "1: fate")
    assert match.winners == (0,)


def test_a_round_limit_compares_teams():
    seats = seat("", "settler-40"), seat("", "settler-75"), seat("", "settler-40"), seat()
    match = table(*seats, teams=True, round_limit=1, turn=3)
    play(match, "3: pass")
    assert match.winners == (0, 2)


@pytest.mark.parametrize("players", [4, 6, 8])
@pytest.mark.parametrize(("last", "wins"), [("settler-50", True), ("settler-40", False)])
def test_partners_sit_opposite_and_need_four_hundred_together(players, last, wins):
    seats = [seat(last, "bunker settler-50*2")] + [seat()] * (players - 1)
    seats[players // 2] = seat("", "settler-50*5")
    match = table(*seats, teams=True)
    play(match, f"0: play {last}")
    assert match.winners == ((0, players // 2) if wins else None)


def test_only_aa_may_be_aimed_at_a_partner():
    own = seat("nuke swarm bomber radar aa", "supply-60 militia-60 robot-mother")
    partner = seat("", "supply-10 robot-10", bombers=[0])
    match = table(own, seat(bombers=[0]), partner, seat(), teams=True)
    assert [str(move) for move in match.legal_moves(0) if move.target == 2] == ["play aa on 2"]


def test_an_emp_asks_a_partner_too():
    match = table(seat("emp"), seat(), seat("", "robot-10"), seat(), teams=True)
    play(match, "0: play emp", "2: pass")
    assert zone(match, "settlement", 2) == []


@pytest.mark.parametrize(("card", "gain"), [("raiders", "supply-60"), ("defector", "settler-20")])
def test_of_the_fate_cards_only_the_defector_skips_a_partner(card, gain):
    rival, partner = seat("", "settler-20"), seat("", "supply-60 settler-75")
    match = table(seat(), rival, partner, seat("", "bunker"), teams=True, fate=card)
    play(match, "0: fate")
    assert zone(match, "settlement", 0) == [gain]


def test_a_team_scores_the_seats_where_its_players_now_sit():
    seats = seat(), seat("", "settler-60*2"), seat("", "settler-50*2"), seat()
    match = table(*seats, teams=True, goal=200, fate="swap-seats-left")
    play(match, "0: fate")
    assert match.winners == (0, 2)
