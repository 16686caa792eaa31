"""The user's own NSNations decks, one file each. A deck's name never becomes a path."""

import secrets
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.core.documents import read_document, write_document
from game.core.wording import quoted
from game.games.nsnations.rules.cards import CARDS
from game.games.nsnations.rules.decks import deck_problems
from game.storage.files import delete_kept, good_copy, locked, read_text, write_kept
from game.storage.folders import data_folder
from game.storage.lineup import printable
from game.storage.recovery import Tell, kept_files, read_kept, read_to_replace
from game.storage.stored import StoredFile

FORMAT = "nuke-night-deck"
VERSION = 1
NAME_LENGTH = 28
UNNAMED = "Unnamed deck"
LARGEST_COUNT = 99
"""Far more copies than are legal, since a deck that breaks the rules may still be kept."""
ANY_STARTER = ""
_Count = Annotated[int, Meta(ge=1, le=LARGEST_COUNT)]


class Deck(Struct, frozen=True):
    name: str
    counts: Annotated[Mapping[str, _Count], Meta(max_length=1000)]

    @property
    def cards(self) -> list[str]:
        return sorted(Counter(self.counts).elements())

    @property
    def size(self) -> int:
        return sum(self.counts.values())

    @property
    def problems(self) -> list[str]:
        return deck_problems(self.cards)


class Choices(Struct):
    seats: tuple[str, str] = (ANY_STARTER, ANY_STARTER)
    """The key of each seat's deck, so that the choice follows later edits."""

    def choose(self, seat: int, key: str) -> None:
        first, second = self.seats
        self.seats = (first, key) if seat else (key, second)


CHOICES = StoredFile("deck-choices", 1, Choices)


def deck_name(text: str) -> str:
    return printable(text.strip(), NAME_LENGTH).strip() or UNNAMED


def decks_folder() -> Path:
    return data_folder() / "decks"


def new_key() -> str:
    return f"deck-{secrets.token_hex(6)}"


def _path(key: str) -> Path:
    return decks_folder() / f"{key}.json"


def decode_deck(text: str) -> Deck:
    deck = read_document(text, FORMAT, VERSION, Deck, typed=True)
    return Deck(deck_name(deck.name), deck.counts)


def load_deck(path: Path) -> Deck:
    """A card that does not exist is refused if the last good copy has no such card.

    With no better copy to offer, it is one of the deck's problems, which the builder can mend.
    """
    deck = decode_deck(read_text(path))
    if (unknown := _unknown_cards(deck)) and _is_sound(good_copy(path)):
        raise ValueError(f"it names a card that does not exist, {quoted(unknown[0])}")
    return deck


def _unknown_cards(deck: Deck) -> list[str]:
    return [card for card in deck.counts if card not in CARDS]


def _is_sound(path: Path) -> bool:
    try:
        return not _unknown_cards(decode_deck(read_text(path)))
    except ValueError:
        return False


def read_decks(tell: Tell) -> dict[str, Deck]:
    """Every deck by its key. A bad file is told."""
    decks = {}
    for path in sorted(kept_files(decks_folder(), "*.json")):
        if deck := read_kept(path, load_deck, "One of your decks", tell):
            decks[path.stem] = deck
    return decks


def write_deck(key: str, deck: Deck) -> None:
    write_kept(_path(key), write_document(FORMAT, VERSION, deck))


def replace_deck(key: str, old: Deck | None, new: Deck | None, tell: Tell) -> None:
    """`None` is no deck. What another copy of the app has made of `old` becomes a second deck."""
    with locked():
        found = read_to_replace(_path(key), load_deck, "One of your decks", tell)
        if found and found not in (Deck(deck_name(it.name), it.counts) for it in (old, new) if it):
            name = f"{found.name[: NAME_LENGTH - 8].rstrip()} (other)"
            write_deck(new_key(), Deck(name, found.counts))
        if new is None:
            delete_kept(_path(key))
        else:
            write_deck(key, new)
