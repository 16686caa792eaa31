"""How long a computer's turn is shown for: `python -m benchmarks.turn_pace`.

Each real table is stepped at 60 frames a simulated second, at normal speed, without drawing.
The person's moves are a computer's, made at once. The computers think as long as they really do.
A turn is ordinary if the game's policy finds no big moment in it.
"""

import argparse
import os
import statistics
from dataclasses import dataclass
from tempfile import TemporaryDirectory

from benchmarks.clans_pace import FRAME, TimedThinker, step
from benchmarks.ladder import HELD_OUT_SEED
from game import make_bot
from game.core.events import GameOver, TurnBegan
from game.host.lineups import seat_players
from game.host.session import Session
from game.storage.lineup import Lineup
from game.ui.app import App
from game.ui.router import navigate
from game.ui.screens.game_screen import GameScene

RIVALS = {"nuked": 3, "nuclear-war": 3, "nsnations": 1, "clans": 4}


@dataclass
class Turn:
    player: int | None
    seconds: float = 0
    ordinary: bool = True


def time_game(app: App, lineup: Lineup, seed: int) -> tuple[float, list[Turn]]:
    """The seconds before the person's first decision, and each computer's turn."""
    session = Session.before_deal(lineup, seed)
    scene, person = GameScene(app, session, deal=True), make_bot("normal", seed)
    client, table = scene.client, scene.table
    opening, turns, seen = 0.0, [Turn(None)], 0
    while not client.over:
        step(scene)
        for event in client.history[seen:]:
            if isinstance(event, TurnBegan):
                turns.append(Turn(event.player))
            elif isinstance(event, GameOver) or client.policy.is_big_moment(event, lineup.people):
                turns[-1].ordinary = False
        seen = len(client.history)
        turns[-1].seconds += FRAME
        if table.animator.paused:
            table.animator.resume()
        elif table.moves and client.decider is not None:
            opening = opening or sum(turn.seconds for turn in turns)
            client.play(person.choose(session.match.view(client.decider)))
    return opening, [turn for turn in turns[1:] if turn.player not in lineup.people]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--only", choices=RIVALS)
    parser.add_argument("--rivals", type=int, help="in place of the game's usual number")
    arguments = parser.parse_args()
    with TemporaryDirectory() as home:
        os.environ.update(NUKE_NIGHT_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        app = App(navigate, (1280, 720), TimedThinker())
        for name in [arguments.only] if arguments.only else RIVALS:
            seats, games = 1 + (arguments.rivals or RIVALS[name]), []
            for number in range(arguments.games):
                # The person takes each seat in turn, since the first has the shortest wait.
                levels = ["human" if seat == number % seats else "normal" for seat in range(seats)]
                lineup = Lineup(name, seat_players(levels), {})
                games.append(time_game(app, lineup, HELD_OUT_SEED + number))
            turns = [turn for _, each in games for turn in each]
            ordinary = [turn.seconds for turn in turns if turn.ordinary]
            openings = [opening for opening, _ in games]
            print(
                f"{name}: {len(ordinary)} ordinary turns"
                f", median {statistics.median(ordinary):.2f} s"
                f", nine in ten within {statistics.quantiles(ordinary, n=10)[-1]:.2f} s"
                f", longest {max(ordinary):.1f} s; all {len(turns)} turns"
                f", median {statistics.median(turn.seconds for turn in turns):.2f} s"
                f"; first decision after a median {statistics.median(openings):.1f} s"
                f", longest {max(openings):.1f} s"
            )
        app.close()


if __name__ == "__main__":
    main()
