"""What an NSNations puzzle can ask for."""

from collections.abc import Sequence
from random import Random

from game.core.match import View
from game.core.wording import listed
from game.games.nsnations.rules.cards import CARDS
from game.games.nsnations.rules.moves import Move
from game.games.nsnations.rules.previews import defense
from game.games.nsnations.rules.state import SLOTS, State
from game.host.puzzles.goals import GamePuzzles, Goal, has_won

_UNDERDOGS = {name for name, card in CARDS.items() if "outnumbered" in repr(card)}


def _worlds(view: View[State, Move], rng: Random) -> list[State]:
    """One is enough: only the decks' order is hidden, and no puzzle lets the player draw."""
    world = view.state.clone()
    for seat in world.seats:
        seat.deck, seat.undrawn = list(seat.undrawn), ()
    return [world]


def _distinct(state: State, player: int, moves: Sequence[Move]) -> Sequence[Move]:
    """With room for all and no reward for being outnumbered, deploy all and recall none."""
    own = state.seats[player]
    waiting = [piece for piece in own.safe_zone if CARDS[piece.card].defense]
    cards = {*own.locations, *(piece.card for piece in (*own.field.values(), *own.safe_zone))}
    if state.pending or state.fighting or cards & _UNDERDOGS:
        return moves
    if len(own.field) + len(waiting) > len(SLOTS):
        return moves
    deploys = [move for move in moves if move.verb == "deploy"]
    return deploys[:1] or [move for move in moves if move.verb != "recall"]


def _still_standing(state: State, player: int, names: Sequence[str]) -> str:
    if state.winners:
        return f"{names[state.winners[0]]} won."
    field = state.seats[1 - player].field
    left = [
        f"{CARDS[piece.card].name} ({defense(state, 1 - player, slot)[0]} Defense)"
        for slot, piece in field.items()
    ]
    return f"You left {listed(left)} standing."


def _has_cleared(state: State, player: int, number: int) -> bool:
    if state.winners is not None:
        return player in state.winners
    return len(state.seats[1 - player].field) <= number


def _has_influence(state: State, player: int, number: int) -> bool:
    if state.winners is not None:
        return player in state.winners
    return state.seats[player].influence >= number


def _influence(state: State, player: int, names: Sequence[str]) -> str:
    return f"Your turn ended with only {state.seats[player].influence} Influence."


PUZZLES: GamePuzzles[State, Move] = GamePuzzles(
    {
        "win": Goal("Win this turn.", has_won, _still_standing, distinct=_distinct),
        "clear": Goal(
            "Cut the rival's field down to {number} this turn.",
            _has_cleared,
            _still_standing,
            ends_when_met=True,
            distinct=_distinct,
        ),
        "influence": Goal(
            "Reach {number} Influence this turn.",
            _has_influence,
            _influence,
            ends_when_met=True,
            distinct=_distinct,
        ),
    },
    _worlds,
)
