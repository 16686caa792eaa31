"""The table's plain actions. Each changes the state and says so in an event."""

from collections.abc import Sequence

from game.core.events import Moved
from game.core.table_actions import BaseTable
from game.core.zones import DECK, DISCARDS, Zone, hand, pile_of, seat_zone
from game.games.nuclear_war.rules.events import (
    Eliminated,
    PopulationChanged,
    Sheltered,
    WarBegan,
)
from game.games.nuclear_war.rules.fallout import ROLLS
from game.games.nuclear_war.rules.memory import IN_HAND, Clue, after_hiding, after_showing
from game.games.nuclear_war.rules.state import State, Step

OPEN_SECRETS = Zone("secrets")
SEAT_ZONES = ("face_up", "face_down", "deterrents", "hand", "salvo")
_HIDDEN_ZONES = ("hand", "face_down")

deterrents = seat_zone("deterrents")
face_down = seat_zone("face_down")
face_up = seat_zone("face_up")
salvo = seat_zone("salvo")


class Table(BaseTable[State]):
    def schedule(self, *steps: Step) -> None:
        """These steps come next, in this order, before all that was pending."""
        self.state.pending += steps[::-1]

    def move(self, cards: Sequence[str], source: Zone, target: Zone, why: str) -> None:
        """Move cards for all to see."""
        if not cards:
            return
        state, moved = self.state, tuple(cards)
        old, new = pile_of(state, source), pile_of(state, target)
        for card in moved:
            if source.seat is not None and source.name in _HIDDEN_ZONES:
                own = state.seats[source.seat]
                if own.clues:
                    place = IN_HAND if old is own.hand else old.index(card) + 1
                    own.clues = after_showing(own.clues, card, place)
            old.remove(card)
            new.append(card)
            if target.seat is not None and target.name in _HIDDEN_ZONES:
                own = state.seats[target.seat]
                own.clues += (Clue(card, (IN_HAND if new is own.hand else len(new),)),)
        self.events.append(Moved(source, target, why, cards=moved))

    def discard_all(self, zone: Zone, why: str) -> None:
        self.move(pile_of(self.state, zone), zone, DISCARDS, why)

    def draw(self, seat: int, count: int, why: str) -> None:
        drawn = tuple(self.state.deck[:count])
        del self.state.deck[:count]
        self.state.seats[seat].hand += drawn
        self.events.append(Moved(DECK, hand(seat), why, cards=drawn, witnesses=(seat,)))

    def lay_face_down(self, seat: int, card: str, slot: int, why: str) -> None:
        """From the hand, unseen. A card already in that slot goes to the hand."""
        own = self.state.seats[seat]
        if old := tuple(own.face_down[slot - 1 : slot]):
            self.events.append(
                Moved(face_down(seat), hand(seat), why, cards=old, witnesses=(seat,))
            )
            own.hand += old
        own.hand.remove(card)
        own.face_down[slot - 1 : slot] = [card]
        if own.clues:
            own.clues = after_hiding(own.clues, slot)
        self.events.append(
            Moved(hand(seat), face_down(seat), why, cards=(card,), witnesses=(seat,))
        )

    def add_people(self, seat: int, change: int, cause: str, other: int | None = None) -> None:
        own = self.state.seats[seat]
        own.population += change
        if change:
            self.events.append(PopulationChanged(seat, change, own.population, cause, other))

    def take_people(self, seat: int, wanted: int, cause: str, by: int | None = None) -> int:
        """Returns how many were there to take."""
        own = self.state.seats[seat]
        taken = min(wanted, own.exposed)
        self.add_people(seat, -taken, cause, by)
        if own.sheltered and taken < wanted:
            self.events.append(Sheltered(seat))
        return taken

    def blame(self, seat: int, culprit: int, people: int) -> None:
        own = self.state.seats[seat]
        lost = list(own.lost_to)
        lost[culprit] += people
        own.lost_to = tuple(lost)

    def kill(self, seat: int, wanted: int, cause: str, by: int | None = None) -> None:
        killed = self.take_people(seat, wanted, cause, by)
        if by is not None:
            self.blame(seat, by, killed)
        if killed:
            self.note_fall(seat, cause)

    def note_fall(self, seat: int, cause: str) -> None:
        if not self.state.seats[seat].population:
            self.state.fallen += (seat,)
            self.events.append(Eliminated(seat, cause))

    def clear_seat(self, seat: int) -> None:
        for name in SEAT_ZONES:
            self.discard_all(Zone(name, seat), "eliminated")

    def begin_war(self, seat: int) -> None:
        if not self.state.war:
            self.state.war = True
            self.events.append(WarBegan(seat))

    def roll(self) -> int:
        state = self.state
        fixed, state.dice = state.dice[:1], state.dice[1:]
        return fixed[0] if fixed else state.chance.below(ROLLS)
