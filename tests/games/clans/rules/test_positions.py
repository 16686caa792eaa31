import json
from random import Random

import pytest

import game
from tests.games.clans.rules.positions import OUT, position, seat, table
from tests.stories import play


def test_a_position_starts_in_round_two_and_reports_goals_and_who_is_out():
    given = position(seat(hand="tide-1 tide-2"), OUT, seat("gale"))
    del given["round"], given["turn"]
    before = json.dumps(given)
    found = game.arrange("clans", given).position()
    assert (found["round"], found["turn"]) == (2, 0)
    assert [(each["goals"], each["out"]) for each in found["seats"]] == [
        (2, False),
        (0, True),
        (0, False),
    ]
    assert json.dumps(given) == before


@pytest.mark.parametrize(
    ("given", "problem"),
    [
        (position(seat()), "2 to 14 players"),
        (position(*[seat()] * 15), "2 to 14 players"),
        (position(seat(), OUT), "two seats"),
        (position(OUT, seat(), seat()), "cannot be on turn"),
        (position(seat(), seat(), turn=2), "no seat 2"),
        (position(seat(), seat(), round=0), "no round 0"),
        (position(seat(), seat(), deck=""), "card to draw"),
        (position(seat(), seat(), deck="nuke"), "'nuke'"),
        (position(seat(), seat("tide-1")), "character's place"),
        (position(seat(), seat("")), "one character"),
        (position(seat(), seat(table="")), "one table card"),
        (position(seat(), seat(hand="scrap*4")), "3 cards in hand"),
        (position(seat(), seat(), seat(out=True)), "has no cards"),
        (position(seat(), seat(score=1)), "score"),
    ],
)
def test_a_bad_position_is_refused(given, problem):
    with pytest.raises(ValueError, match=problem):
        game.arrange("clans", given)


@pytest.mark.parametrize(
    "options",
    [{"recycle_limit": 0}, {"recycle_limit": True}, {"goals_to_call": 1}, {"goals_to_call": 4}],
)
def test_a_bad_option_is_refused(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        game.new_game("clans", 2, 1, **options)


def saved_in_mid_fight():
    seats = seat(hand="x-ray", table="tide-1"), seat("ember"), OUT, seat("gale")
    match = table(*seats, deck="scrap", discards="scrap*6 frost", recycle_limit=1)
    play(match, "3: nuke", "0: flash x-ray 3", "0: fight 1")
    return json.loads(game.dumps(match))


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"has_discarded": False}, "5 cards in hand"),
        ({"opening": True}, "dealer's give"),
        ({"reward": {"winner": 1, "loser": 0}}, "cards that fought"),
        ({"reward": {"winner": 0, "loser": 2}}, "fight of this turn"),
        ({"callers": [3, 3]}, "only one"),
        ({"callers": []}, "fall due"),
        ({"due_round": 1}, "fall due"),
        ({"last_round": None}, "recycles"),
        ({"topped_by": 1}, "top of the deck"),
        ({"memories": []}, "one notebook"),
        ({"common": {"seats": [{"hand": ["gale-1"]}, {}, {}, {}]}}, "known of seat 0"),
        ({"deck": ["?"]}, "the deck"),
    ],
)
def test_a_save_that_cannot_be_played_on_is_refused(change, problem):
    saved = saved_in_mid_fight()
    saved["state"] |= change
    with pytest.raises(ValueError, match=problem):
        game.loads(json.dumps(saved))


def places(value):
    for key in range(len(value)) if isinstance(value, list) else value:
        yield value, key
        if isinstance(value[key], list | dict):
            yield from places(value[key])


def test_a_damaged_save_is_refused_or_plays_to_its_end():
    rng, opened = Random(1), 0
    damage = {
        int: [-1, 0, 1, 2, 3, 99, None],
        str: ["?", "gale", "peek", "hand"],
        bool: [True, False],
    }
    for _ in range(400):
        saved = saved_in_mid_fight()
        parent, key = rng.choice(list(places(saved["state"])))
        parent[key] = rng.choice(damage.get(type(parent[key]), [[], 0, [1], None]))
        try:
            match = game.loads(json.dumps(saved))
        except ValueError:
            continue
        opened += 1
        while match.to_move is not None:
            view = match.view(match.to_move)
            view.sample(rng)
            match.apply(match.to_move, game.make_bot("normal", 0).choose(view))
    assert 20 < opened < 300
