"""Saving, loading, undoing and finishing a game of ten times the usual length, in the real scenes.

A pause is the longest frame, drawing included, from the click until all the work is done. Each
game's first row also loads its art. A save is timed by the clock too, since it waits for the disk.
"""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import islice
from random import Random
from statistics import median
from typing import Any

import game
from game.core.events import GameOver
from game.core.games import rules_for
from game.host.lineups import seat_players
from game.host.load_game import SavedGame
from game.host.recording import replay_path
from game.host.session import Session
from game.host.tournament import play_out
from game.storage.folders import HOME_VARIABLE
from game.storage.lineup import Lineup
from game.ui.app import App
from game.ui.router import navigate
from game.ui.screens.game_screen import GameScene
from game.ui.screens.loading import resume_game
from game.ui.screens.replays.replay_screen import ReplayScene, watch

TIMES_LONGER = 10
SHUNNED = ("nuke", "fight", "attack", "use", "play")
"""Moves that would bring the end nearer."""
OPTIONS: dict[str, dict[str, Any]] = {
    "nuked": {"free_discard": True, "goal": 400},
    "nuclear-war": {"chain_reaction": False},
    "nsnations": {"deck_out_turns": 0},
}


def usual_length(name: str, players: int) -> int:
    bots = [game.make_bot("normal", 0)] * players
    games = (play_out(game.new_game(name, players, seed), bots) for seed in range(3))
    return round(median(sum(1 for _ in islice(moves, 1000)) for moves in games))


def long_session(name: str, players: int, length: int) -> Session:
    lineup = Lineup(name, seat_players(["human"] + ["normal"] * (players - 1)))
    match = game.new_game(name, players, 1, **OPTIONS.get(name, {}))
    for seat in match.state.seats:  # No real table of these two games lasts so long.
        if name == "nuclear-war":
            seat.population *= 100
        elif name == "nsnations":
            seat.deck *= TIMES_LONGER
    session, rng = Session.from_position(lineup, 1, match), Random(1)
    while len(session.record) < length and (player := match.to_move) is not None:
        moves = match.legal_moves(player)
        calm = [move for move in moves if not str(move).startswith(SHUNNED)]
        session.apply(player, rng.choice(calm or moves), chosen=player == 0)
    return session


def timed(app: App, action: Callable[[], object], done: Callable[[], bool] = lambda: True) -> str:
    """Milliseconds of CPU in the longest frame, and in all the frames."""
    frames: list[float] = []
    while not (frames and done()):
        began = time.thread_time()
        if not frames:
            action()
        if not app.step(0):
            app.draw()
        frames.append((time.thread_time() - began) * 1000)
    # The next frame frees the screen that was left.
    began = time.thread_time()
    app.step(0)
    frames.append((time.thread_time() - began) * 1000)
    return f"{max(frames):.0f} ({sum(frames):.0f})"


def play_through(app: App, session: Session) -> list[object]:
    app.go_home()
    app.step(0)  # The title's first frame is no part of a save.
    app.step(0)
    began = time.perf_counter()
    save = timed(app, session.save)
    save += f" [{(time.perf_counter() - began) * 1000:.0f}]"
    load = timed(
        app,
        lambda: resume_game(app, SavedGame(session.path)),
        lambda: isinstance(app.scene, GameScene),
    )
    scene = app.scene
    assert isinstance(scene, GameScene) and scene.session.record == session.record

    def undo() -> None:
        scene.referee.undo()
        scene.table.reset()

    def end() -> None:
        scene.session.match.state.winners = (0,)
        scene.session.history.append(GameOver((0,), "last-standing"))
        scene.update(0)

    row: list[object] = [save, load, timed(app, undo)]
    replay = replay_path(scene.session)
    row.append(timed(app, end, replay.exists))
    row.append(timed(app, lambda: watch(app, replay)))
    assert isinstance(app.scene, ReplayScene)
    playback = app.scene.playback
    row.append(timed(app, lambda: playback.seek(playback.replay.last - 1)))
    return [*row, replay.stat().st_size // 1000]


def measure(app: App, name: str) -> Iterator[list[object]]:
    """A game of the usual length twice, the second as the baseline, and then the long game."""
    players = min(4, rules_for(name).players[-1])
    usual = usual_length(name, players)
    for length in (usual, usual, TIMES_LONGER * usual):
        session = long_session(name, players, length)
        yield [name, len(session.record), *play_through(app, session)]


def main() -> None:
    print("Milliseconds of CPU in the longest frame (in all the frames) [by the clock]\n")
    print("| game | moves | save | load | undo | finish | watch | seek | replay kB |")
    print("|---" * 9 + "|")
    with tempfile.TemporaryDirectory() as home:
        os.environ.update({HOME_VARIABLE: home}, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        with closing(App(navigate, (1280, 720))) as app:
            for name in game.GAMES:
                for row in measure(app, name):
                    print("|", " | ".join(map(str, row)), "|", flush=True)


if __name__ == "__main__":
    main()
