"""The characters: who sits down, and what they feel and say."""

from collections import Counter
from typing import get_args

import pytest

import game
from game.host.banter import Banter
from game.host.characters import ALL_CHARACTERS, CHARACTERS, Mood, Occasion
from game.host.lineups import check_players, draw_rivals, seat_players
from game.ui.gfx.assets import ART
from tests.ui.screens.played_games import played


def test_every_character_has_its_own_short_lines_for_every_occasion():
    written = [(it, one.lines(it)) for one in ALL_CHARACTERS.values() for it in get_args(Occasion)]
    assert all(lines for _, lines in written)
    lines = [(occasion, line) for occasion, lines in written for line in lines]
    assert [it for it, count in Counter(line for _, line in lines).items() if count > 1] == []
    assert all(len(line) <= 44 and ("{" not in line or it == "grudge") for it, line in lines)


def test_the_fourteen_have_a_face_for_every_mood():
    faces = [ART / f"portraits/{face}-{mood}.svg" for face in CHARACTERS for mood in get_args(Mood)]
    assert len(faces) == 14 * 3 and all(face.exists() for face in faces)


@pytest.mark.parametrize("rivals", [1, 3, 7, 13])
def test_drawn_rivals_are_new_where_there_are_enough_and_never_twins(rivals):
    players, met = seat_players(["human"] + ["normal"] * rivals), set()
    for _ in range(200):
        before = {each.portrait for each in players[1:]}
        draw_rivals(players, players[1:])
        after = {each.portrait for each in players[1:]}
        assert len(after | {players[0].portrait}) == rivals + 1
        assert len(after - before) == min(rivals, 13 - rivals) or rivals == 7
        met |= after
    check_players(players)
    assert len(met) == 13


@pytest.mark.parametrize("name", game.GAMES)
def test_a_whole_game_has_varied_remarks_and_repeats_none(name):
    session = played(name, "normal,normal" if name == "nsnations" else "normal,normal,normal")
    banter = Banter(name, session.lineup.players)
    said = [it for event in session.history for it in banter.hear(event.seen_by(None)).remarks]
    assert len({it.line for it in said}) == len(said)
    assert {"attacking", "hit", "losing"} <= {it.occasion for it in said}
    assert not any("{" in it.words for it in said)
    assert {each for each, mood in banter.outcomes.items() if mood == "glee"} == {
        *session.match.winners
    }
