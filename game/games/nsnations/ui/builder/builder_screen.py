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
        self._shelf = self.editor.shelf
        self._collection = Collection(self.editor, self.fields)
        self._panel = DeckPanel(self.editor, self.fields, self._browse)
        self._transfer = Transfer(app, self.editor)
        self._dropped: list[Path] = []
        self._decks_at_first = self._shelf.decks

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
        self._shelf.save()
        if not self._shelf.unsaved:
            self.editor.say("Everything is saved.")

    def look_away(self) -> None:
        super().look_away()
        self._shelf.save()

    def _browse(self) -> None:
        shelf = self._shelf
        self.app.push(LibraryScene(self.app, "Open a deck", shelf.open_key, shelf.open, False))

    def _play(self) -> None:
        self._shelf.choose(self._seat, self._shelf.open_key)
        super().back()

    def back(self) -> None:
        """Whoever has just built a deck means to play it, unless it is the other seat's."""
        shelf, key = self._shelf, self._shelf.open_key
        built = shelf.is_own and shelf.deck != self._decks_at_first.get(key)
        if built and not shelf.deck.problems and key != shelf.chosen(1 - self._seat):
            shelf.choose(self._seat, key)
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
        shelf, transfer = self._shelf, self._transfer
        button(ui, FRect(rect.x, rect.y, 108, rect.h), "Back", self.back, icon="left", size=16)
        ui.text("DECK BUILDER", (rect.x + 128, rect.centery - 1), slab(36, AQUA, 4))
        last, has_cards = shelf.last_change, bool(shelf.deck.counts)
        tools: tuple[tuple[str, str, Action | None, str], ...] = (
            ("Undo", "undo", self.editor.undo if last else None, f"Undo {last}" if last else ""),
            ("Import", "import", transfer.offer_import, ""),
            ("Export", "export", transfer.offer_export if has_cards else None, ""),
            ("New", "plus", shelf.open, ""),
            ("All decks", "cards", self._browse, ""),
        )
        labels = [tool[0] for tool in tools]
        for number, (label, icon, click, tip) in enumerate(tools, start=-len(tools)):
            place = FRect(rect.right + 8 + number * 132, rect.y, 124, rect.h)
            button(ui, place, label, click, icon=icon, size=16, tip=tip, among=labels)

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
