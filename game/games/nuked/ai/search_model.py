"""Nuked, as the search sees it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, repeat
from random import Random

from game.ai.sampling import bias_hand
from game.ai.search_model import SearchModel, Table
from game.games.nuked.ai.beliefs import Beliefs
from game.games.nuked.ai.candidates import candidate_moves
from game.games.nuked.ai.features import table_features
from game.games.nuked.ai.heuristic_bot import (
    FREE_STRIKES,
    NukedView,
    gain_from_fate,
)
from game.games.nuked.ai.heuristics import Heuristics, as_points
from game.games.nuked.ai.lookahead import after_move
from game.games.nuked.ai.rollout_policy import rollout_policy, should_draw_fate
from game.games.nuked.ai.style import NORMAL
from game.games.nuked.rules import RULES
from game.games.nuked.rules.cards import FATES, NUKE
from game.games.nuked.rules.legal import may_draw_fate
from game.games.nuked.rules.moves import FATE, Move
from game.games.nuked.rules.state import State

_DUEL_PRIOR_WEIGHT, _PRIOR_WEIGHT = 0.007, 0.001
"""How far a point of `normal`'s judgement moves the logarithm of the odds."""
_MIN_VARIANCE = 0.05
_LAST_ROUNDS = 2
_KEPT = {
    "truce": 2.3, "backup": 1.7, "aa": 1.5, "robot-10": 1.7, "supply-10": 1.5, "nuke": 1.1,
    "supply-40": 0.45, "supply-60": 0.3, "bunker": 0.5, "bomber": 0.4, "swarm": 0.8,
}  # fmt: skip
"""Counted in the hands of `normal`, from the fourth round on."""


class NukedSearchModel(SearchModel[State, Move]):
    rules = RULES
    iterations = 140
    min_z_score = 0.5
    min_lead = 1e-9  # Its edge at a large table is made of small leads.
    samples = 48
    units = 10

    def candidates(self, view: NukedView) -> Sequence[Move | None]:
        return candidate_moves(view)

    def priors(self, view: NukedView, moves: Sequence[Move | None]) -> Mapping[Move | None, float]:
        """`normal` plans further than a rollout looks, and the two err in different places.

        At a larger table it judges worse, and its opinion does little more than break ties.
        """
        state, player = view.state, view.player
        assert player is not None
        heuristics = Heuristics(state, player, Beliefs(view.unseen), NORMAL)
        chance = heuristics.chance(state)
        now = as_points(chance)
        points: dict[Move | None, float] = {
            move: as_points(after_move(heuristics, state, player, move)) if move else now
            for move in moves
            if move != FATE
        }
        strikes = [move for move in points if move and move.verb in FREE_STRIKES]
        best = max([points[move] for move in points if move not in strikes], default=now)
        # What leaves the turn's play still to come is worth its own gain on top of the best play.
        for move in strikes:
            points[move] += best - now
        if FATE in moves:
            points[FATE] = best + gain_from_fate(view, heuristics)
        leads = {move: points[move] - points[moves[0]] for move in moves}
        weight = _DUEL_PRIOR_WEIGHT if state.teams == 2 else _PRIOR_WEIGHT
        rate = weight * max(chance * (1 - chance), _MIN_VARIANCE)
        return {
            move: rate * lead for move, lead in leads.items() if lead > -_margin(move, moves[0])
        }

    def rollout_moves(self, state: State, rng: Random) -> Iterator[Move]:
        return map(rollout_policy, repeat(state), repeat(rng))

    def out_of_turn_move(self, state: State, player: int, rng: Random) -> Move | None:
        seat = state.seat_of(player)
        has_just_played = state.turn == (seat + 1) % state.players
        may = has_just_played and state.question is None and may_draw_fate(state, player)
        return FATE if may and should_draw_fate(state, seat) else None

    def tables(self) -> Sequence[Table]:
        return (
            *[(2, {})] * 5,
            (2, {"warmonger": True}),
            (3, {"warmonger": True}),
            *[(4, {})] * 2,
            (4, {"teams": True, "warmonger": True, "goal": 300}),
        )

    def features(self, state: State) -> Sequence[Sequence[float]]:
        players = table_features(state)
        if not state.options.teams:
            return players
        pairs = (players[team :: state.teams] for team in range(state.teams))
        return [[(one + other) / 2 for one, other in zip(*pair, strict=True)] for pair in pairs]

    def horizon(self, view: NukedView) -> int:
        """The evaluation knows nothing of a round limit, so the last rounds are played out."""
        state, limit = view.state, view.state.options.round_limit
        if limit is not None and limit - state.round < _LAST_ROUNDS:
            return state.players * _LAST_ROUNDS + 1
        return 1

    def sides(self, state: State) -> int:
        return state.teams

    def worlds(self, view: NukedView, rng: Random) -> Iterator[State]:
        """Each FATE card takes its turn on top, so that none is met more often than its due."""
        fates = [card for card in view.unseen if card in FATES]
        rng.shuffle(fates)
        for top in cycle(range(len(fates) or 1)):
            world = view.sample(rng).state
            world.fate = fates[top:] + fates[:top]
            if world.round > 2:
                for seat, seen in zip(world.seats, view.state.seats, strict=True):
                    bias_hand(seat.hand, seen.hand, world.deck, _KEPT, rng)
            yield world


def _margin(*moves: Move | None) -> float:
    """How many points worse a move may look, and still be tried. A NUKE is hardest to judge."""
    return 40.0 if any(move and move.card == NUKE for move in moves) else 16.0


SEARCH_MODEL = NukedSearchModel()
