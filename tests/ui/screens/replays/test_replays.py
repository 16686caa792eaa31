"""Watching replays through the real scenes."""

import shutil
from random import Random

import msgspec
import pygame
import pytest
from pygame import Vector2

import game
from game.core.decision import OUT_OF_TURN, Ref
from game.host.recording import replay_path
from game.host.replay import Replay
from game.storage.replays import kept_replays, replays_folder
from game.ui.screens.title import TitleScene
from tests.games.kits import kit_for
from tests.host.test_replay import altered, dealt, play, rewritten, sample
from tests.recordings import keep_replay
from tests.ui.screens.test_long_lists import calls_in_a_frame

each_game = pytest.mark.parametrize("name", game.GAMES)


def drop(screen, path):
    screen.post(pygame.DROPFILE, file=str(path))
    return getattr(screen.scene, "playback", None)


def scrub(screen, share):
    track = screen.controls.spots["track"].rect
    screen.drag("track", Vector2(track.x + track.w * share, track.centery))


def run(screen):
    """Until it pauses, without drawing."""
    for _ in range(5000):
        screen.scene.update(60)
        if screen.scene.waiting:
            return screen.tick(0)
    raise AssertionError("the replay is stuck")


def test_a_finished_game_is_kept_and_listed_and_can_be_thrown_away(screen):
    screen.deal("nuked", "easy,easy", goal=50)
    screen.settle()
    (path,) = kept_replays()
    screen.click("replay")
    assert screen.scene.playback.replay.path == path
    screen.key("escape")
    screen.click("Title screen")
    screen.click("Replays")
    screen.click(("watch", path.name))
    assert screen.scene.playback.replay.path == path
    screen.key("escape")
    screen.click(("delete", path.name))
    screen.click("Throw it away")
    assert not path.exists() and not screen.scene.shown


@each_game
def test_a_dropped_replay_plays_to_its_end_on_its_own_table(screen, name):
    playback = drop(screen, sample(name))
    run(screen)
    assert playback.at_end and playback.table.state.winners is not None
    assert not screen.can_click("Play on from here") and not screen.can_click("step")
    watched = playback.table.log
    screen.key("home")
    screen.key("end")
    assert playback.table.log == watched and watched
    screen.click("play")
    assert (playback.position, playback.mode) == (0, "playing")
    screen.click("leave")
    assert isinstance(screen.scene, TitleScene)


def test_pause_step_scrub_and_speed(screen):
    playback = drop(screen, sample("nuked"))
    screen.wait(0.6, 0.3)
    screen.click("play")
    frozen = screen.pixels()
    screen.wait(10, 5)
    assert playback.table.animator.busy and screen.pixels() == frozen
    screen.click("step")
    run(screen)
    assert playback.settled == 2
    screen.key("left")
    assert playback.settled == 1
    scrub(screen, 0.5)
    middle = playback.position
    assert abs(middle - playback.replay.last / 2) <= 1
    assert playback.table.view == playback.replay.match_at(middle).view(0)
    screen.click(("speed", 1))
    screen.key("=")
    assert playback.speed == 4


def test_opening_all_hands_in_a_frozen_move_leaves_no_card_out_of_place(screen):
    playback = drop(screen, sample("nuclear-war"))
    screen.key("page down")
    for key in "h.p":
        screen.key(key)
    screen.tick(0.05)
    screen.key("p")
    assert playback.table.animator.busy
    screen.key("h")
    reflowed = screen.pixels()
    playback.sit_at(playback.seat)
    assert screen.pixels() == reflowed


@each_game
def test_a_seat_sees_only_its_own_cards_until_all_hands_are_opened(screen, name):
    playback = drop(screen, sample(name))
    screen.click(("seat", 1))
    screen.key("page down")

    def pictures():
        playback.sit_at(1)
        closed = screen.pixels()
        screen.key("h")
        opened = screen.pixels()
        screen.key("h")
        return closed, opened

    closed, opened = pictures()
    replay, at = playback.replay, playback.position
    twin = replay.match_at(at)
    kit_for(name).scramble(twin, 1, Random(1))
    replay.moments._states[at] = msgspec.json.encode(twin.state)
    closed_twin, opened_twin = pictures()
    assert closed_twin == closed and opened_twin != opened


def test_play_on_from_here_begins_a_known_deal_in_the_watched_seat(screen):
    session = play(dealt("nuked", goal=100))
    keep_replay(session)
    playback = drop(screen, replay_path(session))
    screen.key("s")
    scrub(screen, 0.5)
    screen.click("Play on from here")
    screen.click("Take this seat")
    assert screen.match.state == session.moments[playback.position].state
    assert screen.client.people == [1] and screen.table_scene.session.known_deal
    assert screen.table.log and replay_path(session).exists()


def test_play_on_says_when_the_earlier_moves_no_longer_fit(screen, tmp_path):
    def change(text):
        return text.replace(b'"record":[[0,', b'"record":[[1,')

    drop(screen, rewritten(sample("nuked"), tmp_path / "old.nukereplay", change))
    scrub(screen, 0.5)
    screen.click("Play on from here")
    screen.click("Take this seat")
    assert "no longer fit the rules" in screen.scene.message


def test_the_tables_own_buttons_make_no_move(screen):
    playback = drop(screen, sample("nuked"))
    scrub(screen, 0.5)
    screen.click(("table", Ref(OUT_OF_TURN, 0)))
    assert "This is a replay" in screen.scene.message and not playback.table.client.pressed


def test_a_damaged_file_is_told_and_kept(screen, tmp_path):
    outside = tmp_path / "friend.nukereplay"
    outside.write_bytes(sample("nuked").read_bytes()[:900])
    drop(screen, outside)
    assert "cut short" in screen.scene.message and outside.exists()
    screen.click("OK")
    replays_folder().mkdir(parents=True)
    shutil.copy(outside, replays_folder())
    screen.click("Replays")
    screen.tick(0)
    assert "cut short" in screen.scene.message
    assert (replays_folder() / "unreadable" / outside.name).read_bytes() == outside.read_bytes()


def test_a_card_that_this_version_lacks_is_refused(screen, tmp_path):
    def change(text):
        return text.replace(b'"supply-', b'"unheard-of-')

    drop(screen, rewritten(sample("nuked"), tmp_path / "odd.nukereplay", change))
    assert "a card that does not exist" in screen.scene.message


def test_a_position_that_cannot_be_shown_stops_the_replay_and_not_the_app(screen, monkeypatch):
    def misfit(ui):
        raise KeyError("unheard-of")

    monkeypatch.setattr(drop(screen, sample("nuked")), "draw", misfit)
    screen.key("end")
    screen.tick(0)
    screen.tick(0)
    assert "does not know" in screen.scene.message
    screen.click("OK")
    screen.tick(0)
    assert isinstance(screen.scene, TitleScene)


@pytest.mark.parametrize(
    ("name", "kind", "field", "value"),
    [
        ("nsnations", "Damaged", "amount", 10_000),
        ("nuclear-war", "PopulationChanged", "change", -(10**9)),
        ("nuclear-war", "PopulationChanged", "total", -(10**9)),
    ],
)
def test_the_largest_number_allowed_draws_no_more_than_a_usual_one(
    name, kind, field, value, screen, tmp_path
):
    at, number = next(
        (at, number)
        for at, events in enumerate(Replay(sample(name)).moments.events)
        for number, event in enumerate(events)
        if type(event).__name__ == kind and getattr(event, "change", -1) < 0
    )
    calls = []
    for path in (sample(name), altered(name, tmp_path, ("events", at, number, field), value)):
        playback = drop(screen, path)
        playback.seek(at - 1)
        playback.step()
        frames = []
        while playback.mode != "paused":
            playback.advance(0.4)
            frames.append(calls_in_a_frame(screen.app))
        calls.append(max(frames))
    assert calls[1] < 2 * calls[0]
