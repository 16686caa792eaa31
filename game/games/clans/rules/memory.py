"""What one player, or the whole table, has learnt. It changes only by what they see."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from game.core.fields import CardId, SeatNumber, Total
from game.core.zones import Zone
from game.games.clans.rules.cards import CHARACTERS

NOTEBOOK_SIZE = 80

NoteKind = Literal[
    "gave", "caught", "took", "planted", "lost", "received",
    "saw-character", "saw-hand", "saw-table",
    "discarded", "scavenged", "showed", "claimed",
]  # fmt: skip


class Note(Struct, frozen=True, array_like=True, gc=False, cache_hash=True):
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
        self.notes = (self.notes if len(self.notes) < NOTEBOOK_SIZE else self.notes[1:]) + (note,)


def see_zone(memories: list[Memory], zone: Zone, cards: tuple[str, ...]) -> None:
    """These onlookers see all of a zone's cards, sorted."""
    if (seat := zone.seat) is not None:
        for memory in memories:
            memory.seats[seat] = _sure_of(memory.seats[seat], zone.name, cards)
    if zone.name != "character":
        count_spares(memories, cards)


def see_leave(memories: list[Memory], seat: int, zone: str, card: str) -> None:
    """These onlookers see the face of a card that leaves a hand or a table."""
    for memory in memories:
        known = memory.seats[seat]
        if zone == "table":
            if known.table:
                memory.seats[seat] = Known(known.character, known.hand)
        elif card in known.hand:
            left = [*known.hand]
            left.remove(card)
            memory.seats[seat] = Known(known.character, tuple(left), known.table)


def lose_track(
    everyone: list[Memory], witnesses: tuple[int, ...], seat: int, zone: str
) -> list[Memory]:
    """To all but its witnesses, a card that leaves face down could be any known to be there.

    Returns those who know which it is all the same, since it lay alone.
    """
    followers = []
    for player, memory in enumerate(everyone):
        known = memory.seats[seat]
        if zone == "hand":
            if known.hand and player not in witnesses:
                memory.seats[seat] = Known(known.character, (), known.table)
        elif known.table and player not in witnesses:
            memory.seats[seat] = Known(known.character, known.hand)
            followers.append(memory)
    return followers


def see_arrive(memories: list[Memory], seat: int, zone: str, card: str) -> None:
    for memory in memories:
        known = memory.seats[seat]
        if zone == "hand":
            sure = [*known.hand, card]
            sure.sort()
            memory.seats[seat] = Known(known.character, tuple(sure), known.table)
        else:
            memory.seats[seat] = _sure_of(known, zone, (card,))


def _sure_of(known: Known, zone: str, cards: tuple[str, ...]) -> Known:
    if zone == "hand":
        return Known(known.character, cards, known.table)
    if zone == "table":
        return Known(known.character, known.hand, cards)
    return Known(cards, known.hand, known.table)


def count_spares(memories: list[Memory], loose: Sequence[str]) -> None:
    for card in loose:
        if card in CHARACTERS:
            for memory in memories:
                if card not in memory.spares:
                    memory.spares = tuple(sorted((*memory.spares, card)))
