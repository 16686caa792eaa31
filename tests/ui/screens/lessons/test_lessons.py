from pathlib import Path

import pytest

from game.core.decision import Ref
from game.core.games import GAMES, module_for
from game.host.lesson_run import LessonRun
from game.host.lessons import lessons_for
from game.storage.learning import LEARNING
from game.ui import routes
from game.ui.screens.lessons.lesson_screen import LessonPassedDialog, LessonScene, start_lesson
from game.ui.screens.rules.rules_screen import RulesScene
from game.ui.screens.setup.setup_screen import SetupScene
from game.ui.screens.title import TitleScene
from tests.ui.proofreader import words_in

LESSONS = {f"{game}/{each.id}": (game, each) for game in GAMES for each in lessons_for(game)}
WORDS_A_MINUTE, SECONDS_A_MOVE = 150, 6


def watch(screen):
    """Runs on to the learner's next part, undrawn. Returns the seconds that it took."""
    scene = screen.scene
    for tenths in range(1000):
        scene.update(0.1)
        animator = scene.table.animator
        at_rest = scene.waiting and not animator.busy and not scene.client.has_events
        if screen.scene is not scene or animator.paused or at_rest:
            screen.tick(1)
            return tenths / 10
    raise AssertionError("the lesson is stuck")


def begin(screen, name):
    start_lesson(screen.app, *LESSONS[name])
    watch(screen)
    return screen.scene


def obey(screen):
    scene = screen.scene
    if scene.table.animator.paused:
        screen.key("return")
    elif scene.run.reading:
        screen.click("Next")
    else:
        [move] = scene.table.moves
        screen.make_move(move)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_is_won_in_its_time_and_leaves_no_trace(screen, home, monkeypatch, name):
    scene, (game, lesson) = begin(screen, name), LESSONS[name]
    routes, point_out = {}, scene.table.point_out
    monkeypatch.setattr(
        scene.table,
        "point_out",
        lambda ui, move: routes.setdefault(scene.run.number, point_out(ui, move)),
    )
    seconds = 0
    while screen.scene is scene:
        screen.app.draw()
        assert scene.run.obeyed or set(scene.run.step.look) <= set(screen.controls.spots)
        for move in scene.table.moves:
            places = routes[scene.run.number]
            assert places, f"nothing points at {move}"
            assert scene.table.margins.lesson.collidelist(places) == -1
        obey(screen)
        seconds += SECONDS_A_MOVE + watch(screen)

    assert [(step.player, step.move) for step in scene.session.record] == lesson.script
    assert scene.session.match.winners == (0,)
    words = sum(len(f"{step.title} {step.say}".split()) for step in lesson.steps)
    assert seconds / 60 + words / WORDS_A_MINUTE <= lesson.minutes <= 5
    assert [path.name for path in home.rglob("[!.]*")] == ["learning.json"]
    assert LEARNING.read(pytest.fail).passed == [name]
    assert isinstance(screen.scene, LessonPassedDialog)
    screen.click("Play for real")
    assert isinstance(screen.scene, SetupScene)
    assert screen.scene.lineup.game == game


@pytest.mark.parametrize("name", LESSONS)
def test_a_step_names_the_card_that_it_wants(name):
    game, lesson = LESSONS[name]
    cards = module_for(game, "rules.cards").CARDS
    wanted = [
        (step, word) for step in lesson.steps for word in step.move.split()[:3] if word in cards
    ]
    assert len(wanted) >= 4
    for step, card in wanted:
        assert cards[card].name.casefold() in " ".join(step.say.casefold().split())


@pytest.mark.parametrize(
    ("name", "title", "line"),
    [
        ("nuked/basics", "Tempt FATE", "Press Tempt FATE."),
        ("nuked/warmonger", "Bombs away", "Drag your BOMBER onto a settler."),
        ("nuclear-war/basics", "Make them nervous", "Drag a card to a deterrent slot."),
        ("nsnations/basics", "A tactical holiday", "Drag a nation back to your safe zone."),
        ("clans/basics", "Shout", "Press Nuke! to call."),
    ],
)
def test_the_tables_prompt_asks_for_the_steps_own_move(screen, name, title, line):
    scene = begin(screen, name)
    while scene.run.step.title != title or not scene.table.moves:
        obey(screen)
        watch(screen)
    assert line in " ".join(text.strip() for text, _ in words_in(screen.app))


def test_nukeds_lesson_attacks_whoever_leads():
    game, lesson = LESSONS["nuked/basics"]
    match, attacked = LessonRun(game, lesson).session.match, []
    for player, move in lesson.script:
        if player == 0 and " on " in move:
            scores = [seat.score for seat in match.state.seats]
            attacked.append((scores[int(move[-1])], max(scores)))
        match.apply(player, move)
    assert attacked == [(180, 180), (170, 170)]


def test_nukeds_lesson_swaps_seats():
    game, lesson = LESSONS["nuked/basics"]
    match = LessonRun(game, lesson).session.match
    for player, move in lesson.script:
        match.apply(player, move)
    assert match.state.seat_of(0) == 1


def test_any_other_move_is_refused(screen):
    scene = begin(screen, "nuked/basics")
    screen.key("f")
    assert "Press Next" in scene.table.refusal
    screen.key("return")
    watch(screen)
    for attempt in (
        lambda: screen.drag(Ref("hand", card="nuke"), Ref("seat", 1)),
        lambda: screen.key("f"),
    ):
        scene.table.refusal = ""
        attempt()
        watch(screen)
        assert "Follow the green arrow" in scene.table.refusal
    assert scene.session.record == []


def test_a_standing_order_cannot_answer_for_the_learner(screen):
    scene = begin(screen, "nsnations/basics")
    scene.client.set_order(0, "porcupinia", "never")
    assert scene.client.players[0].orders == {}
    assert "real game" in scene.table.refusal


def test_a_lesson_can_be_left_in_the_middle_of_a_move(screen):
    begin(screen, "nuked/basics")
    obey(screen)
    watch(screen)
    obey(screen)
    screen.key("escape")
    screen.click("Leave the lesson")
    assert isinstance(screen.scene, TitleScene)
    assert LEARNING.read(pytest.fail).passed == []


def test_the_menu_leads_to_the_rules_and_to_the_first_lesson_not_passed(screen, home):
    home.mkdir(exist_ok=True)
    sample = Path(__file__).parents[3] / "samples" / "learning-v1.json"
    LEARNING.path.write_bytes(sample.read_bytes())
    screen.click(("learn", "nuked"))
    screen.click("Read the rules")
    assert isinstance(screen.scene, RulesScene)
    screen.key("escape")
    screen.key("return")
    assert screen.scene.lesson.id == "warmonger"


def test_an_unreadable_file_is_set_aside_with_a_message(screen, home):
    home.mkdir(exist_ok=True)
    LEARNING.path.write_text("{")
    screen.app.open(routes.Lessons("clans"))
    screen.tick(0)
    assert "Your learning file" in screen.scene.message
    assert [path.read_text() for path in home.glob("unreadable/*")] == ["{"]


def test_each_games_lesson_is_offered_once(screen):
    def offered(game):
        screen.app.go_home()
        screen.click(("play", game))
        assert screen.can_click("Start")
        return screen.can_click("offer")

    assert [offered(game) for game in ("nuked", "nuked", "clans")] == [True, False, True]
    screen.click("offer")
    assert isinstance(screen.scene, LessonScene)
    assert screen.scene.game == "clans"
