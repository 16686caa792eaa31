"""A walk through every scene that is not a game's table. Each stop yields its name."""

import shutil

import pygame

import game
from game.core.games import rules_for
from game.games.nsnations.rules.decks import STARTERS
from game.games.nsnations.storage.scores import SCORES
from game.games.nsnations.ui.builder.deck_library import library_of
from game.games.nsnations.ui.builder.file_chooser import ChooserScene
from game.games.nsnations.ui.scoreboard import scores_of
from game.host.characters import CHARACTERS
from game.host.lessons import lessons_for
from game.host.lineups import seat_players
from game.host.recording import replay_path
from game.host.session import Session
from game.storage.folders import data_folder
from game.storage.learning import LEARNING
from game.storage.lineup import Lineup
from game.storage.settings import SETTINGS
from game.storage.statistics import STATISTICS, Career, Tally
from game.ui import routes
from game.ui.screens.game_screen import GameScene
from game.ui.screens.lessons.lesson_screen import LessonPassedDialog
from game.ui.screens.loading import LoadingScene
from game.ui.screens.replays.replay_screen import watch
from game.ui.screens.rules.rules_screen import RulesScene
from tests.recordings import keep_replay

WIDE = "WWMMÅÖÉWWMMWWMM"
"""With one more letter, the widest name that can be typed."""
_OPTIONS = {"nuked": {"teams": True, "warmonger": True, "goal": 100}}


def fullest(name):
    """The most seats, with people in all but the last."""
    count = rules_for(name).players[-1]
    players = seat_players(["human"] * (count - 1) + ["normal"])
    for letter, player in zip("ABCDEFGHIJKLM", players[:-1], strict=False):
        player.name = WIDE + letter
    return Lineup(name, players, dict(_OPTIONS.get(name, {})))


def played(lineup, moves=10_000):
    session = Session.before_deal(lineup, 987_654_321)
    session.deal()
    match, bot = session.match, game.make_bot("easy", 1)
    while match.winners is None and len(session.record) < moves:
        session.apply(match.to_move, bot.choose(match.view(match.to_move)), chosen=False)
    return session


def _visit(screen, key, name):
    screen.click(key)
    yield name
    screen.key("escape")


def first_launch(screen):
    yield "title"
    yield from _visit(screen, "Stats", "statistics")
    yield from _visit(screen, "Replays", "replays")
    screen.click("Settings")
    yield "settings"
    yield from _visit(screen, "Keys", "keys")
    screen.key("escape")
    for name in game.GAMES:
        yield from _visit(screen, ("play", name), f"set-up {name}")
        screen.app.open(routes.Lessons(name))
        yield f"lessons {name}"
        screen.key("escape")
    screen.app.tell("Nothing can be saved in " + "/a very long folder" * 12 + ".")
    screen.tick(0)
    yield "notice"
    screen.key("return")
    for file in (SETTINGS, STATISTICS, LEARNING, SCORES):
        file.path.write_text("{")
        file.read(screen.app.tell)
    screen.tick(0)
    yield "bad files"


def set_up(screen, name):
    screen.app.settings.last_lineups[name] = fullest(name)
    screen.click(("play", name))
    yield "seats"
    screen.click("deal number")
    screen.type("987 654 321")
    screen.click(("face", 1))
    yield "portraits"


def rules(screen, name):
    screen.app.push(RulesScene(screen.app, name))
    for section in screen.scene.sections:
        screen.click(section)
        yield section
    screen.click("search")
    screen.type("W" * 40)
    yield "nothing found"


def whole_game(screen, name):
    app = screen.app
    app.go(GameScene(app, played(fullest(name), 20)))
    screen.key("escape")
    yield "pause"
    yield from _visit(screen, "Log", "log")
    session = played(fullest(name))
    session.assisted = session.known_deal = True
    app.go(GameScene(app, session))
    screen.scene.update(0)
    screen.scene.update(9)
    app.write_queue.catch_up()
    yield "results"
    watch(app, replay_path(session))
    screen.scene.playback.seek(screen.scene.playback.replay.last // 2)
    yield "replay"
    screen.key("h")
    yield "all hands"
    yield from _visit(screen, "Play on from here", "play on")


def full_lists(screen):
    def fill(statistics):
        for letter, face in zip("ABCDEFGH", CHARACTERS, strict=False):
            career = statistics.careers[WIDE + letter] = Career(face, streak=120, best_streak=345)
            career.by_game = {name: Tally(2345, 1234) for name in game.GAMES}
            career.by_opponent = {"hard": Tally(2345, 234), "easy": Tally(99, 98)}
        statistics.rolls["nuclear-war"] = {roll: 900 + roll for roll in range(100)}

    screen.app.change(STATISTICS, fill)
    for number in range(9):
        session = played(fullest(game.GAMES[number % 4]), 12)
        session.name = "W" * 28 * (number % 3 == 2)
        session.save()
    for name in game.GAMES:
        keep_replay(session := played(fullest(name)))
        path = replay_path(session)
        shutil.copy(path, path.with_stem(f"{path.stem}-again"))
    screen.app.go_home()
    yield "title"
    screen.click("Stats")
    yield "statistics"
    yield from _visit(screen, "Forget", "forget")
    screen.key("escape")
    yield from _visit(screen, "Replays", "replays")
    screen.click("saves")
    yield "saves"
    screen.key("escape")
    screen.app.push(LoadingScene(screen.app, screen.scene.saved.loader()))
    yield "loading"


def decks(screen):
    screen.click(("play", "nsnations"))
    screen.click("Deck builder")
    yield "empty"
    for starter in STARTERS.values():
        library_of(screen.app).add("W" * 28, starter.counts)
    yield "full"
    yield from _visit(screen, "All decks", "library")
    yield from _visit(screen, "Export", "export")
    deep = data_folder().joinpath(*["a folder with a long name"] * 5)
    deep.mkdir(parents=True)
    for number in range(40):
        (deep / f"{'W' * number}.txt").write_text("4 Kravn\n9 Ponzia\n" + "3 Nothing like it\n" * 9)
    screen.app.push(ChooserScene(screen.app, "Import a list", deep, print))
    screen.click("path")
    screen.type(str(deep / "W.txt"))
    yield "chooser"
    screen.click("Cancel")
    screen.post(pygame.DROPFILE, file=str(deep / "W.txt"))
    yield "report"
    screen.key("escape")
    screen.click("Use it")
    yield "chosen"
    for letter in "ABCDEFGHIJKL":
        scores_of(screen.app).add_win(WIDE + letter)
    yield from _visit(screen, "Scores: 0 to 0", "scores")


def lesson(screen, name):
    screen.app.push(LessonPassedDialog(screen.app, name, lessons_for(name)[0]))
    yield "passed"
