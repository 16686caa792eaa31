"""Opening a long game a part at a time, and putting a finished one away."""

import errno
import json

import pytest

import game
from game.games.nsnations.storage.scores import SCORES
from game.games.nsnations.ui.scoreboard import scores_of
from game.host.load_game import SavedGame
from game.host.recording import Recording, replay_path
from game.host.replay import Replay
from game.host.write_queue import RETRY_SECONDS, WriteQueue
from game.storage.replays import kept_replays
from game.storage.saves import SaveFile, newest_first
from game.storage.statistics import STATISTICS
from game.ui.screens import loading
from game.ui.screens.game_screen import GameScene
from game.ui.screens.loading import resume_game
from game.ui.screens.results.results_screen import ResultsScene
from game.ui.screens.title import TitleScene
from tests.host.test_replay import dealt, play


@pytest.fixture(autouse=True)
def no_staged_win(monkeypatch):
    """These tests count frames from the moment when the game is put away."""
    monkeypatch.setattr(GameScene, "_end", GameScene._finish)


def games_counted():
    return sum(career.total.games for career in STATISTICS.read(pytest.fail).careers.values())


def fail(_):
    raise OSError(errno.ENOSPC, "No space left on device")


def forget_its_moves(session):
    session.path.write_text(json.dumps(json.loads(session.path.read_text()) | {"seed": 4}))


def continue_game(screen, session):
    resume_game(screen.app, SavedGame(session.path))
    for _ in range(4):
        screen.tick(0)
        if screen.can_click("OK"):
            screen.click("OK")
    assert isinstance(screen.scene, ResultsScene)


def finish(screen, session):
    session.save()
    screen.app.go(GameScene(screen.app, session))
    screen.tick(0)


def test_a_long_game_is_opened_over_several_frames_and_escape_gives_up(screen, monkeypatch):
    monkeypatch.setattr(loading, "MOVES_AT_ONCE", 2)
    monkeypatch.setattr(loading, "MOVES_A_FRAME", 2)
    session = play(dealt("nuked"), 9)
    session.save()
    resume_game(screen.app, SavedGame(session.path))
    screen.key("escape")
    assert isinstance(screen.scene, TitleScene)
    resume_game(screen.app, SavedGame(session.path))
    frames = 0
    while not screen.in_game:
        screen.tick(0)
        frames += 1
    assert frames > 3 and screen.table_scene.session.moments == session.moments


def test_a_replay_that_is_still_being_packed_is_finished_to_be_watched(screen, monkeypatch):
    monkeypatch.setattr("game.storage.replays.STEP_BYTES", 1000)
    finish(screen, session := play(dealt("nuked")))
    assert not kept_replays() and newest_first() == [session.path]
    screen.click("replay")
    assert screen.scene.playback.replay.moments == session.moments and not newest_first()


def test_the_save_stays_until_its_replay_is_written_and_the_game_counts_once(screen, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Recording, "write", fail)
        finish(screen, session := play(dealt("nuked", goal=50)))
        screen.tick(RETRY_SECONDS)
        assert "No space left" in screen.scene.message and newest_first() == [session.path]
        resume_game(screen.app, SavedGame(session.path))
        screen.tick(0)
        assert isinstance(screen.scene, ResultsScene)
    screen.tick(RETRY_SECONDS)
    assert Replay(replay_path(session)).moments == session.moments
    assert not newest_first() and games_counted() == 1


def test_the_player_is_told_when_a_replay_has_no_room_for_every_move(screen, monkeypatch):
    monkeypatch.setattr("game.storage.replays.MOST_UNPACKED", 40_000)
    finish(screen, session := play(dealt("nuked")))
    screen.tick(0)
    moves = Replay(replay_path(session)).last
    assert f"the last {moves} of its {len(session.record)} moves" in screen.scene.message


@pytest.mark.parametrize("name", game.GAMES)
def test_a_finished_save_whose_moves_no_longer_fit_shows_its_results(screen, name):
    session = play(dealt(name))
    session.save()
    forget_its_moves(session)
    continue_game(screen, session)
    assert games_counted() == 1 and not newest_first() and not kept_replays()


@pytest.mark.parametrize(
    ("has_past", "failing", "restarts"),
    [
        (True, (Recording, "write"), False),
        (True, (SaveFile, "discard"), True),
        (False, (SaveFile, "discard"), False),
    ],
)
def test_a_finished_save_that_is_continued_twice_is_one_win(
    screen, monkeypatch, has_past, failing, restarts
):
    session = play(dealt("nsnations"))
    session.save()
    if not has_past:
        forget_its_moves(session)
    one_win = {session.lineup.players[session.match.winners[0]].name: 1}
    with monkeypatch.context() as patch:
        patch.setattr(*failing, fail)
        continue_game(screen, session)
        screen.tick(RETRY_SECONDS)
        if restarts:
            screen.app.write_queue = WriteQueue(screen.app.tell)
            scores_of.cache_clear()
        continue_game(screen, session)
        assert scores_of(screen.app).wins == one_win, "a rematch needs it at once"
    screen.tick(RETRY_SECONDS)
    assert SCORES.read(pytest.fail).wins == one_win
    assert games_counted() == 1 and not newest_first()
