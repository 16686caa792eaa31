"""Seats that change hands, and games that the people end, with no screen."""

import json
from random import Random

import pytest

import game
from game.host.handovers import group_after, holders
from game.host.load_game import SavedGame
from game.host.recording import replay_path
from game.host.replay import Replay
from game.host.replay_player import ReplayPlayer
from game.storage.handovers import Ending
from game.storage.people import Person
from tests.host.test_referee import each_game, started, wait_for_a_person
from tests.recordings import keep_replay

CY = Person("Cy", "cat", "k")


def play(session, referee, moves, rng=None):
    """Until each seat has made so many more."""
    rng, start = rng or Random(1), len(session.record)
    seats = range(len(session.lineup.players))
    while min(sum(it.player == seat for it in session.record[start:]) for seat in seats) < moves:
        if (person := wait_for_a_person(referee)) is None:
            return
        decision = referee.decision(person)
        options = [it for it in decision.options if it.move != referee.policy.out_of_turn]
        referee.submit(person, rng.choice(options).move, decision.id)


def names(lineup):
    return [player.name for player in lineup.players]


@each_game
def test_a_latecomer_survives_saving_undo_and_the_replay(name):
    session, referee = started(name, "human,easy", saves=True)
    play(session, referee, 2)
    arrived = len(session.record)
    referee.seat_latecomer(1, CY)
    play(session, referee, 1)
    loaded, has_past = SavedGame(session.path).resume()
    assert has_past and loaded.lineup == session.lineup and loaded.handovers == session.handovers
    assert loaded.lineup.people == [0, 1] and loaded.lineup.players[1].key == "k"
    referee.end(Ending("scored", (1,)))
    keep_replay(session)
    replay = Replay(replay_path(session))
    player = ReplayPlayer(replay, replay.first_move + arrived - 1)
    for seated in ("Granny Gamma", "Cy"):
        player.version += 1
        player.updates(None, player.version - 1)
        assert names(player.lineup) == ["Player 1", seated]
    assert replay.play_on(replay.first_move)[0].lineup.people == [0]
    while loaded.can_undo:
        loaded.undo()
    assert names(loaded.lineup)[1] == "Cy" and loaded.handovers[0].step == len(loaded.record)


@each_game
def test_undo_never_returns_to_a_decision_of_someone_who_left(name):
    session, referee = started(name, saves=True)
    play(session, referee, 3)
    referee.set_controller(1, "hard")
    for each in (session, SavedGame(session.path).resume()[0]):
        assert each.can_undo
        while undo := each.next_undo():
            assert undo.player == 0
            each.undo()
        assert each.lineup.players[1].level == "hard"


@each_game
def test_an_ended_game_takes_no_move_and_opens_ended(name):
    session, referee = started(name, saves=True)
    play(session, referee, 2)
    decision = referee.decision(wait_for_a_person(referee))
    referee.end(Ending("conceded", (1,), 0))
    with pytest.raises(game.IllegalMove):
        referee.submit(decision.player, decision.options[0].move, referee.version)
    loaded, has_past = SavedGame(session.path).resume()
    assert has_past and loaded.ending == session.ending and not loaded.can_undo
    assert (loaded.match.winners, loaded.match.to_move) == ((1,), None)


def test_nobody_may_know_two_hands_or_return_from_conceding():
    session, referee = started("nuked", "human,human,human,easy")
    referee.set_controller(0, "easy")
    referee.concede(1)
    for seat, name, why in (
        (3, "player 1", "has seen the cards of seat 1"),
        (1, "Player 2", "has conceded"),
        (3, "Player 3", "already in seat 3"),
        (2, "Cy", "Player 3 is playing"),
    ):
        with pytest.raises(ValueError, match=why):
            referee.seat_latecomer(seat, Person(name, "cat"))
    assert len(session.handovers) == 2
    after = group_after(session.lineup, session.handovers)
    assert after.people == [1, 2] and "Player 1" not in names(after)
    referee.seat_latecomer(0, Person("Player 1", "cat"))
    assert session.lineup.people == [0, 2]


def test_sitting_down_only_to_look_marks_the_game_as_assisted():
    session, referee = started("nuked", "human,easy")
    referee.seat_latecomer(1, CY)
    assert not session.assisted
    referee.set_controller(1, "easy")
    assert session.assisted


@pytest.mark.parametrize("seed", range(5))
def test_the_holders_of_a_seat_share_all_of_it(seed):
    rng = Random(seed)
    session, referee = started("nuked", "human,human,easy")
    for number in range(6):
        play(session, referee, rng.randrange(2), rng)
        if session.lineup.players[seat := rng.choice((1, 2))].is_person:
            referee.set_controller(seat, "easy")
        else:
            referee.seat_latecomer(seat, Person(f"Guest {number}", "warden", "f"))
        if referee.can_undo and rng.random() < 0.4:
            referee.undo()
        people = [session.lineup.players[person] for person in session.lineup.people]
        assert len({it.key for it in people}) == len({it.portrait for it in people}) == len(people)
    held = list(holders(session.lineup, session.record, session.handovers))
    for seat in range(3):
        assert sum(it.share for it in held if it.seat == seat) == pytest.approx(1)


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("ending", {"why": "scored", "winners": [7]}, "winner is not in the game"),
        ("series", {"deals": 10**6}, "deals"),
        (
            "handovers",
            [{"seat": 9, "step": 0, "round": 1, "before": {"name": "A", "portrait": "cat"}}],
            "a seat that is not there",
        ),
    ],
)
def test_a_save_with_impossible_marks_is_refused(field, value, cause):
    session, _ = started("nuked", saves=True)
    session.path.write_text(json.dumps(json.loads(session.path.read_bytes()) | {field: value}))
    with pytest.raises(ValueError, match=cause):
        SavedGame(session.path)
