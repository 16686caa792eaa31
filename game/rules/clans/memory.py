"""What one player, or the whole table, has learnt. It changes only by what they see."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.core.zones import Zone, without
from game.rules.clans.cards import CHARACTERS

NOTEBOOK_SIZE = 80

NoteKind = Literal[
    "gave", "caught", "took", "planted", "lost", "received",
    "saw-character", "saw-hand", "saw-table",
    "discarded", "scavenged", "showed", "claimed",
]  # fmt: skip


class Note(Struct, frozen=True, array_like=True):
    """One line of a notebook. docs/notation/clans.md explains the kinds."""

    round: int
    kind: NoteKind
    seat: int | None
    """Whom it is about. `None` for a card given to the deck."""
    cards: tuple[str, ...]


class Known(Struct, frozen=True, omit_defaults=True):
    """The cards that must be in each of a seat's zones."""

    character: tuple[str, ...] = ()
    hand: tuple[str, ...] = ()
    table: tuple[str, ...] = ()


class Memory(Struct):
    seats: list[Known]
    spares: tuple[str, ...] = ()
    """The characters seen loose in the pack, which therefore are nobody's."""
    notes: tuple[Note, ...] = ()
    """The notebook, oldest first."""

    def clone(self) -> "Memory":
        return Memory(self.seats[:], self.spares, self.notes)

    def write(self, note: Note) -> None:
        self.notes = (*self.notes[1 - NOTEBOOK_SIZE :], note)

    def look(self, zone: Zone, cards: Sequence[str]) -> None:
        self._be_sure(zone, cards)
        self._count_spares(zone, cards)

    def see_leave(self, zone: Zone, card: str, face_seen: bool) -> bool:
        """A card leaves a zone. Returns whether this onlooker knows which card it is."""
        known = self._sure_of(zone)
        if known:
            # A card that leaves face down could be any of those known to be there.
            self._be_sure(zone, without(known, [card]) if face_seen else ())
        return face_seen or (zone.name != "hand" and bool(known))

    def see_arrive(self, zone: Zone, card: str) -> None:
        self.look(zone, (*self._sure_of(zone), card))

    def _sure_of(self, zone: Zone) -> tuple[str, ...]:
        return () if zone.seat is None else getattr(self.seats[zone.seat], zone.name)

    def _be_sure(self, zone: Zone, cards: Sequence[str]) -> None:
        if zone.seat is not None:
            known = {zone.name: tuple(sorted(cards))}
            self.seats[zone.seat] = replace(self.seats[zone.seat], **known)

    def _count_spares(self, zone: Zone, cards: Sequence[str]) -> None:
        if zone.name != "character" and (loose := CHARACTERS.intersection(cards)):
            self.spares = tuple(sorted(loose.union(self.spares)))
