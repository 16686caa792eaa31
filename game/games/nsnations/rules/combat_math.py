"""The Gamemaster's arithmetic: bonuses, Defense, and what an attack does."""

from typing import get_args

from msgspec import Struct

from game.games.nsnations.rules.cards import (
    CARDS,
    LAST_EARLY_ROUND,
    NATIONS,
    PRINTED_DEFENSE,
    Attack,
    Bonus,
    Condition,
    Stat,
    resistance,
)
from game.games.nsnations.rules.state import Piece, State, Strike, Term

Source = tuple[int, int | None, str, Bonus]
"""A bonus in play: its seat, its slot (`None` for a location), its card and itself."""

_BONUSES = {
    stat: {card.id: card.bonus for card in CARDS.values() if card.bonus and card.bonus.stat == stat}
    for stat in get_args(Stat)
}
_NATIONS_REACH_RIVALS = any(bonus.to == "all" for card in NATIONS if (bonus := CARDS[card].bonus))
_ANSWER_SIGNS = {"cheer": 1, "soften": -1}


class DamageSum(Struct, frozen=True, gc=False):
    base: int
    terms: tuple[Term, ...]
    resistance: int

    @property
    def total(self) -> int:
        total = self.base + added(self.terms) - self.resistance
        return total if total > 0 else 0

    def __str__(self) -> str:
        """Such as "5 + 1 − 2 resistance = 4"."""
        parts = [f"{'−' if term.amount < 0 else '+'} {abs(term.amount)}" for term in self.terms]
        if self.resistance:
            parts.append(f"− {self.resistance} resistance")
        return f"{self.base} {' '.join(parts)} = {self.total}" if parts else str(self.base)


def added(terms: tuple[Term, ...] | list[Term]) -> int:
    total = 0
    for term in terms:
        total += term.amount
    return total


def is_met(state: State, condition: Condition | None, seat: int, piece: Piece | None) -> bool:
    match condition:
        case None:
            return True
        case "outnumbered":
            return len(state.seats[seat].field) < len(state.seats[1 - seat].field)
        case "behind":
            return state.seats[seat].influence < state.seats[1 - seat].influence
        case "second":
            return seat != state.first
        case "late":
            return state.round > LAST_EARLY_ROUND
        case "damaged" | "undamaged":
            return piece is not None and bool(piece.damage) == (condition == "damaged")


def in_play(state: State, stat: Stat, side: int | None = None) -> list[Source]:
    """The bonuses in play or, given a side, at least those that can reach it."""
    sources: list[Source] = []
    givers = _BONUSES[stat]
    for number in (0, 1):
        seat = state.seats[number]
        if side != 1 - number or _NATIONS_REACH_RIVALS:
            for slot, piece in seat.field.items():
                if piece.card in givers:
                    sources.append((number, slot, piece.card, givers[piece.card]))
        for card in seat.locations:
            if card in givers:
                sources.append((number, None, card, givers[card]))
    return sources


def bonuses(state: State, sources: list[Source], seat: int, slot: int) -> list[Term]:
    """Those of the sources that count for the nation in this slot."""
    piece = state.seats[seat].field[slot]
    terms: list[Term] = []
    for owner, origin, card, bonus in sources:
        if bonus.to != "all" and owner != seat:
            continue
        if bonus.to == ("others" if origin == slot else "self"):
            continue
        if bonus.type and bonus.type != CARDS[piece.card].kind:
            continue
        if bonus.when and not is_met(state, bonus.when, seat, piece):
            continue
        term = Term(card, bonus.amount)
        if bonus.stacks or term not in terms:
            terms.append(term)
    return terms


def total_defense(state: State, seat: int, slot: int) -> int:
    printed = PRINTED_DEFENSE[state.seats[seat].field[slot].card]
    sources = in_play(state, "defense", seat)
    return printed + added(bonuses(state, sources, seat, slot)) if sources else printed


def total_defenses(state: State, seat: int) -> dict[int, int]:
    """Each nation's Defense with its bonuses, by slot."""
    sources = in_play(state, "defense", seat)
    return {
        slot: CARDS[piece.card].defense
        + (added(bonuses(state, sources, seat, slot)) if sources else 0)
        for slot, piece in state.seats[seat].field.items()
    }


def attack_bonuses(state: State, seat: int, slot: int) -> list[Term]:
    """All that changes this nation's attacks, whatever their target."""
    sources = in_play(state, "attack", seat)
    terms = bonuses(state, sources, seat, slot) if sources else []
    terms += state.seats[seat].field[slot].boosts
    return terms


def attack_of(state: State, strike: Strike) -> Attack:
    return CARDS[state.seats[state.turn].field[strike.slot].card].attacks[strike.number - 1]


def damage_sum(state: State, strike: Strike) -> DamageSum:
    rival = 1 - state.turn
    attacker = state.seats[state.turn].field[strike.slot]
    target = state.seats[rival].field[strike.target]
    terms = attack_bonuses(state, state.turn, strike.slot)
    if shields := in_play(state, "shield", rival):
        for shield in bonuses(state, shields, rival, strike.target):
            terms.append(Term(shield.card, -shield.amount))
    for card in strike.answers:
        for effect in CARDS[card].effects:
            if effect.do in _ANSWER_SIGNS:
                terms.append(Term(card, _ANSWER_SIGNS[effect.do] * effect.amount))
    resisted = resistance(attacker.card, target.card)
    return DamageSum(CARDS[attacker.card].attacks[strike.number - 1].damage, tuple(terms), resisted)
