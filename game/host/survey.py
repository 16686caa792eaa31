"""One look at the user's files, so that all the bad ones make one question."""

from contextlib import suppress
from os.path import lexists

from game.core.errors import require
from game.host.lineups import check_lineup
from game.rules import rules_for
from game.storage.decks import CHOICES, read_decks
from game.storage.learning import LEARNING
from game.storage.lineup import Lineup
from game.storage.recovery import Tell
from game.storage.scores import SCORES
from game.storage.settings import SETTINGS, Settings
from game.storage.statistics import STATISTICS

SMALL_FILES = (STATISTICS, SCORES, LEARNING, CHOICES)
_MOST_STRAYS = 3


def survey(tell: Tell) -> None:
    """Saves and replays may be many, and are read only when they are listed."""
    for file in SMALL_FILES:
        file.read(tell)
    read_decks(tell)


def stray_settings() -> str:
    """What to say about fields of the settings file that mean nothing, if it has any."""
    if not (strays := SETTINGS.strays()):
        return ""
    told = strays[:_MOST_STRAYS]
    rest = f" There are {len(strays)} such fields in all." * (told != strays)
    return f"Not all of {SETTINGS.path} is understood. {' '.join(told)}{rest}"


def check_tables(settings: Settings) -> None:
    for game, lineup in settings.last_lineups.items():
        if problem := _problem(game, lineup):
            raise ValueError(f"its last {rules_for(game).title} table cannot be seated. {problem}")


def refuse_bad_tables(settings: Settings, tell: Tell) -> None:
    """The file is refused like any bad one, but the rest of its settings stay in use."""
    tables = settings.last_lineups
    if bad_games := [game for game, lineup in tables.items() if _problem(game, lineup)]:
        SETTINGS.read(tell, check_tables)
        for game in bad_games:
            del tables[game]
        if not lexists(SETTINGS.path):
            with suppress(OSError):
                SETTINGS.write(settings)


def _problem(game: str, lineup: Lineup) -> str:
    try:
        require(lineup.game == game, "It is a table of another game.")
        check_lineup(lineup)
    except ValueError as problem:
        return str(problem)
    return ""
