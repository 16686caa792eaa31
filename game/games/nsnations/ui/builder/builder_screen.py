"""The deck builder's screen."""

from collections.abc import Mapping
from pathlib import Path

import pygame
from pygame import FRect

from game.games.nsnations.rules.cards import CARDS
from game.games.nsnations.ui import faces
from game.games.nsnations.ui.builder.collection import Collection
from game.games.nsnations.ui.builder.deck_panel import DeckPanel
from game.games.nsnations.ui.builder.deck_picker import LibraryScene
from game.games.nsnations.ui.builder.editing import Editor, Held
from game.games.nsnations.ui.builder.import_export import Transfer
from game.ui.app import App
from game.ui.gfx import scenery
from game.ui.gfx.canvas import around
from game.ui.gfx.decor import plate
from game.ui.gfx.fonts import bold, slab
from game.ui.gfx.theme import AQUA, INK, SHADOW
from game.ui.input.commands import Command, command_of
from game.ui.input.controls import Action, Hotspot
from game.ui.input.frame import Frame
from game.ui.scene import Scene
from game.ui.widgets.buttons import button

_MARGIN = 16
_HEADER = 70
_PANEL = 352
_CHANGING_COMMANDS = (Command.MORE, Command.LESS, Command.DELETE, Command.DELETE_BEFORE)


class BuilderScene(Scene):
    def __init__(self, app: App, seat: int) -> None:
        """`seat` gets the deck that the user chooses to play."""
        super().__init__(app)
        self._seat = seat
        self.editor = Editor(app)
        self._library = self.editor.library
        self._collection = Collection(self.editor, self.fields)
        self._panel = DeckPanel(self.editor, self.fields, self._browse)
        self._transfer = Transfer(app, self.editor)
        self._dropped: list[Path] = []
        self._decks_at_first = self._library.decks

    # Time and input

    def update(self, seconds: float) -> bool:
        # One at a time, so that each file's report is read before the next is opened.
        if self._dropped:
            self._transfer.import_file(self._dropped.pop(0))
            return True
        return self.editor.update(seconds)

    def handle(self, event: pygame.Event) -> bool:
        if super().handle(event):
            return True
        if event.type == pygame.DROPFILE:
            self.look_away()
            self._dropped.append(Path(event.file))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            return self._change_pointed_card(adding=False)
        elif (command := command_of(event)) and self._obey(command):
            return True
        on_deck = self._panel.grid.has_attention(self.controls)
        return (self._panel.grid if on_deck else self._collection.grid).handle(event)

    def _obey(self, command: Command) -> bool:
        if command in _CHANGING_COMMANDS:
            return self._change_pointed_card(adding=command is Command.MORE)
        shortcuts: Mapping[Command, Action] = {
            Command.UNDO: self.editor.undo,
            Command.PASTE: self._transfer.paste,
            Command.COPY: self._transfer.copy,
            Command.FIND: self._find,
            Command.SAVE: self._save,
        }
        if command in shortcuts:
            self.controls.cancel()
            shortcuts[command]()
        return command in shortcuts

    def _change_pointed_card(self, adding: bool) -> bool:
        spot = self.controls.spots.get(self.controls.hovered)
        if spot is None or not isinstance(spot.lifts, Held) or self.controls.held is not None:
            return False
        (self.editor.add if adding else self.editor.remove)(spot.lifts.card, spot.rect.center)
        return True

    def _find(self) -> None:
        if activate := self.controls.spots["search"].click:
            self.controls.focus = "search"
            activate()

    def _save(self) -> None:
        self._library.save()
        if not self._library.unsaved:
            self.editor.say("Everything is saved.")

    def look_away(self) -> None:
        super().look_away()
        self._library.save()

    def _browse(self) -> None:
        library = self._library
        self.app.push(LibraryScene(self.app, "Open a deck", library.open_key, library.open, False))

    def _play(self) -> None:
        self._library.choose(self._seat, self._library.open_key)
        super().back()

    def back(self) -> None:
        """Whoever has just built a deck means to play it, unless it is the other seat's."""
        library, key = self._library, self._library.open_key
        built = library.is_own and library.deck != self._decks_at_first.get(key)
        if built and not library.deck.problems and key != library.chosen(1 - self._seat):
            library.choose(self._seat, key)
        super().back()

    # Drawing

    def draw(self, ui: Frame) -> None:
        scenery.dusk(ui)
        body = FRect(_MARGIN, _HEADER, ui.bounds.w - 2 * _MARGIN, ui.bounds.h - _HEADER - _MARGIN)
        cards = FRect(body.x, body.y, body.w - _PANEL - 10, body.h)
        self._draw_header(ui, FRect(body.x, 14, body.w, 42))
        self._collection.draw(ui, cards)
        self._panel.draw(ui, FRect(body.right - _PANEL, body.y, _PANEL, body.h), self._play)
        self._draw_toast(ui, cards)
        self.editor.animator.draw(ui)
        if ui.held is not None and ui.held.card in CARDS and not ui.controls.by_keyboard:
            at = ui.controls.pointer
            ui.box(around(at + (5, 9), 124, 92), SHADOW, 10)
            ui.put(faces.thumbnail(ui.held.card), at, 124, -4)

    def _draw_header(self, ui: Frame, rect: FRect) -> None:
        library, transfer = self._library, self._transfer
        back = FRect(rect.x, rect.y, 108, rect.h)
        button(ui, back, "Back", self.back, icon="left", size=16, key="back")
        ui.text("DECK BUILDER", (rect.x + 128, rect.centery - 1), slab(36, AQUA, 4))
        last, has_cards = library.last_change, bool(library.deck.counts)
        tools: dict[str, tuple[str, Action | None]] = {
            "undo": ("Undo", self.editor.undo if last else None),
            "import": ("Import", transfer.offer_import),
            "export": ("Export", transfer.offer_export if has_cards else None),
            "plus": ("New", library.open),
            "cards": ("All decks", self._browse),
        }
        labels = [label for label, _ in tools.values()]
        for number, (icon, (label, click)) in enumerate(tools.items(), start=-len(tools)):
            place = FRect(rect.right + 8 + number * 132, rect.y, 124, rect.h)
            tip = last.offer if last and icon == "undo" else ""
            button(ui, place, label, click, icon=icon, size=16, key=icon, tip=tip, among=labels)

    def _draw_toast(self, ui: Frame, over: FRect) -> None:
        if (toast := self.editor.toast) is None:
            return
        style, extra = bold(17, INK), 100 * toast.undoable
        width = min(ui.measure(toast.words, style), over.w - 100 - extra)
        rect = around((over.centerx, over.bottom - 40), width + 40 + extra, 50)
        plate(ui, rect, toast.colour)
        ui.spot(Hotspot("toast", rect, focusable=False))
        ui.text(toast.words, (rect.x + 20, rect.centery), style, width=width + 1)
        if toast.undoable:
            place = FRect(rect.right - 104, rect.y + 7, 96, 36)
            button(ui, place, "Undo", self.editor.undo, AQUA, "undo", 15, key="undo delete")
