"""Reading a table from the command line."""

import argparse
import json

from game.cli import UsageError
from game.core.wording import quoted
from game.host.lineups import check_lineup, seat_players
from game.rules.matches import check_players
from game.storage.lineup import Lineup

_WORDS = {
    "true": True,
    "yes": True,
    "on": True,
    "false": False,
    "no": False,
    "off": False,
    "none": None,
}


def _value(text: str) -> object:
    text = text.strip()
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return [_value(part) for part in text.split(",")] if "," in text else text


def read_lineup(args: argparse.Namespace) -> Lineup:
    options = {}
    for option in args.option:
        name, equals, value = option.partition("=")
        if not equals:
            raise UsageError(f"An option is written NAME=VALUE, not {quoted(option)}.")
        options[name.strip().lower().replace("-", "_")] = _value(value)
    seats = [seat.strip().lower() for seat in args.seats.split(",")]
    try:
        check_players(args.game.lower(), len(seats))
        lineup = Lineup(args.game.lower(), seat_players(seats), options)
        check_lineup(lineup)
    except ValueError as problem:
        raise UsageError(problem) from None
    return lineup
