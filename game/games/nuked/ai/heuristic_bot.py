"""The order in which a computer player thinks: win, answer, FATE, free strikes, the turn's play."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from game.core.match import View
from game.games.nuked.ai.beliefs import Beliefs
from game.games.nuked.ai.heuristics import DEAREST, Heuristics, as_points
from game.games.nuked.ai.lookahead import after_fate, after_move
from game.games.nuked.ai.style import EASY, NORMAL, Style
from game.games.nuked.rules.cards import FATES, SETTLERS, SUPPLIES, VALUE
from game.games.nuked.rules.moves import FATE, Move
from game.games.nuked.rules.payments import total
from game.games.nuked.rules.state import State

NukedView = View[State, Move]

FREE_STRIKES = ("bomb", "steal")
_SMALL_CHANGE = 10


def easy(view: NukedView, rng: Random) -> Move | None:
    return choose(view, rng, EASY)


def normal(view: NukedView, rng: Random) -> Move | None:
    return choose(view, rng, NORMAL)


def choose(view: NukedView, rng: Random, style: Style) -> Move | None:
    state, player = view.state, view.player
    assert player is not None
    if player != view.to_move and not (style.counts_fate and is_moment_for_fate(state, player)):
        return None
    heuristics = Heuristics(state, player, Beliefs(view.unseen), style)
    if player != view.to_move:
        return FATE if _fate_pays(view, heuristics) else None
    chances = {
        move: after_move(heuristics, state, player, move)
        for move in cheapest_moves(view.legal_moves)
    }
    best = max(chances, key=chances.__getitem__)
    if chances[best] == 1 or state.question is not None:
        return best
    strikes = [move for move in chances if move.verb in FREE_STRIKES]
    if strikes:
        strike = max(strikes, key=chances.__getitem__)
        if chances[strike] > heuristics.chance(state):
            return strike
    if FATE in view.legal_moves and _fate_pays(view, heuristics):
        return FATE
    points = {move: as_points(chances[move]) for move in chances if move not in strikes}
    for move in points:
        if _is_quiet(state, move):
            points[move] += style.noise * rng.random()
    return max(points, key=points.__getitem__)


def _is_quiet(state: State, move: Move) -> bool:
    """A play that can be second best without looking foolish."""
    builds = move.verb == "play" and (move.card in SUPPLIES or move.card in SETTLERS)
    return (
        builds and not state.free_settler and total(move.spent) <= VALUE[move.card] + _SMALL_CHANGE
    )


def cheapest_moves(moves: Sequence[Move]) -> list[Move]:
    """All but FATE, and with no payment dearer than another for the same thing."""
    least: dict[object, int] = {}
    kept = []
    for move in moves:
        price = 0 if move.verb == "discard" else total(move.spent)
        key = (move.verb, move.card, move.target)
        least[key] = min(price, least.get(key, price))
        kept.append((move, key, price))
    return [move for move, key, price in kept if price == least[key] and move != FATE]


def is_moment_for_fate(state: State, player: int) -> bool:
    """Out of turn, FATE is worth a thought just after one's own play, or as a last hope."""
    seat = state.seat_of(player)
    need = state.options.goal - state.team_score(state.seats[state.turn].player)
    if need <= DEAREST and state.are_rivals(seat, state.turn):
        return True
    return state.turn == (seat + 1) % state.players and not state.turns_owed[player]


def _fate_pays(view: NukedView, heuristics: Heuristics) -> bool:
    return gain_from_fate(view, heuristics) > heuristics.style.caution


def gain_from_fate(view: NukedView, heuristics: Heuristics) -> float:
    """In points."""
    state, style = view.state, heuristics.style
    deck = Counter(card for card in view.unseen if card in FATES)
    if not deck or not style.counts_fate:
        deck.update(state.fate_discards)
    return as_points(after_fate(heuristics, state, deck)) - as_points(heuristics.chance(state))
