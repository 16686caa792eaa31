import pytest

from game.games.nuclear_war.rules.moves import parse
from game.games.nuclear_war.rules.previews import forecast, warning
from tests.games.nuclear_war.rules.positions import armed, seat, table
from tests.stories import play


def test_the_forecast_follows_the_queue_through_the_card_being_placed():
    match = table(seat(face_down="b-70 warhead-20", hand="propaganda-5"), seat())
    ahead = forecast(match.view(0).state, 0, parse(["place", "propaganda-5"]))
    assert [prospect.text for prospect in ahead] == [
        "B-70 waits for a warhead",
        "B-70 attacks with 20 Mt",
        "Leaflet Drop is wasted in war",
    ]


def test_a_missile_that_is_being_aimed_carries_nothing_more():
    match = table(seat(face_up="atlas", face_down="warhead-10*2"), seat())
    play(match, "0: place anti-p")
    assert forecast(match.view(0).state, 0)[0].outcome == "wasted"


@pytest.mark.parametrize(
    ("own", "move", "expected"),
    [
        (seat(face_down="anti-p atlas"), "place warhead-20", None),
        (armed("", "warhead-50"), "place atlas", None),
        (seat(face_down="atlas warhead-10"), "place warhead-10", "nothing will carry it"),
        (seat(face_down="anti-p polaris"), "place warhead-20", "Polaris carries only 10 Mt"),
        (seat(face_up="b-70", face_down="warhead-20*2"), "place warhead-20", "room for only 10"),
        (seat(face_down="atlas warhead-20"), "replace 1 polaris", "Polaris carries only 10 Mt"),
        (seat(), "place anti-s", "only from your hand"),
        (seat(), "deter warhead-50", None),
    ],
)
def test_a_warning_comes_only_for_the_weapon_that_this_move_wastes(own, move, expected):
    said = warning(table(own, seat()).view(0).state, 0, parse(move.split()))
    assert said is None if expected is None else expected in said
