"""The referee with several clients and no screen."""

import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import game
from game.core.events import CardEvent
from game.core.games import rules_for
from game.core.zones import HIDDEN
from game.host.ai_worker import Thinker
from game.host.lineups import seat_players
from game.host.load_game import SavedGame
from game.host.picker import Picker
from game.host.referee import Referee
from game.host.session import Session
from game.storage.lineup import Lineup

SHORT = {"nuked": {"round_limit": 6}, "clans": {"recycle_limit": 1}}
each_game = pytest.mark.parametrize("name", game.GAMES)


def started(name, seats="human,human", saves=False):
    lineup = Lineup(name, seat_players(seats.split(",")), SHORT.get(name, {}))
    session = Session.before_deal(lineup, 5)
    referee = Referee(session, Thinker(), session.save if saves else lambda: None)
    referee.start(deal=True)
    return session, referee


def wait_for_a_person(referee):
    for _ in range(5000):
        if referee.asking is not None or referee.over:
            return referee.asking
        referee.advance(1)
    raise AssertionError("the referee is stuck")


class Client:
    """Knows only its updates, and makes a move by picking steps at random."""

    def __init__(self, referee, player):
        self.referee, self.player, self.rng = referee, player, Random(player)
        self.version, self.events = 0, []

    def act(self):
        update = self.referee.updates(self.player, self.version)
        self.version = update.version
        self.events += update.events
        assert update.view.player == self.player
        if self.player is not None and self.referee.asking == self.player:
            picker, option = Picker(update.decision), None
            while option is None:
                option = picker.take(self.rng.choice(picker.next_steps())) or picker.selected
            self.referee.submit(self.player, option.move, update.decision.id)


def play_with_clients(name):
    seats = ["human", "human", "random"][: rules_for(name).players[-1]]
    session, referee = started(name, ",".join(seats))
    clients = [Client(referee, player) for player in (0, 1, None)]
    while wait_for_a_person(referee) is not None:
        for client in clients:
            client.act()
    truth = [event for moment in session.moments for event in moment.events]
    for client in clients:
        client.act()
        assert client.events == [event.seen_by(client.player) for event in truth]
        for event in client.events:
            if isinstance(event, CardEvent) and client.player not in (
                event.witnesses or (0, 1, None)
            ):
                assert set(event.cards) <= {HIDDEN}
    assert session.match.winners is not None


def test_every_game_is_played_to_its_end_by_several_clients_without_pygame():
    code = (
        "import sys, game; from tests.host.test_referee import play_with_clients\n"
        "for name in game.GAMES: play_with_clients(name)\n"
        "assert 'pygame' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], check=True)


@each_game
def test_a_stale_id_or_another_players_move_changes_nothing(name):
    session, referee = started(name)
    person = wait_for_a_person(referee)
    decision, before = referee.decision(person), game.dumps(session.match)
    move = decision.options[0].move
    for player, decision_id, why in (
        (person, decision.id - 1, "moved on"),
        (1 - person, decision.id, "your turn"),
    ):
        with pytest.raises(game.IllegalMove, match=why):
            referee.submit(player, move, decision_id)
    assert game.dumps(session.match) == before
    referee.submit(person, move, decision.id)
    with pytest.raises(game.IllegalMove):
        referee.submit(person, move, decision.id)
    wait_for_a_person(referee)
    assert [step.move for step in session.record] == [move]


@each_game
def test_it_runs_the_bots_by_itself_and_pauses_only_when_asked(name):
    session, referee = started(name, "random,random")
    referee.pauses.add("menu")
    for _ in range(5):
        referee.advance(10)
    assert session.record == []
    referee.pauses.clear()
    wait_for_a_person(referee)
    assert referee.over


@each_game
def test_a_seat_is_handed_to_a_bot_and_to_a_phone_and_the_save_knows(name):
    session, referee = started(name, saves=True)
    person = wait_for_a_person(referee)
    old = referee.decision(person)
    referee.set_controller(person, "easy")
    referee.set_controller(1 - person, "phone")
    with pytest.raises(game.IllegalMove):
        referee.submit(person, old.options[0].move, old.id)
    with pytest.raises(ValueError, match="not 'cat'"):
        referee.set_controller(person, "cat")
    assert wait_for_a_person(referee) == 1 - person
    assert session.record[0].player == person
    players = SavedGame(session.path).lineup.players
    assert (players[person].level, players[1 - person].on_phone) == ("easy", True)


def test_a_move_out_of_turn_is_taken_from_anyone():
    session, referee = started("nuked")
    other = 1 - wait_for_a_person(referee)
    referee.submit(other, "fate", referee.decision(other).id)
    referee.advance(0)
    assert [(step.player, step.move) for step in session.record] == [(other, "fate")]


def test_after_an_undo_a_client_gets_the_whole_public_past_again():
    session, referee = started("nuked")
    person = wait_for_a_person(referee)
    past, decision = session.history[:], referee.decision(person)
    referee.submit(person, decision.options[0].move, decision.id)
    seen = referee.version
    referee.undo()
    update = referee.updates(person, seen)
    assert (update.restarted, update.events) == (True, past)
    assert not referee.updates(person, update.version).restarted
