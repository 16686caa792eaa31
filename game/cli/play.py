"""Open the window: at the title screen, or at the table that the arguments describe."""

import argparse

from game.ui.app import App


def run(args: argparse.Namespace) -> int:
    lineup = None
    if args.command == "play":
        from game.cli.arguments import read_lineup

        lineup = read_lineup(args)
    app = App()
    try:
        app.go_home()
        if lineup is not None:
            from game.ui.scenes.table import start_game

            start_game(app, lineup, args.seed)
        app.run()
    finally:
        app.close()
    return 0
