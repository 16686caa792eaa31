import shutil

import pytest

from game.games.nuclear_war.rules.events import Rolled
from game.storage.statistics import STATISTICS, Tally
from game.ui.screens.records.histogram import Histogram
from game.ui.table.lookup import presentation_for
from tests.ui.screens.played_games import SAMPLES, finish, first_seat_wins, played


def test_games_are_counted_by_game_opponent_and_streak(screen, written):
    for seats in ("human,easy,easy", "human,hard", "easy,human", "human,human"):
        finish(screen, first_seat_wins(seats))
    careers = STATISTICS.read(pytest.fail).careers
    first, second = careers["Player 1"], careers["Player 2"]
    assert len(careers) == 2 and first.by_game == {"nuked": Tally(4, 3)}
    assert first.by_opponent == {"easy": Tally(2, 1), "hard": Tally(1, 1), "people": Tally(1, 1)}
    assert (first.streak, first.best_streak, second.total) == (1, 2, Tally(1, 0))
    screen.click("Title screen")
    screen.click("Stats")
    screen.click(("player", "Player 1"))
    assert "75%" in written()
    screen.click("Forget")
    screen.click("Forget them")
    assert list(STATISTICS.read(pytest.fail).careers) == ["Player 2"]


def test_a_partner_is_no_opponent(screen):
    finish(screen, first_seat_wins("human,easy,hard,easy", teams=True))
    assert list(STATISTICS.read(pytest.fail).careers["Player 1"].by_opponent) == ["easy"]


def test_assisted_games_and_known_deals_are_counted_apart(screen):
    fair, assisted, known = (played("nuclear-war", "human,normal", seed) for seed in (1, 2, 3))
    assisted.assisted = known.known_deal = True
    for session in (fair, assisted, known):
        finish(screen, session)
    statistics = STATISTICS.read(pytest.fail)
    career = statistics.careers["Player 1"]
    assert career.total.games == career.assisted.games == career.known_deals.games == 1
    rolls = [event.blast.roll for event in fair.history if isinstance(event, Rolled)]
    assert rolls and statistics.rolls["nuclear-war"] == {roll: rolls.count(roll) for roll in rolls}


def test_a_game_with_a_hint_is_counted_apart_for_the_one_who_asked(screen):
    session = played("nuked", "human,human", 1)
    session.hinted.add(1)
    finish(screen, session)
    first, second = STATISTICS.read(pytest.fail).careers.values()
    assert [(it.total.games, it.hinted.games) for it in (first, second)] == [(1, 0), (0, 1)]


def test_the_dice_are_set_beside_fair_ones():
    def histogram(times):
        bands = presentation_for("nuclear-war").score_history.bands
        return Histogram("Nuclear War", bands, times)

    even = dict.fromkeys(range(100), 2)
    assert histogram(even).rolled == pytest.approx(histogram(even).fair)
    assert "Too few" in histogram({7: 99}).verdict
    assert "less than once" in histogram(even | {0: 10**9}).verdict
    # 9 too many of 10 and 9 too few: chi-squared is 16.2, whose tail at 9 degrees is 0.063.
    assert " 6 times in 100" in histogram(even | {0: 11, 5: 0, 6: 0, 7: 0, 8: 0, 9: 1}).verdict


def test_the_sample_statistics_open(screen, written, home):
    home.mkdir(exist_ok=True)
    shutil.copy(SAMPLES / "statistics-v1.json", STATISTICS.path)
    screen.click("Stats")
    assert screen.scene.chosen == "Zoë" and "2 of 3" in written() and "3 rolls" in written()


def test_unreadable_statistics_are_set_aside_and_counting_goes_on(screen, home):
    home.mkdir(exist_ok=True)
    STATISTICS.path.write_text("{")
    finish(screen, first_seat_wins("human,easy"))
    screen.tick(0)
    assert "statistics file could not be opened" in screen.scene.message
    assert (home / "unreadable" / "statistics.json").read_text() == "{"
    assert STATISTICS.read(pytest.fail).careers["Player 1"].total == Tally(1, 1)
