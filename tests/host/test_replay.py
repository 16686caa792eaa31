"""Keeping a finished game, reading it back, and playing on from within it."""

import json
import zlib
from base64 import b64decode, b64encode
from dataclasses import replace
from pathlib import Path

import pytest

import game
from game.core.fields import Names
from game.core.games import module_for, rules_for
from game.host.field_checks import columns
from game.host.lineups import seat_players
from game.host.load_game import SavedGame
from game.host.recording import replay_path
from game.host.replay import Replay
from game.host.session import Session
from game.storage.lineup import Lineup
from tests.recordings import keep_replay

SAMPLES = Path(__file__).parent.parent / "samples"
each_game = pytest.mark.parametrize("name", game.GAMES)


def sample(name):
    return SAMPLES / f"replay-{name}-v1.nukereplay"


def play(session, moves=100_000):
    bot = game.make_bot("easy", 1)
    while moves and (player := session.match.to_move) is not None:
        session.apply(player, bot.choose(session.match.view(player)), chosen=True)
        moves -= 1
    return session


def dealt(name, seats="human,easy", **options):
    session = Session.before_deal(Lineup(name, seat_players(seats.split(",")), options), 3)
    session.deal()
    return session


def kept(session):
    keep_replay(play(session))
    return Replay(replay_path(session))


def rewritten(path, target, change):
    """A copy of a replay, after `change` has had its way with the unpacked text."""
    document = json.loads(path.read_text(encoding="utf-8"))
    text = change(zlib.decompress(b64decode(document["packed"])))
    document["packed"] = b64encode(zlib.compress(text)).decode()
    target.write_text(json.dumps(document), encoding="utf-8")
    return target


@each_game
def test_a_replay_is_small_and_holds_every_state_and_event(name):
    session = dealt(name)
    replay = kept(session)
    assert replay.moments == session.moments
    assert replay.match_at(replay.last).winners == session.match.winners is not None
    assert replay.path.stat().st_size < 60_000


@each_game
def test_the_first_version_still_opens_and_no_rule_is_run(name, monkeypatch):
    broken = replace(rules_for(name), apply=None, deal=None, check=None, legal_moves=None)
    monkeypatch.setattr(module_for(name, "rules"), "RULES", broken)
    replay = Replay(sample(name))
    assert replay.lineup.game == name and replay.match_at(replay.last).winners is not None


def test_the_moments_follow_the_moves_through_undo_and_a_save():
    session = dealt("nuked")
    seen = [session.match.state.clone()]
    for _ in range(6):
        seen.append(play(session, 1).match.state.clone())
    session.undo()
    session.save()
    resumed, _ = SavedGame(session.path).resume()
    assert [moment.state for moment in session.moments[1:]] == seen[:-1]
    assert resumed.moments == session.moments


@each_game
def test_playing_on_gives_that_moment_as_a_known_deal(name):
    original = dealt(name)
    replay = kept(original)
    session, has_past = replay.play_on(5)
    assert has_past and session.known_deal and not session.can_undo
    assert session.moments == original.moments[:6] and session.path != original.path
    assert replay.play_on(0)[0].moments == original.moments[:2]


def test_playing_on_in_a_computers_seat_gives_the_other_to_a_computer():
    replay = kept(dealt("nuked", goal=50))
    players = replay.play_on(2, seat=1)[0].lineup.players
    assert [player.level for player in players] == ["normal", None] and players[1].key
    assert replay.lineup.people == [0]


def test_a_game_that_began_from_a_position_can_be_kept_and_played_on():
    before = play(dealt("nuked", goal=100), 2)
    session = Session.from_position(before.lineup, 0, before.match)
    again, has_past = kept(session).play_on(1)
    assert has_past and again.moments == session.moments[:2]


def test_moves_that_no_longer_fit_leave_the_position_without_its_past():
    session = dealt("nuked", goal=100)
    play(session).seed += 1  # As if the deck had been retuned.
    again, has_past = kept(session).play_on(4)
    assert not has_past and again.match.state == session.moments[4].state


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"version": 2}, "newer version"),
        ({"format": "nuke-night-save"}, "another kind"),
        ({"winners": [9]}, "winner is not in the game"),
        ({"lineup": {"game": "chess", "players": []}}, "no game"),
        ({"packed": b"not packed"}, "damaged"),
        ({"packed": zlib.compress(b"{}")[:-3]}, "cut short"),
        ({"packed": zlib.compress(b"[1")}, "contents are wrong"),
        ({"packed": zlib.compress(b'{"record":[],"states":[],"events":[]}')}, "do not fit"),
        ({"packed": zlib.compress(b" " * 2_000_001)}, "unpacks to more than 2 MB"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(fields, cause, tmp_path, monkeypatch):
    monkeypatch.setattr("game.storage.replays.MOST_UNPACKED", 2_000_000)
    document = json.loads(sample("nuked").read_text(encoding="utf-8")) | fields
    path = tmp_path / "bad.nukereplay"
    path.write_text(json.dumps(document, default=lambda raw: b64encode(raw).decode()))
    with pytest.raises(ValueError, match=cause):
        Replay(path)


def altered(name, tmp_path, place, value):
    def change(text):
        part = reel = json.loads(text)
        for key in place[:-1]:
            part = part[key]
        part[place[-1]] = value
        return json.dumps(reel).encode()

    return rewritten(sample(name), tmp_path / "bad.nukereplay", change)


@each_game
@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        (("record", 1, 1), "juggle", "impossible move. 'juggle' is not a move"),
        (("record", 1, 0), 14, "seat that does not exist, 14"),
        (("states", 2, "turn"), -1, "seat that does not exist, -1"),
        (("states", 2, "seats", 0), {"hand": 7}, "contents are wrong"),
        (("events", -1, -1, "winners"), [99], "seat that does not exist, 99"),
    ],
)
def test_a_replay_that_names_what_cannot_exist_is_refused(name, place, value, cause, tmp_path):
    with pytest.raises(ValueError, match=cause):
        Replay(altered(name, tmp_path, place, value))


@pytest.mark.parametrize(
    ("name", "move", "cause"),
    [
        ("nuked", "play atlantis", "no card 'atlantis'"),
        ("nuked", "choose 8", "seat that does not exist, 8"),
        ("nuclear-war", "target 6", "seat that does not exist, 6"),
        ("nsnations", "attack 1 6", "slot that does not exist, 6"),
        ("clans", "fight 14", "seat that does not exist, 14"),
    ],
)
def test_a_move_is_checked_for_what_it_names(name, move, cause, tmp_path):
    with pytest.raises(ValueError, match=cause):
        Replay(altered(name, tmp_path, ("record", 1, 1), move))


@each_game
def test_any_card_of_a_state_that_does_not_exist_is_refused(name):
    """So a new field that holds cards cannot be left without its annotation."""
    states, cards = [it.state for it in Replay(sample(name)).moments], rules_for(name).cards
    found = {(field, mark) for field, mark, values in columns(states) if set(values) & set(cards)}
    # A deck that is no longer legal is only an option's past, and is never drawn.
    assert {mark for field, mark in found if field != "decks"} == {Names("card")}


@each_game
def test_a_card_that_does_not_exist_is_refused(name, tmp_path):
    place = ("states", 2, *(("seats", 0) if name == "nsnations" else ()), "deck", 0)
    with pytest.raises(ValueError, match="card that does not exist, 'atlantis'"):
        Replay(altered(name, tmp_path, place, "atlantis"))


@pytest.mark.parametrize(
    ("limit", "size"), [("replays.MOST_UNPACKED", 40_000), ("files.MAX_BYTES", 4_000)]
)
def test_a_game_too_long_for_one_file_keeps_its_last_moves(limit, size, monkeypatch):
    monkeypatch.setattr(f"game.storage.{limit}", size)
    session = dealt("nuked")
    replay = kept(session)
    assert 1 < replay.last < len(session.record)
    assert replay.moments == session.moments[-replay.last - 1 :]
    again, has_past = replay.play_on(2)
    assert has_past and again.match.state == replay.moments[2].state
