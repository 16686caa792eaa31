"""The Debrief, from the results and from a replay."""

import pytest
from msgspec.structs import replace

import game
from game.ai import analysis
from game.ai.review import Point, Report, Swing, Verdict
from game.games.nuclear_war.rules.events import Rolled
from game.host.ai_worker import Thinker
from game.host.lineups import seat_players
from game.host.recording import replay_path
from game.host.referee import Referee
from game.host.session import Session
from game.storage.handovers import Ending
from game.storage.lineup import Lineup
from game.storage.statistics import STATISTICS
from game.ui import routes
from game.ui.screens.debrief.debrief_screen import DebriefScene
from game.ui.screens.game_screen import GameScene
from game.ui.screens.results.results_screen import ResultsScene
from game.ui.table.lookup import presentation_for
from tests.games.nuked.rules.positions import position, seat
from tests.ui.proofreader import faults_in, words_in
from tests.ui.screens.played_games import SAMPLES, each_game, finish, played, story


@pytest.fixture(autouse=True)
def few_worlds(monkeypatch):
    for name in game.GAMES:
        monkeypatch.setattr(analysis.model_for(name), "samples", 8)


def played_badly(name):
    session = Session.before_deal(Lineup(name, seat_players(["human", "normal"])), 3)
    session.deal()
    match, bots = session.match, [game.make_bot(level, 2) for level in ("random", "normal")]
    while (player := match.to_move) is not None:
        session.apply(player, bots[player].choose(match.view(player)), chosen=False)
    return session


def quick_win(seats):
    table = position(seat("settler-20 supply-10", "settler-60*3 supply-20"), seat("supply-10"))
    return story(seats, table, "play settler-20 pay supply-20")


def worked_out(screen):
    scene = screen.scene
    assert isinstance(scene, DebriefScene)
    while not scene.waiting:
        scene.update(0)
    return scene.story


@each_game
def test_a_bad_game_is_shown_whole_and_can_be_tried_again(screen, name):
    session = played_badly(name)
    finish(screen, session)
    screen.click("debrief")
    assert "Sifting the rubble…" in [text for text, _ in words_in(screen.app)]
    told = worked_out(screen)
    for screen.app.settings.text_size in (150, 100):
        assert not list(faults_in(screen.app))
    screen.app.write_queue.catch_up()
    career = STATISTICS.read(pytest.fail).careers["Player 1"]
    assert career.accuracy == pytest.approx(told.report.accuracy, abs=0.001)
    at = told.decisions[0].verdict.position
    screen.click(("retry", 1))
    assert isinstance(screen.scene, GameScene) and screen.scene.session.known_deal
    assert screen.match.state == session.moments[at].state


def test_it_can_be_left_at_once_and_counts_a_game_once(screen):
    finish(screen, quick_win("human,human"))
    screen.click("debrief")
    screen.click("close")
    assert isinstance(screen.scene, ResultsScene)
    for _ in range(2):
        screen.click("debrief")
        assert worked_out(screen).report.result == 1
        screen.click(("seat", 1))
        assert worked_out(screen).report.result == 0
        assert not list(faults_in(screen.app))
        screen.click("close")
    screen.app.write_queue.catch_up()
    winner, idle = STATISTICS.read(pytest.fail).careers.values()
    assert ([*winner.accuracies.values()], idle.accuracy) == ([1], None)


def test_a_game_with_hints_adds_nothing_to_the_usual_accuracy(screen):
    session = quick_win("human,normal")
    session.hinted.add(0)
    finish(screen, session)
    for route in (None, routes.Debrief(replay_path(session))):
        screen.app.open(route) if route else screen.click("debrief")
        assert worked_out(screen).report.accuracy == 1
    screen.app.write_queue.catch_up()
    assert STATISTICS.read(pytest.fail).careers["Player 1"].accuracy is None


def test_a_released_replay_has_a_debrief_at_its_end(screen):
    screen.app.open(routes.Replay(SAMPLES / "replay-nuked-v1.nukereplay"))
    screen.scene.playback.seek(screen.scene.playback.replay.last)
    screen.click("debrief")
    assert worked_out(screen).report.verdicts


@each_game
def test_a_concession_is_no_bad_luck(screen, name):
    session = played(name, "human,normal", moves=3)
    session.end(Ending("conceded", (1,), 0))
    finish(screen, session)
    screen.click("debrief")
    report = worked_out(screen).report
    assert report.was_stopped and report.result > 0.1
    assert report.result == report.points[-1].chance
    assert not list(faults_in(screen.app))


@each_game
def test_every_card_has_a_name_to_be_called_by(name):
    presentation = presentation_for(name)
    cards = [card for shelf in presentation.gallery.values() for card in shelf]
    names = [presentation.card_words(card)[0] for card in cards]
    assert all(it and not it.isdigit() for it in names) and len(set(names)) > len(cards) / 2


def test_open_hands_are_marked_and_add_nothing_to_the_usual_accuracy(screen):
    session = quick_win("human,human")
    session.lineup.open_hands = True
    finish(screen, session)
    assert "OPEN HANDS" in [text for text, _ in words_in(screen.app)]
    screen.click("debrief")
    worked_out(screen)
    screen.app.write_queue.catch_up()
    assert STATISTICS.read(pytest.fail).careers["Player 1"].accuracy is None


def test_what_a_computer_did_for_someone_who_left_is_not_put_down_to_them(screen):
    session = played("nuked", "human,normal", moves=4)
    person = session.lineup.players[0]
    session.lineup.players[0] = replace(person, level="normal")
    session.note_handover(0, person, conceded=False)
    match, bot = session.match, game.make_bot("normal", 1)
    while (player := match.to_move) is not None:
        session.apply(player, bot.choose(match.view(player)), chosen=False)
    finish(screen, session)
    screen.click("debrief")
    assert 0 < max(it.position for it in worked_out(screen).report.verdicts) <= 4


def test_whoever_conceded_has_a_debrief_of_their_own_up_to_then(screen):
    session = played("nuked", "human,human,normal", moves=6)
    Referee(session, Thinker()).concede(0)
    match, bot = session.match, game.make_bot("normal", 1)
    while (player := match.to_move) is not None:
        session.apply(player, bot.choose(match.view(player)), chosen=False)
    finish(screen, session)
    screen.click("debrief")
    report = worked_out(screen).report
    assert "Player 1 · Nuked" in [text for text, _ in words_in(screen.app)]
    assert report.was_stopped and report.verdicts and report.points[-1].position == 7
    assert not list(faults_in(screen.app))
    screen.click(("seat", 1))
    assert not worked_out(screen).report.was_stopped
    assert "Player 2 · Nuked" in [text for text, _ in words_in(screen.app)]


def test_the_roll_of_your_own_attack_is_not_put_down_to_its_target(screen):
    finish(screen, played_badly("nuclear-war"))
    screen.click("debrief")
    told, moments = worked_out(screen), screen.scene._replay.moments
    rolled = next(
        at
        for at, events in enumerate(moments.events)
        if any(isinstance(event, Rolled) and event.attack.attacker == 0 for event in events)
    )
    swing = Swing(rolled - 2, Point(rolled, 1, 0.2), -0.1)
    assert told._swing(swing).label == "How it turned out"


def test_bad_luck_is_not_blamed_on_the_player(screen):
    finish(screen, quick_win("normal,human"))
    screen.click("debrief")
    told, odds = worked_out(screen), analysis.Odds(None, 0.5, 0)
    for skill, is_blamed in ((0, False), (-0.4, True)):
        verdict = Verdict(0, 1, odds, odds, skill, regret=0.2)
        told.report = Report(0.5, 0, [], [], [verdict])
        assert ("I cannot say the same for you" in told.remark) == is_blamed
        assert told.remark.startswith("You did little wrong.") != is_blamed
