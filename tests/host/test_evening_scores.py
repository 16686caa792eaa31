"""The evening's points, and the people who are remembered."""

import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import pytest

from game.host.evening_scores import check_evening, ranking, score_game, seat_points
from game.host.handovers import Holder
from game.host.lineups import seat_players
from game.host.people import check_people, fit_group, seat_for, seat_person
from game.storage.evening import EVENING, Evening
from game.storage.lineup import Lineup, Player
from game.storage.people import PEOPLE_FILE, Person

SAMPLES = Path(__file__).parents[1] / "samples"


def result(*names):
    """In the order in which they finished."""
    held = [Holder(seat, Player(name, "cat"), 1) for seat, name in enumerate(names)]
    seats = range(len(names))
    return score_game("clans", held, seat_points([(not at, -at) for at in seats], seats), [0])


def test_points_are_the_share_of_rivals_beaten():
    results = [(True, 1), (False, 9), (False, 2), (False, 2), (False, 0)]
    assert seat_points(results, range(5)) == [100, 75, 37.5, 37.5, 0]
    assert seat_points([(True, 9), (False, 1)] * 2, "abab") == [100, 0, 100, 0]


@pytest.mark.parametrize("seats", range(2, 15))
def test_the_average_is_the_same_at_every_table(seats):
    rng = Random(seats)
    results = [(rng.random() < 0.3, rng.randrange(4)) for _ in range(seats)]
    assert sum(seat_points(results, range(seats))) / seats == pytest.approx(50)


def test_part_of_a_game_earns_that_part_and_conceding_earns_nothing():
    ada, bo, cy = (Player(name, "cat") for name in ("Ada", "Bo", "Cy"))
    stand_in = Holder(0, Player("Ada", "cat", "hard"), 0.2)
    held = [stand_in, Holder(0, ada, 0.2), Holder(0, bo, 0.6), Holder(1, cy, 0.9, conceded=True)]
    scores = score_game("nuked", held, [100, 50], [0]).scores
    assert [(it.name, it.points, it.won) for it in scores] == [
        ("Ada", 60, False),
        ("Bo", 80, True),
        ("Cy", 0, False),
    ]


def test_a_game_sat_out_is_worth_par_and_wins_break_ties():
    rows = ranking([result("Ada", "Bo", "Cy"), result("Cy", "Ada"), result("Di", "Ed")], False)
    assert [(it.place, it.name, it.points) for it in rows] == [
        (1, "Di", 200),
        (2, "Ada", 150),
        (2, "Cy", 150),
        (4, "Bo", 150),
        (5, "Ed", 100),
    ]


def test_a_long_break_begins_a_new_evening():
    evening, now = Evening(), datetime(2027, 1, 1, 20, tzinfo=UTC)
    for hours, games in ((0, 1), (11, 2), (24, 1)):
        evening.add(result("A", "B"), Lineup("clans", []), None, now + timedelta(hours=hours))
        assert len(evening.results) == games


def test_the_files_of_version_1_open(home):
    home.mkdir()
    for file in (EVENING, PEOPLE_FILE):
        shutil.copy(SAMPLES / f"{file.name}-v1.json", file.path)
    evening = EVENING.read(pytest.fail, check_evening)
    assert evening.series.next_deal == 2 and ranking(evening.results, False)[0].name == "Zoë"
    assert PEOPLE_FILE.read(pytest.fail, check_people).known[1] == Person("Bo", "cat", "p")


def test_people_take_unnamed_seats_then_computers_and_keep_face_and_key():
    players = seat_players(["normal", "human", "normal"])
    people = [Person("Ada", "robot", "k"), Person("Bo", "robot", "k"), Person("Cy", "cat", "j")]
    for person in [*people, Person("Di", "king")]:
        seat_person(players, seat_for(players, 4), person)
        assert len({it.portrait for it in players}) == len(players)
    assert [it.name for it in players] == ["Bo", "Ada", "Cy", "Di"]
    assert (players[1].portrait, players[1].key) == ("robot", "k")
    assert len({it.key for it in players}) == 4 and seat_for(players, 4) is None


def test_computers_give_way_first_at_a_smaller_table():
    group = seat_players(["easy", "human", "hard", "human", "human"])
    assert [it.name for it in fit_group("nsnations", group)] == ["Player 1", "Player 2"]
    assert fit_group("clans", group) == group
