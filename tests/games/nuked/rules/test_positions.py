"""Positions and saves, good and bad."""

import json
from copy import deepcopy

import pytest

import game
from tests.games.nuked.rules.positions import position, seat, table
from tests.stories import moves, play


def test_a_position_can_be_arranged_again():
    seats = seat("nuke", "settler-20", player=1, bombers=[1]), seat("aa", player=0)
    first = table(*seats, fate="rats", discards="emp", turn=1).position()
    assert game.arrange("nuked", first).position() == first
    assert [(each["player"], each["score"]) for each in first["seats"]] == [(1, 20), (0, 0)]


def test_a_game_shares_no_list_with_its_positions():
    given = position(seat("supply-10"), seat())
    match = game.arrange("nuked", given)
    reported = match.position()
    copies = deepcopy([given, reported])
    play(match, "0: play supply-10")
    assert [given, reported] == copies


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ([], "not a position"),
        ({}, "2 to 8 players, not 0"),
        (position(*[seat()] * 9), "2 to 8 players, not 9"),
        (position(seat(), seat(), dek=[]), "unknown field `dek`"),
        (position(seat(hands=[]), seat()), "unknown field `hands`"),
        (position({"hand": "nuke"}, seat()), r"seats\[0\].hand"),
        (position(seat("nuk"), seat()), "Did you mean 'nuke'"),
        (position(seat("rats"), seat()), "'rats' is not a card that can be in a hand"),
        (position(seat("", "nuke"), seat()), "in a settlement"),
        (position(seat(), seat(), deck="?"), "in the deck"),
        (position(seat(), seat(), discards="rats"), "in the discards"),
        (position(seat(), seat(), fate="nuke"), "in the FATE deck"),
        (position(seat(), seat(), turn=2), "no seat 2"),
        (position(seat(), seat(), turn=-1), "no seat -1"),
        (position(seat(), seat(), round=0), "no round 0"),
        (position(seat(player=1), seat()), "must sit in one seat"),
        (position(seat(bombers=[0]), seat()), "Seat 0 cannot own a BOMBER over seat 0"),
        (position(seat(bombers=[2]), seat()), "Seat 2 cannot own a BOMBER"),
    ],
)
def test_a_bad_position_is_refused_with_its_fault(given, reason):
    with pytest.raises(ValueError, match=reason):
        game.arrange("nuked", given)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (["0: play nuke on 1"], "1: play truce"),
        (["0: play emp", "1: play backup"], "2: pass"),
        (["2: fate"], "2: choose 0"),
    ],
)
def test_a_save_in_the_middle_of_a_question_plays_on_the_same(before, after):
    seats = seat("nuke emp"), seat("truce backup", "robot-10"), seat("", "robot-30")
    match = table(*seats, fate="swap-hands", deck="", discards="aa radar swarm bunker supply-10")
    play(match, *before)
    loaded = game.loads(game.dumps(match))
    assert moves(loaded, loaded.to_move) == moves(match, match.to_move)
    assert play(loaded, after) == play(match, after)
    assert game.dumps(loaded) == game.dumps(match)


@pytest.mark.parametrize(
    ("path", "value", "reason"),
    [
        ("turn", 5, "no seat 5"),
        ("deck", ["nuclear"], "not a card"),
        ("seats", [], "2 to 8 players"),
        ("winners", [3], "not in the game"),
        ("turns_owed", [0], "do not fit the players"),
        ("turns_owed", [-1, 0], "do not fit the players"),
        ("turns_owed", [10**12, 10**12], "do not fit the players"),
        ("drew_fate", [], "do not fit the players"),
        ("options.goal", 0, "from 50 to 400"),
        ("options.goal", None, "contents are wrong"),
        ("options.teams", True, "4, 6 or 8 players"),
        ("seats.0.known", {"1": ["truce"]}, "is not in it"),
        ("seats.0.known", {"7": ["nuke"]}, "player 7"),
        ("question", {"type": "riddle", "seat": 0}, "contents are wrong"),
        ("question", {"type": "truce", "seat": 2}, "no seat 2 to be asked"),
        ("question", {"type": "backup", "seat": 1, "saved": [9]}, "no seat 9 to be asked"),
        ("question", {"type": "trade", "seat": 0}, "nobody to trade hands with"),
    ],
)
def test_a_damaged_save_is_refused_with_its_fault(path, value, reason):
    save = json.loads(game.dumps(table(seat("nuke"), seat("", "bunker"))))
    *steps, key = path.split(".")
    part = save["state"]
    for step in steps:
        part = part[int(step) if step.isdigit() else step]
    part[key] = value
    with pytest.raises(ValueError, match=f"cannot be opened: .*{reason}"):
        game.loads(json.dumps(save))
