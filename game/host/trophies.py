"""Trophies: for a game's stories, from its `trophies.py`, and for a person's progress."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Generic

from game.core.events import Event, GameOver
from game.core.games import GAMES, module_for
from game.core.rules import S
from game.host.daily import best_streak
from game.host.measures import Played
from game.host.puzzles.catalogue import all_puzzles
from game.host.road import road
from game.host.session import Session
from game.storage.progress import PersonProgress


@dataclass(frozen=True)
class Trophy:
    id: str
    """What progress is kept under, so it never changes."""
    title: str
    say: str
    art: str
    fills_badge: bool = field(default=False, kw_only=True)
    """Its art has a background of its own."""


@dataclass(frozen=True)
class GameTrophy(Trophy, Generic[S]):
    on: type[Event]
    is_earned: Callable[[Played[S], Any], object]
    """Asked at each such event, with the public history up to it and the table after its move."""


@dataclass(frozen=True)
class ProgressTrophy(Trophy):
    is_earned: Callable[[PersonProgress], bool]


def winning(how: Callable[[Played[S]], object]) -> Callable[[Played[S], GameOver], object]:
    return lambda game, end: game.player in end.winners and how(game)


def ended_by(game: Played[S], why: str) -> bool:
    return game.events(GameOver)[-1].why == why


def trophies_for(game: str) -> Sequence[GameTrophy[Any]]:
    trophies: Sequence[GameTrophy[Any]] = ()
    with suppress(ModuleNotFoundError):  # A game needs none.
        trophies = module_for(game, "trophies").TROPHIES
    return trophies


def can_earn(session: Session) -> bool:
    """Not where the cards were known or could have been arranged, or a computer lent a hand."""
    attempt = session.lineup.attempt
    is_ours = attempt is not None and (attempt.stop or attempt.day)
    is_arranged = not is_ours and (attempt is not None or session.began_at_position)
    return not (is_arranged or session.assisted or session.known_deal or session.handovers)


def earned_since(session: Session, first: int) -> Iterator[tuple[int, Trophy]]:
    """Each person's trophies for the events from this one on. Only what is public is read."""
    history, trophies = session.history, trophies_for(session.lineup.game)
    for place in range(first, len(history)) if can_earn(session) else ():
        for trophy in (it for it in trophies if isinstance(history[place], it.on)):
            state = session.match.view(None).state
            for person in session.lineup.people:
                if trophy.is_earned(Played(person, state, history[: place + 1]), history[place]):
                    yield person, trophy


def _bosses(person: PersonProgress) -> list[int | None]:
    """The stars won from each region's last rival, or `None` for one who is unbeaten."""
    records = [person.stops.get(region.stops[-1].id) for region in road().regions]
    return [len(it.stars) if it and it.won else None for it in records]


def _solved(person: PersonProgress, unaided: bool = False) -> set[tuple[str, int]]:
    """The games and levels of their puzzles."""
    done = {name for name, it in person.puzzles.items() if (it.unaided if unaided else it.solved)}
    return {(it.game, it.level) for it in (all_puzzles() if done else ()) if it.id in done}


PROGRESS_TROPHIES = (
    ProgressTrophy(
        "first-boss",
        "Out of Town",
        "Beat the rival at the end of the road's first region.",
        "trophies/road",
        lambda person: _bosses(person)[0] is not None,
    ),
    ProgressTrophy(
        "perfect-boss",
        "No Notes",
        "Take all three stars from the rival at the end of a region.",
        "road/star-won",
        lambda person: 3 in _bosses(person),
    ),
    ProgressTrophy(
        "last-boss",
        "End of the Road",
        "Win the last stop on the Road to Doomsday.",
        "road/doomsday-castle",
        lambda person: _bosses(person)[-1] is not None,
    ),
    ProgressTrophy(
        "puzzle-of-each",
        "All-Rounder",
        "Solve a puzzle in each of the four games.",
        "trophies/puzzle-piece",
        lambda person: len({game for game, _ in _solved(person)}) >= 4,
    ),
    ProgressTrophy(
        "hard-puzzle",
        "Saw It Coming",
        "Solve a fiendish puzzle at the first try, with no help.",
        "trophies/magnifying-glass",
        lambda person: any(level == 5 for _, level in _solved(person, unaided=True)),
    ),
    ProgressTrophy(
        "stubborn-puzzle",
        "Penny Drops",
        "Solve a puzzle that has beaten you three times.",
        "clans/spark-2",
        lambda person: any(it.solved and it.failures >= 3 for it in person.puzzles.values()),
    ),
    ProgressTrophy(
        "perfect-day",
        "Red-Letter Day",
        "Win a day's deal with all three stars and no help.",
        "trophies/crown",
        lambda person: any(len(it.stars) == 3 and not it.had_help for it in person.days.values()),
    ),
    ProgressTrophy(
        "four-days",
        "Long Weekend",
        "Play the deal four days in a row, which is once in each game.",
        "trophies/calendar",
        lambda person: best_streak(person.days) >= 4,
    ),
)


def shelves() -> dict[str, Sequence[Trophy]]:
    """By game, and then under "" those that belong to none."""
    return {**{game: it for game in GAMES if (it := trophies_for(game))}, "": PROGRESS_TROPHIES}
