"""The transcript, the text board and the scores."""

import re
import shutil
from pathlib import Path

import pygame
import pytest

from game.games.nsnations.decisions import END_TURN
from game.games.nsnations.storage.scores import SCORES, Scores
from game.games.nsnations.words.transcript_export import JOINER, inert
from game.ui.screens.results.results_screen import ResultsScene
from tests.games.nsnations.ui.boards import arrange, written

SAMPLE = Path(__file__).parents[3] / "samples" / "scores-v1.json"
BOARD = """\
NSNations: Round 3

Player 1 (6 Influence)
Port Meridian (4/8) | (empty) | Falkasia (9/9) | (empty) | (empty)
Iron Pact | (empty)
Safe Zone: Sanctions, The Kraven Corporation (6/6), The Kraven Corporation (6/6)
Moves:
Player 1 draws Kraven Corp.
Discard Pile
(none)
Deck Draw line
The Kraven Corporation; 18 cards left

Player 2 (0 Influence)
(empty) | Red Tide (12/12) | (empty) | (empty) | (empty)
(empty) | (empty)
Safe Zone: The Kraven Corporation (6/6)
Moves:
Player 2 draws Kraven Corp.
Red Tide passes.
Discard Pile
The Kraven Corporation
Deck Draw line
The Kraven Corporation; 19 cards left
"""


@pytest.fixture
def desk(screen):
    """The desk, after a knockout and a turn each."""
    near = {"field": "port-meridian - falkasia", "locations": "iron-pact", "safe_zone": "sanctions"}
    arrange(screen, near, {"field": "kraven:4 red-tide"}, "human,human")
    screen.drag(("nation", 0, 1), ("nation", 1, 1))
    for _ in range(2):
        screen.settle()
        screen.click(END_TURN)
        screen.click("End the turn")
    screen.settle()
    screen.click("Log")
    return screen.scene


def win_at_once(screen):
    arrange(screen, {"field": "kraven"}, {"field": "kraven:5"})
    screen.drag(("nation", 0, 1), ("nation", 1, 1))
    screen.settle()
    assert isinstance(screen.scene, ResultsScene)


def test_the_transcript_has_attacks_sums_discards_and_passes(desk):
    assert desk.text.splitlines()[1:9] == [
        "Port Meridian attacks Kraven Corp in slot 1. 5 + 1 − 2 resistance = 4",
        "Port Meridian hurts itself. 4 damage",
        "Player 2's Kraven Corp is knocked out and discarded.",
        "Player 1 gains 6 Influence, and has 6.",
        "Falkasia passes.",
        "",
        "Round 2 · Player 2",
        "Player 2 draws Kraven Corp.",
    ]


def test_the_board_goes_to_the_clipboard_plain_or_as_bbcode(screen, desk):
    screen.click(("page", "board"))
    screen.click("Copy")
    assert pygame.scrap.get_text() == BOARD
    screen.click(("format", True))
    screen.click("Copy")
    coded = pygame.scrap.get_text()
    assert "[/align]\n[b]Moves:[/b]\n" in coded
    assert "[floatleft][b]Discard Pile[/b]\n(none)[/floatleft] [floatright][b]Deck Draw" in coded
    assert re.sub(r"\[.*?\]", "", coded).split() == BOARD.split()


def test_a_saved_file_is_named_on_screen_and_never_overwritten(screen, desk, home):
    screen.click("Save as a file")
    screen.click("Save as a file")
    files = list((home / "exports").iterdir())
    assert [file.read_text("utf-8") for file in files] == [desk.text] * 2
    assert desk.status[0] in [f"Saved as {file}" for file in files]


def test_a_folder_that_cannot_be_written_is_reported(screen, desk, home):
    (home / "exports").write_text("in the way")
    screen.click("Save as a file")
    assert "Nothing can be saved in" in written(screen)


@pytest.mark.parametrize("page", ["transcript", "board"])
@pytest.mark.parametrize("bbcode", [False, True])
def test_names_add_no_markup(screen, desk, page, bbcode):
    screen.click(("page", page))
    screen.click(("format", bbcode))
    marks = re.findall(r"[][<>|]", desk.text)
    screen.table.players[0].name, screen.table.players[1].name = "[/b][img]x|y", "<b>[url=a"
    assert re.findall(r"[][<>|]", desk.text) == marks and "(/b)(img)x¦y" in desk.text


def test_names_make_no_smiley_or_link_and_ordinary_ones_are_left_alone():
    for name, token in (("Al :)", ":)"), ("www.a.org", "www.a"), ("http://a", "://"), ("8)", "8)")):
        assert token not in inert(name) and inert(name).replace(JOINER, "") == name
    assert inert("Mr. O'Zoë-8 我") == "Mr. O'Zoë-8 我"


def test_a_win_is_kept_and_the_loser_goes_first_next_time(screen):
    win_at_once(screen)
    assert SCORES.read(pytest.fail).wins == {"Player 1": 1}
    for seed in range(4):
        screen.deal("nsnations", "human,normal", seed)
        assert screen.match.state.first == 1
    screen.settle()
    assert screen.table.log[0].text(screen.table.players).startswith("Granny Gamma has the lower")


def test_a_rematch_keeps_each_players_deck_and_counts_the_win(screen):
    screen.deal("nsnations", "normal,easy", seed=1, decks=("blitz", "tycoons"))
    screen.settle()
    (winner,) = screen.match.winners
    screen.click("Rematch")
    assert [player.level for player in screen.client.players] == ["easy", "normal"]
    assert screen.match.state.options.decks == ("tycoons", "blitz")
    assert screen.match.state.first == winner


def test_the_transcript_can_be_exported_after_the_last_move(screen):
    win_at_once(screen)
    screen.click("Log")
    assert screen.scene.text.endswith("Player 1 wins by clearing the other field.\n")


def test_scores_of_version_1_open_and_can_be_wiped(screen):
    SCORES.path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(SAMPLE, SCORES.path)
    screen.click(("play", "nsnations"))
    assert "With fewer wins, Player 1 goes first." in written(screen)
    screen.click("Scores: 0 to 1")
    assert "Ada 3 wins Zoë 2 wins Granny Gamma 1 win" in written(screen)
    screen.click("Start afresh")
    screen.click("Wipe them")
    assert SCORES.read(pytest.fail) == Scores()


def test_unreadable_scores_are_set_aside_and_the_game_starts(screen, home):
    home.mkdir(exist_ok=True)
    SCORES.path.write_text(SAMPLE.read_text("utf-8").replace("3", "-3"), "utf-8")
    screen.deal("nsnations", "human,normal")
    screen.app.step(0)
    assert "Your scores file could not be opened" in screen.scene.message
    assert (home / "unreadable" / "scores.json").exists()
    assert screen.match.state.options.scores == (0, 0)
