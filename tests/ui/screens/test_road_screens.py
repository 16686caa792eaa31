"""The road through the window: the map, a stop from start to outcome, help, rewards and files."""

import pygame
import pytest

import game
from game.host.lessons import tips_for
from game.host.recording import replay_path
from game.host.road import road
from game.storage.progress import PROGRESS
from game.ui import routes
from game.ui.gfx.decorations import DECORATIONS
from game.ui.launch import check_files
from game.ui.screens.dialog import Dialog
from game.ui.screens.records.counting import count_game
from game.ui.screens.replays.replay_screen import ReplayScene
from game.ui.screens.road.ending_screen import EndingScene
from game.ui.screens.road.outcome_screen import OutcomeScene
from game.ui.screens.road.profile import Profile
from game.ui.screens.road.road_screen import RoadScene
from game.ui.table.lookup import presentation_for
from tests.host.test_road import begun, recorded, replayed
from tests.host.test_scenarios import SAMPLE
from tests.ui.proofreader import faults_in, words_in

STOPS = road().stops
FIRST = STOPS[0]


@pytest.fixture(autouse=True)
def zoe(screen):
    Profile(screen.app).switch_to("Zoë")
    yield
    DECORATIONS.choose("", "")
    DECORATIONS.portraits = ()


def note(screen, stop, won, stars=(), times=1):
    for _ in range(times):
        Profile(screen.app).change(lambda person: person.record(stop.id).add(won, list(stars)))


def stored(name="Zoë"):
    return PROGRESS.read(pytest.fail).people[name]


def open_road(screen):
    screen.app.go_home()
    screen.tick(0)
    screen.click("road")


def finish(screen, session):
    screen.app.open(routes.Game(session))
    screen.settle()
    assert isinstance(screen.scene, OutcomeScene)


def test_only_the_first_stop_can_be_played_at_first(screen):
    open_road(screen)
    screen.click(("stop", STOPS[1].id))
    assert not screen.can_click("play")
    screen.click(("stop", FIRST.id))
    screen.click("play")
    screen.settle()
    lineup = screen.table_scene.session.lineup
    assert (lineup.attempt.stop, lineup.players[0].name) == (FIRST.id, "Zoë")


def test_the_map_and_its_card_are_in_order_at_every_stop(screen):
    open_road(screen)
    person = screen.scene.profile.progress.of("Zoë")
    for stop in STOPS:
        screen.scene.chosen = stop
        assert not list(faults_in(screen.app)), stop.id
        drawn = " ".join(text for text, _ in words_in(screen.app))
        assert stop.scenario.twist in drawn and stop.scenario.says.greeting in drawn
        person.record(stop.id).add(True, [0, 1, 2])


def test_a_stop_is_left_and_continued_from_the_map(screen):
    open_road(screen)
    screen.click("play")
    screen.settle()
    screen.make_move(str(screen.match.legal_moves(0)[0]))
    screen.settle()
    position = screen.match.position()
    screen.click("goals")
    screen.click("road")
    assert screen.spot("play").label == "Continue"
    screen.click("play")
    screen.settle()
    assert screen.match.position() == position and screen.can_click("goals")
    old = screen.table_scene.session.path
    open_road(screen)
    screen.click("new deal")
    screen.click(("answer", 0))
    assert screen.match.position() != position and not old.exists()


def test_a_win_is_counted_once_opens_the_road_and_has_a_replay(screen):
    note(screen, FIRST, False)
    record = recorded(FIRST)[0]
    finish(screen, session := replayed(FIRST, record))
    assert screen.scene.stars == record["stars"] == stored().stops[FIRST.id].stars
    note(screen, FIRST, False)
    count_game(screen.app, session)
    assert stored().stops[FIRST.id].losses == 1
    screen.click("road")
    assert screen.scene.chosen == STOPS[1]
    screen.app.write_queue.catch_up()
    screen.app.open(routes.Replay(replay_path(session)))
    screen.tick(0)
    assert isinstance(screen.scene, ReplayScene)


def test_a_win_that_a_crash_left_uncounted_is_counted_at_launch(screen):
    replayed(FIRST, recorded(FIRST)[0]).save()
    check_files(screen.app)
    screen.app.write_queue.catch_up()
    assert stored().stops[FIRST.id].won


def test_a_new_reward_is_offered_once_and_changes_the_table(screen):
    note(screen, STOPS[1], True, [0])
    finish(screen, replayed(FIRST, recorded(FIRST)[0]))
    screen.click("use")
    assert stored().card_back == DECORATIONS.card_back == "ducks"
    finish(screen, replayed(FIRST, recorded(FIRST)[0]))
    assert not screen.can_click("use")


@pytest.mark.parametrize("stop", STOPS[:4], ids=lambda stop: stop.scenario.game)
@pytest.mark.parametrize("look", [("hazard", ""), ("", "marsh")], ids=["back", "scenery"])
def test_a_chosen_look_shows_at_every_table(screen, stop, look):
    screen.app.open(routes.Game(begun(stop, 1)))
    screen.settle()
    usual = screen.pixels()
    DECORATIONS.choose(*look)
    assert screen.pixels() != usual


def test_a_reward_that_is_not_earned_cannot_be_chosen(screen):
    note(screen, FIRST, True, [0, 1])
    open_road(screen)
    screen.click("rewards")
    assert screen.can_click(("card_back", "ducks")) and not screen.can_click(("portrait", "dog"))


def test_each_person_has_their_own_progress_and_a_new_name_keeps_it(screen):
    note(screen, FIRST, True, [0])
    open_road(screen)
    screen.click("rewards")
    screen.click("name")
    screen.key("end")
    screen.type("y")
    screen.click("new player")
    screen.click("close")
    assert screen.scene.chosen == FIRST and stored("Zoëy").stops[FIRST.id].won
    screen.click("rewards")
    screen.click(("person", "Zoëy"))
    screen.click("close")
    assert screen.scene.chosen == STOPS[1]


def test_help_grows_with_the_losses(screen):
    offers = []
    for _ in range(4):
        note(screen, FIRST, False)
        open_road(screen)
        screen.click("help")
        offers.append((screen.can_click("easier"), screen.can_click("detour")))
    assert offers == [(False, False), (True, False), (True, False), (True, True)]
    screen.click("detour")
    assert screen.scene.chosen == STOPS[1] and not stored().stops[FIRST.id].won


def test_the_last_win_leads_to_the_ending(screen):
    finish(screen, replayed(STOPS[-1], recorded(STOPS[-1])[0]))
    screen.click("road")
    assert isinstance(screen.scene, EndingScene)
    screen.wait(7, 1)
    screen.click("road")
    assert isinstance(screen.scene, RoadScene) and screen.can_click("ending")


@pytest.mark.parametrize("name", ["soup-of-the-day", "two-million"])
def test_the_table_shows_a_twisted_game_to_its_end(screen, name):
    stop = road().stop(name)
    screen.app.open(routes.Game(begun(stop, 3)))
    screen.settle()
    while screen.in_game:
        if screen.table.animator.paused:
            screen.key("return")
        else:
            screen.make_move(str(game.make_bot("normal", 0).choose(screen.match.view(0))))
        screen.settle()
    assert screen.scene.won == (0 in screen.match.winners) == stored().stops[name].won


def test_a_dropped_scenario_plays_and_leaves_the_road_alone(screen, tmp_path):
    (path := tmp_path / "Locusts.TOML").write_text(SAMPLE, encoding="utf-8")
    screen.post(pygame.DROPFILE, file=str(path))
    screen.click("play")
    screen.settle()
    assert screen.match.state.options.swarm_steals
    assert screen.table_scene.session.lineup.attempt.stop == ""


def test_a_dropped_scenario_with_a_mistake_says_where(screen, tmp_path):
    (path := tmp_path / "mine.toml").write_text(SAMPLE.replace("granny", "gran"), encoding="utf-8")
    screen.post(pygame.DROPFILE, file=str(path))
    assert isinstance(screen.scene, Dialog)
    assert screen.scene.message.startswith("mine.toml cannot be played as a scenario. In rivals")


def test_a_swarm_is_described_in_words_that_hold_where_it_steals():
    tip = next(tip.say for tip in tips_for("nuked") if tip.id == "swarm")
    words = " ".join((*presentation_for("nuked").card_words("swarm"), tip)).lower()
    assert "every supply" in words and "eats" not in words and "destroys" not in words
