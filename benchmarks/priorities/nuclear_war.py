"""Nuclear War by a fixed list, as a careful player might write it down.

Placing, the first that applies:
1. Load the carrier ahead in the queue with the biggest warhead that it takes.
2. In peace, play the biggest propaganda.
3. Send the smallest carrier that takes the biggest warhead that can fly.
4. Throw away the least useful card: propaganda, then small weapons, and anti-missiles last.

Aim at the largest population, and give to the smallest. Always intercept, with the weakest card
that will do. Retaliate with the biggest warhead first. When peace returns, swap a card that would
be wasted for propaganda.
"""

from collections.abc import Sequence

from game.core.match import View
from game.games.nuclear_war.rules.cards import CARDS, CARRIERS, MEGATONS, PROPAGANDA, can_take
from game.games.nuclear_war.rules.moves import PASS, Move
from game.games.nuclear_war.rules.previews import forecast
from game.games.nuclear_war.rules.state import Aim, Intercept, Replace, Retaliate, State

_LEAST_USEFUL_FIRST = (
    "propaganda-5", "propaganda-10", "propaganda-25", "polaris", "warhead-10", "atlas",
    "warhead-20", "b-70", "saturn", "warhead-50", "warhead-100",
    "anti-p", "anti-a", "anti-b", "anti-s",
)  # fmt: skip


def choose(view: View[State, Move]) -> Move:
    state, moves, seat = view.state, view.legal_moves, view.player
    assert seat is not None
    if len(moves) == 1:
        return moves[0]

    def population(move: Move) -> int:
        return state.seats[move.target or 0].population

    match state.question:
        case Aim(card=card):
            return (min if CARDS[card].effect == "give" else max)(moves, key=population)
        case Intercept():
            return moves[0]
        case Retaliate():
            return max(
                moves[:-1], key=lambda m: (MEGATONS[m.card], -MEGATONS[m.carrier], population(m))
            )
        case Replace():
            queue = forecast(state, seat)
            swaps = [m for m in moves if m.card in PROPAGANDA]
            swaps = [m for m in swaps if queue[m.slot - 1].outcome == "wasted"]
            return max(swaps, key=lambda move: CARDS[move.card].people, default=PASS)
    return _place(state, seat, [move for move in moves if move.verb == "place"])


def _place(state: State, seat: int, moves: Sequence[Move]) -> Move:
    results = {move: forecast(state, seat, move)[-1].outcome for move in moves}
    if attacks := [move for move in moves if results[move] == "attack"]:
        return max(attacks, key=lambda move: MEGATONS[move.card])
    if propaganda := [move for move in moves if results[move] == "propaganda"]:
        return max(propaganda, key=lambda move: CARDS[move.card].people)
    pairs = [
        (MEGATONS[warhead.card], -MEGATONS[carrier.card], number)
        for number, carrier in enumerate(moves)
        for warhead in moves
        if carrier.card in CARRIERS and can_take([carrier.card], warhead.card)
    ]
    if pairs:
        return moves[max(pairs)[-1]]
    return min(moves, key=lambda move: _LEAST_USEFUL_FIRST.index(move.card))
