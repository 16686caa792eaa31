"""The table's plain actions. Each changes the state and says so in an event."""

from collections.abc import Sequence

from game.core.events import Moved
from game.core.table_actions import BaseTable
from game.core.zones import DECK, DISCARDS, Zone, hand, without
from game.rules.nuked.cards import BOMBER
from game.rules.nuked.events import SeatsChanged
from game.rules.nuked.state import HAND_SIZE, State


def settlement(seat: int) -> Zone:
    return Zone("settlement", seat)


def sky(seat: int) -> Zone:
    return Zone("bombers", seat)


class Table(BaseTable[State]):
    def move(self, cards: Sequence[str], source: Zone, target: Zone, why: str) -> None:
        """Move cards face up."""
        if cards:
            moved = tuple(cards)
            self._take(moved, source)
            self.cards_in(target).extend(moved)
            self.emit(Moved(source, target, why, cards=moved))

    def destroy(self, seat: int, kind: frozenset[str], why: str) -> None:
        doomed = [card for card in self.state.seats[seat].settlement if card in kind]
        self.move(doomed, settlement(seat), DISCARDS, why)

    def launch_bomber(self, owner: int, target: int) -> None:
        self._take((BOMBER,), hand(owner))
        self.state.seats[target].bombers.append(owner)
        self.emit(Moved(hand(owner), sky(target), "play", cards=(BOMBER,)))

    def down_bombers(self, seat: int, why: str) -> None:
        bombers = self.state.seats[seat].bombers
        if wrecks := (BOMBER,) * len(bombers):
            bombers.clear()
            self.state.discards += wrecks
            self.emit(Moved(sky(seat), DISCARDS, why, cards=wrecks))

    def refill(self, seat: int, size: int = HAND_SIZE, why: str = "draw") -> None:
        state, own = self.state, self.state.seats[seat]
        while len(own.hand) < size and (state.deck or state.discards):
            if not state.deck:
                self.reshuffle(DISCARDS, DECK)
            drawn = tuple(state.deck[: size - len(own.hand)])
            del state.deck[: len(drawn)]
            own.hand += drawn
            self.emit(Moved(DECK, hand(seat), why, cards=drawn, witnesses=(own.player,)))

    def show_hand(self, seat: int, player: int) -> None:
        shown = self.state.seats[seat]
        if shown.hand:
            shown.known[player] = tuple(sorted(shown.hand))

    def trade_hands(self, first: int, second: int) -> None:
        one, other = self.state.seats[first], self.state.seats[second]
        traders = (one.player, other.player)
        for source, target in ((first, second), (second, first)):
            cards = tuple(self.state.seats[source].hand)
            self.emit(Moved(hand(source), hand(target), "trade", cards=cards, witnesses=traders))
            self.show_hand(source, self.state.seats[source].player)
        one.hand, other.hand = other.hand, one.hand
        one.known, other.known = other.known, one.known
        for seat in (one, other):
            seat.known.pop(seat.player, None)

    def rotate_players(self, ring: Sequence[int]) -> None:
        """The player in each of these seats moves to the next, remembering the hand they left."""
        seats = self.state.seats
        before = tuple(seat.player for seat in seats)
        for old, new in zip(ring, [*ring[1:], ring[0]], strict=True):
            self.show_hand(old, before[old])
            seats[new].player = before[old]
            seats[new].known.pop(before[old], None)
        self.emit(SeatsChanged(before, tuple(seat.player for seat in seats)))

    def _take(self, cards: Sequence[str], source: Zone) -> None:
        pile = self.cards_in(source)
        for card in cards:
            pile.remove(card)
        if source.name == "hand" and source.seat is not None:
            # An onlooker cannot tell which copy left, so it counts as the one that they knew.
            seat = self.state.seats[source.seat]
            for player, known in tuple(seat.known.items()):
                seat.known[player] = tuple(without(known, cards))
                if not seat.known[player]:
                    del seat.known[player]
