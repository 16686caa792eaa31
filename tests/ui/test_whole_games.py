"""Every game, played to its end through the real scenes."""

from collections import Counter
from random import Random

import pytest

import game
from game.core.games import rules_for
from game.core.zones import HIDDEN
from game.host.load_game import SavedGame
from game.host.table_policy import policy_for
from game.storage.saves import newest_first
from game.ui.screens.game_screen import start_game
from game.ui.screens.results.results_screen import ResultsScene
from game.ui.screens.title import TitleScene
from game.ui.table.lookup import presentation_for
from tests.games.kits import kit_for
from tests.ui import real_window
from tests.ui.games import play_to_the_end

each_game = pytest.mark.parametrize("name", game.GAMES)


def seats_for(name, people):
    players = min(4, rules_for(name).players[-1])
    return ",".join((["human"] * people + ["normal"] * players)[:players])


@each_game
def test_solo_play_is_two_clicks_from_the_title_and_ends_in_a_rematch(screen, name, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 5)
    screen.click(("play", name))
    screen.click("Start")
    assert len(screen.client.people) == 1 and len(newest_first()) == 1
    play_to_the_end(screen)
    assert newest_first() == []
    screen.click("Rematch")
    assert screen.in_game and screen.match.winners is None


@each_game
def test_several_people_see_nothing_of_each_others_cards(screen, name):
    """At each wait, the same game with every hidden card rearranged must draw the same table."""
    kit, rng, checked = kit_for(name), Random(1), Counter()

    def compare():
        session, table = screen.table_scene.session, screen.table
        if table.animator.busy or rng.random() > 0.3:
            return
        screen.wait(10, 5)
        true_match, picture = session.match, screen.pixels()
        session.match = true_match.clone()
        kit.scramble(session.match, table.viewer, rng)
        table.sync()
        assert screen.pixels() == picture
        session.match = true_match
        table.sync()
        checked[table.viewer is None] += 1

    screen.deal(name, seats_for(name, people=2), seed=2)
    play_to_the_end(screen, watch=compare)
    assert checked.total() >= 2


@pytest.mark.parametrize("name", [each for each in game.GAMES if not policy_for(each).is_open])
def test_a_rematch_is_dealt_with_every_hand_covered(screen, name):
    screen.deal(name, seats_for(name, people=4), seed=2)
    lineup = presentation_for(name).rematch(screen.table_scene.session.lineup)
    start_game(screen.app, lineup, seed=3)
    for _ in range(200):
        screen.tick(0.5)
        assert screen.table.viewer is None
        if screen.table.reading:
            screen.table.animator.resume()
    assert screen.client.resting


@each_game
def test_continue_brings_back_the_same_moment(screen, name):
    moments = []

    def leave_and_return():
        if len(moments) < 12 and not screen.table.animator.paused:
            saved = game.dumps(screen.match), screen.table.log
            resumed, _ = SavedGame(newest_first()[0]).resume()
            moments.append((saved, resumed))

    screen.deal(name, seats_for(name, people=1), seed=3)
    play_to_the_end(screen, watch=leave_and_return)
    for (text, _), session in moments:
        assert game.dumps(session.match) == text
    session.save()
    screen.app.go_home()
    screen.click("Continue")
    assert game.dumps(screen.match) == text
    assert screen.table.log and screen.table.log == moments[-1][0][1][: len(screen.table.log)]


@each_game
def test_a_game_between_computers_can_be_watched(screen, name):
    screen.deal(name, seats_for(name, people=0), seed=4)
    screen.settle(limit=20_000)
    assert isinstance(screen.scene, ResultsScene)
    screen.click("Title screen")
    assert isinstance(screen.scene, TitleScene)


@pytest.mark.parametrize("seats", ["human,random", "human,random,human,random,human,random"])
def test_every_move_of_nuked_can_be_made_and_nothing_teleports(screen, seats, monkeypatch):
    options = {"warmonger": True, "free_discard": True, "round_limit": 20, "goal": 400}
    screen.deal("nuked", seats, seed=6, **options)
    table, sync = screen.table, screen.table.sync

    def shown():
        position = table.view.rules.position(table.state)
        hidden = [len(position.pop(pile)) for pile in ("deck", "fate")]
        for seat in position["seats"]:
            seat.update(
                hand=len(seat["hand"]),
                settlement=sorted(seat["settlement"]),
                bombers=sorted(seat["bombers"]),
            )
        assert HIDDEN not in position["discards"]
        return hidden, position | {"discards": sorted(position["discards"])}, table.state.turns_owed

    def sync_and_compare():
        before = shown()
        sync()
        assert shown() == before

    monkeypatch.setattr(table, "sync", sync_and_compare)
    play_to_the_end(screen, "random")


@pytest.mark.skipif(not real_window.AVAILABLE, reason="needs Xvfb and xdotool")
def test_a_game_in_a_real_window_with_a_real_mouse():
    with real_window.real_window() as screen:
        assert "Nuke Night" in screen.app.window.title
        screen.click(("play", "nuked"))
        screen.click(("name", 0))
        screen.type("Z")
        screen.click("Start")
        assert screen.client.players[screen.client.people[0]].name == "Z"
        screen.deal("nuked", "human,normal,human", seed=1, goal=100)
        play_to_the_end(screen)
        assert screen.app.thinker.answers_from_process > 0
