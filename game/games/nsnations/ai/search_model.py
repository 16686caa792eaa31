"""What the search needs to know of NSNations."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import cycle
from random import Random

from game.ai.rollouts import turns, utility
from game.ai.sampling import Luck
from game.ai.search_model import SearchModel, Table
from game.core.match import View
from game.games.nsnations.ai.candidates import candidate_moves, is_free_bonus
from game.games.nsnations.ai.card_values import RATING
from game.games.nsnations.ai.features import features
from game.games.nsnations.ai.preparation import sure_draw
from game.games.nsnations.ai.rollout_policy import reserves, rollout_moves
from game.games.nsnations.ai.turn_planner import TurnPlanner
from game.games.nsnations.rules import RULES
from game.games.nsnations.rules.cards import CARDS
from game.games.nsnations.rules.decks import MOST_COPIES, STARTERS
from game.games.nsnations.rules.moves import Move
from game.games.nsnations.rules.state import SET_UP, State

_WORLDS = 8
"""Few are needed: all that a rollout cannot know is the top of each deck."""
_SETTLED = 0.96
"""With such a chance for either player, a search no longer changes the result."""
_ALTERED_PAIRS = 2000
_SHORT_GAME = 10
"""In rounds."""


class NSNationsSearchModel(SearchModel[State, Move]):
    rules = RULES
    iterations = 48
    min_z_score = 0.5
    most_moves = 4
    units = 32
    most_worlds = _WORLDS
    samples = 16

    def candidates(self, view: View[State, Move]) -> Sequence[Move]:
        return candidate_moves(view)

    def priors(
        self, view: View[State, Move], moves: Sequence[Move | None]
    ) -> Mapping[Move | None, float]:
        """No search in a settled game. To put off a free bonus can only look better by chance."""
        is_plain = moves[0] is not None and is_free_bonus(moves[0])
        if is_plain or self.is_settled(view):
            moves = moves[:1]
        return super().priors(view, moves)

    def follow_ups(
        self, view: View[State, Move], moves: Sequence[Move | None]
    ) -> Mapping[Move | None, Sequence[Move]]:
        state = view.state
        is_open = view.to_move == view.player and not state.pending and state.round != SET_UP
        if not is_open or sure_draw(state, view.legal_moves):
            return super().follow_ups(view, moves)
        planner = TurnPlanner(self._world(view, 0.5, Random(0)), partial(self._judge, state.turn))
        best = {move: planner.best_after(move) for move in moves if move is not None}
        ranked = sorted(best, key=lambda move: -best[move].chance)
        found: dict[Move | None, Sequence[Move]] = {it: best[it].moves[1:] for it in ranked}
        return found | {move: () for move in moves if move is None}

    def _judge(self, player: int, state: State) -> float:
        """Once the opponent has drawn and deployed."""
        next(turns(self, state, Luck(), begun=1), None)
        return utility(self, state, player)

    def is_settled(self, view: View[State, Move]) -> bool:
        is_begun = view.state.round != SET_UP
        return is_begun and max(self.chances(view.sample(Random(0)).state)) > _SETTLED

    def rollout_moves(self, state: State, rng: Random) -> Iterator[Move]:
        return rollout_moves(state)

    def tables(self) -> Sequence[Table]:
        """One game in six has altered decks, so that the evaluation knows people's own."""
        rng = Random(0)
        pairs = [[_altered_deck(rng), _altered_deck(rng)] for _ in range(_ALTERED_PAIRS)]
        return [(2, {"decks": decks}) for pair in pairs for decks in (pair, *[None] * 5)]

    def features(self, state: State) -> Sequence[Sequence[float]]:
        return features(state)

    def horizon(self, view: View[State, Move]) -> int:
        """Through the opponent's reply and the turn after it: a turn less flatters a retreat."""
        return 4 if view.state.round == SET_UP else 3

    def odds_sampling(
        self, view: View[State, Move], rng: Random
    ) -> tuple[Iterator[State], int, int]:
        """A turn past the search, whose choices are flattered where it stops to evaluate.

        The evaluation never saw a scenario's short decks or early limit, so they are played out.
        """
        state, limit = view.state, view.state.options.deck_out_turns
        longest = max(len(seat.deck) for seat in state.seats)
        rounds = limit - state.round + 1 if state.round <= limit else longest + 1
        if state.options.decks is None and limit < _SHORT_GAME and rounds <= _SHORT_GAME:
            return self.worlds(view, rng), 2 * self.samples, 2 * rounds + 1
        return self.worlds(view, rng), self.samples, self.horizon(view) + 1

    def is_quiet(self, state: State) -> bool:
        deployed = state.fighting or not reserves(state.seats[state.turn])
        return state.round != SET_UP and deployed and not state.pending

    def worlds(self, view: View[State, Move], rng: Random) -> Iterator[State]:
        """The opponent's next card is taken from each part of their deck, weakest to strongest."""
        for part in cycle(rng.sample(range(_WORLDS), _WORLDS)):
            yield self._world(view, (part + rng.random()) / _WORLDS, rng)

    def _world(self, view: View[State, Move], strength: float, rng: Random) -> State:
        state, rival = view.sample(rng).state, 1 - view.state.turn
        if deck := state.seats[rival].deck:
            ranked = sorted(view.state.seats[rival].undrawn, key=lambda card: RATING.get(card, 0))
            deck.insert(0, deck.pop(deck.index(ranked[int(strength * len(ranked))])))
        return state


def _altered_deck(rng: Random) -> list[str]:
    deck = rng.choice(list(STARTERS.values())).cards
    for card in rng.choices(list(CARDS), k=rng.choice((4, 10, 20))):
        if deck.count(card) < MOST_COPIES:
            deck[rng.randrange(len(deck))] = card
    return deck


SEARCH_MODEL = NSNationsSearchModel()
