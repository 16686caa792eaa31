"""Putting cards in and taking them out, with the movement, sound and words that go with it."""

from collections.abc import Hashable
from typing import NamedTuple

from pygame import FRect, Vector2

from game.games.nsnations.rules.cards import CARDS
from game.games.nsnations.rules.decks import MOST_COPIES, STARTERS
from game.games.nsnations.ui import faces
from game.games.nsnations.ui.builder.deck_library import Undoing, library_of
from game.ui.app import App
from game.ui.gfx.canvas import Point
from game.ui.gfx.theme import AQUA, INK, ORANGE, PAPER, SLATE, YELLOW
from game.ui.input.controls import Action, Hotspot
from game.ui.input.frame import Frame
from game.ui.table.animator import Animator, Pose
from game.ui.table.effects import fly

_TOAST_SECONDS = 5.0


class Held(NamedTuple):
    card: str
    from_deck: bool


class Toast(NamedTuple):
    words: str
    colour: str
    undoable: bool


def name_of(card: str) -> str:
    """A deck from another version of the app may hold a card that this one lacks."""
    return CARDS[card].name if card in CARDS else ascii(card[:40])


def knob(ui: Frame, key: Hashable, rect: FRect, reach: FRect, icon: str, click: Action) -> None:
    """A small round button in a list. The keyboard has + and − for it."""
    hovered = ui.spot(Hotspot(key, reach, click, focusable=False, sound=""))
    ui.disc(rect.center, 11, YELLOW if hovered else SLATE)
    ui.icon(icon, rect.center, 12, INK if hovered else PAPER)


class Editor:
    def __init__(self, app: App) -> None:
        self.library = library_of(app)
        self.animator = Animator()
        self.toast: Toast | None = None
        self.arrival: tuple[str, Point] | None = None
        """The card just added and where it came from, until the deck's list has found its row."""
        self._play = app.mixer.play
        self._toast_left = 0.0

    def copies(self, card: str) -> int:
        return self.library.deck.counts.get(card, 0)

    def add(self, card: str, start: Point) -> None:
        if self.copies(card) >= MOST_COPIES or card not in CARDS:
            limit = f"A deck may hold {MOST_COPIES} copies of {name_of(card)}, and no more."
            self.refuse(limit if card in CARDS else f"There is no card {name_of(card)}.")
            return
        name = name_of(card)
        self._count(card, 1, Undoing(f"Undo adding {name}", f"Undid adding {name}."))
        self.arrival = (card, start)
        self._play("place" if self.library.deck.problems else "ability")

    def remove(self, card: str, start: Point) -> None:
        if not self.copies(card):
            self.refuse(f"{name_of(card)} is not in this deck.")
            return
        name = name_of(card)
        self._count(card, -1, Undoing(f"Undo removing {name}", f"Undid removing {name}."))
        self._play("discard")
        self.fly(card, Pose(start, 100), Pose(Vector2(start) + (-150, 20), 4, -20))

    def fly(self, card: str, start: Pose, end: Pose) -> None:
        if card in CARDS:
            face = faces.thumbnail(card)
            fly(self.animator, (face, face), start, end, 0.32)

    def _count(self, card: str, change: int, what: Undoing) -> None:
        was_starter, self.toast = self.library.open_key in STARTERS, None
        self.library.set_count(card, self.copies(card) + change, what)
        if was_starter:
            self.say("Starter decks stay as they are, so this is now your own copy.")

    def copy(self) -> None:
        self.library.copy()
        self.say(f"You are now working on {self.library.deck.name}.")

    def delete(self) -> None:
        name = self.library.deck.name
        self.library.delete()
        self._play("discard")
        self.say(f"Deleted {name}.", PAPER, undoable=True)

    def undo(self) -> None:
        if what := self.library.last_change:
            self.library.undo()
            self._play("undo")
            self.say(what.done, PAPER)

    def refuse(self, reason: str) -> None:
        self._play("refuse")
        self.say(reason, ORANGE)

    def say(self, words: str, colour: str = AQUA, undoable: bool = False) -> None:
        self.toast, self._toast_left = Toast(words, colour, undoable), _TOAST_SECONDS

    def update(self, seconds: float) -> bool:
        self._toast_left -= seconds
        expired = self.toast is not None and self._toast_left <= 0
        if expired:
            self.toast = None
        return self.animator.advance(seconds) or expired
