"""Play by rule of thumb, for rollouts: no card is kept, and attacks are barely planned."""

from collections.abc import Sequence

from game.ai.nsnations.answers import answer
from game.ai.nsnations.assault import Assault
from game.ai.nsnations.preparation import sure_draw
from game.ai.nsnations.worth import RATING, armies, resting_worth
from game.rules.nsnations.cards import AIMS, CARDS, LAST_EARLY_ROUND, LOCATIONS, NATIONS, Card
from game.rules.nsnations.legal import is_ready, legal_moves
from game.rules.nsnations.moves import END, Move
from game.rules.nsnations.state import SET_UP, Piece, Seat, State

_WIDTH = 2
_ACTIVE = frozenset(card for card in NATIONS if CARDS[card].effects and not CARDS[card].trigger)
"""The nations with an ability to use in their own turn."""


def reflex(state: State) -> Move:
    if question := state.question:
        return answer(state, question)
    if not state.fighting:
        if waiting := reserves(state.seats[state.turn]):
            piece = max(waiting, key=resting_worth)
            return Move("deploy", piece.card, damage=piece.damage)
        if state.round != SET_UP and _has_cards(state):
            moves = legal_moves(state, state.turn)
            if move := sure_draw(state, moves) or _card(state, moves):
                return move
    return opening_blow(state, _WIDTH) or END


def reserves(own: Seat) -> list[Piece]:
    """The nations that could be deployed now."""
    if own.free_slot is None:
        return []
    return [piece for piece in own.safe_zone if piece.card in NATIONS and not piece.recalled]


def opening_blow(state: State, width: int) -> Move | None:
    field = state.seats[state.turn].field
    if state.round == SET_UP or state.ceasefire:
        return None
    if all(piece.attacked or piece.stalled for piece in field.values()):
        return None
    sides = armies(state)
    return Assault(state, state.turn, sides[state.turn], sides[1 - state.turn]).best(width).first


def _has_cards(state: State) -> bool:
    own = state.seats[state.turn]
    return any(piece.card not in NATIONS for piece in own.safe_zone) or any(
        it.card in _ACTIVE and is_ready(state, state.turn, it) for it in own.field.values()
    )


def card_of(state: State, move: Move) -> Card:
    """The card that a `play` or a `use` in one's own turn sets to work."""
    return CARDS[move.card or state.seats[state.turn].field[move.slot or 0].card]


def _card(state: State, moves: Sequence[Move]) -> Move | None:
    for move in moves:
        if move.verb in ("play", "use") and not move.replacing and _is_timely(state, move):
            if move.card not in AIMS:
                return move
            return max((it for it in moves if it.card == move.card), key=lambda it: _aim(state, it))
    return None


def _is_timely(state: State, move: Move) -> bool:
    card, own, rival = card_of(state, move), state.seats[state.turn], state.seats[1 - state.turn]
    if card.id in LOCATIONS and card.bonus and card.bonus.to == "all":
        mine, theirs = (
            sum([CARDS[it.card].kind == card.bonus.type for it in seat.field.values()])
            for seat in (own, rival)
        )
        return mine > theirs if card.bonus.type else len(own.field) < len(rival.field)
    actions = [effect.do for effect in card.effects]
    if "shred" in actions:
        return state.round > LAST_EARLY_ROUND and own.influence > rival.influence
    if actions == ["recover"]:
        return not NATIONS.isdisjoint(own.discards)
    return actions != ["draw"] and (actions != ["demolish"] or bool(rival.locations))


def _aim(state: State, move: Move) -> float:
    """A boost goes to a nation that can attack, and harm to the rival that does most."""
    friendly = AIMS[move.card] == "chosen-friend"
    piece = state.seats[state.turn if friendly else 1 - state.turn].field[move.target or 0]
    if friendly:
        return not piece.stalled
    return (RATING[piece.card] + 1) / max(1, CARDS[piece.card].defense - piece.damage)
