"""The table's plain actions. Each changes the state and says so in an event."""

from collections.abc import Sequence

from game.core.events import Moved
from game.core.table_actions import BaseTable
from game.core.zones import DECK, DISCARDS, Zone, hand, pile_of, seat_zone, without
from game.games.nuked.rules.cards import BOMBER
from game.games.nuked.rules.events import SeatsChanged
from game.games.nuked.rules.state import HAND_SIZE, Seat, State

settlement = seat_zone("settlement")
sky = seat_zone("bombers")


class Table(BaseTable[State]):
    def move(self, cards: Sequence[str], source: Zone, target: Zone, why: str) -> None:
        """Move cards face up."""
        if not cards:
            return
        state, moved = self.state, tuple(cards)
        old, new = pile_of(state, source), pile_of(state, target)
        for card in moved:
            old.remove(card)
            new.append(card)
        if source.seat is not None and source.name == "hand" and state.seats[source.seat].known:
            _forget(state.seats[source.seat], moved)
        self.events.append(Moved(source, target, why, cards=moved))

    def destroy(self, seat: int, kind: frozenset[str], why: str) -> None:
        doomed = [card for card in self.state.seats[seat].settlement if card in kind]
        self.move(doomed, settlement(seat), DISCARDS, why)

    def launch_bomber(self, owner: int, target: int) -> None:
        self.state.seats[owner].hand.remove(BOMBER)
        _forget(self.state.seats[owner], [BOMBER])
        self.state.seats[target].bombers.append(owner)
        self.events.append(Moved(hand(owner), sky(target), "play", cards=(BOMBER,)))

    def down_bombers(self, seat: int, why: str) -> None:
        bombers = self.state.seats[seat].bombers
        if wrecks := (BOMBER,) * len(bombers):
            bombers.clear()
            self.state.discards += wrecks
            self.events.append(Moved(sky(seat), DISCARDS, why, cards=wrecks))

    def refill(self, seat: int, size: int = HAND_SIZE, why: str = "draw") -> None:
        state, own = self.state, self.state.seats[seat]
        while (short := size - len(own.hand)) > 0 and (state.deck or state.discards):
            if not state.deck:
                self.reshuffle(DISCARDS, DECK)
            drawn = tuple(state.deck[:short])
            del state.deck[:short]
            own.hand += drawn
            self.events.append(Moved(DECK, hand(seat), why, cards=drawn, witnesses=(own.player,)))

    def show_hand(self, seat: int, player: int) -> None:
        shown = self.state.seats[seat]
        if shown.hand:
            shown.known[player] = tuple(sorted(shown.hand))

    def trade_hands(self, first: int, second: int) -> None:
        one, other = self.state.seats[first], self.state.seats[second]
        traders = (one.player, other.player)
        for source, target in ((first, second), (second, first)):
            cards = tuple(self.state.seats[source].hand)
            self.events.append(
                Moved(hand(source), hand(target), "trade", cards=cards, witnesses=traders)
            )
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
        self.events.append(SeatsChanged(before, tuple(seat.player for seat in seats)))


def _forget(seat: Seat, played: Sequence[str]) -> None:
    """An onlooker cannot tell which copy left the hand, so it counts as the one that they knew."""
    for player, known in tuple(seat.known.items()):
        seat.known[player] = tuple(without(known, played))
        if not seat.known[player]:
            del seat.known[player]
