"""What each move does."""

from operator import attrgetter

from msgspec.structs import replace

from game.core.events import Event
from game.games.nsnations.rules.card_effects import resolve
from game.games.nsnations.rules.cards import CARDS, DIPLOMACY
from game.games.nsnations.rules.combat import declare, run_on, settle
from game.games.nsnations.rules.events import AbilityUsed, Acted, Deployed, Recalled
from game.games.nsnations.rules.moves import Move
from game.games.nsnations.rules.state import SET_UP, Piece, Seat, State, Strike
from game.games.nsnations.rules.table_actions import Table
from game.games.nsnations.rules.turns import end_turn

_WEAR = attrgetter("recalled", "used")


def apply(state: State, player: int, move: Move) -> list[Event]:
    table = Table(state)
    table.events.append(Acted(player, move))
    slot, target = move.slot or 0, move.target or 0
    match move.verb:
        case "attack":
            declare(table, Strike(slot, target, move.number))
        case "deploy":
            _deploy(table, player, move)
        case "recall":
            _recall(table, player, slot)
        case "play":
            _play(table, player, move)
        case "use":
            _use(table, player, slot)
        case "pass":
            state.pending.pop()
    # An attack is settled as it lands, so an end that follows one has nothing left to settle.
    settled = move.verb == "attack" or (move.verb == "end" and state.fighting)
    if not settled and state.round != SET_UP and not (state.pending and state.strike):
        settle(table)
    if move.verb == "end" and state.winners is None:
        end_turn(table)
    if state.pending:
        run_on(table)
    return table.events


def copy_to_deploy(own: Seat, move: Move) -> Piece:
    """Of the copies that the move could mean, one with its ability unused."""
    alike = [it for it in own.safe_zone if it.card == move.card and it.damage == move.damage]
    return alike[0] if len(alike) == 1 else min(alike, key=_WEAR)


def _deploy(table: Table, seat: int, move: Move) -> None:
    own = table.state.seats[seat]
    piece, slot = copy_to_deploy(own, move), own.free_slot
    assert slot is not None
    own.safe_zone.remove(piece)
    own.field[slot] = piece
    if slot < len(own.field):
        own.field = dict(sorted(own.field.items()))
    table.events.append(Deployed(seat, slot, piece.card, piece.damage))
    table.moved(seat, "safe_zone", "field", "deploy", piece.card)


def _recall(table: Table, seat: int, slot: int) -> None:
    own = table.state.seats[seat]
    piece = own.field.pop(slot)
    own.safe_zone.append(replace(piece, recalled=True))
    table.events.append(Recalled(seat, slot, piece.card, piece.damage))
    table.moved(seat, "field", "safe_zone", "recall", piece.card)


def _play(table: Table, seat: int, move: Move) -> None:
    own = table.state.seats[seat]
    own.safe_zone.remove(Piece(move.card))
    if move.card in DIPLOMACY:
        table.discard(seat, "safe_zone", "play", move.card)
        resolve(table, move.card, seat, move.target)
        return
    if move.replacing:
        own.locations.remove(move.replacing)
        table.discard(seat, "locations", "replace", move.replacing)
    own.locations.append(move.card)
    table.moved(seat, "safe_zone", "locations", "play", move.card)


def _use(table: Table, seat: int, slot: int) -> None:
    state, own = table.state, table.state.seats[seat]
    card = CARDS[own.field[slot].card]
    if card.ability == "once-per-game":
        own.spent += (card.id,)
    elif card.ability != "conditional":
        table.mark(seat, slot, used=True)
    if question := state.question:
        state.pending[-1] = replace(question, slots=tuple(s for s in question.slots if s != slot))
    if strike := state.strike:
        state.pending[0] = replace(strike, answers=(*strike.answers, card.id))
    table.events.append(AbilityUsed(seat, slot, card.id))
    resolve(table, card.id, seat, slot)
