"""Open the window: at the title screen, or at the table that the arguments describe."""

import argparse
import os
import sys

from game.cli.errors import UsageError

_NO_DISPLAY = "There is no display to open the window on. simulate and self-test need none."
_SIGNS_OF_A_DISPLAY = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")


def run(args: argparse.Namespace) -> int:
    # The window's modules are imported inside this guard, so that a damaged copy is reported too.
    try:
        _play(args)
    except UsageError:
        raise
    except Exception as error:
        from game.cli.crash import report

        return report(error)
    return 0


def _play(args: argparse.Namespace) -> None:
    lineup = None
    if args.command == "play":
        from game.cli.arguments import read_lineup
        from game.host.lineups import draw_rivals

        lineup = read_lineup(args)
        # Characters play differently, so a seed keeps the usual ones and repeats its game.
        if args.seed is None:
            draw_rivals(lineup.players, [each for each in lineup.players if not each.is_person])
    if args.listen:
        from game.phone.addresses import read_listen

        try:
            read_listen(args.listen)
        except ValueError as problem:
            raise UsageError(problem) from None
    # SDL's search would end the same way, after Wayland had printed a complaint of its own.
    if sys.platform == "linux" and not any(map(os.environ.get, _SIGNS_OF_A_DISPLAY)):
        raise UsageError(_NO_DISPLAY)
    from game.ui.launch import launch
    from game.ui.routes import NewGame, NewGameOnPhones

    if lineup is None or not any(player.on_phone for player in lineup.players):
        opened = launch(None if lineup is None else NewGame(lineup, args.seed), args.listen)
    else:
        from game.phone.addresses import CannotServe

        try:
            opened = launch(NewGameOnPhones(NewGame(lineup, args.seed), _announce), args.listen)
        except CannotServe as problem:
            raise UsageError(problem) from None
    if not opened:
        raise UsageError(_NO_DISPLAY)


def _announce(address: str) -> None:
    print(f"Phones join at {address}", flush=True)
