"""The race chart, deal numbers, statistics and the list of saved games."""

import json
import os
import shutil
from pathlib import Path
from random import Random

import pytest

import game
from game.games.nuclear_war.rules.events import Rolled
from game.host.lineups import seat_players
from game.host.load_game import SavedGame
from game.host.session import Session
from game.storage.lineup import Lineup
from game.storage.saves import newest_first, saves_folder
from game.storage.statistics import STATISTICS, Tally
from game.ui.gfx.canvas import Canvas
from game.ui.screens.game_screen import GameScene
from game.ui.screens.records.histogram import Histogram
from game.ui.screens.records.turning_points import Race
from game.ui.screens.results import ResultsScene
from game.ui.screens.setup import SetupScene
from game.ui.table.lookup import presentation_for
from tests.games.nuked.rules.positions import position, seat

SAMPLES = Path(__file__).parents[2] / "samples"
each_game = pytest.mark.parametrize("name", game.GAMES)


def played(name, seats, seed=1, moves=10_000, **options):
    session = Session.before_deal(Lineup(name, seat_players(seats.split(",")), options), seed)
    session.deal()
    match, bot = session.match, game.make_bot("normal", seed)
    while match.winners is None and len(session.record) < moves:
        session.apply(match.to_move, bot.choose(match.view(match.to_move)), chosen=False)
    return session


def story(seats, table, *moves, **options):
    lineup = Lineup("nuked", seat_players(seats.split(",")), options)
    session = Session.from_position(lineup, 0, game.arrange("nuked", table, **options))
    for move in moves:
        session.apply(session.match.to_move, move, chosen=False)
    return session


def finish(screen, session):
    screen.app.go(GameScene(screen.app, session))
    screen.app.scene.update(0)
    assert isinstance(screen.scene, ResultsScene)


def first_seat_wins(seats, **options):
    """By moving in the last settler."""
    table = [seat("settler-20*5", "settler-50*3 settler-30 supply-10*2")]
    table += [seat("supply-10*5") for _ in seats.split(",")[1:]]
    session = story(seats, position(*table), goal=200, **options)
    moves = session.match.legal_moves(0)
    session.apply(0, next(move for move in moves if move.card == "settler-20"), chosen=False)
    return session


@pytest.fixture
def written(screen, monkeypatch):
    """All the text of a fresh picture of the screen."""
    words, text = [], Canvas.text

    def note(canvas, line, *more, **named):
        words.append(line if isinstance(line, str) else "".join(span.text for span in line))
        return text(canvas, line, *more, **named)

    def read():
        words.clear()
        screen.app.draw()
        return "\n".join(words)

    monkeypatch.setattr(Canvas, "text", note)
    return read


# The race


@each_game
def test_the_race_ends_at_the_standings_and_its_turning_points_are_told(screen, written, name):
    session = played(name, "human,normal")
    finish(screen, session)
    race, words = screen.scene.race, written()
    for standing in presentation_for(name).standings(session.match.view(None)):
        scores = race.runner_of(standing.player).scores
        assert (len(scores), scores[-1]) == (len(session.record) + 1, max(0, standing.score))
    assert race.turning_points
    for point in race.turning_points:
        assert point.change and point.cause.text(race.players) in words


def test_a_nuke_that_hands_over_the_lead_is_the_turning_point():
    leader = seat("supply-10*5", "settler-50*3 settler-40")
    chaser = seat("nuke supply-10*4", "settler-50*2")
    session = story("human,normal", position(chaser, leader), "play nuke on 1", "pass")
    session.match.state.winners = (0,)
    (point,) = Race(session).turning_points
    assert (point.runner.players, point.change, point.decisive) == ((1,), -190, True)
    assert point.cause.text(session.lineup.players) == "A NUKE fell on Granny Gamma"


def test_partners_share_a_line():
    race = Race(first_seat_wins("human,easy,hard,easy", teams=True))
    assert [(it.players, it.scores) for it in race.runners] == [
        ((0, 2), [180, 200]),
        ((1, 3), [0, 0]),
    ]


def test_the_race_is_run_in_the_tables_colours(screen):
    finish(screen, played("nuclear-war", "easy,easy,human"))
    colours = [screen.scene.race.runner_of(player).colour for player in range(3)]
    assert colours == [screen.table.colour(player) for player in range(3)]


def test_the_results_lead_to_the_replay_and_back(screen):
    finish(screen, first_seat_wins("human,easy"))
    screen.click("Replay")
    assert type(screen.scene).__name__ == "ReplayScene"
    screen.key("escape")
    assert isinstance(screen.scene, ResultsScene)


# Deal numbers


def start_with(screen, name, number):
    screen.app.go_home()
    screen.app.push(SetupScene(screen.app, name))
    if number:
        screen.click("deal number")
        screen.type(number)
    screen.click("Start")


@each_game
def test_a_typed_deal_number_repeats_the_deal_and_stays_known(screen, name):
    start_with(screen, name, "")
    first = screen.table_scene.session
    start_with(screen, name, f"{first.seed:,}".replace(",", " "))
    again = screen.table_scene.session
    assert again.moments[1].state == first.moments[1].state
    resumed = [SavedGame(session.path).resume()[0] for session in (first, again)]
    assert [session.known_deal for session in resumed] == [False, True]


def test_the_deal_number_is_shown_with_the_results_and_no_earlier(screen, written):
    def shown():
        return "481516234" in written().replace(" ", "")

    played("nuked", "human,easy", 481516234, moves=2).save()
    screen.app.go_home()
    assert not shown()
    screen.click("Saved games")
    assert not shown()
    screen.click(("continue", newest_first()[0].name))
    assert not shown()
    screen.key("escape")
    assert not shown()
    finish(screen, played("nuked", "human,easy", 481516234, goal=50))
    assert shown()
    screen.click("Rematch")
    assert screen.table_scene.session.seed != 481516234


@pytest.mark.parametrize("text", ["12e4", "²", "1_0", "-"])
def test_a_deal_number_that_is_no_number_is_refused(screen, text):
    start_with(screen, "nuked", text)
    assert f"“{text}” is not a deal number" in screen.scene.message and not newest_first()


# Statistics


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
        return Histogram(presentation_for("nuclear-war").score_history.bands, times)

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


# Saved games


def shelve(screen, *sessions):
    for age, session in enumerate(sessions):
        session.save()
        os.utime(session.path, (1e9 - age, 1e9 - age))
    screen.app.go_home()
    screen.click("Saved games")


def test_a_name_keeps_a_save_in_its_place_and_lasts_through_play(screen):
    newer, older = (played("nuked", "human,easy", seed, moves=0) for seed in (1, 2))
    shelve(screen, newer, older)
    screen.click(("name", older.path.name))
    screen.type("../Zoë's {0}")
    assert newest_first() == [newer.path, older.path]
    screen.click(("continue", older.path.name))
    screen.table_scene.session.save()
    screen.app.go_home()
    assert (screen.scene.saved.path, screen.scene.saved.name) == (older.path, "../Zoë's {0}")


def test_saves_beyond_the_first_page_can_be_reached(screen):
    sessions = [played("nuked", "human,easy", seed, moves=0) for seed in range(9)]
    shelve(screen, *sessions)
    screen.key("page down")
    screen.click(("continue", sessions[-1].path.name))
    assert screen.table_scene.session.seed == 8


@each_game
def test_a_thumbnail_shows_nothing_that_is_hidden_from_the_table(screen, name):
    true, other, later = (played(name, "human,normal", moves=moves) for moves in (4, 4, 14))
    other.match = true.match.view(None).sample(Random(1))
    assert other.match.position() != true.match.position()
    shelve(screen, true, other, later)
    screen.wait(0.2)
    first, second, third = (
        bytes(screen.scene.thumbnails[each.path].get_buffer()) for each in (true, other, later)
    )
    assert first == second != third


def test_the_sample_save_opens(screen):
    saves_folder().mkdir(parents=True)
    shutil.copy(SAMPLES / "save-v1.json", saves_folder())
    screen.app.go_home()
    screen.click("Continue")
    session = screen.table_scene.session
    assert (session.name, session.known_deal) == ("Friday with Zoë", True)
    stored = json.loads((SAMPLES / "save-v1.json").read_text(encoding="utf-8"))
    assert [each.name for each in session.lineup.players] == [
        each["name"] for each in stored["lineup"]["players"]
    ]
