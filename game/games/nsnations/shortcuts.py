"""Several legal moves that one gesture makes in a row: everyone's attack, and a swap."""

from typing import NamedTuple

from game.core.decision import Ref
from game.core.events import Event
from game.games.nsnations.rules.apply import apply
from game.games.nsnations.rules.cards import CARDS, NATIONS
from game.games.nsnations.rules.events import Asked
from game.games.nsnations.rules.legal import legal_moves
from game.games.nsnations.rules.moves import PASS, Move
from game.games.nsnations.rules.state import State
from game.games.nsnations.words import previews
from game.games.nsnations.words.previews import Preview

ALL_ATTACK = Ref("all-attack", label="All attack")


class Shortcut(NamedTuple):
    moves: list[Move]
    preview: Preview
    target: int | None = None
    """The rival slot that it is aimed at. What is left is called off once that is empty."""


def free_attacks(state: State, target: int) -> list[Move]:
    """First attacks only, and none that would spend Influence without being asked to."""
    attacks = (it for it in legal_moves(state, state.turn) if it.verb == "attack")
    field = state.seats[state.turn].field
    return [
        move
        for move in attacks
        if move.target == target
        and move.number == 1
        and not CARDS[field[move.slot or 0].card].attacks[0].cost
    ]


def all_attack(state: State, target: int) -> Shortcut | None:
    """From the left, until the target falls. The total is what lands if nobody answers."""
    after, moves, events = state.clone(), list[Move](), list[Event]()
    while attacks := free_attacks(after, target):
        moves.append(attacks[0])
        events += apply(after, state.turn, attacks[0])
        while after.winners is None and (question := after.question):
            events += apply(after, question.seat, PASS)
    if not moves:
        return None
    spare = len(free_attacks(state, target)) - len(moves)
    answered = any(isinstance(event, Asked) for event in events)
    preview = previews.of_all_attack(state.turn, target, events, len(moves), spare, answered)
    return Shortcut(moves, preview, target)


def swap(state: State, reserve: int, slot: int) -> Shortcut | None:
    """On a full field: recall the nation in this slot, and deploy that card of the safe zone."""
    own, recall = state.seats[state.turn], Move("recall", slot=slot)
    piece = own.safe_zone[reserve]
    if own.free_slot or piece.card not in NATIONS or recall not in legal_moves(state, state.turn):
        return None
    events = apply(after := state.clone(), state.turn, recall)
    deploy = Move("deploy", piece.card, damage=piece.damage)
    if deploy not in legal_moves(after, state.turn):
        return None
    return Shortcut([recall, deploy], previews.of_swap(piece.card, own.field[slot].card, events))
