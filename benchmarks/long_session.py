"""Whether memory grows over a long evening at 1920×1080, with no display.

Memory is that of the app and its worker together. Nothing here asks for a garbage collection.
"""

import argparse
import os
import sys
import tempfile
import time
from contextlib import closing

import game
from benchmarks.window_speed import SIZE, megabytes
from game.host.lineups import seat_players
from game.storage.folders import HOME_VARIABLE
from game.storage.lineup import Lineup
from game.storage.replays import kept_replays
from game.ui.app import App
from game.ui.router import navigate
from game.ui.screens.game_screen import GameScene, start_game
from game.ui.screens.replays.replay_screen import ReplayScene, watch

MOST_MEGABYTES, MOST_GROWTH = 400, 0.1
WARM_UP = 10
"""Rounds in which the picture cache fills, up to its fixed budget."""
SHORT = {"nuked": {"round_limit": 4}, "clans": {"recycle_limit": 1}}


def _at_table(app: App) -> bool:
    return isinstance(app.scene, GameScene)


def _start(app: App, number: int, seats: list[str]) -> None:
    name = game.GAMES[number % len(game.GAMES)]
    start_game(app, Lineup(name, seat_players(seats), SHORT.get(name, {})), number)


def _play(app: App) -> None:
    """Six moves, in which a computer stands in for the person and the worker really answers."""
    scene, person = app.scene, game.make_bot("easy", 1)
    assert isinstance(scene, GameScene)
    enough = len(scene.session.record) + 6
    while app.scene is scene and len(scene.session.record) < enough:
        if scene.table.animator.paused:
            scene.table.animator.resume()
        elif scene.table.moves and (decider := scene.client.decider) is not None:
            scene.client.play(person.choose(scene.session.match.view(decider)))
        app.step(1)
        time.sleep(0.005)


def continued(app: App, number: int) -> None:
    """Continue, play and leave. Each game takes its turn to be the one that is continued."""
    if number < len(game.GAMES) or number % 5 == 0:
        _start(app, number, ["human", "normal"])
        _play(app)
        app.go_home()
        app.step(0)
    app.scene.accept()
    app.step(0)
    if not _at_table(app):  # The last unfinished game has ended.
        _start(app, number, ["human", "normal"])
    _play(app)


def finished(app: App, number: int) -> None:
    _start(app, number, ["random"] * 2)
    while _at_table(app):
        app.step(30)


def watched(app: App, number: int) -> None:
    """Open a replay, jump about in it and watch a little."""
    if number < len(game.GAMES):
        finished(app, number)
        app.write_queue.catch_up()
        app.go_home()
    watch(app, kept_replays()[number % len(game.GAMES) * (number >= len(game.GAMES))])
    scene = app.scene
    assert isinstance(scene, ReplayScene)
    for tenth in range(10):
        scene.playback.seek(scene.playback.replay.last * tenth // 10)
        scene.playback.step()
        app.step(0.3)


ROUNDS = {"continue": continued, "games": finished, "replays": watched}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", nargs="?", choices=ROUNDS, default="continue")
    parser.add_argument("--rounds", type=int, default=100)
    args = parser.parse_args()
    sizes = []
    with tempfile.TemporaryDirectory() as home:
        os.environ.update({HOME_VARIABLE: home}, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        with closing(App(navigate, SIZE)) as app:
            app.go_home()
            app.mixer.open()
            for number in range(args.rounds):
                ROUNDS[args.kind](app, number)
                playing = megabytes()
                app.go_home()
                app.step(0)
                sizes.append(max(playing, megabytes()))
    early, most = max(sizes[:WARM_UP]), max(sizes)
    print("MB in every tenth round:", *(f"{size:.0f}" for size in sizes[WARM_UP - 1 :: 10]))
    print(
        f"At most {early:.0f} MB in the first {WARM_UP} rounds and {most:.0f} MB in all "
        f"{len(sizes)} (target under {MOST_MEGABYTES}): {most / early - 1:+.1%} "
        f"(target at most {MOST_GROWTH:+.0%})"
    )
    return 0 if most < MOST_MEGABYTES and most <= early * (1 + MOST_GROWTH) else 1


if __name__ == "__main__":
    sys.exit(main())
