"""A replay or a save gets bounded time and memory, or a quick refusal with its cause."""

import json
import tracemalloc

import pytest

from game.core.games import rules_for
from game.games.clans.rules.countdown import turns_left
from game.host import load_game
from game.host.load_game import SavedGame
from game.host.replay import Replay
from tests.host.test_replay import altered, dealt, each_game, kept, play, rewritten, sample


def reel(record=b"", states=b"", events=b""):
    return b'{"record":[%b],"states":[%b],"events":[%b]}' % (record, states, events)


def many(item, times=1_000_000):
    return b",".join([item] * times)


DEEP = b"[" * 100_000 + b"]" * 100_000


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lambda: reel(events=many(b"[]")), "more than 1,000 moves"),
        (lambda: reel(states=many(b"{}")), "more than 1,000 moves"),
        (lambda: reel(record=many(b'[0,"",true]', 200_000)), "more than 1,000 moves"),
        (lambda: reel(states=many(b"0")), "contents are wrong"),
        (lambda: reel(b"", b"{},{}", b"[],[%b]" % many(b"{}")), "takes more than 100 KB"),
        (lambda: reel(b"", b'{},{"deck":[%b]}' % many(b'""'), b"[],[]"), "more than 100 KB"),
        (lambda: reel(events=DEEP), "^it is nested too many levels deep$"),
        (lambda: b'{"more":%b}' % DEEP, "^it is nested too many levels deep$"),
        (lambda: reel(b'[0,"\xff",true]', b"{},{}", b"[],[]"), "^its moves are damaged$"),
    ],
)
def test_a_small_file_that_unpacks_to_very_much_takes_little_memory(
    text, cause, tmp_path, monkeypatch
):
    monkeypatch.setattr("game.host.moments.MOST_MOVES", 1000)
    path = rewritten(sample("nuked"), tmp_path / "big.nukereplay", lambda _: text())
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match=cause):
            Replay(path)
        assert tracemalloc.get_traced_memory()[1] < 12_000_000
    finally:
        tracemalloc.stop()


@each_game
@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        (("states", 2, "round"), 10**10, r"impossible number \(round: 10000000000\)"),
        (("events", -1, -1, "why"), "x" * 5000, "text of 5,000 letters"),
        (("events", -1, -1, "winners"), [0] * 5000, "list of 5,000 items"),
        (("events", 2), [{"type": "TurnLost", "player": 0, "seat": 0}] * 501, "list of 501"),
        (("record", 1, 1), "pass " * 5000, "text of 25,000 letters"),
    ],
    ids=["number", "text", "list", "events", "move"],
)
def test_what_no_game_holds_is_refused(name, place, value, cause, tmp_path):
    with pytest.raises(ValueError, match=cause):
        Replay(altered(name, tmp_path, place, value))


@pytest.mark.parametrize(
    ("limit", "cause"), [("MOST_EVENTS", "more than 9 events"), ("MOST_EVENT_BYTES", "events take")]
)
def test_the_events_of_all_the_moves_are_limited(limit, cause, monkeypatch):
    monkeypatch.setattr(f"game.host.moments.{limit}", 9)
    with pytest.raises(ValueError, match=cause):
        Replay(sample("clans"))


def test_options_of_any_size_can_be_watched_and_continued():
    session = play(dealt("nuked", round_limit=10**18), 3)
    session.save()
    assert SavedGame(session.path).resume()[1] and kept(session).last > 3


def changed_save(name, change):
    session = play(dealt(name), 4)
    session.save()
    document = json.loads(session.path.read_text("utf-8"))
    change(document)
    session.path.write_text(json.dumps(document), "utf-8")
    return session.path


@each_game
def test_a_save_is_held_to_the_same_limits(name):
    def lengthen(document):
        state = document["match"]["state"]
        zone = (state["seats"][0] if name == "nsnations" else state)["deck"]
        zone += zone[:1] * 600

    with pytest.raises(ValueError, match=r"list of \d+ items|copies|cards"):
        SavedGame(changed_save(name, lengthen))
    with pytest.raises(ValueError, match="players and options take more than 100 KB"):
        SavedGame(changed_save(name, lambda it: it["lineup"]["options"].update(x=[[]] * 50_000)))


@each_game
def test_a_very_long_save_keeps_its_whole_log_and_only_its_last_states(name, monkeypatch):
    monkeypatch.setattr(load_game, "MOST_POSITIONS", 3)
    session = play(dealt(name), 8)
    session.save()
    resumed, has_past = SavedGame(session.path).resume()
    assert has_past and (resumed.record, resumed.history) == (session.record, session.history)
    assert resumed.moments == session.moments[-4:]
    for _ in range(3):
        resumed.undo()
        session.undo()
    assert not resumed.can_undo and resumed.moments == session.moments[-1:]
    assert kept(resumed).moments == play(session).moments[-len(resumed.moments) :]


def test_a_save_too_long_to_rerun_opens_where_it_was(monkeypatch):
    monkeypatch.setattr(load_game, "MOST_RERUN", 3)
    session = play(dealt("nuked"), 4)
    session.save()
    resumed, has_past = SavedGame(session.path).resume()
    assert not has_past and resumed.match.state == session.match.state


@pytest.mark.parametrize("name", ["nuked", "nuclear-war", "clans"])
def test_a_hand_too_large_to_draw_is_refused(name, tmp_path):
    cards = list(rules_for(name).cards[:1]) * 61
    with pytest.raises(ValueError, match="list of 61 items"):
        Replay(altered(name, tmp_path, ("states", 2, "seats", 0, "hand"), cards))


@pytest.mark.parametrize(
    ("lists", "cause"),
    [(50_000, "position takes more than 100 KB"), (1_100_000, "1,100,000 lists")],
)
def test_a_save_stuffed_with_lists_is_refused(lists, cause):
    with pytest.raises(ValueError, match=cause):
        SavedGame(changed_save("nuked", lambda it: it["match"]["state"].update(x=[[]] * lists)))


def test_a_reveal_far_in_the_future_is_not_counted_out(tmp_path):
    replay = Replay(altered("clans", tmp_path, ("states", 2, "due_round"), 10**6))
    state = replay.moments[2].state
    assert turns_left(state) <= 2 * state.players
