"""Every kind of stored file, when it is bad and when it cannot be written."""

import errno
import json
import os
from pathlib import Path

import pytest

from game.core.documents import MAX_BYTES, MAX_DEPTH, read_document
from game.games.nsnations.storage.decks import (
    CHOICES,
    Choices,
    Deck,
    decks_folder,
    read_decks,
    replace_deck,
)
from game.games.nsnations.storage.scores import SCORES, Scores
from game.host.recording import replay_path
from game.host.replay import Replay, read_heading
from game.host.save_list import SaveList
from game.host.write_queue import RETRY_SECONDS
from game.storage.files import delete_kept, good_copy, write_kept
from game.storage.learning import LEARNING, Learning
from game.storage.recovery import read_kept
from game.storage.replays import replays_folder
from game.storage.saves import newest_first, saves_folder
from game.storage.settings import SETTINGS
from game.storage.statistics import STATISTICS
from game.storage.tidying import tidy_data_folder
from game.ui.screens.dialog import Dialog

SAMPLES = Path(__file__).parent.parent / "samples"
VALUES = {file.name: file for file in (SETTINGS, STATISTICS, SCORES, LEARNING, CHOICES)}


def stored(kind):
    """A good file of this kind, and the way in which the app reads it."""
    if kind == "save":
        path, sample = saves_folder() / "a.json", "save-nuked-v1.json"

        def read(tell):
            saved = SaveList(tell).newest()
            return saved and (saved.path, saved.public_view())

    elif kind == "replay":
        path, sample = replays_folder() / "a.nukereplay", "replay-nuked-v1.nukereplay"

        def read(tell):
            return read_kept(path, read_heading, "A replay", tell)

    elif kind == "deck":
        path, sample, read = decks_folder() / "a.json", "deck-v1.json", read_decks
    elif kind == "deck-choices":
        CHOICES.write(Choices(("a", "b")))
        return CHOICES.path, CHOICES.read
    else:
        path, sample, read = VALUES[kind].path, f"{kind}-v1.json", VALUES[kind].read
    write_kept(path, (SAMPLES / sample).read_text("utf-8"))
    return path, read


def with_fields(text, **fields):
    return json.dumps(json.loads(text) | fields)


def of_wrong_types(text):
    return with_fields(text, **dict.fromkeys(json.loads(text).keys() - {"format", "version"}, -0.5))


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


DAMAGE = {
    "it is empty": lambda text: "",
    "cut short": lambda text: text[: len(text) // 2],
    "contents are wrong": of_wrong_types,
    "newer version": lambda text: with_fields(text, version=2),
    "levels deep": lambda text: with_fields(text, extra=nested(MAX_DEPTH)),
}
each_kind = pytest.mark.parametrize("kind", ["save", "replay", "deck", *VALUES])


def assert_recovers(path, read, damage, cause):
    good, bad, told = read(pytest.fail), damage(path.read_text("utf-8")), []
    path.write_text(bad, "utf-8")
    read(told.append)
    (refusal,) = told
    assert cause in refusal.cause and refusal.has_copy
    refusal.answer(use_copy=True)
    assert read(pytest.fail) == good and refusal.kept.read_text("utf-8") == bad


@each_kind
def test_a_bad_file_is_refused_with_its_cause_and_its_good_copy_is_offered(kind):
    path, read = stored(kind)
    for cause, damage in DAMAGE.items():
        assert_recovers(path, read, damage, cause)
    os.truncate(path, MAX_BYTES + 1)
    told = []
    read(told.append)
    assert "larger than 16 MB" in told[0].cause and told[0].has_copy


@pytest.mark.parametrize(
    ("kind", "place", "value", "cause"),
    [
        ("save", ("match", "state", "deck", 0), "atlantis", "atlantis"),
        ("save", ("match", "state", "turn"), 9, "no seat 9"),
        ("save", ("match", "state", "round"), 10**400, "impossible number"),
        ("save", ("lineup", "players"), [], "players do not fit"),
        ("replay", ("winners",), [9], "winner is not in the game"),
        ("settings", ("last_lineups",), {"ludo": {"game": "ludo", "players": []}}, "ludo"),
        ("statistics", ("careers",), {"A": {"assisted": {"wins": 1}}}, "more wins than games"),
        ("settings", ("speed",), "fast", "(speed: expected a number, got text)"),
        ("deck-choices", ("seats",), ["a", "b", "c"], "length 2"),
    ],
)
def test_what_cannot_exist_is_refused(kind, place, value, cause):
    def damage(text):
        part = whole = json.loads(text)
        for key in place[:-1]:
            part = part[key]
        part[place[-1]] = value
        return json.dumps(whole)

    assert_recovers(*stored(kind), damage, cause)


def test_the_depth_limit_is_exact_and_ignores_text():
    head = '{"format": "a", "version": 1}'
    text = with_fields(head, name='\\"[' * 99 + "\\", extra=nested(MAX_DEPTH - 1))
    assert read_document(text, "a", 1, Scores) == Scores()
    with pytest.raises(ValueError, match="levels deep"):
        read_document(head[:-1] + ', "a":' + "[" * 100_000, "a", 1, Scores)


def test_a_bad_copy_is_kept_too_and_never_used(home):
    path, read = stored("scores")
    path.write_text("{")
    good_copy(path).write_text("[")
    told = []
    assert read(told.append) == Scores() and not told[0].has_copy
    assert sorted(kept.read_text() for kept in (home / "unreadable").iterdir()) == ["[", "{"]


def test_a_copy_goes_with_its_file():
    path, _ = stored("save")
    delete_kept(path)
    assert list(saves_folder().iterdir()) == []


def test_only_stale_drafts_are_swept(home):
    path, _ = stored("save")
    stale = [home / ".scores.json.12.part", path.with_name(".a.json.12.part")]
    fresh, foreign = home / ".scores.json.13.part", home / "film.1.part"
    for each in (*stale, foreign, fresh):
        each.touch()
    for each in (*stale, foreign):
        os.utime(each, (1e9, 1e9))
    tidy_data_folder()
    assert set(home.rglob("*.part")) == {fresh, foreign}


def refuse(monkeypatch, number, *calls):
    def fail(*_, **__):
        raise OSError(number, os.strerror(number))

    for call in calls:
        monkeypatch.setattr(os, call, fail)


FAULTS = {
    "full": (errno.ENOSPC, "fsync"),
    "read-only": (errno.EROFS, "mkdir", "replace", "rename", "unlink"),
}


@each_kind
def test_a_bad_file_that_cannot_be_moved_is_told_once_and_its_copy_used(kind, monkeypatch):
    path, read = stored(kind)
    good, told = read(pytest.fail), []
    path.write_text("{")
    with monkeypatch.context() as patch:
        refuse(patch, *FAULTS["read-only"])
        read(told.append)
        told[0].answer(use_copy=True)
        assert read(pytest.fail) == read(pytest.fail) == good
    assert len(told) == 1 and path.read_text() == "{"


@pytest.mark.parametrize("fault", FAULTS)
def test_failing_writes_of_every_file_give_one_message_and_catch_up(screen, monkeypatch, fault):
    app = screen.app
    screen.deal("nuked", "easy,easy", goal=50, round_limit=1)
    scene = screen.table_scene
    told = []
    with monkeypatch.context() as patch:
        refuse(patch, *FAULTS[fault])
        patch.setattr(app.write_queue, "tell", told.append)
        app.settings.speed = 2
        app.save_settings()
        app.change(SCORES, lambda scores: scores.add_win("Ann"))
        app.change(LEARNING, lambda learning: learning.note("passed", "a"))
        app.change(CHOICES, lambda choices: choices.choose(0, "a"))
        app.write(lambda: replace_deck("a", None, Deck("A", {}), app.tell))
        while screen.scene is scene:
            scene.update(5)
    assert scene.session.match.winners is not None and not isinstance(screen.scene, Dialog)
    assert len(told) == 1 and os.strerror(FAULTS[fault][0]) in told[0]
    assert not replay_path(scene.session).exists()
    app.change(SCORES, lambda scores: scores.add_win("Ann"))
    app.change(LEARNING, lambda learning: learning.turn_tips(False))
    screen.tick(RETRY_SECONDS)
    assert Replay(replay_path(scene.session)).moments == scene.session.moments
    assert newest_first() == [] and CHOICES.read(pytest.fail).seats[0] == "a"
    assert SETTINGS.read(pytest.fail).speed == 2 and SCORES.read(pytest.fail).of("Ann") == 2
    assert LEARNING.read(pytest.fail) == Learning(passed=["a"], explains=False)
