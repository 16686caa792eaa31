"""The few moves of a decision that are worth searching. Most decisions have none."""

from collections.abc import Sequence

from game.core.match import View
from game.games.nsnations.ai.armies import armies
from game.games.nsnations.ai.attack_planner import AttackPlanner
from game.games.nsnations.ai.heuristics import after, evaluate
from game.games.nsnations.ai.preparation import DRAWERS, card_of, free_use, sure_draw
from game.games.nsnations.ai.rollout_policy import may_hold_back, planned_attacks, reserves
from game.games.nsnations.rules.apply import copy_to_deploy
from game.games.nsnations.rules.cards import CARDS
from game.games.nsnations.rules.moves import END, Move
from game.games.nsnations.rules.state import SET_UP, SLOTS, State

_WIDTH = 4
_TARGETS, _CARDS = 3, 3


def candidate_moves(view: View[State, Move]) -> Sequence[Move]:
    state, moves = view.state, view.legal_moves
    if question := state.question:
        field = state.seats[question.seat].field
        effects = (it for slot in question.slots for it in CARDS[field[slot].card].effects)
        return moves if any(effect.do == "guard" for effect in effects) else []
    if state.round == SET_UP:
        wary = [move for move in moves if move != END or may_hold_back(state)]
        return [] if state.turn == state.first else wary
    if sure_draw(state, moves):
        return []
    if state.fighting:
        return _attacks(state, moves)
    if deployments := [move for move in moves if move.verb == "deploy"]:
        return _instead_of_deploying(state, moves, deployments)
    if free_use(state, moves):
        return []
    return [*_cards(state, moves), *_recalls(state, moves), *(_attacks(state, moves) or [END])]


def is_free_bonus(move: Move) -> bool:
    """A location that helps only its owner, and takes an empty place."""
    bonus = CARDS[move.card].bonus if move.verb == "play" and not move.replacing else None
    return bonus is not None and bonus.to == "yours"


def _instead_of_deploying(
    state: State, moves: Sequence[Move], deployments: list[Move]
) -> list[Move]:
    """There is a choice if room is short, or if a nation might do better to stay behind."""
    own, rival = state.seats[state.turn], state.seats[1 - state.turn]
    fresh = [move for move in deployments if not copy_to_deploy(own, move).damage]
    if len(own.field) + len(reserves(own)) > len(SLOTS):
        return deployments
    evens_up = len(own.field) + 1 == len(rival.field) and _likes_the_odds(state)
    if fresh and not evens_up:
        return []
    return [*deployments, *_cards(state, moves), (*planned_attacks(state), END)[0]]


def _likes_the_odds(state: State) -> bool:
    own = state.seats[state.turn]
    cards = [it.card for it in (*own.field.values(), *own.safe_zone)] + own.locations
    return any(
        part and part.when == "outnumbered"
        for card in map(CARDS.__getitem__, cards)
        for part in (card.bonus, *card.attacks, *card.effects)
    )


def _cards(state: State, moves: Sequence[Move]) -> list[Move]:
    """Those that look best at a glance, leaving out any that does nothing or does harm."""
    cards = {move: card_of(state, move) for move in moves}
    plays = [move for move, card in cards.items() if card and card not in DRAWERS]
    if not plays:
        return []
    now = evaluate(state).value
    gains = {move: evaluate(after(state, move)).value - now for move in plays}
    useful = [it for it in plays if gains[it] > 0 or (gains[it] == 0 and _is_lasting(it))]
    return sorted(useful, key=lambda move: -gains[move])[:_CARDS]


def _is_lasting(move: Move) -> bool:
    """A location that does nothing now may help later."""
    return move.verb == "play" and CARDS[move.card].kind != "diplomacy" and not move.replacing


def _recalls(state: State, moves: Sequence[Move]) -> list[Move]:
    """Of any nation, unless it or a friend would fall for want of a bonus."""
    discards = state.seats[state.turn].discards
    recalls = [move for move in moves if move.verb == "recall"]
    return [it for it in recalls if after(state, it).seats[state.turn].discards == discards]


def _attacks(state: State, moves: Sequence[Move]) -> list[Move]:
    """The planned attack, and the best blow at each of the likeliest targets."""
    if all(move.verb != "attack" for move in moves):
        return []
    sides = armies(state)
    planner = AttackPlanner(state, state.turn, sides[state.turn], sides[1 - state.turn])
    blows = [blow for it in planner.attackers for blow in planner.blows(it) if blow.move in moves]
    gains = {blow: plan.gain for blow in blows if (plan := planner.alone(blow))}
    # Of two blows that both knock a nation out, the lighter wastes less.
    ranked = sorted(gains, key=lambda blow: (-gains[blow], blow.damage))
    by_target: dict[int, Move] = {}
    for blow in ranked:
        if gains[blow] > 0:
            by_target.setdefault(blow.target, blow.move)
    planned = planner.best(_WIDTH).first or END
    return list(dict.fromkeys([planned, *list(by_target.values())[:_TARGETS]]))
