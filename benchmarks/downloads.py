"""A download's size, and its launch time beside an empty window packaged in the same way.

Build first, then run `python -m benchmarks.downloads` with the same `--release` or `--wine`.
It needs Linux and Xvfb, whose screen it watches: a launch ends when the first picture is there.
"""

import argparse
import mmap
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from build_scripts.download import builders, steps
from build_scripts.download.project import BUILD, DIST
from game.storage.folders import HOME_VARIABLE

MOST_MEGABYTES = 40
MOST_RATIO = 1.5
_WIDTH, _HEIGHT = 1280, 720
_PATIENCE = 60


class Screen:
    def __init__(self, display: str, pixels: mmap.mmap) -> None:
        self.display, self._pixels = display, pixels

    def is_painted(self) -> bool:
        """A window that has drawn nothing is black, white or grey. This looks near the bottom."""
        start = len(self._pixels) - 4 * (_WIDTH * 100 + _WIDTH // 10)
        return len(set(self._pixels[start : start + 3])) > 1


@contextmanager
def virtual_screen(folder: Path) -> Iterator[Screen]:
    size = f"{_WIDTH}x{_HEIGHT}x24"
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", size, "-fbdir", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout is not None
            display = f":{int(server.stdout.readline())}"
            with (folder / "Xvfb_screen0").open("rb") as file:
                yield Screen(display, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        finally:
            server.terminate()


def _wait_until(happened: Callable[[], bool]) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not happened():
        if time.monotonic() > deadline:
            sys.exit("The window did not open, or did not close.")
        time.sleep(0.002)


def launch(command: list[str], environment: dict[str, str], screen: Screen) -> float:
    quiet = subprocess.DEVNULL
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=quiet, stderr=quiet) as program:
        try:
            _wait_until(screen.is_painted)
            seconds = time.perf_counter() - start
        finally:
            program.terminate()
    _wait_until(lambda: not screen.is_painted())
    return seconds


def launch_times(builder: builders.Builder, programs: list[Path], runs: int) -> list[list[float]]:
    """Taken in turn, so that both meet the same load. The first is with an empty home folder."""
    with TemporaryDirectory() as home, virtual_screen(Path(home)) as screen:
        environment = builder.player_environment() | {
            "DISPLAY": screen.display,
            HOME_VARIABLE: home,
            # With no graphics card, SDL would add the start-up of a software OpenGL to both.
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }
        rounds = [
            [launch(builder.command(program), environment, screen) for program in programs]
            for _ in range(runs)
        ]
    # Under Wine, a program that is stopped from outside leaves its unpacked files behind.
    for litter in BUILD.glob("wine-prefix/drive_c/users/*/Temp/_MEI*"):
        shutil.rmtree(litter, ignore_errors=True)
    return [list(times) for times in zip(*rounds, strict=True)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", action="store_true")
    parser.add_argument("--wine", action="store_true")
    parser.add_argument("--runs", type=int, default=15)
    args = parser.parse_args()
    builder = builders.choose(args.release, args.wine)
    archive, game = steps.archive_for(builder), builder.program_in(DIST)
    if not archive.exists():
        parser.error(f"there is no {archive.name}: run build_scripts/build.py first")
    script = Path(__file__).resolve().with_name("empty_window.py")
    empty = builder.freeze(BUILD / "empty-window", script)

    megabytes = archive.stat().st_size / 1e6
    print(f"{archive.name}: {megabytes:.1f} MB (target: at most {MOST_MEGABYTES})")
    ours, theirs = launch_times(builder, [game, empty], args.runs)
    for name, program, times in (("title screen", game, ours), ("empty window", empty, theirs)):
        print(
            f"{name}: median {statistics.median(times):.2f} s ({min(times):.2f} to "
            f"{max(times):.2f}) in {args.runs} launches, the first {times[0]:.2f} s; "
            f"{program.stat().st_size / 1e6:.1f} MB"
        )
    ratio = statistics.median(ours) / statistics.median(theirs)
    print(f"ratio: {ratio:.2f} (target: at most {MOST_RATIO})")
    return 0 if megabytes <= MOST_MEGABYTES and ratio <= MOST_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
