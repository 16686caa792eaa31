"""Nuclear War, as the search sees it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import repeat
from random import Random

from msgspec.structs import replace

from game.ai.sampling import bias_hand
from game.ai.search_model import SearchModel, Table
from game.core.match import View
from game.core.zones import HIDDEN, without
from game.games.nuclear_war.ai.features import table_features
from game.games.nuclear_war.ai.heuristics import Planner
from game.games.nuclear_war.ai.rollout_policy import placing, ratings_of, rollout_policy
from game.games.nuclear_war.rules import RULES
from game.games.nuclear_war.rules.cards import ANTI_MISSILES, BOMBERS, MEGATONS, SECRETS, can_take
from game.games.nuclear_war.rules.moves import PASS, Move
from game.games.nuclear_war.rules.previews import forecast
from game.games.nuclear_war.rules.state import Aim, Commit, Intercept, Plan, Seat, State

_WIDTH = 5
_PRIOR_WEIGHT = 0.001
"""What a million people in `normal`'s plan add to the prospects against one rival."""
_DUEL_PRIOR_WEIGHT = 0.003
_MARGIN = 6.0
_SENSELESS = 7.0
_KEPT = dict.fromkeys(ANTI_MISSILES, 2.0) | dict.fromkeys(SECRETS, 0.0)
_KEPT |= {"warhead-50": 0.3, "warhead-100": 0.2}
"""Counted in the hands of `normal`, from the fourth round on."""
_AVERAGE_ROLL = 55
_STEADY_ROLLS = 6
_SAFE = 35
_LAST_ROUNDS = 12
_STALLS_PER_PLAYER = 0.057
"""Each seat adds about this much to the share of games that nobody wins."""


class NuclearWarSearchModel(SearchModel[State, Move]):
    rules = RULES
    iterations = 32
    samples = 32
    own_odds = 1.12
    min_z_score = 0.5
    min_lead = 0.008
    can_stall = True
    units = 6

    def candidates(self, view: View[State, Move]) -> Sequence[Move]:
        """Deterrents, salvos and swaps are left to `normal`, and so is letting an attack by."""
        state, moves, question = view.state, view.legal_moves, view.state.question
        if isinstance(question, Aim | Intercept):
            return [move for move in moves if move != PASS]
        if not isinstance(question, Plan | Commit):
            return []
        own = state.seats[question.seat]
        ratings = ratings_of(own, state.war)
        best = sorted(ratings, key=ratings.__getitem__, reverse=True)[:_WIDTH]
        moves = [placing(own, it) for it in best if ratings[it] > ratings[best[0]] - _SENSELESS]
        urgency = {move: _urgency(state, question.seat, move) for move in moves}
        return [move for move in moves if urgency[move] == max(urgency.values())]

    def priors(
        self, view: View[State, Move], moves: Sequence[Move | None]
    ) -> Mapping[Move | None, float]:
        """`normal` plans its whole hand, which is further than a rollout looks."""
        state, usual = view.state, moves[0]
        assert usual is not None and view.player is not None
        if usual.verb == "deter":
            return {usual: 0.0}
        leads = dict.fromkeys(moves, 0.0)
        if usual.verb == "place":
            leads = _planned_leads(state, view.player, moves)
        rivals = max(1, len(state.targets(view.player)))
        rate = _DUEL_PRIOR_WEIGHT if state.players == 2 else _PRIOR_WEIGHT / rivals
        return {move: rate * lead for move, lead in leads.items() if lead > -_MARGIN}

    def rollout_moves(self, state: State, rng: Random) -> Iterator[Move]:
        return map(rollout_policy, repeat(state), repeat(rng))

    def tables(self) -> Sequence[Table]:
        return (*[(2, {})] * 6, (3, {}), *[(4, {})] * 3)

    def features(self, state: State) -> Sequence[Sequence[float] | None]:
        return table_features(state)

    def horizon(self, view: View[State, Move]) -> int:
        """The evaluation knows nothing of a round limit, so the last rounds are played out."""
        left = view.state.rounds_left
        if left is not None and left <= _LAST_ROUNDS:
            return view.state.players * left + 1
        return 1

    def odds_sampling(
        self, view: View[State, Move], rng: Random
    ) -> tuple[Iterator[State], int, int]:
        """Average rolls all the way to a round limit would make a small lead look safe."""
        worlds, samples, horizon = super().odds_sampling(view, rng)
        if view.state.rounds_left is not None:
            return (replace(world, dice=()) for world in worlds), 2 * samples, horizon
        return worlds, samples, horizon

    def is_quiet(self, state: State) -> bool:
        return isinstance(state.question, Plan)

    def even_share(self, state: State) -> float:
        return max(1 / state.players - _STALLS_PER_PLAYER, 0.5 / state.players)

    def worlds(self, view: View[State, Move], rng: Random) -> Iterator[State]:
        """Rivals have queued their cards with care. Until the end is near, rolls are average."""
        seen = view.state
        is_early = min(seen.seats[seat].population for seat in seen.survivors()) > _SAFE
        while True:
            world = view.sample(rng).state
            for seat, shown in zip(world.seats, seen.seats, strict=True):
                if not shown.clues:
                    if world.round > 3:
                        bias_hand(seat.hand, shown.hand, world.deck, _KEPT, rng)
                    if HIDDEN in shown.face_down:
                        _queue_again(seat, world.war)
            world.dice = (_AVERAGE_ROLL,) * _STEADY_ROLLS * is_early
            yield world


def _urgency(state: State, seat: int, move: Move) -> int:
    """People load a waiting carrier first, and throw a card away only with nothing to prepare."""
    own, prospect = state.seats[seat], forecast(state, seat, move)[-1]
    if prospect.outcome == "attack":  # A missile flies once, so it takes all that it can.
        return 2 + MEGATONS[move.card] * BOMBERS.isdisjoint(prospect.waiting)
    has_load = any(can_take([move.card], card) for card in own.hand + own.deterrents)
    return int(prospect.outcome == "propaganda" or has_load)


def _planned_leads(
    state: State, seat: int, moves: Sequence[Move | None]
) -> dict[Move | None, float]:
    """By how many million each placement beats the first."""
    own, planner = state.seats[seat], Planner(state, seat)
    hand, now = own.hand + own.deterrents, isinstance(state.question, Plan)
    worth = [
        planner.worth([*own.face_down, move.card], without(hand, [move.card]), now)
        for move in moves
        if move is not None
    ]
    return {move: each - worth[0] for move, each in zip(moves, worth, strict=True)}


def _queue_again(seat: Seat, war: bool) -> None:
    count = len(seat.face_down)
    seat.hand, seat.face_down = seat.hand + seat.face_down, []
    for _ in range(count):
        card = max(seat.hand, key=ratings_of(seat, war).__getitem__)
        seat.hand.remove(card)
        seat.face_down.append(card)


SEARCH_MODEL = NuclearWarSearchModel()
