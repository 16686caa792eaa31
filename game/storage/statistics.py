"""How each named person has fared, and how the dice have fallen."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct, field

from game.core.errors import require
from game.storage.stored import GameRecords, StoredFile

PEOPLE = "people"
"""Stands for a level, where the opponent is a person."""
_REVIEWS_KEPT = 50
_Count = Annotated[int, Meta(ge=0, le=10**12)]


class Tally(Struct):
    games: _Count = 0
    wins: _Count = 0

    def __post_init__(self) -> None:
        require(self.wins <= self.games, "there are more wins than games")

    def add(self, won: bool) -> None:
        self.games += 1
        self.wins += won


class HeadToHead(Struct):
    """One person's score against one rival."""

    portrait: str = ""
    games: _Count = 0
    wins: _Count = 0
    losses: _Count = 0

    def __post_init__(self) -> None:
        require(self.wins + self.losses <= self.games, "there are more results than games")

    def add(self, portrait: str, won: bool, rival_won: bool) -> None:
        self.portrait = portrait
        self.games += 1
        self.wins += won and not rival_won
        self.losses += rival_won and not won


class Records(Struct):
    """One person's bests in one game, each 0 until it is set."""

    biggest_blow: _Count = 0
    quickest_win: _Count = 0
    """In rounds."""
    biggest_comeback: _Count = 0


class Career(Struct):
    """Assisted games, known deals and games with hints count only in their own tallies."""

    portrait: str = ""
    by_game: dict[str, Tally] = {}
    by_opponent: dict[str, Tally] = {}
    """A game counts once for each level that a rival had."""
    streak: _Count = 0
    best_streak: _Count = 0
    assisted: Tally = field(default_factory=Tally)
    known_deals: Tally = field(default_factory=Tally)
    hinted: Tally = field(default_factory=Tally)
    open_hands: Tally = field(default_factory=Tally)
    part_games: Tally = field(default_factory=Tally)
    """Those of which this person played the lesser part, or that they stopped while ahead."""
    accuracies: dict[str, Annotated[float, Meta(ge=0, le=1)]] = {}
    """Of the latest games that were reviewed, each under its replay's name."""
    records: dict[str, Records] = {}
    """By game."""
    against_people: dict[str, HeadToHead] = {}
    against_characters: dict[str, HeadToHead] = {}

    @property
    def accuracy(self) -> float | None:
        return sum(self.accuracies.values()) / len(self.accuracies) if self.accuracies else None

    def note_accuracy(self, game_id: str, accuracy: float) -> None:
        noted = self.accuracies | {game_id: round(accuracy, 3)}
        self.accuracies = dict([*noted.items()][-_REVIEWS_KEPT:])

    @property
    def total(self) -> Tally:
        tallies = self.by_game.values()
        return Tally(sum(each.games for each in tallies), sum(each.wins for each in tallies))

    def add(self, game: str, opponents: Iterable[str], won: bool) -> None:
        self.by_game.setdefault(game, Tally()).add(won)
        for level in sorted(set(opponents)):
            self.by_opponent.setdefault(level, Tally()).add(won)
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)


class Statistics(GameRecords):
    careers: dict[str, Career] = field(default_factory=dict)
    """By name. Whoever finished a game last comes last."""
    rolls: dict[str, dict[int, _Count]] = field(default_factory=dict)
    """For each game, how often each number has been rolled."""

    def forget(self, name: str) -> None:
        self.careers.pop(name, None)
        for career in self.careers.values():
            career.against_people.pop(name, None)


STATISTICS = StoredFile("statistics", 1, Statistics)
