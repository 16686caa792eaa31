"""From what is lifted and where it is dropped, to a move: with its payment, or three discards."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from pygame import FRect

from game.core.decision import OUT_OF_TURN, Ref
from game.games.nuked.rules.cards import EMP, SCORERS, SUPPLIES, in_order
from game.games.nuked.rules.moves import FATE, Move
from game.games.nuked.ui.faces import BACK
from game.ui.input.controls import Hotspot
from game.ui.table.animator import Pose
from game.ui.table.parts import area_of

if TYPE_CHECKING:
    from game.games.nuked.ui.table import NukedTable


class Lifted(NamedTuple):
    kind: Literal["hand", "bomber", "militia", "robot"]
    card: str
    place: int
    """Its index in the hand, or the seat where it lies."""


class Drop(NamedTuple):
    key: object
    area: FRect
    lit: FRect
    """The part of the area that lights up."""
    intent: Move
    """The move with no payment chosen."""


class Choices:
    """A move that is half made."""

    def __init__(self, table: "NukedTable") -> None:
        self._table = table
        self.ways: Sequence[Move] = ()
        """While a payment is being chosen: each way to pay, the least wasteful first."""
        self.paying: Move | None = None
        self.marked: list[int] | None = None
        """While discards are being chosen: their places in the hand."""

    def clear(self) -> bool:
        half_made = self.paying is not None or bool(self.marked)
        half_made |= self.marked is not None and not self.must_discard
        if self.paying is not None:
            self._table.hand.unpark()
        self.ways, self.paying, self.marked = (), None, None
        return half_made

    # Drops

    def ways_to(self, intent: Move) -> list[Move]:
        return [
            move
            for move in self._table.moves
            if (move.verb, move.card, move.target, move.origin)
            == (intent.verb, intent.card, intent.target, intent.origin)
            and intent.spent in ((), move.spent)
        ]

    def can_use(self, lifted: Lifted) -> bool:
        return any(self.ways_to(drop.intent) for drop in self.drops(lifted))

    def drops(self, lifted: Lifted) -> Iterator[Drop]:
        table, card = self._table, lifted.card
        for seat in range(table.state.players):
            panel, key, home = table.panel(seat), ("seat", seat), seat == table.acting_seat
            if lifted.kind == "hand":
                shelves = {card in SUPPLIES: panel.storeroom, card in SCORERS: panel.barracks}
                intent = Move("play", card)
                aimed = Move("play", card, seat)
                if card != EMP and (not home or self.ways_to(aimed)):
                    intent = aimed
                yield Drop(key, panel.rect, shelves.get(True, panel.rect), intent)
            elif lifted.kind == "robot":
                if home:
                    yield Drop(key, panel.rect, panel.body, Move("steal", card, lifted.place))
            elif lifted.kind == "bomber" and seat != lifted.place:
                flight = Move("move-bomber", target=seat, origin=lifted.place)
                yield Drop(key, panel.rect, panel.rect, flight)
            elif not home:
                yield from self._victims(lifted, seat)

    def _victims(self, lifted: Lifted, seat: int) -> Iterator[Drop]:
        for number, (victim, _, rect) in enumerate(self._table.stacks(seat, SCORERS)):
            intent = Move("bomb", victim, seat)
            if lifted.kind == "militia":
                intent = Move("raid", victim, seat, (lifted.card,))
            yield Drop(("victim", seat, number), rect.inflate(6, 6), rect, intent)

    def attempt(self, intent: Move) -> None:
        ways = self.ways_to(intent)
        if len(ways) > 1:
            self.ways, self.paying, self._table.refusal = ways, ways[0], ""
            self._table.sound("place")
            # At the barracks' far end, it hides none of the cards that could pay for it.
            barracks = self._table.panel(self._table.acting_seat).barracks
            self._table.hand.park(Pose((barracks.right - 44, barracks.centery), 60))
        else:
            self._table.play(ways[0] if ways else intent)

    def route(self, move: Move, spots: Mapping[Hashable, Hotspot]) -> Iterator[FRect]:
        """The places that a hand visits to make this move."""
        table = self._table
        if move.verb in ("fate", "pass"):
            keys: tuple[Hashable, ...] = (
                (Ref(OUT_OF_TURN, table.client.decider),)
                if move == FATE
                else ("Pass", "Take the hit")
            )
            yield from (spots[key].rect for key in keys if key in spots)
        elif move.verb == "choose" and move.target is not None:
            yield table.panel(move.target).rect
        elif move.verb == "discard":
            wanted = list(move.spent)
            for index, card in enumerate(table.hand.cards):
                if card in wanted:
                    wanted.remove(card)
                    yield spots["hand", index].rect
            yield area_of(table.layout.piles[1], BACK)
        else:
            for spot in spots.values():
                for drop in self.drops(spot.lifts) if spot.lifts else ():
                    if move in self.ways_to(drop.intent):
                        yield from (spot.rect, drop.lit)
                        return

    # Payments

    def pay(self) -> None:
        assert self.paying is not None
        move, self.paying = self.paying, None
        self._table.play(move)

    def pay_another_way(self) -> None:
        assert self.paying is not None
        self.paying = self.ways[(self.ways.index(self.paying) + 1) % len(self.ways)]

    def toggle_payment(self, card: str, paid: bool) -> None:
        """Switch to the least wasteful way that spends more of this card, or fewer."""
        assert self.paying is not None
        now, sign = self.paying.spent.count(card), -1 if paid else 1
        others = [way for way in self.ways if (way.spent.count(card) - now) * sign > 0]
        if others:
            self.paying, self._table.refusal = others[0], ""
        else:
            self._table.refuse(
                "The price cannot be met without it." if paid else "That card is not needed."
            )

    # Discards

    @property
    def discard_size(self) -> int:
        """0 when discarding is not allowed."""
        return next((len(move.spent) for move in self._table.moves if move.verb == "discard"), 0)

    @property
    def must_discard(self) -> bool:
        others = (move for move in self._table.moves if move.verb != "discard" and move != FATE)
        return bool(self.discard_size) and not any(others)

    @property
    def discarding(self) -> bool:
        return self.marked is not None or self.must_discard

    def begin_discard(self) -> None:
        self.marked = []

    def mark(self, index: int) -> None:
        marked = self.marked or []
        if not self.discard_size:
            self._table.play(Move("discard", spent=in_order(self._table.hand.cards[:3])))
        elif index in marked:
            marked.remove(index)
        else:
            self.marked = [*marked, index][-self.discard_size :]

    @property
    def discard_ready(self) -> bool:
        return self.marked is not None and len(self.marked) == self.discard_size

    def discard(self) -> None:
        cards = [self._table.hand.cards[index] for index in self.marked or ()]
        self._table.hand.chosen(self.marked or ())
        self.marked = None
        self._table.play(Move("discard", spent=in_order(cards)))
