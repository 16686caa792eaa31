"""What the search needs to know of NSNations."""

from collections.abc import Iterator, Sequence
from random import Random

from game.ai.judgement import Judgement
from game.ai.nsnations.features import features
from game.ai.nsnations.reflexes import reflex, reserves
from game.ai.nsnations.shortlist import shortlist
from game.ai.nsnations.worth import RATING
from game.core.match import View
from game.rules.nsnations import RULES
from game.rules.nsnations.moves import Move
from game.rules.nsnations.state import SET_UP, State

_WORLDS = 5
"""Few are needed: all that a rollout cannot know is the next card of each deck."""


class NSNationsJudgement(Judgement[State, Move]):
    rules = RULES
    iterations = 36
    doubt = 0.5
    units = 4
    tables = ((2, {}),)

    def candidates(self, view: View[State, Move]) -> Sequence[Move]:
        return shortlist(view)

    def policy(self, state: State, rng: Random) -> Move:
        return reflex(state)

    def features(self, state: State) -> Sequence[Sequence[float]]:
        return features(state)

    def horizon(self, view: View[State, Move]) -> int:
        """To the opponent's reply. In the set-up, to the second player's first attacks."""
        state = view.state
        return 2 if state.round != SET_UP else 3 + (state.turn == state.first)

    def is_quiet(self, state: State) -> bool:
        return state.round != SET_UP and not reserves(state.seats[state.turn])

    def worlds(self, view: View[State, Move], rng: Random) -> Iterator[State]:
        """The opponent's next card is taken from each part of their deck, weakest to strongest."""
        rival = 1 - view.state.turn
        ranked = sorted(view.state.seats[rival].undrawn, key=lambda card: RATING.get(card, 0))
        for part in rng.sample(range(_WORLDS), _WORLDS):
            state = view.sample(rng).state
            if deck := state.seats[rival].deck:
                card = ranked[int((part + rng.random()) / _WORLDS * len(ranked))]
                deck.insert(0, deck.pop(deck.index(card)))
            yield state


JUDGEMENT = NSNationsJudgement()
