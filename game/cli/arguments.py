"""Reading a table from the command line."""

import argparse
import json
import re
import unicodedata

from game.cli.errors import UsageError
from game.core.games import GAMES, rules_for
from game.core.matches import check_players
from game.core.wording import quoted
from game.host.lineups import check_lineup, seat_players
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
    # Windows' command prompt leaves single quotes in place.
    text = unicodedata.normalize("NFKC", text).strip(" \t'")
    if number := re.fullmatch(r"([0-9]{1,18})(\.00?)?", text):
        return int(number[1])
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return [_value(part) for part in text.split(",")] if "," in text else text


def _game(text: str) -> str:
    """By its name or its title. Anything else is left to be refused."""
    wanted = re.sub(r"[\s_]+", "-", text.strip().lower())
    if wanted in GAMES:
        return wanted
    return next((game for game in GAMES if rules_for(game).title.lower() == wanted), wanted)


def read_lineup(args: argparse.Namespace) -> Lineup:
    options = {}
    for option in args.option:
        name, equals, value = option.partition("=")
        if not equals:
            raise UsageError(f"An option is written NAME=VALUE, not {quoted(option)}.")
        options[name.strip().lower().replace("-", "_")] = _value(value)
    game, seats = _game(args.game), re.split(r"\s*[,;]\s*|\s+", args.seats.lower().strip(" ,;'"))
    try:
        check_players(game, len(seats))
        lineup = Lineup(game, seat_players(seats), options)
        check_lineup(lineup)
    except ValueError as problem:
        raise UsageError(problem) from None
    return lineup
