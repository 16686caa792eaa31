"""The table's plain actions. Each changes the state and says so in an event."""

from typing import Any, Literal

from msgspec.structs import replace

from game.core.events import GameOver, Moved
from game.core.table_actions import BaseTable
from game.core.zones import Zone
from game.games.nsnations.rules.cards import CARDS
from game.games.nsnations.rules.combat_math import total_defense
from game.games.nsnations.rules.events import Damaged, Harm, InfluenceChanged, KnockedOut
from game.games.nsnations.rules.state import Piece, State

Ending = Literal["elimination", "deck-out", "influence", "sudden-elimination", "stalemate"]


class Table(BaseTable[State]):
    def moved(self, seat: int, source: str, target: str, why: str, *cards: str) -> None:
        """No card ever leaves its owner's side, or moves unseen."""
        if cards:
            self.events.append(Moved(Zone(source, seat), Zone(target, seat), why, cards=cards))

    def mark(self, seat: int, slot: int, **changes: Any) -> Piece:
        field = self.state.seats[seat].field
        field[slot] = piece = replace(field[slot], **changes)
        return piece

    def draw(self, seat: int, count: int, why: str = "draw") -> None:
        if drawn := self._off_the_top(seat, count):
            self.state.seats[seat].safe_zone += map(Piece, drawn)
            self.moved(seat, "deck", "safe_zone", why, *drawn)

    def shred(self, seat: int, count: int) -> None:
        self.discard(seat, "deck", "shred", *self._off_the_top(seat, count))

    def discard(self, seat: int, source: str, why: str, *cards: str) -> None:
        """Put on the pile cards that have been taken from `source`."""
        self.state.seats[seat].discards += cards
        self.moved(seat, source, "discards", why, *cards)

    def hurt(self, seat: int, slot: int, amount: int, source: str, why: Harm) -> None:
        if amount:
            field = self.state.seats[seat].field
            piece = field[slot]
            card, damage = piece.card, piece.damage + amount
            field[slot] = replace(piece, damage=damage)
            defense = total_defense(self.state, seat, slot)
            self.events.append(Damaged(seat, slot, card, amount, damage, defense, source, why))

    def add_influence(
        self, seat: int, amount: int, source: str, why: Literal["knockout", "effect", "cost"]
    ) -> None:
        if amount:
            own = self.state.seats[seat]
            own.influence += amount
            self.events.append(InfluenceChanged(seat, amount, own.influence, source, why))

    def knock_out(self, seat: int, slot: int | None, piece: Piece) -> None:
        own, printed = self.state.seats[seat], CARDS[piece.card].defense
        if slot is None:
            own.safe_zone.remove(piece)
        else:
            del own.field[slot]
        self.events.append(KnockedOut(seat, slot, piece.card, piece.damage, printed))
        self.discard(seat, "safe_zone" if slot is None else "field", "knockout", piece.card)
        self.add_influence(1 - seat, printed, piece.card, "knockout")

    def finish(self, winner: int | None, why: Ending) -> None:
        self.state.pending.clear()
        self.state.winners = () if winner is None else (winner,)
        self.events.append(GameOver(self.state.winners, why))

    def _off_the_top(self, seat: int, count: int) -> list[str]:
        deck = self.state.seats[seat].deck
        taken = deck[:count]
        del deck[:count]
        return taken
