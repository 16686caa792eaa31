"""Games between computer players, with no window."""

import math
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from game.core.events import Event, TurnBegan
from game.core.match import AnyMatch, AnyView
from game.core.matches import new_game
from game.core.zones import clockwise

DECISION_LIMIT = 200_000
"""Some games never end if nobody tries to win; one this long is counted as unfinished."""
_GAMES_QUEUED = 10_000


class Chooser(Protocol):
    def choose(self, view: AnyView) -> Any: ...


def begins_turn(events: Sequence[Event]) -> bool:
    return any(isinstance(event, TurnBegan) for event in events)


def waiting_players(match: AnyMatch) -> list[int]:
    """Those who have an out-of-turn move, clockwise from the player to move."""
    if match.to_move is None:
        return []
    others = clockwise(match.to_move, match.state.players)
    return [player for player in others if match.legal_moves(player)]


def play_out(match: AnyMatch, bots: Sequence[Chooser]) -> Iterator[tuple[int, Any, list[Event]]]:
    """Play to the end, offering out-of-turn moves once between turns. Yields each move made."""
    offers = waiting_players(match)
    while match.to_move is not None:
        player = offers.pop(0) if offers else match.to_move
        move = bots[player].choose(match.view(player))
        if move is not None or player == match.to_move:
            events = match.apply(player, move)
            yield player, move, events
            if begins_turn(events):
                offers = waiting_players(match)


@dataclass(frozen=True)
class Outcome:
    winners: tuple[int, ...] | None
    """Entrants, not seats. `None` if the game was unfinished."""
    rounds: int
    decisions: int


@dataclass(frozen=True)
class Tournament:
    """Each deal is played once from every seat, so no entrant has the better cards."""

    game: str
    entrants: Sequence[Callable[[int], Chooser]]
    """Each makes a bot from a seed."""
    seed: int = 1
    options: Mapping[str, Any] = field(default_factory=dict)

    def play(self, number: int) -> Outcome:
        count = len(self.entrants)
        deal, shift = divmod(number, count)
        seated = [(player + shift) % count for player in range(count)]
        match = new_game(self.game, count, self.seed + deal, **self.options)
        bots = [self.entrants[entrant](self.seed + number * count + entrant) for entrant in seated]
        decisions = 0
        for decisions, _ in enumerate(play_out(match, bots), start=1):
            if decisions >= DECISION_LIMIT:
                break
        winners = None if match.winners is None else tuple(seated[won] for won in match.winners)
        return Outcome(winners, match.state.round, decisions)

    def outcomes(self, games: int, processes: int = 1) -> Iterator[Outcome]:
        """Raises `BrokenProcessPool` if one of the processes is killed."""
        if processes == 1:
            yield from map(self.play, range(games))
            return
        from concurrent.futures import ProcessPoolExecutor  # The launch need not wait for it.

        others = set(multiprocessing.active_children())
        pool = ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), obey_parent)
        try:
            for first in range(0, games, _GAMES_QUEUED):
                # Not `map`, whose cancelled games would raise an error when the workers are killed.
                queued = [pool.submit(self.play, it) for it in range(games)[first:][:_GAMES_QUEUED]]
                yield from (game.result() for game in queued)
        finally:
            # Or Ctrl+C would wait for the games under way.
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            pool.shutdown()


def obey_parent() -> None:
    """For a child process: Ctrl+C is its parent's to report, and it ends when its parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def wins(outcomes: Sequence[Outcome], entrant: int) -> int:
    return sum(entrant in (outcome.winners or ()) for outcome in outcomes)


def interval(won: int, games: int) -> tuple[float, float]:
    """The 95% Wilson interval of a share of wins."""
    if not games:
        return 0.0, 1.0
    z, share = 1.959964, won / games
    centre = share + z * z / (2 * games)
    reach = z * math.sqrt(share * (1 - share) / games + z * z / (4 * games * games))
    scale = 1 + z * z / games
    return max(0.0, (centre - reach) / scale), min(1.0, (centre + reach) / scale)
