"""How long a person waits for 13 computers in Nuke!: `python -m benchmarks.clans_pace`.

The real table is stepped at 60 frames a simulated second, at normal speed, without drawing.
A wait runs from the person's give to their next decision of their own turn. The person's moves
are a computer's, made at once. Waits that run into a reveal are left out, and so is the time
that the computers take to think, which passes while the move before is being shown.
"""

import argparse
import os
import statistics
from collections.abc import Iterator
from tempfile import TemporaryDirectory

from benchmarks.ladder import HELD_OUT_SEED
from game import make_bot
from game.host.lineups import seat_players
from game.host.session import Session
from game.host.worker import Thinker
from game.rules.clans.events import CallsFellDue, TimeRanOut
from game.storage.lineup import Lineup
from game.ui.app import App
from game.ui.scenes.table import TableScene

FRAME = 1 / 60
LONG_GAME = {"goals_to_call": 3, "recycle_limit": 2}


def waits(app: App, lineup: Lineup, seed: int) -> Iterator[float]:
    session = Session.before_deal(lineup, seed)
    scene, person = TableScene(app, session, deal=True), make_bot("normal", seed)
    frames, gave_at = 0, None
    while not scene.director.over:
        scene.update(FRAME)
        frames += 1
        if scene.table.stage.paused:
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
        app = App((1280, 720), Thinker())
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
