"""A hint's odds, at every table."""

import pytest

from game.core.games import GAMES
from game.host.load_game import SavedGame
from tests.ui.proofreader import faults_in, words_in

CHANGE = "The plan was your 100 Mt warhead, but you have since drawn the Anti-Missile S."


@pytest.mark.parametrize("name", GAMES)
def test_a_hint_shows_its_odds_whole_and_marks_the_game(screen, name):
    screen.deal(name, "human,normal", seed=3)
    screen.settle()
    faults = set(faults_in(screen.app))
    screen.click("hint")
    screen.tick(0.1)
    hints = screen.table_scene.referee.hints
    hints.hint = hint = hints.hint._replace(change=CHANGE)
    shown = " ".join(text.strip() for text, _ in words_in(screen.app))
    assert "%" in hint.verdict and f"{hint.verdict} {CHANGE}" in shown and hint.reason in shown
    assert set(faults_in(screen.app)) <= faults | {"'log' overlaps 'tip'"}
    screen.click("tip")
    assert screen.client.hint is None
    assert SavedGame(screen.table_scene.session.path).resume()[0].hinted == {0}
