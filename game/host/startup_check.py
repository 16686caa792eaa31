"""One look at the user's files, so that all the bad ones make one question."""

from contextlib import suppress
from copy import deepcopy
from typing import Any

import msgspec

from game.core.errors import require
from game.core.games import GAMES, rules_for
from game.core.options import Flag
from game.host.lineups import check_lineup
from game.host.table_policy import policy_for
from game.storage.evening import EVENING
from game.storage.learning import LEARNING
from game.storage.lineup import Lineup
from game.storage.people import PEOPLE_FILE
from game.storage.progress import PROGRESS
from game.storage.recovery import BadFile, Tell
from game.storage.settings import SETTINGS, Settings
from game.storage.statistics import STATISTICS

SMALL_FILES = (STATISTICS, LEARNING, EVENING, PEOPLE_FILE, PROGRESS)
_MOST_STRAYS = 3


def check_small_files(tell: Tell) -> None:
    """Saves and replays may be many, and are read only when they are listed."""
    for file in SMALL_FILES:
        file.read(tell)
    for game in GAMES:
        policy_for(game).check_files(tell)


def unknown_settings() -> str:
    """What to say about fields of the settings file that mean nothing, if it has any."""
    if not (unknown_keys := SETTINGS.unknown_keys()):
        return ""
    told = unknown_keys[:_MOST_STRAYS]
    rest = f" There are {len(unknown_keys):,} such fields in all." * (
        len(unknown_keys) > _MOST_STRAYS
    )
    return f"Not all of {SETTINGS.path} is understood. {' '.join(map(str, told))}{rest}"


def check_tables(settings: Settings) -> None:
    for game, lineup in settings.last_lineups.items():
        if problem := _problem(game, lineup):
            raise ValueError(f"its last {rules_for(game).title} table cannot be seated. {problem}")


def refuse_bad_tables(settings: Settings, tell: Tell) -> None:
    """The file is refused like any bad one, but the rest of its settings stay in use."""
    tables = settings.last_lineups
    if bad_games := [game for game, lineup in tables.items() if _problem(game, lineup)]:
        for game in bad_games:
            del tables[game]
        rest = deepcopy(settings)

        def keep_the_rest() -> None:
            with suppress(OSError):
                SETTINGS.update([lambda stored: stored.adopt(Settings(), rest)], tell)

        def told(bad: BadFile) -> None:
            if bad.has_copy:
                bad.without_copy = keep_the_rest
            else:
                keep_the_rest()
            tell(bad)

        SETTINGS.read(told, check_tables)


def _take_typed_options(lineup: Lineup) -> None:
    """As in the rest of the file, 4.0 and "4" stand for 4, and "true" for true."""
    for option in rules_for(lineup.game).options:
        shape: Any = bool if isinstance(option, Flag) else int | list[int] | None
        with suppress(KeyError, msgspec.ValidationError):
            typed = lineup.options[option.name]
            lineup.options[option.name] = msgspec.convert(typed, shape, strict=False)


def _problem(game: str, lineup: Lineup) -> str:
    try:
        require(lineup.game == game, "It is a table of another game.")
        _take_typed_options(lineup)
        check_lineup(lineup)
    except ValueError as problem:
        return str(problem)
    return ""
