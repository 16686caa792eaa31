import pytest

from game.core.events import GameOver
from game.games.clans.rules.countdown import call_is_checked, catcher, turns_left
from game.games.clans.rules.events import (
    CallChecked,
    Called,
    Countdown,
    Counted,
    PutOut,
    Recycled,
    Resumed,
    Revealed,
    TieNarrowed,
    TimeRanOut,
)
from tests.games.clans.rules.positions import OUT, idle, seat, table, told
from tests.stories import pile, play, refused, zone


def holding(character, goals):
    clan = character.removesuffix("-clone")
    return seat(character, " ".join(f"{clan}-{number + 1}" for number in range(goals)))


def test_calls_open_when_the_dealers_first_turn_is_over():
    match = table(seat(), seat("ember"), round=1, turn=1)
    assert "first turn" in refused(match, "0: nuke")
    idle(match, 1)
    assert play(match, "1: nuke") == [Called(1, 1), Countdown(2)]
    assert "already" in refused(match, "1: nuke")
    assert match.to_move == 0


def test_anyone_may_call_while_a_reward_is_being_chosen():
    match = table(seat(), seat(table="tide-1"), seat())
    play(match, "0: discard scrap", "0: fight 1", "2: nuke", "0: nuke", "1: nuke")
    assert (match.state.callers, match.to_move) == ((2, 0, 1), 1)


def test_a_call_in_the_dealers_turn_waits_for_the_dealers_next():
    match = table(holding("tide", 2), seat("ember"), seat("gale"), turn=2)
    assert turns_left(match.state) is None
    play(match, "0: nuke")
    assert (turns_left(match.view(None).state), catcher(match.state)) == (4, 0)
    assert told(idle(match, 2, 0, 1), Countdown) == [Countdown(3), Countdown(2), Countdown(1)]
    assert catcher(match.state) is None
    idle(match, 2)
    assert match.winners == (0,)


def test_a_later_call_joins_the_first_even_in_the_dealers_turn():
    match = table(seat(), seat("ember"), holding("gale", 2))
    play(match, "0: nuke")
    idle(match, 0, 1)
    play(match, "2: nuke")
    events = idle(match, 2)
    assert told(events, CallChecked) == [CallChecked(0, 0, 2), CallChecked(2, 2, 2)]
    assert [event.seat for event in told(events, Revealed)] == [0, 2, 1]
    assert told(events, GameOver) == [GameOver((2,), "most-goals")]


def test_a_bad_call_after_a_good_one_is_not_punished():
    match = table(holding("tide", 2), seat("ember"), seat("gale"))
    play(match, "0: nuke", "2: nuke")
    events = idle(match, 0, 1, 2)
    assert not told(events, PutOut)
    assert told(events, Counted) == [Counted(((0, 2), (1, 0), (2, 0)), (0,))]


def test_a_pair_counts_as_it_stands_at_the_reveal():
    match = table(seat("ember"), holding("tide", 2))
    play(match, "1: nuke")
    idle(match, 0)
    play(match, "1: discard scrap", "1: give tide-2")
    assert match.winners == (0,)


def test_when_every_caller_fails_the_first_living_seat_draws_two_and_calls_reopen():
    match = table(seat(), seat("ember"), seat("gale", "frost-1"))
    play(match, "0: nuke")
    idle(match, 0, 1)
    events = play(match, "2: discard scrap", "2: give frost-1")
    assert told(events, Resumed) == [Resumed(2)]
    assert zone(match, "hand", 1) == pile("frost-1 scrap*4")
    assert zone(match, "discards") == pile("tide scrap*7")
    assert (match.to_move, match.state.round, turns_left(match.state)) == (1, 3, None)
    assert not match.legal_moves(0)
    assert play(match, "2: nuke") == [Called(2, 1), Countdown(2)]


def test_a_dealer_who_is_out_is_succeeded_by_the_living_seat_on_their_right():
    match = table(holding("tide", 2), seat("ember"), OUT, seat("gale"))
    play(match, "3: nuke")
    assert told(idle(match, 0, 1, 3), Resumed) == [Resumed(1)]
    play(match, "0: nuke")
    idle(match, 0, 1)
    assert match.winners == (0,)


def test_the_last_player_left_wins_before_their_own_bad_call_is_checked():
    match = table(seat(), seat("ember"))
    play(match, "0: nuke", "1: nuke")
    events = idle(match, 0, 1)
    assert [event.seat for event in told(events, Revealed)] == [0]
    assert events[-1] == GameOver((1,), "last-standing")
    assert refused(match, "1: nuke") == "The game is over."


@pytest.mark.parametrize(
    ("tied", "callers", "winners", "why"),
    [
        ("tide ember", [2, 1], (2,), "first-call"),
        ("ember tide", [], (2,), "stronger-clan"),
        ("ember tide-clone", [], (2,), "stronger-clan"),
        ("tide ember frost", [], (1,), "stronger-clan"),
        ("tide-clone tide", [], (2,), "original"),
        ("tide-clone tide", [1], (1,), "first-call"),
        ("tide-clone ember tide", [], (3,), "original"),
        ("tide frost spark", [], (1, 2, 3), "shared"),
        ("tide frost-clone spark", [], (1, 2, 3), "shared"),
        ("tide frost frost-clone spark", [], (1, 2, 4), "shared"),
    ],
)
def test_the_tie_breakers(tied, callers, winners, why):
    seats = [holding("stone", 2), *(holding(character, 3) for character in tied.split())]
    match = table(*seats)
    play(match, *(f"{caller}: nuke" for caller in [0, *callers]))
    events = idle(match, *range(len(seats)))
    assert events[-1] == GameOver(winners, why)
    assert why == "shared" or told(events, TieNarrowed)[-1].by == why


def test_the_long_game_needs_three_goal_cards_to_call():
    match = table(holding("tide", 2), holding("ember", 3), seat("gale"), goals_to_call=3)
    play(match, "0: nuke", "1: nuke")
    assert told(idle(match, 0, 1, 2), CallChecked) == [CallChecked(0, 2, 3), CallChecked(1, 3, 3)]
    assert match.winners == (1,)


def timed(*seats, deck="scrap", **more):
    return table(*seats, deck=deck, discards="scrap*30", recycle_limit=1, **more)


def test_the_recycles_round_is_finished_and_one_more_is_played():
    match = timed(seat(), holding("ember", 2), deck="scrap*3")
    assert told(idle(match, 0, 1), Recycled) == [Recycled(1, 4)]
    assert turns_left(match.state) == 4
    idle(match, 0, 1, 0)
    size = len(zone(match, "deck"))
    assert told(idle(match, 1), TimeRanOut)
    assert (match.winners, len(zone(match, "deck"))) == ((1,), size + 1)


def test_only_the_recycle_that_reaches_the_limit_sets_the_last_round():
    match = table(seat(), seat("ember"), deck="scrap", recycle_limit=2)
    events = idle(match, 0, 1, 0)
    assert told(events, Recycled) == [Recycled(1, None), Recycled(2, 4), Recycled(3, 4)]


def test_a_recycle_in_mid_turn_starts_the_countdown():
    match = timed(seat(hand="fallout"), seat("ember"), deck="scrap*2")
    assert told(play(match, "0: flash fallout 1"), Countdown) == [Countdown(4)]


def test_a_call_due_before_the_last_round_is_checked_as_usual():
    match = timed(seat(), seat("ember"), seat("frost"))
    assert call_is_checked(match.state)
    play(match, "0: nuke")
    assert told(idle(match, 0, 1, 2), PutOut) == [PutOut(0)]
    assert idle(match, 1, 2)[-1] == GameOver((1,), "stronger-clan")


@pytest.mark.parametrize("turns_before", [[0], [0, 1], [0, 1, 0]])
def test_when_time_runs_out_a_standing_call_only_breaks_ties(turns_before):
    match = timed(seat(), seat("ember"))
    idle(match, *turns_before)
    assert not call_is_checked(match.state)
    play(match, "1: nuke")
    events = idle(match, *[0, 1, 0, 1][len(turns_before) :])
    assert not told(events, PutOut)
    assert events[-1] == GameOver((1,), "first-call")


def test_with_no_limit_and_no_call_the_game_goes_on():
    match = table(holding("tide", 3), seat("ember"), deck="scrap*2")
    idle(match, *[0, 1] * 20)
    assert match.winners is None and match.state.recycles > 3
