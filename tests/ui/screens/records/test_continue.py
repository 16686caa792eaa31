"""Continue opens the last game played, as it stands on the disk."""

import os
import time

import pytest

import game
from game.host.load_game import SavedGame
from game.host.recording import replay_path
from game.host.replay import Replay
from game.storage.replays import kept_replays
from game.storage.saves import newest_first
from tests.host.test_replay import dealt, play
from tests.recordings import keep_replay


def saved(name, moves=4, **options):
    session = play(dealt(name, **options), moves)
    session.save()
    return session


def button_for(screen, session, from_list):
    screen.app.go_home()
    if from_list:
        screen.click("saves")
    screen.app.draw()
    return ("continue", session.path.name) if from_list else "Continue"


@pytest.mark.parametrize("from_list", [False, True])
def test_a_game_that_went_on_in_another_copy_opens_where_it_is_now(screen, from_list):
    button = button_for(screen, session := saved("nuked"), from_list)
    play(session, 10).save()
    screen.click(button)
    assert screen.table_scene.session.record[:14] == session.record
    assert newest_first() == [session.path]


@pytest.mark.parametrize("from_list", [False, True])
def test_a_game_that_ended_in_another_copy_does_not_come_back(screen, from_list):
    button = button_for(screen, session := saved("nuked"), from_list)
    session.file.discard()
    screen.click(button)
    assert "another window" in screen.scene.message
    screen.click("OK")
    assert not screen.can_click(button) and not newest_first()


@pytest.mark.parametrize("ahead", [3600, 50 * 365 * 86400])
def test_with_the_clock_set_back_the_last_played_still_comes_first(ahead):
    def from_the_future(path):
        os.utime(path, (time.time() + ahead,) * 2)

    old = saved("nuked", goal=50)
    from_the_future(old.path)
    new, newer = saved("clans"), saved("nuked", goal=50)
    assert newest_first() == [newer.path, new.path, old.path]
    new.save()
    assert newest_first() == [new.path, newer.path, old.path]
    assert SavedGame(new.path).played.timestamp() <= time.time()
    keep_replay(play(old))
    from_the_future(replay_path(old))
    keep_replay(play(newer))
    assert kept_replays() == [replay_path(newer), replay_path(old)]


UNLIMITED = {
    "nuked": lambda huge: {"round_limit": huge},
    "clans": lambda huge: {"recycle_limit": huge},
    "nsnations": lambda huge: {"deck_out_turns": huge, "scores": [huge, 0]},
}


@pytest.mark.parametrize("digits", [20, 400])
@pytest.mark.parametrize("name", UNLIMITED)
def test_a_game_with_a_huge_option_continues_and_replays(screen, name, digits):
    session = saved(name, **UNLIMITED[name](10**digits))
    match = game.loads(game.dumps(session.match))
    assert match.state == session.match.state
    for level in ("normal", "hard"):
        view = match.view(match.to_move)
        assert game.make_bot(level, 1).choose(view) in view.legal_moves
    screen.click(button_for(screen, session, from_list=False))
    assert screen.table_scene.session.record[:4] == session.record
    screen.app.draw()
    keep_replay(play(session))
    assert Replay(replay_path(session)).moments == session.moments


def test_an_option_too_long_to_write_out_still_saves():
    match = game.new_game("nuked", 2, 1, round_limit=10**5000)
    assert game.loads(game.dumps(match)).state == match.state
