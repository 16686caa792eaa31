import json
import os
import shutil
from random import Random

from game.storage.saves import newest_first, saves_folder
from tests.ui.screens.played_games import SAMPLES, each_game, played


def shelve(screen, *sessions):
    for age, session in enumerate(sessions):
        session.save()
        os.utime(session.path, (1e9 - age, 1e9 - age))
    screen.app.go_home()
    screen.click("saves")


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
