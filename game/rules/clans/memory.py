"""What one player, or the whole table, has learnt. It changes only by what they see."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from game.core.fields import CardId, SeatNumber, Total
from game.core.zones import Zone
from game.rules.clans.cards import CHARACTERS

NOTEBOOK_SIZE = 80

NoteKind = Literal[
    "gave", "caught", "took", "planted", "lost", "received",
    "saw-character", "saw-hand", "saw-table",
    "discarded", "scavenged", "showed", "claimed",
]  # fmt: skip


class Note(Struct, frozen=True, array_like=True, gc=False):
    """One line of a notebook. docs/notation/clans.md explains the kinds."""

    round: Total
    kind: NoteKind
    seat: SeatNumber | None
    """Whom it is about. `None` for a card given to the deck."""
    cards: tuple[CardId, ...]


class Known(Struct, frozen=True, omit_defaults=True, gc=False):
    """The cards that must be in each of a seat's zones."""

    character: tuple[CardId, ...] = ()
    hand: tuple[CardId, ...] = ()
    table: tuple[CardId, ...] = ()


class Memory(Struct):
    seats: list[Known]
    spares: tuple[CardId, ...] = ()
    """The characters seen loose in the pack, which therefore are nobody's."""
    notes: tuple[Note, ...] = ()
    """The notebook, oldest first."""

    def clone(self) -> "Memory":
        return Memory(self.seats[:], self.spares, self.notes)

    def write(self, note: Note) -> None:
        self.notes = (*self.notes[1 - NOTEBOOK_SIZE :], note)

    def look(self, zone: Zone, cards: Sequence[str]) -> None:
        if zone.seat is not None:
            self._be_sure(zone.seat, zone.name, tuple(sorted(cards)))
        if not CHARACTERS.isdisjoint(cards):
            self._count_spares(zone, cards)

    def see_leave(self, zone: Zone, card: str, face_seen: bool) -> bool:
        """A card leaves a zone. Returns whether this onlooker knows which card it is."""
        if zone.seat is None or not (known := getattr(self.seats[zone.seat], zone.name)):
            return face_seen
        # A card that leaves face down could be any of those known to be there.
        if not face_seen or known == (card,):
            self._be_sure(zone.seat, zone.name, ())
        elif card in known:
            at = known.index(card)
            self._be_sure(zone.seat, zone.name, known[:at] + known[at + 1 :])
        return face_seen or zone.name != "hand"

    def see_arrive(self, zone: Zone, card: str) -> None:
        if zone.seat is not None:
            known = getattr(self.seats[zone.seat], zone.name)
            self._be_sure(zone.seat, zone.name, tuple(sorted((*known, card))) if known else (card,))
        if card in CHARACTERS:
            self._count_spares(zone, (card,))

    def _be_sure(self, seat: int, zone: str, sure: tuple[str, ...]) -> None:
        old = self.seats[seat]
        self.seats[seat] = Known(
            sure if zone == "character" else old.character,
            sure if zone == "hand" else old.hand,
            sure if zone == "table" else old.table,
        )

    def _count_spares(self, zone: Zone, cards: Sequence[str]) -> None:
        if zone.name != "character":
            self.spares = tuple(sorted(CHARACTERS.intersection(cards).union(self.spares)))
