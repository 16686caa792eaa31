"""Reading a scenario's text. Each refusal is a `ValueError` that names the mistake's place."""

import re
import tomllib
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec

from game.ai import LEVELS
from game.core.documents import wrong_contents
from game.core.errors import require
from game.core.games import rules_for
from game.core.matches import check_players, new_game
from game.core.options import is_whole, read_options
from game.core.wording import counted, listed, quoted, suggestion
from game.host.characters import CHARACTERS
from game.host.field_checks import ValueCheck
from game.host.measures import measures_for
from game.host.scenario import Lines, Rival, Scenario, Star
from game.storage.files import cause, read_text
from game.storage.lineup import Lineup, printable

FORMAT = "nuke-night-scenario"
VERSION = 1
MOST_BYTES = 16_000
LONGEST_LINE = 1_000
"""The parser's time and memory grow with the square of a dotted key's length."""
_TOO_LARGE = f"It is larger than {MOST_BYTES // 1000} KB."
_KEYS = [key for shape in (Scenario, Rival, Lines, Star) for key in shape.__struct_fields__]


def read_scenario_text(path: Path) -> str:
    """The text of a file that holds a sound scenario."""
    try:
        require(path.is_file(), "It is not a file.")
        require(path.stat().st_size <= 2 * MOST_BYTES, _TOO_LARGE)  # UTF-16 is twice as long.
    except OSError as error:
        raise ValueError(f"It cannot be read ({cause(error)}).") from None
    try:
        text = read_text(path)
    except ValueError as problem:
        raise ValueError(f"I{str(problem)[1:]}.") from None
    read_scenario(text)
    return text


@lru_cache(maxsize=16)
def read_scenario(text: str) -> Scenario:
    """A scenario that can be played."""
    scenario = parse_scenario(text)
    with _place("game"):
        rules = rules_for(scenario.game)
    with _place("rivals"):
        check_players(scenario.game, scenario.players)
    with _place("seat"):
        require(scenario.seat < scenario.players, f"The seats are 0 to {scenario.players - 1}.")
    for number, rival in enumerate(scenario.rivals, start=1):
        with _place(f"rivals, number {number}"):
            _check_choice("portrait", rival.portrait, CHARACTERS)
            _check_choice("level", rival.level, LEVELS)
    for number, star in enumerate(scenario.stars, start=1):
        with _place(f"stars, number {number}"):
            _check_choice("measure", star.measure, measures_for(scenario.game))
            bounds = [it for it in (star.at_least, star.at_most) if it is not None]
            require(bounds, "A star needs at_least or at_most.")
            require(bounds == sorted(bounds), "Its at_least is more than its at_most.")
    with _place("options"):
        read_options(rules.title, rules.options, scenario.options)
        match = new_game(scenario.game, scenario.players, 0, **scenario.options)
    if scenario.position is not None:
        with _place("position"):
            match = scenario.arranged(0)
            seats = counted(match.state.players, "seat")
            wanted = f"you and the rivals need {scenario.players}"
            require(match.state.players == scenario.players, f"It has {seats}, but {wanted}.")
            require(match.winners is None, "The game is already over.")
    with _place("options" if scenario.position is None else "position"):
        ValueCheck(rules, scenario.players).values([match.state])
    return scenario


def scenario_of(lineup: Lineup) -> Scenario | None:
    """A game whose scenario has been damaged in its file goes on as a plain one."""
    if lineup.attempt is not None:
        with suppress(ValueError):
            scenario = read_scenario(lineup.attempt.text)
            if (scenario.game, scenario.players) == (lineup.game, len(lineup.players)):
                return scenario
    return None


def parse_scenario(text: str) -> Scenario:
    """Checks its shape alone, which needs no game's rules to be loaded."""
    require(len(text.encode(errors="replace")) <= MOST_BYTES, _TOO_LARGE)
    for number, line in enumerate(text.split("\n"), start=1):
        require(len(line) <= LONGEST_LINE, f"Line {number} is over {LONGEST_LINE:,} letters long.")
    try:
        fields = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"It is not TOML: {error}.") from None
    except RecursionError:
        raise ValueError("Its brackets are nested too deeply.") from None
    require(fields.get("format") == FORMAT, f'It does not begin with format = "{FORMAT}".')
    version = fields.get("version")
    require(is_whole(version) and version >= 1, f"It needs the line version = {VERSION}.")
    require(version == VERSION, "It comes from a newer version of Nuke Night.")
    _check_depth(fields)
    try:
        scenario = msgspec.convert(fields, Scenario)
    except msgspec.ValidationError as error:
        raise ValueError(_misshapen(error)) from None
    for words in (scenario, scenario.says, *scenario.stars):
        for key, value in msgspec.structs.asdict(words).items():
            if isinstance(value, str):
                setattr(words, key, printable(value, len(value)))
    return scenario


def _check_depth(value: Any, room: int = 8) -> None:
    require(room, "Its brackets are nested too deeply.")
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            _check_depth(inner, room - 1)


def _misshapen(error: msgspec.ValidationError) -> str:
    problem, _, path = str(error).partition(" - at `$.")
    place = re.sub(r"\[(\d+)\]", lambda it: f", number {int(it[1]) + 1}", path.rstrip("`"))
    if unknown := re.fullmatch("Object contains unknown field `(.*)`", problem, re.DOTALL):
        problem = f"There is no key {quoted(unknown[1])}.{suggestion(unknown[1], _KEYS)}"
    else:
        words = str(wrong_contents(ValueError(problem))).partition("(")[2].removesuffix(")")
        problem = f"{words[0].upper()}{words[1:]}.".replace("<=", "at most")
        problem = problem.replace(">=", "at least")
    return f"In {place.replace('.', ', ')}: {problem}" if place else problem


def _check_choice(what: str, given: str, choices: Collection[str]) -> None:
    advice = suggestion(given, choices) or f" Choose {listed(choices, 'or')}."
    require(given in choices, f"There is no {what} {quoted(given)}.{advice}")


@contextmanager
def _place(name: str) -> Iterator[None]:
    try:
        yield
    except ValueError as problem:
        raise ValueError(f"In {name}: {problem}") from None
