import multiprocessing
import sys


def main() -> int:
    # In a frozen build, this is where an AI worker stops being a second copy of the app.
    multiprocessing.freeze_support()
    from game.cli import run
    from game.cli.console import visible_output

    with visible_output():
        return run(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
