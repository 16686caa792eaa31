"""Playing a move out on a masked table, with the engine's own rules."""

from collections import Counter

from game.core.zones import HIDDEN
from game.games.nuked.ai.heuristics import Heuristics
from game.games.nuked.rules.apply import apply
from game.games.nuked.rules.cards import CARDS, FATES, VALUE
from game.games.nuked.rules.legal import answering_card, legal_moves
from game.games.nuked.rules.moves import FATE, PASS, Move
from game.games.nuked.rules.state import HAND_SIZE, State, TradeQuestion


def after_move(heuristics: Heuristics, state: State, player: int, move: Move) -> float:
    """The estimated chance of winning once this move and the answers to it are made."""
    return _settled(heuristics, _made(_imagined(state), player, move))


def after_fate(heuristics: Heuristics, state: State, deck: Counter[str]) -> float:
    """The estimated chance of winning after one draw from this FATE deck."""
    chance = 0.0
    for card, copies in deck.items():
        table = _imagined(state)
        table.fate = [card]
        if FATES[card].effect == "search":
            table.deck = _typical_find(heuristics, card)
        chance += copies * _settled(heuristics, _made(table, heuristics.player, FATE))
    return chance / deck.total()


def _imagined(state: State) -> State:
    """A copy whose deck never runs out, so that every card drawn stays unknown."""
    table = state.clone()
    table.deck = [HIDDEN] * (HAND_SIZE + table.players)
    return table


def _made(table: State, player: int, move: Move) -> State:
    apply(table, player, move)
    return table


def _typical_find(heuristics: Heuristics, fate: str) -> list[str]:
    wanted = FATES[fate].cards
    fitting = [card for card in heuristics.beliefs.unseen.elements() if wanted.fits(CARDS[card])]
    return sorted(fitting, key=VALUE.__getitem__)[len(fitting) // 2 :][:1]


def _settled(heuristics: Heuristics, table: State) -> float:
    question = table.question
    if question is None:
        return heuristics.chance(table)
    player = table.seats[question.seat].player
    if isinstance(question, TradeQuestion):
        return max(
            after_move(heuristics, table, player, move) for move in legal_moves(table, player)
        )
    card, hand = answering_card(question), table.seats[question.seat].hand
    defends = heuristics.beliefs.holds(hand, [card])
    chance = (1 - defends) * after_move(heuristics, table, player, PASS) if defends < 1 else 0.0
    if defends:
        if card not in hand:
            hand[hand.index(HIDDEN)] = card
        chance += defends * after_move(heuristics, table, player, Move("play", card))
    return chance
