"""The table's plain actions. Each changes the state and says so in an event."""

from collections.abc import Sequence

from game.core.events import Moved
from game.core.table_actions import BaseTable
from game.core.zones import DECK, DISCARDS, Zone, hand
from game.rules.nuclear_war.events import (
    Eliminated,
    PopulationChanged,
    Sheltered,
    WarBegan,
)
from game.rules.nuclear_war.fallout import ROLLS
from game.rules.nuclear_war.memory import IN_HAND, Clue, after_hiding, after_showing
from game.rules.nuclear_war.state import State, Step

OPEN_SECRETS = Zone("secrets")
SEAT_ZONES = ("face_up", "face_down", "deterrents", "hand", "salvo")


def deterrents(seat: int) -> Zone:
    return Zone("deterrents", seat)


def face_down(seat: int) -> Zone:
    return Zone("face_down", seat)


def face_up(seat: int) -> Zone:
    return Zone("face_up", seat)


def salvo(seat: int) -> Zone:
    return Zone("salvo", seat)


class Table(BaseTable[State]):
    def schedule(self, *steps: Step) -> None:
        """These steps come next, in this order, before all that was pending."""
        self.state.pending += reversed(steps)

    def move(self, cards: Sequence[str], source: Zone, target: Zone, why: str) -> None:
        """Move cards for all to see."""
        if moved := tuple(cards):
            for card in moved:
                self._take(card, source)
                self._put(card, target)
            self.emit(Moved(source, target, why, cards=moved))

    def discard_all(self, zone: Zone, why: str) -> None:
        self.move(self.cards_in(zone), zone, DISCARDS, why)

    def draw(self, seat: int, count: int, why: str) -> None:
        drawn = tuple(self.state.deck[:count])
        del self.state.deck[:count]
        self.state.seats[seat].hand += drawn
        self.emit(Moved(DECK, hand(seat), why, cards=drawn, witnesses=(seat,)))

    def lay_face_down(self, seat: int, card: str, slot: int, why: str) -> None:
        """From the hand, unseen. A card already in that slot goes to the hand."""
        own = self.state.seats[seat]
        if old := tuple(own.face_down[slot - 1 : slot]):
            self.emit(Moved(face_down(seat), hand(seat), why, cards=old, witnesses=(seat,)))
        own.hand += old
        own.hand.remove(card)
        own.face_down[slot - 1 : slot] = [card]
        own.clues = after_hiding(own.clues, slot)
        self.emit(Moved(hand(seat), face_down(seat), why, cards=(card,), witnesses=(seat,)))

    def add_people(self, seat: int, change: int, cause: str, other: int | None = None) -> None:
        own = self.state.seats[seat]
        own.population += change
        if change:
            self.emit(PopulationChanged(seat, change, own.population, cause, other))

    def take_people(self, seat: int, wanted: int, cause: str, by: int | None = None) -> int:
        """Returns how many were there to take."""
        own = self.state.seats[seat]
        taken = min(wanted, own.exposed)
        self.add_people(seat, -taken, cause, by)
        if own.sheltered and taken < wanted:
            self.emit(Sheltered(seat))
        return taken

    def blame(self, seat: int, culprit: int, people: int) -> None:
        own = self.state.seats[seat]
        own.lost_to = tuple(
            lost + people * (other == culprit) for other, lost in enumerate(own.lost_to)
        )

    def kill(self, seat: int, wanted: int, cause: str, by: int | None = None) -> None:
        killed = self.take_people(seat, wanted, cause, by)
        if by is not None:
            self.blame(seat, by, killed)
        if killed:
            self.note_fall(seat, cause)

    def note_fall(self, seat: int, cause: str) -> None:
        if not self.state.seats[seat].population:
            self.state.fallen += (seat,)
            self.emit(Eliminated(seat, cause))

    def clear_seat(self, seat: int) -> None:
        for name in SEAT_ZONES:
            self.discard_all(Zone(name, seat), "eliminated")

    def begin_war(self, seat: int) -> None:
        if not self.state.war:
            self.state.war = True
            self.emit(WarBegan(seat))

    def roll(self) -> int:
        state = self.state
        fixed, state.dice = state.dice[:1], state.dice[1:]
        return fixed[0] if fixed else state.chance.below(ROLLS)

    def _take(self, card: str, source: Zone) -> None:
        pile = self.cards_in(source)
        if source.seat is not None and source.name in ("hand", "face_down"):
            own = self.state.seats[source.seat]
            place = IN_HAND if pile is own.hand else pile.index(card) + 1
            own.clues = own.clues and after_showing(own.clues, card, place)
        pile.remove(card)

    def _put(self, card: str, target: Zone) -> None:
        pile = self.cards_in(target)
        pile.append(card)
        if target.seat is not None and target.name in ("hand", "face_down"):
            own = self.state.seats[target.seat]
            own.clues += (Clue(card, (IN_HAND if pile is own.hand else len(pile),)),)
