"""How a move of NSNations looks to the people at the table."""

from game.ai.game_ai import Fortune
from game.ai.move_traits import Traits
from game.core.events import Event
from game.core.match import View
from game.games.nsnations.rules.cards import CARDS, Card
from game.games.nsnations.rules.combat_math import total_defenses
from game.games.nsnations.rules.events import (
    AbilityUsed,
    Acted,
    AttackDeclared,
    Damaged,
    FirstChosen,
    KnockedOut,
)
from game.games.nsnations.rules.moves import Move
from game.games.nsnations.rules.state import State

_HOSTILE = frozenset(
    card.id
    for card in CARDS.values()
    for effect in card.effects
    if effect.do in ("damage", "stall", "demolish")
)


def harm(event: Event) -> tuple[int, int] | None:
    match event:
        case AttackDeclared(player=player):
            return player, 1 - player
        case AbilityUsed(player=player, card=card) if card in _HOSTILE:
            return player, 1 - player
        case Acted(player=player, move=Move(verb="play", card=card)) if card in _HOSTILE:
            return player, 1 - player
    return None


def fortune(event: Event) -> Fortune | None:
    match event:
        case FirstChosen(player=player):
            return player, "lucky"
        case Damaged(player=player) if event.defense - event.damage == 1:
            return player, "lucky"  # The nation has survived by a single point.
        case KnockedOut(player=player):
            return player, "unlucky"
    return None


def traits(view: View[State, Move], move: Move) -> Traits:
    state, player = view.state, view.player
    assert player is not None
    if move.verb == "attack":
        return _attack(state, move)
    if move.verb not in ("play", "use"):
        return Traits(cautious=move.verb == "recall", gamble=move.damage > 0)
    card = CARDS[move.card or state.seats[player].field[move.slot or 0].card]
    return Traits((1 - player,) if card.id in _HOSTILE else (), cautious=_protects(card))


def _attack(state: State, move: Move) -> Traits:
    """Caution picks on the weakest rival. A gamble pays a price, or takes on the strongest."""
    rival, slot = 1 - state.turn, move.target or 0
    field, totals = state.seats[rival].field, total_defenses(state, rival)
    lefts = {at: totals[at] - piece.damage for at, piece in field.items()}
    weakest, strongest = (lefts[slot] == end(lefts.values()) for end in (min, max))
    attack = CARDS[state.seats[state.turn].field[move.slot or 0].card].attacks[move.number - 1]
    countered = any(effect.do == "counter" for effect in CARDS[field[slot].card].effects)
    gamble = bool(attack.recoil or attack.cost or countered) or (strongest and not weakest)
    return Traits((rival,), cautious=weakest and not gamble, gamble=gamble)


def _protects(card: Card) -> bool:
    if card.bonus:
        return card.bonus.stat != "attack"
    return any(effect.do in ("stall", "guard", "soften") for effect in card.effects)
