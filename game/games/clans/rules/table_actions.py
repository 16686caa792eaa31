"""The table's plain actions. Each changes the state, what people know, and says so in an event."""

from functools import cache

from msgspec import Struct

from game.core.events import Moved, Shown
from game.core.table_actions import BaseTable
from game.core.zones import DECK, DISCARDS, Zone, hand, pile_of, seat_zone, without
from game.games.clans.rules.cards import CHARACTERS
from game.games.clans.rules.events import Recycled, TurnedDown, TurnedUp
from game.games.clans.rules.memory import (
    Known,
    Memory,
    Note,
    NoteKind,
    count_spares,
    lose_track,
    see_arrive,
    see_leave,
    see_zone,
)
from game.games.clans.rules.state import State

Witnesses = tuple[int] | tuple[int, int] | None
"""Who sees a card's face. `None` is everyone."""

table_card = seat_zone("table")
character = seat_zone("character")


def zones_of(seat: int) -> tuple[Zone, Zone, Zone]:
    return hand(seat), table_card(seat), character(seat)


@cache
def _all_but(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(without(names, [name]))


class Lifted(Struct, frozen=True, gc=False):
    """A card in the air. It must be put down before the move is over."""

    card: str
    source: Zone
    witnesses: Witnesses
    followers: list[Memory]
    """Those who know which card it is."""


class Table(BaseTable[State]):
    def note(self, player: int | None, kind: NoteKind, seat: int | None, *cards: str) -> None:
        """Write in a player's notebook or, with `None`, in the whole table's."""
        state = self.state
        memory = state.common if player is None else state.memories[player]
        memory.write(Note(state.round, kind, seat, cards))

    def random_card(self, seat: int) -> str:
        cards = self.state.seats[seat].hand
        return cards[self.state.chance.below(len(cards))]

    def lift(self, card: str, source: Zone, witnesses: Witnesses = None) -> Lifted:
        """From a hand, a table or the discards."""
        state, seat, name = self.state, source.seat, source.name
        if seat is None:
            pile_of(state, source).remove(card)
            return Lifted(card, source, witnesses, self._memories_of(witnesses))
        own = state.seats[seat]
        (own.hand if name == "hand" else own.table).remove(card)
        if own.exposed and name == "table":
            own.exposed, witnesses = False, None
        followers = self._memories_of(witnesses)
        see_leave(followers, seat, name, card)
        if witnesses is not None:
            followers += lose_track([*state.memories, state.common], witnesses, seat, name)
        return Lifted(card, source, witnesses, followers)

    def put(self, lifted: Lifted, target: Zone, why: str) -> None:
        state, card, source = self.state, lifted.card, lifted.source
        if target.seat is not None:
            seat, name = state.seats[target.seat], target.name
            (seat.hand if name == "hand" else getattr(seat, name)).append(card)
            if name in seat.objects_only:
                seat.objects_only = _all_but(seat.objects_only, name)
            if name == "table" == source.name:
                seat.exposed = True
            see_arrive(lifted.followers, target.seat, name, card)
        elif target is DECK:
            state.deck.insert(0, card)
        else:
            state.discards.append(card)
        if card in CHARACTERS and target.name != "character":
            count_spares(lifted.followers, (card,))
        self.events.append(Moved(source, target, why, cards=(card,), witnesses=lifted.witnesses))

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
        assert target.seat is not None
        if state.topped_by is None:
            top = Lifted(state.deck.pop(0), DECK, (target.seat,), [state.memories[target.seat]])
        else:
            witnesses, state.topped_by = (target.seat, state.topped_by), None
            top = Lifted(state.deck.pop(0), DECK, witnesses, self._memories_of(witnesses))
        self.put(top, target, why)
        if not state.deck:
            self._recycle()

    def look(self, zone: Zone, witnesses: Witnesses) -> tuple[str, ...]:
        """The zone's cards, sorted: their order would tell which came last."""
        cards = tuple(sorted(pile_of(self.state, zone)))
        see_zone(self._memories_of(witnesses), zone, cards)
        return cards

    def lay_open(self, seat: int) -> Known:
        """Everyone sees all that this seat holds."""
        own, everyone = self.state.seats[seat], self._memories_of(None)
        known = Known(tuple(own.character), tuple(sorted(own.hand)), tuple(own.table))
        for memory in everyone:
            memory.seats[seat] = known
        count_spares(everyone, own.held)
        return known

    def clear_seat(self, seat: int, why: str) -> None:
        """All that this seat holds is discarded, for all to see."""
        state, everyone = self.state, self._memories_of(None)
        state.seats[seat].exposed = False
        for memory in everyone:
            memory.seats[seat] = Known()
        for zone in zones_of(seat):
            cards = pile_of(state, zone)
            for card in sorted(cards):
                state.discards.append(card)
                self.events.append(Moved(zone, DISCARDS, why, cards=(card,)))
            count_spares(everyone, cards)
            cards.clear()

    def show(self, zone: Zone, player: int, kind: NoteKind) -> None:
        cards = self.look(zone, (player,))
        self.note(player, kind, zone.seat, *cards)
        self.events.append(Shown(zone, cards=cards, witnesses=(player,)))

    def turn_up(self, seat: int) -> None:
        if not self.state.seats[seat].exposed:
            self.state.seats[seat].exposed = True
            (card,) = self.look(table_card(seat), None)
            self.note(None, "showed", seat, card)
            self.events.append(TurnedUp(seat, card))

    def turn_down(self, seat: int) -> None:
        self.state.seats[seat].exposed = False
        self.events.append(TurnedDown(seat))

    def _memories_of(self, witnesses: Witnesses) -> list[Memory]:
        memories = self.state.memories
        if witnesses is None:
            return [self.state.common, *memories]
        first, last = witnesses[0], witnesses[-1]
        return [memories[first]] if first == last else [memories[first], memories[last]]

    def _recycle(self) -> None:
        state = self.state
        if not state.discards:
            return
        state.recycled = tuple(sorted(state.discards))
        self.reshuffle(DISCARDS, DECK)
        state.recycles += 1
        if state.recycles == state.options.recycle_limit:
            state.last_round = state.round + 1
        self.events.append(Recycled(state.recycles, state.last_round))
