"""Where a lifted card can be let go, and the move that each place stands for."""

from collections.abc import Hashable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.games.nsnations.rules.apply import copy_to_deploy
from game.games.nsnations.rules.cards import AIMS, LOCATIONS, NATIONS
from game.games.nsnations.rules.legal import aimed_seat
from game.games.nsnations.rules.moves import Move
from game.games.nsnations.rules.state import LOCATION_SLOTS, SET_UP, Piece

if TYPE_CHECKING:
    from game.games.nsnations.ui.table import NSNationsTable


class Reserve(NamedTuple):
    """A card lifted from the safe zone."""

    piece: Piece


class Attacker(NamedTuple):
    """A nation lifted from the field, to attack or to be recalled."""

    slot: int
    number: int = 1


class Drop(NamedTuple):
    key: Hashable
    area: FRect
    light: FRect
    """What glows if the move is legal."""
    move: Move


def drops(table: "NSNationsTable", lifted: Reserve | Attacker) -> list[Drop]:
    """Legal or not: an illegal one is there to say why. The likeliest meaning comes first."""
    if isinstance(lifted, Attacker):
        return list(_from_field(table, lifted))
    card = lifted.piece.card
    if card in AIMS and table.state.round != SET_UP:
        return list(_aimed(table, card))
    side, own = table.side(table.state.turn), table.state.seats[table.state.turn]
    board = table.layout.board
    if card in NATIONS:
        move = Move("deploy", card, damage=lifted.piece.damage)
        return [Drop("board", board, side.slots[own.free_slot or 1], move)]
    if card not in LOCATIONS:
        return [Drop("board", board, table.layout.band, Move("play", card))]
    if len(own.locations) < LOCATION_SLOTS:
        return [Drop("board", board, side.locations[len(own.locations)], Move("play", card))]
    return [
        Drop(("location", table.state.turn, index), rect, rect, Move("play", card, replacing=old))
        for index, (rect, old) in enumerate(zip(side.locations, own.locations, strict=True))
    ]


def _from_field(table: "NSNationsTable", lifted: Attacker) -> Iterator[Drop]:
    seat, rival = table.state.turn, 1 - table.state.turn
    for target in table.state.seats[rival].field or (1,):
        rect = table.side(rival).slots[target]
        move = Move("attack", "", lifted.slot, target, lifted.number)
        yield Drop(("nation", rival, target), rect.inflate(8, 16), rect, move)
    if lifted.number == 1:
        side = table.side(seat)
        yield Drop("safe zone", side.bar, side.safe_zone, Move("recall", slot=lifted.slot))


def _aimed(table: "NSNationsTable", card: str) -> Iterator[Drop]:
    aimed = aimed_seat(table.state, card)
    for seat in (aimed, 1 - aimed):
        for slot in table.state.seats[seat].field:
            rect = table.side(seat).slots[slot]
            move = Move("play", card, target=slot if seat == aimed else None)
            yield Drop(("nation", seat, slot), rect.inflate(8, 16), rect, move)


def route(table: "NSNationsTable", move: Move) -> tuple[Hashable, Drop | None]:
    """The key of the spot that a legal move begins at, and where it is dropped if it is dragged."""
    state, seat = table.state, table.state.to_move or 0
    key: Hashable = ("nation", seat, move.slot)
    lifted: Reserve | Attacker
    if move.verb in ("pass", "end"):
        return "Pass" if move.verb == "pass" else "End turn", None
    if move.verb == "use":
        return key if state.question else ("use", move.slot), None
    if move.slot is not None:
        lifted = Attacker(move.slot, move.number)
        key = key if move.number == 1 else ("second", move.slot)
    else:
        piece = copy_to_deploy(state.seats[seat], move)
        lifted, key = Reserve(piece), ("safe", seat, state.seats[seat].safe_zone.index(piece))
    return key, next(drop for drop in drops(table, lifted) if drop.move == move)
