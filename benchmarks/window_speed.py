"""Frame times, idle cost and memory of the real window at 1920×1080. Needs a display.

Without one: `xvfb-run -s "-screen 0 1920x1080x24" python -m benchmarks.window_speed`.
"""

import argparse
import os
import statistics
import tempfile
import time
from random import Random

import psutil
import pygame

import game
from game.ai import LEVELS
from game.core.games import rules_for
from game.host.lineups import seat_players
from game.storage.folders import HOME_VARIABLE
from game.storage.lineup import Lineup
from game.ui.app import App
from game.ui.gfx.canvas import Canvas
from game.ui.router import navigate
from game.ui.screens.game_screen import GameScene, start_game
from game.ui.table.lookup import presentation_for

SIZE = (1920, 1080)
FRAME = 1 / 60
_IDLE = 0.001
"""Seconds of CPU below which a frame of a still table has done nothing."""
IDLE_SECONDS, TITLE_SECONDS = 4, 40
OPTIONS = {"nuked": {"warmonger": True, "teams": True}}


class PlainFrame:
    """The baseline: a background and 80 cards, blitted and flipped."""

    def __init__(self, app: App) -> None:
        self._window, rng = app.window, Random(1)
        screen = app.window.get_surface()
        self._background = screen.copy()
        card = Canvas(screen, 1.5).image_of(presentation_for(game.GAMES[0]).back, 130).copy()
        self._cards = [(card, (rng.randrange(1720), rng.randrange(800))) for _ in range(80)]

    def __call__(self) -> None:
        screen = self._window.get_surface()
        screen.blit(self._background, (0, 0))
        screen.blits(self._cards)
        self._window.flip()


def megabytes() -> float:
    own = psutil.Process()
    return sum(each.memory_info().rss for each in (own, *own.children(recursive=True))) / 1e6


def cpu_seconds() -> float:
    """With the worker's."""
    children = psutil.Process().children(recursive=True)
    return time.process_time() + sum(sum(each.cpu_times()[:2]) for each in children)


def sit_down(app: App, name: str, first_seat: str) -> None:
    """The game's fullest table, against the strongest computers."""
    seats = [first_seat] + [LEVELS[-1]] * (rules_for(name).players[-1] - 1)
    start_game(app, Lineup(name, seat_players(seats), OPTIONS.get(name, {})), seed=1)


def measure_frames(app: App, name: str, frames: int) -> None:
    """Each frame is timed in this process's CPU time, with a plain frame after every tenth.

    Frames that make and save a move, or paint cards ahead, count too. Only idle ones do not.
    """
    sit_down(app, name, LEVELS[-1])
    plain, ours, baseline, memory = PlainFrame(app), list[float](), [], 0.0
    while len(ours) < frames and isinstance(scene := app.scene, GameScene):
        moves, start = len(scene.session.record), time.thread_time()
        app.step(FRAME)
        spent = time.thread_time() - start
        if not scene.table.animator.busy and moves == len(scene.session.record) and spent < _IDLE:
            time.sleep(FRAME / 8)
            continue
        ours.append(spent)
        if len(ours) % 10 == 0:
            start = time.thread_time()
            plain()
            baseline.append(time.thread_time() - start)
            memory = max(memory, megabytes())
    worst, base = statistics.quantiles(ours, n=100)[98], statistics.median(baseline)
    print(
        f"{name}: {len(ours)} frames, median {statistics.median(ours) * 1e3:.1f} ms, 99th "
        f"percentile {worst * 1e3:.1f} ms, {worst / base:.2f} times the plain frame's "
        f"{base * 1e3:.1f} ms (target at most 2.5); longest {max(ours) * 1e3:.0f} ms; "
        f"memory {memory:.0f} MB (target at most 400)"
    )


def measure_waiting(app: App, name: str) -> None:
    sit_down(app, name, "human")
    while not app.scene.waiting or app.step(1):
        app.step(1)
        time.sleep(0.002)
    app.step(10)
    measure_idling(app, name, IDLE_SECONDS)


def measure_title(app: App) -> None:
    """For long enough to take in a flight of the rocket, and no sooner than its code has loaded."""
    app.go_home()
    for _ in range(20):
        app.scene.use_spare_time()
    app.step(0)
    measure_idling(app, "title", TITLE_SECONDS)


def measure_idling(app: App, name: str, seconds: int) -> None:
    pygame.time.set_timer(pygame.QUIT, seconds * 1000, loops=1)
    start, app.running = cpu_seconds(), True
    app.run()
    share = (cpu_seconds() - start) / seconds
    print(f"{name}: waiting takes {share:.1%} of a core (target at most 5%)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=game.GAMES)
    parser.add_argument("--frames", type=int, default=3000)
    args = parser.parse_args()
    # With no GPU, SDL's accelerated framebuffer would be most of every frame.
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    with tempfile.TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        app = App(navigate, SIZE)
        try:
            app.mixer.open()
            measure_title(app)
            for name in args.games:
                measure_frames(app, name, args.frames)
                measure_waiting(app, name)
        finally:
            app.close()


if __name__ == "__main__":
    main()
