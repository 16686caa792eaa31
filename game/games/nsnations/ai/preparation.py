"""All that comes before the attacks: drawing, deploying, making room and playing cards."""

from collections.abc import Sequence

from game.games.nsnations.ai.armies import armies
from game.games.nsnations.ai.card_values import PAR, resting_worth, rounds_to_count
from game.games.nsnations.ai.heuristics import after, evaluate
from game.games.nsnations.rules.apply import copy_to_deploy
from game.games.nsnations.rules.cards import CARDS, NATIONS
from game.games.nsnations.rules.legal import is_spent
from game.games.nsnations.rules.moves import Move
from game.games.nsnations.rules.previews import progress
from game.games.nsnations.rules.state import SET_UP, Piece, Seat, State

DRAWERS = frozenset(it.id for it in CARDS.values() if any(e.do == "draw" for e in it.effects))
_UNDERDOGS = frozenset(
    card.id for card in CARDS.values() if any(it.when == "outnumbered" for it in card.effects)
)
LEAST_GAIN = 0.2
_SWAP_MARGIN = 2.5
_UNUSED_DRAW = 12.0
_ENDGAME_ROUNDS = 2


def sure_draw(state: State, moves: Sequence[Move]) -> Move | None:
    """Draw whenever there is a card to draw, unless that would bring on a lost count."""
    draw = next((move for move in moves if card_of(state, move) in DRAWERS), None)
    if draw is None:
        return None
    standing = progress(state, state.turn)
    rival_deck = state.seats[1 - state.turn].deck
    hastens_defeat = standing.lead < 0 and len(rival_deck) <= 1 and not standing.can_deck_out
    return None if not standing.deck or hastens_defeat else draw


def deployment(state: State, moves: Sequence[Move]) -> Move | None:
    own = state.seats[state.turn]
    waiting = [move for move in moves if move.verb == "deploy"]
    if len(waiting) > 1:
        waiting.sort(key=lambda move: -_appeal(own, copy_to_deploy(own, move)))
    for move in waiting:
        if not (move.damage and own.field and is_endgame(state)) or _gain(state, move) > 0:
            return move
    return None


def recall(state: State, moves: Sequence[Move]) -> Move | None:
    """Make room for a much better nation, or deny the opponent a last knockout."""
    own = state.seats[state.turn]
    reserves = [it for it in own.safe_zone if it.card in NATIONS and not it.recalled]
    has_cause = (reserves and own.free_slot is None) or is_endgame(state)
    if not (has_cause and any(it.verb == "recall" for it in moves)):
        return None
    # Without its bonuses on the field, a nation can fall in the safe zone.
    safe = [it for it in armies(state)[state.turn] if it.piece.damage < it.card.defense]
    if safe and reserves and own.free_slot is None:
        worst = min(safe, key=lambda fighter: _appeal(own, fighter.piece))
        move = Move("recall", slot=worst.slot)
        better = max(_appeal(own, piece) for piece in reserves) - _appeal(own, worst.piece)
        if better > _SWAP_MARGIN and _loses_nobody(state, move):
            return move
    if safe and is_endgame(state):
        doomed = evaluate(state).doomed
        for move in (Move("recall", slot=it.slot) for it in safe if it.slot in doomed):
            if _gain(state, move) > _SWAP_MARGIN:
                return move
    return None


def free_use(state: State, moves: Sequence[Move]) -> Move | None:
    """A once-per-turn ability costs nothing, so it is used whenever it changes something."""
    for move in moves:
        if move.verb == "use" and move.slot and is_renewed(card_of(state, move)):
            then, now = after(state, move).seats[state.turn], state.seats[state.turn]
            piece = now.field[move.slot]
            boosted = then.field[move.slot].boosts != piece.boosts
            if then.influence > now.influence or (
                boosted and not piece.stalled and not state.ceasefire
            ):
                return move
    return None


def best_card(
    state: State, moves: Sequence[Move], patience: float, only_outnumbered: bool = False
) -> Move | None:
    """The card or ability that gains most now, if that beats what it might gain later.

    `only_outnumbered` is for those that deploying another nation would rule out.
    """
    cards = {move: card for move in moves if (card := card_of(state, move))}
    wanted = _UNDERDOGS if only_outnumbered else CARDS.keys() - DRAWERS
    cards = {move: card for move, card in cards.items() if card in wanted}
    if not cards:
        return None
    now = evaluate(state)
    if len(now.doomed) == len(state.seats[state.turn].field) or is_endgame(state):
        patience = 0
    gains = {}
    for move, card in cards.items():
        can_wait = move.slot not in now.doomed and not is_renewed(card)
        gains[move] = (
            evaluate(after(state, move)).value - now.value - can_wait * patience * PAR[card]
        )
    best = max(gains, key=gains.__getitem__)
    return best if gains[best] > LEAST_GAIN else None


def card_of(state: State, move: Move) -> str:
    """The card that a `play` or `use` sets to work; empty for any other move."""
    if move.verb == "use" and move.slot:
        return state.seats[state.turn].field[move.slot].card
    return move.card if move.verb == "play" else ""


def is_renewed(card: str) -> bool:
    return CARDS[card].ability == "once-per-turn"


def is_endgame(state: State) -> bool:
    return state.round != SET_UP and rounds_to_count(state) <= _ENDGAME_ROUNDS


def _appeal(own: Seat, piece: Piece) -> float:
    """A nation's claim to a slot: the same on the field and off it, so swaps never go round."""
    if CARDS[piece.card].ability not in ("once-per-card", "once-per-game") or is_spent(own, piece):
        return resting_worth(piece)
    draws = piece.card in DRAWERS and own.deck
    return resting_worth(piece) + (_UNUSED_DRAW if draws else PAR[piece.card])


def _gain(state: State, move: Move) -> float:
    return evaluate(after(state, move)).value - evaluate(state).value


def _loses_nobody(state: State, move: Move) -> bool:
    return after(state, move).seats[state.turn].discards == state.seats[state.turn].discards
