"""The characters' faces and remarks at the table."""

import pytest

import game
from game.host.characters import CHARACTERS
from game.ui.screens.game_screen import GameScene
from tests.games.nuked.rules.positions import position, seat
from tests.ui.proofreader import words_in

_GRANNY = CHARACTERS["granny"]


def sit(screen, hand, town=""):
    seats = seat(hand, town), seat("supply-10*5", "supply-20")
    screen.arrange("nuked", "human,easy", position(*seats, deck="swarm supply-10 " * 20))


def said_during(screen, move):
    screen.table.play(move)
    said = set()
    for _ in range(2):
        screen.wait(0.3, 0.1)
        said |= {text for text, _ in words_in(screen.app)}
    return said


def test_a_rival_who_is_hit_is_dismayed_for_a_moment_and_says_so(screen):
    sit(screen, "swarm*5")
    assert len(said_during(screen, "play swarm on 1") & {*_GRANNY.hit}) == 1
    assert screen.table.moods == {0: "glee", 1: "dismay"}
    screen.settle()
    assert screen.table.moods == {}


def test_a_remark_finds_room_between_the_discards_and_the_log(screen):
    seats = [seat("swarm*5", "supply-20")] * 3
    screen.arrange("nuked", "human,easy,easy", position(*seats, discards="nuke"))
    assert said_during(screen, "play swarm on 2") & {*CHARACTERS["robot"].hit}


def test_no_line_is_repeated_when_the_game_is_continued_again_and_again(screen):
    sit(screen, "swarm*5")
    grudges = {line.replace("{rival}", "Player 1") for line in _GRANNY.grudge}
    heard = []
    for _ in range(8):
        heard += said_during(screen, "play swarm on 1") & {*_GRANNY.hit, *grudges}
        screen.settle()
        screen.app.go(GameScene(screen.app, screen.table_scene.session))
        screen.settle()
    assert len(heard) == len(set(heard)) >= 5 and grudges & {*heard}


def test_a_line_that_was_undone_is_not_said_again(screen):
    sit(screen, "swarm*5")
    first = said_during(screen, "play swarm on 1") & {*_GRANNY.hit}
    screen.settle()
    screen.table_scene._undo()
    screen.settle()
    assert first and not first & said_during(screen, "play swarm on 1")


def test_a_beaten_rival_has_a_last_word(screen):
    sit(screen, "settler-60", "supply-60 settler-75*2")
    screen.table.play(screen.table.moves[0])
    said = set()
    while screen.in_game:
        said |= {text for text, _ in words_in(screen.app)}
        screen.tick(0.8)
    assert len(said & {*_GRANNY.losing}) == 1


@pytest.mark.parametrize("name", game.GAMES)
def test_a_mood_shows_at_every_table(screen, name):
    screen.deal(name, "human,easy" if name == "nsnations" else "human,easy,easy")
    screen.settle()
    calm = screen.pixels()
    screen.table.moods = {**screen.table.moods, 1: "defeat"}
    assert screen.pixels() != calm
