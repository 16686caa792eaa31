"""The command line. Each command is a module here, loaded only when it is run."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

from game.ai import LEVELS
from game.cli.errors import MISTAKE, PROGRAM, UsageError
from game.core.games import GAMES
from game.core.wording import listed

_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(PROGRAM, version(PROGRAM))
        parser.exit()


def _add_table_arguments(parser: argparse.ArgumentParser, seats: Sequence[str]) -> None:
    parser.add_argument("game", help=listed(GAMES, "or"))
    parser.add_argument(
        "--seats", required=True, help=f"a list with commas, each {listed(seats, 'or')}"
    )
    parser.add_argument(
        "--option", action="append", default=[], metavar="NAME=VALUE", help="may be repeated"
    )


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog=PROGRAM,
        description="Card games for the end of the world. With no command, opens the title screen.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    play = commands.add_parser("play", help="go straight to a table")
    _add_table_arguments(play, ("human", "phone", *LEVELS))
    play.add_argument("--seed", type=int, help="the deal number")
    listen: dict[str, Any] = {
        "metavar": "ADDRESS:PORT",
        "help": "where to serve phones; default: the home network",
    }
    parser.add_argument("--listen", default="", **listen)
    play.add_argument("--listen", default=argparse.SUPPRESS, **listen)

    simulate = commands.add_parser("simulate", help="let the computer play, with no window")
    _add_table_arguments(simulate, LEVELS)
    simulate.add_argument("--games", type=int, default=100, help="default: 100")
    simulate.add_argument("--seed", type=int, default=1, help="of the first deal; default: 1")
    simulate.add_argument("--json", action="store_true", help="print the result as JSON")

    commands.add_parser("self-test", help="check that this copy of the app works")

    deck = commands.add_parser("deck", help="work with NSNations deck lists")
    actions = deck.add_subparsers(dest="action", metavar="ACTION", required=True)
    actions.add_parser("check", help="print a deck list, or what is wrong with it").add_argument(
        "file"
    )
    return parser


def run(arguments: Sequence[str]) -> int:
    try:
        args = _parser().parse_args(arguments)
        command = (args.command or "play").replace("-", "_")
        status: int = import_module(f"{__name__}.{command}").run(args)
        return status
    except UsageError as mistake:
        print(f"{PROGRAM}: {' '.join(str(mistake).splitlines())}", file=sys.stderr)
        return MISTAKE
    except KeyboardInterrupt:
        return _INTERRUPTED
