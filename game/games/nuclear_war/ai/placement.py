"""What to put on the placemat: face down, by the plan, and on show, for the rivals to see."""

from collections.abc import Iterator, Sequence

from game.core.zones import without
from game.games.nuclear_war.ai.damage import DAMAGE
from game.games.nuclear_war.ai.heuristics import Planner
from game.games.nuclear_war.rules.cards import ANTI_MISSILES, CARDS, can_take, distinct
from game.games.nuclear_war.rules.moves import PASS, Move
from game.games.nuclear_war.rules.state import Plan, Replace, State

_WORTH_SHOWING = 10.0
_WORTH_REPLACING = 0.5


def best_placement(state: State, seat: int, moves: Sequence[Move]) -> Move:
    own, planner = state.seats[seat], Planner(state, seat)
    now = isinstance(state.question, Plan)

    def worth(move: Move) -> tuple[float, bool]:
        kept = without(own.hand + own.deterrents, [move.card])
        return planner.worth([*own.face_down, move.card], kept, now), not move.from_deterrent

    return max((move for move in moves if move.verb in ("place", "pass")), key=worth)


def best_replacement(state: State, seat: int, question: Replace) -> Move:
    own, planner = state.seats[seat], Planner(state, seat)
    slots = [slot for slot in range(1, len(own.face_down) + 1) if slot not in question.changed]
    plans = [
        (planner.worth(queue, hand + own.deterrents, False) - _WORTH_REPLACING * len(moves), moves)
        for moves, queue, hand in _rearrangements(own.face_down, own.hand, slots)
    ]
    _, moves = max(plans, key=lambda plan: plan[0])
    return moves[0] if moves else PASS


def _rearrangements(
    queue: list[str], hand: list[str], slots: list[int]
) -> Iterator[tuple[list[Move], list[str], list[str]]]:
    yield [], queue, hand
    for slot in slots:
        old, others = queue[slot - 1], [other for other in slots if other != slot]
        for card in without(distinct(hand), [old]):
            changed = [*queue[: slot - 1], card, *queue[slot:]]
            for moves, *cards in _rearrangements(changed, [*without(hand, [card]), old], others):
                yield [Move("replace", card, slot=slot), *moves], cards[0], cards[1]


def best_deterrent(state: State, seat: int, placing: Move, moves: Sequence[Move]) -> Move | None:
    """A deterrent worth showing, other than the card that is about to go face down."""
    own = state.seats[seat]
    spare = without(own.hand, [] if placing.from_deterrent else [placing.card])
    offers = [move for move in moves if move.verb == "deter" and move.card in spare]
    best = max(offers, key=lambda move: _deterrence(state, seat, move.card), default=None)
    return best if best and _deterrence(state, seat, best.card) >= _WORTH_SHOWING else None


def _deterrence(state: State, seat: int, card: str) -> float:
    """A big warhead frightens whether or not anything can carry it: that is the bluff."""
    if card in ANTI_MISSILES:
        # It sends attacks elsewhere; in a duel they have nowhere else to go, so it is a surprise.
        return _WORTH_SHOWING + len(CARDS[card].stops) if len(state.targets(seat)) > 1 else 0
    shown = state.seats[seat].deterrents
    carried = [DAMAGE[warhead] for warhead in shown if can_take([card], warhead)]
    return DAMAGE.get(card) or max(carried, default=0)
