"""The puzzles that ship, which each game keeps in its `puzzles.toml`."""

from functools import cache
from importlib.resources import files
from typing import Any

import msgspec

from game.core.games import GAMES, package_of
from game.core.match import AnyMatch
from game.core.matches import StoredMatch, restore
from game.host.puzzles.goals import puzzle_rules


class Puzzle(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    id: str
    """What progress is kept under, so it never changes."""
    game: str
    title: str
    goal: str
    """One of the game's `PUZZLES.goals`."""
    number: int = 0
    level: int = 1
    """From 1 to 5."""
    hint: str = ""
    lesson: str = ""
    """Why the solution works."""
    picture: list[str] = []
    """Up to three cards that show what it was about, once it is solved."""
    solution: list[str]
    state: str
    """As JSON. The player to move is the solver."""

    @property
    def task(self) -> str:
        return puzzle_rules(self.game).goals[self.goal].say.format(number=self.number)

    def match(self) -> AnyMatch:
        state = msgspec.json.decode(self.state, type=dict[str, Any])
        return restore(StoredMatch(self.game, state))


class _Puzzles(msgspec.Struct):
    puzzle: list[Puzzle]


@cache
def puzzles_for(game: str) -> list[Puzzle]:
    """Easiest first. A game needs none."""
    file = files(package_of(game)) / "puzzles.toml"
    return msgspec.toml.decode(file.read_bytes(), type=_Puzzles).puzzle if file.is_file() else []


def all_puzzles() -> list[Puzzle]:
    return [puzzle for game in GAMES for puzzle in puzzles_for(game)]
