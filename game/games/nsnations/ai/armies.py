"""The nations on the field, with their bonuses added up."""

from collections.abc import Hashable

from msgspec import Struct

from game.games.nsnations.ai.card_values import RATING, worth
from game.games.nsnations.rules.cards import CARDS, LAST_EARLY_ROUND, Card
from game.games.nsnations.rules.combat_math import added, bonuses, in_play, total_defenses
from game.games.nsnations.rules.state import Piece, State


class Fighter(Struct, frozen=True, gc=False):
    slot: int
    piece: Piece
    card: Card
    left: int
    bonus: int
    shield: int
    power: float
    worth: float


def armies(state: State) -> list[list[Fighter]]:
    """The fighters of each seat."""
    sides = []
    for seat, figures in zip(state.seats, _figures(state), strict=True):
        side = []
        for slot, card, defense, bonus, shield, power in figures:
            piece = seat.field[slot]
            left = defense - piece.damage
            side.append(Fighter(slot, piece, card, left, bonus, shield, power, worth(power, left)))
        sides.append(side)
    return sides


_Figures = tuple[int, Card, int, int, int, float]
"""A nation's slot, card, Defense, attack bonus, shield and power."""
_MOST_REMEMBERED = 4000
_remembered: dict[Hashable, list[list[_Figures]]] = {}


def _figures(state: State) -> list[list[_Figures]]:
    """A search meets the same line-ups again and again, with only the damage changed."""
    one, other = state.seats
    key = (
        state.first,
        state.round > LAST_EARLY_ROUND,
        one.influence < other.influence,
        other.influence < one.influence,
        *one.locations,
        *[(slot, it.card, not it.damage) for slot, it in one.field.items()],
        None,
        *other.locations,
        *[(slot, it.card, not it.damage) for slot, it in other.field.items()],
    )
    if (figures := _remembered.get(key)) is None:
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.clear()
        figures = _remembered[key] = _added_up(state)
    return figures


def _added_up(state: State) -> list[list[_Figures]]:
    swords, shields = in_play(state, "attack"), in_play(state, "shield")
    sides = []
    for number, seat in enumerate(state.seats):
        totals, side = total_defenses(state, number), []
        for slot, piece in seat.field.items():
            bonus = added(bonuses(state, swords, number, slot)) if swords else 0
            shield = added(bonuses(state, shields, number, slot)) if shields else 0
            power = max(0, RATING[piece.card] + bonus)
            side.append((slot, CARDS[piece.card], totals[slot], bonus, shield, power))
        sides.append(side)
    return sides
