"""Whether memory grows over fifty games in a row, watched at 1280×720 with no display."""

import gc
import os
import tempfile

import psutil

import game
from game.host.lineups import seat_players
from game.host.worker import Thinker
from game.storage.folders import HOME_VARIABLE
from game.storage.lineup import Lineup
from game.ui.app import App
from game.ui.scenes.table import TableScene, start_game

GAMES = 50
WARM_UP = 12
"""Games in which the picture cache fills, up to its fixed budget."""
SHORT = {"nuked": {"round_limit": 12}, "clans": {"recycle_limit": 1}}


def play(app: App, number: int) -> float:
    """Returns the megabytes in use afterwards."""
    name = game.GAMES[number % len(game.GAMES)]
    start_game(app, Lineup(name, seat_players(["random"] * 2), SHORT.get(name, {})), number)
    while isinstance(app.scene, TableScene):
        app.step(5)
    gc.collect()
    return psutil.Process().memory_info().rss / 1e6


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(
            {HOME_VARIABLE: home, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        )
        app = App((1280, 720), Thinker())
        sizes = [play(app, number) for number in range(WARM_UP + GAMES)]
        app.close()
    before, after = sizes[WARM_UP - 1], sizes[-1]
    print(
        f"{sizes[0]:.0f} MB after one game, {before:.0f} MB after {WARM_UP}, and {after:.0f} MB "
        f"after {GAMES} more: {after / before - 1:+.1%} (target at most +10%)"
    )


if __name__ == "__main__":
    main()
