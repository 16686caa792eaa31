"""The road's stops, the recorded games that earn its stars, and a person's way along it."""

import json
import shutil
from pathlib import Path

import pytest

import game
from game.host.road import DETOUR_AFTER, Journey, road
from game.host.road.counting import count_stop, counts_on_the_road
from game.host.scenario_file import read_scenario
from game.storage.lineup import Attempt, Player
from game.storage.progress import PROGRESS, PersonProgress, Progress

STOPS = road().stops
each_stop = pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.id)


def recorded(stop):
    """`python -m benchmarks.road --record` writes them."""
    return json.loads(
        Path(__file__).with_name("road_stars").joinpath(f"{stop.id}.json").read_bytes()
    )


def moves_of(record):
    return [(int(step[0]), step[2:]) for step in record["moves"].split(", ")]


def begun(stop, seed, eased=False):
    attempt = Attempt(stop.text, stop.id, eased)
    session = read_scenario(stop.text).session(Player("Zoë", "warden"), seed, attempt)
    if stop.scenario.position is None:
        session.deal()
    return session


def replayed(stop, record, eased=False):
    session = begun(stop, record["seed"], eased)
    for player, move in moves_of(record):
        session.apply(player, move, False)
    return session


@each_stop
def test_every_star_has_a_game_that_earns_it(stop):
    earned = set()
    for record in recorded(stop):
        session = replayed(stop, record)
        assert stop.scenario.stars_earned(session.match, session.history) == record["stars"]
        earned.update(record["stars"])
    assert earned == {0, 1, 2}


@each_stop
def test_a_stop_has_all_its_words_and_a_retry_is_a_new_deal(stop):
    scenario, says = stop.scenario, stop.scenario.says
    assert all((scenario.twist, scenario.advice, says.greeting, says.beaten, says.gloating))
    assert begun(stop, 1).match.position() != begun(stop, 2).match.position()


def test_every_region_has_every_game():
    for region in road().regions:
        assert {stop.scenario.game for stop in region.stops} == set(game.GAMES), region.name


def test_winning_the_next_stop_each_time_reaches_the_end_by_one_side_of_each_fork():
    journey, visited = Journey(PersonProgress()), []
    while not journey.has_finished:
        stop = journey.next_stop
        assert journey.is_open(stop) and stop not in visited
        assert not journey.is_open(STOPS[-1]) or stop == STOPS[-1]
        journey.person.record(stop.id).add(True, [0, 1, 2])
        visited.append(stop)
    assert (len(STOPS), len(visited)) == (28, 25)
    assert all(map(journey.is_open, STOPS))
    assert all(region.stops[-1] in visited for region in road().regions)
    assert road().rewards[-1].stars <= 3 * len(STOPS)


def test_stars_add_up_over_games_and_a_loss_takes_none_away():
    journey = Journey(PersonProgress())
    for won, stars in ((True, [2]), (False, []), (True, [0, 2]), (False, [])):
        journey.person.record("moving-day").add(won, stars)
    assert (journey.stars(), journey.next_stop, journey.rewards[0].id) == (2, STOPS[1], "ducks")


def test_a_detour_is_offered_after_repeated_losses_but_not_round_the_end():
    journey = Journey(PersonProgress())
    for stop in (STOPS[0], STOPS[-1]):
        for _ in range(DETOUR_AFTER):
            assert not journey.may_skip(stop)
            journey.person.record(stop.id).add(False, [])
    assert journey.may_skip(STOPS[0]) and not journey.may_skip(STOPS[-1])


def test_a_win_against_easier_rivals_opens_the_road_with_no_stars():
    progress = Progress()
    count_stop(progress, replayed(STOPS[0], recorded(STOPS[0])[0], eased=True))
    journey = Journey(progress.people["Zoë"])
    assert journey.is_open(STOPS[1]) and journey.stars() == 0


def test_a_game_with_known_cards_or_a_computer_in_the_seat_does_not_count():
    session = begun(STOPS[0], 1)
    assert counts_on_the_road(session)
    session.known_deal = True
    assert not counts_on_the_road(session)
    session.known_deal, session.lineup.players[0].level = False, "hard"
    assert not counts_on_the_road(session)


def test_progress_of_version_1_opens(home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "samples/progress-v1.json", PROGRESS.path)
    progress = PROGRESS.read(pytest.fail)
    journey = Journey(progress.people[progress.current])
    assert (journey.stars(), journey.next_stop.id) == (3, "fireworks-night")
