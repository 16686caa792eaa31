"""Tension, winning marks, the staged win, piles and the recap, at every table."""

from unittest import mock

import pytest

import game
from game.core.decision import WINS
from game.ui.gfx.canvas import Canvas
from game.ui.screens.pile import PileScene
from game.ui.screens.results.results_screen import ResultsScene
from game.ui.table.pace import is_routine
from tests.games.nuked.rules.positions import position, seat

ABOVE_THE_HAND = 1280 * 440 * 3
IDLE = "supply-10*5"
NEARLY = "settler-60*3 supply-60"
TABLES = {"nuked": 3, "nuclear-war": 3, "nsnations": 1, "clans": 4}


def tags(screen):
    with mock.patch("game.ui.table.winning_marks.tag") as tag:
        screen.app.draw()
    return [call.args[1] for call in tag.call_args_list]


def written(screen):
    with mock.patch.object(Canvas, "_note_text", autospec=True) as note:
        screen.app.draw()
    return ["".join(span.text for span in call.args[1]).strip() for call in note.call_args_list]


def play_until(screen, name, reached):
    screen.deal(name, "human" + ",normal" * TABLES[name], 3)
    scene, bot = screen.table_scene, game.make_bot("normal", 1)
    while not (screen.table.moves and reached()):
        assert not scene.referee.over
        if screen.table.animator.paused:
            screen.table.animator.resume()
        elif screen.table.moves:
            screen.client.play(bot.choose(screen.match.view(0)))
        scene.update(5)
    del screen.app.scenes[screen.app.scenes.index(scene) + 1 :]


def nearly_won(screen, seats="human,normal", hand="settler-20 supply-10*4"):
    screen.arrange("nuked", seats, position(seat(hand, NEARLY), seat(IDLE)))


def test_the_table_and_the_music_show_a_leader(screen):
    screen.arrange("nuked", "human,normal", position(seat(IDLE), seat(IDLE)))
    assert (screen.scene.music, screen.scene.tension.alerts) == ("nuked", {})
    nearly_won(screen)
    assert screen.scene.music == "nuked-tense"
    assert [it.words for it in screen.scene.tension.alerts.values()] == ["20 to win!"]
    taped = screen.pixels()
    screen.scene.tension.alerts = {}
    assert screen.pixels() != taped
    screen.tick(5)
    assert screen.scene.music == "nuked-tense"
    screen.tick(6)
    assert screen.scene.music == "nuked"


def test_a_winning_card_is_marked_only_in_an_open_hand(screen):
    nearly_won(screen, hand=IDLE)
    assert tags(screen) == []
    nearly_won(screen, "human,human")
    assert tags(screen) == []
    screen.open_cover()
    assert tags(screen) == [WINS]


@pytest.mark.parametrize("calm", [False, True])
def test_the_win_is_staged_before_the_results(screen, monkeypatch, calm):
    screen.app.settings.reduced_motion, heard = calm, []
    nearly_won(screen)
    monkeypatch.setattr(screen.app.mixer, "play", heard.append)
    screen.table.play(next(it.move for it in screen.table.picker.options() if it.winning))
    with mock.patch("game.ui.table.victory.ribbon", wraps=game.ui.gfx.decor.ribbon) as ribbon:
        while "win" not in heard:
            screen.table_scene.update(0.1)
    assert ribbon.call_args.args[0] == "Player 1 wins!"
    screen.wait(1.5, 0.75)
    first = screen.pixels()[:ABOVE_THE_HAND]
    screen.tick(0.3)
    assert screen.in_game
    assert (screen.pixels()[:ABOVE_THE_HAND] == first) == calm
    screen.settle()
    assert isinstance(screen.scene, ResultsScene)
    assert heard.count("win") == 1


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("nuked", "discards"),
        ("nuclear-war", "Used"),
        ("nsnations", ("discards", 0)),
        ("clans", "discards"),
    ],
)
def test_every_discard_pile_opens(screen, name, key):
    def pile():
        state = screen.table.state
        return state.seats[0].discards if name == "nsnations" else state.discards

    play_until(screen, name, lambda: len(pile()) > 2)
    cards = pile()[:]
    screen.click(key)
    assert isinstance(screen.scene, PileScene)
    assert sorted(screen.scene.cards.elements()) == sorted(cards)
    assert screen.spot(cards[-1]).closeup is not None
    screen.key("escape")
    assert screen.in_game


@pytest.mark.parametrize("name", TABLES)
def test_all_since_your_last_turn_is_shown_and_no_tip_covers_the_log(screen, name):
    play_until(screen, name, lambda: len(screen.table.unread) > 9 and screen.table.news.turns > 4)
    table, scene = screen.table, screen.table_scene
    screen.point("log")
    words = written(screen)
    for line in table.unread:
        assert f"{line.text(table.players)} {line.figure}".strip() in words
    screen.point("menu")
    screen.key("tab")
    assert "Since your last turn" not in written(screen)
    scene.tips.showing = mock.Mock(say="A rule that needs a good many words to be said. " * 2)
    screen.app.draw()
    assert not table.tip_place.colliderect(screen.spot("log").rect)


def test_a_long_recap_in_large_text_waits_to_be_asked_for(screen, monkeypatch):
    monkeypatch.setitem(TABLES, "clans", 7)
    screen.app.settings.text_size = 150
    play_until(screen, "clans", lambda: len(screen.table.unread) > 15)
    assert "Since your last turn" not in written(screen)
    screen.point("log")
    assert "Since your last turn" in written(screen)


def test_a_computers_turn_is_brisk_until_something_big_happens(screen):
    screen.deal("nuked", "normal,normal", 3)
    scene, paces = screen.table_scene, set()
    while not scene.referee.over and len(paces) < 2:
        scene.update(0.2)
        history = screen.client.history
        if history and screen.client.policy.is_big_moment(history[-1], []):
            assert not is_routine(screen.client)
        if screen.table.news.turns:
            paces.add(screen.table.briskness)
    assert paces == {1, screen.table.routine_speed}


@pytest.mark.parametrize("calm", [False, True])
def test_the_title_stirs_but_is_seldom_drawn(screen, calm):
    screen.app.settings.reduced_motion = calm
    still = screen.pixels()
    frames = sum(screen.scene.update(1 / 60) for _ in range(60 * 43))
    assert (screen.pixels() == still) == calm
    assert frames == 0 if calm else frames < 60 * 43 / 6
