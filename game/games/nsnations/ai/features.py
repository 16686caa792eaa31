"""The numbers from which a player's chance of winning is estimated, as a turn begins."""

from functools import lru_cache
from math import log, sqrt, tanh

from game.games.nsnations.ai.armies import Fighter, armies
from game.games.nsnations.ai.attack_planner import AttackPlanner
from game.games.nsnations.ai.card_values import (
    PAR,
    RATING,
    resting_worth,
    rounds_to_count,
    upkeep,
    worth,
)
from game.games.nsnations.rules.cards import (
    CARDS,
    DIPLOMACY,
    LAST_EARLY_ROUND,
    NATIONS,
    RESISTS,
    Card,
    Condition,
    resistance,
)
from game.games.nsnations.rules.decks import STARTERS
from game.games.nsnations.rules.legal import can_make, is_spent
from game.games.nsnations.rules.previews import progress
from game.games.nsnations.rules.state import Piece, Seat, State

_SHIELDING = 0.4
"""How much longer a nation lasts for each point taken off the attacks on it."""
_OVERKILL = 1.0
_NEARLY_LATE = LAST_EARLY_ROUND - 2
_DRAWS = {it.id: sum(e.amount for e in it.effects if e.do == "draw") for it in CARDS.values()}
_INCOME = {
    card.id: sum(effect.amount for effect in card.effects if effect.do == "influence")
    for card in CARDS.values()
    if card.ability == "once-per-turn"
}
_ONE_OFFS = frozenset(
    card.id for card in CARDS.values() if card.ability in ("once-per-card", "once-per-game")
)
_SHREDDERS = frozenset(it.id for it in CARDS.values() if any(e.do == "shred" for e in it.effects))


def _latent(card: Card, condition: Condition) -> int:
    """How much stronger a card makes its side while the condition is met."""
    extra = [it.damage - card.attacks[0].damage for it in card.attacks if it.when == condition]
    extra += [it.amount or 2 for it in card.effects if it.when == condition]
    return sum(extra) + (card.bonus.amount if card.bonus and card.bonus.when == condition else 0)


_CONDITIONS: tuple[Condition, ...] = ("damaged", "outnumbered", "behind", "late", "second")
_LATENT = {when: {it.id: _latent(it, when) for it in CARDS.values()} for when in _CONDITIONS}
_PROMISE = {
    (second, late): {
        card: worth(
            RATING[card]
            + second * _LATENT["second"][card]
            + late * _LATENT["late"][card]
            + (_LATENT["damaged"][card] + _LATENT["outnumbered"][card] + _LATENT["behind"][card])
            / 2,
            CARDS[card].defense,
        )
        if card in NATIONS
        else 6.0
        for card in CARDS
    }
    for second in (False, True)
    for late in (False, True)
}
"""What a card still to be drawn is worth, by whether its owner went second and it is late."""


_COLUMNS = {
    card: column
    for column, card in enumerate(sorted({it for deck in STARTERS.values() for it in deck.counts}))
}
"""The starter decks never change, so a new card leaves the weights as they are."""
_TYPES = tuple(RESISTS)
_WEAKEST = 4


def features(state: State) -> list[list[float]]:
    """The player on turn tells of both, since what an army is worth depends on its enemy."""
    sides, rounds = armies(state), rounds_to_count(state)
    lasting = min(1.0, rounds / 5)
    both = _assault(state, sides)
    for seat in (state.turn, 1 - state.turn):
        own = state.seats[seat]
        both += _army(state, seat, sides[seat], lasting)
        both += _firepower(state, seat, sides)
        both += _line_up(sides[seat])
        both += _supplies(state, seat, lasting)
        both += _deck(tuple(sorted(own.deck)), seat != state.first, state.round >= _NEARLY_LATE)
        both += _count(state, seat, rounds)
        both += _deck_out(state, seat)
        both += _cards(own, sides[seat])
    both += (min(state.round, 14) / 10, rounds / 10, 1 / (1 + rounds), state.turn == state.first)
    return [[], both] if state.turn else [both, []]


def _line_up(army: list[Fighter]) -> list[float]:
    """The nations that are nearest to falling, and how many there are of each type."""
    weakest = [0.0] * 2 * _WEAKEST
    for place, it in enumerate(sorted(army, key=lambda it: it.left)[:_WEAKEST]):
        weakest[2 * place : 2 * place + 2] = it.left / 10, it.power / 4
    kinds: list[str] = [it.card.kind for it in army]
    return weakest + [kinds.count(kind) / 3 for kind in _TYPES]


def _cards(own: Seat, army: list[Fighter]) -> list[float]:
    """A column for each card, to learn what its rating misses."""
    amounts = [(it.card.id, sqrt(it.left / 10)) for it in army]
    amounts += [(card, 1.0) for card in own.locations]
    for piece in own.safe_zone:
        if piece.card not in NATIONS:
            amounts.append((piece.card, 1.0 if piece.card in DIPLOMACY else 0.5))
    columns = [0.0] * (len(_COLUMNS) + 1)
    for card, amount in amounts:
        columns[_COLUMNS.get(card, -1)] += amount
    return columns[:-1]


@lru_cache(maxsize=2048)
def _deck(cards: tuple[str, ...], second: bool, late: bool) -> list[float]:
    promise, size = _PROMISE[second, late], max(1, len(cards))
    to_draw = sum(map(promise.__getitem__, cards)) / size / 12
    kinds: list[str] = [CARDS[card].kind for card in cards]
    types = [kinds.count(kind) for kind in _TYPES]
    return [
        to_draw * min(len(cards), 4) / 2,
        to_draw * min(len(cards), 12) / 4,
        sum(map(_DRAWS.__getitem__, cards)) / size,
        sum(map(_LATENT["outnumbered"].__getitem__, cards)) / size,
        len(cards) / 20,
        sum(types) / size,
        *[count / 12 for count in types],
    ]


def _army(state: State, seat: int, army: list[Fighter], lasting: float) -> list[float]:
    left, power = sum([it.left for it in army]), sum([it.power for it in army])
    punch = sum([_punch(state, seat, it) for it in army])
    value = sum([it.worth for it in army]) / 30
    return [
        len(army) / 3,
        len(army) == 1,
        left / 30,
        punch / 10,
        power / 10,
        value,
        value * lasting,
        sum([it.shield for it in army]) / 2,
        sum([it.power for it in army if it.piece.stalled]) / 10,
        sum([it.card.defense for it in army if it.left <= 4]) / 20 * (1 - lasting),
        sum([_LATENT["damaged"][it.card.id] for it in army if not it.piece.damage]) / 3,
    ]


def _firepower(state: State, seat: int, sides: list[list[Fighter]]) -> list[float]:
    """The damage that an army deals before it is gone, if its most harmful fall first."""
    own, rivals = state.seats[seat], sides[1 - seat]
    ranks = []
    for it in sides[seat]:
        resisted = sum([resistance(it.card.id, rival.card.id) for rival in rivals]) / len(rivals)
        woken = 0 if it.piece.damage else _LATENT["damaged"][it.card.id] / 2
        power = max(0.3, it.power + woken + _LATENT["outnumbered"][it.card.id] / 6 - resisted)
        ranks.append((power, it.left * (1 + _SHIELDING * it.shield) + _OVERKILL))
    ranks.sort(key=lambda rank: rank[1] / rank[0])
    waiting = [piece for piece in own.safe_zone if piece.card in NATIONS]
    ranks += [(RATING[it.card] / 2, CARDS[it.card].defense - it.damage) for it in waiting]
    dealt = endured = 0.0
    for power, left in ranks:
        endured += left
        dealt += power * endured
    return [sqrt(dealt) / 12, log(dealt + 20)]


def _punch(state: State, seat: int, fighter: Fighter) -> int:
    attacks = fighter.card.attacks
    best = max([it.damage for it in attacks if can_make(state, seat, fighter.piece, it)] or [0])
    return best + fighter.bonus


def _assault(state: State, sides: list[list[Fighter]]) -> list[float]:
    """What the player on turn can do at once."""
    seat, targets = state.turn, sides[1 - state.turn]
    plan = AttackPlanner(state, seat, sides[seat], targets).best(2)
    after = list(zip(targets, plan.left, strict=True))
    return [
        not any(plan.left),
        sum([it.power + 1 for it, left in after if not left]) / 5,
        sum([it.worth - worth(it.power, left) for it, left in after]) / 15,
        tanh(sum(plan.left) / 12),
    ]


def _supplies(state: State, seat: int, lasting: float) -> list[float]:
    own = state.seats[seat]
    waiting = [piece for piece in own.safe_zone if piece.card in NATIONS]
    present = [it.card for it in (*own.field.values(), *own.safe_zone)] + own.locations
    nearness = max(0.0, 1 - (LAST_EARLY_ROUND - state.round) / 6)
    return [
        sum(map(resting_worth, waiting)) / 15,
        sum([PAR[piece.card] for piece in own.safe_zone if piece.card not in NATIONS]) / 5,
        sum([PAR[it.card] + 1 for it in own.field.values() if _has_one_off(state, seat, it)]) / 5,
        len(own.locations) * lasting,
        sum([_LATENT["outnumbered"][card] for card in present]) / 5,
        sum([_LATENT["behind"][card] for card in present]) / 5,
        sum([_LATENT["late"][card] for card in present]) / 5 * nearness * (nearness <= 1),
        len(waiting),
        sum([RATING[piece.card] for piece in waiting]) / 4,
    ]


def _has_one_off(state: State, seat: int, piece: Piece) -> bool:
    return piece.card in _ONE_OFFS and not is_spent(state.seats[seat], piece)


def _count(state: State, seat: int, rounds: float) -> list[float]:
    """The race for Influence."""
    own, rival = state.seats[seat], state.seats[1 - seat]
    lead = own.influence - rival.influence
    income = upkeep(state, seat, "influence") + sum(
        [_INCOME.get(piece.card, 0) for piece in own.field.values()]
    )
    cards = (*own.deck, *own.locations, *[piece.card for piece in own.safe_zone])
    shreds = sum(map(_SHREDDERS.__contains__, cards)) / 3
    standing = tanh(lead / (8 + 3 * rounds))
    return [
        tanh(lead / 30),
        standing,
        standing * 3 / (1 + rounds),
        standing * max(0.0, 1 - rounds / 10),
        tanh(lead / 20) * shreds * min(1.0, state.round / LAST_EARLY_ROUND),
        income / 3 * (rounds > 0) / sqrt(1 + rounds / 4),
        shreds,
    ]


def _deck_out(state: State, seat: int) -> list[float]:
    own, standing = state.seats[seat], progress(state, seat)
    pieces = (*own.field.values(), *own.safe_zone)
    in_hand = sum([_DRAWS[piece.card] for piece in pieces if not piece.used])
    turns = standing.turns_to_deck_out
    to_come = sum(map(_DRAWS.__getitem__, own.deck))
    if not standing.can_deck_out or turns + in_hand + to_come < standing.deck:
        return [0.0] * 4
    # Each draw still in the deck could lie at its very bottom, where it comes too late.
    sure = turns + in_hand >= standing.deck
    return [1.0, 1 / (1 + turns), sure, sure / (1 + max(0, standing.deck - in_hand))]
