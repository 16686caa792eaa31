"""How long a computer's turn is shown for: `python -m benchmarks.turn_pace`.

Each real table is stepped at 60 frames a simulated second, at normal speed, without drawing.
The person's moves are a computer's, made at once. The computers think as long as they really do.
"""

import argparse
import os
import statistics
from collections import Counter
from tempfile import TemporaryDirectory

from benchmarks.clans_pace import FRAME, TimedThinker, step
from benchmarks.ladder import HELD_OUT_SEED
from game import make_bot
from game.core.events import TurnBegan
from game.host.lineups import seat_players
from game.host.session import Session
from game.storage.lineup import Lineup
from game.ui.app import App
from game.ui.router import navigate
from game.ui.screens.game_screen import GameScene

RIVALS = {"nuked": 3, "nuclear-war": 3, "nsnations": 1, "clans": 4}


def time_game(app: App, lineup: Lineup, seed: int) -> tuple[float, list[float]]:
    """The seconds before the person's first decision, and those of each computer's turn."""
    session = Session.before_deal(lineup, seed)
    scene, person = GameScene(app, session, deal=True), make_bot("normal", seed)
    client, table = scene.client, scene.table
    frames: Counter[TurnBegan | None] = Counter()
    opening, turn, seen = 0, None, 0
    while not client.over:
        step(scene)
        for event in (shown := client.history)[seen:]:
            turn = event if isinstance(event, TurnBegan) else turn
        seen = len(shown)
        frames[turn] += 1
        if table.animator.paused:
            table.animator.resume()
        elif table.moves and client.decider is not None:
            opening = opening or frames.total()
            client.play(person.choose(session.match.view(client.decider)))
    theirs = [count for turn, count in frames.items() if turn and turn.player not in lineup.people]
    return opening * FRAME, [count * FRAME for count in theirs]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--only", choices=RIVALS)
    arguments = parser.parse_args()
    with TemporaryDirectory() as home:
        os.environ.update(NUKE_NIGHT_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        app = App(navigate, (1280, 720), TimedThinker())
        for name in [arguments.only] if arguments.only else RIVALS:
            lineup = Lineup(name, seat_players(["human"] + ["normal"] * RIVALS[name]), {})
            seeds = range(HELD_OUT_SEED, HELD_OUT_SEED + arguments.games)
            games = [time_game(app, lineup, seed) for seed in seeds]
            turns = [seconds for _, each in games for seconds in each]
            print(
                f"{name}: {len(turns)} turns, median {statistics.median(turns):.1f} s, "
                f"mean {statistics.mean(turns):.1f} s, longest {max(turns):.1f} s; "
                f"first decision after a median "
                f"{statistics.median(opening for opening, _ in games):.1f} s"
            )
        app.close()


if __name__ == "__main__":
    main()
