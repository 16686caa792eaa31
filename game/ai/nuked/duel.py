"""Where each move leads in a plain two-player game, for the evaluation in `duel.json`."""

from collections.abc import Callable, Sequence
from functools import cache

from game.ai.evaluation import Evaluation, read_evaluation
from game.ai.nuked.choice import NukedView, is_moment_for_fate, thrifty
from game.ai.nuked.outlook import Lookout, Outlook
from game.core.zones import HIDDEN
from game.rules.nuked.cards import TRUCE
from game.rules.nuked.effects import apply
from game.rules.nuked.moves import FATE, PASS, Move
from game.rules.nuked.state import HAND_SIZE, State, TruceQuestion

DUEL_FILE = "duel.json"
_USUAL_GOAL = 200

Forks = list[tuple[float, Outlook | float]]
"""Each way that a move can turn out, after its odds: a position, or a finished game's result."""


def is_duel(state: State) -> bool:
    """Whether this is the kind of game that `benchmarks/fit_duel.py` learns from."""
    options = state.options
    is_plain = options.goal == _USUAL_GOAL and not (options.warmonger or options.round_limit)
    return state.players == 2 and is_plain


@cache
def duel_evaluation() -> Evaluation:
    return read_evaluation(__package__, DUEL_FILE)


def learned_chance(outlook: Outlook) -> float:
    """The odds are against a strength of zero, which here stands for the rival."""
    return duel_evaluation().chances([outlook], can_stall=True)[0]


def worth(forks: Forks, chance: Callable[[Outlook], float]) -> float:
    return sum([odds * (chance(end) if isinstance(end, list) else end) for odds, end in forks])


class Duel:
    """One decision, from the view of the player who makes it."""

    def __init__(self, view: NukedView) -> None:
        assert view.player is not None
        self._view, self._state, self._player = view, view.state, view.player
        self.lookout = Lookout(view.state, view.player, view.unseen)

    def options(self) -> Sequence[Move | None]:
        """`None` lets an out-of-turn move go by."""
        moves = self._view.legal_moves
        if self._player != self._state.to_move:
            return [None, FATE] if is_moment_for_fate(self._state, self._player) else []
        return thrifty(moves) + [FATE] * (FATE in moves)

    def present(self) -> Outlook | None:
        """The position before the move, if the player is choosing a turn's play."""
        is_choosing_a_play = self._state.question is None and self._player == self._state.to_move
        return self.lookout.outlook(self._state) if is_choosing_a_play else None

    def forks(self, move: Move | None) -> Forks:
        """FATE has too many ends to list in self-play, so the draw is itself a position."""
        if move is None or move == FATE:
            return [(1.0, self.lookout.outlook(self._state, draws_fate=move == FATE))]
        table = self._state.clone()
        # A reshuffle would deal from the discards, and so show what is drawn.
        table.deck += [HIDDEN] * HAND_SIZE
        apply(table, self._player, move)
        if not isinstance(table.question, TruceQuestion):
            return [(1.0, self._standing(table))]
        truce = self.lookout.rival_holds(TRUCE)
        answers = ((truce, Move("play", TRUCE)), (1 - truce, PASS))
        return [(odds, self._answered(table.clone(), answer)) for odds, answer in answers if odds]

    def _answered(self, table: State, answer: Move) -> Outlook | float:
        rival = 1 - self._player
        hand = table.seats[table.seat_of(rival)].hand
        if answer != PASS and TRUCE not in hand:
            hand[hand.index(HIDDEN)] = TRUCE
        apply(table, rival, answer)
        return self._standing(table)

    def _standing(self, table: State) -> Outlook | float:
        if table.winners is None:
            return self.lookout.outlook(table)
        return float(self._player in table.winners)
