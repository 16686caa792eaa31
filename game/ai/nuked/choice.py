"""The order in which a computer player thinks: win, answer, FATE, free strikes, the turn's play."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from game.ai.nuked.judge import Judge, as_points
from game.ai.nuked.odds import Odds
from game.ai.nuked.outcomes import after_fate, after_move
from game.ai.nuked.style import Style
from game.core.match import View
from game.rules.nuked.cards import FATES
from game.rules.nuked.moves import FATE, Move
from game.rules.nuked.payments import total
from game.rules.nuked.state import State

NukedView = View[State, Move]

_FREE_STRIKES = ("bomb", "steal")
_FATE_MARGIN = 0.0


def choose(view: NukedView, rng: Random, style: Style) -> Move | None:
    state, player = view.state, view.player
    assert player is not None
    if player != view.to_move and not (style.counts_fate and _is_moment_for_fate(state, player)):
        return None
    judge = Judge(state, player, Odds(view.unseen), style)
    if player != view.to_move:
        return FATE if _fate_pays(view, judge, rng) else None
    chances = {move: after_move(judge, state, player, move) for move in _thrifty(view.legal_moves)}
    best = max(chances, key=chances.__getitem__)
    if chances[best] == 1 or state.question is not None:
        return best
    strikes = [move for move in chances if move.verb in _FREE_STRIKES]
    if strikes:
        strike = max(strikes, key=chances.__getitem__)
        if chances[strike] > judge.chance(state):
            return strike
    if FATE in view.legal_moves and _fate_pays(view, judge, rng):
        return FATE
    plays = [move for move in chances if move not in strikes]
    return max(plays, key=lambda move: as_points(chances[move]) + style.whim * rng.random())


def _thrifty(moves: Sequence[Move]) -> list[Move]:
    """All but FATE, and with no payment dearer than another for the same thing."""
    least: dict[object, int] = {}
    kept = []
    for move in moves:
        price = 0 if move.verb == "discard" else total(move.spent)
        key = (move.verb, move.card, move.target)
        least[key] = min(price, least.get(key, price))
        kept.append((move, key, price))
    return [move for move, key, price in kept if price == least[key] and move != FATE]


def _is_moment_for_fate(state: State, player: int) -> bool:
    """Out of turn, FATE is worth a thought just after one's own play."""
    return state.turn == (state.seat_of(player) + 1) % state.players


def _fate_pays(view: NukedView, judge: Judge, rng: Random) -> bool:
    state, style = view.state, judge.style
    deck = Counter(card for card in view.unseen if card in FATES)
    if not deck or not style.counts_fate:
        deck.update(state.fate_discards)
    gain = as_points(after_fate(judge, state, deck)) - as_points(judge.chance(state))
    return gain + style.whim * (rng.random() - 0.5) > _FATE_MARGIN
