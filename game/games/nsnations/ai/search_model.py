"""What the search needs to know of NSNations."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from random import Random

from game.ai.search_model import SearchModel
from game.core.match import View
from game.games.nsnations.ai.candidates import candidate_moves
from game.games.nsnations.ai.card_values import RATING
from game.games.nsnations.ai.features import features
from game.games.nsnations.ai.rollout_policy import reserves, rollout_policy
from game.games.nsnations.rules import RULES
from game.games.nsnations.rules.moves import Move
from game.games.nsnations.rules.state import SET_UP, State

_WORLDS = 6
"""Few are needed: all that a rollout cannot know is the next card of each deck."""
_SETTLED = 0.96
"""With such a chance for either player, a search no longer changes the result."""
_SHORT_GAME = 10
"""In rounds."""


class NSNationsSearchModel(SearchModel[State, Move]):
    rules = RULES
    iterations = 42
    min_z_score = 0.5
    units = 16
    most_worlds = _WORLDS
    samples = 12
    tables = ((2, {}),)

    def candidates(self, view: View[State, Move]) -> Sequence[Move]:
        is_begun = view.state.round != SET_UP
        if is_begun and max(self.chances(view.sample(Random(0)).state)) > _SETTLED:
            return []
        return candidate_moves(view)

    def rollout_policy(self, state: State, rng: Random) -> Move:
        return rollout_policy(state, rng)

    def features(self, state: State) -> Sequence[Sequence[float]]:
        return features(state)

    def horizon(self, view: View[State, Move]) -> int:
        """Through the opponent's reply; in the set-up, through both players' first turns."""
        return 3 if view.state.round == SET_UP else 2

    def odds_sampling(
        self, view: View[State, Move], rng: Random
    ) -> tuple[Iterator[State], int, int]:
        """The evaluation never saw a scenario's short decks or early limit, so they are played."""
        state, limit = view.state, view.state.options.deck_out_turns
        longest = max(len(seat.deck) for seat in state.seats)
        rounds = limit - state.round + 1 if state.round <= limit else longest + 1
        if state.options.decks is None and limit < _SHORT_GAME and rounds <= _SHORT_GAME:
            return self.worlds(view, rng), 2 * self.samples, 2 * rounds + 1
        return super().odds_sampling(view, rng)

    def is_quiet(self, state: State) -> bool:
        deployed = state.fighting or not reserves(state.seats[state.turn])
        return state.round != SET_UP and deployed and not state.pending

    def worlds(self, view: View[State, Move], rng: Random) -> Iterator[State]:
        """The opponent's next card is taken from each part of their deck, weakest to strongest."""
        rival = 1 - view.state.turn
        ranked = sorted(view.state.seats[rival].undrawn, key=lambda card: RATING.get(card, 0))
        for part in cycle(rng.sample(range(_WORLDS), _WORLDS)):
            state = view.sample(rng).state
            if deck := state.seats[rival].deck:
                card = ranked[int((part + rng.random()) / _WORLDS * len(ranked))]
                deck.insert(0, deck.pop(deck.index(card)))
            yield state


SEARCH_MODEL = NSNationsSearchModel()
