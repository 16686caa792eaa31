"""Text keeps its place on a full table with the longest names."""

import pytest
from pygame import Surface

from game.games.nsnations.ui.transcript import Sheet
from game.host.lineups import seat_players
from game.host.log import LogLine
from game.ui.gfx.canvas import Canvas
from game.ui.screens.game_screen import GameScene
from tests.ui import tour
from tests.ui.proofreader import faults_in


@pytest.mark.parametrize("name", ["nuclear-war", "nsnations"])
def test_no_words_overflow_overlap_or_are_lost(screen, name):
    app = screen.app
    app.go(GameScene(app, tour.played(tour.fullest(name), 48)))
    screen.settle()
    if screen.can_click("open"):
        screen.open_cover()
    for app.settings.text_size in (100, 150):
        # A table's controls, whose keys are tuples, may lie within one another.
        assert [fault for fault in faults_in(app) if not fault.startswith("(")] == []


@pytest.mark.parametrize("size", [14, 21])
def test_a_transcript_entry_fills_the_height_that_it_asks_for(screen, size):
    paper = Surface((200, 600))
    paper.set_colorkey("black")
    sheet = Sheet(Canvas(paper, 1), seat_players(["human"]), 200, size)
    entry = LogLine(("Hedgehogs jump quickly by. " * 6,))
    sheet.draw(entry, 0, 0)
    assert paper.get_bounding_rect().bottom == pytest.approx(sheet.height(entry), abs=6)
