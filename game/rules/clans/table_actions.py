"""The table's plain actions. Each changes the state, what people know, and says so in an event."""

from msgspec import Struct

from game.core.events import Moved, Shown
from game.core.table_actions import BaseTable
from game.core.zones import DECK, DISCARDS, Zone, hand, without
from game.rules.clans.cards import CHARACTERS
from game.rules.clans.events import Recycled, TurnedDown, TurnedUp
from game.rules.clans.memory import Memory, Note, NoteKind
from game.rules.clans.state import State

Witnesses = tuple[int, ...] | None
"""Who sees a card's face. `None` is everyone."""


def table_card(seat: int) -> Zone:
    return Zone("table", seat)


def character(seat: int) -> Zone:
    return Zone("character", seat)


def zones_of(seat: int) -> tuple[Zone, Zone, Zone]:
    return hand(seat), table_card(seat), character(seat)


class Lifted(Struct, frozen=True):
    """A card in the air. It must be put down before the move is over."""

    card: str
    source: Zone
    witnesses: Witnesses
    followers: list[Memory]
    """Those who know which card it is."""


class Table(BaseTable[State]):
    def note(self, player: int | None, kind: NoteKind, seat: int | None, *cards: str) -> None:
        """Write in a player's notebook or, with `None`, in the whole table's."""
        self.state.memory_of(player).write(Note(self.state.round, kind, seat, cards))

    def random_card(self, seat: int) -> str:
        cards = self.state.seats[seat].hand
        return cards[self.state.chance.below(len(cards))]

    def lift(self, card: str, source: Zone, witnesses: Witnesses = None) -> Lifted:
        self.cards_in(source).remove(card)
        if source.name == "table" and source.seat is not None:
            seat = self.state.seats[source.seat]
            witnesses = None if seat.exposed else witnesses
            seat.exposed = False
        if source.seat is None:
            followers = self._memories_of(witnesses)
        else:
            followers = self._watch_leave(card, source, witnesses)
        return Lifted(card, source, witnesses, followers)

    def put(self, lifted: Lifted, target: Zone, why: str) -> None:
        card, source, witnesses = lifted.card, lifted.source, lifted.witnesses
        pile = self.cards_in(target)
        pile.insert(0 if target.name == DECK.name else len(pile), card)
        if target.seat is not None:
            seat = self.state.seats[target.seat]
            if target.name in seat.objects_only:
                seat.objects_only = tuple(without(seat.objects_only, [target.name]))
            if source.name == target.name == "table":
                seat.exposed = True
        if target.seat is not None or card in CHARACTERS:
            for memory in lifted.followers:
                memory.see_arrive(target, card)
        self.emit(Moved(source, target, why, cards=(card,), witnesses=witnesses))

    def move(
        self, card: str, source: Zone, target: Zone, why: str, witnesses: Witnesses = None
    ) -> None:
        self.put(self.lift(card, source, witnesses), target, why)

    def exchange(self, first: Lifted, second: Lifted, why: str) -> None:
        """Each card goes where the other came from. A table is cleared before it is refilled."""
        if second.source.name == "table":
            first, second = second, first
        self.put(first, second.source, why)
        self.put(second, first.source, why)

    def draw(self, target: Zone, why: str) -> None:
        """The top of the deck goes to a seat, whose player sees it."""
        state = self.state
        if not state.deck:
            self._recycle()
        witnesses = tuple([seat for seat in (target.seat, state.topped_by) if seat is not None])
        state.topped_by = None
        self.move(state.deck[0], DECK, target, why, witnesses)
        if not state.deck:
            self._recycle()

    def look(self, zone: Zone, witnesses: Witnesses) -> tuple[str, ...]:
        """The zone's cards, sorted: their order would tell which came last."""
        cards = tuple(sorted(self.cards_in(zone)))
        for memory in self._memories_of(witnesses):
            memory.look(zone, cards)
        return cards

    def show(self, zone: Zone, player: int, kind: NoteKind) -> None:
        cards = self.look(zone, (player,))
        self.note(player, kind, zone.seat, *cards)
        self.emit(Shown(zone, cards=cards, witnesses=(player,)))

    def turn_up(self, seat: int) -> None:
        if not self.state.seats[seat].exposed:
            self.state.seats[seat].exposed = True
            (card,) = self.look(table_card(seat), None)
            self.note(None, "showed", seat, card)
            self.emit(TurnedUp(seat, card))

    def turn_down(self, seat: int) -> None:
        self.state.seats[seat].exposed = False
        self.emit(TurnedDown(seat))

    def _watch_leave(self, card: str, source: Zone, witnesses: Witnesses) -> list[Memory]:
        """Everyone sees a card leave a seat. Returns those who know which it is."""
        face_up, common = witnesses is None, self.state.common
        followers = [common] if common.see_leave(source, card, face_up) else []
        for player, memory in enumerate(self.state.memories):
            if memory.see_leave(source, card, witnesses is None or player in witnesses):
                followers.append(memory)
        return followers

    def _memories_of(self, witnesses: Witnesses) -> list[Memory]:
        memories = self.state.memories
        if witnesses is None:
            return [self.state.common, *memories]
        return [memories[player] for player in set(witnesses)]

    def _recycle(self) -> None:
        state = self.state
        if not state.discards:
            return
        state.recycled = tuple(sorted(state.discards))
        self.reshuffle(DISCARDS, DECK)
        state.recycles += 1
        if state.recycles == state.options.recycle_limit:
            state.last_round = state.round + 1
        self.emit(Recycled(state.recycles, state.last_round))
