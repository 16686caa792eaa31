"""How long a person waits for 13 computers in Nuke!: `python -m benchmarks.clans_pace`.

The real table is stepped at 60 frames a simulated second, at normal speed, without drawing.
A wait runs from the person's give to their next decision of their own turn. The person's moves
are a computer's, made at once. The computers think for as long as they really do, in CPU time.
Waits that run into a reveal are left out.
"""

import argparse
import os
import statistics
import time
from collections.abc import Iterator
from tempfile import TemporaryDirectory

from benchmarks.ladder import HELD_OUT_SEED
from game import make_bot
from game.games.clans.rules.events import CallsFellDue, TimeRanOut
from game.host.ai_worker import Answer, Task, Thinker
from game.host.lineups import seat_players
from game.host.session import Session
from game.storage.lineup import Lineup
from game.ui.app import App
from game.ui.router import navigate
from game.ui.screens.game_screen import GameScene

FRAME = 1 / 60
LONG_GAME = {"goals_to_call": 3, "recycle_limit": 2}


class TimedThinker(Thinker):
    """Holds each answer back for as many simulated frames as a worker would have thought."""

    _left = 0.0

    def ask(self, task: Task) -> None:
        began = time.process_time()
        self._answer = task()
        self._left = time.process_time() - began

    def answer(self) -> Answer | None:
        return self._answer if self._left <= 0 else None

    def pass_frame(self) -> None:
        self._left -= FRAME


def step(scene: GameScene) -> None:
    assert isinstance(scene.app.thinker, TimedThinker)
    scene.app.thinker.pass_frame()
    scene.update(FRAME)


def waits(app: App, lineup: Lineup, seed: int) -> Iterator[float]:
    session = Session.before_deal(lineup, seed)
    scene, person = GameScene(app, session, deal=True), make_bot("normal", seed)
    app.go(scene)
    frames, gave_at = 0, None
    while not scene.client.over:
        step(scene)
        frames += 1
        if scene.table.animator.paused:
            scene.table.accept()
        elif scene.table.moves:
            if gave_at is not None and session.match.state.turn == 0:
                since, gave_at = session.history[gave_at:], None
                if not any(isinstance(event, CallsFellDue | TimeRanOut) for event in since):
                    yield frames * FRAME
            move = person.choose(session.match.view(0))
            scene.table.play(move)
            if str(move).startswith("give"):
                frames, gave_at = 0, len(session.history)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    games = parser.parse_args().games
    with TemporaryDirectory() as home:
        os.environ.update(NUKE_NIGHT_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        app = App(navigate, (1280, 720), TimedThinker())
        for name, options in (("book", {}), ("long", LONG_GAME)):
            lineup = Lineup("clans", seat_players(["human"] + ["normal"] * 13), dict(options))
            seeds = range(HELD_OUT_SEED, HELD_OUT_SEED + games)
            seconds = [wait for seed in seeds for wait in waits(app, lineup, seed)]
            print(
                f"{name} game: {len(seconds)} rounds, median {statistics.median(seconds):.1f} s, "
                f"longest {max(seconds):.1f} s, {sum(each >= 20 for each in seconds)} over 20 s"
            )
        app.close()


if __name__ == "__main__":
    main()
