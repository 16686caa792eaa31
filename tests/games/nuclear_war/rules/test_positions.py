import json
from random import Random

import pytest

import game
from tests.games.nuclear_war.rules.positions import armed, position, seat, table
from tests.games.nuclear_war.rules.test_refusals import (
    aiming,
    attacked,
    opening,
    replacing,
    retaliating,
)
from tests.stories import play


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        (position(seat()), "2 to 6 players"),
        (position(seat(hand="nuke"), seat()), "'nuke' is not a card"),
        (position(seat(), seat(), peace=True), "unknown field `peace`"),
        (position(seat(-1), seat()), "population of -1"),
        (position(seat(), seat(), turn=2), "no seat 2"),
        (position(seat(), seat(), round=0), "past the opening"),
        (position(seat(), seat(), dice=[100]), "not 100"),
        (position(seat(deterrents="atlas*3"), seat()), "more than two deterrents"),
        (position(seat(face_down="atlas*3"), seat()), "more than two face-down"),
        (position(seat(face_up="warhead-10"), seat()), "only a carrier"),
        (position(seat(face_up="atlas warhead-10"), seat()), "only a carrier"),
        (position(seat(face_up="b-70 warhead-20*3"), seat()), "only a carrier"),
        (position(seat(salvo="atlas"), seat()), "salvo"),
    ],
)
def test_a_bad_position_is_refused_by_name(given, reason):
    with pytest.raises(ValueError, match=reason):
        game.arrange("nuclear-war", given)


def test_a_position_can_be_arranged_again():
    match = table(armed("b-70 warhead-10", "warhead-20"), seat(deterrents="anti-s"), war=True)
    assert game.arrange("nuclear-war", match.position()).position() == match.position()


def test_a_position_with_one_survivor_is_already_won():
    assert table(seat(0), seat()).winners == (1,)


def firing():
    match = retaliating()
    play(match, "1: launch b-70 warhead-20 at 0", "1: pass")
    return match


def spoilt(value):
    """Every way to change one part of a saved state."""
    if isinstance(value, dict):
        for key in value.keys() - {"deck", "hand", "chance", "options"}:
            yield from ({**value, key: other} for other in spoilt(value[key]))
    elif isinstance(value, list):
        yield from ([], value[1:], value[:-1], value + value[-1:], [*value, 0], [*value, "atlas"])
        for index, item in enumerate(value):
            yield from ([*value[:index], other, *value[index + 1 :]] for other in spoilt(item))
    elif isinstance(value, str):
        yield from ("Aim", "Fire", "Plan", "Draw", "Commit", "Intercept", "Retaliate", "Replace")
        yield from ("b-70", "warhead-100", "propaganda-5", "plague")
    else:
        yield from (-1, 0, 1, 2, 9, None, True, [0])


@pytest.mark.parametrize("moment", [opening, aiming, attacked, retaliating, firing, replacing])
def test_a_damaged_save_is_refused_or_plays_on(moment):
    saved, rng, refusals = json.loads(game.dumps(moment())), Random(1), 0
    for state in spoilt(saved["state"]):
        try:
            match = game.loads(json.dumps({**saved, "state": state}))
        except ValueError:
            refusals += 1
            continue
        for _ in range(8):
            if match.winners is None:
                match.apply(match.to_move, rng.choice(match.legal_moves(match.to_move)))
                match.rules.check(match.state)
    assert refusals > 100
