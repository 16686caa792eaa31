"""The public interface, as a program written against it would use it."""

import json
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.ai import LEVELS
from game.host.tournament import play_out

each_game = pytest.mark.parametrize("name", game.GAMES)
ROOT = Path(__file__).parent.parent


def midgame(name, seed=1, moves=12):
    match = game.new_game(name, 2, seed)
    bots = [game.make_bot("normal", player) for player in range(2)]
    for _ in zip(range(moves), play_out(match, bots), strict=False):
        pass
    return match


def test_the_example_in_the_docs_runs_without_pygame():
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.S)
    check = "import sys; assert match.winners is not None and 'pygame' not in sys.modules"
    subprocess.run([sys.executable, "-c", "\n".join([*examples, check])], check=True, cwd=ROOT)


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (("nukd", 2, 1), {}, "Did you mean 'nuked'"),
        ((None, 2, 1), {}, "There is no game None"),
        (("nuked", 9, 1), {}, "2 to 8 players, not 9"),
        (("nuked", True, 1), {}, "2 to 8 players, not True"),
        (("nuked", 2, "7"), {}, "seed is a whole number"),
        (("nuked", 2, 1), {"gaol": 100}, "Did you mean 'goal'"),
        (("nuked", 2, 1), {"goal": 401}, "from 50 to 400, not 401"),
        (("nuked", 2, 1), {"warmonger": "yes"}, "true or false"),
        (("nuked", 5, 1), {"teams": True}, "4, 6 or 8 players"),
    ],
)
def test_a_bad_game_says_what_is_allowed(arguments, options, message):
    with pytest.raises(ValueError, match=message):
        game.new_game(*arguments, **options)


def test_a_bad_level_says_what_is_allowed():
    with pytest.raises(ValueError, match="random, easy"):
        game.make_bot("genius", 1)


@each_game
def test_a_clone_and_a_view_are_independent_of_the_match(name):
    match = midgame(name)
    clone, view, text = match.clone(), match.view(0), game.dumps(match)
    seen = view.to_dict()
    for _ in play_out(match, [game.make_bot("normal", 0)] * 2):
        pass
    assert (game.dumps(clone), view.to_dict()) == (text, seen)
    assert json.loads(json.dumps(seen)) == seen


@each_game
@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_depends_on_nothing_but_its_view(name, level):
    for moves in range(0, 20, 4):
        match = midgame(name, moves=moves)
        if match.to_move is not None:
            view = match.view(match.to_move)
            elsewhere = view.sample(Random(moves)).view(match.to_move)
            assert game.make_bot(level, 3).choose(view) == game.make_bot(level, 3).choose(elsewhere)


@each_game
@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(data=st.data())
def test_garbled_moves_are_refused_and_change_nothing(name, data):
    match = midgame(name, moves=data.draw(st.sampled_from([0, 5])))
    words = [word for move in match.legal_moves(match.to_move) for word in str(move).split()]
    word = st.sampled_from([*words, "9", "-1", "²", "pass"]) | st.text(max_size=3)
    move = data.draw(st.lists(word, max_size=6).map(" ".join) | st.none() | st.integers())
    player, before = (
        data.draw(st.sampled_from([match.to_move, 0, 1, -1, 7, None])),
        game.dumps(match),
    )
    try:
        match.apply(player, move)
    except game.IllegalMove as refusal:
        assert str(refusal) and game.dumps(match) == before


def damaged(value, rng):
    """The same JSON with one part of it changed."""
    if isinstance(value, dict | list) and value and rng.random() < 0.88:
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy = value.copy()
        if rng.random() < 0.1:
            del copy[key]
        else:
            copy[key] = damaged(value[key], rng)
        return copy
    return rng.choice([None, True, -1, 0, 1, 2, 3, 99, 10**30, "", "?", "nuke", [], [0], {}])


@each_game
def test_a_damaged_save_is_refused_or_can_be_played_on(name):
    rng, refusals = Random(name), 0
    saves = [json.loads(game.dumps(midgame(name, seed, 3 * seed))) for seed in range(8)]
    for _ in range(400):
        try:
            match = game.loads(json.dumps(damaged(rng.choice(saves), rng)))
        except ValueError:
            refusals += 1
            continue
        bots = [game.make_bot("easy", 0)] * match.state.players
        for _ in zip(range(6), play_out(match, bots), strict=False):
            pass
    assert refusals > 100


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ('{"format": "nuke-night-match", "ver', "cut short"),
        ("[" * 100_000, "contents are wrong"),
        ('{"format": "nuke-night-match", "version": 2}', "newer version"),
        ('{"format": "nuke-night-settings", "version": 1}', "another kind of file"),
        (None, "not text"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        game.loads(text)
