"""Every deck there is. Each change is written at once, and can be undone until the app closes."""

from collections.abc import Mapping
from functools import partial
from itertools import chain, count
from typing import NamedTuple
from weakref import WeakKeyDictionary, proxy

from game.games.nsnations.rules.decks import STARTERS
from game.games.nsnations.storage.decks import (
    ANY_STARTER,
    CHOICES,
    NAME_LENGTH,
    Deck,
    deck_name,
    new_key,
    read_decks,
    replace_deck,
)
from game.storage.recovery import rereading
from game.ui.app import App

_STARTER_DECKS = {key: Deck(starter.name, starter.counts) for key, starter in STARTERS.items()}


class Undoing(NamedTuple):
    """What is said of taking a change back: before, and after."""

    offer: str
    done: str


_RENAMING = Undoing("Undo renaming the deck", "Undid renaming the deck.")
_COPYING = Undoing("Undo copying the deck", "Undid copying the deck.")
_IMPORTING = Undoing("Undo importing a list", "Undid importing a list.")


class _Change(NamedTuple):
    what: Undoing
    key: str
    before: Deck | None
    was_open: str


class DeckLibrary:
    def __init__(self, app: App) -> None:
        self._app: App = proxy(app)
        self._own: dict[str, Deck] = {}
        self._on_disk: dict[str, Deck | None] = {}
        self._read_new_decks()
        self._choices = CHOICES.read(app.tell)
        self._history: list[_Change] = []
        self.unsaved: set[str] = set()
        self.open_key = next((key for key in self._choices.seats if key in self._own), new_key())
        """The deck in the builder. A new one is in the library from its first change."""

    def _read_new_decks(self) -> None:
        for key, deck in read_decks(rereading(self._app.tell, self._read_new_decks)).items():
            # A starter's key stays the starter's, even if a file was given that name.
            if key not in STARTERS and key not in self._on_disk:
                self._own[key] = self._on_disk[key] = deck

    @property
    def own(self) -> dict[str, Deck]:
        return dict(sorted(self._own.items(), key=lambda item: item[1].name.casefold()))

    @property
    def decks(self) -> dict[str, Deck]:
        return self.own | _STARTER_DECKS

    def __getitem__(self, key: str) -> Deck:
        return _STARTER_DECKS.get(key) or self._own[key]

    # The seats

    def chosen(self, seat: int) -> str:
        key = self._choices.seats[seat]
        return key if key in self._own or key in STARTERS else ANY_STARTER

    def choose(self, seat: int, key: str) -> None:
        self._choices.choose(seat, key)
        self._app.change(CHOICES, lambda choices: choices.choose(seat, key))

    # The open deck

    @property
    def deck(self) -> Deck:
        stored = self._own.get(self.open_key) or _STARTER_DECKS.get(self.open_key)
        return stored or Deck(self._free_name("New deck"), {})

    @property
    def is_own(self) -> bool:
        return self.open_key in self._own

    def open(self, key: str = "") -> None:
        """With no key, a new and empty deck."""
        self.open_key = key or new_key()

    def set_count(self, card: str, copies: int, what: Undoing) -> None:
        counts = {each: n for each, n in {**self.deck.counts, card: copies}.items() if n}
        if self.open_key in STARTERS:
            self.add(self._copy_name, counts, what)
        else:
            self._change(what, self.open_key, Deck(self.deck.name, counts))

    def rename(self, name: str) -> None:
        """Called for each letter typed. The letters are undone together."""
        deck = Deck(deck_name(name), self.deck.counts)
        if self.last_change == _RENAMING and self._history[-1].key == self.open_key:
            self._store(self.open_key, deck)
        elif deck != self.deck:
            self._change(_RENAMING, new_key() if self.open_key in STARTERS else self.open_key, deck)

    def add(self, name: str, counts: Mapping[str, int], what: Undoing = _IMPORTING) -> None:
        self._change(what, new_key(), Deck(self._free_name(name), counts))

    def copy(self) -> None:
        self.add(self._copy_name, self.deck.counts, _COPYING)

    def delete(self) -> None:
        what = Undoing(f"Undo deleting {self.deck.name}", f"Undid deleting {self.deck.name}.")
        self._change(what, self.open_key, None)
        self.open(next(iter(self.own), ""))

    @property
    def last_change(self) -> Undoing | None:
        return self._history[-1].what if self._history else None

    def undo(self) -> None:
        change = self._history.pop()
        self._store(change.key, change.before)
        self.open_key = change.was_open

    def save(self) -> None:
        """Write whatever is not yet on disk. What fails stays here, to be tried again."""
        for key in list(self.unsaved):
            self._app.write(partial(self._write, key), owed=key)

    def _write(self, key: str) -> None:
        replace_deck(key, self._on_disk.get(key), self._own.get(key), self._app.tell)
        self._on_disk[key] = self._own.get(key)
        self.unsaved.remove(key)

    def _change(self, what: Undoing, key: str, deck: Deck | None) -> None:
        self._history.append(_Change(what, key, self._own.get(key), self.open_key))
        self._store(key, deck)
        self.open_key = key

    def _store(self, key: str, deck: Deck | None) -> None:
        if deck is None:
            del self._own[key]
        else:
            self._own[key] = deck
        self.unsaved.add(key)
        self.save()

    @property
    def _copy_name(self) -> str:
        return f"{self.deck.name[: NAME_LENGTH - 5].rstrip()} copy"

    def _free_name(self, wanted: str) -> str:
        taken = {deck.name for deck in (self._own | _STARTER_DECKS).values()}
        numbered = (f"{wanted[: NAME_LENGTH - 4].rstrip()} {number}" for number in count(2))
        return next(name for name in chain([wanted], numbered) if name not in taken)


_LIBRARIES: WeakKeyDictionary[App, DeckLibrary] = WeakKeyDictionary()


def library_of(app: App) -> DeckLibrary:
    if app not in _LIBRARIES:
        _LIBRARIES[app] = DeckLibrary(app)
    return _LIBRARIES[app]
