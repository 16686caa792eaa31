"""What a Nuked puzzle can ask for."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random

from game.core.match import View
from game.core.zones import HIDDEN, fill
from game.games.nuked.rules.cards import BACKUP, TRUCE
from game.games.nuked.rules.moves import Move
from game.games.nuked.rules.state import State
from game.host.puzzles.goals import GamePuzzles, Goal, has_won

_WORLDS = 12


def _worlds(view: View[State, Move], rng: Random) -> list[State]:
    """Every rival holds each unseen kind of card in some world, and the answers to attacks."""
    worlds = [view.sample(rng).state for _ in range(_WORLDS)]
    for number, seen in enumerate(view.state.seats):
        kinds = sorted(set(view.unseen))
        rng.shuffle(kinds)
        coming = cycle(kinds)
        for world in worlds if (room := seen.hand.count(HIDDEN)) else ():
            seat = world.seats[number]
            dealt = [card for card, it in zip(seat.hand, seen.hand, strict=True) if it == HIDDEN]
            pool = world.deck + dealt
            answers = [card for card in (TRUCE, BACKUP) if card in pool][: room - 1]
            held = []
            for card in (*answers, *islice(coming, room - len(answers))):
                held.append(pool.pop(pool.index(card) if card in pool else -1))
            seat.hand, world.deck = fill(seen.hand, iter(held)), pool
    return worlds


def _shortfall(state: State, player: int, names: Sequence[str]) -> str:
    if state.winners:
        winner = state.winners[0]
        return f"{names[winner]} won, with {state.team_score(winner)} points."
    return f"You have {state.team_score(player)} of the {state.options.goal} points."


def _nobody_else_has_won(state: State, player: int, number: int) -> bool:
    return state.winners is None or player in state.winners


PUZZLES: GamePuzzles[State, Move] = GamePuzzles(
    {
        "win": Goal("Win this turn.", has_won, _shortfall),
        "win-next": Goal(
            "Win by the end of your next turn.",
            has_won,
            _shortfall,
            lambda start: start.players + 1,
        ),
        "hold": Goal(
            "Make sure that nobody wins before your next turn.",
            _nobody_else_has_won,
            _shortfall,
            lambda start: start.players,
        ),
    },
    _worlds,
    note="The FATE deck is empty.",
)
