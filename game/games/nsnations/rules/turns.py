"""The order of play, and the ways of winning that are judged as a turn ends."""

from msgspec.structs import replace

from game.core.events import TurnBegan
from game.games.nsnations.rules.card_effects import resolve
from game.games.nsnations.rules.cards import CARDS
from game.games.nsnations.rules.events import Passed, SuddenElimination
from game.games.nsnations.rules.state import SET_UP, SUDDEN_TURNS, Piece, Seat
from game.games.nsnations.rules.table_actions import Table


def begin_turn(table: Table) -> None:
    state = table.state
    own = state.seats[state.turn]
    table.events.append(TurnBegan(state.turn, state.turn, state.round))
    if state.round == SET_UP:
        return
    _renew_abilities(own)
    table.draw(state.turn, 1)
    for location in own.locations:
        resolve(table, location, state.turn)


def end_turn(table: Table) -> None:
    state = table.state
    own = state.seats[state.turn]
    if state.round != SET_UP:
        if idle := {slot: piece.card for slot, piece in own.field.items() if not piece.attacked}:
            table.events.append(Passed(state.turn, tuple(idle), tuple(idle.values())))
        _forget_turn(own)
        state.fighting = False
        _judge(table)
    if state.winners is None:
        state.turn = 1 - state.turn
        state.round += state.turn == state.first
        begin_turn(table)


def _renew_abilities(own: Seat) -> None:
    for slot, piece in own.field.items():
        if piece.used and CARDS[piece.card].ability == "once-per-turn":
            own.field[slot] = replace(piece, used=False)
    for index, piece in enumerate(own.safe_zone):
        if piece.used and CARDS[piece.card].ability == "once-per-turn":
            own.safe_zone[index] = replace(piece, used=False)


def _forget_turn(own: Seat) -> None:
    for slot, it in own.field.items():
        own.field[slot] = Piece(it.card, it.damage, it.used)
    for index, it in enumerate(own.safe_zone):
        if it.recalled or it.stalled or it.boosts or it.attacked:
            own.safe_zone[index] = Piece(it.card, it.damage, it.used)


def _judge(table: Table) -> None:
    state = table.state
    own, rival = state.seats[state.turn], state.seats[1 - state.turn]
    if not own.deck and state.round <= state.options.deck_out_turns:
        table.finish(state.turn, "deck-out")
    elif state.sudden is not None:
        state.sudden -= 1
        if not state.sudden:
            table.finish(None, "stalemate")
    elif own.deck or rival.deck:
        return
    elif own.influence != rival.influence:
        table.finish(state.turn if own.influence > rival.influence else 1 - state.turn, "influence")
    else:
        state.sudden = SUDDEN_TURNS
        table.events.append(SuddenElimination(own.influence))
